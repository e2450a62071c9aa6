//! Keeps a game's replay and score stored as it is played.

use std::fs::File;

use engine::{Edit, Ranked, TICKS_PER_SECOND, Timeline};
use profile::{Board, Recording};

use crate::Environment;

/// A crash loses at most this much play.
const FLUSH_TICKS: u32 = TICKS_PER_SECOND / 2;

pub(crate) struct Saver {
    pub(crate) score_list: Board,
    pub(crate) recording: Option<Recording>,
    /// The file given to `--record`, which gets a copy of the replay.
    pub(crate) record_file: Option<File>,
    /// The bookmark to store with the replay, if the game can be continued.
    pub(crate) bookmark: Option<String>,
    /// The tick at which the stored replay ends.
    stored_tick: u32,
    /// Whether the stored replay has its end line.
    is_finished: bool,
}

impl Saver {
    pub(crate) fn new(score_list: Board) -> Self {
        Self {
            score_list,
            recording: None,
            record_file: None,
            bookmark: None,
            stored_tick: 0,
            is_finished: false,
        }
    }

    /// Returns whether it is time to store the game at this tick. While the clock runs, that is
    /// only twice a second.
    pub(crate) fn is_due(&self, tick: u32, is_running: bool) -> bool {
        let worth_storing = if is_running { FLUSH_TICKS } else { 1 };
        tick.abs_diff(self.stored_tick) >= worth_storing
    }

    /// Stores what has been played.
    pub(crate) fn follow<G: Ranked>(&mut self, timeline: &mut Timeline<G>, env: &mut Environment) {
        let edit = self.open(timeline, env).update(env.profile, timeline);
        self.note_stored(&edit, timeline.game().tick(), env);
    }

    /// Goes on with a recording whose file ends at this tick.
    pub(crate) fn resume(&mut self, recording: Recording, tick: u32) {
        self.recording = Some(recording);
        self.stored_tick = tick;
    }

    /// Stores the replay and the score as they stand, and returns the replay's name.
    pub(crate) fn checkpoint<G: Ranked>(
        &mut self,
        timeline: &mut Timeline<G>,
        env: &mut Environment,
    ) -> Option<String> {
        let recording = self.open(timeline, env);
        let edit = recording.checkpoint(env.profile, timeline);
        let name = recording.name(env.profile);
        self.note_stored(&edit, timeline.game().tick(), env);
        name
    }

    /// Closes the replay, and stores the score and the medal if they count.
    pub(crate) fn finish<G: Ranked>(&mut self, timeline: &mut Timeline<G>, env: &mut Environment) {
        let game = timeline.game();
        let tiebreak = game.score_counts().then(|| game.tiebreak());
        self.close(timeline, tiebreak, env);
        env.profile.award(&self.score_list, timeline.medal());
    }

    /// Closes the replay of a try that the player gives up in order to retry. The try sets no
    /// score, so the next try takes its place on the shelf.
    pub(crate) fn abandon<G: Ranked>(&mut self, timeline: &mut Timeline<G>, env: &mut Environment) {
        self.bookmark = None;
        self.close(timeline, None, env);
        self.stored_tick = 0;
    }

    fn close<G: Ranked>(
        &mut self,
        timeline: &mut Timeline<G>,
        tiebreak: Option<u32>,
        env: &mut Environment,
    ) {
        let tick = timeline.game().tick();
        let is_stored = self.is_finished && tick == self.stored_tick;
        let is_empty = timeline.end() == 0 && self.record_file.is_none();
        if is_stored || is_empty {
            return;
        }
        let edit = self.open(timeline, env).finish(env.profile, timeline, tiebreak);
        self.note_stored(&edit, tick, env);
        self.is_finished = true;
    }

    /// Returns the recording to write to, and begins one if there is none.
    fn open<G: Ranked>(&mut self, timeline: &Timeline<G>, env: &mut Environment) -> &mut Recording {
        // A high score keeps its replay. If the player rewinds and plays on, that play gets a new
        // replay.
        if std::mem::take(&mut self.is_finished) {
            let kept = self.recording.take();
            self.recording = kept.filter(|recording| recording.rank(env.profile).is_none());
        }
        let recording = self.recording.get_or_insert_with(|| {
            let seed = G::seed(timeline.setup());
            Recording::begin(env.profile, self.score_list.clone(), env.time.today, seed)
        });
        recording.set_bookmark(self.bookmark.clone());
        recording
    }

    fn note_stored(&mut self, edit: &Edit, tick: u32, env: &mut Environment) {
        self.stored_tick = tick;
        if let Some(file) = &mut self.record_file
            && let Err(error) = edit.apply_to_file(file)
        {
            env.notices.push(format!("The file given to --record cannot be written: {error}."));
            self.record_file = None;
        }
    }
}
