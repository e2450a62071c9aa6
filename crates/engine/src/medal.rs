//! What a game can earn besides its score.

/// A reward for how well a game was played. A better medal compares as greater.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Medal {
    /// For getting there.
    Bronze,
    /// For doing it well.
    Silver,
    /// For the best play.
    Gold,
}

impl Medal {
    /// `"bronze"`, `"silver"` or `"gold"`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Bronze => "bronze",
            Self::Silver => "silver",
            Self::Gold => "gold",
        }
    }
}
