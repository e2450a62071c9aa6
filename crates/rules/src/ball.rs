/// What a ball does when eaten.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum BallType {
    /// One point.
    Regular,
    /// One point, and Pacman becomes super.
    Super,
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
