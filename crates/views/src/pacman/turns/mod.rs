//! Connects Turns to the window. Turns is drawn with Pacman's maze and sprites.

mod controls;
mod view;

use arcade::{About, Action, Bindings, Help, Mark, Offer, Pace, Place, WindowGame};
use pacman_game::Event;
use pacman_game::turns::TurnsGame;
use ui::Way;

use crate::pacman::{MAZES, Pacman};

pub(crate) struct Turns;

impl WindowGame for Turns {
    type Game = TurnsGame;
    type View = view::TurnsView;
    type Controls = controls::TurnsControls;

    const ABOUT: About = About {
        title: "Turns",
        tagline: "Pacman with time to think",
        place: Place::Variant { family: "pacman" },
        usual_mode: "classic",
        minds: None,
        ..Pacman::ABOUT
    };
    const PACE: Pace<TurnsGame> = Pace::Turns { seconds_per_turn: 0.14 };

    fn mode_title(mode: &str) -> String {
        match mode.rsplit_once('/') {
            Some((rest, "lives-1")) => format!("{}, one life", Self::mode_title(rest)),
            Some((rest, "lives-2")) => format!("{}, two lives", Self::mode_title(rest)),
            Some((course, "none")) => format!("{}, no ghosts", Pacman::mode_title(course)),
            Some((course, "uniform")) => format!("{}, uniform", Pacman::mode_title(course)),
            _ => Pacman::mode_title(mode),
        }
    }

    fn offer(_: &TurnsGame) -> Option<Offer> {
        Some(MAZES)
    }

    fn help(game: &TurnsGame, keys: Option<&Bindings>) -> Help {
        let controls = match keys {
            None => vec![("Swipe".into(), "Step"), ("Tap".into(), "Step that way")],
            Some(keys) => vec![
                (keys.steering_hint(&Way::ALL), "Step"),
                ("Click".into(), "Step that way"),
                (keys.hint(Action::Pass), "Pass"),
            ],
        };
        let has_exit = game.board().maze().items().any(|(_, item)| item == maze::Item::Exit);
        let rule = if has_exit {
            "Collect everything, and then reach the exit in as few steps as you can. Any ghosts \
             move one field after each of your turns."
        } else {
            "Eat every ball. The ghosts move one field after each of your turns, so take your \
             time. A super ball lets you eat ghosts for the next 10 regular balls."
        };
        Help { rule, more: "", controls }
    }

    fn mark(event: &Event) -> Option<Mark> {
        Pacman::mark(event)
    }
}
