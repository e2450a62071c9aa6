//! A game's timeline, its clock and its view, kept in step.

use engine::{Clock, Game, Status, TICKS_PER_SECOND, Timeline};
use ui::{Canvas, Rect, Vec2};

use crate::game::{EventOf, InputOf};
use crate::rival::Rival;
use crate::sound::Sound;
use crate::{Scene, View, WindowGame};

pub(crate) struct Playback<W: WindowGame> {
    pub(crate) timeline: Timeline<W::Game>,
    pub(crate) view: W::View,
    /// Whether it runs faster than in play, so that whatever pulses would flash.
    pub(crate) is_hurried: bool,
    previous: W::Game,
    clock: Clock,
    events: Vec<EventOf<W>>,
    interlude: Option<Interlude>,
    /// Game time that has not been drawn yet.
    undrawn_seconds: f32,
}

/// A while for which the clock is held, in seconds.
#[derive(Clone, Copy)]
struct Interlude {
    passed: f32,
    length: f32,
}

/// Where and how a field is drawn. [`Scene`] explains each part.
pub(crate) struct Look {
    pub(crate) area: Rect,
    pub(crate) upright_room: Option<Vec2>,
    pub(crate) is_calm: bool,
    pub(crate) shows_minds: bool,
}

impl<W: WindowGame> Playback<W> {
    pub(crate) fn new(timeline: Timeline<W::Game>) -> Self {
        Self {
            view: W::View::new(timeline.game()),
            previous: timeline.game().clone(),
            timeline,
            is_hurried: false,
            clock: Clock::default(),
            events: Vec::new(),
            interlude: None,
            undrawn_seconds: 0.0,
        }
    }

    pub(crate) fn game(&self) -> &W::Game {
        self.timeline.game()
    }

    pub(crate) fn has_ended(&self) -> bool {
        self.game().status() != Status::Playing
    }

    pub(crate) fn is_in_interlude(&self) -> bool {
        self.interlude.is_some_and(|interlude| interlude.passed < interlude.length)
    }

    /// Lets animations and an interlude go on, but not the game.
    pub(crate) fn animate(&mut self, seconds: f32) {
        self.undrawn_seconds += seconds;
        let Some(interlude) = &mut self.interlude else { return };
        interlude.passed += seconds;
        if !self.is_in_interlude() && !self.has_ended() {
            self.interlude = None;
            self.previous.clone_from(self.timeline.game());
        }
    }

    /// The ticks that are due after a frame of `seconds`.
    pub(crate) fn ticks_due(&mut self, seconds: f32, speed: f32) -> u32 {
        let slowness = W::TURN_SECONDS.map_or(1.0, |turn| turn * TICKS_PER_SECOND as f32);
        self.clock.advance(seconds.into(), (speed / slowness).into())
    }

    /// Lets a frame pass. `input` gives each tick's, or `None` for the one that is recorded.
    pub(crate) fn run(
        &mut self,
        seconds: f32,
        speed: f32,
        sounds: &mut Vec<Sound>,
        mut input: impl FnMut(&W::Game) -> Option<InputOf<W>>,
    ) {
        let speed = speed * self.view.pace(self.timeline.game());
        self.animate(seconds * speed);
        if self.interlude.is_some() {
            return;
        }
        for _ in 0..self.ticks_due(seconds, speed) {
            if self.interlude.is_some() || self.has_ended() {
                return;
            }
            let input = input(self.timeline.game());
            self.tick(input, sounds);
        }
    }

    /// Plays one tick, with this input or else the one that is recorded.
    pub(crate) fn tick(&mut self, input: Option<InputOf<W>>, sounds: &mut Vec<Sound>) {
        self.previous.clone_from(self.timeline.game());
        self.events.clear();
        match input {
            Some(input) => self.timeline.play(input, &mut self.events),
            None => {
                self.timeline.advance(&mut self.events);
            }
        }
        let length = self.view.observe(self.timeline.game(), &self.events, sounds);
        self.interlude = length.map(|length| Interlude { passed: 0.0, length });
    }

    pub(crate) fn seek(&mut self, tick: u32) {
        self.timeline.seek(tick);
        self.previous.clone_from(self.timeline.game());
        self.interlude = None;
        self.view.jump(self.timeline.game());
    }

    /// A new line of play. The view stays, and may remember the old one.
    pub(crate) fn restart(&mut self) {
        self.timeline = Timeline::new(self.timeline.setup().clone());
        self.seek(0);
    }

    pub(crate) fn draw(&mut self, look: &Look, rival: Option<&Rival<W>>, canvas: &mut Canvas) {
        let progress = |interlude: Interlude| (interlude.passed / interlude.length).min(1.0);
        let scene = Scene {
            game: self.timeline.game(),
            previous: &self.previous,
            fraction: self.clock.fraction() as f32,
            seconds: std::mem::take(&mut self.undrawn_seconds),
            interlude: self.interlude.map(progress),
            area: look.area,
            upright_room: look.upright_room,
            scale: canvas.scale(),
            is_calm: look.is_calm || self.is_hurried,
            shows_minds: look.shows_minds,
        };
        self.view.animate(&scene);
        self.view.draw(&scene, canvas);
        if let Some([game, previous]) = rival.filter(|rival| rival.is_shown).map(Rival::games) {
            self.view.draw_rival(&scene, &Scene { game, previous, ..scene }, canvas);
        }
    }
}
