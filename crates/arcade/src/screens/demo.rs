//! A game that its autopilot plays for show.

use engine::{ArcadeGame, Bot, Game, TICKS_PER_SECOND, Timeline};
use ui::Rect;

use crate::game::SetupOf;
use crate::playback::{Look, Playback};
use crate::{Context, WindowGame};

const LONGEST_TICKS: u32 = 180 * TICKS_PER_SECOND;

/// A demo of any game.
pub trait AnyDemo {
    /// Plays on for a frame, and draws.
    fn show(&mut self, area: Rect, cx: &mut Context);
}

pub(crate) struct Demo<W: WindowGame> {
    playback: Playback<W>,
    autopilot: Box<dyn Bot<W::Game>>,
}

impl<W: WindowGame> Demo<W> {
    pub(crate) fn new(setup: SetupOf<W>) -> Self {
        let autopilot = Box::new(W::Game::autopilot(W::Game::seed(&setup)));
        Self { playback: Playback::new(Timeline::new(setup)), autopilot }
    }
}

impl<W: WindowGame> AnyDemo for Demo<W> {
    fn show(&mut self, area: Rect, cx: &mut Context) {
        let playback = &mut self.playback;
        let is_calm = cx.settings().reduced_motion;
        // With reduced motion it stands still after its first tick.
        if !is_calm || playback.game().tick() == 0 {
            let unheard = &mut Vec::new();
            playback.run(cx.ui.seconds, 1.0, unheard, |game| Some(self.autopilot.choose(game)));
        }
        let look = Look { area, upright_room: None, is_calm, shows_minds: false };
        playback.draw(&look, None, &mut cx.ui.canvas);
        let is_done = playback.has_ended() && !playback.is_in_interlude();
        if is_done || playback.game().tick() > LONGEST_TICKS {
            *self = Self::new(W::Game::with_seed(playback.timeline.setup(), cx.fresh_seed()));
        }
    }
}
