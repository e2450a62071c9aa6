//! Trying a level that is being drawn. Nothing is stored, and whatever would open a dialog leads
//! back to the drawing.

use engine::{Game, Status};
use ui::Key;

use super::{Dialog, Play};
use crate::game::SetupOf;
use crate::{Context, Next, Screen, View, WindowGame};

/// It starts a trial, and ends it.
pub const TRIAL_KEY: Key = Key::Tab;
/// The end stays in view for this long, so that a last tap does not land in the drawing.
const END_SECONDS: f32 = 0.8;

impl<W: WindowGame> Play<W> {
    /// A trial of this setup, which must need no search before its first move.
    pub fn trial(setup: SetupOf<W>) -> Box<dyn Screen> {
        Box::new(Self { is_trial: true, is_introduced: true, link: None, ..Self::new(setup) })
    }

    pub(super) fn way_back(is_touch: bool) -> String {
        if is_touch { "A trial".into() } else { format!("{} goes back", TRIAL_KEY.caption()) }
    }

    pub(super) fn end_of_trial(&mut self, cx: &mut Context) -> Option<Next> {
        if self.is_paused || cx.ui.input.take_key(&[TRIAL_KEY, Key::Escape]) {
            return Some(Next::Back);
        }
        let has_ended = matches!(self.dialog(), Some(Dialog::Results | Dialog::Question));
        self.results_seconds = if has_ended { self.results_seconds + cx.ui.seconds } else { 0.0 };
        if self.results_seconds < END_SECONDS {
            return None;
        }
        let game = self.playback.game();
        let outcome = self.playback.view.outcome(game);
        cx.notices.push(match game.status() {
            Status::Won => format!("{} {} {}.", outcome.headline, outcome.figure, outcome.unit()),
            _ => "That trial was lost.".into(),
        });
        Some(Next::Back)
    }
}
