//! Gives the scores that a player has already the medals that they have earned.

use engine::{Medal, Replay};
use profile::{Entry, Folder, Profile};

use crate::Catalog;
use crate::screens::AnyReading;

/// Few enough that a game which is played meanwhile keeps its pace.
const TICKS_PER_FRAME: u32 = 10_000;

pub(super) struct Judging {
    catalog: &'static Catalog,
    /// The scores whose replays are still to be played, the best last. `None` once all have been.
    waiting: Option<Vec<Entry>>,
    reading: Option<Box<dyn AnyReading>>,
}

impl Judging {
    /// Awards at once what the scores prove by themselves, since a replay may be gone.
    pub(super) fn begin(catalog: &'static Catalog, profile: &mut Profile) -> Self {
        let boards: Vec<_> = profile.boards().cloned().collect();
        for board in boards {
            let Some(game) = catalog.game(&board.game) else { continue };
            let proven = profile.scores(&board).filter_map(|entry| game.medal_of(entry)).max();
            profile.award(&board, proven);
        }
        let waiting = profile.unjudged_scores().into_iter().rev().collect();
        Self { catalog, waiting: Some(waiting), reading: None }
    }

    /// Does one frame's share. A damaged replay proves nothing.
    pub(super) fn advance(&mut self, profile: &mut Profile) {
        if let Some(mut reading) = self.reading.take() {
            match reading.advance(TICKS_PER_FRAME) {
                Ok(()) if reading.is_done() => reading.award(profile),
                Ok(()) => self.reading = Some(reading),
                Err(_) => {}
            }
        } else if let Some(entry) = self.waiting.as_mut().and_then(Vec::pop) {
            self.reading = self.begin_reading(&entry, profile);
        } else if self.waiting.take().is_some() {
            profile.note_judged();
        }
    }

    fn begin_reading(&self, entry: &Entry, profile: &Profile) -> Option<Box<dyn AnyReading>> {
        let can_gain = profile.progress().medal(&entry.board) != Some(Medal::Gold);
        if !can_gain || !profile.has_replay(entry) {
            return None;
        }
        let bytes = profile.read(Folder::Replays, &entry.replay, Replay::MAX_BYTES).ok()?;
        self.catalog.begin_reading(&Replay::read(&bytes).ok()?).ok()
    }
}
