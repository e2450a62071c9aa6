//! The options that choose a game's setup on the command line.

use std::path::PathBuf;

/// What [`Console::setup`](crate::Console::setup) builds a game from. Start from the default and
/// set what differs.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct SetupOptions {
    /// `--seed`, which every game takes.
    pub seed: u64,
    /// `--maze`: the name of a built-in maze, `random`, or a file.
    pub maze: Option<PathBuf>,
    /// `--level`, as it was typed. Each game that takes it reads it in its own way.
    pub level: Option<String>,
    /// `--challenge`.
    pub challenge: bool,
    /// `--ghosts`: `classic`, `restless` or `random`.
    pub ghosts: Option<String>,
}

/// An option that only some games take.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Flag {
    Maze,
    Level,
    Challenge,
    Ghosts,
}

impl Flag {
    pub(crate) const ALL: [Self; 4] = [Self::Maze, Self::Level, Self::Challenge, Self::Ghosts];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Maze => "--maze",
            Self::Level => "--level",
            Self::Challenge => "--challenge",
            Self::Ghosts => "--ghosts",
        }
    }

    pub(crate) fn is_given(self, options: &SetupOptions) -> bool {
        match self {
            Self::Maze => options.maze.is_some(),
            Self::Level => options.level.is_some(),
            Self::Challenge => options.challenge,
            Self::Ghosts => options.ghosts.is_some(),
        }
    }
}
