//! The code that all games of levels share. Such a game implements [`Level`] for its levels, and
//! starts from a [`Setup`]. A setup is a built-in level, a level from the player's own file, or a
//! random level that the seed decides.
//!
//! Each level has a *par*, which is the fewest moves that win it. Finding the par and generating a
//! level are slow, so both are [`Search`]es. A search works in short slices, so that a window can
//! keep drawing between them.

mod attempt;
mod file;
mod methods;
mod setup;

use std::fmt::Debug;
use std::sync::Arc;

pub use attempt::Attempt;
pub use file::{LevelError, LevelFile, Row};
pub use setup::{Origin, Preparation, Setup};

use crate::Ranked;

/// A game of levels. [`puzzle_methods!`](crate::puzzle_methods) writes most of the methods that its
/// other traits need.
pub trait Puzzle: Ranked<Setup = Setup<Self::Level>> {
    /// The type of the game's levels.
    type Level: Level;

    /// Returns how the player's attempt at the level has gone so far.
    fn attempt(&self) -> Attempt;
}

/// One level of a [`Puzzle`], as it is before the first move.
pub trait Level: Debug + PartialEq + Send + Sync + Sized + 'static {
    /// One move by the player. Par is a number of these moves.
    type Move: Copy;

    /// The word for a level, such as `"room"`.
    const NOUN: &'static str;
    /// The word for a move, such as `"turn"`.
    const MOVE_NOUN: &'static str;
    /// The key that holds the rows in a level file. Each game has its own key, which shows which
    /// game a file is for.
    const ROWS_KEY: &'static str;
    /// Any other keys that a level file may have, besides `format`, `name` and `hint`.
    const OTHER_KEYS: &'static [&'static str] = &[];
    /// Whether the rules depend on the par. If they do, the par must be found before the first
    /// move.
    const NEEDS_PAR: bool = false;
    /// The text and the par of each built-in level. Replays refer to these levels by number, so a
    /// released level must never change.
    const BUILT_IN: &'static [(&'static str, u32)];

    /// Builds the level that a file describes.
    fn from_file(file: &LevelFile) -> Result<Self, LevelError>;

    /// Writes the level's own keys as TOML. [`from_file`](Self::from_file) must read that text back
    /// as an equal level.
    fn to_toml(&self) -> String;

    /// Returns a search for a shortest solution of the level.
    fn solver(self: Arc<Self>) -> impl Search<Found = Verdict<Self::Move>> + 'static;

    /// Returns a search that generates the level for this seed, together with its par.
    fn generator(seed: u64) -> impl Search<Found = (Self, u32)> + 'static;

    /// Returns the most moves that still earn silver on a level with this par.
    fn silver(par: u32) -> u32;
}

/// A long computation that is done in slices. A slice is limited by an amount of work and not by
/// time, so the result is the same on every platform.
pub trait Search {
    /// The result of the search.
    type Found;

    /// Works for a few milliseconds, and returns the result if the search has finished. Do not call
    /// this again after it has returned a result.
    fn advance(&mut self) -> Option<Self::Found>;

    /// Runs the search to its end, and returns the result.
    fn finish(mut self) -> Self::Found
    where
        Self: Sized,
    {
        loop {
            if let Some(found) = self.advance() {
                return found;
            }
        }
    }
}

/// The result of solving a level.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Verdict<M> {
    /// The moves of a shortest solution.
    Way(Vec<M>),
    /// The level cannot be won.
    Unwinnable,
    /// The solver gave up after [`MAX_POSITIONS`] positions.
    TooLarge,
}

/// The most positions that a solver examines before it gives up.
pub const MAX_POSITIONS: usize = 2_000_000;

impl<M> Verdict<M> {
    /// Returns the number of moves in the solution, or `None` if no solution was found.
    pub fn par(&self) -> Option<u32> {
        match self {
            Self::Way(moves) => Some(moves.len() as u32),
            Self::Unwinnable | Self::TooLarge => None,
        }
    }

    /// Returns the same verdict, with each move of the solution converted by `convert`.
    pub fn map<N>(self, convert: impl FnMut(M) -> N) -> Verdict<N> {
        match self {
            Self::Way(moves) => Verdict::Way(moves.into_iter().map(convert).collect()),
            Self::Unwinnable => Verdict::Unwinnable,
            Self::TooLarge => Verdict::TooLarge,
        }
    }
}
