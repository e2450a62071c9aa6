//! Draws the platform, the cannon, the balls and the mines. The numbers in each function are
//! coordinates, in the game's units.

use std::f32::consts::{FRAC_PI_4, TAU};

use arcade::Scene;
use mine_game::{Cannon, CannonBall, Physics};
use ui::theme::{CORAL, GOLD, INK, NIGHT, faded, mixed, rgb};
use ui::{Align2, Canvas, Color32, Pos2, Rect, Vec2, pos2, vec2};

use crate::effects::Effects;
use crate::{RIVAL_OPACITY, place, rect_at};

const STONE: Color32 = rgb(0x4A4A7A);
const BRICK: Color32 = rgb(0x61619A);
const LEDGE: Color32 = rgb(0x8583BA);
pub(crate) const IRON: Color32 = rgb(0x191B33);
const WOOD: Color32 = rgb(0x7A4530);
const RIM: Color32 = rgb(0xD9955B);
pub(crate) const EARTH: Color32 = rgb(0x33261F);
pub(crate) const FUSE: Color32 = rgb(0xFF5468);
/// The platform's top is this far below the muzzle.
const MUZZLE_HEIGHT: f32 = 56.0;
const PLATFORM_MIDDLE: f32 = 76.0;
const TRAIL_TICKS: u8 = 8;
const RECOIL_SECONDS: f32 = 0.25;
/// How far the strongest wind carries the clouds in a second.
const CLOUD_SPEED: f32 = 60.0;

/// The animated parts of the range: the cannon's recoil, the flag and the drift of the clouds.
#[derive(Default)]
pub(crate) struct Gun {
    /// The cannon's recoil, which falls from 1 just after a shot to 0.
    recoil: f32,
    /// The phase of the flag's flutter, in radians.
    flutter: f32,
    /// The wind, from -1 for the strongest to the left, to 1 for the strongest to the right.
    wind: f32,
    pub(crate) cloud_drift: f32,
}

/// The colors and the side of a cannon.
#[derive(Clone, Copy)]
pub(crate) struct Livery {
    pub(crate) flag: Color32,
    /// The color of the band around the muzzle.
    pub(crate) band: Color32,
    /// For a cannon that stands on the right and faces left, the width of the range.
    pub(crate) mirror_width: Option<f32>,
}

impl Gun {
    /// Makes the cannon recoil.
    pub(crate) fn kick(&mut self) {
        self.recoil = 1.0;
    }

    pub(crate) fn fire(&mut self, physics: &Physics, effects: &mut Effects) {
        self.kick();
        effects.smoke(place(physics.muzzle), place(physics.aim).to_vec2() * 50.0, 17.0, INK);
    }

    pub(crate) fn animate<G>(&mut self, scene: &Scene<G>, wind: i32, physics: &Physics) {
        let seconds = scene.seconds;
        self.wind = wind as f32 / physics.strongest_wind as f32;
        self.recoil = (self.recoil - seconds / RECOIL_SECONDS).max(0.0);
        if !scene.is_calm {
            self.cloud_drift += seconds * CLOUD_SPEED * self.wind;
            self.flutter = (self.flutter + seconds * (4.0 + 10.0 * self.wind.abs())) % TAU;
        }
    }

    pub(crate) fn draw(&self, physics: &Physics, canvas: &mut Canvas) {
        self.draw_as(Livery { flag: CORAL, band: GOLD, mirror_width: None }, physics, canvas);
    }

    /// Draws the platform, the flag and the cannon in any colors, on either side.
    pub(crate) fn draw_as(&self, livery: Livery, physics: &Physics, canvas: &mut Canvas) {
        let facing = if livery.mirror_width.is_some() { -1.0 } else { 1.0 };
        let placed = |x: f32, y: f32| pos2(livery.mirror_width.unwrap_or(0.0) + facing * x, y);
        let muzzle = place(physics.muzzle);
        let top = muzzle.y + MUZZLE_HEIGHT;
        flag(canvas, placed(muzzle.x - 48.0, top), facing * self.wind, self.flutter, livery.flag);
        platform(canvas, placed(PLATFORM_MIDDLE, top), physics.ground as f32);
        let aim = place(physics.aim).to_vec2() * vec2(facing, 1.0);
        cannon(canvas, placed(muzzle.x, muzzle.y), aim, self.recoil, livery.band);
    }
}

fn platform(canvas: &mut Canvas, top: Pos2, ground: f32) {
    let wall = rect_at(top, [-58.0, 0.0, 58.0, ground + 4.0 - top.y]);
    canvas.gradient(wall, STONE, mixed(STONE, IRON, 0.3));
    for (x, y) in [(-50.0, 14.0), (4.0, 14.0), (-24.0, 30.0)] {
        canvas.gradient(Rect::from_min_size(top + vec2(x, y), vec2(44.0, 11.0)), BRICK, BRICK);
    }
    canvas.rect(rect_at(top, [-66.0, 0.0, 66.0, 9.0]), 3.0, LEDGE);
}

fn cannon(canvas: &mut Canvas, muzzle: Pos2, aim: Vec2, recoil: f32, band: Color32) {
    let axle = muzzle - aim * 44.0;
    let kick = aim * -14.0 * recoil;
    let breech = axle - aim * 8.0 + kick;
    let mouth = muzzle + kick;
    let side = aim.rot90();
    canvas.circle(breech, 14.0, IRON);
    let barrel =
        [breech + side * 14.0, mouth + side * 10.0, mouth - side * 10.0, breech - side * 14.0];
    canvas.polygon(barrel, IRON);
    canvas.line([mouth - aim * 7.0, mouth], 25.0, band);
    let hub = pos2(axle.x - 5.0 * recoil * aim.x.signum(), muzzle.y + MUZZLE_HEIGHT - 15.0);
    canvas.circle(hub, 15.0, WOOD);
    canvas.ring(hub, 15.0, 3.5, RIM);
    canvas.circle(hub, 4.0, GOLD);
}

/// Draws the flag. The flag hangs down without wind, and stands out further the harder the wind
/// blows.
fn flag(canvas: &mut Canvas, foot: Pos2, wind: f32, phase: f32, color: Color32) {
    let top = foot - vec2(0.0, 150.0);
    canvas.line([foot, top], 3.5, INK);
    canvas.circle(top, 4.0, GOLD);
    let strength = wind.abs();
    let flutter = phase.sin() * (1.0 + 3.0 * strength);
    let reach = (9.0 + 40.0 * strength.sqrt()).copysign(wind);
    let tip = top + vec2(reach, 52.0 - 34.0 * strength.sqrt() + flutter);
    canvas.polygon([top + vec2(0.0, 4.0), tip, top + vec2(0.0, 32.0)], color);
}

/// Draws the scorched hollow that a blast has left in the ground.
pub(crate) fn crater(canvas: &mut Canvas, on_ground: Pos2, radius: f32) {
    let hollow = [(1.0, 0.0), (0.72, 0.24), (0.3, 0.38), (-0.35, 0.36), (-0.75, 0.2), (-1.0, 0.0)];
    for (share, color) in [(1.0, faded(EARTH, 0.6)), (0.7, EARTH)] {
        canvas.polygon(hollow.map(|(x, y)| on_ground + vec2(x, y) * radius * share), color);
    }
}

/// Draws a ball as an emblem.
pub(crate) fn ball_emblem(canvas: &mut Canvas) {
    canvas.circle(Pos2::ZERO, 0.42, mixed(LEDGE, INK, 0.6));
    canvas.circle(pos2(-0.12, -0.13), 0.13, Color32::WHITE);
}

/// Draws a mine as an emblem. A mine is dark, so the emblem has a sun behind the mine.
pub(crate) fn mine_emblem(canvas: &mut Canvas) {
    canvas.circle(Pos2::ZERO, 0.5, CORAL);
    mine(canvas, pos2(0.0, 0.14), 0.26);
}

/// Draws the cannon as an emblem, with a sun behind it.
pub(crate) fn cannon_emblem(canvas: &mut Canvas) {
    canvas.circle(Pos2::ZERO, 0.5, CORAL);
    canvas.circle(pos2(-0.14, 0.1), 0.16, IRON);
    let barrel = [(-0.25, -0.01), (0.16, -0.31), (0.31, -0.14), (-0.03, 0.21)];
    canvas.polygon(barrel.map(|(x, y)| pos2(x, y)), IRON);
    canvas.circle(pos2(-0.08, 0.2), 0.16, WOOD);
    canvas.circle(pos2(-0.08, 0.2), 0.05, GOLD);
}

pub(crate) fn mine(canvas: &mut Canvas, on_ground: Pos2, radius: f32) {
    let shadow = on_ground + vec2(0.0, radius * 0.5);
    canvas.ellipse(shadow, vec2(1.5, 0.4) * radius, faded(NIGHT, 0.35));
    let at = on_ground - vec2(0.0, radius * 0.4);
    for spike in 0..5_u8 {
        let way = Vec2::angled(-FRAC_PI_4 * f32::from(spike));
        canvas.line([at, at + way * radius * 1.45], radius * 0.32, IRON);
    }
    canvas.circle(at, radius, IRON);
    canvas.circle(at, radius * 0.42, FUSE);
}

/// Draws a ball and its trail. `age` is in ticks, and a `size` of 1 is the usual size.
pub(crate) fn ball_with_trail(canvas: &mut Canvas, ball: &CannonBall, age: f32, size: f32) {
    let at = |ticks_ago: u8| place(ball.position_at((age - f32::from(ticks_ago)).max(0.0).into()));
    for ticks_ago in (1..TRAIL_TICKS).rev() {
        let share = 1.0 - f32::from(ticks_ago) / f32::from(TRAIL_TICKS);
        canvas.circle(at(ticks_ago), 7.0 * share * size, faded(GOLD, 0.7 * share));
    }
    self::ball(canvas, at(0), size);
}

pub(crate) fn ball(canvas: &mut Canvas, at: Pos2, size: f32) {
    canvas.circle(at, 9.0 * size, INK);
    canvas.circle(at, 7.2 * size, NIGHT);
}

/// Draws the rival's ball in a race.
pub(crate) fn rival_ball(canvas: &mut Canvas, at: Pos2, size: f32) {
    canvas.circle(at, 9.0 * size, faded(INK, RIVAL_OPACITY));
    canvas.name(Rect::from_center_size(at, Vec2::ZERO), "rival");
}

/// Returns the place of the speed gauge's bar.
pub(crate) fn gauge_bar(ground: f32, size: f32) -> Rect {
    Rect::from_min_size(pos2(18.0, ground + 28.0 * size), vec2(100.0, 14.0) * size)
}

/// Draws the speed under the cannon, where the player is looking.
pub(crate) fn speed_gauge(canvas: &mut Canvas, speed: u32, ground: f32, size: f32) {
    let bar = gauge_bar(ground, size);
    let share = speed as f32 / Cannon::MAX_SPEED as f32;
    canvas.rect(bar.expand(3.0 * size), 8.0 * size, NIGHT);
    canvas.rect(bar.with_max_x(bar.left() + bar.width() * share), 5.0 * size, CORAL);
    let beside = bar.right_center() + vec2(32.0 * size, 0.0);
    canvas.rect(Rect::from_center_size(beside, vec2(52.0, 28.0) * size), 8.0 * size, NIGHT);
    canvas.glyphs(
        Rect::from_pos(beside),
        Align2::CENTER_CENTER,
        &speed.to_string(),
        18.0 * size,
        INK,
    );
    canvas.name(bar, &format!("speed {speed}"));
}
