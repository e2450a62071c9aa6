//! A game that was played, and how its replay is told from another of the same name.

use engine::{Game, Ranked};
use serde::{Deserialize, Serialize};

use crate::Day;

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

    /// The board that a game with this setup competes on.
    pub fn of<G: Ranked>(setup: &G::Setup) -> Self {
        Self::new(G::NAME, &G::mode(setup)).with_rules(G::rules(setup))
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
    /// How long it lasted; 0 until its score is taken.
    pub ticks: u32,
    /// Whether the player had help.
    pub practice: bool,
    /// Its replay's name in [`Folder::Replays`](crate::Folder::Replays).
    pub replay: String,
    /// Its replay's last line when the score was taken: the end line, once there is one.
    ending: String,
    /// Until there is an end line, a checksum of its replay's start.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    opening: Option<u32>,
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
            opening: None,
        }
    }

    /// Remembers how the replay starts, while it has no end line to be known by.
    pub(crate) fn note_opening(&mut self, replay: &str) {
        self.opening = openings(replay).pop();
    }

    /// Takes the game's score, and remembers the replay's line that it belongs to.
    pub(crate) fn note_score(&mut self, game: &impl Game, is_practice: bool, replay: &str) {
        self.score = game.score();
        self.ticks = game.tick();
        self.practice = is_practice;
        self.ending = last_line(replay).into();
        if self.is_finished() {
            self.opening = None;
        }
    }

    /// Whether its recording was closed. If not, the game may still be going on.
    pub(crate) fn is_finished(&self) -> bool {
        is_end(&self.ending)
    }

    /// Whether the score was taken at the replay's last line.
    pub(crate) fn is_up_to_date_with(&self, replay: &str) -> bool {
        self.ending == last_line(replay)
    }

    /// Whether the score was taken later than the replay goes, as when only the score found room.
    pub(crate) fn is_ahead_of(&self, replay: &str) -> bool {
        let tick = |line: &str| line.split_once('@')?.1.split_once(' ')?.0.parse::<u32>().ok();
        let was_rewound = replay.lines().any(|line| line == "practice true");
        !was_rewound && tick(&self.ending) > replay.lines().rev().find_map(tick)
    }

    /// Makes it the entry of a game that goes on.
    pub(crate) fn reopen(&mut self) {
        self.ending.clear();
        self.ticks = 0;
    }

    /// Whether a file is still the one that was written. Friends' replays have the same names.
    pub(crate) fn is_recorded_in(&self, replay: &str) -> bool {
        if self.is_finished() || is_end(last_line(replay)) {
            return self.is_up_to_date_with(replay);
        }
        match self.opening {
            Some(opening) => openings(replay).contains(&opening),
            None => self.has_setup_of(replay),
        }
    }

    /// Whether the replay is of the same game and seed.
    pub(crate) fn has_setup_of(&self, replay: &str) -> bool {
        let has_line = |wanted: String| replay.lines().any(|line| line == wanted);
        has_line(format!("game {}", self.board.game)) && has_line(format!("seed {}", self.seed))
    }
}

fn last_line(replay: &str) -> &str {
    replay.lines().next_back().unwrap_or_default()
}

fn is_end(line: &str) -> bool {
    line.starts_with("end ")
}

/// The checksum of the header and then, once it is whole, of the first second with it.
fn openings(replay: &str) -> Vec<u32> {
    let Some((header, inputs)) = replay.split_once("\ninputs\n") else { return Vec::new() };
    let mut sum = crc32fast::Hasher::new();
    sum.update(header.as_bytes());
    let mut sums = vec![sum.clone().finalize()];
    let mut lines = inputs.lines();
    if let (Some(first_second), Some(_)) = (lines.next(), lines.next()) {
        sum.update(first_second.as_bytes());
        sums.push(sum.finalize());
    }
    sums
}
