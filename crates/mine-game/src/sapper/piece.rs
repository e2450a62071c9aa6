//! What can stand on a field.

/// The way that a crawler walks.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Heading {
    /// Toward the cannon.
    Left,
    /// Away from it.
    Right,
}

/// A block or a mine.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Piece {
    /// A ball explodes on it, and it shelters what lies behind it.
    Rock,
    /// A ball bounces off it.
    Spring,
    /// A blast destroys it.
    Crate,
    /// A blast clears it.
    Mine,
    /// A blast makes it a plain mine.
    Armored,
    /// A mine that walks a step after each shot.
    Crawler(Heading),
    /// A mine that is cleared, and about to blow up.
    Lit,
}

impl Piece {
    /// Whether it must be cleared to win.
    pub fn is_mine(self) -> bool {
        matches!(self, Self::Mine | Self::Armored | Self::Crawler(_))
    }

    /// Whether it is a rock, a spring or a crate.
    pub fn is_block(self) -> bool {
        matches!(self, Self::Rock | Self::Spring | Self::Crate)
    }

    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Rock => "rock",
            Self::Spring => "spring",
            Self::Crate => "crate",
            Self::Mine => "mine",
            Self::Armored => "armored",
            Self::Crawler(_) => "crawler",
            Self::Lit => "lit",
        }
    }

    /// Whether no blast harms it, and it needs nothing to stand on.
    pub(super) fn is_fixed(self) -> bool {
        matches!(self, Self::Rock | Self::Spring)
    }
}

impl Heading {
    pub(super) fn step(self) -> i32 {
        match self {
            Self::Left => -1,
            Self::Right => 1,
        }
    }

    pub(super) fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}
