//! Paints a board onto planes of bytes. A plane has one byte for each cell, and shows one kind of
//! thing, such as walls or ghosts. The planes show either the whole board, or a *window* around the
//! player.

use maze::Position;

use crate::Refusal;

/// The size of the planes.
#[derive(Clone, Copy)]
pub(crate) struct Frame {
    pub(crate) height: usize,
    pub(crate) width: usize,
    /// Whether the planes are centered on the player. If not, they start at the top-left corner.
    pub(crate) is_window: bool,
}

/// One direction of a board: its rows or its columns.
#[derive(Clone, Copy)]
pub(crate) struct Axis {
    pub(crate) length: i32,
    /// Whether a tunnel leads out at one end and in at the other.
    pub(crate) wraps: bool,
}

impl Axis {
    /// Returns an axis with no tunnel.
    pub(crate) fn closed(length: i32) -> Self {
        Self { length, wraps: false }
    }

    /// Returns the row or column of the board that is seen at this place, which may be past an end.
    #[inline]
    fn seen_at(self, place: i32) -> i32 {
        let is_inside = (0..self.length).contains(&place);
        if self.wraps && !is_inside { place.rem_euclid(self.length) } else { place }
    }

    /// Returns each place at which a row or column is seen, counted from the place `first`. A window
    /// that is wider than a wrapping board shows the board more than once.
    fn places_of(self, index: i32, first: i32, count: usize) -> impl Iterator<Item = usize> {
        let (nearest, period) = if self.wraps {
            ((index - first).rem_euclid(self.length), self.length as usize)
        } else {
            (index.saturating_sub(first), count)
        };
        (usize::try_from(nearest).unwrap_or(count)..count).step_by(period)
    }
}

impl Frame {
    /// Returns a frame of the window's size or, with no window, a frame that is large enough for boards
    /// of each of these heights and widths.
    pub(crate) fn new(window: Option<usize>, sizes: impl IntoIterator<Item = [usize; 2]>) -> Self {
        if let Some(side) = window {
            return Self { height: side, width: side, is_window: true };
        }
        let mut frame = Self { height: 0, width: 0, is_window: false };
        for [height, width] in sizes {
            frame.height = frame.height.max(height);
            frame.width = frame.width.max(width);
        }
        frame
    }

    /// Refuses a board of this height and width if the frame is too small for it.
    pub(crate) fn check_fit(self, [height, width]: [usize; 2]) -> Result<(), Refusal> {
        if self.is_window || (height <= self.height && width <= self.width) {
            return Ok(());
        }
        Err(Refusal::Value(format!(
            "this level has {height} rows and {width} columns, but the observation has only {} and {}; \
             name the level when you make the environment",
            self.height, self.width
        )))
    }

    #[inline]
    pub(crate) fn area(self) -> usize {
        self.height * self.width
    }

    pub(crate) fn shape(self, planes: usize) -> [usize; 3] {
        [planes, self.height, self.width]
    }

    /// Returns the index of a byte. `place` is counted from the frame's corner.
    #[inline]
    pub(crate) fn index(self, plane: usize, place: Position) -> usize {
        plane * self.area() + (place.row as usize * self.width + place.col as usize)
    }

    /// Clears the planes, and returns a painter for a board with these rows and columns.
    pub(crate) fn painter(
        self,
        planes: &mut [u8],
        mut axes: [Axis; 2],
        player: Position,
    ) -> Painter<'_> {
        planes.fill(0);
        let half = self.width as i32 / 2;
        let mut corner =
            Position::new(player.row.saturating_sub(half), player.col.saturating_sub(half));
        if !self.is_window {
            corner = Position::default();
            axes = axes.map(|axis| Axis::closed(axis.length));
        }
        Painter { frame: self, planes, axes, corner }
    }
}

pub(crate) struct Painter<'a> {
    frame: Frame,
    planes: &'a mut [u8],
    axes: [Axis; 2],
    /// The place of the board that the frame's top-left corner shows.
    corner: Position,
}

impl Painter<'_> {
    /// Calls `look` with each cell in the frame, even if the cell is outside the board. `look` returns
    /// the plane and the value of what the cell holds.
    #[inline]
    pub(crate) fn paint_cells(&mut self, look: impl Fn(Position) -> Option<(usize, u8)>) {
        let [rows, columns] = self.axes;
        for row in 0..self.frame.height as i32 {
            let seen_row = rows.seen_at(self.corner.row.saturating_add(row));
            for col in 0..self.frame.width as i32 {
                let seen_col = columns.seen_at(self.corner.col.saturating_add(col));
                if let Some((plane, value)) = look(Position::new(seen_row, seen_col)) {
                    self.planes[self.frame.index(plane, Position::new(row, col))] = value;
                }
            }
        }
    }

    /// Paints one cell of the board, wherever the frame shows that cell.
    pub(crate) fn paint(&mut self, plane: usize, cell: Position, value: u8) {
        let [rows, columns] = self.axes;
        for row in rows.places_of(cell.row, self.corner.row, self.frame.height) {
            for col in columns.places_of(cell.col, self.corner.col, self.frame.width) {
                self.planes[self.frame.index(plane, Position::new(row as i32, col as i32))] = value;
            }
        }
    }
}
