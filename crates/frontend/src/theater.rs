//! A game on its stage: the timeline, the clock and the picture, kept in step.

use engine::{Clock, Game, Status, Timeline};
use epaint::Rect;

use crate::context::Context;
use crate::sound::Sound;
use crate::stage::{EventOf, InputOf, Scene, Stage};

pub struct Theater<S: Stage> {
    pub timeline: Timeline<S::Game>,
    pub stage: S,
    previous: S::Game,
    clock: Clock,
    events: Vec<EventOf<S>>,
    /// The seconds passed, and the seconds in all.
    interlude: Option<(f32, f32)>,
    /// Game time that has not been drawn yet.
    seconds: f32,
}

impl<S: Stage> Theater<S> {
    pub fn new(timeline: Timeline<S::Game>) -> Self {
        let (stage, previous) = (S::new(timeline.game()), timeline.game().clone());
        let (clock, events) = Default::default();
        Self { timeline, stage, previous, clock, events, interlude: None, seconds: 0.0 }
    }

    pub fn game(&self) -> &S::Game {
        self.timeline.game()
    }

    pub fn has_ended(&self) -> bool {
        self.game().status() != Status::Playing
    }

    pub fn is_in_interlude(&self) -> bool {
        self.interlude.is_some_and(|(passed, length)| passed < length)
    }

    /// Lets animations and an interlude go on, but not the game.
    pub fn animate(&mut self, seconds: f32) {
        self.seconds += seconds;
        if let Some((passed, _)) = &mut self.interlude {
            *passed += seconds;
            if !self.is_in_interlude() && !self.has_ended() {
                self.interlude = None;
                self.previous.clone_from(self.timeline.game());
            }
        }
    }

    /// The ticks that are due after a frame of `seconds`.
    pub fn ticks_due(&mut self, seconds: f32, speed: f32) -> u32 {
        self.clock.advance(seconds.into(), speed.into())
    }

    /// Lets a frame pass. `input` gives each tick's, or `None` for the one that is recorded.
    pub fn run(
        &mut self,
        seconds: f32,
        speed: f32,
        sounds: &mut Vec<Sound>,
        mut input: impl FnMut(&mut S, &S::Game) -> Option<InputOf<S>>,
    ) {
        self.animate(seconds * speed);
        for _ in 0..if self.interlude.is_none() { self.ticks_due(seconds, speed) } else { 0 } {
            if self.interlude.is_none() && !self.has_ended() {
                let input = input(&mut self.stage, self.timeline.game());
                self.tick(input, sounds);
            }
        }
    }

    pub fn tick(&mut self, input: Option<InputOf<S>>, sounds: &mut Vec<Sound>) {
        self.previous.clone_from(self.timeline.game());
        self.events.clear();
        match input {
            Some(input) => self.timeline.play(input, &mut self.events),
            None => _ = self.timeline.advance(&mut self.events),
        }
        let length = self.stage.observe(self.timeline.game(), &self.events, sounds);
        self.interlude = length.map(|length| (0.0, length));
    }

    pub fn seek(&mut self, tick: u32) {
        self.timeline.seek(tick);
        self.previous.clone_from(self.timeline.game());
        self.interlude = None;
        self.stage.jump(self.timeline.game());
    }

    pub fn draw(&mut self, area: Rect, cx: &mut Context) {
        let scene = Scene {
            game: self.timeline.game(),
            previous: &self.previous,
            fraction: self.clock.fraction() as f32,
            seconds: std::mem::take(&mut self.seconds),
            interlude: self.interlude.map(|(passed, length)| (passed / length).min(1.0)),
        };
        self.stage.draw(&scene, area, cx);
    }
}
