//! Short messages that are drawn over any screen. They wait in a queue, and each is shown for about
//! as long as it takes to read.

use std::collections::VecDeque;

use ui::theme::{BODY, CORNER, GAP, INK, MARGIN, NIGHT};
use ui::{Align2, Canvas, vec2};

const WIDEST: f32 = 460.0;
/// A notice's distance from the top of the window. The notice is just under a game's bar.
const TOP: f32 = 64.0;
const TOP_WHEN_TALL: f32 = 98.0;
/// A notice stays for a second, plus the time to read up to `MOST_LETTERS_READ` of its letters.
const LETTERS_PER_SECOND: f32 = 16.0;
const MOST_LETTERS_READ: usize = 160;

/// A subject on which a new notice makes the earlier notice out of date.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Topic {
    Sound,
    Gamepad,
    Clipboard,
}

#[derive(Default)]
pub(crate) struct Notices {
    /// The notices in the order in which they are shown. The first is on screen.
    queue: VecDeque<(String, Option<Topic>)>,
    seconds_shown: f32,
}

impl Notices {
    /// Queues each text that is not in the queue already.
    pub(crate) fn add(&mut self, texts: impl IntoIterator<Item = String>) {
        for text in texts {
            if self.queue.iter().all(|(queued, _)| *queued != text) {
                self.queue.push_back((text, None));
            }
        }
    }

    /// Drops the earlier notice on a topic, and queues the new notice.
    pub(crate) fn replace(&mut self, topic: Topic, text: &str) {
        if self.queue.front().is_some_and(|&(_, shown)| shown == Some(topic)) {
            self.seconds_shown = 0.0;
        }
        self.queue.retain(|&(_, other)| other != Some(topic));
        self.queue.push_back((text.into(), Some(topic)));
    }

    pub(crate) fn pass_time(&mut self, seconds: f32) {
        let Some((text, _)) = self.queue.front() else { return };
        self.seconds_shown += seconds;
        let reading = text.len().min(MOST_LETTERS_READ) as f32 / LETTERS_PER_SECOND;
        if self.seconds_shown > 1.0 + reading {
            self.queue.pop_front();
            self.seconds_shown = 0.0;
        }
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas) {
        let Some((text, _)) = self.queue.front() else { return };
        let room = canvas.area().shrink2(vec2(2.0 * MARGIN, 0.0));
        let size = canvas.measure(text, BODY, room.width().min(WIDEST));
        let rect = if canvas.is_tall() {
            Align2::CENTER_TOP.anchor_size(room.center_top() + vec2(0.0, TOP_WHEN_TALL), size)
        } else {
            Align2::RIGHT_TOP.anchor_size(room.right_top() + vec2(0.0, TOP), size)
        };
        let frame = rect.expand2(vec2(MARGIN, GAP));
        canvas.cover(frame);
        canvas.rect(frame, CORNER, INK);
        canvas.paragraph(rect, Align2::CENTER_CENTER, text, BODY.colored(NIGHT));
    }
}
