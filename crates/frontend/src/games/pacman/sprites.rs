//! Pacman, the ghosts and the items. Each can be told by its shape alone.

use std::f32::consts::TAU;

use epaint::{Color32, Pos2, Rect, Vec2, vec2};
use maze::{Direction, Item};
use rules::GhostColor;

use crate::canvas::Canvas;
use crate::theme::{DIM, GOLD, GREEN, INK, NIGHT, SKY, faded, rgb};
use crate::ui::unit;

/// Of an actor, in fields.
pub const RADIUS: f32 = 0.62;
const BALL: Color32 = rgb(0xFFE9C2);

pub fn color(ghost: GhostColor) -> Color32 {
    match ghost {
        GhostColor::Red => rgb(0xFF5468),
        GhostColor::Purple => rgb(0xB98AFF),
        GhostColor::White => rgb(0xE4E8F7),
        GhostColor::Yellow => rgb(0xE6F05A),
    }
}

/// `gape` is the share of a half circle that each jaw is open.
pub fn pacman(canvas: &mut Canvas, at: Pos2, radius: f32, facing: Direction, gape: f32) {
    let (ahead, jaw) = (unit(facing), gape.clamp(0.02, 1.0) * TAU / 2.0);
    let on_rim = |step: u8| {
        at + Vec2::angled(ahead.angle() + jaw + (TAU - 2.0 * jaw) * f32::from(step) / 28.0) * radius
    };
    if gape < 0.97 {
        let throat = at - ahead * radius * 0.15 * (1.0 - 2.0 * gape).max(0.0);
        canvas.polygon([throat].into_iter().chain((0..=28).map(on_rim)), GOLD);
    }
    if gape < 0.4 {
        let up = if ahead.x == 0.0 { vec2(-1.0, 0.0) } else { vec2(0.0, -1.0) };
        canvas.circle(at + (up * 0.54 - ahead * 0.05) * radius, radius * 0.13, NIGHT);
    }
}

pub fn ghost(canvas: &mut Canvas, at: Pos2, radius: f32, ghost: GhostColor, facing: Direction) {
    let (point, color) = (|x, y| at + vec2(x, y) * radius, color(ghost));
    match ghost {
        // Horned.
        GhostColor::Red => {
            for side in [-1.0, 1.0] {
                canvas.polygon(
                    [point(side * 0.95, -1.1), point(side * 0.85, 0.0), point(side * 0.1, -0.6)],
                    color,
                );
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
                canvas.circle(
                    at + Vec2::angled(f32::from(puff) * TAU / 6.0) * radius * 0.62,
                    radius * 0.42,
                    color,
                );
            }
            canvas.circle(at, radius * 0.7, color);
        }
        // A box with an aerial.
        GhostColor::Yellow => {
            canvas.line([point(0.0, -0.6), point(0.0, -1.0)], radius * 0.14, color);
            canvas.circle(point(0.0, -1.05), radius * 0.18, color);
            canvas.rect(
                Rect::from_min_max(point(-0.88, -0.68), point(0.88, 0.9)),
                radius * 0.22,
                color,
            );
        }
    }
    eyes(canvas, point(0.0, 0.05), radius, facing);
}

pub fn eyes(canvas: &mut Canvas, at: Pos2, radius: f32, facing: Direction) {
    for side in [-1.0, 1.0] {
        let eye = at + (vec2(side * 0.35, 0.0) + unit(facing) * 0.1) * radius;
        canvas.circle(eye, radius * 0.34, NIGHT);
        canvas.circle(eye, radius * 0.29, Color32::WHITE);
        canvas.circle(eye + unit(facing) * radius * 0.13, radius * 0.17, NIGHT);
    }
}

/// A hollow, wobbling blob. It is filled while `is_bright`, as the warning that super ends.
pub fn frightened(canvas: &mut Canvas, at: Pos2, radius: f32, is_bright: bool, time: f32) {
    let rim = |share: f32| {
        (0..28_u8).map(move |step| {
            let angle = f32::from(step) * TAU / 28.0;
            at + Vec2::angled(angle)
                * radius
                * share
                * (0.93 + 0.06 * (7.0 * angle + 6.0 * time).sin())
        })
    };
    let (fill, face) = if is_bright { (INK, NIGHT) } else { (rgb(0x1A2A70), INK) };
    canvas.polygon(rim(1.0), SKY);
    canvas.polygon(rim(0.76), fill);
    for side in [-1.0, 1.0] {
        canvas.circle(at + vec2(side * 0.27, -0.17) * radius, radius * 0.11, face);
    }
    canvas.ring(at + vec2(0.0, 0.27) * radius, radius * 0.19, radius * 0.09, face);
}

/// In fields.
pub fn item(canvas: &mut Canvas, item: Item, at: Pos2, exits_open: bool, time: f32) {
    let (point, pulse) = (|x, y| at + vec2(x, y), (5.0 * time).sin());
    let door = Rect::from_min_max(point(-0.42, -0.52), point(0.42, 0.52));
    match item {
        Item::SuperBall => {
            canvas.circle(at, 0.5 + 0.06 * pulse, faded(BALL, 0.22));
            canvas.circle(at, 0.33, BALL);
        }
        Item::Key => {
            canvas.ring(point(-0.2, 0.0), 0.24, 0.12, GOLD);
            canvas.line([point(0.0, 0.0), point(0.4, 0.0), point(0.4, 0.24)], 0.12, GOLD);
            canvas.line([point(0.2, 0.0), point(0.2, 0.19)], 0.1, GOLD);
        }
        Item::Exit if exits_open => {
            canvas.rect(door.expand(0.12 + 0.06 * pulse), 0.3, faded(GREEN, 0.3));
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
