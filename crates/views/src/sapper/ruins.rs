//! Draws what stands behind a field's pieces and takes no part in the game: the scaffolds that hold
//! up the roofs, and the marks that blasts have left.

use mine_game::sapper::{Cell, Grid, PHYSICS, Piece};
use ui::theme::faded;
use ui::{Canvas, Color32, Pos2, Rect, Vec2, pos2, vec2};

use crate::place;
use crate::range::sprites::{self, IRON};

const GROUND: f32 = PHYSICS.ground as f32;
const HALF_CELL: f32 = Cell::SIDE as f32 / 2.0;
/// A scaffold is two thin posts with a zigzag between them. A long roof has one in every
/// `COLUMNS_APART` columns.
const SCAFFOLD_HALF_WIDTH: f32 = 9.0;
const POST_WIDTH: f32 = 3.0;
const BRACE_WIDTH: f32 = 1.6;
const COLUMNS_APART: i32 = 3;
/// A blast scorches the ground and the rocks that are at most this far away.
const SCORCH_REACH: f32 = 64.0;
const SCORCH_RADIUS: f32 = 34.0;
const SOOT_OPACITY: f32 = 0.45;

/// Draws a scaffold under each roof. The scaffolds have the hazy `color` of the distance, so that
/// nobody takes them for obstacles.
pub(super) fn draw_scaffolds(grid: &Grid, color: Color32, canvas: &mut Canvas) {
    let is_fixed = |cell: Cell| matches!(grid.get(cell), Some(Piece::Rock | Piece::Spring));
    for (cell, _) in grid.pieces().filter(|&(cell, _)| is_fixed(cell) && cell.row > 0) {
        let beside = |step: i32| is_fixed(Cell { column: cell.column + step, ..cell });
        let is_end = !beside(-1) || !beside(1);
        let is_hanging = !is_fixed(Cell { row: cell.row - 1, ..cell });
        if is_hanging && (is_end || cell.column % COLUMNS_APART == 0) {
            draw_scaffold(place(cell.center()) + vec2(0.0, HALF_CELL), color, canvas);
        }
    }
}

fn draw_scaffold(top: Pos2, color: Color32, canvas: &mut Canvas) {
    let post = |side: f32| {
        let x = top.x + side * SCAFFOLD_HALF_WIDTH;
        (
            Rect::from_x_y_ranges(x - POST_WIDTH / 2.0..=x + POST_WIDTH / 2.0, top.y..=GROUND),
            [color; 4],
        )
    };
    canvas.tiles([-1.0, 1.0].map(post));
    let corner = |step: u16| {
        let side = if step.is_multiple_of(2) { -1.0 } else { 1.0 };
        top + vec2(side * SCAFFOLD_HALF_WIDTH, f32::from(step) * HALF_CELL)
    };
    canvas.line(
        (0..=((GROUND - top.y) / HALF_CELL).round() as u16).map(corner),
        BRACE_WIDTH,
        color,
    );
}

/// The place and the tick of each blast so far.
#[derive(Default)]
pub(crate) struct Scorches(Vec<(Pos2, u32)>);

impl Scorches {
    pub(super) fn add(&mut self, at: Pos2, tick: u32) {
        self.0.push((at, tick));
    }

    pub(super) fn latest(&self) -> Option<Pos2> {
        self.0.last().map(|&(at, _)| at)
    }

    /// Forgets the blasts after this tick.
    pub(super) fn go_back_to(&mut self, tick: u32) {
        self.0.retain(|&(_, then)| then <= tick);
    }

    /// Draws the craters of the blasts that were near the ground.
    pub(crate) fn draw_craters(&self, canvas: &mut Canvas) {
        for (at, _) in self.0.iter().filter(|(at, _)| GROUND - at.y <= SCORCH_REACH) {
            sprites::crater(canvas, pos2(at.x, GROUND), SCORCH_RADIUS);
        }
    }

    /// Blackens each rock on the side that faced a blast.
    pub(super) fn draw_soot(&self, grid: &Grid, canvas: &mut Canvas) {
        for (cell, _) in grid.pieces().filter(|&(_, piece)| piece == Piece::Rock) {
            let middle = place(cell.center());
            if let Some((at, _)) = self.0.iter().find(|(at, _)| at.distance(middle) <= SCORCH_REACH)
            {
                let rock = Rect::from_center_size(middle, Vec2::splat(2.0 * HALF_CELL));
                let facing = rock.translate((*at - middle).normalized() * HALF_CELL);
                canvas.rect(rock.intersect(facing), HALF_CELL / 4.0, faded(IRON, SOOT_OPACITY));
            }
        }
    }
}
