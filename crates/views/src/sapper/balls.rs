//! Draws and describes the kinds of ball. Each kind has its own shape as well as its own color.
//! The numbers in each function are coordinates from the ball's center.

use mine_game::sapper::BallKind;
use ui::theme::{INK, NIGHT, rgb};
use ui::{Canvas, Color32, Pos2, Vec2, vec2};

use crate::range::sprites::{self, FUSE};

pub(super) const PLANTER: Color32 = rgb(0x7BE36A);
pub(super) const DRILL: Color32 = rgb(0xFFB13B);
pub(super) const BOUNCER: Color32 = rgb(0x6FD3FF);

/// Returns the color of a kind's arc and label.
pub fn color(kind: BallKind) -> Color32 {
    match kind {
        BallKind::Planter => PLANTER,
        BallKind::Drill => DRILL,
        BallKind::Bouncer => BOUNCER,
        _ => INK,
    }
}

/// Returns a kind's name, with a capital letter.
pub fn title(kind: BallKind) -> String {
    let (first, rest) = kind.name().split_at(1);
    first.to_uppercase() + rest
}

pub(super) fn description(kind: BallKind) -> &'static str {
    match kind {
        BallKind::Planter => {
            "A planter does not explode. It becomes a mine where it comes to rest."
        }
        BallKind::Drill => "A drill goes through one wall, and explodes at the next thing.",
        BallKind::Bouncer => "A bouncer bounces once, and explodes at the next thing.",
        _ => "A plain ball explodes at once. Fire the balls of your hand in any order.",
    }
}

/// Draws a ball that flies toward `heading`. A `size` of 1 is the usual size.
pub(super) fn draw(kind: BallKind, at: Pos2, heading: Vec2, size: f32, canvas: &mut Canvas) {
    match kind {
        BallKind::Planter => planter(at, size, canvas),
        BallKind::Drill => drill(at, heading.normalized() * size, canvas),
        BallKind::Bouncer => bouncer(at, size, canvas),
        _ => sprites::ball(canvas, at, size),
    }
}

/// Draws a planter as a small mine with two leaves.
fn planter(at: Pos2, size: f32, canvas: &mut Canvas) {
    for side in [-1.0, 1.0] {
        let leaf = [(0.0, -6.0), (2.0, -13.0), (10.0, -15.0), (7.0, -8.0)];
        canvas.polygon(leaf.map(|(x, y)| at + vec2(side * x, y) * size), PLANTER);
    }
    canvas.circle(at, 9.0 * size, PLANTER);
    canvas.circle(at, 6.8 * size, NIGHT);
    canvas.circle(at, 3.0 * size, FUSE);
}

/// Draws a drill as a grooved cone. `forward` is one unit toward its tip.
fn drill(at: Pos2, forward: Vec2, canvas: &mut Canvas) {
    let point = |(along, across): (f32, f32)| at + forward * along + forward.rot90() * across;
    canvas.polygon([(16.0, 0.0), (-11.0, 11.0), (-11.0, -11.0)].map(point), NIGHT);
    canvas.polygon([(12.0, 0.0), (-9.5, 8.6), (-9.5, -8.6)].map(point), DRILL);
    for groove in [[(-6.0, 7.0), (-2.5, -6.0)], [(1.0, 4.4), (3.5, -3.6)]] {
        canvas.line(groove.map(point), 1.8 * forward.length(), NIGHT);
    }
}

/// Draws a bouncer as a rubber ball with a zigzag.
fn bouncer(at: Pos2, size: f32, canvas: &mut Canvas) {
    canvas.circle(at, 10.5 * size, NIGHT);
    canvas.circle(at, 9.0 * size, BOUNCER);
    let zigzag = [(-8.0, -2.5), (-3.0, 3.0), (3.0, -3.0), (8.0, 2.5)];
    for stroke in zigzag.windows(2) {
        canvas.line(stroke.iter().map(|&(x, y)| at + vec2(x, y) * size), 2.2 * size, NIGHT);
    }
}
