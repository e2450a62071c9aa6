//! Decides which part of a Sapper field shows where on screen. In play, every field has the same
//! view, so that a speed always carries a ball to the same place on screen.

use mine_game::sapper::{Cell, Grid, PHYSICS};
use ui::{Align2, Rect, Vec2, pos2, vec2};

use crate::frame::Frame;
use crate::place;

const GROUND: f32 = PHYSICS.ground as f32;
const CELL: f32 = Cell::SIDE as f32;
/// The view of the whole range shows at least this much sky.
const SKY_HEIGHT: f32 = 340.0;
/// The least height of the ground, in points. The ground holds the speed gauge, and on an upright
/// phone a long caption too.
const GROUND_POINTS: f32 = 46.0;
const UPRIGHT_GROUND_POINTS: f32 = 90.0;
/// The share of any spare height that goes to the sky.
const SKY_SHARE: f32 = 0.8;
/// Keeps the view finite in a window that is too small to play in.
const LEAST_ZOOM: f32 = 0.05;
/// If a unit has fewer points than this, small things are enlarged.
const LEAST_LEGIBLE_ZOOM: f32 = 0.7;
/// A demo shows a part of the range of at least this size, and pans.
const DEMO_VIEW: Vec2 = vec2(440.0, 260.0);
/// The margin around the pieces in a close view, and its largest zoom in points for each unit.
const CLOSE_MARGIN: Vec2 = vec2(0.5 * CELL, 0.7 * CELL);
const CLOSEST_ZOOM: f32 = 0.9;

#[derive(Clone, Copy)]
pub(crate) struct Camera {
    /// Maps the game's units to the screen. The frame's "cell" is one of the game's units.
    pub(crate) frame: Frame,
    /// The part of the field that is in view, in the game's units.
    pub(crate) view: Rect,
}

impl Camera {
    /// Returns a camera that shows the part of the range around the distance `x`.
    pub(super) fn panned_to(x: f32, area: Rect) -> Self {
        let half = DEMO_VIEW.x.max(DEMO_VIEW.y * area.aspect_ratio()) / 2.0;
        let x = x.min(PHYSICS.width as f32 - half).max(half);
        let foot = pos2(x, GROUND + CLOSE_MARGIN.y);
        Self::showing(Align2::CENTER_BOTTOM.anchor_size(foot, DEMO_VIEW), area, f32::INFINITY)
    }

    /// Returns a camera that shows the whole of a range of this width.
    pub(crate) fn whole(width: f32, area: Rect, is_upright: bool) -> Self {
        let ground_points = if is_upright { UPRIGHT_GROUND_POINTS } else { GROUND_POINTS };
        let zoom = (area.width() / width).min((area.height() - ground_points) / SKY_HEIGHT);
        let bottom = GROUND + ground_points / zoom.max(LEAST_ZOOM);
        let range = Rect::from_min_max(pos2(0.0, GROUND - SKY_HEIGHT), pos2(width, bottom));
        Self::showing(range, area, f32::INFINITY)
    }

    /// Returns the factor by which balls, marks and gauges are enlarged, so that they stay visible.
    pub(crate) fn magnification(&self) -> f32 {
        (LEAST_LEGIBLE_ZOOM / self.frame.cell).max(1.0)
    }

    /// Returns a camera that shows only the pieces.
    pub(super) fn close(grid: &Grid, area: Rect) -> Self {
        Self::showing(pieces_bounds(grid).expand2(CLOSE_MARGIN), area, CLOSEST_ZOOM)
    }

    /// Returns a camera that fills `window`, and shows at least `wanted`. Its zoom is at most
    /// `closest`.
    fn showing(wanted: Rect, window: Rect, closest: f32) -> Self {
        let zoom = (window.size() / wanted.size()).min_elem().clamp(f32::EPSILON, closest);
        let spare = (window.size() / zoom - wanted.size()).max(Vec2::ZERO);
        let view =
            Rect::from_min_size(wanted.min - spare * vec2(0.5, SKY_SHARE), wanted.size() + spare);
        let cell = (window.width() / view.width()).max(f32::EPSILON);
        Self { frame: Frame { window, origin: window.min - view.min.to_vec2() * cell, cell }, view }
    }
}

/// Returns the rectangle around all pieces, extended down to the ground.
fn pieces_bounds(grid: &Grid) -> Rect {
    let square = |cell: Cell| Rect::from_center_size(place(cell.center()), Vec2::splat(CELL));
    grid.pieces().fold(Rect::NOTHING, |all, (cell, _)| all.union(square(cell))).with_max_y(GROUND)
}
