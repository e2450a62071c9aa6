//! Addresses of fields, the four directions, and sets of directions.

use std::fmt;

/// The address of a field, from 0 at the top left. It may lie outside any maze.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Position {
    /// Grows down.
    pub row: i32,
    /// Grows to the right.
    pub col: i32,
}

impl Position {
    /// The address `(row, col)`.
    pub const fn new(row: i32, col: i32) -> Self {
        Self { row, col }
    }

    /// The address `fields` away in a straight line, ignoring walls and edges.
    #[inline]
    pub const fn toward(self, direction: Direction, fields: i32) -> Self {
        const STEPS: [(i32, i32); 4] = [(-1, 0), (0, -1), (1, 0), (0, 1)];
        let (down, right) = STEPS[direction as usize];
        Self::new(
            self.row.wrapping_add(fields.wrapping_mul(down)),
            self.col.wrapping_add(fields.wrapping_mul(right)),
        )
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.col)
    }
}

/// One of the four ways out of a field. It displays as its [name](Self::name).
///
/// ```
/// assert_eq!(maze::Direction::Left.opposite().to_string(), "right");
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Direction {
    /// To the row before.
    Up,
    /// To the column before.
    Left,
    /// To the row after.
    Down,
    /// To the column after.
    Right,
}

impl Direction {
    /// All four, in the order that settles ties.
    pub const ALL: [Self; 4] = [Self::Up, Self::Left, Self::Down, Self::Right];

    /// The way back.
    #[inline]
    pub const fn opposite(self) -> Self {
        Self::nth(self as u32 + 2)
    }

    /// Of [`ALL`](Self::ALL), round and round. Unlike a look into that, this costs nothing.
    #[inline]
    const fn nth(number: u32) -> Self {
        match number % 4 {
            0 => Self::Up,
            1 => Self::Left,
            2 => Self::Down,
            _ => Self::Right,
        }
    }

    /// The name, in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Left => "left",
            Self::Down => "down",
            Self::Right => "right",
        }
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A set of directions. As an iterator it gives them in the order of [`Direction::ALL`].
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Ways(u8);

impl Ways {
    /// Whether the direction is in the set.
    #[inline]
    pub const fn contains(self, direction: Direction) -> bool {
        self.0 & (1 << direction as u8) != 0
    }

    /// The set less this direction.
    #[inline]
    pub const fn without(self, direction: Direction) -> Self {
        Self(self.0 & !(1 << direction as u8))
    }

    pub(crate) const fn with(self, direction: Direction) -> Self {
        Self(self.0 | 1 << direction as u8)
    }
}

impl Iterator for Ways {
    type Item = Direction;

    #[inline]
    fn next(&mut self) -> Option<Direction> {
        if self.0 == 0 {
            return None;
        }
        let first = Direction::nth(self.0.trailing_zeros());
        self.0 &= self.0 - 1; // clears the lowest bit that is set
        Some(first)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        // How many bits are set in each of the sixteen sets.
        const SIZES: [u8; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];
        let size = SIZES[usize::from(self.0 & 0b1111)].into();
        (size, Some(size))
    }
}

impl ExactSizeIterator for Ways {}
