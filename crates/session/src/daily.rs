//! Decides whether a game is part of a Daily (one day's challenge), and whether this try counts.
//!
//! A game is part of a Daily if it has the Daily's mode and its seed is a date. So a game that
//! comes from a link or a race counts just like a game from the Daily's page.

use engine::Ranked;
use profile::{Day, Profile};

use crate::{Environment, Session};

/// A session's place in a Daily.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Daily {
    /// The day whose game is being played.
    pub day: Day,
    /// Whether this try counts.
    pub status: DailyStatus,
}

/// Whether a try counts for its Daily.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DailyStatus {
    /// The try counts once it is finished, or has counted already.
    Counts,
    /// An earlier try, or one in another window, was finished first.
    AlreadyPlayed,
    /// The player opened the game after the day was over.
    TooLate,
}

/// What the Daily has counted of the current try.
#[derive(Default)]
pub(crate) struct Tally {
    pub(crate) has_counted_try: bool,
    /// The number of moves that had been made at the latest hint, unless the player has gone back
    /// since. Asking again before the next move gives the same hint, which is not counted again.
    pub(crate) moves_at_hint: Option<u32>,
}

impl<G: Ranked> Session<G> {
    /// Returns the Daily that this game is part of, if there is one.
    pub fn daily(&self, profile: &Profile) -> Option<Daily> {
        if self.rules.daily_mode != Some(&self.score_list().mode) {
            return None;
        }
        let first_day = self.first_day?;
        let day = Day::of_seed(G::seed(self.timeline.setup())).filter(|&day| day <= first_day)?;
        let status = if day < first_day {
            DailyStatus::TooLate
        } else if profile.progress().daily(day, G::NAME) == self.daily_result {
            DailyStatus::Counts
        } else {
            DailyStatus::AlreadyPlayed
        };
        Some(Daily { day, status })
    }

    /// Returns the day of the Daily for which this try can still enter a result.
    fn open_daily(&self, profile: &Profile) -> Option<Day> {
        let daily = self.daily(profile).filter(|daily| daily.status == DailyStatus::Counts)?;
        self.daily_result.is_none().then_some(daily.day)
    }

    /// Counts the try for the Daily, once the player has made a move in it.
    pub(crate) fn count_try(&mut self, env: &mut Environment) {
        if self.tally.has_counted_try || self.moves_made() == 0 || self.has_autopilot() {
            return;
        }
        self.tally.has_counted_try = true;
        if let Some(day) = self.open_daily(env.profile).filter(|_| self.is_recorded()) {
            env.profile.count_daily_try(day, G::NAME, env.time.utc_offset);
        }
    }

    /// Counts a hint from the game's solver for the Daily.
    pub fn count_hint(&mut self, profile: &mut Profile) {
        let moves = Some(self.moves_made());
        let is_new = std::mem::replace(&mut self.tally.moves_at_hint, moves) != moves;
        if let Some(day) = self.open_daily(profile).filter(|_| is_new) {
            profile.count_daily_hint(day, G::NAME);
        }
    }

    /// Enters the game's result in the Daily, if this try counts. The profile refuses practice.
    pub(crate) fn enter_daily(&mut self, profile: &mut Profile) {
        if let Some(day) = self.open_daily(profile) {
            self.daily_result = profile.enter_daily(day, &self.timeline);
        }
    }
}
