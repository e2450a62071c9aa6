//! Positions of fields, the four directions, and sets of directions.

use std::fmt;

/// The row and column of a field, counted from 0 at the top left. A position may lie outside the
/// maze.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Position {
    /// The row, which increases downward.
    pub row: i32,
    /// The column, which increases to the right.
    pub col: i32,
}

impl Position {
    /// Returns the position `(row, col)`.
    pub const fn new(row: i32, col: i32) -> Self {
        Self { row, col }
    }

    /// Returns the position that is `fields` steps away in a straight line, ignoring walls and
    /// edges.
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

/// One of the four ways out of a field. A direction displays as its [name](Self::name).
///
/// ```
/// assert_eq!(maze::Direction::Left.opposite().to_string(), "right");
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Direction {
    /// Toward the previous row.
    Up,
    /// Toward the previous column.
    Left,
    /// Toward the next row.
    Down,
    /// Toward the next column.
    Right,
}

impl Direction {
    /// All four directions, in the order that breaks ties.
    pub const ALL: [Self; 4] = [Self::Up, Self::Left, Self::Down, Self::Right];

    /// Returns the opposite direction.
    #[inline]
    pub const fn opposite(self) -> Self {
        // `ALL` goes once around, so the opposite direction is two places further on. Calling `nth`
        // here would make the compiler add a slow jump to the ghosts' choices.
        Self::ALL[(self as usize + 2) % Self::ALL.len()]
    }

    /// Returns `ALL[number % 4]`. The compiler usually reduces this `match` to arithmetic, which is cheaper
    /// than reading from the array.
    #[inline]
    const fn nth(number: u32) -> Self {
        match number % 4 {
            0 => Self::Up,
            1 => Self::Left,
            2 => Self::Down,
            _ => Self::Right,
        }
    }

    /// Returns the direction's name, in lower case.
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

/// A set of directions. Iterating over the set gives them in the order of [`Direction::ALL`].
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Ways(u8);

impl Ways {
    /// Returns whether the direction is in the set.
    #[inline]
    pub const fn contains(self, direction: Direction) -> bool {
        self.0 & (1 << direction as u8) != 0
    }

    /// Returns the set without this direction.
    #[inline]
    pub const fn without(self, direction: Direction) -> Self {
        Self(self.0 & !(1 << direction as u8))
    }

    /// Returns the way on for someone who has this heading and does not turn back, if there is exactly one
    /// such way.
    ///
    /// ```
    /// use maze::{Direction, Doors, Maze, Position};
    ///
    /// let maze = Maze::from_rows(&["%%%%", "%P.%", "%%.%", "%%%%"])?;
    /// let corner = maze.grid().ways(Position::new(1, 2), Doors::Shut);
    /// assert_eq!(corner.only_way_on(Direction::Right), Some(Direction::Down));
    /// assert_eq!(corner.only_way_on(Direction::Left), None);
    /// # Ok::<(), maze::MazeError>(())
    /// ```
    #[inline]
    pub const fn only_way_on(self, heading: Direction) -> Option<Direction> {
        /// The answer for each of the sixteen possible sets, and each heading.
        const ANSWERS: [[Option<Direction>; 4]; 16] = {
            let mut answers = [[None; 4]; 16];
            let mut index = 0;
            while index < 16 * 4 {
                let (ways, heading) = (Ways(index as u8 / 4), Direction::nth(index));
                let onward = ways.without(heading.opposite()).0;
                if onward.is_power_of_two() {
                    answers[ways.0 as usize][heading as usize] =
                        Some(Direction::nth(onward.trailing_zeros()));
                }
                index += 1;
            }
            answers
        };
        ANSWERS[(self.0 & 0b1111) as usize][heading as usize]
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
        // The number of directions in each of the sixteen possible sets.
        const SIZES: [u8; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];
        let size = SIZES[usize::from(self.0 & 0b1111)].into();
        (size, Some(size))
    }
}

impl ExactSizeIterator for Ways {}
