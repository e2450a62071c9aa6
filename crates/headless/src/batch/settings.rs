//! The settings of a batch of games.

use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use super::{Entrant, Player};

pub(super) const DEFAULT_MOVE_TIME: Duration = Duration::from_secs(5);
const DEFAULT_START_TIME: Duration = Duration::from_secs(15);

/// How many games to play, and how. Start from the default, and set the fields that differ.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Simulation {
    /// Who plays, unless there are `bots`. The default is the autopilot.
    pub player: Player,
    /// The named bots that play. In a simulation each plays every game.
    pub bots: Vec<Entrant>,
    /// The number of games, which is 100 by default. Game i uses the setup's seed plus i. In a
    /// contest, this is the number of pairs of games between each two bots.
    pub games: u32,
    /// The number of games that run at once. The default, 0, means one for each core.
    pub jobs: usize,
    /// The tick at which a game is stopped. The default is 36,000, which is ten minutes.
    pub max_ticks: u32,
    /// Whether to show a progress bar when standard error is a terminal. The default is not to.
    pub shows_progress: bool,
    /// The time that a program may take for one answer. The default is five seconds.
    pub move_time: Option<Duration>,
    /// The time that a program may take for all its answers in one game. By default there is no
    /// limit.
    pub game_time: Option<Duration>,
    /// The time that a program gets for its first answer, on top of `move_time` and `game_time`.
    /// The default is 15 seconds.
    pub start_time: Duration,
    /// A file that gets one row for each game. The rows are JSON lines if the name ends in
    /// `.jsonl`, and CSV otherwise.
    pub results: Option<PathBuf>,
    /// Whether to keep the rows that `results` has, and play only the games that it lacks.
    pub resumes: bool,
    /// The share of the games to play. The default is all of them.
    pub part: Part,
    /// A folder that gets each game's replay, and what its programs wrote to standard error.
    pub record: Option<PathBuf>,
}

impl Default for Simulation {
    fn default() -> Self {
        Self {
            player: Player::Autopilot,
            bots: Vec::new(),
            games: 100,
            jobs: 0,
            max_ticks: 36_000,
            shows_progress: false,
            move_time: Some(DEFAULT_MOVE_TIME),
            game_time: None,
            start_time: DEFAULT_START_TIME,
            results: None,
            resumes: false,
            part: Part::WHOLE,
            record: None,
        }
    }
}

/// One of several equal shares of a batch's games. It is written `K/N`, for the Kth of N shares.
///
/// ```
/// assert!("2/3".parse::<headless::Part>().is_ok());
/// assert!("0/3".parse::<headless::Part>().is_err());
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Part {
    /// The share's number, counted from 0.
    index: u64,
    count: u64,
}

impl Part {
    /// All the games.
    pub const WHOLE: Self = Self { index: 0, count: 1 };

    /// Returns whether this part has the thing with this number. Things are dealt out in turn.
    pub(super) fn includes(self, number: u64) -> bool {
        number % self.count == self.index
    }

    pub(super) fn share_of(self, things: u64) -> u64 {
        things / self.count + u64::from(self.index < things % self.count)
    }
}

impl FromStr for Part {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, &'static str> {
        let parse = |(number, count): (&str, &str)| {
            Some(Self {
                index: number.parse::<u64>().ok()?.checked_sub(1)?,
                count: count.parse().ok()?,
            })
        };
        let part = text.split_once('/').and_then(parse).filter(|part| part.index < part.count);
        part.ok_or("expected K/N with K from 1 to N, such as 2/3")
    }
}
