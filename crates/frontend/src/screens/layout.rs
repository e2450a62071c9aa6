//! The frame around a game, in play and in the viewer.

use epaint::emath::Align2;
use epaint::{Color32, Rect, vec2};

use crate::context::Context;
use crate::stage::Stage;
use crate::theater::Theater;
use crate::theme::{CORAL, CORNER, GAP, HEADING, NIGHT, NOTE, PANEL, Type};
use crate::ui::Cut;

const PANEL_WIDTH: f32 = 190.0;
const BLOCK_HEIGHT: f32 = 180.0;

pub struct Layout {
    title: Rect,
    blocks: [Rect; 2],
    /// For the screen's own buttons.
    pub tools: Rect,
    pub field: Rect,
}

impl Layout {
    pub fn new(cx: &Context) -> Self {
        let mut area = cx.canvas.area().shrink(GAP);
        if cx.canvas.is_tall() {
            let mut title = area.cut_top(42.0);
            let tools = title.cut_right(PANEL_WIDTH).shrink2(vec2(0.0, 2.0));
            let blocks = area.cut_bottom(BLOCK_HEIGHT).columns(GAP);
            return Self { title, blocks, tools, field: area.shrink2(vec2(0.0, GAP)) };
        }
        let side = area.cut_left(PANEL_WIDTH);
        let mut side =
            Rect::from_center_size(side.center(), side.size().min(vec2(PANEL_WIDTH, 500.0)));
        area.cut_left(GAP);
        let (title, tools) = (side.cut_top(46.0), side.cut_bottom(36.0));
        side.cut_bottom(GAP);
        Self { title, blocks: side.rows(GAP), tools, field: area }
    }

    /// A few words in the title's place, where they hide nothing of the field.
    pub fn announce(&self, text: &str, color: Color32, cx: &mut Context) {
        let rect = self.title.shrink2(vec2(0.0, 2.0)).translate(vec2(0.0, -2.0));
        let rect = rect.with_max_x(rect.left() + rect.width().min(PANEL_WIDTH) - 4.0);
        cx.canvas.cover(self.title);
        cx.canvas.gradient(self.title, NIGHT, NIGHT);
        cx.canvas.rect(rect, CORNER, color);
        cx.canvas.text(rect, Align2::CENTER_CENTER, text, Type::bold(16.0, NIGHT));
    }

    /// Draws all but the tools. `remark` goes beside the mode, to be noticed.
    pub fn draw<S: Stage>(
        &self,
        theater: &mut Theater<S>,
        mode: &str,
        remark: Option<&str>,
        cx: &mut Context,
    ) {
        theater.draw(self.field, cx);
        let mut title = self.title.shrink2(vec2(4.0, 0.0));
        cx.canvas.text(
            title.cut_top(26.0),
            Align2::LEFT_CENTER,
            S::POSTER.title,
            HEADING.colored(S::POSTER.color),
        );
        if let Some(remark) = remark {
            let used = cx.canvas.text(title, Align2::LEFT_TOP, remark, NOTE.colored(CORAL));
            title.cut_left(used.width() + GAP);
        }
        cx.canvas.text(title, Align2::LEFT_TOP, &mode_title(mode), NOTE);
        self.blocks.iter().for_each(|&block| cx.canvas.rect(block, CORNER, PANEL));
        theater.stage.draw_panels(
            theater.timeline.game(),
            self.blocks.map(|block| block.shrink(10.0)),
            cx,
        );
    }
}

/// A mode as a person would say it.
pub fn mode_title(mode: &str) -> String {
    match mode.rsplit_once(" #") {
        Some((file, _)) => file.into(),
        None if mode == "tour" => "all mazes".into(),
        None => mode.replace("level-", "from level "),
    }
}
