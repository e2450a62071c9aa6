//! What a tick reports.

use geometry::Point;

/// Something that happened during a tick.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// A ball left the muzzle.
    Fired,
    /// A ball met the ground.
    Exploded {
        /// The center of the blast.
        at: Point,
        /// How many mines it cleared; 0 is a miss.
        hits: u32,
    },
    /// A blast cleared a mine, and another took its place.
    MineCleared {
        /// Where the mine lay.
        at: Point,
        /// Where the new one lies.
        replacement: Point,
    },
    /// A ball flew out of the field, which is a miss.
    LeftField,
}
