//! One game on its way to the replay shelf and the high scores.

use std::io;

use engine::{Edit, Recordable, Recorder, Replay, Timeline, decode_text};

use crate::document::{self, free_name};
use crate::records::Records;
use crate::{Board, Day, Entry, Folder, Profile};

/// One game on its way to the shelf, and perhaps to the high scores.
#[derive(Debug)]
pub struct Recording {
    entry: Entry,
    recorder: Recorder,
    text: String,
    /// Whether the entry's file name is this recording's own to write to.
    has_file: bool,
    /// Whether the file has had every edit so far.
    is_in_step: bool,
}

impl Recording {
    /// Gives a new game its place on the shelf, and lets the oldest replay go if the shelf is full.
    pub fn begin(profile: &mut Profile, board: Board, day: Day, seed: u64) -> Self {
        let mut entry = Entry::new(board, &profile.settings().name, day, seed);
        // Until it has a file, a name that none has tells its score from the others.
        entry.replay = format!("unsaved-{}-{seed}-{}", entry.date, profile.unsaved.len());
        let (recorder, text) = (Recorder::default(), String::new());
        let mut recording = Self { entry, recorder, text, has_file: false, is_in_step: false };
        recording.store_entry(profile, false);
        recording
    }

    /// Brings the replay up to the timeline's current tick, and gives the edit that did so.
    pub fn update<G: Recordable>(&mut self, profile: &mut Profile, game: &mut Timeline<G>) -> Edit {
        let edit = self.recorder.update(game);
        edit.apply_to_text(&mut self.text);
        self.store_replay(profile, &edit);
        edit
    }

    /// Closes the replay, and gives the edit that did so. With a `tiebreak` the score competes for
    /// the high scores, unless the game was practice. To record more, begin another recording.
    pub fn finish<G: Recordable>(
        &mut self,
        profile: &mut Profile,
        timeline: &mut Timeline<G>,
        tiebreak: Option<u32>,
    ) -> Edit {
        let edit = self.recorder.finish(timeline);
        edit.apply_to_text(&mut self.text);
        let entry = &mut self.entry;
        entry.note_ending(&self.text);
        (entry.score, entry.ticks) = (timeline.game().score(), timeline.game().tick());
        (entry.practice, entry.tiebreak) = (timeline.is_practice(), tiebreak.unwrap_or(0));
        // The score goes first: if there is room for only one of the two, it matters more.
        self.store_entry(profile, tiebreak.is_some() && !timeline.is_practice());
        self.is_in_step = false;
        self.store_replay(profile, &edit);
        edit
    }

    /// The game's place in the high scores, from 1.
    pub fn rank(&self, profile: &Profile) -> Option<usize> {
        let mut scores = profile.scores(&self.entry.board);
        scores.position(|score| score.replay == self.entry.replay).map(|index| index + 1)
    }

    /// Puts the name that is now in the settings on this game.
    pub fn sign(&mut self, profile: &mut Profile) {
        self.entry.name.clone_from(&profile.settings().name);
        self.store_entry(profile, self.rank(profile).is_some());
    }

    /// The replay so far.
    pub fn text(&self) -> &str {
        &self.text
    }

    fn store_replay(&mut self, profile: &mut Profile, edit: &Edit) {
        if self.has_file {
            let path = Folder::Replays.path(&self.entry.replay);
            let stored = if self.is_in_step {
                profile.storage.update(&path, &self.text, edit)
            } else {
                profile.storage.write(&path, self.text.as_bytes())
            };
            self.is_in_step = stored.inspect_err(|error| profile.complain(error)).is_ok();
        }
    }

    fn store_entry(&mut self, profile: &mut Profile, is_score: bool) {
        profile.unsaved.retain(|other| other.replay != self.entry.replay);
        let storage = &*profile.storage;
        let stored = document::change(storage, &mut profile.notices, |records: &mut Records| {
            if !self.has_file {
                self.claim_file(storage, records)?;
            }
            records.shelve(&self.entry);
            let scores = profile.unsaved.iter().chain(is_score.then_some(&self.entry));
            scores.for_each(|entry| records.rank(entry));
            Ok(())
        });
        match stored {
            Ok(records) => {
                (profile.records, profile.unsaved) = (records, Vec::new());
                tidy_shelf(profile).err().inspect(|error| profile.complain(error));
            }
            Err(error) => {
                profile.complain(&error);
                if is_score {
                    profile.records.rank(&self.entry);
                    profile.unsaved.push(self.entry.clone());
                }
            }
        }
    }

    fn claim_file(&mut self, storage: &dyn crate::Storage, records: &Records) -> io::Result<()> {
        let Entry { date, board, .. } = &self.entry;
        let game = board.game.replace(|c: char| !c.is_ascii_alphanumeric(), "-");
        let prefix = format!("{date}-{game}-");
        let number = |entry: &Entry| {
            entry.replay.strip_prefix(&prefix)?.strip_suffix(".replay")?.parse::<u32>().ok()
        };
        let last = records.shelf.iter().chain(&records.scores).filter_map(number).max();
        let name = |later: u32| {
            format!("{prefix}{}.replay", u64::from(last.unwrap_or(0)) + u64::from(later))
        };
        let path = free_name(storage, |later| Folder::Replays.path(&name(later)))?;
        storage.write(&path, self.text.as_bytes())?;
        self.entry.replay = path[Folder::Replays.path("").len()..].into();
        self.has_file = true;
        Ok(())
    }
}

/// A step of its own, so that no replay goes before the score that displaced it is stored.
fn tidy_shelf(profile: &mut Profile) -> io::Result<()> {
    if !profile.records.surplus().is_empty() {
        let storage = &*profile.storage;
        profile.records =
            document::change(storage, &mut profile.notices, |records: &mut Records| {
                for surplus in records.surplus() {
                    let path = Folder::Replays.path(&surplus.replay);
                    let bytes = storage.read(&path, Replay::MAX_BYTES)?.unwrap_or_default();
                    if surplus.is_recorded_in(&decode_text(&bytes)) {
                        storage.remove(&path)?;
                    }
                    records.shelf.retain(|entry| *entry != surplus);
                }
                Ok(())
            })?;
    }
    Ok(())
}
