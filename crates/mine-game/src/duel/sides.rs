//! The two sides of the field. A [`Cannon`](crate::Cannon) faces right, so the second seat's ball
//! flies in the field's mirror image, and only its results are mirrored back. Both balls then go
//! through exactly the same arithmetic, and rounding cannot favor a seat.

use engine::seats::Seat;
use geometry::Point;

use crate::sapper::{Cell, Grid};

/// The width of the whole scene, with both cannons. The grid lies in its middle.
pub const WIDTH: f64 = 1200.0;
pub(super) const COLUMNS: i32 = Grid::SIZE.0 as i32;

/// Returns the point that is to a seat what `point` is to the first seat.
pub fn point_for_seat(seat: Seat, point: Point) -> Point {
    match seat {
        Seat::First => point,
        Seat::Second => Point::new(WIDTH - point.x, point.y),
    }
}

pub(super) fn column_for_seat(seat: Seat, column: i32) -> i32 {
    match seat {
        Seat::First => column,
        Seat::Second => COLUMNS - 1 - column,
    }
}

pub(super) fn cell_for_seat(seat: Seat, cell: Cell) -> Cell {
    Cell { column: column_for_seat(seat, cell.column), ..cell }
}

/// Returns the grid as a seat sees it, with that seat's cannon on the left.
pub(super) fn grid_for_seat(seat: Seat, grid: &Grid) -> Grid {
    match seat {
        Seat::First => grid.clone(),
        Seat::Second => grid.mirrored(),
    }
}
