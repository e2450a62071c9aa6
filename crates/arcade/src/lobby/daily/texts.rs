//! The words of the Daily: its streak, its time left, and its results for a chat.

use engine::Medal;
use profile::{DailyResult, Day, Effort, Progress};
use session::LocalTime;

use super::LINK;
use crate::{Catalog, Context, count};

const MINUTES_PER_HOUR: u32 = 60;
const SECONDS_PER_MINUTE: u32 = 60;

/// Returns text such as `Streak: 3 days`, if the player has a streak.
pub(crate) fn streak_text(progress: &Progress, time: LocalTime) -> Option<String> {
    let days = time.streak(progress);
    (days > 0).then(|| format!("Streak: {}", count(days, "day")))
}

pub(super) fn time_left(time: LocalTime) -> String {
    let minutes = time.seconds_left.div_ceil(SECONDS_PER_MINUTE);
    let span = match (minutes / MINUTES_PER_HOUR, minutes % MINUTES_PER_HOUR) {
        (0, minutes) => format!("{minutes} min"),
        (hours, 0) => format!("{hours} h"),
        (hours, minutes) => format!("{hours} h {minutes} min"),
    };
    format!("{span} left, until your midnight")
}

/// Returns the tries and the hints, such as `3 tries` and `1 hint`. A count of 0 is left out.
pub(super) fn effort(Effort { tries, hints, .. }: Effort) -> Vec<String> {
    let tries =
        (tries > 0).then(|| format!("{tries} {}", if tries == 1 { "try" } else { "tries" }));
    let hints = (hints > 0).then(|| count(hints as usize, "hint"));
    tries.into_iter().chain(hints).collect()
}

/// Returns the query that opens an earlier day, or whichever day is today.
pub(super) fn query(earlier_day: Option<Day>) -> String {
    earlier_day.map_or(LINK.into(), |day| format!("{LINK}={day}"))
}

/// Returns the day's results as a few lines to paste into a chat.
pub(super) fn for_chat(catalog: &Catalog, day: Day, cx: &Context) -> String {
    let (progress, time) = (cx.profile.progress(), cx.host.local_time());
    let mut lines = vec![format!("Tricade Daily {day}")];
    for game in catalog.daily_games() {
        let taken = progress.effort(day, game.name()).map(|taken| effort(taken).join(", "));
        let result = match progress.daily(day, game.name()) {
            Some(DailyResult { score, tiebreak, medal, .. }) => {
                game.result_text(score, tiebreak) + medal.map_or("", medal_in_chat)
            }
            None if taken.is_some() => "not finished".into(),
            None => "not played".into(),
        };
        let taken = taken.map(|taken| format!(" ({taken})")).unwrap_or_default();
        lines.push(format!("{}: {result}{taken}", game.about().title));
    }
    let earlier_day = Some(day).filter(|&day| day != time.today);
    lines.extend(streak_text(progress, time).filter(|_| earlier_day.is_none()));
    lines.extend(cx.host.site().map(|site| format!("{site}?{}", query(earlier_day))));
    lines.join("\n")
}

fn medal_in_chat(medal: Medal) -> &'static str {
    match medal {
        Medal::Bronze => ", bronze 🥉",
        Medal::Silver => ", silver 🥈",
        Medal::Gold => ", gold 🥇",
    }
}
