//! The kinds of ball, and the hand of balls that a field deals.

/// A kind of ball. Every kind flies along the same arc, and bounces off springs.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BallKind {
    /// A plain ball explodes at the first thing that it meets.
    #[default]
    Plain,
    /// A planter does not explode. It drops from the first thing that it meets, and becomes a mine.
    Planter,
    /// A drill goes through the first wall of rocks or crates, and explodes at the next thing.
    Drill,
    /// A bouncer bounces off the first thing that it meets, and explodes at the next thing.
    Bouncer,
}

/// The balls that are left to fire. The player may fire them in any order.
///
/// ```
/// use mine_game::sapper::{BallKind::*, Hand};
///
/// let hand = Hand::from_iter([Drill, Plain, Drill]);
/// assert_eq!(hand.count(Drill), 2);
/// assert_eq!(Vec::from_iter(hand.balls()), [Plain, Drill, Drill]);
/// ```
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Hand([u32; BallKind::ALL.len()]);

impl BallKind {
    /// Every kind, in the order in which a hand lists its balls.
    pub const ALL: &[Self] = &[Self::Plain, Self::Planter, Self::Drill, Self::Bouncer];

    /// Returns the kind's name in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Plain => "plain",
            Self::Planter => "planter",
            Self::Drill => "drill",
            Self::Bouncer => "bouncer",
        }
    }

    /// Returns the kind that has this [`name`](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.name() == name)
    }
}

impl Hand {
    /// The most balls that a field may deal.
    pub const MOST_BALLS: usize = 8;

    pub(super) fn of_plain_balls(count: u32) -> Self {
        let mut hand = Self::default();
        hand.0[BallKind::Plain as usize] = count;
        hand
    }

    /// Returns the number of balls of one kind.
    pub fn count(self, kind: BallKind) -> u32 {
        self.0[kind as usize]
    }

    /// Returns the kind of each ball.
    pub fn balls(self) -> impl Iterator<Item = BallKind> {
        self.kinds().flat_map(move |kind| std::iter::repeat_n(kind, self.count(kind) as usize))
    }

    /// Returns each kind of which the hand has at least one ball.
    pub fn kinds(self) -> impl Iterator<Item = BallKind> {
        BallKind::ALL.iter().copied().filter(move |&kind| self.count(kind) > 0)
    }

    pub(super) fn size(self) -> u32 {
        self.0.iter().sum()
    }

    /// Returns the hand with one ball fewer. The hand must have a ball of this kind.
    pub(super) fn without(mut self, kind: BallKind) -> Self {
        self.0[kind as usize] -= 1;
        self
    }
}

impl FromIterator<BallKind> for Hand {
    fn from_iter<I: IntoIterator<Item = BallKind>>(balls: I) -> Self {
        let mut hand = Self::default();
        for kind in balls {
            hand.0[kind as usize] += 1;
        }
        hand
    }
}
