//! Whether a game is one of a Daily, and whether this try counts. The setup alone says which, so a
//! link, a race and a game that is resumed count as one from the Daily's page does.

use engine::{Ranked, Timeline};
use profile::{Board, Day, Profile};

use crate::WindowGame;

#[derive(Clone, Copy)]
pub(super) struct DailyTry {
    pub(super) day: Day,
    game: &'static str,
    /// Whether the player sat down to it on its day. Midnight changes nothing after that.
    is_on_time: bool,
    has_counted: bool,
}

impl DailyTry {
    /// `began` is the day on which the player sat down to it.
    pub(super) fn of<W: WindowGame>(board: &Board, seed: u64, began: Day) -> Option<Self> {
        let day = Day::of_seed(seed).filter(|&day| day <= began)?;
        let is_daily = W::ABOUT.daily_mode() == Some(&board.mode);
        let game = <W::Game as engine::Recordable>::NAME;
        is_daily.then_some(Self { day, game, is_on_time: day == began, has_counted: false })
    }

    /// For the next try.
    pub(super) fn again(self) -> Self {
        Self { has_counted: false, ..self }
    }

    pub(super) fn counts(&self, profile: &Profile) -> bool {
        let is_first = profile.progress().daily(self.day, self.game).is_none();
        self.has_counted || self.is_on_time && is_first
    }

    /// Call it when the game is played to its end.
    pub(super) fn finish<G: Ranked>(&mut self, timeline: &Timeline<G>, profile: &mut Profile) {
        if !self.has_counted && self.counts(profile) && !timeline.is_practice() {
            self.has_counted = profile.enter_daily(self.day, timeline);
        }
    }

    /// For the results.
    pub(super) fn verdict(&self) -> String {
        if self.has_counted {
            format!("This counts for the Daily of {}", self.day)
        } else if self.is_on_time {
            "The Daily counts only your first finished try".into()
        } else {
            format!("The Daily of {} no longer counts", self.day)
        }
    }
}
