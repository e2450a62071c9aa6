//! The messages by which games that are played in one thread can be watched in another.

/// One piece of news from a series of games. Inputs travel as their words in a replay, so that one
/// channel can carry any game.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Broadcast {
    /// A game begins.
    Began {
        /// The text of a replay that has the game's setup, and no inputs.
        replay: String,
        /// Who plays.
        title: String,
    },
    /// An input was played.
    Played {
        /// The input's word.
        input: String,
        /// The number of ticks in a row that had this input.
        ticks: u32,
    },
    /// The player wants these cells tinted, in place of the last ones. A cell of a maze is its row
    /// and its column, and any other cell is its x and its y.
    Marked(Vec<[i32; 2]>),
    /// The game has ended, or was stopped. The text says how.
    Ended(String),
}
