//! Draws the two Pacmen of Tag. The first is round and smooth, and the second has a crest of spikes.
//! Lengths are in radii.

use std::f32::consts::{PI, TAU};

use arcade::seats::COLORS;
use engine::seats::Seat;
use ui::theme::INK;
use ui::{Canvas, Pos2, Vec2, Way, pos2};

use crate::maze_picture::sprites::{RESTING_MOUTH, colored_pacman};

/// Where the spikes stand, in radians from straight behind.
const SPIKE_ANGLES: [f32; 5] = [-1.5, -0.75, 0.0, 0.75, 1.5];
const SPIKE_HALF_WIDTH: f32 = 0.4;
const SPIKE_REACH: f32 = 1.35;
/// The second Pacman's body is smaller, so that with his spikes he looks as large as the first.
const SPIKED_BODY: f32 = 0.88;
const STARS: u8 = 5;

pub(super) fn pacman(
    seat: Seat,
    at: Pos2,
    radius: f32,
    facing: Way,
    mouth: f32,
    canvas: &mut Canvas,
) {
    if seat == Seat::First {
        return colored_pacman(canvas, at, radius, facing, mouth, COLORS[seat]);
    }
    let radius = SPIKED_BODY * radius;
    for angle in SPIKE_ANGLES.map(|angle| facing.unit().angle() + PI + angle) {
        let corners = [(-SPIKE_HALF_WIDTH, 0.9), (0.0, SPIKE_REACH), (SPIKE_HALF_WIDTH, 0.9)];
        canvas.polygon(
            corners.map(|(turn, reach)| at + Vec2::angled(angle + turn) * reach * radius),
            COLORS[seat],
        );
    }
    colored_pacman(canvas, at, radius, facing, mouth, COLORS[seat]);
}

/// Draws the stars that circle a Pacman whom a ghost has caught.
pub(super) fn daze(at: Pos2, time: f32, canvas: &mut Canvas) {
    for star in 0..STARS {
        let angle = 6.0 * time + TAU * f32::from(star) / f32::from(STARS);
        canvas.circle(at + Vec2::angled(angle) * 0.85, 0.17, INK);
    }
}

pub(super) fn emblem(canvas: &mut Canvas) {
    pacman(Seat::Second, pos2(-0.2, -0.17), 0.3, Way::Right, RESTING_MOUTH, canvas);
    pacman(Seat::First, pos2(0.22, 0.2), 0.28, Way::Right, RESTING_MOUTH, canvas);
}
