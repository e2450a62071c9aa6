//! The options of an environment, the checks on their values, and the errors that Python raises.

use engine::ReplayError;
use headless::{SetupError, SetupOptions};

const MOST_TICKS_PER_STEP: u32 = 600;
const WIDEST_WINDOW: usize = 255;
const MOST_LEVELS: usize = 100_000;
const MOST_THREADS: usize = 1024;

/// Why a request was refused.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// A bad argument. Python raises `ValueError`.
    #[error("{0}")]
    Value(String),
    /// A missing file. Python raises `FileNotFoundError`.
    #[error("{0}")]
    FileNotFound(String),
}

impl From<ReplayError> for Refusal {
    fn from(error: ReplayError) -> Self {
        Self::Value(error.to_string())
    }
}

impl From<SetupError> for Refusal {
    fn from(error: SetupError) -> Self {
        match error {
            SetupError::MissingFile(message) => Self::FileNotFound(message),
            // `SetupError` displays an option by its bare name, as Python spells it.
            other => Self::Value(other.to_string()),
        }
    }
}

/// The options of an environment. `None` selects the game's default.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Options {
    /// The maze or level, with its ghosts and lives. There is one entry for each level of a list.
    pub setups: Vec<SetupOptions>,
    /// Whether the user gave a list of levels, even if the list has one entry.
    pub is_list: bool,
    /// The number of levels in a set of random levels. 0 means that the set is endless.
    pub num_levels: Option<usize>,
    /// The seed of the first level in a set of random levels.
    pub start_level: Option<u64>,
    /// The lowest and the highest par of a random room.
    pub par_range: Option<(u32, u32)>,
    /// The number of ticks that one step lasts, in a real-time game.
    pub ticks_per_step: Option<u32>,
    /// The chance that a step repeats the previous action instead of playing the chosen action.
    pub sticky_actions: f64,
    /// The side of a square around the player to observe instead of the whole board.
    pub window: Option<usize>,
    /// Whether the window shows what lies beyond a tunnel. In Tag it always does.
    pub wrap: bool,
    /// Whether an observation has the game's features too.
    pub is_full: bool,
    /// Whether Heist rewards each turn that brings a win nearer.
    pub rewards_progress: bool,
    /// Whether an action of Sapper chooses a kind of ball too.
    pub hand: bool,
    /// The bot in the second seat of a game for two.
    pub opponent: Option<String>,
    /// Whether each action of a game for two is that of both seats.
    pub plays_both_seats: bool,
    /// The step at which an episode is truncated.
    pub max_steps: Option<usize>,
    /// Whether the step after the end of an episode begins the next episode.
    pub resets_itself: bool,
    /// The number of threads that step the batch. 0 means the same as 1.
    pub threads: usize,
}

impl Options {
    /// Returns whether the levels are a set of random levels.
    pub(crate) fn has_level_set(&self) -> bool {
        self.num_levels.is_some() || self.start_level.is_some() || self.par_range.is_some()
    }

    /// Checks the options' values. `taken` names the options that the game accepts.
    pub(crate) fn check(&self, taken: &[&str], game: &str) -> Result<(), Refusal> {
        let given = [
            ("ticks_per_step", self.ticks_per_step.is_some()),
            ("window", self.window.is_some()),
            ("wrap", self.wrap),
            ("hand", self.hand),
            ("num_levels", self.num_levels.is_some()),
            ("start_level", self.start_level.is_some()),
            ("par_range", self.par_range.is_some()),
            ("reward", self.rewards_progress),
            ("opponent", self.opponent.is_some()),
        ];
        let unwanted = given.iter().find(|(name, is_given)| *is_given && !taken.contains(name));
        let is_bad_ticks = |ticks| !(1..=MOST_TICKS_PER_STEP).contains(&ticks);
        let fault = if let Some((name, _)) = unwanted {
            format!("{game} does not take {name}")
        } else if self.ticks_per_step.is_some_and(is_bad_ticks) {
            format!("ticks_per_step goes from 1 to {MOST_TICKS_PER_STEP}")
        } else if self.window.is_some_and(|side| side % 2 == 0 || side > WIDEST_WINDOW) {
            format!(
                "window is an odd number up to {WIDEST_WINDOW}, so that the player is in its middle"
            )
        } else if self.wrap && self.window.is_none() {
            "wrap needs a window".into()
        } else if self.window.is_some() && self.is_full {
            "a window hides most of the board, so it cannot go with observation=\"full\"".into()
        } else if self.num_levels.is_some_and(|count| count > MOST_LEVELS) {
            format!("num_levels goes up to {MOST_LEVELS}; use 0 for an endless set")
        } else if !(0.0..1.0).contains(&self.sticky_actions) {
            "sticky_actions is a chance, from 0 up to but not including 1".into()
        } else if self.threads > MOST_THREADS {
            format!("num_threads goes from 1 to {MOST_THREADS}")
        } else {
            return Ok(());
        };
        Err(Refusal::Value(fault))
    }
}
