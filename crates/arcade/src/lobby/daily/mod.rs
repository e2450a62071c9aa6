//! The Daily's page. It shows a card for each of one day's games, and a calendar for choosing
//! another day. The results come from the profile, and the games' seed is the date.

mod calendar;
mod texts;

use profile::{DailyResult, Day};
use ui::theme::{DIM, GAP, GREEN, MARGIN, NOTE, PANEL, SKY, SMALL_GAP, STRONG, TextStyle};
use ui::{Align2, Canvas, Cut, Pos2, Rect, vec2};

use crate::game::draw_emblem;
use crate::words::short_date;
use crate::{AnyGame, Catalog, Context, Next, Place, Screen, medal};
use calendar::Calendar;
pub(super) use texts::streak_text;

/// The parameter of an address that opens this page. Its value is a date, or is empty for today.
pub(crate) const LINK: &str = "daily";
const TITLE_SIZE: f32 = 18.0;
const REMARK_HEIGHT: f32 = 22.0;
const WORDS_HEIGHT: f32 = 42.0;
const TALLEST_CARD: f32 = 116.0;
const LARGEST_MEDAL: f32 = 22.0;
/// A medal's radius, as a share of its card's height.
const MEDAL_SHARE: f32 = 0.3;
/// The size of a game's emblem, as a multiple of the medal's radius.
const EMBLEM_RADII: f32 = 2.2;
const TICK_SHAPE: [(f32, f32); 3] = [(-0.6, 0.0), (-0.15, 0.5), (0.65, -0.5)];
const TICK_WIDTH: f32 = 0.28;

pub(crate) struct Daily {
    catalog: &'static Catalog,
    /// The day that is shown. `None` means today, so that the page moves on at midnight.
    day: Option<Day>,
    calendar: Calendar,
    link: String,
}

impl Daily {
    /// Returns the page for `day`, or for today if `day` is `None`.
    pub(crate) fn new(catalog: &'static Catalog, day: Option<Day>, cx: &mut Context) -> Self {
        cx.profile.refresh();
        let today = cx.host.today();
        let day = day.filter(|&day| day < today);
        let calendar = Calendar::showing(catalog, day.unwrap_or(today), today);
        Self { catalog, day, calendar, link: texts::query(day) }
    }
}

impl Screen for Daily {
    fn frame(&mut self, cx: &mut Context) -> Option<Next> {
        let today = cx.host.today();
        let day = self.day.unwrap_or(today).min(today);
        let Some(mut page) = cx.ui.page(&format!("Daily {}", short_date(day))) else {
            return Some(Next::Back);
        };
        let calendar = Calendar::cut_room(&mut page, &cx.ui.canvas);
        let next = show_games(self.catalog, day, page, cx);
        if let Some(chosen) = self.calendar.show(day, calendar, cx) {
            self.day = Some(chosen).filter(|&chosen| chosen != today);
            self.link = texts::query(self.day);
        }
        let has_share_sheet = cx.host.has_share_sheet();
        if cx.ui.button(cx.ui.page_corner(), if has_share_sheet { "Share" } else { "Copy" }) {
            let text = texts::for_chat(self.catalog, day, cx);
            if has_share_sheet {
                cx.host.send_text(&text);
            } else {
                cx.copy(&text, "The day's results are copied, ready for a chat.");
            }
        }
        next
    }

    fn link(&self) -> Option<&str> {
        Some(&self.link)
    }
}

/// Shows a card for each of the day's games, and starts the game that the player chooses.
fn show_games(catalog: &Catalog, day: Day, mut room: Rect, cx: &mut Context) -> Option<Next> {
    let time = cx.host.local_time();
    let (remark, style) = match streak_text(cx.profile.progress(), time) {
        _ if day != time.today => ("An earlier day no longer counts for the Daily.".into(), NOTE),
        Some(streak) => (streak, STRONG.colored(SKY)),
        None => ("Only your first finish of each game counts.".into(), NOTE),
    };
    cx.ui.canvas.text(room.cut_top(REMARK_HEIGHT), Align2::LEFT_TOP, &remark, style);
    if day == time.today {
        let line = room.cut_top(REMARK_HEIGHT);
        cx.ui.canvas.text(line, Align2::LEFT_TOP, &texts::time_left(time), NOTE);
    }

    let games = catalog.daily_games();
    let height = room.height().min(games.len() as f32 * (TALLEST_CARD + SMALL_GAP));
    let cells = room.cut_top(height).cells(1, games.len(), SMALL_GAP);
    let mut cards: Vec<_> = games.into_iter().zip(cells).collect();
    // The first widget gets the focus, so the games that are still to be played come first.
    cards.sort_by_key(|(game, _)| cx.profile.progress().daily(day, game.name()).is_some());
    let mut next = None;
    for (game, cell) in cards {
        if game_card(game, day, cell, cx) {
            next = game.about().daily_mode().and_then(|mode| game.play(mode, day.seed()));
        }
    }
    next.map(Next::Open)
}

/// Shows a game with its result on this day, and returns whether the player chose the game.
fn game_card(game: &dyn AnyGame, day: Day, rect: Rect, cx: &mut Context) -> bool {
    let about = game.about();
    let Place::Featured { daily_text, .. } = about.place else { return false };
    let result = cx.profile.progress().daily(day, game.name());
    // The card's id changes once the game is played, so that the focus moves to another card.
    let response = cx.ui.widget(rect, (about.title, result.is_some()));
    cx.ui.plate(rect, response, PANEL);
    let canvas = &mut cx.ui.canvas;
    let mut words = rect.centered(vec2(rect.width() - 2.0 * MARGIN, WORDS_HEIGHT));
    let radius = (MEDAL_SHARE * rect.height()).min(LARGEST_MEDAL);
    let slot = words.cut_right(2.0 * radius).center();
    words.cut_right(GAP);
    let size = EMBLEM_RADII * radius;
    draw_emblem(about.emblem, words.cut_left(size), canvas);
    words.cut_left(GAP);
    let [top, bottom] = words.rows(0.0);
    let title_style = TextStyle::bold(TITLE_SIZE, about.color);
    let title = canvas.text(top, Align2::LEFT_CENTER, about.title, title_style);
    if let Some(effort) = cx.profile.progress().effort(day, game.name()) {
        let beside = top.with_min_x(title.right() + GAP);
        canvas.text(beside, Align2::LEFT_CENTER, &texts::effort(effort).join(", "), NOTE);
    }
    let (text, style) = match result {
        Some(result) => (game.result_text(result.score, result.tiebreak), STRONG),
        None => (daily_text.into(), NOTE.colored(DIM)),
    };
    canvas.text(bottom, Align2::LEFT_CENTER, &text, style);
    draw_result(result, slot, radius, canvas);
    response.is_chosen
}

/// Draws a game's medal. A game that earned no medal gets a tick, and an unplayed game an empty
/// ring.
pub(super) fn draw_result(result: Option<DailyResult>, at: Pos2, radius: f32, canvas: &mut Canvas) {
    match result {
        Some(DailyResult { medal: None, .. }) => {
            let tick = TICK_SHAPE.map(|(x, y)| at + vec2(x, y) * radius);
            canvas.line(tick, TICK_WIDTH * radius, GREEN);
        }
        _ => medal::draw_slot(result.and_then(|result| result.medal), at, radius, canvas),
    }
}
