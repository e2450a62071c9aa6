//! The sky, the grass, the platform, the cannon and the mines, in the game's own units.

use epaint::{Color32, Pos2, Rect, Vec2, pos2, vec2};
use mine_game::Physics;

use crate::canvas::Canvas;
use crate::games::place;
use crate::theme::{CORAL, GOLD, INK, NIGHT, faded, mixed, rgb};

const HORIZON: Color32 = rgb(0xFFB98A);
const STONE: Color32 = rgb(0x4A4A7A);
const IRON: Color32 = rgb(0x191B33);

/// `view` is all that can be seen, and `drift` is how far the wind has carried the clouds.
pub fn landscape(canvas: &mut Canvas, view: Rect, ground: f32, drift: f32) {
    let (sky, grass) = view.expand(12.0).split_top_bottom_at_y(ground);
    let (high, low) = sky.split_top_bottom_at_y(ground - 0.42 * sky.height());
    canvas.gradient(high, rgb(0x232A6E), rgb(0x8560A8));
    canvas.gradient(low, rgb(0x8560A8), HORIZON);
    canvas.circle(pos2(610.0, ground - 48.0), 44.0, rgb(0xFFE3B0));
    for (start, height, size) in [(120.0, 0.22, 1.0), (520.0, 0.4, 0.7), (860.0, 0.14, 0.85)] {
        let at = pos2(
            (start + drift * size).rem_euclid(1300.0) - 150.0,
            sky.top() + height * sky.height(),
        );
        let color = mixed(rgb(0x232A6E), rgb(0xD9B8E0), 0.25 + height);
        canvas.rect(Rect::from_center_size(at, vec2(170.0, 26.0) * size), 13.0 * size, color);
        canvas.circle(at + vec2(-22.0, -14.0) * size, 26.0 * size, color);
        canvas.circle(at + vec2(20.0, -8.0) * size, 20.0 * size, color);
    }
    for (middle, reach, height, color) in [
        (330.0, 330.0, 105.0, 0xC98FA6),
        (880.0, 300.0, 88.0, 0xC98FA6),
        (600.0, 280.0, 52.0, 0xDDA59B),
    ] {
        let on_top = |step: i8| {
            let across = f32::from(step) / 10.0;
            pos2(middle + reach * across, ground + 1.0 - height * (1.0 - across * across).powi(2))
        };
        canvas.skyline((-10..=10).map(on_top), ground + 1.0, rgb(color));
    }
    canvas.gradient(grass, rgb(0x4DB868), rgb(0x17503F));
    for tuft in 0..26_u16 {
        let at = pos2(
            f32::from(tuft * 193 % 1000),
            ground + 16.0 + f32::from(tuft * 37 % 100) / 100.0 * (grass.height() - 30.0),
        );
        canvas.polygon(
            [at - vec2(2.5, 0.0), at + vec2(2.0, -11.0), at + vec2(2.5, 0.0)],
            faded(rgb(0x9BE58A), 0.4),
        );
    }
}

/// `recoil` is from 0 to 1, and `wind` from -1 to 1.
pub fn emplacement(canvas: &mut Canvas, physics: &Physics, recoil: f32, wind: f32, time: f32) {
    let (muzzle, aim, ground) =
        (place(physics.muzzle), place(physics.aim).to_vec2(), physics.ground as f32);
    let (axle, top) = (muzzle - aim * 44.0, muzzle.y + 56.0);
    flag(canvas, pos2(muzzle.x - 48.0, top), wind, time);
    canvas.gradient(
        Rect::from_min_max(pos2(18.0, top), pos2(134.0, ground + 4.0)),
        STONE,
        mixed(STONE, IRON, 0.3),
    );
    for (x, y) in [(26.0, 14.0), (80.0, 14.0), (52.0, 30.0)] {
        canvas.gradient(
            Rect::from_min_size(pos2(x, top + y), vec2(44.0, 11.0)),
            rgb(0x66669E),
            rgb(0x5C5C92),
        );
    }
    canvas.rect(Rect::from_min_max(pos2(10.0, top), pos2(142.0, top + 9.0)), 3.0, rgb(0x8583BA));
    let kick = aim * -14.0 * recoil;
    let (breech, mouth, side) = (axle - aim * 8.0 + kick, muzzle + kick, aim.rot90());
    canvas.circle(breech, 14.0, IRON);
    canvas.polygon(
        [breech + side * 14.0, mouth + side * 10.0, mouth - side * 10.0, breech - side * 14.0],
        IRON,
    );
    canvas.line([mouth - aim * 7.0, mouth], 25.0, GOLD);
    let hub = pos2(axle.x - 5.0 * recoil, top - 15.0);
    canvas.circle(hub, 15.0, rgb(0x7A4530));
    canvas.ring(hub, 15.0, 3.5, rgb(0xD9955B));
    canvas.circle(hub, 4.0, GOLD);
}

/// It hangs in a calm, and stands out further the harder the wind blows.
fn flag(canvas: &mut Canvas, foot: Pos2, wind: f32, time: f32) {
    let (top, strength) = (foot - vec2(0.0, 150.0), wind.abs());
    canvas.line([foot, top], 3.5, INK);
    canvas.circle(top, 4.0, GOLD);
    let flutter = (time * (4.0 + 10.0 * strength)).sin() * (1.0 + 3.0 * strength);
    let reach = if wind < 0.0 { -1.0 } else { 1.0 } * (9.0 + 40.0 * strength.sqrt());
    let tip = top + vec2(reach, 52.0 - 34.0 * strength.sqrt() + flutter);
    canvas.polygon([top + vec2(0.0, 4.0), tip, top + vec2(0.0, 32.0)], CORAL);
}

/// `risen` is from 0, when it is new, to 1.
pub fn mine(canvas: &mut Canvas, at: Pos2, radius: f32, risen: f32) {
    let radius = radius * risen;
    canvas.ellipse(at + vec2(0.0, radius * 0.5), vec2(1.5, 0.4) * radius, faded(NIGHT, 0.35));
    let at = at - vec2(0.0, radius * 0.4);
    for spike in 0..5_u8 {
        let way = Vec2::angled(-std::f32::consts::FRAC_PI_4 * f32::from(spike));
        canvas.line([at, at + way * radius * 1.45], radius * 0.32, IRON);
    }
    canvas.circle(at, radius, IRON);
    canvas.circle(at, radius * 0.42, rgb(0xFF5468));
}
