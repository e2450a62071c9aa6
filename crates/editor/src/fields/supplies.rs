//! The panel that sets a field's hand and its wind.

use arcade::Context;
use mine_game::sapper::{BallKind, Field, Hand, PHYSICS, Setup};
use ui::theme::{SMALL_GAP, STRONG};
use ui::{Align2, Cut, Rect, vec2};
use views::sapper::balls;

use crate::history::History;
use crate::level_kind::Panel;
use crate::size_panel::done_button;

const WIDTH: f32 = 270.0;
const ROWS: u8 = 6;
const STEP_WIDTH: f32 = 52.0;
const LONGEST_TYPED_WIND: usize = 48;

/// A field's hand and wind.
#[derive(Default)]
pub(super) struct Supplies {
    /// The hand's balls. With no balls, the field deals no hand.
    balls: Vec<BallKind>,
    winds: Vec<i32>,
}

impl Supplies {
    pub(super) fn of(field: &Field) -> Self {
        let winds = if field.is_windy() { field.winds().into() } else { Vec::new() };
        Self { balls: field.hand().unwrap_or_default().balls().collect(), winds }
    }

    /// Reads a grid's options as a field's file would be read.
    fn read(options: &str) -> Option<Self> {
        let setup = Setup::read("", format!("{options}field = '*'").as_bytes()).ok()?;
        Some(Self::of(setup.level()))
    }

    /// Returns the grid's options. Equal supplies give equal text.
    pub(super) fn to_options(&self) -> String {
        let mut options = String::new();
        if self.winds.iter().any(|&wind| wind != 0) {
            options += &format!("wind = {:?}\n", self.winds);
        }
        let hand: Hand = self.balls.iter().copied().collect();
        let names: Vec<_> = hand.balls().map(BallKind::name).collect();
        if !names.is_empty() {
            options += &format!("hand = {names:?}\n");
        }
        options
    }

    /// Shows how many balls of one kind the hand has, between the buttons that change the number.
    fn ball_row(&mut self, kind: BallKind, mut row: Rect, cx: &mut Context) {
        let (fewer, more) = (row.cut_left(STEP_WIDTH), row.cut_right(STEP_WIDTH));
        let count = self.balls.iter().filter(|&&ball| ball == kind).count();
        let text = match kind {
            BallKind::Plain if self.balls.is_empty() => "Plain: par + 3".into(),
            _ => format!("{}: {count}", balls::title(kind)),
        };
        cx.ui.canvas.text(row, Align2::CENTER_CENTER, &text, STRONG.colored(balls::color(kind)));
        if cx.ui.button_as(fewer, "−", ("fewer", kind))
            && let Some(index) = self.balls.iter().position(|&ball| ball == kind)
        {
            self.balls.remove(index);
        }
        cx.ui.canvas.name(
            Rect::from_pos(more.left_center() + vec2(SMALL_GAP, 0.0)),
            &format!("add a {}", kind.name()),
        );
        if cx.ui.button_as(more, "+", ("more", kind)) {
            if self.balls.len() < Hand::MOST_BALLS {
                self.balls.push(kind);
            } else {
                cx.notices.push(format!("A hand holds at most {} balls.", Hand::MOST_BALLS));
            }
        }
    }

    fn wind_field(&mut self, rect: Rect, cx: &mut Context) {
        let words: Vec<_> = self.winds.iter().map(i32::to_string).collect();
        let old = if words.is_empty() { "0".into() } else { words.join(", ") };
        let Some(text) = cx.text_field(rect, "Wind, by shot", &old, LONGEST_TYPED_WIND) else {
            return;
        };
        match typed_winds(&text) {
            Some(winds) => self.winds = winds,
            None => cx.refuse(format!(
                "Type up to {} winds from -{strongest} to {strongest}, as in 4, -6, 0.",
                Field::MOST_WINDS,
                strongest = PHYSICS.strongest_wind
            )),
        }
    }
}

fn typed_winds(text: &str) -> Option<Vec<i32>> {
    let strengths = -PHYSICS.strongest_wind..=PHYSICS.strongest_wind;
    let text = text.replace('−', "-");
    let words = text.split([',', ' ']).filter(|word| !word.is_empty());
    let wind = |word: &str| word.parse().ok().filter(|wind| strengths.contains(wind));
    words.map(wind).collect::<Option<Vec<_>>>().filter(|winds| winds.len() <= Field::MOST_WINDS)
}

pub(super) struct SuppliesPanel;

impl Panel for SuppliesPanel {
    fn show(&self, area: &mut Rect, history: &mut History, cx: &mut Context) -> bool {
        let panel = cx.ui.cut_panel(area, vec2(WIDTH, cx.ui.pads_length(ROWS)));
        let [ball_rows @ .., wind, done] = panel.rows::<{ ROWS as usize }>(SMALL_GAP);
        let is_done = done_button(done, &mut cx.ui);
        let mut supplies = Supplies::read(&history.grid.options).unwrap_or_default();
        for (&kind, row) in BallKind::ALL.iter().zip(ball_rows) {
            supplies.ball_row(kind, row, cx);
        }
        supplies.wind_field(wind, cx);
        history.grid.options = supplies.to_options().into();
        history.commit();
        !is_done
    }
}
