//! The two seats, and the pair of inputs that they give in one tick.

use std::cmp::Ordering;
use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

/// A player's place in a game for two. A seat can index any array of two.
///
/// ```
/// use engine::seats::Seat;
///
/// let scores = [3, 8];
/// assert_eq!(scores[Seat::First.other()], 8);
/// assert_eq!([scores, [4, 4]].map(Seat::leader), [Some(Seat::Second), None]);
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Seat {
    /// Seat 0, which starts on the left.
    First,
    /// Seat 1, which starts on the right.
    Second,
}

impl Seat {
    /// Both seats, in order.
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// Returns the rival's seat.
    pub const fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// Returns the seat with the higher score, or `None` if the scores are equal.
    pub fn leader([first, second]: [u32; 2]) -> Option<Self> {
        match first.cmp(&second) {
            Ordering::Greater => Some(Self::First),
            Ordering::Less => Some(Self::Second),
            Ordering::Equal => None,
        }
    }
}

impl<T> Index<Seat> for [T; 2] {
    type Output = T;

    #[inline]
    fn index(&self, seat: Seat) -> &T {
        &self[seat as usize]
    }
}

impl<T> IndexMut<Seat> for [T; 2] {
    #[inline]
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self[seat as usize]
    }
}

/// Both seats' inputs for one tick. In a replay they are one word, with `/` between them.
///
/// ```
/// use engine::seats::Pair;
///
/// assert_eq!(Pair([3, 40]).to_string(), "3/40");
/// assert_eq!("3/40".parse(), Ok(Pair([3, 40])));
/// assert!("3".parse::<Pair<u8>>().is_err());
/// ```
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Pair<I>(pub [I; 2]);

impl<I: fmt::Display> fmt::Display for Pair<I> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, second] = &self.0;
        write!(formatter, "{first}/{second}")
    }
}

impl<I: FromStr> FromStr for Pair<I> {
    type Err = &'static str;

    fn from_str(word: &str) -> Result<Self, &'static str> {
        let parse =
            |(first, second): (&str, &str)| Some([first.parse().ok()?, second.parse().ok()?]);
        word.split_once('/').and_then(parse).map(Self).ok_or("expected two inputs with / between")
    }
}
