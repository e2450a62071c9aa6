//! What a tick reports.

use crate::Cell;

/// Something that happened during a tick.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The player is on another cell.
    Moved,
    /// The player is invisible.
    Disappeared,
    /// The player is visible again.
    Reappeared,
    /// The player took a treasure.
    Collected {
        /// Where it lay.
        at: Cell,
        /// What it scored.
        points: u32,
    },
    /// At least one monster moved.
    MonstersStepped,
    /// The player and a monster share a cell, which ends the game.
    Caught {
        /// The cell.
        at: Cell,
    },
    /// The last treasure was taken. Unless that wins the game, the next level has begun.
    LevelCleared {
        /// The level that was cleared.
        level: u32,
    },
}
