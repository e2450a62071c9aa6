//! What the player can do, and its word in a replay.

use std::fmt;
use std::str::FromStr;

/// What the player does during one tick. Only [`ACTIONS`](Self::ACTIONS) make a turn.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Input {
    /// Nothing, and nothing moves.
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
    /// Stay, and let the monsters step.
    Pass,
    /// Note that the player has taken a [hint](super::Hint), which limits the game to bronze.
    Hint,
}

/// The word is none of the game's inputs.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("expected up, down, left, right, toggle, pass, hint or wait")]
#[non_exhaustive]
pub struct UnknownInput;

impl Input {
    /// The inputs that make a turn.
    pub const ACTIONS: [Self; 6] =
        [Self::Up, Self::Down, Self::Left, Self::Right, Self::Toggle, Self::Pass];

    fn word(self) -> &'static str {
        match self {
            Self::Wait => "wait",
            Self::Up => "up",
            Self::Down => "down",
            Self::Left => "left",
            Self::Right => "right",
            Self::Toggle => "toggle",
            Self::Pass => "pass",
            Self::Hint => "hint",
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
        let mut inputs = Self::ACTIONS.into_iter().chain([Self::Wait, Self::Hint]);
        inputs.find(|input| input.word() == word).ok_or(UnknownInput)
    }
}
