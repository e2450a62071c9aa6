//! The high scores and the shelf's index. They share a file, so that they always agree.

use std::cmp::Reverse;
use std::io;

use serde::{Deserialize, Serialize};

use crate::Day;
use crate::document::Document;

const SCORES_PER_BOARD: usize = 10;
/// The replays kept besides those of high scores.
const OTHER_REPLAYS: usize = 50;

/// The games whose scores can be compared.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Board {
    /// The game's name in replays.
    pub game: String,
    /// The mode or maze.
    pub mode: String,
    /// The version of the game's rules. Version 1 is not written to the file.
    #[serde(default = "first_rules", skip_serializing_if = "is_first_rules")]
    pub rules: u32,
}

impl Board {
    /// The board of a game's mode, under version 1 of its rules.
    pub fn new(game: &str, mode: &str) -> Self {
        Self { game: game.into(), mode: mode.into(), rules: first_rules() }
    }

    /// The board of the same mode under another version of the rules.
    pub fn with_rules(self, rules: u32) -> Self {
        Self { rules, ..self }
    }
}

fn first_rules() -> u32 {
    1
}

fn is_first_rules(rules: &u32) -> bool {
    *rules == first_rules()
}

/// A game that was played.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Entry {
    /// What was played.
    pub board: Board,
    /// Who played.
    pub name: String,
    /// The [`Day`], as text.
    pub date: String,
    /// The game's seed.
    pub seed: u64,
    /// More is better.
    pub score: u32,
    /// Decides between equal scores, and less is better: steps or ticks, say.
    pub tiebreak: u32,
    /// How long it lasted; 0 until its recording is finished.
    pub ticks: u32,
    /// Whether the player had help.
    pub practice: bool,
    /// Its replay's name in [`Folder::Replays`](crate::Folder::Replays).
    pub replay: String,
    /// Its replay's end line, once there is one.
    ending: String,
}

impl Entry {
    pub(crate) fn new(board: Board, name: &str, day: Day, seed: u64) -> Self {
        let (name, date, replay) = (name.into(), day.to_string(), String::new());
        Self {
            board,
            name,
            date,
            seed,
            score: 0,
            tiebreak: 0,
            ticks: 0,
            practice: false,
            replay,
            ending: String::new(),
        }
    }

    pub(crate) fn note_ending(&mut self, replay: &str) {
        self.ending = ending(replay).into();
    }

    /// Whether a file is still the one that was written. Friends' replays have the same names.
    pub(crate) fn is_recorded_in(&self, replay: &str) -> bool {
        self.ending == ending(replay)
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Records {
    format: u32,
    /// Board by board, best first.
    pub(crate) scores: Vec<Entry>,
    /// The replays that this program wrote, oldest first. No other file is ever removed.
    pub(crate) shelf: Vec<Entry>,
}

impl Records {
    /// Puts the entry on the shelf, or brings it up to date there.
    pub(crate) fn shelve(&mut self, entry: &Entry) {
        match self.shelf.iter_mut().find(|other| other.replay == entry.replay) {
            Some(other) => other.clone_from(entry),
            None => self.shelf.push(entry.clone()),
        }
    }

    /// Of equal scores, the earlier stays ahead.
    pub(crate) fn rank(&mut self, entry: &Entry) {
        match self.scores.iter_mut().find(|other| other.replay == entry.replay) {
            Some(other) => other.clone_from(entry),
            None => self.scores.push(entry.clone()),
        }
        self.scores.sort_by_key(|at| (at.board.clone(), Reverse(at.score), at.tiebreak));
        let boards = self.scores.chunk_by(|a, b| a.board == b.board);
        self.scores =
            boards.flat_map(|board| board.iter().take(SCORES_PER_BOARD)).cloned().collect();
    }

    /// The replays that are past keeping.
    pub(crate) fn surplus(&self) -> Vec<Entry> {
        let is_other =
            |entry: &&Entry| self.scores.iter().all(|score| score.replay != entry.replay);
        self.shelf.iter().rev().filter(is_other).skip(OTHER_REPLAYS).cloned().collect()
    }
}

impl Document for Records {
    const NAME: &'static str = "scores.json";
    const FORMAT: u32 = 1;

    fn parse<T: for<'a> Deserialize<'a>>(text: &str) -> Result<T, String> {
        serde_json::from_str(text).map_err(|error| error.to_string())
    }

    fn read(text: &str) -> Result<Self, String> {
        let records: Self = Self::parse(text)?;
        let mut names = records.scores.iter().chain(&records.shelf).map(|entry| &entry.replay);
        match names.find(|name| !is_file_name(name)) {
            Some(name) => Err(format!("{name:?} is not the name of a replay")),
            None => Ok(records),
        }
    }

    fn write(&self) -> io::Result<String> {
        Ok(serde_json::to_string_pretty(&Self { format: Self::FORMAT, ..self.clone() })? + "\n")
    }
}

fn ending(replay: &str) -> &str {
    replay.lines().next_back().filter(|line| line.starts_with("end ")).unwrap_or_default()
}

/// Whether the name stays inside its folder on every system.
pub(crate) fn is_file_name(name: &str) -> bool {
    !name.is_empty() && !name.starts_with('.') && !name.contains(['/', '\\', ':'])
}
