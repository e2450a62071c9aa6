//! The events that a tick reports.

use engine::seats::Seat;

use crate::sapper::{self, Cell};

/// Something that happened during a tick.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// This seat locked in its speed.
    Locked(Seat),
    /// This seat's ball landed with no mine in reach. The ball becomes a mine when the volley ends.
    Missed(Seat),
    /// A chain reached a mine. The first mine of a chain scores 1, the second 2, and so on.
    Scored {
        /// The seat whose ball began the chain.
        seat: Seat,
        /// The cell of the mine.
        at: Cell,
        /// The points for the mine, which are also the length of the chain so far.
        points: u32,
    },
    /// Something happened that happens in Sapper too. New mines fall from above the grid.
    Field(sapper::Event),
}
