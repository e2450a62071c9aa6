//! Starting over: the same game again, with its rival and its Daily, or one with another seed.

use engine::{ArcadeGame, Ranked};
use ui::Rect;

use super::Play;
use super::daily::DailyTry;
use crate::{Action, Context, Next, WindowGame};

impl<W: WindowGame> Play<W> {
    /// Retry's key, which works at any moment.
    pub(super) fn retry_key(&mut self, cx: &mut Context) -> Option<Next> {
        if !cx.take_action(Action::Restart) {
            return None;
        }
        // The pause warns of what would be lost, and takes the key again.
        if self.playback.game().leaving_forfeits() && !self.is_paused {
            self.is_paused = true;
            return None;
        }
        self.retry(cx)
    }

    pub(super) fn retry_button(&mut self, rect: Rect, cx: &mut Context) -> Option<Next> {
        let key = cx.bindings.hint(Action::Restart);
        let has_room_for_key = !cx.ui.input.is_touch && key.chars().count() <= 2;
        let label = if has_room_for_key { format!("Retry ({key})") } else { "Retry".into() };
        cx.ui.button_as(rect, &label, "retry again").then(|| self.retry(cx))?
    }

    /// A level starts again in place, since its view remembers the earlier tries.
    pub(super) fn retry(&mut self, cx: &mut Context) -> Option<Next> {
        if W::LEVELS.is_some() {
            self.restart(cx);
            return None;
        }
        if self.is_trial {
            return Some(Next::Replace(Self::trial(self.playback.timeline.setup().clone())));
        }
        let mut play = self.with_seed(self.seed()).against(self.rival.take());
        play.began = self.began;
        play.daily = self.daily.map(DailyTry::again);
        Some(play.replace())
    }

    /// The same game from its start, with this seed.
    pub(super) fn with_seed(&self, seed: u64) -> Self {
        let setup = W::Game::with_seed(self.playback.timeline.setup(), seed);
        Self::new(setup).with_warnings(self.warnings.clone())
    }

    pub(super) fn replace(self) -> Next {
        Next::Replace(Box::new(self))
    }
}
