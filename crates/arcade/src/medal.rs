//! Medals, which differ in shape as well as color: a disc, a diamond and a star.

use std::f32::consts::TAU;

use engine::Medal;
use ui::theme::{DIM, GOLD, NIGHT, faded, mixed, rgb};
use ui::{Canvas, Color32, Pos2, Rect, Vec2, vec2};

const BRONZE: Color32 = rgb(0xD08A52);
const SILVER: Color32 = rgb(0xD5DEEE);
/// The parts of a medal from back to front, as shares of its size and of its color's brightness.
const LAYERS: [(f32, f32); 4] = [(1.16, 0.0), (1.0, 1.0), (0.7, 0.72), (0.56, 1.0)];
/// The same for one that is not earned yet.
const OUTLINE_LAYERS: [(f32, f32); 2] = [(1.0, 0.9), (0.66, 0.0)];
const DISC_RADIUS: f32 = 0.82;
const STAR_POINTS: u8 = 5;
const STAR_REACH: f32 = 1.15;
const STAR_WAIST: f32 = 0.56;
const EMPTY_RING_WIDTH: f32 = 1.5;
const EMPTY_RING_OPACITY: f32 = 0.4;
const PIN_RADIUS: f32 = 13.0;
/// A medal arrives from so many times its size. Then rays fly out from it, to so many radii.
const LANDING_SECONDS: f32 = 0.3;
const FIRST_SIZE: f32 = 2.6;
const RAYS_SECONDS: f32 = 0.7;
const RAYS: u8 = 12;
const RAYS_REACH: f32 = 2.6;
const RAY_LENGTH: f32 = 0.35;
const RAY_WIDTH: f32 = 2.5;

pub(crate) fn color(medal: Medal) -> Color32 {
    match medal {
        Medal::Bronze => BRONZE,
        Medal::Silver => SILVER,
        Medal::Gold => GOLD,
    }
}

pub(crate) fn draw(medal: Medal, center: Pos2, radius: f32, canvas: &mut Canvas) {
    draw_layers(medal, &LAYERS, center, radius, canvas);
}

/// One that is not earned yet.
pub(crate) fn draw_outline(medal: Medal, center: Pos2, radius: f32, canvas: &mut Canvas) {
    draw_layers(medal, &OUTLINE_LAYERS, center, radius, canvas);
}

/// A medal with its name for those who cannot see it, or else the empty place for one.
pub(crate) fn draw_slot(medal: Option<Medal>, center: Pos2, radius: f32, canvas: &mut Canvas) {
    match medal {
        Some(medal) => {
            draw(medal, center, radius, canvas);
            canvas.name(Rect::from_center_size(center, Vec2::ONE), medal.name());
        }
        None => canvas.ring(
            center,
            radius * DISC_RADIUS,
            EMPTY_RING_WIDTH,
            faded(DIM, EMPTY_RING_OPACITY),
        ),
    }
}

/// Pins a card's medal to the corner of its picture.
pub fn pin_medal(medal: Option<Medal>, picture: Rect, canvas: &mut Canvas) {
    if medal.is_some() {
        draw_slot(medal, picture.right_top() + vec2(-PIN_RADIUS, PIN_RADIUS), PIN_RADIUS, canvas);
    }
}

/// A medal that lands and shines, `seconds` after it has begun to.
pub(crate) fn draw_arriving(
    medal: Medal,
    center: Pos2,
    radius: f32,
    seconds: f32,
    canvas: &mut Canvas,
) {
    let flown = (seconds - LANDING_SECONDS) / RAYS_SECONDS;
    if (0.0..1.0).contains(&flown) {
        let from = 1.0 + (RAYS_REACH - 1.0) * flown.sqrt();
        for ray in (0..RAYS).map(f32::from) {
            let way = Vec2::angled(ray * TAU / f32::from(RAYS)) * radius;
            let ends = [from, from + RAY_LENGTH].map(|radii| center + way * radii);
            canvas.line(ends, RAY_WIDTH, faded(color(medal), 1.0 - flown));
        }
    }
    let height = 1.0 - (seconds / LANDING_SECONDS).min(1.0).powi(2);
    draw(medal, center, radius * (1.0 + (FIRST_SIZE - 1.0) * height), canvas);
}

fn draw_layers(
    medal: Medal,
    layers: &[(f32, f32)],
    center: Pos2,
    radius: f32,
    canvas: &mut Canvas,
) {
    for &(share, brightness) in layers {
        let radius = radius * share;
        let color = mixed(NIGHT, color(medal), brightness);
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
