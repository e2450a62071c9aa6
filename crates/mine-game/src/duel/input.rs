//! One player's inputs, and the words that stand for them in a replay.

use std::fmt;
use std::str::FromStr;

use crate::Cannon;

/// What one player does during one tick. Once a cannon is locked, its inputs do nothing.
///
/// No input sets a speed without firing. A share code holds only 256 different words, and two
/// players who dragged their speeds would make thousands of different pairs.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Input {
    /// Do nothing.
    #[default]
    Wait,
    /// Raise the speed by 1.
    Faster,
    /// Lower the speed by 1.
    Slower,
    /// Lock in the speed that the cannon has.
    Fire,
    /// Lock in this speed, from 0 to [`Cannon::MAX_SPEED`].
    FireAt(u8),
}

impl fmt::Display for Input {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Wait => formatter.write_str("-"),
            Self::Faster => formatter.write_str(">"),
            Self::Slower => formatter.write_str("<"),
            Self::Fire => formatter.write_str("f"),
            Self::FireAt(speed) => write!(formatter, "={}", Cannon::MAX_SPEED.min((*speed).into())),
        }
    }
}

impl FromStr for Input {
    type Err = UnknownInput;

    fn from_str(word: &str) -> Result<Self, UnknownInput> {
        match word {
            "-" => Ok(Self::Wait),
            ">" => Ok(Self::Faster),
            "<" => Ok(Self::Slower),
            "f" => Ok(Self::Fire),
            _ => {
                let speed = word.strip_prefix('=').and_then(|digits| digits.parse().ok());
                speed
                    .filter(|&it| u32::from(it) <= Cannon::MAX_SPEED)
                    .map(Self::FireAt)
                    .ok_or(UnknownInput)
            }
        }
    }
}

/// The error for a word that is not one of the game's inputs.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("expected -, >, <, f, or = with a speed from 0 to 100")]
#[non_exhaustive]
pub struct UnknownInput;
