//! The view of Pacman. It passes each tick's notifications on to the maze's picture, and holds them
//! back during an interlude. The module `drawing` draws the actors.

mod drawing;

use std::f32::consts::PI;

use crate::maze_picture::sprites::{between, running_mouth};
use arcade::sound::Sound;
use arcade::{Figure, Outcome, Scene, View};
use engine::Game;
use maze::FieldChange;
use pacman_game::{Event, PacmanGame};
use ui::theme::{CORAL, GOLD, INK, mixed};
use ui::{Canvas, Color32, Vec2};

use super::{MazeView, figures, minds, sounds};
use crate::maze_picture::sprites;

const INTERLUDE_SECONDS: f32 = 1.3;

/// The view of Pacman. Rush uses this view for its maze too.
pub struct PacmanView {
    pub(crate) maze: MazeView,
    /// A color for the walls, which replaces the usual color of the current maze.
    pub(crate) wall_color: Option<Color32>,
    /// The current interlude. Until the interlude is over, the picture of the maze does not change.
    interlude: Option<Interlude>,
    /// The notifications that wait for the interlude to end.
    delayed: Vec<FieldChange>,
}

#[derive(Clone, Copy, PartialEq)]
enum Interlude {
    Caught,
    Cleared,
}

impl View<PacmanGame> for PacmanView {
    fn new(game: &PacmanGame) -> Self {
        let maze = MazeView::new(game.maze());
        Self { maze, wall_color: None, interlude: None, delayed: Vec::new() }
    }

    fn jump(&mut self, game: &PacmanGame) {
        if self.maze.picture.grid != *game.maze().grid() {
            *self = Self::new(game);
            return;
        }
        self.maze.jump(game.maze());
        self.interlude = None;
        self.delayed.clear();
    }

    fn observe(
        &mut self,
        game: &PacmanGame,
        events: &[Event],
        sounds: &mut Vec<Sound>,
    ) -> Option<f32> {
        self.end_interlude(game);
        for &event in events {
            sounds.extend(sounds::of(&event, game.things_left()));
            match event {
                Event::Field(change) if self.interlude.is_some() => self.delayed.push(change),
                Event::Field(change) => self.maze.observers.notify(change),
                Event::Caught { .. } => self.interlude = Some(Interlude::Caught),
                Event::MazeCleared => self.interlude = Some(Interlude::Cleared),
                _ => {}
            }
            self.maze.start_effects(event);
        }
        self.interlude.map(|_| INTERLUDE_SECONDS)
    }

    fn animate(&mut self, scene: &Scene<PacmanGame>) {
        if scene.interlude.is_none() {
            self.end_interlude(scene.game);
        }
        self.maze.animate(self.pacman_point(scene), scene);
    }

    fn draw(&self, scene: &Scene<PacmanGame>, canvas: &mut Canvas) {
        let game = self.shown_game(scene);
        let is_cleared = self.interlude == Some(Interlude::Cleared);
        let glow = if is_cleared { (scene.interlude.unwrap_or(0.0) * PI).sin() } else { 0.0 };
        let color = self.wall_color.unwrap_or(sprites::wall_color(game.round() as usize - 1));
        let color = mixed(color, INK, glow);
        let pacman = self.maze.camera.rotate(self.pacman_point(scene));

        self.maze.begin(color, game.things_left() == 0, scene.is_calm, canvas);
        if scene.shows_minds && self.interlude.is_none() {
            minds::draw(canvas, &self.maze.camera, game);
        }
        if !is_cleared {
            self.draw_ghosts(scene, canvas);
        }
        self.draw_pacman(scene, pacman, canvas);
        self.maze.finish(canvas);
        if !self.maze.camera.shows_all() && !scene.is_demo {
            self.draw_map(pacman, color, canvas);
        }
    }

    fn draw_rival(
        &self,
        scene: &Scene<PacmanGame>,
        rival: &Scene<PacmanGame>,
        canvas: &mut Canvas,
    ) {
        // A rival who is in another maze of the tour is not shown.
        if rival.game.round() != self.shown_game(scene).round() {
            return;
        }
        let pose = rival.game.pacman();
        let at = self.maze.camera.rotate(between(rival.previous.pacman(), pose, rival.fraction));
        let mouth = running_mouth(rival.game.is_moving(), at);
        self.maze.camera.enter(canvas, Vec2::ZERO);
        for place in self.maze.camera.places(at) {
            sprites::rival(canvas, place, self.maze.camera.way(pose.direction), mouth);
        }
        canvas.leave();
    }

    fn draw_marks(&self, cells: &[[i32; 2]], canvas: &mut Canvas) {
        self.maze.camera.tint(cells, canvas);
    }

    fn figures(&self, game: &PacmanGame) -> Vec<Figure> {
        let scoreboard = game.maze().scoreboard();
        let (caption, color) =
            if game.is_at_stake() { ("At stake", CORAL) } else { ("Points", GOLD) };
        // A maze with a par is played for few steps.
        let progress = match game.par() {
            Some(par) => Figure::new("Steps/par", format!("{}/{par}", game.steps()), INK),
            None => Figure::new("Level", scoreboard.level(), INK),
        };
        vec![
            Figure::new(caption, scoreboard.points(), color),
            figures::lives(scoreboard),
            progress,
            Figure::new("Left", game.things_left(), INK),
        ]
    }

    fn outcome(&self, game: &PacmanGame) -> Outcome {
        let loss = if game.score() == 0 { "Game over" } else { "Points banked" };
        let headline = figures::headline(game.status(), game.par() == Some(game.steps()), loss);
        let scoreboard = game.maze().scoreboard();
        let steps = figures::steps(game.steps(), game.par());
        let mut facts = vec![("Level", scoreboard.level().to_string()), ("Steps", steps)];
        facts.extend(game.tour_maze().map(|name| ("Maze", format!("{}, {name}", game.round()))));
        facts.extend(figures::ghosts_met(scoreboard));
        Outcome::points(headline, game.score(), facts)
    }
}

impl PacmanView {
    fn end_interlude(&mut self, game: &PacmanGame) {
        if self.interlude.take() == Some(Interlude::Cleared) {
            self.jump(game);
        }
        for change in self.delayed.drain(..) {
            self.maze.observers.notify(change);
        }
    }
}
