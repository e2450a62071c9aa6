//! Draws Pacman, the ghosts and the map in the corner. Lengths are in fields, except on the map.

use arcade::Scene;
use maze::Actor;
use pacman_game::{GhostMode, PacmanGame, Pose};
use ui::theme::{GOLD, INK, NIGHT};
use ui::{Align2, Canvas, Color32, Icon, Pos2, vec2};

use super::{Interlude, PacmanView};
use crate::maze_picture::center;
use crate::maze_picture::sprites::{self, RADIUS, RESTING_MOUTH, between, running_mouth};
use crate::pacman::figures::{WARNING_BALLS, draw_super_badge};

/// How much further the mouth opens during the interlude after a catch. This is a little more than
/// it takes for Pacman to vanish.
const DYING_MOUTH: f32 = 1.1;
const HOUSED_RADIUS: f32 = 0.48;
const BOB_HEIGHT: f32 = 0.05;
const BOB_RADIANS_PER_SECOND: f32 = 6.0;
/// Ghosts flash once in `FLASH_SECONDS`, which is under three times a second. Each flash lasts
/// `BRIGHT_SECONDS`.
const FLASH_SECONDS: f32 = 0.36;
const BRIGHT_SECONDS: f32 = 0.2;
/// The map's longer side and its margin, in points.
const MAP_SIDE: f32 = 100.0;
const MAP_MARGIN: f32 = 4.0;

impl PacmanView {
    /// Returns the game to draw. An interlude shows the moment before everyone was sent back to the
    /// start.
    pub(super) fn shown_game<'a>(&self, scene: &Scene<'a, PacmanGame>) -> &'a PacmanGame {
        if self.interlude.is_some() { scene.previous } else { scene.game }
    }

    pub(super) fn pacman_point(&self, scene: &Scene<PacmanGame>) -> Pos2 {
        let now = self.shown_game(scene).pacman();
        self.locate(Actor::Pacman, scene.previous.pacman(), now, scene.fraction)
    }

    /// Returns an actor's position in the maze. The field comes from the picture's notifications,
    /// and the offset within the field comes from the poses.
    fn locate(&self, actor: Actor, before: Pose, now: Pose, fraction: f32) -> Pos2 {
        let notified = if self.interlude.is_none() { self.maze.picture.find(actor) } else { None };
        center(notified.unwrap_or(now.field)) + (between(before, now, fraction) - center(now.field))
    }

    pub(super) fn draw_pacman(&self, scene: &Scene<PacmanGame>, at: Pos2, canvas: &mut Canvas) {
        let game = self.shown_game(scene);
        let mouth = if self.interlude == Some(Interlude::Caught) {
            RESTING_MOUTH + DYING_MOUTH * scene.interlude.unwrap_or(0.0)
        } else {
            running_mouth(game.is_moving(), at)
        };
        let facing = self.maze.camera.way(game.pacman().direction);
        for place in self.maze.camera.places(at) {
            sprites::pacman(canvas, place, RADIUS, facing, mouth);
        }
        if self.interlude.is_none() {
            self.draw_indicators(game, at, canvas);
        }
    }

    /// Draws the queued turn and the count of balls until the super state ends. Both are next to
    /// Pacman, where the player is looking.
    fn draw_indicators(&self, game: &PacmanGame, pacman: Pos2, canvas: &mut Canvas) {
        if let Some(turn) = game.queued_turn().filter(|&turn| turn != game.pacman().direction) {
            let way = self.maze.camera.way(turn);
            Icon::Arrow(way).draw(canvas, pacman + way.unit() * 0.95, 0.24, INK);
        }
        draw_super_badge(game.maze().scoreboard().super_time(), pacman, canvas);
    }

    pub(super) fn draw_ghosts(&self, scene: &Scene<PacmanGame>, canvas: &mut Canvas) {
        let time = self.maze.effects.time(scene.is_calm);
        let game = self.shown_game(scene);
        let is_ending = game.maze().scoreboard().super_time() <= WARNING_BALLS;
        // With reduced motion the time stands still, so the ghosts stay bright and do not flash.
        let is_bright = is_ending && time % FLASH_SECONDS < BRIGHT_SECONDS;
        for (number, (before, ghost)) in (0..).zip(scene.previous.ghosts().zip(game.ghosts())) {
            let point = self.locate(Actor::Ghost(number), before.pose, ghost.pose, scene.fraction);
            let bob = BOB_HEIGHT * (BOB_RADIANS_PER_SECOND * time + f32::from(number)).sin();
            let facing = self.maze.camera.way(ghost.pose.direction);
            // Ghosts in their house stand side by side, and would overlap at their full size.
            let is_housed = game.is_behind_door(ghost.pose.field);
            let radius = if is_housed { HOUSED_RADIUS } else { RADIUS };
            for at in self.maze.camera.places(self.maze.camera.rotate(point) + vec2(0.0, bob)) {
                match ghost.mode {
                    GhostMode::Eaten => sprites::eyes(canvas, at, radius, facing),
                    GhostMode::Frightened => {
                        sprites::frightened(canvas, at, radius, is_bright, time);
                    }
                    _ => sprites::ghost(canvas, at, radius, ghost.color, facing),
                }
            }
        }
    }

    /// Draws a map of the whole maze in a corner. The map is for mazes that scroll.
    pub(super) fn draw_map(&self, pacman: Pos2, color: Color32, canvas: &mut Canvas) {
        let size = self.maze.camera.rotation.size();
        let room = self.maze.camera.area.shrink(MAP_MARGIN);
        let map =
            Align2::RIGHT_BOTTOM.align_size_within_rect(size * MAP_SIDE / size.max_elem(), room);
        canvas.rect(map.expand(MAP_MARGIN), MAP_MARGIN, NIGHT);
        self.maze.picture.sketch(canvas, self.maze.camera.rotation, map, color);
        let dot = map.lerp_inside(pacman.to_vec2() / size);
        canvas.circle(dot, 4.5, NIGHT);
        canvas.circle(dot, 3.0, GOLD);
    }
}
