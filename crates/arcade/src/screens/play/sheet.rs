//! Where the results go: beside the field, or under it on an upright phone.

use ui::theme::{BORDER, CORNER, GAP, LIT, MARGIN, PANEL, SMALL_GAP};
use ui::{Canvas, Cut, Rect, Ui, Vec2, vec2};

const WORDS_SIZE: Vec2 = vec2(296.0, 240.0);
/// On a sideways phone the buttons stand in a column of this width.
const COLUMN_WIDTH: f32 = 142.0;
const BUTTONS: u8 = 5;
/// Elsewhere the first has a row of its own, and the others stand in pairs.
const BUTTON_ROWS: u8 = 3;

pub(super) struct Sheet {
    pub(super) words: Rect,
    pub(super) buttons: [Rect; BUTTONS as usize],
    /// What is left for the field.
    pub(super) field: Rect,
    panel: Rect,
}

impl Sheet {
    pub(super) fn new(ui: &Ui) -> Self {
        let mut field = ui.canvas.area().shrink(GAP);
        let margins = Vec2::splat(2.0 * MARGIN);
        if ui.canvas.is_low() {
            let height = ui.pads_length(BUTTONS);
            let size =
                vec2(WORDS_SIZE.x + MARGIN + COLUMN_WIDTH, height.max(WORDS_SIZE.y)) + margins;
            let panel = field.cut_left(size.x).centered(size);
            field.cut_left(GAP);
            let mut words = panel.shrink(MARGIN);
            let buttons = words.cut_right(COLUMN_WIDTH).rows(SMALL_GAP);
            words.cut_right(MARGIN);
            return Self { words, buttons, field, panel };
        }
        let height = ui.pads_length(BUTTON_ROWS);
        let size = WORDS_SIZE + vec2(0.0, MARGIN + height) + margins;
        let panel = if ui.canvas.is_tall() {
            let panel = field.cut_bottom(size.y);
            field.cut_bottom(GAP);
            panel
        } else {
            let panel = field.cut_left(size.x).centered(size);
            field.cut_left(GAP);
            panel
        };
        let mut words = panel.shrink(MARGIN);
        let [first, middle, last] = words.cut_bottom(height).rows(SMALL_GAP);
        words.cut_bottom(MARGIN);
        let [second, third] = middle.columns(SMALL_GAP);
        let [fourth, fifth] = last.columns(SMALL_GAP);
        Self { words, buttons: [first, second, third, fourth, fifth], field, panel }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas) {
        canvas.rect(self.panel, CORNER, PANEL);
        canvas.outline(self.panel, CORNER, BORDER, LIT);
    }
}
