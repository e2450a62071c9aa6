//! Pacman's stage.

pub mod board;
mod controls;
mod minds;
mod panels;
mod picker;
pub mod sprites;
mod view;
mod walls;

use engine::{Game, Status};
use epaint::Rect;
use maze::{Direction, Goal, Item};
use pacman_game::{Course, Event, Input, PacmanGame, Setup};

use crate::context::Context;
use crate::keys::{Action, steering_hint};
use crate::screens::Screen;
use crate::sound::Sound;
use crate::stage::{Card, Mark, Outcome, Poster, Scene, Stage};
use crate::theme::GOLD;

pub struct Pacman {
    view: view::View,
    controls: controls::Controls,
    par: Option<u32>,
}

impl Stage for Pacman {
    type Game = PacmanGame;

    const POSTER: Poster = Poster {
        title: "Pacman",
        tagline: "Eat the balls. Hunt the hunters.",
        color: GOLD,
        usual_mode: "tour",
        daily_mode: "random",
        demo_mode: "crossroads",
        other_modes: "Mazes",
        prompt: "Steer to go on",
        tiebreak: "fewer steps",
    };

    fn setup(mode: &str, seed: u64) -> Option<Setup> {
        Some(Setup::new(seed, Course::named(mode)?))
    }

    fn mode(setup: &Setup) -> String {
        let course = setup.course();
        match course.custom_maze() {
            // An edited maze is another maze, with high scores of its own.
            Some(maze) => {
                format!("{} #{:08x}", course.name(), crc32fast::hash(maze.to_string().as_bytes()))
            }
            None => course.name().into(),
        }
    }

    fn other_modes(cx: &mut Context) -> Box<dyn Screen> {
        Box::new(picker::Picker::new(cx))
    }

    fn card(_: &PacmanGame, cx: &Context) -> Card {
        let controls = if cx.input.is_touch {
            vec![("Swipe".into(), "Steer"), ("Tap".into(), "Walk there")]
        } else {
            vec![
                (steering_hint(&Direction::ALL, cx.settings()), "Steer"),
                ("Click".into(), "Walk there"),
                (cx.hint(Action::Minds), "Ghost minds"),
            ]
        };
        let rule = "Eat every ball and dodge the ghosts. A big ball makes you super, so you can \
                    eat ghosts. Super has no timer: it ends when you have eaten 10 more balls.";
        Card { rule, controls }
    }

    fn outcome(&self, game: &PacmanGame) -> Outcome {
        let headline = match (game.status(), game.score()) {
            (Status::Won, _) if self.par == Some(game.steps()) => "Cleared at par!",
            (Status::Won, _) => "Maze cleared!",
            (_, 0) => "Game over",
            _ => "Points banked",
        };
        let board = game.maze().scoreboard();
        let facts = vec![("Level", board.level().to_string()), ("Steps", self.steps(game))];
        Outcome { headline, unit: ["point", "points"], facts }
    }

    fn mark(event: &Event) -> Option<Mark> {
        match event {
            Event::Caught { .. } => Some(Mark::Catch),
            Event::LevelUp { .. } | Event::MazeCleared => Some(Mark::Level),
            Event::GhostEaten { .. } => Some(Mark::Hit),
            _ => None,
        }
    }

    fn tiebreak(game: &PacmanGame) -> Option<u32> {
        // Or stopping short of the exit would beat a win.
        const UNWON: u32 = 1_000_000_000;
        (!game.is_at_stake())
            .then(|| game.steps() + if game.status() == Status::Won { 0 } else { UNWON })
    }

    /// A maze with only an exit is won with no points.
    fn has_scored(game: &PacmanGame) -> bool {
        game.score() > 0 || game.status() == Status::Won
    }

    fn new(game: &PacmanGame) -> Self {
        let par = Goal::of(game.starting_maze()).par();
        Self { view: view::View::new(game), controls: Default::default(), par }
    }

    fn jump(&mut self, game: &PacmanGame) {
        self.view.jump(game);
    }

    fn observe(
        &mut self,
        game: &PacmanGame,
        events: &[Event],
        sounds: &mut Vec<Sound>,
    ) -> Option<f32> {
        sounds.extend(events.iter().filter_map(|event| sound(event, game)));
        self.view.observe(game, events)
    }

    fn draw(&mut self, scene: &Scene<PacmanGame>, area: Rect, cx: &mut Context) {
        self.view.draw(scene, self.controls.walk.as_ref(), area, cx);
    }

    fn draw_panels(&mut self, game: &PacmanGame, blocks: [Rect; 2], cx: &mut Context) {
        cx.shows_minds ^= cx.take_action(Action::Minds);
        panels::draw_score(game, blocks[0], cx);
        panels::draw_hunt(game, &self.steps(game), blocks[1], cx);
    }

    fn listen(&mut self, game: &PacmanGame, area: Rect, cx: &mut Context) {
        let clicked =
            cx.input.is_click_in(area).then(|| self.view.lens.unproject(cx.input.pointer));
        self.controls.listen(game, area, clicked, cx);
    }

    fn has_input(&self) -> bool {
        self.controls.has_input()
    }

    fn forget_input(&mut self) {
        self.controls = Default::default();
    }

    fn input(&mut self, game: &PacmanGame, cx: &Context) -> Input {
        self.controls.input(game, cx)
    }

    fn parting_answer(game: &PacmanGame) -> Option<Input> {
        game.can_bank().then_some(Input::Bank)
    }

    fn ask(game: &PacmanGame, cx: &mut Context) -> Option<Input> {
        panels::offer(game, cx)
    }
}

impl Pacman {
    fn steps(&self, game: &PacmanGame) -> String {
        match self.par {
            Some(par) => format!("{} / par {par}", game.steps()),
            None => game.steps().to_string(),
        }
    }
}

fn sound(event: &Event, game: &PacmanGame) -> Option<Sound> {
    Some(match event {
        Event::Ate { item: Item::SuperBall, .. } => Sound::Super,
        Event::Ate { item: Item::Key, .. } => Sound::Treasure,
        Event::Ate { .. } if game.things_left().is_multiple_of(2) => Sound::Ball,
        Event::Ate { .. } => Sound::OtherBall,
        Event::LevelUp { .. } | Event::ExitOpened => Sound::LevelUp,
        Event::SuperEnded => Sound::SuperEnded,
        Event::GhostEaten { .. } => Sound::GhostEaten,
        Event::Caught { .. } => Sound::Caught,
        Event::Banked => Sound::Banked,
        Event::MazeCleared => Sound::Cleared,
        _ => return None,
    })
}
