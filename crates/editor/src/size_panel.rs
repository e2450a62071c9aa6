//! The panel that resizes the grid, or mirrors one half onto the other. It replaces the toolbox
//! instead of covering the grid, so that the player can watch the grid change.

use std::ops::RangeInclusive;

use arcade::Context;
use ui::theme::{HEADING, NOTE, SMALL_GAP};
use ui::{Align2, Cut, Key, Rect, Ui, vec2};

use crate::grid::Grid;
use crate::history::History;
use crate::level_kind::Panel;

const WIDTH: f32 = 270.0;
const ROWS: u8 = 6;
const SHORTEST_SIDE: i32 = 3;
const CHANGES: [(i32, &str); 4] = [(-10, "−10"), (-1, "−1"), (1, "+1"), (10, "+10")];
const LONGEST_TYPED_SIZE: usize = 12;

/// Resizing is one edit, however many presses it takes. So cells that shrinking cut off come back
/// when the grid grows again.
pub(crate) struct SizePanel {
    /// The grid as it was when the panel opened.
    original: Grid,
    sides: RangeInclusive<i32>,
}

impl SizePanel {
    pub(crate) fn new(grid: &Grid, longest_side: i32) -> Self {
        let [width, height] = grid.size();
        Self { original: grid.clone(), sides: SHORTEST_SIDE.min(width).min(height)..=longest_side }
    }

    /// Shows the field for typing a size. Returns the size that was typed, or else the old size.
    fn typed_size(&self, rect: Rect, [width, height]: [i32; 2], cx: &mut Context) -> [i32; 2] {
        let old = format!("{width}x{height}");
        let Some(text) = cx.text_field(rect, "Type a size", &old, LONGEST_TYPED_SIZE) else {
            return [width, height];
        };
        let words = text.split(['x', 'X', '×', ',', ' ']).filter(|word| !word.is_empty());
        let side = |word: &str| word.parse().ok().filter(|side| self.sides.contains(side));
        if let [Some(width), Some(height)] = words.map(side).collect::<Vec<_>>()[..] {
            return [width, height];
        }
        let (least, most) = (self.sides.start(), self.sides.end());
        cx.refuse(format!("Type a width and a height from {least} to {most}, as in {old}."));
        [width, height]
    }
}

impl Panel for SizePanel {
    fn show(&self, area: &mut Rect, history: &mut History, cx: &mut Context) -> bool {
        let panel = cx.ui.cut_panel(area, vec2(WIDTH, cx.ui.pads_length(ROWS)));
        let [typed, upper, lower, left, top, done] = panel.rows(SMALL_GAP);
        let is_done = done_button(done, &mut cx.ui);

        let mut size = self.typed_size(typed, history.grid.size(), cx);
        for ((side, row), name) in size.iter_mut().zip([upper, lower]).zip(["Width", "Height"]) {
            let change = stepper(row, name, *side, &mut cx.ui);
            *side = (*side + change).clamp(*self.sides.start(), *self.sides.end());
        }
        if size != history.grid.size() {
            if history.grid != self.original {
                history.undo();
            }
            history.grid = self.original.resized(size);
            history.commit();
        }

        let mirrors_left = cx.ui.button(left, "Mirror the left half");
        let mirrors_top = cx.ui.button(top, "Mirror the top half");
        if mirrors_left || mirrors_top {
            let mirror = if mirrors_left { Grid::mirror_column } else { Grid::mirror_row };
            history.grid = history.grid.mirrored(mirror);
            history.commit();
        }
        !(is_done || mirrors_left || mirrors_top)
    }
}

/// Shows a number between the buttons that change it. Returns the change that was chosen.
fn stepper(row: Rect, name: &str, value: i32, ui: &mut Ui) -> i32 {
    let [less, little_less, mut middle, little_more, more] = row.columns(SMALL_GAP);
    ui.canvas.text(middle.cut_top(NOTE.size + 2.0), Align2::CENTER_CENTER, name, NOTE);
    ui.canvas.text(middle, Align2::CENTER_CENTER, &value.to_string(), HEADING);
    let mut total = 0;
    for ((change, label), rect) in CHANGES.into_iter().zip([less, little_less, little_more, more]) {
        if ui.button_as(rect, label, (name, change)) {
            total += change;
        }
    }
    total
}

/// Shows the button that closes a panel. Returns whether the button or Escape was pressed.
pub(crate) fn done_button(rect: Rect, ui: &mut Ui) -> bool {
    let is_escaped = !ui.input.is_typing() && ui.input.take_key(&[Key::Escape]);
    ui.button(rect, "Done") || is_escaped
}
