//! Draws the thieves of Scapegoat, and the marks that show whom each monster chases. Lengths are in
//! cells.

use arcade::seats::{self, COLORS};
use engine::seats::Seat;
use monster_game::scapegoat::Thief;
use ui::theme::{DIM, NIGHT, mixed};
use ui::{Canvas, Pos2, Rect, Vec2, pos2, vec2};

use crate::dungeon::Pose;
use crate::dungeon::thief::{self, Outfit};

const GAUGE_SIZE: Vec2 = vec2(0.8, 0.13);
const GAUGE_OFFSET: Vec2 = vec2(0.0, 0.62);
const MARK_OFFSET: Vec2 = vec2(0.0, -0.78);
const MARK_RADIUS: f32 = 0.15;
const EDGE: f32 = 0.05;

fn outfit(seat: Seat) -> Outfit {
    Outfit {
        color: COLORS[seat],
        cape: mixed(COLORS[seat], NIGHT, 0.5),
        has_ears: seat == Seat::Second,
    }
}

/// Draws a thief. Under a thief whose cloak is not full, a gauge shows its charge.
pub(super) fn draw_thief(seat: Seat, thief: &Thief, pose: Pose, canvas: &mut Canvas) {
    let is_visible = thief.player().is_visible();
    if is_visible {
        thief::draw_in(outfit(seat), canvas, pose);
    } else {
        thief::draw_invisible_in(outfit(seat), canvas, pose);
    }
    if thief.charge() < Thief::FULL_CHARGE {
        let gauge = Rect::from_center_size(pose.at + GAUGE_OFFSET, GAUGE_SIZE);
        let share = thief.charge() as f32 / Thief::FULL_CHARGE as f32;
        let is_usable = !is_visible || thief.charge() >= Thief::LEAST_CHARGE;
        canvas.rect(gauge.expand(EDGE), GAUGE_SIZE.y, NIGHT);
        let filled = gauge.with_max_x(gauge.left() + share * gauge.width());
        canvas.rect(filled, 0.0, if is_usable { COLORS[seat] } else { mixed(DIM, NIGHT, 0.3) });
    }
}

/// Draws the mark of the seat that a monster chases, above that monster.
pub(super) fn draw_quarry(seat: Seat, monster: Pos2, canvas: &mut Canvas) {
    seats::draw_mark(seat, monster + MARK_OFFSET, MARK_RADIUS + EDGE, NIGHT, canvas);
    seats::draw_mark(seat, monster + MARK_OFFSET, MARK_RADIUS, COLORS[seat], canvas);
}

pub(super) fn emblem(canvas: &mut Canvas) {
    for (seat, x) in [(Seat::Second, 0.2), (Seat::First, -0.2)] {
        canvas.zoomed(pos2(x, 0.05), 0.8, |canvas| {
            thief::draw_in(outfit(seat), canvas, Pose::at(Pos2::ZERO));
        });
    }
}
