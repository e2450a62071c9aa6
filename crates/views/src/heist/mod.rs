//! Heist in the window.

mod cast;
mod controls;
mod fittings;
mod panel;
mod picture;
mod sounds;
mod view;

use arcade::{
    About, Action, AnyLevels, Bindings, Context, Help, Levels, Mark, Screen, WindowGame,
    WindowPuzzle,
};
use engine::Timeline;
use monster_game::heist::{Event, HeistGame};
use profile::Folder;
use ui::theme::GREEN;
use ui::{Canvas, Rect, Way};

pub(crate) struct Heist;

impl WindowGame for Heist {
    type Game = HeistGame;
    type View = view::HeistView;
    type Controls = controls::Planning;

    const ABOUT: About = About {
        title: "Heist",
        tagline: "Vanish to steer the monsters.",
        color: GREEN,
        family: Some("monsters"),
        usual_mode: "level-1",
        daily_mode: "random",
        demo_mode: "level-4",
        other_modes: "Rooms",
        prompt: "",
        minds: None,
    };
    const LEVELS: Option<&'static dyn AnyLevels<Self>> = Levels::ALL;
    const UNDO: Option<fn(&mut Timeline<HeistGame>)> = Some(HeistGame::undo);
    const TURN_SECONDS: Option<f32> = Some(0.36);

    fn mode_title(mode: &str) -> String {
        Levels::<Self>::mode_title(mode)
    }

    fn other_modes(cx: &mut Context) -> Box<dyn Screen> {
        Levels::<Self>::page(cx)
    }

    fn help(_: &HeistGame, keys: Option<&Bindings>) -> Help {
        let controls = match keys {
            None => vec![("Swipe, tap".into(), "Step"), ("Hold".into(), "Look ahead")],
            Some(keys) => vec![
                (keys.steering_hint(&Way::ALL), "Step, or hold to look ahead"),
                (keys.hint(Action::Act), "Disappear"),
                (keys.hint(Action::Pass), "Pass"),
                (keys.hint(Action::Hint), "Hint"),
                (keys.hint(Action::Restart), "Retry"),
            ],
        };
        let rule = "Take every gold O while you are visible. After each of your turns the monsters \
                    step toward you: diagonally, or else up or down, or else sideways.";
        Help { rule, controls }
    }

    fn mark(event: &Event) -> Option<Mark> {
        match event {
            Event::Caught { .. } => Some(Mark::Catch),
            Event::Collected { .. } => Some(Mark::Hit),
            _ => None,
        }
    }
}

impl WindowPuzzle for Heist {
    const FOLDER: Folder = Folder::Rooms;
    const CHAPTERS: &'static [&'static str] =
        &["Watchers", "Pits", "Plates", "Trackers", "Hounds", "Vaults"];

    fn draw_level(game: &HeistGame, area: Rect, canvas: &mut Canvas) {
        picture::Picture::of(game).draw_small(game, area, canvas);
    }
}
