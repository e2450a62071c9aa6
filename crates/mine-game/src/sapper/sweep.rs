//! Swept collision detection: finds where a straight path first enters a rectangle. A ball is
//! tested along its whole path in a tick, and not only at the end, so it cannot pass through a
//! block at any speed.

use geometry::{Point, Rectangle};

/// Where a path enters a rectangle.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Entry {
    /// The fraction of the path that lies before the entry, from 0 to 1.
    pub(super) fraction: f64,
    /// Whether the path enters through the left or right side, and not through the top or bottom.
    pub(super) is_by_side: bool,
}

/// Returns where the path from `from` to `to` enters the rectangle. A path that only touches a side
/// or a corner does not enter.
#[inline]
pub(super) fn entry(from: Point, to: Point, rectangle: Rectangle) -> Option<Entry> {
    let corner = rectangle.location();
    let (enters_x, leaves_x) = fractions_within(from.x, to.x, corner.x, rectangle.width())?;
    let (enters_y, leaves_y) = fractions_within(from.y, to.y, corner.y, rectangle.height())?;
    // The path is inside the rectangle while it is within the rectangle's range on both axes.
    let enters = enters_x.max(enters_y).max(0.0);
    let leaves = leaves_x.min(leaves_y).min(1.0);
    (enters < leaves).then_some(Entry { fraction: enters, is_by_side: enters_x > enters_y })
}

/// Works on one axis. Returns the fractions of the path at which it enters and leaves the range
/// from `start` to `start + length`.
#[inline]
fn fractions_within(from: f64, to: f64, start: f64, length: f64) -> Option<(f64, f64)> {
    let travel = to - from;
    if travel == 0.0 {
        let is_within = start < from && from < start + length;
        return is_within.then_some((f64::NEG_INFINITY, f64::INFINITY));
    }
    let at_start = (start - from) / travel;
    let at_end = (start + length - from) / travel;
    Some((at_start.min(at_end), at_start.max(at_end)))
}
