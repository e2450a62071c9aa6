//! Medals, which differ in shape as well as color: a disc, a diamond and a star.

use std::f32::consts::TAU;

use engine::Medal;
use ui::theme::{GOLD, NIGHT, mixed, rgb};
use ui::{Canvas, Color32, Pos2, Rect, Vec2};

const BRONZE: Color32 = rgb(0xD08A52);
const SILVER: Color32 = rgb(0xD5DEEE);
/// The parts of a medal from back to front, as shares of its size and of its color's brightness.
const LAYERS: [(f32, f32); 4] = [(1.16, 0.0), (1.0, 1.0), (0.7, 0.72), (0.56, 1.0)];
const DISC_RADIUS: f32 = 0.82;
const STAR_POINTS: u8 = 5;
const STAR_REACH: f32 = 1.15;
const STAR_WAIST: f32 = 0.56;

pub(crate) fn color(medal: Medal) -> Color32 {
    match medal {
        Medal::Bronze => BRONZE,
        Medal::Silver => SILVER,
        Medal::Gold => GOLD,
    }
}

pub(crate) fn draw(medal: Medal, center: Pos2, radius: f32, canvas: &mut Canvas) {
    for (share, brightness) in LAYERS {
        let (radius, color) = (radius * share, mixed(NIGHT, color(medal), brightness));
        match medal {
            Medal::Bronze => canvas.circle(center, radius * DISC_RADIUS, color),
            Medal::Silver => {
                let corners = [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT];
                canvas.polygon(corners.map(|way| center + way * radius), color);
            }
            Medal::Gold => star(center, radius, color, canvas),
        }
    }
}

/// Says which medal is drawn there, for those who cannot see it.
pub(crate) fn name(medal: Medal, center: Pos2, canvas: &mut Canvas) {
    canvas.name(Rect::from_center_size(center, Vec2::ONE), medal.name());
}

fn star(center: Pos2, radius: f32, color: Color32, canvas: &mut Canvas) {
    let turn = TAU / f32::from(STAR_POINTS);
    let toward = |turns: f32| Vec2::angled(turns * turn - TAU / 4.0) * radius;
    let waist = |turns: f32| center + toward(turns) * STAR_WAIST;
    for point in (0..STAR_POINTS).map(f32::from) {
        let tip = center + toward(point) * STAR_REACH;
        // Each point reaches across the middle, so that no seam shows.
        canvas.polygon([tip, waist(point + 0.5), waist(point + 2.5), waist(point - 0.5)], color);
    }
}
