//! Numbers as people write them.

use engine::TICKS_PER_SECOND;
use profile::Day;

const MINUTE: u32 = 60;
const HOUR: u32 = 60 * MINUTE;

/// As `1:05`, or `2:01:05`.
pub fn clock_time(ticks: u32) -> String {
    let seconds = ticks / TICKS_PER_SECOND;
    match seconds / HOUR {
        0 => format!("{}:{:02}", seconds / MINUTE, seconds % MINUTE),
        hours => format!("{hours}:{:02}:{:02}", seconds % HOUR / MINUTE, seconds % MINUTE),
    }
}

/// As `1 ghost`, or `4 ghosts`.
pub fn count(number: usize, thing: &str) -> String {
    match number {
        1 => format!("1 {thing}"),
        _ => format!("{number} {thing}s"),
    }
}

/// As `25 Dec`.
pub(crate) fn short_date(day: Day) -> String {
    const MONTHS: [&str; 12] =
        ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
    let (month, number) = day.month_and_day();
    format!("{number} {}", MONTHS[usize::from(month) - 1])
}

/// Why something was not stored and, if the store is full, what to do about it.
pub fn with_advice(error: &std::io::Error) -> String {
    use std::io::ErrorKind::{QuotaExceeded, StorageFull};
    match error.kind() {
        StorageFull | QuotaExceeded => {
            "the storage is full. Delete replays or mazes to make room.".into()
        }
        _ => format!("{error}."),
    }
}
