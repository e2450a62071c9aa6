//! A maze's walls, paths and doors. The neighbors and the ways out of each field are worked out once, when the grid
//! is made, so that a move needs only a lookup.

use std::sync::Arc;

use crate::{Direction, Position, Ways};

/// What a field is made of.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Field {
    /// A wall, which holds no objects.
    Wall,
    /// A path, where anyone can stand.
    Path,
    /// A door, which only ghosts can pass.
    Door,
}

/// Whether an actor can pass through doors.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Doors {
    /// Doors count as walls, as they do for Pacman.
    Shut,
    /// Doors count as paths, as they do for ghosts.
    Open,
}

/// The part of a maze that never changes: its fields. Clones of a grid share the same memory.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Grid {
    width: u32,
    height: u32,
    cells: Arc<[Cell]>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[repr(align(8))]
pub(crate) struct Cell {
    /// The index of the neighbor in each direction. The largest maze has 65,536 fields.
    neighbors: [u16; 4],
    row: u16,
    col: u16,
    field: Field,
    /// The ways out of the field, indexed by [`Doors`].
    ways: [Ways; 2],
}

impl Cell {
    #[inline]
    pub(crate) fn position(&self) -> Position {
        Position::new(self.row.into(), self.col.into())
    }

    #[inline]
    pub(crate) fn ways(&self, doors: Doors) -> Ways {
        self.ways[doors as usize]
    }

    #[inline]
    pub(crate) fn neighbor(&self, direction: Direction) -> u32 {
        self.neighbors[direction as usize].into()
    }
}

impl Grid {
    /// Makes a grid from its fields in reading order.
    pub(crate) fn new(width: usize, fields: &[Field]) -> Self {
        let closed =
            |&field| Cell { neighbors: [0; 4], row: 0, col: 0, field, ways: Default::default() };
        let height = (fields.len() / width) as u32;
        let width = width as u32;
        let grid = Self { width, height, cells: fields.iter().map(closed).collect() };
        let cells = grid.positions().map(|position| grid.cell_with_ways(position)).collect();
        Self { cells, ..grid }
    }

    /// Returns the cell at a position, with its place, its neighbors and its ways out filled in.
    fn cell_with_ways(&self, position: Position) -> Cell {
        let mut cell = self.cells[self.offset(position)];
        (cell.row, cell.col) = (position.row as u16, position.col as u16);
        for direction in Direction::ALL {
            let next = self.beside(position, direction);
            cell.neighbors[direction as usize] = self.offset(next) as u16;
            let next_field = self.cells[self.offset(next)].field;
            if cell.field != Field::Wall && next_field != Field::Wall && next != position {
                let [shut, open] = &mut cell.ways;
                *open = open.with(direction);
                if next_field == Field::Path {
                    *shut = shut.with(direction);
                }
            }
        }
        cell
    }

    /// Returns the number of columns.
    pub fn width(&self) -> usize {
        self.width as usize
    }

    /// Returns the number of rows.
    pub fn height(&self) -> usize {
        self.height as usize
    }

    /// Returns the field at a position, or `None` outside the maze.
    #[inline]
    pub fn field(&self, position: Position) -> Option<Field> {
        self.index(position).map(|index| self.cells[index].field)
    }

    /// Returns every position, in reading order.
    pub fn positions(&self) -> impl Iterator<Item = Position> + use<> {
        let width = self.width as i32;
        (0..width * self.height as i32)
            .map(move |index| Position::new(index / width, index % width))
    }

    /// Returns the index of a position in reading order, or `None` outside the maze.
    #[inline]
    pub fn index(&self, position: Position) -> Option<usize> {
        // A negative number becomes a huge one as `u32`, so one comparison checks both ends.
        let inside = (position.row as u32) < self.height && (position.col as u32) < self.width;
        inside.then(|| self.offset(position))
    }

    /// Returns the directions in which an actor can leave a field.
    #[inline]
    pub fn ways(&self, position: Position, doors: Doors) -> Ways {
        // A row outside the grid leads past the last cell, so only the column needs a check.
        let (row, col) = (position.row as u32, position.col as u32);
        let index = u64::from(row) * u64::from(self.width) + u64::from(col);
        let cell = usize::try_from(index).ok().and_then(|index| self.cells.get(index));
        cell.filter(|_| col < self.width).map_or(Ways::default(), |cell| cell.ways[doors as usize])
    }

    /// Returns the neighbor of a field of the maze. A step past an edge wraps around to the
    /// opposite edge.
    #[inline]
    pub fn beside(&self, position: Position, direction: Direction) -> Position {
        let next = position.toward(direction, 1);
        if self.index(next).is_some() { next } else { self.wrapped(next) }
    }

    #[cold]
    fn wrapped(&self, position: Position) -> Position {
        let wrapped = |value: i32, size: u32| match value {
            _ if (value as u32) < size => value,
            ..0 => size as i32 - 1,
            _ => 0,
        };
        Position::new(wrapped(position.row, self.height), wrapped(position.col, self.width))
    }

    /// Returns the [`index`](Self::index) of a position that is known to be inside the maze.
    #[inline]
    pub(crate) fn offset(&self, position: Position) -> usize {
        (position.row as u32 * self.width + position.col as u32) as usize
    }

    /// Returns the cell with this [`index`](Self::index), or `None` if there is no such cell.
    #[inline]
    pub(crate) fn cell(&self, index: u32) -> Option<&Cell> {
        self.cells.get(index as usize)
    }

    /// Makes this grid a clone of `source`. The two usually share their cells already, and the
    /// check then saves an atomic update of the reference count.
    #[inline]
    pub(crate) fn share(&mut self, source: &Self) {
        if !Arc::ptr_eq(&self.cells, &source.cells) {
            *self = source.clone();
        }
    }

    pub(crate) fn area(&self) -> usize {
        self.cells.len()
    }
}
