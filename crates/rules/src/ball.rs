//! The balls that the scoreboard eats.

use std::fmt;

/// What a ball does when eaten.
///
/// ```
/// # use rules::BallType;
/// assert_eq!(format!("{} or {}", BallType::Regular, BallType::Super), "regular or super");
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum BallType {
    /// One point.
    Regular,
    /// One point, and Pacman becomes super.
    Super,
}

impl fmt::Display for BallType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Regular => "regular",
            Self::Super => "super",
        })
    }
}

/// A ball for the scoreboard to eat.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Ball(BallType);

impl Ball {
    /// A ball of this type.
    pub const fn new(ball_type: BallType) -> Self {
        Self(ball_type)
    }

    /// What it does when eaten.
    pub const fn ball_type(&self) -> BallType {
        self.0
    }
}
