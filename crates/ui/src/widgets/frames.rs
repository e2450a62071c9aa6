//! Containers for other widgets: a page with a Back button, a dialog, and a side panel.

use epaint::emath::Align2;
use epaint::{Rect, Vec2, vec2};

use crate::theme::{BORDER, CORNER, GAP, HEADING, MARGIN, faded};
use crate::{Button, Cut, Key, Ui};

const LARGEST_PAGE: Vec2 = vec2(860.0, 900.0);
const BACK_WIDTH: f32 = 84.0;
const DIALOG_CORNER: f32 = 1.6 * CORNER;
const DIALOG_MARGIN: f32 = 1.5 * MARGIN;
/// How much of the screen behind a dialog is hidden.
const DIMMING: f32 = 0.7;

impl Ui {
    /// Draws a page's title and Back button. Returns the area below them, or `None` if the player
    /// goes back.
    pub fn page(&mut self, title: &str) -> Option<Rect> {
        let (mut bar, page) = self.bar_and_page();
        let label = match self.input.gamepad_in_use {
            Some(brand) => format!("Back ({})", Button::East.caption(brand)),
            None if self.input.is_touch => "Back".into(),
            None => "Back (Esc)".into(),
        };
        let back = self.pad(bar.cut_left(BACK_WIDTH), &label, "back");
        bar.cut_left(MARGIN);
        self.canvas.text(bar, Align2::LEFT_CENTER, title, HEADING);
        let is_escaped = !self.input.is_typing && self.input.take_key(&[Key::Escape]);
        if back.is_chosen || is_escaped { None } else { Some(page) }
    }

    /// Returns the place for one button in a page's top right corner.
    pub fn page_corner(&self) -> Rect {
        let (mut bar, _) = self.bar_and_page();
        bar.cut_right(BACK_WIDTH)
    }

    fn bar_and_page(&self) -> (Rect, Rect) {
        let margin = if self.canvas.is_low() { GAP } else { MARGIN };
        let mut page = self.canvas.area().shrink(margin).centered(LARGEST_PAGE);
        let bar = page.cut_top(self.canvas.button_height());
        page.cut_top(margin);
        (bar, page)
    }

    /// Dims and disables the whole screen, and draws a panel at its center. Returns an area of
    /// `size` on the panel, or a smaller area if the screen is too small.
    pub fn dialog(&mut self, size: Vec2) -> Rect {
        self.dialog_at(Align2::CENTER_CENTER, size)
    }

    /// Returns the rectangle of the panel that [`dialog_at`](Self::dialog_at) would draw.
    pub fn dialog_panel(&self, place: Align2, size: Vec2) -> Rect {
        let room = self.canvas.area().shrink(GAP);
        let size = (size + Vec2::splat(2.0 * DIALOG_MARGIN)).min(room.size());
        place.align_size_within_rect(size, room)
    }

    /// Draws a [`dialog`](Self::dialog) at this place on the screen.
    pub fn dialog_at(&mut self, place: Align2, size: Vec2) -> Rect {
        let area = self.canvas.area();
        let panel = self.dialog_panel(place, size);
        self.cover(area);
        let palette = self.canvas.palette;
        self.canvas.rect(area, 0.0, faded(palette.night, DIMMING));
        self.canvas.rect(panel, DIALOG_CORNER, palette.panel);
        self.canvas.outline(panel, DIALOG_CORNER, BORDER, palette.lit);
        // On a small screen, the margin shrinks before the contents do.
        panel.shrink(GAP).centered(size)
    }

    /// Cuts a panel of `size`, and a gap, off the left of `room`, and returns the panel. On an
    /// upright screen the panel is cut off the bottom instead, at full width.
    pub fn cut_panel(&self, room: &mut Rect, size: Vec2) -> Rect {
        if self.canvas.is_tall() {
            let panel = room.cut_bottom(size.y);
            room.cut_bottom(GAP);
            panel
        } else {
            let panel = room.cut_left(size.x).centered(size);
            room.cut_left(GAP);
            panel
        }
    }

    /// Dims and disables the widgets that have been drawn in this part of a dialog.
    pub fn veil(&mut self, area: Rect) {
        self.cover(area);
        self.canvas.rect(area.expand(1.0), 0.0, faded(self.canvas.palette.panel, DIMMING));
    }
}
