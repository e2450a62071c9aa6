//! Messages that lie over any screen for a while, one after another.

use std::collections::VecDeque;

use ui::theme::{BODY, BORDER, CORNER, GAP, MARGIN, RAISED, SKY};
use ui::{Align2, Canvas, vec2};

const WIDEST: f32 = 460.0;
/// From the top of the window. The line of goals is there, and on an upright phone the buttons.
const TOP: f32 = 36.0;
const TOP_WHEN_TALL: f32 = 68.0;
/// A notice stays for a second, and for as long as it takes to read its start.
const LETTERS_PER_SECOND: f32 = 16.0;
const MOST_LETTERS_READ: usize = 160;

#[derive(Default)]
pub(crate) struct Notices {
    /// The first is showing.
    texts: VecDeque<String>,
    seconds_shown: f32,
}

impl Notices {
    pub(crate) fn add(&mut self, texts: impl IntoIterator<Item = String>) {
        for text in texts {
            if !self.texts.contains(&text) {
                self.texts.push_back(text);
            }
        }
    }

    /// Drops those that are out of date.
    pub(crate) fn withdraw(&mut self, texts: &[&str]) {
        if self.texts.front().is_some_and(|shown| texts.contains(&shown.as_str())) {
            self.seconds_shown = 0.0;
        }
        self.texts.retain(|text| !texts.contains(&text.as_str()));
    }

    pub(crate) fn pass_time(&mut self, seconds: f32) {
        let Some(text) = self.texts.front() else { return };
        self.seconds_shown += seconds;
        let reading = text.len().min(MOST_LETTERS_READ) as f32 / LETTERS_PER_SECOND;
        if self.seconds_shown > 1.0 + reading {
            self.texts.pop_front();
            self.seconds_shown = 0.0;
        }
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas) {
        let Some(text) = self.texts.front() else { return };
        let room = canvas.area().shrink2(vec2(2.0 * MARGIN, 0.0));
        let size = canvas.measure(text, BODY, room.width().min(WIDEST));
        let rect = if canvas.is_tall() {
            Align2::CENTER_TOP.anchor_size(room.center_top() + vec2(0.0, TOP_WHEN_TALL), size)
        } else {
            Align2::RIGHT_TOP.anchor_size(room.right_top() + vec2(0.0, TOP), size)
        };
        let frame = rect.expand2(vec2(MARGIN, GAP));
        canvas.cover(frame);
        canvas.rect(frame, CORNER, RAISED);
        canvas.outline(frame, CORNER, BORDER, SKY);
        canvas.paragraph(rect, Align2::CENTER_CENTER, text, BODY);
    }
}
