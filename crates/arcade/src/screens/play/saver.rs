//! Keeps a game's replay and score stored as it is played.

use std::fs::File;

use engine::{Edit, Ranked, TICKS_PER_SECOND, Timeline};
use profile::{Board, Recording};

use crate::Context;

/// A crash loses at most this much play.
const FLUSH_TICKS: u32 = TICKS_PER_SECOND / 2;

pub(super) struct Saver {
    pub(super) board: Board,
    pub(super) recording: Option<Recording>,
    /// Gets a copy of the replay.
    pub(super) file: Option<File>,
    stored_tick: u32,
    is_finished: bool,
}

impl Saver {
    pub(super) fn new(board: Board) -> Self {
        Self { board, recording: None, file: None, stored_tick: 0, is_finished: false }
    }

    /// Stores what has been played, if that is enough to be worth it or the game `is_still`.
    pub(super) fn follow<G: Ranked>(
        &mut self,
        timeline: &mut Timeline<G>,
        is_still: bool,
        cx: &mut Context,
    ) {
        let tick = timeline.game().tick();
        let worth_storing = if is_still { 1 } else { FLUSH_TICKS };
        if tick.abs_diff(self.stored_tick) >= worth_storing {
            let edit = self.open(timeline, cx).update(&mut cx.profile, timeline);
            self.note_stored(&edit, tick, cx);
        }
    }

    /// Goes on with a recording whose file reaches this tick.
    pub(super) fn resume(&mut self, recording: Recording, tick: u32) {
        self.recording = Some(recording);
        self.stored_tick = tick;
    }

    /// Stores the replay and the score as they stand, and gives the replay's name.
    pub(super) fn checkpoint<G: Ranked>(
        &mut self,
        timeline: &mut Timeline<G>,
        cx: &mut Context,
    ) -> Option<String> {
        let recording = self.open(timeline, cx);
        let edit = recording.checkpoint(&mut cx.profile, timeline);
        let name = recording.name(&cx.profile);
        self.note_stored(&edit, timeline.game().tick(), cx);
        name
    }

    /// Closes the replay, and stores the score and the medal if they count.
    pub(super) fn finish<G: Ranked>(&mut self, timeline: &mut Timeline<G>, cx: &mut Context) {
        let game = timeline.game();
        let tiebreak = game.score_counts().then(|| game.tiebreak());
        self.close(timeline, tiebreak, cx);
        cx.profile.award(&self.board, timeline.medal());
    }

    /// Closes the replay of a try that the player gives up for another. It sets no score, so the
    /// next try takes its place on the shelf.
    pub(super) fn abandon<G: Ranked>(&mut self, timeline: &mut Timeline<G>, cx: &mut Context) {
        self.close(timeline, None, cx);
        self.stored_tick = 0;
    }

    fn close<G: Ranked>(
        &mut self,
        timeline: &mut Timeline<G>,
        tiebreak: Option<u32>,
        cx: &mut Context,
    ) {
        let tick = timeline.game().tick();
        let is_stored = self.is_finished && tick == self.stored_tick;
        let is_empty = timeline.end() == 0 && self.file.is_none();
        if is_stored || is_empty {
            return;
        }
        let edit = self.open(timeline, cx).finish(&mut cx.profile, timeline, tiebreak);
        self.note_stored(&edit, tick, cx);
        self.is_finished = true;
    }

    fn open<G: Ranked>(&mut self, timeline: &Timeline<G>, cx: &mut Context) -> &mut Recording {
        // A high score keeps its replay, so what is played after rewinding out of it gets another.
        if std::mem::take(&mut self.is_finished) {
            let kept = self.recording.take();
            self.recording = kept.filter(|recording| recording.rank(&cx.profile).is_none());
        }
        self.recording.get_or_insert_with(|| {
            let seed = G::seed(timeline.setup());
            Recording::begin(&mut cx.profile, self.board.clone(), cx.host.today(), seed)
        })
    }

    fn note_stored(&mut self, edit: &Edit, tick: u32, cx: &mut Context) {
        self.stored_tick = tick;
        if let Some(file) = &mut self.file
            && let Err(error) = edit.apply_to_file(file)
        {
            cx.notices.push(format!("The file given to --record cannot be written: {error}."));
            self.file = None;
        }
    }
}
