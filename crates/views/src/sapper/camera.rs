//! What part of a field is seen where. An upright phone shows the field twice: all of it, for the
//! aim, and under that its pieces close up.

use mine_game::sapper::{Cell, Grid, PHYSICS};
use ui::theme::SMALL_GAP;
use ui::{Canvas, Cut, Pos2, Rect, Vec2, pos2, vec2};

use crate::place;

const GROUND: f32 = PHYSICS.ground as f32;
const CELL: f32 = Cell::SIDE as f32;
/// The whole view shows the cannon, this much ground, and sky for the arc that reaches its far end.
const GROUND_DEPTH: f32 = 62.0;
const NARROWEST_VIEW: f32 = 840.0;
const SKY_PER_WIDTH: f32 = 0.4;
/// The share of any spare height that goes to the sky.
const SKY_SHARE: f32 = 0.75;
/// Around the pieces of a close view.
const CLOSE_MARGIN: Vec2 = vec2(0.5 * CELL, 0.7 * CELL);
/// A close view needs this many points of height, and is never closer than this.
const LOWEST_CLOSE_VIEW: f32 = 90.0;
const CLOSEST_ZOOM: f32 = 0.9;

#[derive(Clone, Copy)]
pub(super) struct Camera {
    /// In points.
    window: Rect,
    /// What is seen there, in the game's units.
    pub(super) view: Rect,
}

impl Camera {
    /// The cameras for a field in this room, with the whole view first.
    pub(super) fn all(grid: &Grid, mut area: Rect, is_upright: bool) -> Vec<Self> {
        let width = (pieces_bounds(grid).right() + CELL).max(NARROWEST_VIEW);
        let whole = Rect::from_min_max(
            pos2(0.0, GROUND - SKY_PER_WIDTH * width),
            pos2(width, GROUND + GROUND_DEPTH),
        );
        let height = area.width() / whole.aspect_ratio();
        if !is_upright || area.height() < height + LOWEST_CLOSE_VIEW {
            return vec![Self::showing(whole, area, f32::INFINITY)];
        }
        let wanted = area.width() / pieces_bounds(grid).expand2(CLOSE_MARGIN).aspect_ratio();
        let spare = area.height() - height;
        let lower = area.cut_bottom(
            wanted.max(spare / 2.0).clamp(LOWEST_CLOSE_VIEW, spare.max(LOWEST_CLOSE_VIEW)),
        );
        area.cut_bottom(SMALL_GAP);
        vec![Self::showing(whole, area, f32::INFINITY), Self::close(grid, lower)]
    }

    /// Shows the pieces alone.
    pub(super) fn close(grid: &Grid, area: Rect) -> Self {
        Self::showing(pieces_bounds(grid).expand2(CLOSE_MARGIN), area, CLOSEST_ZOOM)
    }

    /// Fills the window, and shows at least what is `wanted`.
    fn showing(wanted: Rect, window: Rect, closest: f32) -> Self {
        let zoom = (window.size() / wanted.size()).min_elem().clamp(f32::EPSILON, closest);
        let spare = (window.size() / zoom - wanted.size()).max(Vec2::ZERO);
        let view =
            Rect::from_min_size(wanted.min - spare * vec2(0.5, SKY_SHARE), wanted.size() + spare);
        Self { window, view }
    }

    /// The points in one of the game's units.
    pub(super) fn zoom(&self) -> f32 {
        (self.window.width() / self.view.width()).max(f32::EPSILON)
    }

    /// From here on the canvas's units are the game's.
    pub(super) fn enter(&self, jolt: Vec2, canvas: &mut Canvas) {
        canvas.enter(
            self.window,
            self.window.min + jolt - self.view.min.to_vec2() * self.zoom(),
            self.zoom(),
        );
    }

    /// The point of the field that is seen at this point of the screen, if this camera has that.
    pub(super) fn point_at(&self, on_screen: Pos2) -> Option<Pos2> {
        self.window
            .contains(on_screen)
            .then(|| self.view.min + (on_screen - self.window.min) / self.zoom())
    }
}

/// Down to the ground.
fn pieces_bounds(grid: &Grid) -> Rect {
    let squares = grid
        .pieces()
        .map(|(cell, _)| Rect::from_center_size(place(cell.center()), Vec2::splat(CELL)));
    squares.fold(Rect::NOTHING, |all, square| all.union(square)).with_max_y(GROUND)
}
