//! The grid of cells that holds a field's pieces, and how the pieces fall and crawl.

use std::ops::Range;

use geometry::{Point, Rectangle};

use super::ball::RADIUS;
use super::{Event, Heading, PHYSICS, Piece};
use crate::physics::square;

pub(super) const COLUMNS: usize = 20;
pub(super) const ROWS: usize = 8;
/// The x coordinate of the left side of the first column. The cannon stands further left.
const LEFT: f64 = 200.0;

/// A place on the grid.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Cell {
    /// The column, counted from 0 nearest the cannon.
    pub column: i32,
    /// The row, counted from 0 on the ground.
    pub row: i32,
}

impl Cell {
    /// A cell's width and height.
    pub const SIDE: f64 = 40.0;

    /// Returns the cell that contains a point. The cell may be outside the grid.
    pub fn at(point: Point) -> Self {
        let column = ((point.x - LEFT) / Self::SIDE).floor() as i32;
        let row = ((PHYSICS.ground - point.y) / Self::SIDE).floor() as i32;
        Self { column, row }
    }

    /// Returns the center of the cell.
    pub fn center(self) -> Point {
        let x = LEFT + (f64::from(self.column) + 0.5) * Self::SIDE;
        let y = PHYSICS.ground - (f64::from(self.row) + 0.5) * Self::SIDE;
        Point::new(x, y)
    }

    /// Returns the cell's area, which a block fills completely.
    pub fn rectangle(self) -> Rectangle {
        square(self.center(), Self::SIDE / 2.0)
    }

    /// Returns the columns and the rows of the grid that overlap the bounding box of `a` and `b`,
    /// enlarged by `margin`.
    #[inline]
    pub(super) fn spans_near(a: Point, b: Point, margin: f64) -> (Range<i32>, Range<i32>) {
        let first = Self::at(Point::new(a.x.min(b.x) - margin, a.y.max(b.y) + margin));
        let last = Self::at(Point::new(a.x.max(b.x) + margin, a.y.min(b.y) - margin));
        let span =
            |first: i32, last: i32, count: usize| first.max(0)..last.min(count as i32 - 1) + 1;
        (span(first.column, last.column, COLUMNS), span(first.row, last.row, ROWS))
    }

    fn shifted(self, columns: i32, rows: i32) -> Self {
        Self { column: self.column + columns, row: self.row + rows }
    }

    fn is_on_grid(self) -> bool {
        (0..COLUMNS as i32).contains(&self.column) && (0..ROWS as i32).contains(&self.row)
    }
}

/// For each column, the height in cells of the highest piece in that column. A ball
/// spends most of its flight above the skyline, where no piece needs to be tested.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Skyline([u8; COLUMNS]);

impl Skyline {
    /// Returns whether a ball that goes from `a` to `b` stays above the ground and all the pieces.
    #[inline]
    pub(crate) fn is_below(&self, a: Point, b: Point) -> bool {
        let (left, right) = (a.x.min(b.x) - RADIUS, a.x.max(b.x) + RADIUS);
        let column =
            |x: f64| (((x - LEFT) / Cell::SIDE) as i32).clamp(0, COLUMNS as i32 - 1) as usize;
        let heights = &self.0[column(left)..column(right) + 1];
        let height = heights.iter().fold(0, |highest, &height| height.max(highest));
        a.y.max(b.y) + RADIUS < PHYSICS.ground - f64::from(height) * Cell::SIDE
    }
}

/// The pieces in a field's 20 by 8 cells.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Grid([[Option<Piece>; COLUMNS]; ROWS]);

impl Grid {
    /// The number of columns, and the number of rows.
    pub const SIZE: (usize, usize) = (COLUMNS, ROWS);

    /// Returns the piece in a cell, or `None` if the cell is empty or outside the grid.
    pub fn get(&self, cell: Cell) -> Option<Piece> {
        *self.0.get(cell.row as usize)?.get(cell.column as usize)?
    }

    pub(crate) fn set(&mut self, cell: Cell, piece: Option<Piece>) {
        self.0[cell.row as usize][cell.column as usize] = piece;
    }

    /// Returns every piece with its cell, row by row from the ground up, and from the left within a
    /// row.
    pub fn pieces(&self) -> impl Iterator<Item = (Cell, Piece)> {
        let cell =
            |index: usize| Cell { column: (index % COLUMNS) as i32, row: (index / COLUMNS) as i32 };
        let cells = self.0.as_flattened().iter().enumerate();
        cells.filter_map(move |(index, piece)| piece.map(|piece| (cell(index), piece)))
    }

    /// Returns the pieces whose cells overlap the bounding box of `a` and `b`, enlarged by
    /// `margin`.
    pub(super) fn pieces_near(
        &self,
        a: Point,
        b: Point,
        margin: f64,
    ) -> impl Iterator<Item = (Cell, Piece)> {
        let (columns, rows) = Cell::spans_near(a, b, margin);
        let row = move |row| columns.clone().map(move |column| Cell { column, row });
        rows.flat_map(row).filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    pub(crate) fn skyline(&self) -> Skyline {
        let mut heights = [0; COLUMNS];
        for (Cell { column, row }, _) in self.pieces() {
            // The pieces come from the ground up, so a later piece is never lower.
            heights[column as usize] = row as u8 + 1;
        }
        Skyline(heights)
    }

    /// Returns the grid with left and right exchanged.
    pub(crate) fn mirrored(&self) -> Self {
        let mut mirrored = self.clone();
        mirrored.0.iter_mut().for_each(|row| row.reverse());
        mirrored
    }

    /// Returns the number of mines that are left to clear.
    pub fn mines(&self) -> u32 {
        self.0.as_flattened().iter().filter(|piece| piece.is_some_and(Piece::is_mine)).count()
            as u32
    }

    pub(super) fn cells_with(&self, is_wanted: impl Fn(Piece) -> bool) -> Vec<Cell> {
        self.pieces().filter(|&(_, piece)| is_wanted(piece)).map(|(cell, _)| cell).collect()
    }

    /// Returns whether the ground or a piece is directly under a cell.
    pub(super) fn holds_up(&self, cell: Cell) -> bool {
        cell.row == 0 || self.get(cell.shifted(0, -1)).is_some()
    }

    /// Turns a planter at this point into a mine. Returns the mine's cell, or `None` if the point is
    /// beside the grid, or above a column that is full.
    pub(super) fn plant(&mut self, at: Point) -> Option<Cell> {
        let Cell { column, row } = Cell::at(at);
        let cell = Cell { column, row: row.clamp(0, ROWS as i32 - 1) };
        if !cell.is_on_grid() || self.get(cell).is_some() {
            return None;
        }
        self.set(cell, Some(Piece::Mine));
        Some(cell)
    }

    /// Drops every piece that has nothing under it. Returns whether any piece fell.
    pub(crate) fn fall(&mut self, report: &mut impl FnMut(Event)) -> bool {
        let mut any_fell = false;
        for from in self.cells_with(|piece| !piece.is_fixed()) {
            let mut to = from;
            while !self.holds_up(to) {
                to.row -= 1;
            }
            if to != from {
                self.set(to, self.get(from));
                self.set(from, None);
                report(Event::Fell { from, to });
                any_fell = true;
            }
        }
        any_fell
    }

    /// Lets each crawler take a step. Returns whether any crawler moved.
    pub(super) fn crawl(&mut self, report: &mut impl FnMut(Event)) -> bool {
        let mut any_moved = false;
        for from in self.cells_with(|piece| matches!(piece, Piece::Crawler(_))) {
            if let Some((to, heading)) = self.next_step(from) {
                self.set(from, None);
                self.set(to, Some(Piece::Crawler(heading)));
                report(Event::Crawled { from, to });
                any_moved = true;
            }
        }
        any_moved
    }

    /// Returns a crawler's next cell and heading, or `None` if it cannot move. A crawler turns
    /// around at a piece, at a drop and at the edge of the field.
    fn next_step(&self, from: Cell) -> Option<(Cell, Heading)> {
        let Piece::Crawler(heading) = self.get(from)? else { return None };
        let steps = [heading, heading.opposite()].map(|way| (from.shifted(way.step(), 0), way));
        steps
            .into_iter()
            .find(|&(to, _)| to.is_on_grid() && self.get(to).is_none() && self.holds_up(to))
    }

    /// Returns each crawler's step after the next shot as `(from, to)`, assuming that the shot
    /// changes nothing.
    pub fn coming_steps(&self) -> Vec<(Cell, Cell)> {
        let mut steps = Vec::new();
        self.clone().crawl(&mut |event| {
            if let Event::Crawled { from, to } = event {
                steps.push((from, to));
            }
        });
        steps
    }
}
