//! The events that a tick reports.

use geometry::Point;

use super::Cell;

/// Something that happened during a tick.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// A ball left the muzzle.
    Fired,
    /// The cannon did not fire, because the previous shot has not come to rest, or because the hand
    /// has no ball of the chosen kind.
    Blocked,
    /// The ball bounced off a spring.
    Bounced {
        /// The cell of the spring.
        at: Cell,
    },
    /// A bouncer bounced off something other than a spring.
    Rebounded {
        /// Where the ball bounced.
        at: Point,
    },
    /// A drill entered a rock or a crate.
    Drilled {
        /// Where the ball entered.
        at: Point,
    },
    /// A planter became a mine. The mine falls next, if nothing holds it up.
    Planted {
        /// The cell of the new mine.
        at: Cell,
    },
    /// The ball blew up.
    Exploded {
        /// The center of the blast.
        at: Point,
    },
    /// The ball flew out of the field, or a planter landed outside the grid.
    LeftField,
    /// A blast cleared a mine, which will blow up in a moment.
    MineCleared {
        /// The cell of the mine.
        at: Cell,
    },
    /// A cleared mine blew up.
    MineBlew {
        /// The cell where the mine lay.
        at: Cell,
        /// The mine's link in the chain reaction. The mines that the ball itself cleared are link
        /// 1.
        link: u32,
    },
    /// A blast removed a mine's armor.
    ArmorStripped {
        /// The cell of the mine.
        at: Cell,
    },
    /// A blast destroyed a crate.
    CrateBroken {
        /// The cell where the crate stood.
        at: Cell,
    },
    /// A mine or a crate fell, because the piece under it was gone.
    Fell {
        /// The cell that the piece fell from.
        from: Cell,
        /// The cell where the piece lands.
        to: Cell,
    },
    /// A crawler took a step.
    Crawled {
        /// The cell that the crawler left.
        from: Cell,
        /// The cell that the crawler entered.
        to: Cell,
    },
    /// The shot is over, and nothing moves any more.
    Rested,
}
