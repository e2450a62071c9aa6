//! The frame around a game, in play and in the viewer.
//!
//! A desktop has a panel of every figure beside the field. A phone has only a summary: in a strip
//! above the field when it is upright, and in a narrow column when it is sideways.

use engine::Ranked;
use profile::Board;
use ui::theme::{CORAL, CORNER, GAP, HEADING, NIGHT, NOTE, PANEL, SMALL_GAP, TextStyle};
use ui::{Align2, Canvas, Color32, Cut, Rect, Ui, Vec2, vec2};

use crate::playback::{Look, Playback};
use crate::rival::Rival;
use crate::{Action, Context, Controls, Figure, View, WindowGame};

const PANEL_SIZE: Vec2 = vec2(190.0, 500.0);
const PANEL_MARGIN: f32 = 10.0;
/// Of the column on a sideways phone, and of the tools on an upright one.
const NARROW_WIDTH: f32 = 162.0;
const TITLE_HEIGHT: f32 = 44.0;
const TITLE_GAP: f32 = 2.0;
const NAME_HEIGHT: f32 = 26.0;
const TITLE_INDENT: f32 = 4.0;
const STRIP_PAD_ROWS: u8 = 2;
const PAD_COLUMNS: u8 = 3;
const MINDS_WIDTH: f32 = 58.0;
const FIGURE_HEIGHT: f32 = 54.0;
const FACT_HEIGHT: f32 = 23.0;
const ANNOUNCEMENT: TextStyle = TextStyle::bold(15.0, NIGHT);

pub(super) struct Layout {
    /// For the screen's own buttons.
    pub(super) tools: Rect,
    /// For the game's own.
    pub(super) pads: Rect,
    pub(super) field: Rect,
    title: Rect,
    figures: Rect,
    minds: Option<Rect>,
    /// The field's size in play. The viewer has less room, but turns a maze the same way.
    play_size: Vec2,
}

impl Layout {
    /// With room for so many rows of pads.
    pub(super) fn new<W: WindowGame>(pad_rows: u8, ui: &Ui) -> Self {
        let has_minds = W::ABOUT.minds.is_some();
        if ui.canvas.is_tall() {
            let play_size = Self::stacked(W::Controls::PAD_ROWS, has_minds, ui).play_size;
            Self { play_size, ..Self::stacked(pad_rows, has_minds, ui) }
        } else {
            Self::side_by_side(pad_rows, has_minds, ui)
        }
    }

    fn stacked(pad_rows: u8, has_minds: bool, ui: &Ui) -> Self {
        let mut field = ui.canvas.area().shrink(GAP);
        let bar_height = ui.canvas.button_height().max(TITLE_HEIGHT);
        let mut title = cut_above(&mut field, bar_height);
        let tools = title.cut_right(NARROW_WIDTH);
        let mut figures = cut_above(&mut field, bar_height + SMALL_GAP);
        let minds = has_minds.then(|| figures.cut_right(MINDS_WIDTH));
        figures.cut_right(if has_minds { SMALL_GAP } else { 0.0 });
        let pads = cut_below(&mut field, ui.pads_length(pad_rows.min(STRIP_PAD_ROWS)));
        Self { tools, pads, field, title, figures, minds, play_size: field.size() }
    }

    fn side_by_side(pad_rows: u8, has_minds: bool, ui: &Ui) -> Self {
        let mut field = ui.canvas.area().shrink(GAP);
        let is_low = ui.canvas.is_low();
        let width = if is_low { NARROW_WIDTH } else { PANEL_SIZE.x };
        let mut figures = field.cut_left(width).centered(PANEL_SIZE);
        field.cut_left(GAP);
        let title = figures.cut_top(TITLE_HEIGHT + TITLE_GAP);
        let tools = cut_below(&mut figures, ui.canvas.button_height());
        let minds = has_minds.then(|| cut_below(&mut figures, ui.canvas.button_height()));
        let pads = if is_low && pad_rows > 1 {
            // They do not fit in the column, and go under the other thumb.
            let column = field.cut_right(ui.pads_length(PAD_COLUMNS));
            field.cut_right(GAP);
            column.with_min_y(column.bottom() - ui.pads_length(pad_rows + 1))
        } else {
            cut_below(&mut figures, ui.pads_length(pad_rows))
        };
        Self { tools, pads, field, title, figures, minds, play_size: field.size() }
    }

    /// Draws the field, less `covered` points at its top, and the figures.
    pub(super) fn draw_game<W: WindowGame>(
        &self,
        playback: &mut Playback<W>,
        rival: Option<&Rival<W>>,
        covered: f32,
        cx: &mut Context,
    ) {
        self.draw_field(playback, rival, self.field.with_min_y(self.field.top() + covered), cx);
        let canvas = &mut cx.ui.canvas;
        canvas.rect(self.figures, CORNER, PANEL);
        let Playback { view, timeline, .. } = playback;
        if canvas.is_tall() {
            let strip = self.figures.shrink2(vec2(PANEL_MARGIN, SMALL_GAP / 2.0));
            draw_strip(&view.summary(timeline.game()), strip, canvas);
        } else if canvas.is_low() {
            draw_column(&view.summary(timeline.game()), self.figures.shrink(GAP), canvas);
        } else {
            view.draw_panel(timeline.game(), self.figures.shrink(PANEL_MARGIN), canvas);
        }
    }

    /// Draws the field alone, anywhere.
    pub(super) fn draw_field<W: WindowGame>(
        &self,
        playback: &mut Playback<W>,
        rival: Option<&Rival<W>>,
        area: Rect,
        cx: &mut Context,
    ) {
        let look = Look {
            area,
            upright_room: cx.ui.canvas.is_tall().then_some(self.play_size),
            is_calm: cx.settings().reduced_motion,
            shows_minds: cx.shows_minds,
        };
        playback.draw(&look, rival, &mut cx.ui.canvas);
    }

    /// `remark` goes beside the list's name or, if there is no room for both, in its place.
    pub(super) fn draw_title<W: WindowGame>(
        &self,
        list: &str,
        remark: Option<&str>,
        canvas: &mut Canvas,
    ) {
        let mut title = self.title.shrink2(vec2(TITLE_INDENT, 0.0));
        let style = HEADING.colored(W::ABOUT.color);
        canvas.text(title.cut_top(NAME_HEIGHT), Align2::LEFT_CENTER, W::ABOUT.title, style);
        if let Some(remark) = remark {
            let used = canvas.text(title, Align2::LEFT_TOP, remark, NOTE.colored(CORAL));
            title.cut_left(used.width() + GAP);
        }
        if remark.is_none() || canvas.width_of(list, NOTE) <= title.width() {
            canvas.text(title, Align2::LEFT_TOP, list, NOTE);
        }
    }

    /// A few words in the title's place, where they hide nothing of the field.
    pub(super) fn announce(&self, text: &str, color: Color32, canvas: &mut Canvas) {
        let size = vec2(self.title.width().min(PANEL_SIZE.x), TITLE_HEIGHT - SMALL_GAP);
        let mut rect = Rect::from_min_size(self.title.min, size);
        rect.cut_right(if canvas.is_tall() { SMALL_GAP } else { 0.0 });
        canvas.rect(rect, CORNER, color);
        canvas.text(rect, Align2::CENTER_CENTER, text, ANNOUNCEMENT);
    }

    /// The button and the key that show what the opponents think.
    pub(super) fn offer_minds<W: WindowGame>(&self, cx: &mut Context) {
        let Some((rect, label)) = self.minds.zip(W::ABOUT.minds) else { return };
        let label = if cx.ui.canvas.is_tall() { "Minds" } else { label };
        let is_chosen = cx.ui.pad(rect, label, "minds").is_chosen;
        if is_chosen || cx.take_action(Action::Minds) {
            cx.shows_minds = !cx.shows_minds;
        }
    }
}

/// A score list as a person would say it.
pub(crate) fn list_title<W: WindowGame>(board: &Board) -> String {
    let title = W::mode_title(&board.mode);
    match board.rules {
        rules if rules == W::Game::latest_rules() => title,
        rules => format!("{title}, rules {rules}"),
    }
}

fn cut_above(area: &mut Rect, height: f32) -> Rect {
    let piece = area.cut_top(height);
    area.cut_top(SMALL_GAP);
    piece
}

fn cut_below(area: &mut Rect, height: f32) -> Rect {
    let piece = area.cut_bottom(height);
    area.cut_bottom(if height > 0.0 { SMALL_GAP } else { 0.0 });
    piece
}

fn draw_strip(figures: &[Figure], strip: Rect, canvas: &mut Canvas) {
    for (figure, cell) in figures.iter().zip(strip.cells(figures.len(), 1, SMALL_GAP)) {
        canvas.figure(cell, figure.caption, &figure.value, figure.color);
    }
}

fn draw_column(figures: &[Figure], mut column: Rect, canvas: &mut Canvas) {
    let Some((score, others)) = figures.split_first() else { return };
    canvas.figure(column.cut_top(FIGURE_HEIGHT), score.caption, &score.value, score.color);
    for figure in others {
        canvas.fact(column.cut_top(FACT_HEIGHT), figure.caption, &figure.value);
    }
}
