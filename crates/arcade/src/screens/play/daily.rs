//! Whether a game is one of a Daily, and whether this try counts. The setup alone says which, so a
//! link, a race and a game that is resumed count as one from the Daily's page does.

use engine::{Ranked, Timeline};
use profile::{Board, DailyResult, Day, Profile};

use crate::WindowGame;

#[derive(Clone, Copy)]
pub(super) struct DailyTry {
    pub(super) day: Day,
    game: &'static str,
    /// Whether the player sat down to it on its day. Midnight changes nothing after that.
    is_on_time: bool,
    /// What this try has entered. Another window may turn out to have been first.
    entered: Option<DailyResult>,
}

impl DailyTry {
    /// `began` is the day on which the player sat down to it.
    pub(super) fn of<W: WindowGame>(board: &Board, seed: u64, began: Day) -> Option<Self> {
        let day = Day::of_seed(seed).filter(|&day| day <= began)?;
        let is_daily = W::ABOUT.daily_mode() == Some(&board.mode);
        let game = <W::Game as engine::Recordable>::NAME;
        is_daily.then_some(Self { day, game, is_on_time: day == began, entered: None })
    }

    /// For the next try.
    pub(super) fn again(self) -> Self {
        Self { entered: None, ..self }
    }

    pub(super) fn counts(&self, profile: &Profile) -> bool {
        self.is_on_time && profile.progress().daily(self.day, self.game) == self.entered
    }

    /// Call it when the game is played to its end.
    pub(super) fn finish<G: Ranked>(&mut self, timeline: &Timeline<G>, profile: &mut Profile) {
        if self.entered.is_none() && self.counts(profile) {
            self.entered = profile.enter_daily(self.day, timeline);
        }
    }

    /// For the results.
    pub(super) fn verdict(&self, profile: &Profile) -> String {
        if self.counts(profile) {
            format!("This counts for the Daily of {}", self.day)
        } else if self.is_on_time {
            "The Daily counts only your first finished try".into()
        } else {
            format!("The Daily of {} no longer counts", self.day)
        }
    }
}
