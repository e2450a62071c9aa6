//! The floor and the pieces of Monsters. The numbers in a drawing are its coordinates, in cells.

use monster_game::Player;
use ui::theme::{CORAL, GREEN, INK, NIGHT, TextStyle, faded, mixed, rgb};
use ui::{Align2, Canvas, Color32, Pos2, Rect, Vec2, pos2, vec2};

pub(super) const YELLOW: Color32 = rgb(0xFFE03D);
pub(super) const MAGENTA: Color32 = rgb(0xFF4FE1);
const DULL_MAGENTA: Color32 = rgb(0xB048B0);
const LIT_FLOOR: Color32 = rgb(0x232956);
const DARK_FLOOR: Color32 = rgb(0x07080F);

/// `gloom` is from 0 to 1, and `pixel` is the size of one.
pub(super) fn floor(canvas: &mut Canvas, size: Vec2, gloom: f32, pixel: f32) {
    let floor = mixed(LIT_FLOOR, DARK_FLOOR, gloom);
    canvas.gradient(Rect::from_min_size(Pos2::ZERO, size), floor, floor);
    let line = mixed(floor, INK, 0.08);
    for x in 1..size.x as u16 {
        canvas.gradient(Rect::from_min_size(pos2(x.into(), 0.0), vec2(pixel, size.y)), line, line);
    }
    for y in 1..size.y as u16 {
        canvas.gradient(Rect::from_min_size(pos2(0.0, y.into()), vec2(size.x, pixel)), line, line);
    }
}

/// Shows what the player's icon says, which is nothing while they are invisible.
pub(super) fn player(canvas: &mut Canvas, at: Pos2, player: &Player) {
    let icon = player.icon();
    if icon.is_whitespace() {
        return;
    }
    canvas.circle(at, 0.85, faded(GREEN, 0.16));
    let body = Rect::from_center_size(at, Vec2::splat(0.96));
    canvas.rect(body, 0.26, GREEN);
    canvas.text(body, Align2::CENTER_CENTER, &icon.to_string(), TextStyle::bold(0.78, NIGHT));
}

pub(super) fn treasure(canvas: &mut Canvas, at: Pos2) {
    canvas.circle(at, 0.47, YELLOW);
    canvas.lettering(at, "O", TextStyle::bold(0.7, NIGHT));
}

/// Where the monsters last saw the player.
pub(super) fn last_sighting(canvas: &mut Canvas, at: Pos2) {
    canvas.outline(Rect::from_center_size(at, Vec2::ONE), 0.2, 0.09, CORAL);
    canvas.lettering(at, "?", TextStyle::bold(0.8, CORAL));
}

/// `cue` rises from 0 to 1 just before it steps.
pub(super) fn monster(canvas: &mut Canvas, at: Pos2, gloom: f32, cue: f32) {
    let color = mixed(MAGENTA, DULL_MAGENTA, gloom);
    if cue > 0.0 {
        canvas.ring(at, 0.6 + 0.3 * cue, 0.08, faded(color, cue));
    }
    let point = |x: f32, y: f32| at + vec2(x, y) * (1.0 + 0.12 * cue);
    canvas.rect(Rect::from_min_max(point(-0.48, -0.38), point(0.48, 0.36)), 0.1, color);
    for x in [-0.32, 0.0, 0.32] {
        let claw = [point(x - 0.16, 0.28), point(x + 0.16, 0.28), point(x, 0.58)];
        canvas.polygon(claw, color);
    }
    for side in [-1.0, 1.0] {
        let horn = [(0.48, -0.2), (0.48, -0.66), (0.12, -0.3)];
        canvas.polygon(horn.map(|(x, y)| point(side * x, y)), color);
    }
    canvas.lettering(at, "M", TextStyle::bold(0.68, NIGHT));
}
