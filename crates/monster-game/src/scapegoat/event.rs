//! The events that a tick reports.

use engine::seats::Seat;

use super::Treasure;
use crate::Cell;

/// Something that happened during a tick.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// This seat's thief put on the cloak.
    Disappeared(Seat),
    /// This seat's thief took off the cloak, or the cloak ran out.
    Reappeared(Seat),
    /// This seat's cloak has too little charge to be put on.
    CloakRefused(Seat),
    /// The thieves stepped onto one cell, and bounced back. A treasure there is lost.
    Bounced {
        /// That cell.
        at: Cell,
    },
    /// This seat's thief took a treasure.
    Collected(Seat, Treasure),
    /// The monsters took a step.
    MonstersStepped,
    /// A monster caught a thief.
    Caught {
        /// The thief's seat.
        seat: Seat,
        /// Where the thief was.
        at: Cell,
        /// What the thief handed to the rival.
        ransom: u32,
        /// Whether the thief was a scapegoat, whose rival had shaken off the monsters by hiding.
        is_scapegoat: bool,
    },
    /// From now on, every new treasure is a gem.
    GemRushBegan,
}
