//! Connects Heist to the window: its place on the menu, its help and its page of rooms.

mod animation;
mod controls;
mod picture;
mod sounds;
mod texts;
pub mod tiles;
mod view;

use arcade::levels::{self, Chapter, WindowPuzzle};
use arcade::{
    About, Action, Bindings, Context, DeadEndSearch, Help, Levels, Mark, Offer, Pace, Place,
    Screen, WindowGame,
};
use engine::puzzle::Search;
use engine::{Game, Recordable, Timeline};
use monster_game::heist::{Advice, Event, HeistGame, Hint, Setup};
use profile::Folder;
use ui::theme::GREEN;
use ui::{Canvas, Pos2, Way};

use crate::dungeon::sprites;
use crate::themes;

/// The seconds that the autopilot or a replay takes for each turn.
const SECONDS_PER_TURN: f32 = 0.5;

/// The game of Heist, as the window knows it.
pub struct Heist;

impl WindowGame for Heist {
    type Game = HeistGame;
    type View = view::HeistView;
    type Controls = controls::HeistControls;

    const ABOUT: About = About {
        title: "Heist",
        tagline: "Outwit 36 guarded rooms",
        color: GREEN,
        theme: themes::STONE,
        emblem,
        unit: "turn",
        place: Place::Featured {
            family: "monsters",
            daily_mode: "random",
            daily_text: "The day's room",
        },
        usual_mode: "level-1",
        demo_mode: "level-10",
        ..About::DEFAULT
    };
    const PACE: Pace<HeistGame> = Pace::Level(
        &Levels::new(Self::FOLDER, Self::CHAPTERS)
            .in_turns(SECONDS_PER_TURN, HeistGame::undo)
            .with_dead_ends(find_dead_end),
    );

    fn mode_title(mode: &str) -> String {
        levels::mode_title::<Self>(mode)
    }

    fn offer(_: &HeistGame) -> Option<Offer> {
        Some(Offer::Page { label: "All rooms", game: HeistGame::NAME })
    }

    fn other_modes(cx: &mut Context) -> Option<Box<dyn Screen>> {
        Some(levels::page::<Self>(cx))
    }

    fn help(game: &HeistGame, keys: Option<&Bindings>) -> Help {
        let is_hint_free = levels::free_hint(game.setup()).is_some();
        let mut controls = match keys {
            None => vec![("Swipe, tap".into(), "Step"), ("Hold".into(), "Preview step")],
            Some(keys) => vec![
                (keys.steering_hint(&Way::ALL), "Step"),
                (format!("{} + step", keys.shift_hint()), "Preview"),
                (keys.hint(Action::Act), "Disappear"),
                (keys.hint(Action::Pass), "Pass"),
                (keys.hint(Action::Hint), if is_hint_free { "Hint" } else { "Hint (bronze only)" }),
            ],
        };
        controls.extend(texts::legend(game));
        let rule = "Take every treasure while visible, and touch no monster. Monsters step after \
                    each of your turns. Walls do not hide you.";
        let more = "A monster steps toward you diagonally, or else up or down, or else sideways. \
                    It never cuts corners or steps on treasure. Even a sleeping one catches you \
                    on touch.";
        Help { rule, more, controls }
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
    const CHAPTERS: &'static [Chapter] = &[
        Chapter { name: "Watchers", levels: &[1, 2, 25, 26, 3, 4] },
        Chapter { name: "Pits", levels: &[5, 27, 28, 6, 7, 8] },
        Chapter { name: "Plates", levels: &[9, 29, 30, 10, 11, 12] },
        Chapter { name: "Trackers", levels: &[13, 31, 32, 14, 15, 16] },
        Chapter { name: "Hounds", levels: &[17, 33, 34, 18, 19, 20] },
        Chapter { name: "Vaults", levels: &[21, 35, 36, 22, 23, 24] },
    ];

    fn picture(setup: &Setup) -> levels::Picture {
        let game = HeistGame::new(setup);
        let picture = picture::Picture::of(&game);
        Box::new(move |area, canvas| picture.draw_small(&game, area, canvas))
    }
}

fn find_dead_end(timeline: &Timeline<HeistGame>) -> DeadEndSearch {
    let mut hint = Hint::in_timeline(timeline);
    Box::new(move || match hint.advance()? {
        Advice::GoBack(turns) => Some(turns),
        _ => Some(0),
    })
}

fn emblem(canvas: &mut Canvas) {
    sprites::treasure(canvas, Pos2::ZERO, 1.25);
}
