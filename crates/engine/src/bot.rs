//! Bots: anything that looks at a game and chooses its next input.

use crate::{Game, Random, Status};

/// How long a [`RandomBot`] keeps to one action.
const ACTION_TICKS: u32 = 8;

/// Something that plays a game through ordinary inputs. Any closure from a game to an input is one.
pub trait Bot<G: Game> {
    /// The input for the next tick.
    fn choose(&mut self, game: &G) -> G::Input;
}

impl<G: Game, F: FnMut(&G) -> G::Input> Bot<G> for F {
    fn choose(&mut self, game: &G) -> G::Input {
        self(game)
    }
}

/// Lets `bot` play until the game ends or reaches tick `max_ticks`.
pub fn play<G: Game>(game: &mut G, bot: &mut impl Bot<G>, max_ticks: u32) {
    let mut events = Vec::new();
    while game.status() == Status::Playing && game.tick() < max_ticks {
        events.clear();
        game.step(bot.choose(game), &mut events);
    }
}

/// A bot that picks a new action every eight ticks.
#[derive(Debug, Clone)]
pub struct RandomBot<I> {
    random: Random,
    pick: fn(&mut Random) -> (I, I),
    held: I,
}

impl<I: Default> RandomBot<I> {
    /// A bot whose `pick` gives the input for an action's first tick, and the one for the other
    /// seven. It shares no random numbers with a game of the same seed.
    pub fn new(seed: u64, pick: fn(&mut Random) -> (I, I)) -> Self {
        Self { random: Random::new(!seed), pick, held: I::default() }
    }
}

impl<G: Game> Bot<G> for RandomBot<G::Input> {
    fn choose(&mut self, game: &G) -> G::Input {
        if !game.tick().is_multiple_of(ACTION_TICKS) {
            return self.held;
        }
        let (first, held) = (self.pick)(&mut self.random);
        self.held = held;
        first
    }
}
