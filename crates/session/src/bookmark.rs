//! Keeps a game that is under way, so that the player can come back to it.
//!
//! The game itself is in its replay. A *bookmark* is a short text that holds the rest of the
//! session: the rival and the Daily. The profile stores the bookmark beside the replay's name.

use engine::share::{SharedFile, replay_code};
use engine::{Ranked, Replay};
use profile::{Day, Entry, Interrupted, Profile};
use serde::{Deserialize, Serialize};

use crate::driver::Driver;
use crate::rival::StoredRival;
use crate::session::Stakes;
use crate::{Environment, Rival, Rules, Session};

#[derive(Default, Serialize, Deserialize)]
struct Bookmark {
    /// The day on which the player opened the game, as that day's seed.
    first_day: u64,
    has_entered_daily: bool,
    is_taken_over: bool,
    rival: Option<StoredRival>,
}

/// A game that has not begun, and so is not on the shelf.
#[derive(Serialize, Deserialize)]
struct UnplayedGame {
    /// The share code of a replay with no inputs.
    code: String,
    bookmark: Bookmark,
}

/// Which unfinished try a new game goes on with, if the game waits for the player's moves.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Resuming {
    /// The game starts from its beginning.
    Never,
    /// The game goes on with a try that has the same mode and, if the seed matters, the same seed.
    SameSeed,
    /// The game goes on with any try that has the same mode, since the player chose no seed.
    AnySeed,
}

/// A game that can be resumed.
pub struct SuspendedGame {
    bookmark: Bookmark,
    replay: Replay,
    /// The game on the shelf, unless the game has not begun.
    stored: Option<Interrupted>,
}

impl SuspendedGame {
    /// Finds a game by its *handle*, which is the name of the game's replay, or any other text that
    /// [`Session::suspend`] returned. Returns `None` if the game has been finished or deleted since.
    pub fn find(handle: &str, profile: &Profile) -> Option<Self> {
        if let Ok(UnplayedGame { code, bookmark }) = serde_json::from_str(handle) {
            let replay = Replay::read(SharedFile::read(&code).ok()?.text.as_bytes()).ok()?;
            return Some(Self { bookmark, replay, stored: None });
        }
        let game = profile.resumable(handle)?;
        // A game that an earlier version suspended has no bookmark.
        let bookmark = game.bookmark().and_then(|text| serde_json::from_str(text).ok());
        let replay = game.replay().clone();
        Some(Self { bookmark: bookmark.unwrap_or_default(), replay, stored: Some(game) })
    }

    /// Returns the game's replay so far.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }
}

impl<G: Ranked> Session<G> {
    /// Pauses, and stores all that would be lost if the program ended now. Returns a handle for
    /// [`SuspendedGame::find`], unless the game is over or is not recorded.
    pub fn suspend(&mut self, env: &mut Environment) -> Option<String> {
        if !self.is_recorded() || self.is_over() {
            return None;
        }
        if !self.has_begun() {
            let code = replay_code(&self.timeline, "").ok()?;
            return serde_json::to_string(&UnplayedGame { code, bookmark: self.bookmark(env) })
                .ok();
        }
        // Only the level's last moments are left to play, so the result cannot change.
        if self.has_won_level() {
            self.enter_daily(env.profile);
        }
        self.pause();
        self.saver.bookmark = self.bookmark_text(env);
        self.saver.checkpoint(&mut self.timeline, env)
    }

    fn bookmark(&self, env: &Environment) -> Bookmark {
        Bookmark {
            first_day: self.first_day.unwrap_or(env.time.today).seed(),
            has_entered_daily: self.daily_result.is_some(),
            is_taken_over: self.stakes == Stakes::TakenOver,
            rival: self.rival.as_ref().and_then(Rival::to_stored),
        }
    }

    pub(crate) fn bookmark_text(&self, env: &Environment) -> Option<String> {
        serde_json::to_string(&self.bookmark(env)).ok()
    }

    /// Returns whether the player has made moves, and could go on playing from here.
    pub(crate) fn is_worth_keeping(&self) -> bool {
        let can_go_on = match self.rules.pace.levels() {
            Some(levels) => {
                let attempt = (levels.attempt)(self.game());
                let is_lost_for_good = self.is_stuck() && levels.undo.is_none();
                attempt.moves > 0 && !attempt.is_won && !is_lost_for_good
            }
            None => self.game().tick() > 0,
        };
        can_go_on && self.is_under_way() && !self.has_autopilot()
    }

    /// Resumes a suspended game at its last tick. A game in real time starts out paused. Returns
    /// `None` if the game's replay is damaged.
    pub fn resume(rules: Rules<G>, suspended: SuspendedGame, profile: &Profile) -> Option<Self> {
        let SuspendedGame { bookmark, replay, stored } = suspended;
        let timeline = replay.play(|_, _| {}).ok()?;
        let stakes = if bookmark.is_taken_over { Stakes::TakenOver } else { Stakes::Scored };
        let mut session = Self::new(rules, timeline, Driver::Person, stakes);
        session.tally.has_counted_try = session.moves_made() > 0;
        session.first_day = Day::of_seed(bookmark.first_day);
        if let Some(game) = stored {
            session.first_day = session.first_day.or(game.day());
            session.saver.resume(game.resume(), session.timeline.end());
        }
        session.rival = bookmark.rival.and_then(|rival| Rival::of_stored(&session.rules, rival));
        if bookmark.has_entered_daily {
            session.daily_result = profile.progress().daily(session.first_day?, G::NAME);
        }
        if session.has_begun() && session.rules.pace.is_real_time() {
            session.pause();
        }
        Some(session)
    }

    /// Returns the player's unfinished try at this same game, which should be played instead of
    /// this session. Only the first call can find such a try.
    pub fn take_unfinished_try(&mut self, profile: &Profile) -> Option<Self> {
        let resuming = std::mem::replace(&mut self.resuming, Resuming::Never);
        if resuming == Resuming::Never || self.rules.pace.is_real_time() {
            return None;
        }
        let seed = self.deciding_seed().filter(|_| resuming == Resuming::SameSeed);
        let is_same_game = |entry: &&Entry| {
            entry.board == *self.score_list() && seed.is_none_or(|seed| seed == entry.seed)
        };
        let tries = profile.bookmarked().filter(is_same_game);
        let mut tries = tries.filter_map(|entry| SuspendedGame::find(&entry.replay, profile));
        // Every try in a session that was taken over from a replay is practice.
        let unfinished = tries.find(|game| !game.bookmark.is_taken_over)?;
        Self::resume(self.rules.clone(), unfinished, profile).filter(Self::is_worth_keeping)
    }
}
