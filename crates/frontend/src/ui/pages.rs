use std::ops::Range;

use epaint::emath::Align2;
use epaint::{Rect, vec2};

use super::Cut;
use crate::context::Context;
use crate::input::KeyCode;
use crate::theme::NOTE;

/// Shows a long list a page at a time.
#[derive(Default)]
pub struct Pages {
    page: usize,
}

impl Pages {
    pub const WIDTH: f32 = 210.0;

    /// The items to show. Call it before drawing them, and [`turn`](Self::turn) after.
    pub fn range(&mut self, items: usize, per_page: usize) -> Range<usize> {
        self.page = self.page.min(items.saturating_sub(1) / per_page);
        self.page * per_page..items.min((self.page + 1) * per_page)
    }

    /// Draws the buttons, if there is more than one page. The wheel and the page keys work too.
    pub fn turn(&mut self, cx: &mut Context, rect: Rect, items: usize, per_page: usize) {
        let pages = items.div_ceil(per_page);
        if pages > 1 {
            let mut rect =
                Align2::RIGHT_CENTER.align_size_within_rect(vec2(Self::WIDTH, rect.height()), rect);
            let back = cx.button(rect.cut_left(80.0), "Previous")
                || cx.input.take_repeating(KeyCode::PageUp);
            let on = cx.button(rect.cut_right(70.0), "Next")
                || cx.input.take_repeating(KeyCode::PageDown);
            cx.canvas.text(
                rect,
                Align2::CENTER_CENTER,
                &format!("{} / {pages}", self.page + 1),
                NOTE,
            );
            if back || cx.input.wheel > 0.0 {
                self.page = self.page.saturating_sub(1);
            } else if on || cx.input.wheel < 0.0 {
                self.page += 1;
            }
        }
    }
}
