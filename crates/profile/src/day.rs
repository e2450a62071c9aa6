//! A calendar day, which dates scores and gives the daily seed.

use std::fmt;

use jiff::civil::Date;
use jiff::tz::Offset;
use jiff::{SignedDuration, Timestamp};

/// The year in which Unix time begins.
const FIRST_YEAR: i16 = 1970;

/// A date in the calendar.
///
/// ```
/// let day = profile::Day::at(1_798_243_199);
/// assert_eq!((day.to_string().as_str(), day.seed()), ("2026-12-25", 20261225));
/// assert_eq!(profile::Day::at(1_798_243_200).seed(), 20261226);
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(Date);

impl Day {
    /// Returns the date in UTC of a Unix time, which is given in seconds.
    pub fn at(seconds: i64) -> Self {
        let moment = Timestamp::from_second(seconds.max(0)).unwrap_or(Timestamp::MAX);
        Self(Offset::UTC.to_datetime(moment).date())
    }

    /// Returns the seed of this day's Daily games, which is the date's eight digits.
    pub fn seed(self) -> u64 {
        self.0.year() as u64 * 10_000 + self.0.month() as u64 * 100 + self.0.day() as u64
    }

    /// Returns the day that has this [`seed`](Self::seed), or `None` if the seed is not a date.
    ///
    /// ```
    /// # use profile::Day;
    /// assert_eq!(Day::of_seed(20240228).map(|day| day.plus(2).seed()), Some(20240301));
    /// assert_eq!([20260229, 101231, 7].map(Day::of_seed), [None; 3]);
    /// ```
    pub fn of_seed(seed: u64) -> Option<Self> {
        let year = i16::try_from(seed / 10_000).ok().filter(|&year| year >= FIRST_YEAR)?;
        Date::new(year, (seed / 100 % 100) as i8, (seed % 100) as i8).ok().map(Self)
    }

    /// Reads a date as it is displayed, such as `2026-12-25`. The hyphens may be left out.
    pub fn of_text(text: &str) -> Option<Self> {
        Self::of_seed(text.replace('-', "").parse().ok()?)
    }

    /// Returns the day that is `days` later. A negative number gives an earlier day.
    pub fn plus(self, days: i32) -> Self {
        Self(self.0.saturating_add(SignedDuration::from_hours(24 * i64::from(days))))
    }

    /// Returns the month and the day of the month, each counted from 1.
    pub fn month_and_day(self) -> (u8, u8) {
        (self.0.month() as u8, self.0.day() as u8)
    }

    /// Returns the Monday that begins this day's week.
    pub fn monday(self) -> Self {
        self.plus(-i32::from(self.0.weekday().to_monday_zero_offset()))
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.0.year(), self.0.month(), self.0.day())
    }
}
