//! The games that an earlier run left unfinished: their scores, and going on with one.

use engine::MAX_TICKS;
use profile::{Interrupted, Profile};

use super::App;
use crate::screens::AnyReading;
use crate::{Catalog, Next};

/// Few enough that a game which is played meanwhile keeps its pace.
const TICKS_PER_FRAME: u32 = 5_000;

/// The games whose scores are still to be found.
pub(super) struct Recovery(Vec<(Interrupted, Box<dyn AnyReading>)>);

impl Recovery {
    pub(super) fn new(catalog: &Catalog, profile: &Profile) -> Self {
        let with_reading = |game: Interrupted| {
            let reading = catalog.begin_reading(game.replay()).ok()?;
            Some((game, reading))
        };
        Self(profile.interrupted().into_iter().filter_map(with_reading).collect())
    }

    /// Does one frame's share. A damaged replay proves no score, and gives none.
    pub(super) fn advance(&mut self, profile: &mut Profile) {
        let Some((game, mut reading)) = self.0.pop() else { return };
        match reading.advance(TICKS_PER_FRAME) {
            Ok(()) if reading.is_done() => reading.recover(game, profile),
            Ok(()) => self.0.push((game, reading)),
            Err(_) => {}
        }
    }
}

impl App {
    /// Pauses, and stores all that would be lost if no other frame came. The answer is for
    /// [`resume`](Self::resume), if a game is under way.
    pub fn suspend(&mut self) -> Option<String> {
        let mut replay = None;
        for (screen, _) in &mut self.stack {
            replay = screen.suspend(&mut self.cx).or(replay);
        }
        replay
    }

    /// Opens a game that an earlier run suspended, paused. False if it can no longer be had.
    pub fn resume(&mut self, replay: &str) -> bool {
        let Some(game) = self.cx.profile.unfinished(replay) else { return false };
        let Ok(mut reading) = self.catalog.begin_reading(game.replay()) else { return false };
        if reading.advance(MAX_TICKS).is_err() {
            return false;
        }
        self.go(Next::Open(reading.resume(game)));
        true
    }
}
