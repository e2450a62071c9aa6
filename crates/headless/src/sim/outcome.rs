//! The outcome of one game in a simulation.

use engine::Status;
use serde::{Deserialize, Serialize};

use crate::batch::program::Fault;
use crate::batch::table::Row;
use crate::playable::Playable;

/// How a game ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Ending {
    Won,
    Over,
    CutOff,
    TooSlow,
    Exited,
    BadRequest,
}

impl Ending {
    pub(super) const ALL: [Self; 6] =
        [Self::Won, Self::Over, Self::CutOff, Self::TooSlow, Self::Exited, Self::BadRequest];

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Over => "over",
            Self::CutOff => "cut_off",
            Self::TooSlow => "too_slow",
            Self::Exited => "exited",
            Self::BadRequest => "bad_request",
        }
    }
}

/// The result of one game. The fields are the columns of the results file, in order.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Outcome {
    pub(super) setup: String,
    pub(super) seed: u64,
    pub(super) ending: Ending,
    /// The score, or 0 if the program failed.
    pub(super) score: u32,
    pub(super) ticks: u32,
    pub(super) steps: Option<u32>,
    pub(super) par: Option<u32>,
    #[serde(skip)]
    pub(super) shots: Option<[u64; 2]>,
    pub(super) seconds: f64,
    /// Why the program failed.
    pub(super) reason: Option<String>,
    /// Results from before there were named bots lack this column.
    #[serde(default)]
    pub(super) bot: String,
}

impl Row for Outcome {
    const COMMAND: &'static str = "sim";
    const COLUMNS: &'static [&'static str] =
        &["setup", "seed", "ending", "score", "ticks", "steps", "par", "seconds", "reason", "bot"];

    fn texts(&mut self) -> impl Iterator<Item = &mut String> {
        [&mut self.setup, &mut self.bot].into_iter().chain(&mut self.reason)
    }
}

impl Outcome {
    /// Returns a game's outcome. The names, the par and the time are left empty, for the caller
    /// to fill in if they are wanted.
    pub(super) fn of(game: &impl Playable, seed: u64, failure: Option<(Fault, String)>) -> Self {
        let played_out = match game.status() {
            Status::Won => Ending::Won,
            Status::Over => Ending::Over,
            Status::Playing => Ending::CutOff,
        };
        let (failed, reason) = failure.unzip();
        Self {
            setup: String::new(),
            seed,
            ending: failed.map_or(played_out, |fault| match fault {
                Fault::TooSlow => Ending::TooSlow,
                Fault::Exited => Ending::Exited,
                Fault::BadRequest => Ending::BadRequest,
            }),
            score: if failed.is_some() { 0 } else { game.score() },
            ticks: game.tick(),
            steps: game.moves_made(),
            par: None,
            shots: game.shots(),
            seconds: 0.0,
            reason,
            bot: String::new(),
        }
    }
}
