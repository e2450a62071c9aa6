//! Lays out the field, and drops new mines onto it. Both happen in mirrored pairs.

use engine::Random;
use engine::seats::Seat;

use super::sides::{COLUMNS, column_for_seat};
use super::tuning::{
    ARMOR_RARITY, CRATE_RARITY, SMALLEST_DROP, SMALLEST_STARTING_STACK, STARTING_STACKS,
};
use crate::sapper::{Cell, Event, Grid, Piece};

const ROWS: i32 = Grid::SIZE.1 as i32;
const HALF: i32 = COLUMNS / 2;
/// A blast reaches two columns, so stacks this far apart need one more mine to chain.
const STACK_SPACING: i32 = 3;

/// Returns a field of separate stacks of mines, with a rock in one gap on each side.
pub(super) fn lay_out(random: &mut Random) -> Grid {
    let mut grid = Grid::default();
    let first_column = random.below(STACK_SPACING as u32) as i32;
    for stack in 0..STARTING_STACKS as i32 {
        let column = first_column + stack * STACK_SPACING;
        if random.below(CRATE_RARITY) == 0 {
            put_pair(&mut grid, column, Piece::Crate, &mut |_| {});
        }
        put_stack(&mut grid, column, SMALLEST_STARTING_STACK, random, &mut |_| {});
    }
    let gap = random.below(STARTING_STACKS) as i32;
    put_pair(&mut grid, first_column + gap * STACK_SPACING + 1, Piece::Rock, &mut |_| {});
    grid
}

/// Drops a stack of mines onto each half of the field.
pub(super) fn drop_stacks(grid: &mut Grid, random: &mut Random, report: &mut impl FnMut(Event)) {
    let column = random.below(HALF as u32) as i32;
    put_stack(grid, column, SMALLEST_DROP, random, &mut |to| {
        report(Event::Fell { from: Cell { row: to.row + ROWS, ..to }, to });
    });
}

/// Puts a stack of `smallest` mines, or of one more, onto a column of each half.
fn put_stack(
    grid: &mut Grid,
    column: i32,
    smallest: u32,
    random: &mut Random,
    placed: &mut impl FnMut(Cell),
) {
    let size = smallest + random.below(2);
    let has_armor = random.below(ARMOR_RARITY) == 0;
    for index in 0..size {
        let piece = if has_armor && index == 0 { Piece::Armored } else { Piece::Mine };
        put_pair(grid, column, piece, placed);
    }
}

fn put_pair(grid: &mut Grid, column: i32, piece: Piece, placed: &mut impl FnMut(Cell)) {
    for seat in Seat::BOTH {
        if let Some(cell) = put(grid, column_for_seat(seat, column), piece) {
            placed(cell);
        }
    }
}

/// Puts a piece on top of a column. Returns the piece's cell, or `None` if the column is full.
pub(super) fn put(grid: &mut Grid, column: i32, piece: Piece) -> Option<Cell> {
    let cell = (0..ROWS).map(|row| Cell { column, row }).find(|&cell| grid.get(cell).is_none())?;
    grid.set(cell, Some(piece));
    Some(cell)
}
