//! The figures and the facts that Pacman and Turns share, and the badge that counts down the
//! super state.

use arcade::Figure;
use engine::Status;
use rules::{GhostColor, Pacman};
use ui::theme::{CORAL, NIGHT, SKY, TextStyle};
use ui::{Canvas, Color32, Pos2, Vec2, Way, vec2};

use crate::maze_picture::sprites::{self, RADIUS};

/// Frightened ghosts flash when the super state has this many balls left, or fewer.
pub(crate) const WARNING_BALLS: u32 = 4;
const BADGE_OFFSET: Vec2 = vec2(0.85, -1.05);
const EMBLEM_RADIUS: f32 = 0.45;

/// Draws Pacman as an emblem, which also stands for a life.
pub(crate) fn emblem(canvas: &mut Canvas) {
    sprites::resting_pacman(canvas, Pos2::ZERO, EMBLEM_RADIUS, Way::Right);
}

pub(crate) fn lives(scoreboard: &Pacman) -> Figure {
    Figure::icons("Lives", emblem, scoreboard.lives(), Pacman::LIVES)
}

pub(crate) fn steps(steps: u32, par: Option<u32>) -> String {
    match par {
        Some(par) => format!("{steps} / par {par}"),
        None => steps.to_string(),
    }
}

/// Returns the fact of how often Pacman has met each color of ghost, unless he has met none.
pub(crate) fn ghosts_met(scoreboard: &Pacman) -> Option<(&'static str, String)> {
    let counts = GhostColor::ALL.map(|color| (scoreboard.ghost_count()[color], color));
    let met = counts.into_iter().filter(|&(times, _)| times > 0);
    let texts: Vec<_> = met.map(|(times, color)| format!("{times} {color}")).collect();
    (!texts.is_empty()).then(|| ("Ghosts met", texts.join(", ")))
}

/// Draws the count of balls until the super state ends. The count is next to Pacman, where the
/// player is looking. Lengths are in fields.
pub(crate) fn draw_super_badge(balls_left: u32, pacman: Pos2, canvas: &mut Canvas) {
    if balls_left > 0 {
        let color = if balls_left > WARNING_BALLS { SKY } else { CORAL };
        draw_badge(balls_left, color, pacman, canvas);
    }
}

/// Circles Pacman in a color, and writes a count of balls next to him.
pub(crate) fn draw_badge(balls_left: u32, color: Color32, pacman: Pos2, canvas: &mut Canvas) {
    canvas.ring(pacman, RADIUS + 0.2, 0.1, color);
    let badge = canvas.kept_in_view(pacman + BADGE_OFFSET, Vec2::splat(RADIUS));
    canvas.circle(badge, RADIUS, color);
    canvas.lettering(badge, &balls_left.to_string(), TextStyle::bold(0.85, NIGHT));
    canvas.name(ui::Rect::from_pos(badge), &format!("super for {balls_left} balls"));
}

/// Returns the headline of a maze's results. `loss` is the headline if the maze was not cleared.
pub(crate) fn headline(status: Status, is_on_par: bool, loss: &'static str) -> &'static str {
    let win = if is_on_par { "Cleared at par!" } else { "Maze cleared!" };
    if status == Status::Won { win } else { loss }
}
