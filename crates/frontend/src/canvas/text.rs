//! Text, rasterized for the pixels that it covers, so that it is crisp at any size.

use std::sync::Arc;

use epaint::emath::{Align, Align2};
use epaint::text::{FontData, FontDefinitions, LayoutJob};
use epaint::{AlphaFromCoverage, FontFamily, FontId, Fonts, Galley, Pos2, Rect, Shape};

use super::Canvas;
use crate::theme::Type;

/// The letters' texture starts afresh when it is nearly full, which bounds its memory.
const ATLAS_SIDE: usize = 2048;
const COVERAGE: AlphaFromCoverage = AlphaFromCoverage::Gamma(0.8);
const LINE_HEIGHT: f32 = 1.32;
/// The family names are the two that epaint knows.
const REGULAR: FontFamily = FontFamily::Proportional;
const BOLD: FontFamily = FontFamily::Monospace;

/// A piece of text that the player can read in this frame.
#[derive(Debug, Clone)]
pub struct Label {
    pub text: String,
    /// In pixels.
    pub rect: Rect,
    /// Whether it had to be shortened to fit.
    #[cfg_attr(not(test), expect(dead_code, reason = "the layout test reads it"))]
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

    fn lay_out(
        &mut self,
        text: &str,
        style: Type,
        width: f32,
        rows: usize,
        align: Align,
    ) -> Arc<Galley> {
        let size = self.length(style.size).round().clamp(1.0, 400.0);
        let font = FontId::new(size, if style.is_bold { BOLD } else { REGULAR });
        let text = text.chars().take(600).map(|c| if c.is_control() { ' ' } else { c }).collect();
        let mut job =
            LayoutJob::simple(text, font, epaint::Color32::PLACEHOLDER, self.length(width));
        job.sections[0].format.line_height = (rows > 1).then(|| (size * LINE_HEIGHT).round());
        (job.halign, job.wrap.max_rows, job.wrap.break_anywhere) = (align, rows, rows == 1);
        self.fonts.with_pixels_per_point(1.0).layout_job(job)
    }

    fn place(&mut self, galley: Arc<Galley>, rect: Rect, align: Align2, style: Type) -> Rect {
        let rect = align.align_size_within_rect(galley.size(), self.view.to_pixels * rect);
        let origin = (rect.min - galley.rect.min.to_vec2()).round();
        self.add(Shape::galley(origin, galley, style.color));
        rect
    }

    fn write(&mut self, rect: Rect, align: Align2, text: &str, style: Type, rows: usize) -> Rect {
        let galley = self.lay_out(text, style, rect.width(), rows, align.x());
        let is_cut = galley.elided;
        let rect = self.place(galley, rect, align, style);
        self.labels.push(Label { text: text.into(), rect, is_cut });
        self.view.to_pixels.inverse() * rect
    }

    /// One line, shortened if it is too wide. The answer is the room that it took.
    pub fn text(&mut self, rect: Rect, align: Align2, text: &str, style: Type) -> Rect {
        self.write(rect, align, text, style, 1)
    }

    /// As many lines as fit.
    pub fn paragraph(&mut self, rect: Rect, align: Align2, text: &str, style: Type) -> Rect {
        let rows = (rect.height() / (style.size * LINE_HEIGHT) + 0.1).max(1.0);
        self.write(rect, align, text, style, rows as usize)
    }

    /// Letters that are part of a drawing.
    pub fn lettering(&mut self, center: Pos2, text: &str, style: Type) {
        let galley = self.lay_out(text, style, f32::INFINITY, 1, Align::Center);
        self.place(galley, Rect::from_pos(center), Align2::CENTER_CENTER, style);
    }

    /// The room that a text takes when it is wrapped at `width`.
    pub fn measure(&mut self, text: &str, style: Type, width: f32) -> epaint::Vec2 {
        let rows = if width.is_finite() { usize::MAX } else { 1 };
        let galley = self.lay_out(text, style, width, rows, Align::Min);
        let height = galley.rows.len() as f32 * style.size * LINE_HEIGHT;
        epaint::vec2(galley.size().x / self.length(1.0) + 1.0, height)
    }

    /// Names something that is drawn without words.
    pub fn name(&mut self, rect: Rect, name: &str) {
        let rect = self.view.to_pixels * rect;
        self.labels.push(Label { text: format!("[{name}]"), rect, is_cut: false });
    }

    /// Says that the text in this area is hidden by what is drawn next.
    pub fn cover(&mut self, rect: Rect) {
        let rect = self.view.to_pixels * rect;
        self.labels.retain(|label| !label.rect.intersects(rect));
    }

    pub fn labels(&self) -> &[Label] {
        &self.labels
    }
}
