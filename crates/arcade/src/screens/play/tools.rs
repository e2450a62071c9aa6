//! The three buttons that every game has, and their keys: pause, rewind and the autopilot. A game of
//! levels has Retry in the autopilot's place.

use engine::{ArcadeGame, Game};
use ui::theme::SMALL_GAP;
use ui::{Cut, Event, Icon, Rect, Way};

use super::Play;
use crate::{Action, Context, WindowGame};

impl<W: WindowGame> Play<W> {
    pub(super) fn tools(&mut self, area: Rect, cx: &mut Context) {
        let [pause, back, last] = area.columns(SMALL_GAP);
        let wants_pause = if self.is_trial {
            cx.ui.pad(pause, "Edit", "pause").is_chosen
        } else {
            cx.ui.icon_pad(pause, Icon::Pause, "pause").is_chosen
        };
        match W::UNDO {
            Some(_) => self.undo_button(back, cx),
            None => self.rewind_button(back, cx),
        }
        let mut wants_pilot = false;
        if W::LEVELS.is_some() {
            self.restart_button(last, cx);
        } else {
            let label = if self.autopilot.is_some() { "Stop" } else { "Auto" };
            wants_pilot = cx.ui.pad(last, label, "autopilot").is_chosen;
        }

        if self.is_over() {
            return;
        }
        if cx.ui.input.event == Some(Event::FocusLost) {
            // A game that has not begun has nothing to lose, and its window may only just have opened.
            let is_running = self.playback.game().tick() > 0 || !self.is_waiting;
            self.is_paused |= is_running && Self::RACES_THE_CLOCK;
        } else if wants_pause || cx.take_action(Action::Pause) {
            self.is_paused = !self.is_paused;
        } else if wants_pilot || cx.take_action(Action::Autopilot) {
            self.swap_pilots(cx);
        }
    }

    fn rewind_button(&mut self, rect: Rect, cx: &mut Context) {
        let pad = cx.ui.icon_pad(rect, Icon::Double(Way::Left), "rewind");
        let can_rewind = self.has_begun() && !self.is_paused;
        if W::TURN_SECONDS.is_none() {
            let is_held = pad.is_down || cx.held_actions().any(|action| action == Action::Rewind);
            self.is_rewinding = is_held && can_rewind;
        } else if can_rewind && (pad.is_due || matches!(cx.action(), Some((Action::Rewind, _)))) {
            // However long a press is, it takes back one turn, and one more when it repeats.
            self.step_back(1, cx);
        }
    }

    pub(super) fn swap_pilots(&mut self, cx: &mut Context) {
        // Its answer would turn the points that are on offer into practice.
        if self.is_asking() {
            return;
        }
        if W::LEVELS.is_some() && self.daily.is_some_and(|daily| daily.counts(&cx.profile)) {
            return cx
                .notices
                .push("Today's solution is shown once your own try is finished.".into());
        }
        if self.autopilot.take().is_none() {
            // The player may have made a level unwinnable, so it is shown from the start.
            if W::LEVELS.is_some() {
                self.restart(cx);
            }
            self.autopilot = Some(Box::new(W::Game::autopilot(self.seed())));
        }
        self.is_waiting = true;
        self.is_paused = false;
    }

    pub(super) fn step_back(&mut self, ticks: u32, cx: &mut Context) {
        if !self.playback.timeline.is_practice() && !self.is_trial {
            cx.notices.push("A rewound game is practice, and sets no high score.".into());
        }
        self.playback.timeline.mark_practice();
        self.playback.seek(self.playback.game().tick().saturating_sub(ticks));
        self.controls = W::Controls::default();
        self.is_waiting = true;
        self.is_retired = false;
    }
}
