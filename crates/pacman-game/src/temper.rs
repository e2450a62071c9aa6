//! How far the ghosts keep to their strategy.

use engine::Random;

/// A restless ghost strays at one junction in this many.
const RESTLESS_ODDS: u32 = 8;

/// How ghosts choose their way at a junction while they are not frightened.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ghosts {
    /// Always toward their targets, so the same inputs give the same chase.
    #[default]
    Classic,
    /// At one junction in eight they take a way that the seed decides.
    Restless,
    /// The seed decides every way.
    Random,
}

impl Ghosts {
    /// Each kind.
    pub const ALL: &[Self] = &[Self::Classic, Self::Restless, Self::Random];

    /// `"classic"`, `"restless"` or `"random"`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Restless => "restless",
            Self::Random => "random",
        }
    }

    /// The kind that has this [`name`](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|ghosts| ghosts.name() == name)
    }

    /// Whether a ghost takes a random way at this junction. Classic ones use up no random number.
    #[inline]
    pub(crate) fn strays(self, random: &mut Random) -> bool {
        match self {
            Self::Classic => false,
            Self::Restless => random.below(RESTLESS_ODDS) == 0,
            Self::Random => true,
        }
    }
}
