//! The kinds of ghosts, which differ in how often they stray from their strategy.

use engine::Random;

/// A restless ghost strays at one junction in this many.
const RESTLESS_ODDS: u32 = 8;

/// How ghosts choose their way at a junction while they are not frightened.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ghosts {
    /// The ghosts always head for their targets, so the same inputs give the same chase.
    #[default]
    Classic,
    /// At one junction in eight, a ghost takes a random way.
    Restless,
    /// At every junction, a ghost takes a random way.
    Random,
    /// In each turn, a ghost chooses evenly among its
    /// [`legal_moves`](crate::turns::Board::legal_moves), as expectimax assumes. Only Turns has this
    /// kind. The classic game plays with random ghosts instead.
    Uniform,
    /// The maze's ghosts are left out. Only Turns has this kind. The classic game plays with random
    /// ghosts instead.
    None,
}

impl Ghosts {
    /// The kinds of ghosts that both the classic game and Turns have.
    pub const ALL: &[Self] = &[Self::Classic, Self::Restless, Self::Random];
    /// The kinds of ghosts that Turns has.
    pub const IN_TURNS: &[Self] =
        &[Self::Classic, Self::Restless, Self::Random, Self::Uniform, Self::None];

    /// Returns `"classic"`, `"restless"`, `"random"`, `"uniform"` or `"none"`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Restless => "restless",
            Self::Random => "random",
            Self::Uniform => "uniform",
            Self::None => "none",
        }
    }

    /// Returns the kind in [`ALL`](Self::ALL) that has this [`name`](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|ghosts| ghosts.name() == name)
    }

    /// Returns the kind in [`IN_TURNS`](Self::IN_TURNS) that has this [`name`](Self::name).
    pub fn named_in_turns(name: &str) -> Option<Self> {
        Self::IN_TURNS.iter().copied().find(|ghosts| ghosts.name() == name)
    }

    /// Decides whether a ghost takes a random way at a junction. Only restless ghosts draw a random
    /// number to decide.
    #[inline]
    pub(crate) fn strays(self, random: &mut Random) -> bool {
        match self {
            Self::Classic => false,
            Self::Restless => random.below(RESTLESS_ODDS) == 0,
            Self::Random | Self::Uniform | Self::None => true,
        }
    }
}
