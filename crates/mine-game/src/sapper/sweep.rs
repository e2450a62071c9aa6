//! Where a straight path first enters a rectangle. A ball is tested along its whole path in a tick,
//! and not only where it ends up, so it passes through nothing at any speed.

use geometry::{Point, Rectangle};

/// Where a path enters a rectangle.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Entry {
    /// How far along the path, from 0 to 1.
    pub(super) share: f64,
    /// Whether it enters by the left or the right side, and not by the top or the bottom.
    pub(super) is_by_side: bool,
}

/// A path that only touches a side or a corner does not enter.
pub(super) fn entry(from: Point, to: Point, rectangle: Rectangle) -> Option<Entry> {
    let corner = rectangle.location();
    let (enters_x, leaves_x) = shares_within(from.x, to.x, corner.x, rectangle.width())?;
    let (enters_y, leaves_y) = shares_within(from.y, to.y, corner.y, rectangle.height())?;
    // It is inside while it is within the rectangle on both axes.
    let enters = enters_x.max(enters_y).max(0.0);
    let leaves = leaves_x.min(leaves_y).min(1.0);
    (enters < leaves).then_some(Entry { share: enters, is_by_side: enters_x > enters_y })
}

/// On one axis, the shares of the path between which it is within a stretch.
fn shares_within(from: f64, to: f64, start: f64, length: f64) -> Option<(f64, f64)> {
    let travel = to - from;
    if travel == 0.0 {
        let is_within = start < from && from < start + length;
        return is_within.then_some((f64::NEG_INFINITY, f64::INFINITY));
    }
    let at_start = (start - from) / travel;
    let at_end = (start + length - from) / travel;
    Some((at_start.min(at_end), at_start.max(at_end)))
}
