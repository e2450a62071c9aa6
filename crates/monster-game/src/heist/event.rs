//! What a turn reports.

use crate::Cell;

/// Something that happened during a turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The player walked into a wall, a shut gate or a pit, which is no turn.
    Blocked,
    /// The player is on another cell.
    Moved,
    /// The player is invisible.
    Disappeared,
    /// The player is visible again.
    Reappeared,
    /// The player let the turn go by.
    Passed,
    /// The player took a treasure.
    Collected {
        /// Where it lay.
        at: Cell,
    },
    /// A monster took a step.
    MonsterStepped {
        /// Where it stood.
        from: Cell,
        /// Where it went.
        to: Cell,
    },
    /// The monster that has just stepped is gone, and its pit is floor.
    MonsterFell {
        /// The pit.
        at: Cell,
    },
    /// The gates are open for the next turn, and were shut for this one.
    GatesOpened,
    /// The gates are shut for the next turn, and were open for this one.
    GatesShut,
    /// The player and a monster share a cell, which ends the game.
    Caught {
        /// The cell.
        at: Cell,
    },
    /// The player asked for a hint, which is no turn.
    HintTaken,
}
