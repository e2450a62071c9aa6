//! The options that choose a game's setup, and the errors about them.

use std::path::PathBuf;

use crate::Error;

/// The options from which [`Console::setup`](crate::Console::setup) builds a game. Start from the
/// default, and set the fields that differ.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct SetupOptions {
    /// `--seed`, which every game takes.
    pub seed: u64,
    /// `--maze`: the name of a built-in maze, `random`, or a file.
    pub maze: Option<PathBuf>,
    /// `--level`, as the user typed it. Each game that takes this option parses the text in its own
    /// way.
    pub level: Option<String>,
    /// `--challenge`, which selects the challenge mode of Mines.
    pub challenge: bool,
    /// `--ghosts`: `classic`, `restless` or `random`, and in Turns also `uniform` or `none`.
    pub ghosts: Option<String>,
    /// `--lives`, from 1 to 3.
    pub lives: Option<u32>,
}

impl SetupOptions {
    /// Returns the names of the options that are set, apart from the seed.
    pub(crate) fn given(&self) -> impl Iterator<Item = &'static str> {
        let options = [
            ("maze", self.maze.is_some()),
            ("level", self.level.is_some()),
            ("challenge", self.challenge),
            ("ghosts", self.ghosts.is_some()),
            ("lives", self.lives.is_some()),
        ];
        options.into_iter().filter_map(|(name, is_given)| is_given.then_some(name))
    }
}

/// Why a game could not be set up. The fields let each caller word the message for its own users.
///
/// This error displays an option by its bare name. Converting it to an [`Error`] gives the command
/// line's wording, with `--` before the name.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// The game does not take this option, or does not take this value for it.
    #[error("{name} {problem}")]
    BadOption {
        /// The option's field in [`SetupOptions`], such as `maze`.
        name: &'static str,
        /// What is wrong, worded to follow the name, such as `is only for pacman and turns`.
        problem: String,
    },
    /// The file of a maze or level does not exist. The text names the file and lists other choices.
    #[error("{0}")]
    MissingFile(String),
    /// Any other failure.
    #[error(transparent)]
    Other(#[from] Error),
}

impl From<SetupError> for Error {
    fn from(error: SetupError) -> Self {
        match error {
            SetupError::BadOption { name, problem } => Self::Usage(format!("--{name} {problem}")),
            SetupError::MissingFile(message) => Self::Input(message),
            SetupError::Other(error) => error,
        }
    }
}
