//! Runs a session's clock, and moves the session from one [`Phase`] to the next.

use engine::{Ranked, Status, TICKS_PER_SECOND};

use crate::driver::Driver;
use crate::phase::{BeforePause, Interlude};
use crate::{Pace, Phase, Session, UserInterface};

/// A game rewinds this many times as fast as it is played.
const REWIND_SPEED: f32 = 2.0;

impl<G: Ranked> Session<G> {
    /// Lets one frame pass, with the game at `speed` times its usual pace. Nothing is stored.
    pub fn advance(&mut self, seconds: f32, speed: f32, ui: &mut dyn UserInterface<G>) {
        match self.phase {
            Phase::Waiting | Phase::Running => self.play_frame(seconds, speed, ui),
            // The viewer's speed applies to interludes too. The game speed in the settings does
            // not.
            Phase::Interlude(interlude) => match self.driver {
                Driver::Replay | Driver::Feed(_) => {
                    self.pass_interlude(interlude, seconds * speed, ui);
                }
                _ => self.pass_interlude(interlude, seconds, ui),
            },
            Phase::Asking | Phase::Stuck | Phase::Ended => ui.animate(seconds),
            Phase::Rewinding => {
                self.run_backward(seconds, REWIND_SPEED, ui);
                self.phase = Phase::Rewinding;
            }
            Phase::Paused(_) => {}
        }
    }

    /// Takes back the ticks of one frame, at `speed` times the game's usual pace.
    pub fn run_backward(&mut self, seconds: f32, speed: f32, ui: &mut dyn UserInterface<G>) {
        let ticks = self.ticks_due(seconds, speed);
        self.seek(self.game().tick().saturating_sub(ticks), ui);
    }

    /// Returns whether the player's keys and pointers reach the game now.
    pub fn takes_input(&self) -> bool {
        matches!(self.driver, Driver::Person)
            && matches!(self.phase, Phase::Waiting | Phase::Running)
    }

    /// Pauses, unless the result is decided.
    pub fn pause(&mut self) {
        self.phase = match self.phase {
            _ if self.is_over() => return,
            Phase::Paused(_) => return,
            Phase::Running => Phase::Paused(BeforePause::Running),
            Phase::Interlude(interlude) => Phase::Paused(BeforePause::Interlude(interlude)),
            _ => Phase::Paused(BeforePause::Standing),
        };
    }

    /// Ends a pause.
    pub fn unpause(&mut self) {
        self.phase = match self.phase {
            Phase::Paused(BeforePause::Running) => Phase::Running,
            Phase::Paused(BeforePause::Interlude(interlude)) => Phase::Interlude(interlude),
            Phase::Paused(BeforePause::Standing) => self.stopped_phase(),
            _ => return,
        };
    }

    /// Plays the player's decision, while the game is [asking](Phase::Asking) for one.
    pub fn answer(&mut self, input: G::Input, ui: &mut dyn UserInterface<G>) {
        if self.phase == Phase::Asking {
            self.play_tick(Some(input), ui);
        }
    }

    /// Finishes a game that has no end of its own.
    pub fn finish_endless(&mut self) {
        if self.game().is_endless() {
            self.phase = Phase::Ended;
        }
    }

    pub(crate) fn stop_clock(&mut self) {
        self.phase = self.stopped_phase();
    }

    /// Returns the phase to be in while the clock stands still, which depends on the game's state.
    pub(crate) fn stopped_phase(&self) -> Phase {
        let has_question = self.game().parting_input().is_some();
        match self.game().status() {
            Status::Playing if has_question && matches!(self.driver, Driver::Person) => {
                Phase::Asking
            }
            Status::Playing => Phase::Waiting,
            _ if self.is_stuck() => Phase::Stuck,
            _ => Phase::Ended,
        }
    }

    fn play_frame(&mut self, seconds: f32, speed: f32, ui: &mut dyn UserInterface<G>) {
        if !self.should_run(ui) {
            self.phase = Phase::Waiting;
            return ui.animate(seconds);
        }
        if self.makes_practice(speed) {
            self.timeline.mark_practice();
        }
        let is_replay = matches!(self.driver, Driver::Replay | Driver::Feed(_));
        if self.rules.pace.seconds_per_turn().is_some() && !is_replay {
            self.play_turn(seconds, ui);
        } else {
            self.play_ticks(seconds, speed * ui.slow_motion(self.game()), ui);
        }
    }

    fn should_run(&self, ui: &dyn UserInterface<G>) -> bool {
        match (&self.driver, &self.rules.pace) {
            (Driver::Bot { .. }, _) => true,
            (Driver::Feed(inputs), _) => !inputs.is_empty(),
            (Driver::Replay, _) => self.game().tick() < self.timeline.end(),
            (Driver::Person, Pace::ForTwo(_)) => !self.is_seating(),
            (Driver::Person, _) if ui.has_input() => true,
            // A level runs for as long as something moves, so a cannonball keeps flying after a
            // rewind.
            (Driver::Person, Pace::Level(_)) if self.has_begun() => !ui.is_idle(),
            (Driver::Person, _) => self.phase == Phase::Running,
        }
    }

    fn play_ticks(&mut self, seconds: f32, speed: f32, ui: &mut dyn UserInterface<G>) {
        self.phase = Phase::Running;
        ui.animate(seconds * speed);
        for _ in 0..self.ticks_due(seconds, speed) {
            let game = self.timeline.game();
            let input = match (&mut self.driver, &mut self.opponent) {
                (Driver::Person, Some(opponent)) => Some(opponent(game, ui.next_input(game))),
                (Driver::Person, None) => Some(ui.next_input(game)),
                (Driver::Bot { bot, .. }, _) => Some(bot.choose(game)),
                (Driver::Replay, _) => None,
                (Driver::Feed(inputs), _) if inputs.is_empty() => break,
                (Driver::Feed(inputs), _) => inputs.pop_front(),
            };
            self.play_tick(input, ui);
            if self.phase != Phase::Running {
                break;
            }
        }
    }

    /// Plays one frame of a turn-based game. A person's turn is played at once. A bot waits until
    /// its turn is due, and may then think for some frames.
    fn play_turn(&mut self, seconds: f32, ui: &mut dyn UserInterface<G>) {
        let no_turn = G::Input::default();
        let has_waited = self.ticks_due(seconds, 1.0) > 0;
        let game = self.timeline.game();
        let input = match &mut self.driver {
            Driver::Bot { bot, is_turn_due } if *is_turn_due || has_waited => {
                let input = bot.choose(game);
                *is_turn_due = input == no_turn;
                input
            }
            Driver::Person => ui.next_input(game),
            _ => no_turn,
        };
        if input != no_turn {
            self.play_tick(Some(input), ui);
        }
        ui.animate(seconds);
    }

    /// Plays one tick with `input`. If `input` is `None`, plays the timeline's recorded input.
    pub(crate) fn play_tick(&mut self, input: Option<G::Input>, ui: &mut dyn UserInterface<G>) {
        self.previous.clone_from(self.timeline.game());
        self.events.clear();
        match input {
            Some(input) => self.timeline.play(input, &mut self.events),
            None => _ = self.timeline.advance(&mut self.events),
        }
        let standing = self.stopped_phase();
        self.phase = match ui.observe(self.timeline.game(), &self.events) {
            Some(seconds) => Phase::Interlude(Interlude { seconds_passed: 0.0, seconds }),
            None if self.phase == Phase::Running && standing == Phase::Waiting => Phase::Running,
            None => standing,
        };
    }

    fn pass_interlude(
        &mut self,
        mut interlude: Interlude,
        seconds: f32,
        ui: &mut dyn UserInterface<G>,
    ) {
        ui.animate(seconds);
        interlude.seconds_passed += seconds;
        if interlude.seconds_passed < interlude.seconds {
            self.phase = Phase::Interlude(interlude);
            return;
        }
        self.stop_clock();
        // A game that has ended keeps showing its last moment.
        if self.game().status() == Status::Playing {
            self.previous.clone_from(self.timeline.game());
        }
    }

    fn ticks_due(&mut self, seconds: f32, speed: f32) -> u32 {
        let seconds_per_turn = self.rules.pace.seconds_per_turn();
        let slowness = seconds_per_turn.map_or(1.0, |turn| turn * TICKS_PER_SECOND as f32);
        self.clock.advance(seconds.into(), (speed / slowness).into())
    }
}
