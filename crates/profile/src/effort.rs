//! Counts the tries and hints that a game of the Daily takes.

use serde::{Deserialize, Serialize};

use crate::{Day, Profile};

/// What one game of a Daily has taken, up to its result.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Effort {
    /// The number of tries that were begun.
    pub tries: u32,
    /// The number of hints that were taken, in all of those tries.
    pub hints: u32,
    /// How far the player's clock was ahead of UTC at the latest try, in minutes.
    pub(crate) utc_offset: i32,
}

impl Effort {
    /// Combines two counts of the same effort, of which either may be out of date.
    pub(crate) fn most_of_each(self, other: Self) -> Self {
        let later = if other.tries > self.tries { other } else { self };
        Self { hints: self.hints.max(other.hints), ..later }
    }
}

impl Profile {
    /// Counts a try at a game of a day's Daily, unless that game has its result. The player's clock
    /// is `utc_offset` minutes ahead of UTC.
    pub fn count_daily_try(&mut self, day: Day, game: &str, utc_offset: i32) {
        self.change_effort(day, game, |effort| {
            effort.tries = effort.tries.saturating_add(1);
            effort.utc_offset = utc_offset;
        });
    }

    /// Counts a hint in a game of a day's Daily, unless that game has its result.
    pub fn count_daily_hint(&mut self, day: Day, game: &str) {
        self.change_effort(day, game, |effort| effort.hints = effort.hints.saturating_add(1));
    }

    fn change_effort(&mut self, day: Day, game: &str, change: impl FnOnce(&mut Effort)) {
        // Another window may have counted since the progress was read.
        self.refresh();
        if self.progress.daily(day, game).is_none() {
            change(self.progress.efforts.entry((day, game.into())).or_default());
            self.save();
        }
    }
}
