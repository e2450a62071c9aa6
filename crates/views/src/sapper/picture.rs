//! Draws a field's pieces, and the dotted lines that show which mines set each other off.

use arcade::levels;
use engine::puzzle::Origin;
use mine_game::sapper::{CHAIN_RADIUS, Cell, Grid, PHYSICS, Piece, Setup};
use ui::theme::{GOLD, INK, faded};
use ui::{Canvas, Pos2, Rect, Vec2, hash};

use super::camera::Camera;
use super::{Sapper, pieces, ruins};
use crate::place;
use crate::range::sprites::FUSE;
use crate::range::{Scenery, sceneries};

/// The distance between the dots of a line, in the game's units.
const DOT_SPACING: f32 = 10.0;
const DOT_RADIUS: f32 = 2.6;

/// Returns a field's scenery. The scenery changes with the chapter, and the seed picks one for a random
/// field.
pub(super) fn scenery(setup: &Setup) -> &'static Scenery {
    let index = match levels::place_of::<Sapper>(setup.origin()) {
        Some((chapter, _)) => chapter as u64,
        None if setup.origin() == Origin::Random => setup.seed(),
        None => 0,
    };
    &sceneries::ALL[(index % sceneries::ALL.len() as u64) as usize]
}

/// Draws a still picture of a field before its first shot, to fit `area`.
pub(super) fn draw_small(setup: &Setup, area: Rect, canvas: &mut Canvas) {
    let grid = setup.level().grid();
    let camera = Camera::close(grid, area);
    camera.frame.enter(Vec2::ZERO, canvas);
    scenery(setup).draw(canvas, camera.view, PHYSICS.ground as f32, 0.0);
    ruins::draw_scaffolds(grid, scenery(setup).haze(), canvas);
    draw_pieces(grid, |cell| place(cell.center()), canvas);
    canvas.leave();
}

/// Draws the pieces. `place_of` returns where to draw the piece of a cell.
pub(super) fn draw_pieces(grid: &Grid, place_of: impl Fn(Cell) -> Pos2, canvas: &mut Canvas) {
    // Draw the pieces of each kind together, which is quicker. Draw the mines last, so that their
    // spikes cover the blocks.
    let mut pieces: Vec<_> = grid.pieces().collect();
    pieces.sort_by_key(|&(_, piece)| (piece != Piece::Rock, !piece.is_block(), hash(piece)));
    for (cell, piece) in pieces {
        let is_bare = grid.get(Cell { row: cell.row + 1, ..cell }) != Some(piece);
        pieces::draw(piece, place_of(cell), is_bare, canvas);
    }
}

/// Draws the aids for planning a shot: the lines between chained mines, and the crawlers' next
/// steps.
pub(crate) fn draw_plan(grid: &Grid, canvas: &mut Canvas) {
    let is_mine = |cell: Cell| grid.get(cell).is_some_and(|piece| piece.is_mine());
    for (cell, _) in grid.pieces().filter(|&(cell, _)| is_mine(cell)) {
        let is_later = |other: &Cell| (other.column, other.row) > (cell.column, cell.row);
        let neighbors = grid.reach_of(cell).into_iter().filter(|&other| is_mine(other));
        for other in neighbors.filter(is_later) {
            let (from, to) = (place(cell.center()), place(other.center()));
            let dots = (from.distance(to) / DOT_SPACING).round();
            for dot in 1..dots as u8 {
                canvas.circle(from.lerp(to, f32::from(dot) / dots), DOT_RADIUS, FUSE);
            }
        }
    }
    for (from, to) in grid.coming_steps() {
        pieces::footstep(place(from.center()), place(to.center()), canvas);
    }
}

/// Draws the reach of a mine's blast, and circles each piece that the blast would touch.
pub(super) fn draw_reach(grid: &Grid, mine: Cell, canvas: &mut Canvas) {
    let (center, radius) = (place(mine.center()), CHAIN_RADIUS as f32);
    canvas.circle(center, radius, faded(INK, 0.22));
    canvas.ring(center, radius, 2.5, INK);
    for cell in grid.reach_of(mine) {
        canvas.ring(place(cell.center()), 25.0, 4.0, GOLD);
    }
}
