//! The score of a game that was never finished, because its program was killed.

use engine::{Ranked, Replay, Timeline};

use crate::draft::Draft;
use crate::records::Place;
use crate::{Entry, Folder, Profile};

/// A game whose replay goes further than its score.
#[derive(Debug)]
pub struct Interrupted {
    entry: Entry,
    replay: Replay,
}

impl Interrupted {
    /// Play this through, and then [`recover`](Self::recover) the score.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// Stores the score that leaving would have given at the timeline's tick. The replay stays as it
    /// is, since another copy of the program may still be playing the game.
    pub fn recover<G: Ranked>(mut self, profile: &mut Profile, timeline: &Timeline<G>) {
        let place = take_parting_score(&mut self.entry, timeline, self.replay.text());
        profile.store(Draft::of_file(self.entry, place));
    }
}

impl Profile {
    /// The games on the shelf that have a score to recover.
    pub fn interrupted(&self) -> Vec<Interrupted> {
        let is_ours = |entry: &Entry| self.drafts.iter().any(|draft| draft.name() == entry.replay);
        let unfinished = self.shelf().filter(|entry| !entry.is_finished() && !is_ours(entry));
        unfinished.filter_map(|entry| self.interrupted_game(entry)).collect()
    }

    fn interrupted_game(&self, entry: &Entry) -> Option<Interrupted> {
        let bytes = self.read(Folder::Replays, &entry.replay, Replay::MAX_BYTES).ok()?;
        let replay = Replay::read(&bytes).ok()?;
        let text = replay.text();
        let has_more = entry.is_recorded_in(text) && !entry.is_up_to_date_with(text);
        has_more.then(|| Interrupted { entry: entry.clone(), replay })
    }
}

/// Fills in the entry as if the player left now, and says whether that is a score.
pub(crate) fn take_parting_score<G: Ranked>(
    entry: &mut Entry,
    timeline: &Timeline<G>,
    replay: &str,
) -> Place {
    let mut game = timeline.game().clone();
    if let Some(input) = game.parting_input() {
        game.step(input, &mut Vec::new());
    }
    entry.note_ending(replay);
    entry.score = game.score();
    entry.ticks = game.tick();
    entry.practice = timeline.is_practice();
    entry.tiebreak = game.tiebreak();
    let counts = game.has_scored() && !game.leaving_forfeits() && !timeline.is_practice();
    if counts { Place::ShelfAndScores } else { Place::Shelf }
}
