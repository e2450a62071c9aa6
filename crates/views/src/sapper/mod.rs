//! Connects Sapper to the window: its place on the menu, its help and its page of fields.

mod arcs;
pub mod balls;
pub(crate) mod camera;
mod forecast;
mod hand;
pub(crate) mod picture;
pub mod pieces;
mod ruins;
pub(crate) mod sounds;
mod view;
pub(crate) mod wreckage;

use arcade::levels::{self, Chapter, WindowPuzzle};
use arcade::{
    About, Action, Bindings, Context, Help, Levels, Mark, Offer, Pace, Place, Screen, WindowGame,
};
use engine::Recordable;
use mine_game::sapper::{Event, SapperGame, Setup};
use profile::Folder;
use ui::theme::CORAL;

use crate::{range, themes};

/// The game of Sapper, as the window knows it.
pub struct Sapper;

impl WindowGame for Sapper {
    type Game = SapperGame;
    type View = view::SapperView;
    type Controls = range::Aiming;

    const ABOUT: About = About {
        title: "Sapper",
        tagline: "Blow up 36 minefields",
        color: CORAL,
        theme: themes::DUSK,
        emblem: range::sprites::mine_emblem,
        unit: "ball",
        place: Place::Featured {
            family: "mines",
            daily_mode: "random",
            daily_text: "The day's field",
        },
        usual_mode: "level-1",
        demo_mode: "level-8",
        ..About::DEFAULT
    };
    const PACE: Pace<SapperGame> = Pace::Level(&Levels::new(Self::FOLDER, Self::CHAPTERS));

    fn mode_title(mode: &str) -> String {
        levels::mode_title::<Self>(mode)
    }

    fn offer(_: &SapperGame) -> Option<Offer> {
        Some(Offer::Page { label: "All fields", game: SapperGame::NAME })
    }

    fn other_modes(cx: &mut Context) -> Option<Box<dyn Screen>> {
        Some(levels::page::<Self>(cx))
    }

    fn help(game: &SapperGame, keys: Option<&Bindings>) -> Help {
        let mut controls = range::controls_help(keys);
        let has_hand = game.field().hand().is_some();
        let switch = keys.map_or("Tap a ball".into(), |keys| keys.hint(Action::Switch));
        controls.extend(has_hand.then_some((switch, "Change ball")));
        let pointing = if keys.is_some() { "Point at a mine" } else { "Touch a mine" };
        controls.push((pointing.into(), "Blast area"));
        controls.extend(keys.map(|keys| (keys.hint(Action::Restart), "Retry")));
        let has_hint = levels::free_hint(game.setup()).is_some();
        controls.extend(keys.filter(|_| has_hint).map(|keys| (keys.hint(Action::Hint), "Hint")));
        let rule = if has_hand {
            "Clear every mine, with as few balls as you can. You choose the ball and its speed."
        } else {
            "Clear every mine, with as few balls as you can. You choose only the speed."
        };
        Help { rule, more: "", controls }
    }

    fn mark(event: &Event) -> Option<Mark> {
        matches!(event, Event::MineCleared { .. }).then_some(Mark::Hit)
    }
}

impl WindowPuzzle for Sapper {
    const FOLDER: Folder = Folder::Fields;
    const CHAPTERS: &'static [Chapter] = &[
        Chapter { name: "Chains", levels: &[1, 2, 3, 4] },
        Chapter { name: "Crates", levels: &[5, 6, 7, 8] },
        Chapter { name: "Springs", levels: &[9, 10, 11, 12] },
        Chapter { name: "Armor", levels: &[13, 14, 15, 16] },
        Chapter { name: "Crawlers", levels: &[17, 18, 19, 20] },
        Chapter { name: "Wind", levels: &[21, 22, 23, 24] },
        Chapter { name: "Planters", levels: &[25, 26, 27, 28] },
        Chapter { name: "Tricks", levels: &[29, 30, 31, 32] },
        Chapter { name: "Hands", levels: &[33, 34, 35, 36] },
    ];

    fn picture(setup: &Setup) -> levels::Picture {
        let setup = setup.clone();
        Box::new(move |area, canvas| picture::draw_small(&setup, area, canvas))
    }
}
