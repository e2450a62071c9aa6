//! The view of Turns. The game moves each actor a whole field at a time, and the view slides each
//! sprite to its new field.

use std::collections::BTreeMap;

use arcade::sound::Sound;
use arcade::{Figure, Outcome, Scene, View};
use engine::{Game, Status};
use maze::Actor;
use pacman_game::Event;
use pacman_game::turns::TurnsGame;
use ui::theme::{GOLD, INK};
use ui::{Canvas, Pos2, Vec2};

use crate::maze_picture::center;
use crate::maze_picture::sprites::{self, RADIUS, RESTING_MOUTH};
use crate::pacman::figures::{self, WARNING_BALLS};
use crate::pacman::{MazeView, sounds};

const INTERLUDE_SECONDS: f32 = 0.9;
/// How quickly an actor slides to its field. A higher rate is quicker.
const SLIDE_RATE: f32 = 26.0;
/// An actor this many fields from its own field has gone through a tunnel or been sent back to the
/// start. Such an actor jumps instead of sliding.
const LONGEST_SLIDE: f32 = 2.5;
/// Pacman's mouth opens this much wider when he has a whole field left to slide.
const CHOMP: f32 = 0.25;

pub(crate) struct TurnsView {
    pub(super) maze: MazeView,
    /// Where each actor is drawn.
    places: BTreeMap<Actor, Pos2>,
}

impl View<TurnsGame> for TurnsView {
    fn new(game: &TurnsGame) -> Self {
        Self { maze: MazeView::new(game.board().maze()), places: BTreeMap::new() }
    }

    fn jump(&mut self, game: &TurnsGame) {
        self.maze.jump(game.board().maze());
    }

    fn observe(
        &mut self,
        game: &TurnsGame,
        events: &[Event],
        sounds: &mut Vec<Sound>,
    ) -> Option<f32> {
        for &event in events {
            if let Event::Field(change) = event {
                self.maze.observers.notify(change);
            }
            sounds.extend(sounds::of(&event, game.board().things_left()));
            self.maze.start_effects(event);
        }
        let is_news = |event: &Event| matches!(event, Event::Caught { .. } | Event::MazeCleared);
        events.iter().any(is_news).then_some(INTERLUDE_SECONDS)
    }

    fn animate(&mut self, scene: &Scene<TurnsGame>) {
        // While a catch is shown, everyone stays where the catch happened.
        if scene.interlude.is_none() || scene.game.status() != Status::Playing {
            self.slide(scene.seconds);
        }

        let pacman = self.places.get(&Actor::Pacman).copied().unwrap_or_default();
        self.maze.animate(pacman, scene);
    }

    fn draw(&self, scene: &Scene<TurnsGame>, canvas: &mut Canvas) {
        let (game, camera) = (scene.game, &self.maze.camera);
        let time = self.maze.effects.time(scene.is_calm);
        let super_balls = game.board().maze().scoreboard().super_time();
        let exits_open = game.board().things_left() == 0;
        self.maze.begin(sprites::wall_color(0), exits_open, scene.is_calm, canvas);
        for (number, ghost) in (0..).zip(game.ghosts()) {
            let Some(&point) = self.places.get(&Actor::Ghost(number)) else { continue };
            let at = camera.rotate(point);
            if super_balls > 0 {
                sprites::frightened(canvas, at, RADIUS, super_balls <= WARNING_BALLS, time);
            } else {
                sprites::ghost(canvas, at, RADIUS, ghost.color, camera.way(ghost.pose.direction));
            }
        }
        if let Some(&point) = self.places.get(&Actor::Pacman) {
            let to_slide = point.distance(center(game.board().pacman())).min(1.0);
            let chomp = if scene.interlude.is_some() { 0.0 } else { CHOMP * to_slide };
            let facing = camera.way(game.pacman().direction);
            sprites::pacman(canvas, camera.rotate(point), RADIUS, facing, RESTING_MOUTH + chomp);
            figures::draw_super_badge(super_balls, camera.rotate(point), canvas);
        }
        self.maze.finish(canvas);
    }

    fn draw_rival(&self, _: &Scene<TurnsGame>, rival: &Scene<TurnsGame>, canvas: &mut Canvas) {
        let (pose, camera) = (rival.game.pacman(), &self.maze.camera);
        let facing = camera.way(pose.direction);
        camera.enter(canvas, Vec2::ZERO);
        sprites::rival(canvas, camera.center_of(pose.field), facing, RESTING_MOUTH);
        canvas.leave();
    }

    fn draw_marks(&self, cells: &[[i32; 2]], canvas: &mut Canvas) {
        self.maze.camera.tint(cells, canvas);
    }

    fn figures(&self, game: &TurnsGame) -> Vec<Figure> {
        let board = game.board();
        let steps = |par| Figure::new("Steps/par", format!("{}/{par}", game.steps()), INK);
        let always = [
            Figure::new("Points", game.score(), GOLD),
            figures::lives(board.maze().scoreboard()),
            Figure::new("Left", board.things_left(), INK),
        ];
        always.into_iter().chain(board.par().map(steps)).collect()
    }

    fn outcome(&self, game: &TurnsGame) -> Outcome {
        let is_on_par = game.board().par() == Some(game.steps());
        let headline = figures::headline(game.status(), is_on_par, "Game over");
        let mut facts = vec![("Steps", figures::steps(game.steps(), game.board().par()))];
        facts.extend(figures::ghosts_met(game.board().maze().scoreboard()));
        Outcome::points(headline, game.score(), facts)
    }
}

impl TurnsView {
    /// Moves each actor toward its field. The fields come from the picture's notifications.
    fn slide(&mut self, seconds: f32) {
        let share = 1.0 - (-SLIDE_RATE * seconds).exp();
        let slid = |(actor, field)| {
            let to = center(field);
            let from = self.places.get(&actor).filter(|from| from.distance(to) < LONGEST_SLIDE);
            (actor, from.map_or(to, |from| from.lerp(to, share)))
        };
        self.places = self.maze.picture.actors().into_iter().map(slid).collect();
    }
}
