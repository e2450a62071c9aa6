//! The player's own date, which decides the day of the Daily.

use jiff::ZonedDateTime;
use profile::{Day, Progress};

const SECONDS_PER_MINUTE: i32 = 60;

/// A moment in the player's time zone.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct LocalTime {
    /// The player's date.
    pub today: Day,
    /// How far the player's clock is ahead of UTC, in minutes.
    pub utc_offset: i32,
    /// The time until the next date begins.
    pub seconds_left: u32,
}

impl LocalTime {
    /// Returns the local time of a moment in a time zone.
    pub fn of(now: &ZonedDateTime) -> Self {
        // A day is longer or shorter than 24 hours when summer time begins or ends.
        let midnight = now.tomorrow().and_then(|tomorrow| tomorrow.start_of_day());
        let seconds_left = midnight.map_or(0, |midnight| now.duration_until(&midnight).as_secs());
        Self {
            today: Day::of_text(&now.date().to_string()).unwrap_or(Day::at(0)),
            utc_offset: now.offset().seconds() / SECONDS_PER_MINUTE,
            seconds_left: seconds_left as u32,
        }
    }

    /// Returns noon of a day, in UTC.
    pub fn noon(today: Day) -> Self {
        const HALF_A_DAY: u32 = 12 * 60 * 60;
        Self { today, utc_offset: 0, seconds_left: HALF_A_DAY }
    }

    /// Returns the length of the player's streak at this moment.
    pub fn streak(self, progress: &Progress) -> usize {
        progress.streak_in_zone(self.today, self.utc_offset)
    }
}
