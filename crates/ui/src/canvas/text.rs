//! Text, rasterized for the pixels that it covers, so that it is crisp at any size.

use std::sync::Arc;

use epaint::emath::{Align, Align2};
use epaint::text::{FontData, FontDefinitions, LayoutJob};
use epaint::{
    AlphaFromCoverage, Color32, FontFamily, FontId, Fonts, Galley, Pos2, Rect, Shape, Vec2, vec2,
};

use super::Canvas;
use crate::theme::TextStyle;

/// The letters' texture starts afresh when it is nearly full, which bounds its memory.
const ATLAS_SIDE: usize = 2048;
const COVERAGE: AlphaFromCoverage = AlphaFromCoverage::Gamma(0.8);
/// In heights of a letter.
const LINE_HEIGHT: f32 = 1.32;
/// A line that is this share too high for its room still fits.
const LINE_SLACK: f32 = 0.1;
const LARGEST_LETTER_PIXELS: f32 = 400.0;
/// No screen has room for more, and a stranger's file may hold any amount.
const MOST_CHARACTERS: usize = 600;
/// The family names are the two that epaint knows.
const REGULAR: FontFamily = FontFamily::Proportional;
const BOLD: FontFamily = FontFamily::Monospace;

/// A piece of text that the player can read in this frame.
#[derive(Debug, Clone)]
pub struct Label {
    /// All of it, even if it is cut.
    pub text: String,
    /// In pixels.
    pub rect: Rect,
    /// Whether it had to be shortened to fit.
    pub is_cut: bool,
}

pub(super) fn fonts() -> Fonts {
    let mut definitions = FontDefinitions::empty();
    for (family, bytes) in [(REGULAR, notosans::REGULAR_TTF), (BOLD, notosans::BOLD_TTF)] {
        definitions.font_data.insert(family.to_string(), Arc::new(FontData::from_static(bytes)));
        definitions.families.insert(family.clone(), vec![family.to_string()]);
    }
    Fonts::new(ATLAS_SIDE, COVERAGE, definitions)
}

impl Canvas {
    pub(super) fn begin_text(&mut self) {
        self.fonts.begin_pass(ATLAS_SIDE, COVERAGE);
        self.labels.clear();
    }

    /// One line, shortened if it is too wide. The answer is the room that it took.
    pub fn text(&mut self, rect: Rect, align: Align2, text: &str, style: TextStyle) -> Rect {
        self.write(rect, align, text, style, 1)
    }

    /// As many lines as fit.
    pub fn paragraph(&mut self, rect: Rect, align: Align2, text: &str, style: TextStyle) -> Rect {
        let rows = rect.height() / (style.size * LINE_HEIGHT) + LINE_SLACK;
        self.write(rect, align, text, style, (rows as usize).max(1))
    }

    /// Letters that are part of a drawing.
    pub fn lettering(&mut self, center: Pos2, text: &str, style: TextStyle) {
        let galley = self.lay_out(text, style, f32::INFINITY, 1, Align::Center);
        self.place(galley, Rect::from_pos(center), Align2::CENTER_CENTER, style.color);
    }

    /// The room that a text takes when it is wrapped at `width`.
    pub fn measure(&mut self, text: &str, style: TextStyle, width: f32) -> Vec2 {
        let galley = self.lay_out(text, style, width, usize::MAX, Align::Min);
        let height = galley.rows.len() as f32 * style.size * LINE_HEIGHT;
        // One more, so that rounding never wraps a text in the room that was measured for it.
        vec2(galley.size().x / self.in_pixels(1.0) + 1.0, height)
    }

    /// The room that a text takes in one line.
    pub fn width_of(&mut self, text: &str, style: TextStyle) -> f32 {
        self.measure(text, style, f32::INFINITY).x
    }

    /// Names something that is drawn without words.
    pub fn name(&mut self, rect: Rect, name: &str) {
        let rect = self.projection.to_pixels * rect;
        self.labels.push(Label { text: format!("[{name}]"), rect, is_cut: false });
    }

    /// Says that the text in this area is hidden by what is drawn next.
    pub fn cover(&mut self, rect: Rect) {
        let rect = self.projection.to_pixels * rect;
        self.labels.retain(|label| !label.rect.intersects(rect));
    }

    /// What can be read so far in this frame, in the order in which it was drawn.
    pub fn labels(&self) -> &[Label] {
        &self.labels
    }

    fn write(
        &mut self,
        rect: Rect,
        align: Align2,
        text: &str,
        style: TextStyle,
        rows: usize,
    ) -> Rect {
        let galley = self.lay_out(text, style, rect.width(), rows, align.x());
        let is_cut = galley.elided;
        let pixels = self.place(galley, rect, align, style.color);
        self.labels.push(Label { text: text.into(), rect: pixels, is_cut });
        self.projection.to_pixels.inverse() * pixels
    }

    fn lay_out(
        &mut self,
        text: &str,
        style: TextStyle,
        width: f32,
        rows: usize,
        align: Align,
    ) -> Arc<Galley> {
        let size = self.in_pixels(style.size).round().clamp(1.0, LARGEST_LETTER_PIXELS);
        let font = FontId::new(size, if style.is_bold { BOLD } else { REGULAR });
        let text: String = text.chars().take(MOST_CHARACTERS).collect();
        let text = text.replace(char::is_control, " ");
        let mut job = LayoutJob::simple(text, font, Color32::PLACEHOLDER, self.in_pixels(width));
        job.halign = align;
        job.wrap.max_rows = rows;
        job.wrap.break_anywhere = rows == 1;
        if rows > 1 {
            job.sections[0].format.line_height = Some((size * LINE_HEIGHT).round());
        }
        self.fonts.with_pixels_per_point(1.0).layout_job(job)
    }

    /// The answer is in pixels.
    fn place(&mut self, galley: Arc<Galley>, rect: Rect, align: Align2, color: Color32) -> Rect {
        let pixels = align.align_size_within_rect(galley.size(), self.projection.to_pixels * rect);
        let origin = (pixels.min - galley.rect.min.to_vec2()).round();
        self.add(Shape::galley(origin, galley, color));
        pixels
    }
}
