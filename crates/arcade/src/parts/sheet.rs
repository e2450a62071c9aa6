//! A panel of words and buttons about a game. The panel stands beside the game's picture or, on an
//! upright phone, under the picture. Each call writes below the text of the previous call.

use engine::Medal;
use ui::theme::{BODY, BORDER, CORNER, GAP, HEADING, MARGIN, NOTE, TextStyle};
use ui::{Align2, Canvas, Color32, Cut, Rect, Ui, Vec2, vec2};

use crate::{Outcome, medal, seats};

pub(crate) const WORDS_WIDTH: f32 = 296.0;
/// On a sideways phone the buttons stand in a column of this width.
const COLUMN_WIDTH: f32 = 176.0;
const FIGURE_HEIGHT: f32 = 50.0;
const FIGURE_SIZE: f32 = 36.0;
/// Puts the unit on the figure's baseline.
const UNIT_DROP: f32 = 10.0;
pub(crate) const LINE_HEIGHT: f32 = 22.0;
const MEDAL_WIDTH: f32 = 62.0;
/// The size of the small medal at the start of a line.
const BULLET_RADIUS: f32 = 7.0;
const BULLET_WIDTH: f32 = 22.0;

#[derive(Clone)]
pub(crate) struct Sheet {
    /// The room that is left for words.
    pub(crate) words: Rect,
    pub(crate) buttons: Rect,
    /// The room beside the sheet, for the game's picture.
    pub(crate) picture: Rect,
    /// The corner in which a medal stands.
    pub(crate) medal: Rect,
    panel: Rect,
}

impl Sheet {
    pub(crate) const HEADLINE_HEIGHT: f32 = 28.0;

    /// Returns the same sheet on the other side of the game's picture.
    pub(crate) fn on_other_side(&self) -> Self {
        let whole = self.panel.union(self.picture);
        let mirror = |rect: Rect| 2.0 * (whole.center() - rect.center());
        let shift = mirror(self.panel);
        Self {
            words: self.words.translate(shift),
            buttons: self.buttons.translate(shift),
            picture: self.picture.translate(mirror(self.picture)),
            panel: self.panel.translate(shift),
            medal: self.medal.translate(shift),
        }
    }

    /// Lays out a sheet. Its buttons stand under the words, or on a sideways phone beside
    /// them.
    pub(crate) fn new(words_height: f32, buttons_height: f32, ui: &Ui) -> Self {
        let mut picture = ui.canvas.area().shrink(GAP);
        let inside = if ui.canvas.is_low() {
            vec2(WORDS_WIDTH + MARGIN + COLUMN_WIDTH, buttons_height.max(words_height))
        } else {
            vec2(WORDS_WIDTH, words_height + MARGIN + buttons_height)
        };
        let size = inside + Vec2::splat(2.0 * MARGIN);
        let panel = ui.cut_panel(&mut picture, size);
        let mut words = panel.shrink(MARGIN);
        let buttons = if ui.canvas.is_low() {
            let column = words.cut_right(COLUMN_WIDTH);
            words.cut_right(MARGIN);
            column.centered(vec2(COLUMN_WIDTH, buttons_height))
        } else {
            let rows = words.cut_bottom(buttons_height);
            words.cut_bottom(MARGIN);
            rows
        };
        let corner = vec2(MEDAL_WIDTH, Self::HEADLINE_HEIGHT + FIGURE_HEIGHT);
        let medal = Align2::RIGHT_TOP.align_size_within_rect(corner, words);
        Self { words, buttons, picture, panel, medal }
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas) {
        canvas.rect(self.panel, CORNER, canvas.palette.panel);
        canvas.outline(self.panel, CORNER, BORDER, canvas.palette.lit);
    }

    pub(crate) fn headline(&mut self, text: &str, canvas: &mut Canvas) {
        let line = self.words.cut_top(Self::HEADLINE_HEIGHT).with_max_x(self.medal.left());
        canvas.text(line, Align2::LEFT_TOP, text, HEADING);
    }

    pub(crate) fn figure(&mut self, outcome: &Outcome, color: Color32, canvas: &mut Canvas) {
        let mut line = self.words.cut_top(FIGURE_HEIGHT);
        let [first_color, second_color] = seats::COLORS;
        let parts = match outcome.second_figure {
            Some(second) => vec![(outcome.figure, first_color, "to"), (second, second_color, "")],
            None => vec![(outcome.figure, color, outcome.unit())],
        };
        for (number, color, word) in parts {
            let used =
                canvas.numerals(line, Align2::LEFT_CENTER, &number.to_string(), FIGURE_SIZE, color);
            line.cut_left(used.width() + GAP);
            if !word.is_empty() {
                let used = canvas.text(
                    line.translate(vec2(0.0, UNIT_DROP)),
                    Align2::LEFT_CENTER,
                    word,
                    BODY,
                );
                line.cut_left(used.width() + GAP);
            }
        }
    }

    /// Returns the height that the headline, the figure and these facts take together.
    pub(crate) fn head_height(facts: &str, canvas: &mut Canvas) -> f32 {
        Self::HEADLINE_HEIGHT + FIGURE_HEIGHT + facts_height(facts, canvas)
    }

    pub(crate) fn facts(&mut self, facts: &str, canvas: &mut Canvas) {
        let room = self.words.cut_top(facts_height(facts, canvas));
        canvas.paragraph(room, Align2::LEFT_CENTER, facts, NOTE);
    }

    pub(crate) fn line(&mut self, text: &str, style: TextStyle, canvas: &mut Canvas) {
        canvas.text(self.words.cut_top(LINE_HEIGHT), Align2::LEFT_CENTER, text, style);
    }

    /// Writes a line about a medal that is still to be earned.
    pub(crate) fn goal(&mut self, wanted: Medal, text: &str, canvas: &mut Canvas) {
        let mut line = self.words.cut_top(LINE_HEIGHT);
        let bullet = line.cut_left(BULLET_WIDTH).left_center() + Vec2::X * BULLET_RADIUS;
        medal::draw_outline(wanted, bullet, BULLET_RADIUS, canvas);
        canvas.text(line, Align2::LEFT_CENTER, text, BODY.colored(medal::color(wanted)));
    }
}

fn facts_height(facts: &str, canvas: &mut Canvas) -> f32 {
    canvas.measure(facts, NOTE, WORDS_WIDTH).y + GAP
}
