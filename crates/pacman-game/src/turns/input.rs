//! What the player can do, and its word in a replay.

use std::fmt;
use std::str::FromStr;

use maze::Direction;

/// What the player does in one tick of Turns.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Input {
    /// Nothing, and so no turn.
    #[default]
    Wait,
    /// Move one field. A move into a wall is no turn.
    Go(Direction),
    /// Stay, and let the ghosts move.
    Pass,
}

/// The word is none of the game's inputs.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("expected up, down, left, right, pass or wait")]
#[non_exhaustive]
pub struct UnknownInput;

impl Input {
    fn word(self) -> &'static str {
        match self {
            Self::Wait => "wait",
            Self::Go(direction) => direction.name(),
            Self::Pass => "pass",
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
        let mut inputs = Direction::ALL.map(Self::Go).into_iter().chain([Self::Wait, Self::Pass]);
        inputs.find(|input| input.word() == word).ok_or(UnknownInput)
    }
}
