//! Draws the player: a masked thief in a green hood and cape. The numbers in each function are
//! coordinates, in cells from the thief's center.

use monster_game::Player;
use ui::theme::{GREEN, INK, TextStyle, faded, mixed, rgb};
use ui::{Align2, Canvas, Color32, Pos2, Rect, Vec2, vec2};

use super::pose::{OUTLINE, Pose, Shape, mirrored, oval, sided};
use crate::RIVAL_OPACITY;
use crate::frame::Frame;

const CAPE: Color32 = rgb(0x17804A);
const BOOT: Color32 = rgb(0x4A2C22);
const FACE: Color32 = rgb(0xFFE2BC);
/// How far the cape's hem trails behind a thief who leans fully.
const CAPE_TRAIL: f32 = 0.3;
const HOOD: [(f32, f32); 6] =
    [(0.02, -0.56), (0.2, -0.45), (0.3, -0.3), (0.31, -0.16), (0.24, -0.04), (0.1, 0.02)];
const EAR: [(f32, f32); 3] = [(0.33, -0.66), (0.3, -0.3), (0.06, -0.44)];
const TUNIC: [(f32, f32); 4] = [(0.16, -0.04), (0.22, 0.12), (0.21, 0.3), (0.15, 0.35)];
/// The outline of the whole thief, for when the thief is drawn as one pale shape.
const SILHOUETTE: [(f32, f32); 6] =
    [(0.02, -0.56), (0.2, -0.45), (0.3, -0.28), (0.4, 0.3), (0.3, 0.4), (0.1, 0.44)];

fn cape(lean: f32) -> Shape {
    let mut cape = mirrored(&[(0.2, -0.1), (0.36, 0.08), (0.45, 0.34), (0.2, 0.3)]);
    for corner in &mut cape {
        corner.x -= lean * CAPE_TRAIL * (corner.y + 0.1) / 0.4;
    }
    cape
}

/// What a thief wears.
#[derive(Clone, Copy, Hash)]
pub(crate) struct Outfit {
    pub(crate) color: Color32,
    pub(crate) cape: Color32,
    /// Whether the hood has two ears, and not one point.
    pub(crate) has_ears: bool,
}

impl Outfit {
    const USUAL: Self = Self { color: GREEN, cape: CAPE, has_ears: false };
}

/// Draws the thief, with a letter on the chest.
pub fn draw(canvas: &mut Canvas, pose: Pose, letter: char) {
    draw_in(Outfit::USUAL, canvas, pose);
    let chest = Rect::from_center_size(pose.point(vec2(0.0, 0.19)), Vec2::ONE);
    let style = TextStyle::bold(0.32 * pose.size, OUTLINE);
    canvas.text(chest, Align2::CENTER_CENTER, &letter.to_string(), style);
}

/// Draws a thief in any outfit, with no letter.
pub(crate) fn draw_in(outfit: Outfit, canvas: &mut Canvas, pose: Pose) {
    pose.draw_body(outfit, canvas, |pose, canvas| draw_body(outfit, pose, canvas));
}

fn draw_body(outfit: Outfit, pose: Pose, canvas: &mut Canvas) {
    pose.draw_shadow(canvas);
    let stride = 0.06 * pose.lean;
    let parts = [
        (cape(pose.lean), outfit.cape),
        (oval(-0.13, 0.39 - stride.max(0.0), 0.11, 0.065), BOOT),
        (oval(0.13, 0.39 + stride.min(0.0), 0.11, 0.065), BOOT),
        (mirrored(&TUNIC), outfit.color),
    ];
    pose.outlined(&parts, canvas);
    let mut hood = vec![(mirrored(&HOOD[usize::from(outfit.has_ears)..]), outfit.color)];
    let ears = [-1.0, 1.0].into_iter().filter(|_| outfit.has_ears);
    hood.extend(ears.map(|side| (sided(&EAR, side), outfit.color)));
    pose.outlined(&hood, canvas);
    pose.fill(&oval(0.0, -0.19, 0.22, 0.165), FACE, canvas);
    pose.fill(&mirrored(&[(0.2, -0.31), (0.26, -0.22), (0.2, -0.13)]), OUTLINE, canvas);
    draw_eyes(&pose, canvas);
}

fn draw_eyes(pose: &Pose, canvas: &mut Canvas) {
    for side in [-0.1, 0.1] {
        let eye = vec2(side, -0.22);
        canvas.circle(pose.point(eye), 0.068 * pose.size, Color32::WHITE);
        canvas.circle(pose.point(eye + vec2(0.025 * pose.lean, 0.0)), 0.034 * pose.size, OUTLINE);
    }
}

/// Draws an invisible thief, as a shadow with eyes.
pub(crate) fn draw_invisible(canvas: &mut Canvas, pose: Pose) {
    draw_invisible_in(Outfit::USUAL, canvas, pose);
    canvas.lettering(pose.point(vec2(0.0, 0.19)), "P", TextStyle::bold(0.32, GREEN));
}

/// Draws an invisible thief in any outfit, with no letter.
pub(crate) fn draw_invisible_in(outfit: Outfit, canvas: &mut Canvas, pose: Pose) {
    let shape = mirrored(&SILHOUETTE);
    pose.fill(&shape, faded(mixed(outfit.cape, OUTLINE, 0.5), 0.4), canvas);
    pose.trace(&shape, 0.09, faded(OUTLINE, 0.6), canvas);
    pose.trace(&shape, 0.045, outfit.color, canvas);
    for side in [-1.0, 1.0].into_iter().filter(|_| outfit.has_ears) {
        pose.trace(&sided(&EAR, side), 0.045, outfit.color, canvas);
    }
    draw_eyes(&pose, canvas);
}

/// Draws the rival of a race. A rival who has disappeared, or who would hide the player, is drawn
/// only as an outline.
pub(crate) fn rival(canvas: &mut Canvas, frame: &Frame, at: Pos2, rival: &Player, player: &Player) {
    frame.enter(Vec2::ZERO, canvas);
    let (pose, shape) = (Pose::at(at), mirrored(&SILHOUETTE));
    if rival.is_visible() && rival.cell() != player.cell() {
        pose.fill(&shape, faded(INK, RIVAL_OPACITY), canvas);
    }
    pose.trace(&shape, 0.05, faded(OUTLINE, RIVAL_OPACITY), canvas);
    canvas.name(Rect::from_center_size(at, Vec2::ZERO), "rival");
    canvas.leave();
}
