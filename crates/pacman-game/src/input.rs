//! What the player can do, and its word in a replay.

use std::fmt;
use std::str::FromStr;

use engine::{Bot, RandomBot};
use maze::Direction;

use crate::PacmanGame;

/// What the player does during one tick.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Input {
    /// Nothing: Pacman keeps going.
    #[default]
    Wait,
    /// Turn this way at the first opening within a quarter of a second.
    Go(Direction),
    /// Halt at the center of the field.
    Stop,
    /// Take the offer to end the game and keep the points. With no offer, the same as `Wait`.
    Bank,
}

/// The word is none of the game's inputs.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("expected up, down, left, right, stop, bank or wait")]
#[non_exhaustive]
pub struct UnknownInput;

impl Input {
    fn word(self) -> &'static str {
        match self {
            Self::Wait => "wait",
            Self::Go(direction) => direction.name(),
            Self::Stop => "stop",
            Self::Bank => "bank",
        }
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.word())
    }
}

impl FromStr for Input {
    type Err = UnknownInput;

    fn from_str(word: &str) -> Result<Self, UnknownInput> {
        let others = [Self::Wait, Self::Stop, Self::Bank];
        let mut inputs = Direction::ALL.map(Self::Go).into_iter().chain(others);
        inputs.find(|input| input.word() == word).ok_or(UnknownInput)
    }
}

/// A bot that holds a random direction for eight ticks at a time.
pub(crate) fn wanderer(seed: u64) -> RandomBot<Input> {
    RandomBot::new(seed, |random| {
        let index = random.below(Direction::ALL.len() as u32);
        let input = Input::Go(Direction::ALL[index as usize]);
        (input, input)
    })
}

/// The same, but it banks as soon as it can.
pub(crate) fn random_bot(seed: u64) -> impl Bot<PacmanGame> {
    let mut bot = wanderer(seed);
    move |game: &PacmanGame| if game.can_bank() { Input::Bank } else { bot.choose(game) }
}
