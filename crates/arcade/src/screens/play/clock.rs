//! When the game's clock runs, and who gives each tick its input.

use ui::Press;

use super::{FIELD, Play};
use crate::{Context, Controls, Gestures, View, WindowGame};

impl<W: WindowGame> Play<W> {
    /// Lets the frame's time pass, unless something holds the clock.
    pub(super) fn advance(&mut self, presses: Vec<Press>, cx: &mut Context) {
        let has_ended = self.is_retired || self.playback.has_ended();
        let is_held = self.playback.is_in_interlude() || has_ended || self.is_asking();
        if is_held || self.autopilot.is_some() {
            self.controls = W::Controls::default();
        } else {
            self.listen(presses, cx);
        }
        // A level waits only while nothing moves, so a ball flies on after a rewind.
        if W::LEVELS.is_some() && self.has_begun() {
            self.is_waiting = self.playback.view.is_idle();
        }
        if self.controls.has_input() || self.autopilot.is_some() {
            self.is_waiting = false;
        }
        self.is_waiting |= is_held;
        if self.is_waiting {
            return self.playback.animate(cx.ui.seconds);
        }

        let speed = cx.settings().speed as f32 / 100.0;
        let is_slowness_help = speed < 1.0 && Self::RACES_THE_CLOCK;
        if is_slowness_help || self.autopilot.is_some() {
            self.playback.timeline.mark_practice();
        }
        if W::TURN_SECONDS.is_some() {
            return self.take_turn(cx);
        }
        self.playback.run(cx.ui.seconds, speed, &mut cx.sounds, |game| match &mut self.autopilot {
            Some(autopilot) => Some(autopilot.choose(game)),
            None => Some(self.controls.next_input(game)),
        });
        if self.playback.is_in_interlude() {
            cx.ui.input.stop_repeating();
        }
    }

    /// The player's turn is played at once. The autopilot keeps a pace, and may think for some frames.
    fn take_turn(&mut self, cx: &mut Context) {
        self.is_turn_due |= self.playback.ticks_due(cx.ui.seconds, 1.0) > 0;
        let input = match &mut self.autopilot {
            Some(autopilot) if self.is_turn_due => autopilot.choose(self.playback.game()),
            _ => self.controls.next_input(self.playback.game()),
        };
        if input != Default::default() {
            self.playback.tick(Some(input), &mut cx.sounds);
            self.is_turn_due = false;
        }
        self.playback.animate(cx.ui.seconds);
        self.is_waiting = true;
    }

    fn listen(&mut self, presses: Vec<Press>, cx: &mut Context) {
        let gestures = Gestures {
            action: cx.action(),
            held: cx.latest_steering().map(|(_, way)| way),
            held_actions: cx.held_actions().collect(),
            hover: cx.ui.hover(FIELD),
            seconds: cx.ui.seconds,
            presses,
            notches: cx.ui.input.notches,
        };
        self.controls.listen(self.playback.game(), &self.playback.view, &gestures);
        cx.sounds.extend(self.controls.take_sound());
    }
}
