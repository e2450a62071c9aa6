//! Ghost minds: each ghost's mode, target and expected path, and the clock that they share.

use engine::TICKS_PER_SECOND;
use epaint::{Pos2, Vec2, vec2};
use pacman_game::PacmanGame;

use super::board::center;
use super::sprites;
use crate::canvas::Canvas;
use crate::games::place;
use crate::theme::{NIGHT, Type, faded};

const PATH_FIELDS: usize = 14;

/// On a canvas whose units are fields.
pub fn draw(canvas: &mut Canvas, game: &PacmanGame) {
    for (number, ghost) in game.ghosts().enumerate() {
        let (color, at) = (sprites::color(ghost.color), place(ghost.pose.center));
        // Side by side, so that paths along one corridor can all be seen.
        let lane = Vec2::splat(0.16 * (number % 4) as f32 - 0.24);
        let ahead = game.ghost_path(number).take(PATH_FIELDS).map(center);
        let path: Vec<Pos2> = [at].into_iter().chain(ahead).map(|point| point + lane).collect();
        for stretch in path.chunk_by(|a, b| a.distance(*b) < 2.0) {
            canvas.line(stretch.iter().copied(), 0.13, faded(color, 0.85));
        }
        if let Some(target) = ghost.target {
            let mark = canvas.kept_in_view(center(target) + lane, Vec2::splat(0.75));
            canvas.circle(mark, 0.72, faded(NIGHT, 0.6));
            canvas.ring(mark, 0.72, 0.1, color);
            sprites::ghost(canvas, mark, 0.34, ghost.color, ghost.pose.direction);
        }
        let name = ghost.mode.name();
        let reach = vec2(0.2 * name.len() as f32 + 0.2, 0.45);
        let caption = canvas.kept_in_view(at - vec2(0.0, 1.3), reach);
        canvas.rect(epaint::Rect::from_center_size(caption, 2.0 * reach), 0.3, faded(NIGHT, 0.85));
        canvas.lettering(caption, name, Type::bold(0.68, color));
    }
}

pub fn clock(game: &PacmanGame) -> String {
    let (mode, ticks) = game.phase();
    match ticks {
        _ if game.is_super() => "frightened".into(),
        Some(ticks) => format!("{} {} s", mode.name(), ticks.div_ceil(TICKS_PER_SECOND)),
        None => format!("{} for good", mode.name()),
    }
}
