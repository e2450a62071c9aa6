//! What the dialogs over a game share.

use ui::theme::{MARGIN, SMALL_GAP};
use ui::{Cut, Rect, Ui, Vec2, vec2};

use super::{Dialog, Play};
use crate::{Context, Next, WindowGame};

const WORDS_SIZE: Vec2 = vec2(350.0, 240.0);
const BUTTONS_WIDTH: f32 = 190.0;
const BUTTONS: u8 = 5;

/// Opens a dialog, and gives its room for words and, beside or below that, for its buttons.
pub(super) fn words_and_buttons(ui: &mut Ui) -> (Rect, [Rect; BUTTONS as usize]) {
    let height = ui.pads_length(BUTTONS);
    if ui.canvas.is_tall() {
        let mut words = ui.dialog(WORDS_SIZE + vec2(0.0, MARGIN + height));
        let buttons = words.cut_bottom(height);
        words.cut_bottom(MARGIN);
        return (words, buttons.rows(SMALL_GAP));
    }
    let width = WORDS_SIZE.x + 2.0 * MARGIN + BUTTONS_WIDTH;
    let mut words = ui.dialog(vec2(width, WORDS_SIZE.y.max(height)));
    let buttons = words.cut_right(BUTTONS_WIDTH);
    words.cut_right(2.0 * MARGIN);
    (words, buttons.centered(vec2(BUTTONS_WIDTH, height)).rows(SMALL_GAP))
}

impl<W: WindowGame> Play<W> {
    pub(super) fn show_dialog(&mut self, cx: &mut Context) -> Option<Next> {
        match self.dialog() {
            Some(Dialog::Question) => self.ask(cx),
            Some(Dialog::Pause) => {
                self.lull.watch_play(&cx.ui);
                return self.pause(cx);
            }
            Some(Dialog::Results) | None => self.lull.watch_play(&cx.ui),
        }
        None
    }

    /// The button that leads to the page of a game's levels.
    pub(super) fn levels_button(rect: Rect, cx: &mut Context) -> Option<Next> {
        let label = format!("All {}s", W::LEVELS?.noun());
        cx.ui.button(rect, &label).then(|| Next::Replace(W::other_modes(cx)))
    }
}
