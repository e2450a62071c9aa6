//! The maze lab, which shows the observer pattern at work. Nothing in it moves by itself.

mod bench;
mod source;

use epaint::emath::Align2;
use epaint::{Rect, vec2};
use maze::Direction::{self, Down, Left, Right, Up};
use maze::{Actor, Maze, MazeBuilder, MazeError};

use super::{Next, Screen};
use crate::context::Context;
use crate::input::KeyCode;
use crate::theme::{CORAL, CORNER, DIM, GAP, INK, NOTE, PANEL, STRONG};
use crate::ui::Cut;
use bench::Bench;
use source::Source;

const DEMO: [Direction; 9] = [Left, Left, Down, Down, Down, Down, Right, Left, Up];
const DEMO_STEP_SECONDS: f32 = 0.7;

pub struct Lab {
    start: Maze,
    bench: Bench,
    source: Option<Source>,
    is_sample: bool,
    /// The demo's next step, and the seconds until it.
    demo: Option<(usize, f32)>,
}

fn sample_maze() -> Result<Maze, MazeError> {
    MazeBuilder::new(4, 3)?.row("..G")?.row(".X.")?.row(".X.")?.row(".S.")?.build()
}

impl Lab {
    #[cfg(target_arch = "wasm32")]
    pub const LINK: &str = "lab";
    pub fn sample() -> Self {
        Self { is_sample: true, ..Self::on(sample_maze().expect("the sample is well formed")) }
    }

    pub fn on(maze: Maze) -> Self {
        Self {
            bench: Bench::new(maze.clone()),
            start: maze,
            source: None,
            is_sample: false,
            demo: None,
        }
    }

    /// On a file's maze, which is read again whenever the file is saved.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "a page has no command line"))]
    pub fn watching(path: &std::path::Path) -> Result<Self, MazeError> {
        let (source, maze) = Source::open(path)?;
        Ok(Self { source: Some(source), ..Self::on(maze) })
    }

    fn reset(&mut self) {
        (self.bench, self.demo) = (Bench::new(self.start.clone()), None);
    }

    fn advance(&mut self, cx: &mut Context) {
        if let Some(maze) = self.source.as_mut().and_then(|source| source.poll(cx.seconds)) {
            self.start = maze;
            self.reset();
        }
        if let Some((step, due)) = &mut self.demo {
            *due -= cx.seconds;
            if *due <= 0.0 {
                cx.sounds.push(self.bench.step(DEMO[*step]));
                self.demo =
                    Some((*step + 1, DEMO_STEP_SECONDS)).filter(|&(next, _)| next < DEMO.len());
            }
        }
    }

    fn draw_controls(&mut self, mut area: Rect, cx: &mut Context) {
        let board = self.bench.maze.maze().scoreboard();
        cx.fact(area.cut_top(22.0), "Lives", &board.lives().to_string());
        cx.fact(area.cut_top(22.0), "Moving", &bench::name(self.bench.chosen));
        area.cut_top(4.0);
        let mut buttons = area.cut_bottom(2.0 * 30.0 + 6.0);
        area.cut_bottom(6.0);
        if let Some(way) = cx.arrow_pads(area).or(cx.menu_direction()) {
            self.demo = None;
            cx.sounds.push(self.bench.step(way));
        }
        let is_touch = cx.input.is_touch;
        let mut pressed = |rect, label: &str, key| {
            let label = if is_touch { label.into() } else { format!("{label} ({key:?})") };
            cx.pad(rect, &label).is_chosen || cx.input.take_key(&[key])
        };
        let [next, reset] = buttons.cut_top(30.0).columns(6.0);
        if pressed(next, "Next", KeyCode::Tab) {
            self.demo = None;
            self.bench.choose_next();
        }
        if pressed(reset, "Reset", KeyCode::R) {
            self.reset();
        }
        if self.is_sample && pressed(buttons.cut_bottom(30.0), "Demo", KeyCode::Enter) {
            self.reset();
            (self.bench.chosen, self.demo) = (Actor::Ghost(0), Some((0, DEMO_STEP_SECONDS)));
        }
    }

    fn draw_log(&self, mut area: Rect, cx: &mut Context) {
        cx.canvas.text(area.cut_top(22.0), Align2::LEFT_CENTER, "Notifications", STRONG);
        let lines = self.bench.log((area.height() / 17.0) as usize);
        if lines.is_empty() {
            let help = "Every field reports who enters and leaves it: the observer pattern. Step with the \
                        arrows, and the fields that report will flash.";
            cx.canvas.paragraph(area, Align2::LEFT_TOP, help, NOTE);
        }
        for (line, is_latest) in lines {
            cx.canvas.text(
                area.cut_top(17.0),
                Align2::LEFT_CENTER,
                &line,
                NOTE.colored(if is_latest { INK } else { DIM }),
            );
        }
    }

    /// What is wrong with the file, or odd about it.
    fn draw_remark(&self, field: &mut Rect, cx: &mut Context) {
        let Some(remark) = self.source.as_ref().and_then(Source::remark) else { return };
        let height = cx.canvas.measure(&remark, NOTE, field.width() - 2.0 * GAP).y.min(68.0);
        let frame = field.cut_bottom(height + 2.0 * GAP);
        field.cut_bottom(GAP);
        cx.canvas.outline(frame, CORNER, 1.5, CORAL);
        cx.canvas.paragraph(frame.shrink(GAP), Align2::LEFT_CENTER, &remark, NOTE.colored(CORAL));
    }
}

impl Screen for Lab {
    #[cfg(target_arch = "wasm32")]
    fn link(&self) -> Option<String> {
        Some(Self::LINK.into())
    }
    fn frame(&mut self, cx: &mut Context) -> Option<Next> {
        let Some(mut field) = cx.page("Maze lab") else { return Some(Next::Back) };
        self.advance(cx);
        let [controls, log] = if cx.canvas.is_tall() {
            field.cut_bottom(224.0).columns(GAP)
        } else {
            field.cut_right(210.0).rows(GAP)
        };
        let mut field = if cx.canvas.is_tall() {
            field.with_max_y(field.bottom() - GAP)
        } else {
            field.with_max_x(field.right() - GAP)
        };
        self.draw_remark(&mut field, cx);
        self.bench.draw(field, cx);
        for block in [controls, log] {
            cx.canvas.rect(block, CORNER, PANEL);
        }
        self.draw_controls(controls.shrink(GAP), cx);
        self.draw_log(log.shrink2(vec2(GAP, 6.0)), cx);
        None
    }
}
