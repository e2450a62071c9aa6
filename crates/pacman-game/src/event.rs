//! What a tick reports.

use maze::{FieldChange, Item, Position};
use rules::GhostColor;

/// Something that happened during a tick.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A field gained or lost an object. Pass it to [`maze::Observers::notify`].
    Field(FieldChange),
    /// Pacman collected something.
    Ate {
        /// A ball, a super ball or a key.
        item: Item,
        /// Where it lay.
        at: Position,
    },
    /// The 40th ball raised the level.
    LevelUp {
        /// The new level.
        level: u32,
    },
    /// The last ball of the super state was eaten.
    SuperEnded,
    /// A super Pacman met a ghost.
    GhostEaten {
        /// The ghost's color.
        color: GhostColor,
        /// Where they met.
        at: Position,
    },
    /// An eaten ghost is on the board again.
    GhostReturned {
        /// The ghost's color.
        color: GhostColor,
    },
    /// A ghost caught Pacman. Unless the game is over, everyone is back at their start.
    Caught {
        /// The ghost's color.
        by: GhostColor,
        /// The lives after the catch. In Rush none is ever lost.
        lives_left: u32,
    },
    /// The next tick may be [`Input::Bank`](crate::Input::Bank).
    BankOffered,
    /// The player ended the game and kept the points.
    Banked,
    /// Everything is collected, so the exits work.
    ExitOpened,
    /// The maze's goal was reached.
    MazeCleared,
    /// The board is a new, empty maze. Field changes follow for everything on it.
    MazeStarted {
        /// The maze's place in the tour, counted from 1.
        round: u32,
    },
    /// In Rush, a ghost that has just been eaten scored.
    Chained {
        /// Its place in the chain, from 1.
        chain: u32,
        /// What it scored.
        points: u32,
    },
    /// In Rush, a half is cleared, and a fruit wanders in the other.
    FruitAppeared {
        /// Where it starts.
        at: Position,
        /// What it will score.
        points: u32,
    },
    /// In Rush, Pacman ate a fruit.
    FruitEaten {
        /// Where it was.
        at: Position,
        /// What it scored.
        points: u32,
    },
    /// In Rush, the cleared half has a new trail. Field changes follow for its balls, end to end.
    TrailLaid,
    /// In Rush or Turns, Pacman stands still and has been steered into a wall.
    Blocked,
}

impl From<FieldChange> for Event {
    #[inline]
    fn from(change: FieldChange) -> Self {
        Self::Field(change)
    }
}
