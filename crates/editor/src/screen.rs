//! The screen on which a level is drawn.
//!
//! Each frame runs the chosen command, lets the brush edit the grid, advances the solver, draws the
//! grid and the status line, and autosaves any change.

use arcade::{Context, Next, Opened, Screen};
use profile::{Folder, Profile};
use ui::theme::{CORNER, GAP, NOTE, PANEL, SMALL_GAP, STRONG, TextStyle};
use ui::{Align2, Cut, Rect, Vec2, vec2};
use views::maze_picture::center;

use crate::EXTRA;
use crate::brush::{Brush, Mirror, Tool};
use crate::camera::Camera;
use crate::document::Document;
use crate::level_kind::Panel;
use crate::output::SaveAction;
use crate::picture::{self, Marks};
use crate::save_dialog::{self, SaveDialog};
use crate::solver_check::SolverCheck;
use crate::start_page::StartPage;
use crate::toolbox::{self, ButtonState, Command};

const ZOOM_STEP: f32 = 1.6;
const MOST_WARNINGS: usize = 3;
const STATUS_HEIGHT: f32 = 42.0;
const LONG_STATUS_SIZE: f32 = 12.5;

pub(crate) struct EditorScreen {
    document: Document,
    brush: Brush,
    camera: Camera,
    solver_check: SolverCheck,
    save_dialog: SaveDialog,
    panel: Option<Box<dyn Panel>>,
    shows_way: bool,
    link: String,
}

impl EditorScreen {
    pub(crate) fn open(document: Document) -> Box<dyn Screen> {
        Box::new(Self {
            brush: Brush::new(&document.history.grid),
            camera: Camera::default(),
            solver_check: SolverCheck::default(),
            save_dialog: SaveDialog::default(),
            panel: None,
            shows_way: false,
            link: format!("{}={}", EXTRA.link, document.kind.info().noun),
            document,
        })
    }

    /// Cuts the toolbox or the panel out of `area`, shows it, and runs the chosen command.
    fn controls(&mut self, area: &mut Rect, cx: &mut Context) -> Option<Next> {
        let kind = self.document.kind;
        if let Some(panel) = self.panel.take() {
            self.panel = panel.show(area, &mut self.document.history, cx).then_some(panel);
            return None;
        }
        let takes_keys = !self.save_dialog.is_open;
        let command =
            toolbox::show(area, kind, |command| self.state(command), takes_keys, &mut cx.ui)?;
        self.run(command, cx)
    }

    fn state(&self, command: Command) -> ButtonState {
        let on_if = |is_on| if is_on { ButtonState::On } else { ButtonState::Plain };
        let enabled_if =
            |is_enabled| if is_enabled { ButtonState::Plain } else { ButtonState::Disabled };
        match command {
            Command::SelectTool(tool) => on_if(self.brush.tool == tool),
            Command::SelectPiece(symbol) => {
                on_if(self.brush.symbol == symbol && self.brush.tool != Tool::Move)
            }
            Command::Mirror => on_if(self.brush.mirror != Mirror::Off),
            Command::Way => on_if(self.shows_way),
            Command::Undo => enabled_if(self.document.history.can_undo()),
            Command::Redo => enabled_if(self.document.history.can_redo()),
            Command::ZoomOut => enabled_if(self.camera.can_zoom_out()),
            Command::ZoomIn => enabled_if(self.camera.can_zoom_in()),
            _ => ButtonState::Plain,
        }
    }

    fn run(&mut self, command: Command, cx: &mut Context) -> Option<Next> {
        let Self { document, brush, camera, .. } = self;
        brush.end_stroke(&mut document.history);
        match command {
            Command::Back => return Some(Next::Back),
            Command::Play => {
                let trial = document.kind.trial(&document.level(), cx.fresh_seed());
                return trial.map_err(|error| cx.refuse(error)).ok().map(Next::Open);
            }
            Command::Save => return self.save_dialog.begin(SaveAction::Save, document, cx),
            Command::Share => return save_dialog::share(document, cx),
            Command::OpenSaveDialog => self.save_dialog.is_open = true,
            Command::OpenPanel => {
                self.panel = Some(document.kind.panel(&document.history.grid));
                *camera = Camera::default();
            }
            Command::Undo => document.history.undo(),
            Command::Redo => document.history.redo(),
            Command::SelectTool(tool) => brush.tool = tool,
            Command::SelectPiece(symbol) => brush.choose(symbol),
            Command::Mirror => brush.mirror = brush.mirror.next(),
            Command::Way => self.shows_way = !self.shows_way,
            Command::ZoomOut => camera.zoom(1.0 / ZOOM_STEP, center(brush.cursor)),
            Command::ZoomIn => camera.zoom(ZOOM_STEP, center(brush.cursor)),
        }
        None
    }

    fn draw_grid(&self, cx: &mut Context) {
        let canvas = &mut cx.ui.canvas;
        let (grid, analysis) = (&self.document.history.grid, &self.solver_check.analysis);
        let way = if self.shows_way { &analysis.way[..] } else { &[] };
        canvas.name(Rect::from_pos(self.camera.frame.window.left_top()), "top left");
        canvas.name(Rect::from_pos(self.camera.frame.window.right_bottom()), "bottom right");
        self.camera.frame.enter(Vec2::ZERO, canvas);
        let marks = Marks { has_lines: true, out_of_reach: &analysis.out_of_reach, way };
        picture::draw(self.document.kind, grid, &marks, canvas);
        if self.shows_way {
            picture::draw_shots(&analysis.shots, canvas);
        }
        self.camera.draw_guides(grid, &self.brush, canvas);
        canvas.leave();
    }

    /// Draws the solver's verdict, and under it the level's size and name and a line of help.
    fn draw_status(&self, rect: Rect, cx: &mut Context) {
        let canvas = &mut cx.ui.canvas;
        canvas.rect(rect, CORNER, PANEL);
        let [upper, mut lower] = rect.shrink2(vec2(GAP, 2.0)).rows(0.0);
        let analysis = &self.solver_check.analysis;
        let fits = canvas.width_of(&analysis.text, STRONG) <= upper.width();
        let style = if fits { STRONG } else { TextStyle { size: LONG_STATUS_SIZE, ..STRONG } };
        canvas.text(upper, Align2::LEFT_CENTER, &analysis.text, style.colored(analysis.color));

        let is_wide = !canvas.is_tall() && self.panel.is_none();
        let has_gray_way = self.shows_way && analysis.way.iter().any(|step| step.is_hidden);
        let pieces = self.document.kind.info().pieces;
        let piece = pieces.iter().find(|piece| piece.symbol == self.brush.symbol);
        let help = match piece.and_then(|piece| piece.note) {
            _ if has_gray_way && is_wide => Some("Gray: invisible. Circle: stand still"),
            _ if has_gray_way => Some("Gray: invisible"),
            _ if self.panel.is_some() => None,
            None if is_wide && !cx.ui.input.is_touch => Some("Arrows move, Space paints"),
            note => note,
        };
        if let Some(help) = help {
            let used = canvas.text(lower, Align2::RIGHT_CENTER, help, NOTE);
            lower.cut_right(used.width() + GAP);
        }
        let [width, height] = self.document.history.grid.size();
        let state = if self.document.has_changed() { ", not saved" } else { "" };
        let facts = format!("{width}×{height}{state}: {}", self.document.name);
        canvas.text(lower, Align2::LEFT_CENTER, &facts, NOTE);
    }
}

impl Screen for EditorScreen {
    fn frame(&mut self, cx: &mut Context) -> Option<Next> {
        let warnings = self.document.warnings.drain(..).take(MOST_WARNINGS);
        cx.notices.extend(warnings.map(|warning| format!("Warning: {warning}.")));
        self.save_dialog.apply_confirmation(&mut self.document, cx);
        let is_drawing = self.panel.is_none() && !self.save_dialog.is_open;
        let mut area = cx.ui.canvas.area().shrink(GAP);
        let next = self.controls(&mut area, cx);
        let status = area.cut_bottom(STATUS_HEIGHT);
        area.cut_bottom(SMALL_GAP);

        let Document { kind, history, .. } = &mut self.document;
        if is_drawing {
            self.brush.handle_input(area, history, &mut self.camera, &mut cx.ui);
        }
        self.solver_check.advance(*kind, &history.grid, cx.ui.seconds);
        self.camera.place(&history.grid, area, cx.ui.canvas.scale());
        self.draw_grid(cx);
        self.draw_status(status, cx);

        let question = self.save_dialog.frame(&mut self.document, cx);
        self.document.autosave_if_edited(&mut cx.profile);
        self.link = link_to(&self.document, &cx.profile);
        next.or(question)
    }

    fn leave(&mut self, cx: &mut Context) {
        self.brush.end_stroke(&mut self.document.history);
        // Even with no new edit, this restores the drawing if another window has removed it.
        self.document.autosave_now(&mut cx.profile);
    }

    fn link(&self) -> Option<&str> {
        Some(&self.link)
    }

    fn open_level(&self, folder: Folder, name: &str, bytes: &[u8]) -> Option<Opened> {
        StartPage::on_file(folder, name, bytes)
    }

    fn open_text(&self, text: &str) -> Option<Opened> {
        StartPage::on_text(text)
    }
}

/// Returns the link that reopens the drawing, or the start page if there is no drawing.
fn link_to(document: &Document, profile: &Profile) -> String {
    let drawing = document.autosave.file(profile).and_then(|file| file.strip_suffix(".json"));
    format!("{}={}", EXTRA.link, drawing.unwrap_or(document.kind.info().noun))
}
