//! The options of an environment, the checks on their values, and the errors that Python raises.

use headless::{SetupError, SetupOptions};

const MOST_TICKS_PER_STEP: u32 = 600;
const WIDEST_WINDOW: usize = 255;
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
    /// The maze, level, ghosts and challenge.
    pub setup: SetupOptions,
    /// The number of ticks that one step lasts, in a real-time game.
    pub ticks_per_step: Option<u32>,
    /// The chance that a step repeats the previous action instead of playing the chosen action.
    pub sticky_actions: f64,
    /// The side of a square around Pacman to observe instead of the whole maze.
    pub window: Option<usize>,
    /// Whether an action of Sapper chooses a kind of ball too.
    pub hand: bool,
    /// The step at which an episode is truncated.
    pub max_steps: Option<usize>,
    /// Whether the step after the end of an episode begins the next episode.
    pub resets_itself: bool,
    /// The number of threads that step the batch. 0 means the same as 1.
    pub threads: usize,
}

impl Options {
    /// Checks the options' values. `taken` names the options that the game accepts.
    pub(crate) fn check(&self, taken: &[&str], game: &str) -> Result<(), Refusal> {
        let given = [
            ("ticks_per_step", self.ticks_per_step.is_some()),
            ("window", self.window.is_some()),
            ("hand", self.hand),
        ];
        let unwanted = given.iter().find(|(name, is_given)| *is_given && !taken.contains(name));
        let is_bad_ticks = |ticks| !(1..=MOST_TICKS_PER_STEP).contains(&ticks);
        let fault = if let Some((name, _)) = unwanted {
            format!("{game} does not take {name}")
        } else if self.ticks_per_step.is_some_and(is_bad_ticks) {
            format!("ticks_per_step goes from 1 to {MOST_TICKS_PER_STEP}")
        } else if self.window.is_some_and(|side| side % 2 == 0 || side > WIDEST_WINDOW) {
            format!(
                "window is an odd number up to {WIDEST_WINDOW}, so that Pacman is in its middle"
            )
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
