//! Games for two. Each player has a [`Seat`], and each tick takes a [`Pair`] of inputs.
//!
//! Implement [`Game`] and [`TwoPlayer`], and the game is also [`Recordable`](crate::Recordable),
//! an [`ArcadeGame`](crate::ArcadeGame) and [`Ranked`](crate::Ranked). So replays, rewind and share
//! codes work for it as they do for any other game.
//!
//! **The seats must be alike.** A game starts as its own mirror image, from left to right, and no
//! rule looks at one seat first. If the players swap seats and each input is
//! [mirrored](TwoPlayer::mirrored), the whole game must play out as the mirror image. That is how a
//! bot in the second seat can be shown the game as if it sat in the first.

mod pair;
mod ranking;

use std::fmt::Display;
use std::str::FromStr;

pub use pair::{Pair, Seat};
pub use ranking::{Setup, Skill};

use crate::{Checksum, Game, Random, Status};

/// A computer player for one seat. It is called in every tick, and returns that seat's input.
pub type SeatBot<G> = Box<dyn SeatPlayer<G>>;

/// What a [`SeatBot`] is made of. Any closure that can be cloned, and that takes a game and returns
/// a seat's input, is a `SeatPlayer`. So a search can copy a bot along with the game.
pub trait SeatPlayer<G: TwoPlayer>: FnMut(&G) -> G::SeatInput + Send + Sync {
    /// Returns a bot that goes on exactly as this one would.
    fn clone_box(&self) -> SeatBot<G>;
}

impl<G: TwoPlayer, F> SeatPlayer<G> for F
where
    F: FnMut(&G) -> G::SeatInput + Clone + Send + Sync + 'static,
{
    fn clone_box(&self) -> SeatBot<G> {
        Box::new(self.clone())
    }
}

impl<G: TwoPlayer> Clone for SeatBot<G> {
    fn clone(&self) -> Self {
        self.as_ref().clone_box()
    }
}

/// A game for two. Its [`score`](Game::score) is the first seat's, and its [`status`](Game::status)
/// is `Won` if the first seat has won.
pub trait TwoPlayer: Game<Setup = Setup, Input = Pair<Self::SeatInput>> + 'static {
    /// What one player does during one tick. A pair of inputs is one word of a replay, so an input
    /// must display as at most four bytes, without `/`, `*` or `@`.
    type SeatInput: Copy + Default + PartialEq + Send + Sync + Display + FromStr;

    /// The game's name in replays and on the command line.
    const ID: &'static str;

    /// Returns the setup that the game started from.
    fn setup(&self) -> &Setup;

    /// Returns each seat's score. At the end, the higher score wins.
    fn scores(&self) -> [u32; 2];

    /// Returns the input that does the same in the game's mirror image.
    fn mirrored(input: Self::SeatInput) -> Self::SeatInput;

    /// Returns whether a *step* begins with the next tick. A program chooses one of the
    /// [`actions`](Self::actions) for each step. The action is the input of the step's first tick.
    fn begins_step(&self) -> bool;

    /// Returns the actions from which a program chooses.
    fn actions() -> Vec<Self::SeatInput>;

    /// Returns a bot for a seat. The bot must not look at the game's random numbers.
    fn bot(skill: Skill, seat: Seat, seed: u64) -> SeatBot<Self>;

    /// Returns the hard bot without the game's special idea, which shows what that idea is worth.
    fn naive_bot(seat: Seat, seed: u64) -> SeatBot<Self>;

    /// Replaces the game's random numbers from now on, in a way that keeps the seats alike. A bot
    /// that looks ahead calls this on its copy of the game.
    fn reseed(&mut self, seed: u64);

    /// Adds the game's state to `sum`, as [`Recordable::checksum`](crate::Recordable::checksum)
    /// does. The scores are always included.
    fn add_to_checksum(&self, sum: &mut Checksum);

    /// Returns the winner, or `None` for a draw and for a game that has not ended.
    fn winner(&self) -> Option<Seat> {
        Seat::leader(self.scores()).filter(|_| self.status() != Status::Playing)
    }
}

/// Returns the status of a game for two with these scores.
pub fn status(has_ended: bool, scores: [u32; 2]) -> Status {
    match Seat::leader(scores) {
        _ if !has_ended => Status::Playing,
        Some(Seat::First) => Status::Won,
        _ => Status::Over,
    }
}

/// Returns a bot that picks a random action for each step.
pub fn random_bot<G: TwoPlayer>(seat: Seat, seed: u64) -> SeatBot<G> {
    let (actions, mut random) = (G::actions(), bot_random(seat, seed));
    Box::new(move |game| {
        if !game.begins_step() {
            return G::SeatInput::default();
        }
        actions[random.below(actions.len() as u32) as usize]
    })
}

/// Returns random numbers for a bot. They differ from the game's and from the other seat's, so that
/// two equal bots do not play as each other's mirror image.
pub fn bot_random(seat: Seat, seed: u64) -> Random {
    let mut seeds = Random::new(!seed);
    Random::new(Seat::BOTH.map(|_| seeds.seed())[seat])
}

/// Lets two bots play a whole game. `watch` sees the game and the events after each tick.
pub fn play_out<G: TwoPlayer>(
    seed: u64,
    mut bots: [SeatBot<G>; 2],
    mut watch: impl FnMut(&G, &[G::Event]),
) -> G {
    let mut game = G::new(&Setup::new(seed));
    let mut events = Vec::new();
    while game.status() == Status::Playing {
        events.clear();
        game.step(Pair(bots.each_mut().map(|bot| bot(&game))), &mut events);
        watch(&game, &events);
    }
    game
}
