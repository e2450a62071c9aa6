//! Pacman in the window.

mod controls;
mod minds;
mod panel;
mod picker;
mod sounds;
mod view;

use arcade::{
    About, Action, Bindings, Choice, Context, Help, Mark, Opened, Question, Screen, WindowGame,
    count,
};
use engine::Game;
use pacman_game::{Event, Input, PacmanGame};
use ui::Way;
use ui::theme::{CORAL, GOLD, GREEN};

pub(crate) struct Pacman;

impl WindowGame for Pacman {
    type Game = PacmanGame;
    type View = view::PacmanView;
    type Controls = controls::Steering;

    const ABOUT: About = About {
        title: "Pacman",
        tagline: "Eat the balls. Hunt the hunters.",
        color: GOLD,
        family: None,
        usual_mode: "tour",
        daily_mode: "random",
        demo_mode: "crossroads",
        other_modes: "Mazes",
        prompt: "Steer to go on",
        minds: Some("Ghost minds"),
    };

    fn mode_title(mode: &str) -> String {
        match mode.rsplit_once(" #") {
            Some((file, _checksum)) => file.into(),
            None if mode == Self::ABOUT.usual_mode => "all mazes".into(),
            None => mode.into(),
        }
    }

    fn other_modes(cx: &mut Context) -> Box<dyn Screen> {
        Box::new(picker::Picker::new(cx))
    }

    fn help(_: &PacmanGame, keys: Option<&Bindings>) -> Help {
        let controls = match keys {
            None => vec![("Swipe".into(), "Steer"), ("Tap".into(), "Walk there")],
            Some(keys) => vec![
                (keys.steering_hint(&Way::ALL), "Steer"),
                ("Click".into(), "Walk there"),
                (keys.hint(Action::Minds), "Ghost minds"),
            ],
        };
        let rule = "Eat every ball and dodge the ghosts. A big ball makes you super, so you can \
                    eat ghosts. Super has no timer: it ends when you have eaten 10 more balls.";
        Help { rule, more: "", controls }
    }

    fn question(game: &PacmanGame) -> Option<Question<Input>> {
        let points = count(game.score() as usize, "point");
        let bank = Choice {
            input: Input::Bank,
            action: Action::Bank,
            title: "Bank",
            meaning: format!("Keep your {points} and end the game."),
            color: GREEN,
        };
        let play_on = Choice {
            input: Input::Wait,
            action: Action::Act,
            title: "Play on",
            meaning: format!("Go for more. One catch and all {points} are gone."),
            color: CORAL,
        };
        Some(Question { title: "No lives left", choices: [bank, play_on] })
    }

    fn mark(event: &Event) -> Option<Mark> {
        match event {
            Event::Caught { .. } => Some(Mark::Catch),
            Event::LevelUp { .. } | Event::MazeCleared => Some(Mark::Level),
            Event::GhostEaten { .. } => Some(Mark::Hit),
            _ => None,
        }
    }

    fn open_level(name: &str, bytes: &[u8], cx: &mut Context) -> Option<Opened> {
        Some(picker::play_file(name, bytes, cx.fresh_seed()))
    }
}
