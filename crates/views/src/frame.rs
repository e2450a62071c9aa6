//! Maps a grid of cells to the screen. After [`Frame::enter`], drawing code can work in cells and
//! ignore the size of the window.

use ui::theme::{GREEN, faded};
use ui::{Canvas, Pos2, Rect, Vec2};

/// The position and the size of a grid on screen.
#[derive(Debug, Clone, Copy)]
pub struct Frame {
    /// The part of the screen that shows the grid.
    pub window: Rect,
    /// The point of the screen where the top left corner of cell (0, 0) is.
    pub(crate) origin: Pos2,
    /// The side of a cell, in points.
    pub cell: f32,
}

impl Default for Frame {
    fn default() -> Self {
        Self { window: Rect::ZERO, origin: Pos2::ZERO, cell: 1.0 }
    }
}

impl Frame {
    /// Returns a frame that shows all of `cells`. A cell is a whole number of pixels wide, and at
    /// most `largest` points. `scale` is [`Canvas::scale`].
    pub fn fit(cells: Rect, area: Rect, largest: f32, scale: f32) -> Self {
        let wanted = (area.size() / cells.size()).min_elem().min(largest);
        Self::around(cells.center(), cells, area, wanted, scale)
    }

    /// Returns a frame that shows as much of `cells` as fits when a cell is `cell` points wide.
    /// `focus` is as near the middle as the grid's edges allow.
    pub fn around(focus: Pos2, cells: Rect, area: Rect, cell: f32, scale: f32) -> Self {
        let cell = (cell * scale).floor().max(1.0) / scale;
        let size = (cells.size() * cell).min(area.size()).max(Vec2::ZERO);
        let window = Rect::from_center_size(area.center(), size);
        let room = cells.shrink2(size / cell / 2.0);
        let middle = focus.max(room.min).min(room.max);
        Self { window, origin: area.center() - middle.to_vec2() * cell, cell }
    }

    /// Switches the canvas's units to cells, until [`Canvas::leave`]. `shake` moves the picture by
    /// that many points.
    pub fn enter(&self, shake: Vec2, canvas: &mut Canvas) {
        canvas.enter(self.window, self.origin + shake, self.cell);
    }

    /// Tints the cells that have these centers.
    pub(crate) fn tint(&self, centers: impl Iterator<Item = Pos2>, canvas: &mut Canvas) {
        self.enter(Vec2::ZERO, canvas);
        tint(centers, canvas);
        canvas.leave();
    }

    /// Converts a rectangle of the grid to a rectangle of the screen.
    pub(crate) fn on_screen(&self, rect: Rect) -> Rect {
        (rect * self.cell).translate(self.origin.to_vec2())
    }

    /// Converts a point of the screen to a point of the grid.
    pub fn point_at(&self, on_screen: Pos2) -> Pos2 {
        ((on_screen - self.origin) / self.cell).to_pos2()
    }
}

/// Tints the cells that have these centers, on a canvas whose units are cells.
pub(crate) fn tint(centers: impl Iterator<Item = Pos2>, canvas: &mut Canvas) {
    const SIDE: f32 = 0.9;
    const CORNER: f32 = 0.15;
    let mut count = 0;
    for at in centers {
        canvas.rect(Rect::from_center_size(at, Vec2::splat(SIDE)), CORNER, faded(GREEN, 0.25));
        count += 1;
    }
    if count > 0 {
        canvas.name(Rect::from_pos(canvas.view().center()), &format!("{count} marked cells"));
    }
}

/// Returns whether a point is in view, or within one cell of the view. The canvas must have entered
/// a frame.
pub(crate) fn is_in_view(point: Pos2, canvas: &Canvas) -> bool {
    canvas.view().expand(1.0).contains(point)
}

/// Returns where a camera looks after it has followed its `target` for some seconds.
pub(crate) fn follow(focus: Pos2, target: Pos2, seconds: f32) -> Pos2 {
    /// A higher rate is quicker.
    const RATE: f32 = 3.0;
    focus.lerp(target, 1.0 - (-RATE * seconds).exp())
}
