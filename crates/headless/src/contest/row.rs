//! The result of one game in a contest.

use serde::{Deserialize, Serialize};

use crate::batch::table::Row;

/// Who won a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Winner {
    First,
    Second,
    Draw,
    /// Both programs failed, so both lost.
    Neither,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Ending {
    Played,
    /// The loser's program failed.
    Forfeit,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct MatchRow {
    pub(super) game: String,
    pub(super) seed: u64,
    pub(super) first: String,
    pub(super) second: String,
    pub(super) first_score: u32,
    pub(super) second_score: u32,
    pub(super) result: Winner,
    pub(super) ending: Ending,
    pub(super) reason: Option<String>,
    /// The game's share code, if it is the closest game between its two bots.
    pub(super) code: Option<String>,
}

impl Row for MatchRow {
    const COMMAND: &'static str = "match";
    const COLUMNS: &'static [&'static str] = &[
        "game",
        "seed",
        "first",
        "second",
        "first_score",
        "second_score",
        "result",
        "ending",
        "reason",
        "code",
    ];

    fn texts(&mut self) -> impl Iterator<Item = &mut String> {
        [&mut self.game, &mut self.first, &mut self.second]
            .into_iter()
            .chain(&mut self.reason)
            .chain(&mut self.code)
    }
}
