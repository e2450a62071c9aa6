//! Lets the player rewind, undo, retry, or hand the game to the autopilot.
//!
//! A game is *practice* once it has been rewound, played by the autopilot, or (if it runs in real
//! time) slowed down. Practice earns no score and no medal. Undo and retry are part of the game, so
//! they do not turn a game into practice.

use engine::{Ranked, Timeline};

use crate::dead_end::Outlook;
use crate::driver::Driver;
use crate::session::Stakes;
use crate::{DailyStatus, Environment, Phase, Session, UserInterface};

/// The number of retries in a row that undo can take back.
const MOST_DROPPED_TRIES: usize = 20;

impl<G: Ranked> Session<G> {
    /// Returns whether playing on at this speed makes the game practice.
    pub(crate) fn makes_practice(&self, speed: f32) -> bool {
        match self.driver {
            Driver::Person => speed < 1.0 && self.rules.pace.is_real_time(),
            Driver::Bot { .. } => true,
            Driver::Replay | Driver::Feed(_) => false,
        }
    }

    /// Starts or stops rewinding. Call this in each frame. `is_held` says whether the rewind key is
    /// down.
    pub fn hold_rewind(&mut self, is_held: bool, env: &mut Environment) {
        if is_held && self.can_rewind() {
            self.warn_of_practice(env);
            self.phase = Phase::Rewinding;
        } else if self.phase == Phase::Rewinding {
            self.stop_clock();
        }
    }

    /// Rewinds by a number of ticks at once.
    pub fn step_back(&mut self, ticks: u32, env: &mut Environment, ui: &mut dyn UserInterface<G>) {
        if self.can_rewind() {
            self.warn_of_practice(env);
            self.seek(self.game().tick().saturating_sub(ticks), ui);
        }
    }

    fn can_rewind(&self) -> bool {
        let has_past = self.has_begun() || self.phase == Phase::Ended;
        has_past && !self.phase.is_paused() && self.rules.pace.seats().is_none()
    }

    fn warn_of_practice(&self, env: &mut Environment) {
        if self.is_recorded() && !self.timeline.is_practice() {
            env.notices.push("A rewound game is practice, and sets no high score.".into());
        }
    }

    /// Goes to a tick of the timeline, and stops the clock there. This makes the game practice,
    /// unless the session is showing a replay.
    pub fn seek(&mut self, tick: u32, ui: &mut dyn UserInterface<G>) {
        if !matches!(self.driver, Driver::Replay) {
            self.timeline.mark_practice();
        }
        self.timeline.seek(tick);
        self.show_jump(ui);
    }

    fn show_jump(&mut self, ui: &mut dyn UserInterface<G>) {
        self.previous.clone_from(self.timeline.game());
        self.outlook = Outlook::Unknown;
        self.tally.moves_at_hint = None;
        self.stop_clock();
        ui.jump(self.game());
    }

    /// Takes back a move, if the level allows undo. This also stops the autopilot. A win cannot be
    /// undone.
    pub fn undo(&mut self, ui: &mut dyn UserInterface<G>) {
        let Some(undo) = self.rules.pace.levels().and_then(|levels| levels.undo) else { return };
        if !self.phase.is_paused() && !self.is_over() {
            undo(&mut self.timeline);
            self.driver = Driver::Person;
            self.show_jump(ui);
        }
    }

    /// Returns whether [`undo_retry`](Self::undo_retry) would bring an earlier try back. That needs
    /// the level to be at its start.
    pub fn can_undo_retry(&self) -> bool {
        self.moves_made() == 0 && !self.dropped_tries.is_empty() && !self.phase.is_paused()
    }

    /// Takes back the latest retry, so that the try before that retry goes on.
    pub fn undo_retry(&mut self, env: &mut Environment, ui: &mut dyn UserInterface<G>) {
        if self.can_undo_retry()
            && let Some(earlier_try) = self.dropped_tries.pop()
        {
            self.switch_to(earlier_try, env, ui);
        }
    }

    /// Tries the same game again, with the same rival and the same Daily.
    ///
    /// A level starts again within this session, because the level's view remembers the earlier
    /// tries. For any other game, this method returns a new session, and the caller should then
    /// [leave](Self::leave) the old session for good.
    pub fn retry(&mut self, env: &mut Environment, ui: &mut dyn UserInterface<G>) -> Option<Self> {
        if self.rules.pace.levels().is_some() {
            self.restart_level(env, ui);
            return None;
        }
        if self.rules.pace.seats().is_some() {
            return Some(self.rematch(G::seed(self.timeline.setup())));
        }
        let stakes = if self.is_recorded() { Stakes::Scored } else { Stakes::None };
        let timeline = Timeline::new(self.timeline.setup().clone());
        let mut next_try = Self::new(self.rules.clone(), timeline, Driver::Person, stakes);
        next_try.rival = self.rival.take();
        next_try.first_day = self.first_day;
        Some(next_try)
    }

    fn restart_level(&mut self, env: &mut Environment, ui: &mut dyn UserInterface<G>) {
        if self.has_won_level() {
            self.store_result(None, env);
            self.dropped_tries.clear();
            if let Some(rival) = &mut self.rival {
                rival.is_shown = true;
            }
        }
        let mut next_try = Timeline::new(self.timeline.setup().clone());
        if self.stakes == Stakes::TakenOver {
            next_try.mark_practice();
        }
        let can_be_taken_back = self.rules.pace.levels().is_some_and(|levels| {
            let attempt = (levels.attempt)(self.game());
            levels.undo.is_some() && attempt.moves > 0 && !attempt.is_won
        });
        let dropped_try = self.switch_to(next_try, env, ui);
        if can_be_taken_back {
            self.dropped_tries.push(dropped_try);
        }
        if self.dropped_tries.len() > MOST_DROPPED_TRIES {
            self.dropped_tries.remove(0);
        }
    }

    /// Goes on with another try at the level, and returns the try that was being played.
    fn switch_to(
        &mut self,
        other_try: Timeline<G>,
        env: &mut Environment,
        ui: &mut dyn UserInterface<G>,
    ) -> Timeline<G> {
        if self.is_recorded() {
            self.saver.abandon(&mut self.timeline, env);
        }
        self.daily_result = None;
        self.driver = Driver::Person;
        let dropped_try = std::mem::replace(&mut self.timeline, other_try);
        self.tally.has_counted_try = self.moves_made() > 0;
        self.show_jump(ui);
        dropped_try
    }

    /// Hands the game to the autopilot, and ends a pause. The autopilot plays a level from its
    /// start, because the player may have made the level unwinnable.
    pub fn start_autopilot(&mut self, env: &mut Environment, ui: &mut dyn UserInterface<G>) {
        if self.rules.pace.seats().is_some() {
            return;
        }
        // If the autopilot answered the game's question, the game would become practice, and the
        // points that the player could bank would not count.
        if self.is_over() || self.stopped_phase() == Phase::Asking {
            return;
        }
        if self.rules.pace.levels().is_some() {
            if self.daily(env.profile).is_some_and(|daily| daily.status == DailyStatus::Counts) {
                let refusal = "Today's solution is shown once your own try is finished.";
                return env.notices.push(refusal.into());
            }
            self.restart_level(env, ui);
        }
        self.change_driver(Driver::autopilot(self.timeline.setup()));
    }

    /// Hands the game back to the player, and ends a pause.
    pub fn stop_autopilot(&mut self) {
        if !self.is_over() {
            self.change_driver(Driver::Person);
        }
    }

    fn change_driver(&mut self, driver: Driver<G>) {
        self.driver = driver;
        self.unpause();
        if !matches!(self.phase, Phase::Interlude(_) | Phase::Rewinding) {
            self.stop_clock();
        }
    }
}
