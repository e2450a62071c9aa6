//! What the player can do, and its word in a replay.

use std::fmt;
use std::str::FromStr;

use engine::{Bot, RandomBot};

use crate::MonsterGame;

/// What the player does during one tick.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Input {
    /// Nothing.
    #[default]
    Wait,
    /// One cell up.
    Up,
    /// One cell down.
    Down,
    /// One cell left.
    Left,
    /// One cell right.
    Right,
    /// Disappear, or reappear.
    Toggle,
}

/// The word is none of the game's inputs.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("expected up, down, left, right, toggle or wait")]
#[non_exhaustive]
pub struct UnknownInput;

impl Input {
    pub(crate) const ALL: [Self; 6] =
        [Self::Up, Self::Down, Self::Left, Self::Right, Self::Toggle, Self::Wait];

    fn word(self) -> &'static str {
        match self {
            Self::Wait => "wait",
            Self::Up => "up",
            Self::Down => "down",
            Self::Left => "left",
            Self::Right => "right",
            Self::Toggle => "toggle",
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
        Self::ALL.into_iter().find(|input| input.word() == word).ok_or(UnknownInput)
    }
}

/// A bot that presses a random button every eight ticks.
pub(crate) fn random_bot(seed: u64) -> impl Bot<MonsterGame> {
    RandomBot::new(seed, |random| {
        let index = random.below(Input::ALL.len() as u32);
        (Input::ALL[index as usize], Input::Wait)
    })
}
