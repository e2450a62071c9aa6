//! Keeps a game's replay and score stored as it is played.

use std::fs::File;

use engine::{ArcadeGame, Edit, Game, Recordable, TICKS_PER_SECOND};
use profile::{Board, Recording};

use crate::context::Context;
use crate::stage::Stage;
use crate::theater::Theater;

/// A crash loses at most this much play.
const FLUSH_TICKS: u32 = TICKS_PER_SECOND / 2;

#[derive(Default)]
pub struct Tape {
    pub recording: Option<Recording>,
    pub file: Option<File>,
    stored_tick: u32,
    is_finished: bool,
}

impl Tape {
    /// Stores what has been played, if that is enough to be worth it or the game `is_still`.
    pub fn follow<S: Stage>(
        &mut self,
        theater: &mut Theater<S>,
        mode: &str,
        is_still: bool,
        cx: &mut Context,
    ) {
        let tick = theater.game().tick();
        if tick.abs_diff(self.stored_tick) >= if is_still { 1 } else { FLUSH_TICKS } {
            let edit = self.open(theater, mode, cx).update(&mut cx.profile, &mut theater.timeline);
            self.copy(&edit, tick, cx);
        }
    }

    pub fn finish<S: Stage>(&mut self, theater: &mut Theater<S>, mode: &str, cx: &mut Context) {
        let (game, tick) = (theater.game(), theater.game().tick());
        let is_stored = self.is_finished && tick == self.stored_tick;
        if is_stored || theater.timeline.end() == 0 && self.file.is_none() {
            return;
        }
        let tiebreak = S::tiebreak(game).filter(|_| S::has_scored(game));
        let edit =
            self.open(theater, mode, cx).finish(&mut cx.profile, &mut theater.timeline, tiebreak);
        self.copy(&edit, tick, cx);
        self.is_finished = true;
    }

    fn open<S: Stage>(
        &mut self,
        theater: &Theater<S>,
        mode: &str,
        cx: &mut Context,
    ) -> &mut Recording {
        // A high score keeps its replay, so what is played after rewinding out of it gets another.
        self.recording
            .take_if(|recording| self.is_finished && recording.rank(&cx.profile).is_some());
        self.is_finished = false;
        self.recording.get_or_insert_with(|| {
            let (board, seed) =
                (Board::new(S::Game::NAME, mode), S::Game::seed(theater.timeline.setup()));
            Recording::begin(&mut cx.profile, board, cx.today, seed)
        })
    }

    fn copy(&mut self, edit: &Edit, tick: u32, cx: &mut Context) {
        self.stored_tick = tick;
        if let Some(Err(error)) = self.file.as_mut().map(|file| edit.apply_to_file(file)) {
            cx.notices.push(format!("The file given to --record cannot be written: {error}."));
            self.file = None;
        }
    }
}
