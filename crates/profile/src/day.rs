//! A calendar day, which dates scores and gives the daily seed.

use std::fmt;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;

/// A date in UTC, so the same for friends everywhere.
///
/// ```
/// let day = profile::Day::at(1_798_243_199);
/// assert_eq!((day.to_string().as_str(), day.seed()), ("2026-12-25", 20261225));
/// assert_eq!(profile::Day::at(1_798_243_200).seed(), 20261226);
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Day(Date);

impl Day {
    /// The day of a Unix time, in seconds.
    pub fn at(seconds: i64) -> Self {
        let moment = Timestamp::from_second(seconds.max(0)).unwrap_or(Timestamp::MAX);
        Self(Offset::UTC.to_datetime(moment).date())
    }

    /// The seed of this day's daily games: the date's eight digits.
    pub fn seed(self) -> u64 {
        self.0.year() as u64 * 10_000 + self.0.month() as u64 * 100 + self.0.day() as u64
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.0.year(), self.0.month(), self.0.day())
    }
}
