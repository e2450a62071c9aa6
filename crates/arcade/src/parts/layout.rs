//! Lays out the screen around a game, in play and in the viewer.
//!
//! The play area fills the screen, apart from one thin bar at the top. From left to right, the bar
//! holds the *figures* (values with captions, such as the score), two lines of *status* (the game's
//! name and its goal), and the *tools* (buttons such as pause). An upright phone has the status
//! under the bar. The game's own on-screen buttons, its *pads*, stand under or beside the play area.

use session::Session;
use ui::theme::{CORNER, GAP, MARGIN, NIGHT, NOTE, SKY, TextStyle};
use ui::{Align2, Canvas, Cut, Rect, Response, Ui, Vec2, vec2};

use super::game_ui::{GameUi, Look};
use crate::{About, Context, Controls, View, WindowGame};

/// The bar's margin around its tools, and its least height within that margin.
const BAR_MARGIN: Vec2 = vec2(GAP, 3.0);
const LOWEST_BAR: f32 = 31.0;
const STATUS_HEIGHT: f32 = 36.0;
const TOOL_GAP: f32 = 4.0;
const TOOL_PADDING: f32 = 16.0;
const PAD_COLUMNS: u8 = 3;
/// An upright phone has room for this many rows of pads.
const UPRIGHT_PAD_ROWS: u8 = 2;
/// On a wide screen, a single row of pads floats in the play area's corner, with this width.
const FLOATING_PADS_WIDTH: f32 = 320.0;
const NAME_SIZE: f32 = 13.0;
const SHORTEST_SUBTITLE: f32 = 160.0;
const ANNOUNCEMENT: TextStyle = TextStyle::bold(15.0, NIGHT);
const ANNOUNCEMENT_HEIGHT: f32 = 28.0;

pub(crate) struct Layout {
    pub(crate) play_area: Rect,
    /// The room for the game's pads, if they show.
    pub(crate) pads: Option<Rect>,
    /// The free room above pads that stand beside the play area.
    pub(crate) above_pads: Option<Rect>,
    /// The part of the bar that is still free.
    bar: Rect,
    /// The room for the status, if that is not in the bar.
    status: Option<Rect>,
    /// The free cells of the row of tools, if the tools have a row of their own.
    tool_cells: Vec<Rect>,
    about: About,
    /// The play area's size in play. The viewer has less room, but rotates a maze in the same way.
    play_size: Vec2,
}

impl Layout {
    /// Lays out the screen for playing, and draws the backdrop and the empty bar.
    pub(crate) fn for_play<W: WindowGame>(ui: &mut Ui) -> Self {
        let shows_pads = ui.input.is_touch || W::Controls::ALWAYS_SHOWS_PADS;
        Self::new::<W>(if shows_pads { W::Controls::PAD_ROWS } else { 0 }, ui)
    }

    /// Lays out the screen with this many rows of pads, and draws the backdrop and the empty bar.
    pub(crate) fn new<W: WindowGame>(pad_rows: u8, ui: &mut Ui) -> Self {
        let mut play_area = ui.canvas.area();
        let strip = play_area.cut_top(ui.canvas.row_height().max(LOWEST_BAR) + 2.0 * BAR_MARGIN.y);
        W::ABOUT.theme.draw(&mut ui.canvas);
        ui.canvas.rect(strip, 0.0, ui.canvas.palette.panel);
        let status = ui.canvas.is_tall().then(|| play_area.cut_top(STATUS_HEIGHT));
        let usual_pads = ui.pads_length(W::Controls::PAD_ROWS.min(UPRIGHT_PAD_ROWS));
        let mut layout = Self {
            play_area,
            pads: None,
            above_pads: None,
            bar: strip.shrink2(BAR_MARGIN),
            status: status.map(|status| status.shrink2(vec2(GAP, 1.0))),
            tool_cells: Vec::new(),
            about: W::ABOUT,
            play_size: play_area.size() - vec2(0.0, usual_pads),
        };
        layout.pads = (pad_rows > 0).then(|| layout.cut_pads::<W>(pad_rows, ui));
        layout
    }

    fn cut_pads<W: WindowGame>(&mut self, rows: u8, ui: &Ui) -> Rect {
        if ui.canvas.is_tall() {
            return self.cut_row(ui.pads_length(rows.min(UPRIGHT_PAD_ROWS)));
        }
        if rows == 1 {
            let size = vec2(FLOATING_PADS_WIDTH, ui.pads_length(1));
            let is_bottom_free = W::View::HAS_ROOM_FOR_CAPTION;
            let corner = if is_bottom_free { Align2::RIGHT_BOTTOM } else { Align2::RIGHT_TOP };
            return corner.align_size_within_rect(size, self.play_area.shrink(GAP));
        }
        let width = ui.pads_length(PAD_COLUMNS) + 2.0 * GAP;
        let mut column = self.play_area.cut_right(width).shrink(GAP);
        let pads = column.cut_bottom(ui.pads_length(rows));
        column.cut_bottom(GAP);
        self.above_pads = Some(column);
        pads
    }

    /// Cuts a row for buttons off the bottom of the play area.
    fn cut_row(&mut self, height: f32) -> Rect {
        self.play_area.cut_bottom(height + GAP).shrink2(vec2(GAP, GAP / 2.0))
    }

    /// Gives the next `count` tools a row of their own, if the bar is too narrow for them.
    pub(crate) fn make_room_for_tools(&mut self, count: usize, ui: &Ui) {
        if ui.canvas.is_tall() {
            self.tool_cells = self.cut_row(ui.canvas.button_height()).cells(count, 1, TOOL_GAP);
        }
    }

    /// Returns the place of a tool in the bar. The tools are placed from right to left.
    pub(crate) fn bar_place(&mut self, width: f32, canvas: &Canvas) -> Rect {
        let place = self.bar.cut_right(width.max(canvas.row_height()).max(canvas.button_height()));
        self.bar.cut_right(TOOL_GAP);
        place
    }

    /// Returns the place of the next tool, which is in the row of tools while that has room.
    pub(crate) fn tool_place(&mut self, label: &str, canvas: &mut Canvas) -> Rect {
        let width = canvas.width_of(label, Ui::PAD_LABEL) + TOOL_PADDING;
        self.tool_cells.pop().unwrap_or_else(|| self.bar_place(width, canvas))
    }

    /// Shows the next tool.
    pub(crate) fn tool(&mut self, label: &str, ui: &mut Ui) -> Response {
        let place = self.tool_place(label, &mut ui.canvas);
        ui.pad(place, label, label)
    }

    /// Draws the game and its figures. The top `covered` points of the play area are left free.
    /// Call this after the tools are placed, and before the status is drawn.
    pub(crate) fn draw_game<W: WindowGame>(
        &mut self,
        session: &Session<W::Game>,
        ui: &mut GameUi<W>,
        covered: f32,
        cx: &mut Context,
    ) {
        let look = self.look(self.play_area.with_min_y(self.play_area.top() + covered), cx);
        ui.draw(session, &look, &mut cx.ui.canvas);
        let gap = if cx.ui.canvas.is_tall() { MARGIN } else { 1.5 * MARGIN };
        for figure in ui.view.figures(session.game()) {
            figure.draw(&mut self.bar, &mut cx.ui.canvas);
            self.bar.cut_left(gap);
        }
    }

    /// Returns how the game looks in play, when it is drawn in this area.
    pub(crate) fn look(&self, area: Rect, cx: &Context) -> Look {
        let upright_room = cx.ui.canvas.is_tall().then_some(self.play_size);
        Look {
            upright_room,
            shows_minds: cx.shows_minds,
            shows_rival: true,
            ..Look::plain(area, cx)
        }
    }

    /// Returns the two lines of the status: one for the title, and one for the goal.
    pub(crate) fn status_lines(&self) -> [Rect; 2] {
        self.status.unwrap_or(self.bar.with_max_x(self.bar.right() - GAP)).rows(0.0)
    }

    /// Draws the game's name, followed by a highlighted `remark` and the `subtitle`. A subtitle that
    /// does not fit is shortened, or left out if there is little room.
    pub(crate) fn draw_title(&self, subtitle: &str, remark: Option<&str>, canvas: &mut Canvas) {
        let [mut line, _] = self.status_lines();
        let name = (self.about.title, TextStyle::bold(NAME_SIZE, self.about.color));
        for (text, style) in [name].into_iter().chain(remark.map(|it| (it, NOTE.colored(SKY)))) {
            let used = canvas.text(line, Align2::LEFT_CENTER, text, style);
            line.cut_left(used.width() + GAP);
        }
        if canvas.width_of(subtitle, NOTE).min(SHORTEST_SUBTITLE) <= line.width() {
            canvas.text(line, Align2::LEFT_CENTER, subtitle, NOTE);
        }
    }

    /// Shows a few words in the title's place, where they hide nothing of the game. Returns what is
    /// left of the goal's line.
    pub(crate) fn announce(&self, text: &str, canvas: &mut Canvas) -> Rect {
        let [upper, lower] = self.status_lines();
        let width = canvas.width_of(text, ANNOUNCEMENT) + TOOL_PADDING;
        let rect = upper.union(lower).cut_left(width).centered(vec2(width, ANNOUNCEMENT_HEIGHT));
        canvas.rect(rect, CORNER, self.about.color);
        canvas.text(rect, Align2::CENTER_CENTER, text, ANNOUNCEMENT);
        lower.with_min_x(rect.right() + GAP)
    }
}
