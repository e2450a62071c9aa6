//! Draws Pacman, the ghosts and the items. Each has its own shape, so that a player need not tell
//! colors apart.
//!
//! The numbers in each function are coordinates: in radii for an actor, and in fields for an item.

use std::f32::consts::TAU;

use maze::Item;
use pacman_game::Pose;
use rules::GhostColor;
use ui::theme::{DIM, GOLD, GREEN, INK, NIGHT, SKY, faded, rgb};
use ui::{Canvas, Color32, Pos2, Rect, Vec2, Way, vec2};

use crate::{RIVAL_OPACITY, place};

/// The radius of Pacman and of a ghost, in fields.
pub(crate) const RADIUS: f32 = 0.62;
/// How far Pacman's mouth is open while he stands still. See [`pacman`].
pub(crate) const RESTING_MOUTH: f32 = 0.2;
/// When Pacman is caught, his mouth opens until he vanishes. His eye is gone at `EYELESS_MOUTH`,
/// and the rest of him at `FULL_MOUTH`.
const EYELESS_MOUTH: f32 = 0.4;
const FULL_MOUTH: f32 = 0.97;
/// `RUNNING_MOUTH` is how far Pacman's mouth is open on average while he runs. `CHOMP` is how far
/// the mouth swings from that average.
const RUNNING_MOUTH: f32 = 0.15;
const CHOMP: f32 = 0.13;
const RIM_CORNERS: u8 = 28;
const PULSE_RADIANS_PER_SECOND: f32 = 5.0;
/// The color of a regular ball and of a super ball.
pub const BALL: Color32 = rgb(0xFFE9C2);
const FRIGHT: Color32 = rgb(0x1A2A70);
const WALL_COLORS: [Color32; 5] =
    [rgb(0x4FD1C5), rgb(0xFF7EB6), rgb(0x62B6FF), rgb(0xA78BFA), rgb(0x86E07A)];

/// Returns the color of the walls in one of the tour's mazes. The first maze has index 0.
pub fn wall_color(index: usize) -> Color32 {
    WALL_COLORS[index % WALL_COLORS.len()]
}

pub(crate) fn color(ghost: GhostColor) -> Color32 {
    match ghost {
        GhostColor::Red => rgb(0xFF5468),
        GhostColor::Purple => rgb(0xB98AFF),
        GhostColor::White => rgb(0xE4E8F7),
        GhostColor::Yellow => rgb(0xE6F05A),
    }
}

/// Draws Pacman. `mouth` is how far each jaw is open, as a share of a half circle.
pub(crate) fn pacman(canvas: &mut Canvas, at: Pos2, radius: f32, facing: Way, mouth: f32) {
    colored_pacman(canvas, at, radius, facing, mouth, GOLD);
}

/// Draws a Pacman of any color.
pub(crate) fn colored_pacman(
    canvas: &mut Canvas,
    at: Pos2,
    radius: f32,
    facing: Way,
    mouth: f32,
    color: Color32,
) {
    let ahead = facing.unit();
    if mouth < FULL_MOUTH {
        canvas.polygon(pacman_shape(at, radius, ahead, mouth), color);
    }
    if mouth < EYELESS_MOUTH {
        let top = if ahead.x == 0.0 { Vec2::LEFT } else { Vec2::UP };
        canvas.circle(at + (top * 0.54 - ahead * 0.05) * radius, radius * 0.13, NIGHT);
    }
}

/// Returns how far the mouth of a Pacman at this point is open.
pub(crate) fn running_mouth(is_moving: bool, at: Pos2) -> f32 {
    let chomp = CHOMP * ((at.x + at.y) * TAU).cos();
    if is_moving { RUNNING_MOUTH + chomp } else { RESTING_MOUTH }
}

/// Returns an actor's position between two ticks.
pub(crate) fn between(before: Pose, now: Pose, fraction: f32) -> Pos2 {
    let from = place(before.center);
    let to = place(now.center);
    let has_jumped = from.distance(to) >= 1.0;
    if has_jumped { to } else { from.lerp(to, fraction) }
}

/// Draws Pacman standing still.
pub fn resting_pacman(canvas: &mut Canvas, at: Pos2, radius: f32, facing: Way) {
    pacman(canvas, at, radius, facing, RESTING_MOUTH);
}

/// Draws the rival's Pacman in a race.
pub(crate) fn rival(canvas: &mut Canvas, at: Pos2, facing: Way, mouth: f32) {
    canvas.polygon(pacman_shape(at, RADIUS, facing.unit(), mouth), faded(INK, RIVAL_OPACITY));
    canvas.name(Rect::from_center_size(at, Vec2::ZERO), "rival");
}

fn pacman_shape(at: Pos2, radius: f32, ahead: Vec2, mouth: f32) -> impl Iterator<Item = Pos2> {
    let jaw = mouth.clamp(0.02, 1.0) * TAU / 2.0;
    let on_rim = move |corner: u8| {
        let share = f32::from(corner) / f32::from(RIM_CORNERS);
        at + Vec2::angled(ahead.angle() + jaw + (TAU - 2.0 * jaw) * share) * radius
    };
    let throat = at - ahead * radius * 0.15 * (1.0 - 2.0 * mouth).max(0.0);
    [throat].into_iter().chain((0..=RIM_CORNERS).map(on_rim))
}

/// Draws a ghost whose eyes look in the direction `facing`.
pub fn ghost(canvas: &mut Canvas, at: Pos2, radius: f32, ghost: GhostColor, facing: Way) {
    let point = |x, y| at + vec2(x, y) * radius;
    let color = color(ghost);
    match ghost {
        // A head with horns.
        GhostColor::Red => {
            for side in [-1.0, 1.0] {
                let horn = [(0.95, -1.1), (0.85, 0.0), (0.1, -0.6)];
                canvas.polygon(horn.map(|(x, y)| point(side * x, y)), color);
            }
            canvas.circle(point(0.0, 0.1), radius * 0.9, color);
        }
        // A flame.
        GhostColor::Purple => {
            canvas.polygon([point(0.15, -1.3), point(0.75, -0.27), point(-0.66, -0.42)], color);
            canvas.circle(point(0.0, 0.15), radius * 0.86, color);
        }
        // A cloud.
        GhostColor::White => {
            for puff in 0..6_u8 {
                let outward = Vec2::angled(f32::from(puff) * TAU / 6.0);
                canvas.circle(at + outward * radius * 0.62, radius * 0.42, color);
            }
            canvas.circle(at, radius * 0.7, color);
        }
        // A box with an antenna.
        GhostColor::Yellow => {
            canvas.line([point(0.0, -0.6), point(0.0, -1.0)], radius * 0.14, color);
            canvas.circle(point(0.0, -1.05), radius * 0.18, color);
            let body = Rect::from_min_max(point(-0.88, -0.68), point(0.88, 0.9));
            canvas.rect(body, radius * 0.22, color);
        }
    }
    eyes(canvas, point(0.0, 0.05), radius, facing);
}

pub(crate) fn eyes(canvas: &mut Canvas, at: Pos2, radius: f32, facing: Way) {
    for side in [-1.0, 1.0] {
        let eye = at + (vec2(side * 0.35, 0.0) + facing.unit() * 0.1) * radius;
        canvas.circle(eye, radius * 0.34, NIGHT);
        canvas.circle(eye, radius * 0.29, Color32::WHITE);
        canvas.circle(eye + facing.unit() * radius * 0.13, radius * 0.17, NIGHT);
    }
}

/// Draws a frightened ghost as a hollow, wobbling blob. With `is_bright` the blob is filled, as a
/// warning that the super state is about to end.
pub(crate) fn frightened(canvas: &mut Canvas, at: Pos2, radius: f32, is_bright: bool, time: f32) {
    let rim = |share: f32| {
        (0..RIM_CORNERS).map(move |corner| {
            let angle = f32::from(corner) * TAU / f32::from(RIM_CORNERS);
            let wobble = 0.93 + 0.06 * (7.0 * angle + 6.0 * time).sin();
            at + Vec2::angled(angle) * radius * share * wobble
        })
    };
    let (fill, face) = if is_bright { (INK, NIGHT) } else { (FRIGHT, INK) };
    canvas.polygon(rim(1.0), SKY);
    canvas.polygon(rim(0.76), fill);
    for side in [-1.0, 1.0] {
        canvas.circle(at + vec2(side * 0.27, -0.17) * radius, radius * 0.11, face);
    }
    canvas.ring(at + vec2(0.0, 0.27) * radius, radius * 0.19, radius * 0.09, face);
}

/// Returns how much a pulsing item has grown at this time, from -0.06 to 0.06 fields.
fn pulse(time: f32) -> f32 {
    0.06 * (PULSE_RADIANS_PER_SECOND * time).sin()
}

/// Draws the glow that makes a ball easy to find.
pub(super) fn glow(canvas: &mut Canvas, at: Pos2, time: f32) {
    canvas.circle(at, 0.36 + pulse(time), faded(INK, 0.2));
}

/// Draws a ball, a key or an exit. `time` is in seconds, and makes super balls and open exits
/// pulse.
pub fn item(canvas: &mut Canvas, item: Item, at: Pos2, exits_open: bool, time: f32) {
    let point = |x, y| at + vec2(x, y);
    let door = Rect::from_min_max(point(-0.42, -0.52), point(0.42, 0.52));
    match item {
        Item::SuperBall => {
            canvas.circle(at, 0.5 + pulse(time), faded(BALL, 0.22));
            canvas.circle(at, 0.33, BALL);
        }
        Item::Key => {
            canvas.ring(point(-0.2, 0.0), 0.24, 0.12, GOLD);
            canvas.line([point(0.0, 0.0), point(0.4, 0.0), point(0.4, 0.24)], 0.12, GOLD);
            canvas.line([point(0.2, 0.0), point(0.2, 0.19)], 0.1, GOLD);
        }
        Item::Exit if exits_open => {
            canvas.rect(door.expand(0.12 + pulse(time)), 0.3, faded(GREEN, 0.3));
            canvas.rect(door, 0.18, GREEN);
            canvas.polygon([point(-0.16, -0.26), point(0.24, 0.0), point(-0.16, 0.26)], NIGHT);
        }
        Item::Exit => {
            canvas.outline(door, 0.18, 0.08, DIM);
            canvas.circle(point(0.0, -0.1), 0.14, DIM);
            canvas.polygon([point(0.0, -0.15), point(0.13, 0.26), point(-0.13, 0.26)], DIM);
        }
        _ => canvas.circle(at, 0.13, BALL),
    }
}
