//! What a tick reports.

use geometry::Point;

use super::Cell;

/// Something that happened during a tick.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// A ball left the muzzle.
    Fired,
    /// The cannon did not fire, since the last shot has not come to rest.
    Blocked,
    /// The ball bounced off a spring.
    Bounced {
        /// The spring.
        at: Cell,
    },
    /// The ball blew up.
    Exploded {
        /// The center of the blast.
        at: Point,
    },
    /// The ball flew out of the field.
    LeftField,
    /// A blast cleared a mine, which will blow up in a moment.
    MineCleared {
        /// The mine.
        at: Cell,
    },
    /// A cleared mine blew up.
    MineBlew {
        /// Where it lay.
        at: Cell,
        /// How far down the chain it is, from 1 for those that the ball cleared.
        link: u32,
    },
    /// A blast took a mine's armor.
    ArmorStripped {
        /// The mine.
        at: Cell,
    },
    /// A blast destroyed a crate.
    CrateBroken {
        /// Where it stood.
        at: Cell,
    },
    /// A mine or a crate lost what it stood on.
    Fell {
        /// Where it stood.
        from: Cell,
        /// Where it lands.
        to: Cell,
    },
    /// A crawler took its step.
    Crawled {
        /// Where it stood.
        from: Cell,
        /// Where it went.
        to: Cell,
    },
    /// The shot is over.
    Rested,
}
