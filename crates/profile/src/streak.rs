//! Counts the Daily's streak.
//!
//! A day is the player's own date. When the player's clock moves east, the date can jump by two in
//! 24 hours: someone who leaves Los Angeles on Monday night lands in Sydney on Wednesday. So a
//! streak survives one missed date if the clock moved east in between. A result with no stored
//! time zone was dated in UTC.

use crate::{Day, Progress};

/// A day with a result, and the range of the offsets from UTC at which its games were played.
#[derive(Clone, Copy)]
struct PlayedDay {
    day: Day,
    westmost: i32,
    eastmost: i32,
}

impl PlayedDay {
    /// Returns the latest day that continues a streak from this day, for a player whose clock is at
    /// `utc_offset` by then.
    fn deadline(self, utc_offset: i32) -> Day {
        self.day.plus(if utc_offset > self.westmost { 2 } else { 1 })
    }
}

impl Progress {
    /// Returns the number of consecutive days that have a result, for a player who has stayed in
    /// one time zone since the latest of them.
    ///
    /// A streak that ended yesterday still counts, because today's result may yet come. A streak
    /// that ends in the future counts too, because the clock may have been set back.
    pub fn streak(&self, today: Day) -> usize {
        self.streak_in_zone(today, i32::MIN)
    }

    /// Like [`streak`](Self::streak), for a player whose clock is now `utc_offset` minutes ahead of
    /// UTC. A date that the player may have lost by moving east does not end the streak.
    pub fn streak_in_zone(&self, today: Day, utc_offset: i32) -> usize {
        let days = self.played_days();
        let mut runs = days.chunk_by(|one, next| next.day <= one.deadline(next.eastmost));
        let is_alive = |run: &&[PlayedDay]| today <= run[run.len() - 1].deadline(utc_offset);
        runs.find(is_alive).map_or(0, <[PlayedDay]>::len)
    }

    fn played_days(&self) -> Vec<PlayedDay> {
        let mut days: Vec<PlayedDay> = Vec::new();
        for key @ &(day, _) in self.dailies.keys() {
            let offset = self.efforts.get(key).map_or(0, |effort| effort.utc_offset);
            match days.last_mut().filter(|last| last.day == day) {
                Some(last) => {
                    last.westmost = last.westmost.min(offset);
                    last.eastmost = last.eastmost.max(offset);
                }
                None => days.push(PlayedDay { day, westmost: offset, eastmost: offset }),
            }
        }
        days
    }
}
