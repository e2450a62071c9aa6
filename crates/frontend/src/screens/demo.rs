//! A game that its autopilot plays for show.

use engine::{ArcadeGame, Bot, Game, TICKS_PER_SECOND, Timeline};
use epaint::Rect;

use crate::context::Context;
use crate::stage::{SetupOf, Stage};
use crate::theater::Theater;

const LONGEST_TICKS: u32 = 180 * TICKS_PER_SECOND;

pub trait Showing {
    fn show(&mut self, area: Rect, cx: &mut Context);
}

pub struct Demo<S: Stage> {
    theater: Theater<S>,
    autopilot: Box<dyn Bot<S::Game>>,
}

impl<S: Stage> Demo<S> {
    pub fn new(setup: SetupOf<S>) -> Self {
        let autopilot = Box::new(S::Game::autopilot(S::Game::seed(&setup)));
        Self { theater: Theater::new(Timeline::new(setup)), autopilot }
    }
}

impl<S: Stage> Showing for Demo<S> {
    fn show(&mut self, area: Rect, cx: &mut Context) {
        let theater = &mut self.theater;
        // With reduced motion it stands still after its first tick.
        if !cx.settings().reduced_motion || theater.game().tick() == 0 {
            theater
                .run(cx.seconds, 1.0, &mut Vec::new(), |_, game| Some(self.autopilot.choose(game)));
        }
        let shows_minds = std::mem::take(&mut cx.shows_minds);
        theater.draw(area, cx);
        cx.shows_minds = shows_minds;
        if theater.has_ended() && !theater.is_in_interlude()
            || theater.game().tick() > LONGEST_TICKS
        {
            *self = Self::new(S::Game::with_seed(theater.timeline.setup(), cx.fresh_seed()));
        }
    }
}
