//! Draws the treasures and the marks on the floor. The floor is light, so each has a dark edge. The
//! numbers in each function are coordinates, in cells from the point `at`.

use ui::theme::{CORAL, TextStyle, rgb};
use ui::{Canvas, Color32, Pos2, Rect, Vec2, vec2};

use super::pose::{OUTLINE, OUTLINE_WIDTH, Pose};

/// The color of a treasure.
pub const YELLOW: Color32 = rgb(0xFFE03D);
const DARK_YELLOW: Color32 = rgb(0xD99A12);
const ALARM: Color32 = rgb(0xE0262E);
/// How much wider than a mark its dark edge is.
const EDGE: f32 = 1.6 * OUTLINE_WIDTH;

/// Draws a treasure, which is a golden ring like the letter O. At a `size` of 1 it fits its cell.
pub fn treasure(canvas: &mut Canvas, at: Pos2, size: f32) {
    let draw = |canvas: &mut Canvas| treasure_shapes(canvas, Pos2::ZERO, size);
    canvas.stamp(("treasure", size.to_bits()), at, Vec2::splat(size / 2.0), draw);
}

fn treasure_shapes(canvas: &mut Canvas, at: Pos2, size: f32) {
    Pose { size: 0.8 * size, ..Pose::at(at) }.draw_shadow(canvas);
    let point = |x: f32, y: f32| at + vec2(x, y) * size;
    let edge = 2.0 * (OUTLINE_WIDTH * size).max(1.0 / canvas.in_pixels(1.0));
    canvas.ring(at, 0.24 * size, 0.17 * size + edge, OUTLINE);
    canvas.ring(at, 0.24 * size, 0.17 * size, DARK_YELLOW);
    canvas.ring(point(0.0, -0.02), 0.24 * size, 0.125 * size, YELLOW);
    canvas.circle(point(-0.15, -0.2), 0.045 * size, Color32::WHITE);
}

/// Draws a gem, which is worth more than a treasure. At a `size` of 1 it fits its cell.
pub(crate) fn gem(canvas: &mut Canvas, at: Pos2, size: f32) {
    Pose { size: 0.8 * size, ..Pose::at(at) }.draw_shadow(canvas);
    let shape = |corners: &[(f32, f32)]| {
        corners.iter().map(|&(x, y)| at + vec2(x, y) * size).collect::<Vec<_>>()
    };
    let whole = shape(&[(-0.22, -0.32), (0.22, -0.32), (0.4, -0.08), (0.0, 0.38), (-0.4, -0.08)]);
    canvas.border(whole.clone(), 2.0 * OUTLINE_WIDTH * size, OUTLINE);
    canvas.polygon(whole, rgb(0x14A86B));
    canvas.polygon(
        shape(&[(-0.22, -0.32), (0.22, -0.32), (0.4, -0.08), (-0.4, -0.08)]),
        rgb(0x7DF7BD),
    );
    canvas.polygon(shape(&[(-0.15, -0.08), (0.15, -0.08), (0.0, 0.38)]), rgb(0x2FD68F));
}

/// Draws a line with a dark edge.
fn edged_line(canvas: &mut Canvas, [from, to]: [Pos2; 2], width: f32, color: Color32) {
    let overhang = (to - from).normalized() * EDGE / 2.0;
    canvas.line([from - overhang, to + overhang], width + EDGE, OUTLINE);
    canvas.line([from, to], width, color);
}

/// Draws a circle with a dark edge.
pub(crate) fn edged_ring(canvas: &mut Canvas, at: Pos2, radius: f32, color: Color32) {
    canvas.ring(at, radius, 0.08 + EDGE, OUTLINE);
    canvas.ring(at, radius, 0.08, color);
}

/// Marks the cell where the monsters last saw the player.
pub(crate) fn last_sighting(canvas: &mut Canvas, at: Pos2) {
    let cell = Rect::from_center_size(at, Vec2::splat(0.8));
    canvas.rect(cell, 0.2, OUTLINE);
    canvas.outline(cell, 0.2, 0.06, CORAL);
    canvas.lettering(at, "?", TextStyle::bold(0.62, CORAL));
}

/// Draws an arrow for a step from one cell to the next.
pub(crate) fn arrow(canvas: &mut Canvas, from: Pos2, to: Pos2, color: Color32) {
    let way = (to - from).normalized();
    let (tail, tip) = (from + way * 0.5, to + way * 0.1);
    let neck = tip - way * 0.3;
    let head = [tip, neck + way.rot90() * 0.2, neck - way.rot90() * 0.2];
    canvas.border(head, EDGE, OUTLINE);
    edged_line(canvas, [tail, neck], 0.12, color);
    canvas.line([tail, neck + way * EDGE], 0.12, color);
    canvas.polygon(head, color);
}

/// Draws an exclamation mark of this height.
pub(super) fn exclamation(canvas: &mut Canvas, at: Pos2, height: f32) {
    canvas.circle(at, 0.46 * height, OUTLINE);
    canvas.lettering(at, "!", TextStyle::bold(0.8 * height, Color32::WHITE));
}

/// Circles the monster that has caught the player.
pub(crate) fn catch(canvas: &mut Canvas, at: Pos2) {
    edged_ring(canvas, at, 0.75, ALARM);
    exclamation(canvas, at + vec2(0.56, -0.56), 0.6);
}

/// Draws a cross on a cell where the player would be caught.
pub fn danger(canvas: &mut Canvas, at: Pos2) {
    let slants = [vec2(0.3, 0.3), vec2(0.3, -0.3)];
    for slant in slants {
        edged_line(canvas, [at - slant, at + slant], 0.12, ALARM);
    }
    canvas.line([at - slants[0], at + slants[0]], 0.12, ALARM);
}

/// Draws a bar in front of a monster whose step toward its goal is blocked.
pub(crate) fn barrier(canvas: &mut Canvas, at: Pos2, goal: Pos2, color: Color32) {
    let way = (goal - at).normalized();
    let (middle, half) = (at + way * 0.56, way.rot90() * 0.28);
    edged_line(canvas, [middle - half, middle + half], 0.09, color);
}
