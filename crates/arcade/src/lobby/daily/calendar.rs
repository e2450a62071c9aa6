//! Four weeks of the Daily, with each day's medals, tries and hints.

use profile::{Day, Effort, Progress};
use ui::theme::{CORNER, DIM, GAP, INK, LIT, MARGIN, NOTE, PANEL, SKY, STRONG, TextStyle};
use ui::{Align2, Canvas, Cut, Rect, vec2};

use super::{draw_result, texts};
use crate::words::short_date;
use crate::{Catalog, Context};

const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const WEEKS: usize = 4;
const DAYS: i32 = (WEEKS * WEEKDAYS.len()) as i32;
const CELL_GAP: f32 = 2.0;
const WEEKDAYS_HEIGHT: f32 = 18.0;
const NARROWEST_CELL: f32 = 44.0;
const TALLEST_CELL: f32 = 83.0;
/// On an upright screen, the calendar takes up to this share of the page's height.
const HEIGHT_SHARE: f32 = 0.52;
/// The calendar's share of the page's width, when it stands beside the games.
const WIDTH_SHARE: f32 = 0.56;
const RESULTS_HEIGHT: f32 = 18.0;
/// The radius of a result's medal or tick, as a share of its slot.
const RESULT_SHARE: f32 = 0.42;
const EFFORT: TextStyle = TextStyle { size: 10.5, ..NOTE };
const EFFORT_LINE: f32 = 12.0;
/// The least height of the line with the day's number.
const NUMBER_HEIGHT: f32 = 17.0;
const TODAY_FRAME: f32 = 1.5;

pub(super) struct Calendar {
    catalog: &'static Catalog,
    /// The number of pages that the player has turned back. Page 0 ends with the current week.
    pages_back: i32,
}

impl Calendar {
    /// Returns a calendar that is turned to the page with `day` on it.
    pub(super) fn showing(catalog: &'static Catalog, day: Day, today: Day) -> Self {
        let mut calendar = Self { catalog, pages_back: 0 };
        while day < calendar.first_day(today) {
            calendar.pages_back += 1;
        }
        calendar
    }

    /// Cuts the calendar's room off the page.
    pub(super) fn cut_room(page: &mut Rect, canvas: &Canvas) -> Rect {
        let row = canvas.row_height();
        let height = |cell: f32| row + WEEKDAYS_HEIGHT + WEEKS as f32 * (cell + CELL_GAP);
        if canvas.is_tall() {
            let (least, most) = (height(row.max(NARROWEST_CELL)), height(TALLEST_CELL));
            let room = page.cut_bottom((HEIGHT_SHARE * page.height()).min(most).max(least));
            page.cut_bottom(GAP);
            return room;
        }
        let least = WEEKDAYS.len() as f32 * (row + CELL_GAP);
        let mut room = page.cut_right((WIDTH_SHARE * page.width()).max(least));
        page.cut_right(MARGIN);
        room.cut_top(room.height().min(height(TALLEST_CELL)))
    }

    fn first_day(&self, today: Day) -> Day {
        let next_monday = today.monday().plus(WEEKDAYS.len() as i32);
        next_monday.plus(-DAYS * (1 + self.pages_back))
    }

    /// Shows the calendar with the day `shown` highlighted. Returns the day that the player chose.
    pub(super) fn show(&mut self, shown: Day, mut room: Rect, cx: &mut Context) -> Option<Day> {
        let first = self.first_day(cx.host.today());
        let head = room.cut_top(cx.ui.canvas.row_height());
        let names = room.cut_top(WEEKDAYS_HEIGHT).cells(WEEKDAYS.len(), 1, CELL_GAP);
        for (name, cell) in WEEKDAYS.into_iter().zip(names) {
            cx.ui.canvas.text(cell, Align2::CENTER_CENTER, name, NOTE);
        }
        let mut chosen = None;
        for (offset, cell) in (0..).zip(room.cells(WEEKDAYS.len(), WEEKS, CELL_GAP)) {
            let day = first.plus(offset);
            if day_cell(self.catalog, day, day == shown, cell, cx) {
                chosen = Some(day);
            }
        }
        self.page_buttons(first, head, cx);
        chosen
    }

    /// Shows the page's dates, between the buttons that turn to earlier and later weeks.
    fn page_buttons(&mut self, first: Day, mut head: Rect, cx: &mut Context) {
        let width = head.height().max(NARROWEST_CELL);
        let (earlier, later) = (head.cut_left(width), head.cut_right(width));
        let span = format!("{} to {}", short_date(first), short_date(first.plus(DAYS - 1)));
        cx.ui.canvas.text(head, Align2::CENTER_CENTER, &span, STRONG);
        if cx.ui.button(earlier, "«") {
            self.pages_back += 1;
        }
        if self.pages_back > 0 && cx.ui.button(later, "»") {
            self.pages_back -= 1;
        }
    }
}

/// Shows one day, and returns whether the player chose it. A future day cannot be chosen.
fn day_cell(catalog: &Catalog, day: Day, is_shown: bool, mut cell: Rect, cx: &mut Context) -> bool {
    let today = cx.host.today();
    let mut is_chosen = false;
    if day <= today {
        let response = cx.ui.widget(cell, day.seed());
        cx.ui.plate(cell, response, if is_shown { LIT } else { PANEL });
        is_chosen = response.is_chosen;
        if day == today && !response.is_lit {
            cx.ui.canvas.outline(cell, CORNER, TODAY_FRAME, SKY);
        }
    }
    let canvas = &mut cx.ui.canvas;
    let games = catalog.daily_games();
    let results: Vec<_> =
        games.iter().map(|game| cx.profile.progress().daily(day, game.name())).collect();
    let is_played = results.iter().any(Option::is_some);
    let unplayed_color = if day <= today { DIM } else { LIT };
    let color = if is_played || is_shown { INK } else { unplayed_color };
    let results_height = RESULTS_HEIGHT.max(cell.height() / 3.0);
    let slots = cell.cut_bottom(if is_played { results_height } else { 0.0 });
    draw_effort(total_effort(catalog, day, cx.profile.progress()), &mut cell, canvas);
    let (_, number) = day.month_and_day();
    canvas.text(cell, Align2::CENTER_CENTER, &number.to_string(), STRONG.colored(color));
    if is_played {
        let slots = slots.shrink2(vec2(2.0 * CELL_GAP, 0.0)).cells(results.len(), 1, 0.0);
        for (result, slot) in results.into_iter().zip(slots) {
            let above = slot.center() - vec2(0.0, CELL_GAP);
            draw_result(result, above, RESULT_SHARE * slot.size().min_elem(), canvas);
        }
    }
    is_chosen
}

/// Returns the tries and hints of all the day's games together.
fn total_effort(catalog: &Catalog, day: Day, progress: &Progress) -> Effort {
    let mut total = Effort::default();
    for effort in catalog.daily_games().iter().filter_map(|it| progress.effort(day, it.name())) {
        total.tries = total.tries.saturating_add(effort.tries);
        total.hints = total.hints.saturating_add(effort.hints);
    }
    total
}

/// Draws the tries and hints, and cuts their room off the bottom of a day's cell. They stand on one
/// line if they fit. A low cell shows only the tries.
fn draw_effort(effort: Effort, cell: &mut Rect, canvas: &mut Canvas) {
    let mut lines = texts::effort(effort);
    let together = lines.join(", ");
    if lines.len() > 1 && canvas.width_of(&together, EFFORT) <= cell.width() - 2.0 * CELL_GAP {
        lines = vec![together];
    }
    lines.truncate(((cell.height() - NUMBER_HEIGHT) / EFFORT_LINE) as usize);
    for line in lines.iter().rev() {
        canvas.text(cell.cut_bottom(EFFORT_LINE), Align2::CENTER_CENTER, line, EFFORT);
    }
}
