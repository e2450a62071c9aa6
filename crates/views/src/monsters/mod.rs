//! Connects Monsters to the window: its place on the menu, its help and its page of levels.

mod controls;
mod levels;
mod sounds;
pub(crate) mod view;

use arcade::{About, Action, Bindings, Context, Help, Mark, Offer, Screen, WindowGame};
use engine::Recordable;
use monster_game::heist::Kind;
use monster_game::{Event, MonsterGame};
use ui::theme::GREEN;
use ui::{Pos2, Way};

use crate::dungeon::monster::Sprite;
use crate::themes;

pub(crate) struct Monsters;

impl WindowGame for Monsters {
    type Game = MonsterGame;
    type View = view::MonstersView;
    type Controls = controls::MonstersControls;

    const ABOUT: About = About {
        title: "Monsters",
        tagline: "Grab the gold, and vanish",
        color: GREEN,
        theme: themes::STONE,
        emblem: |canvas| Sprite::at_rest(Kind::Watcher, Pos2::ZERO).draw(canvas),
        usual_mode: "level-1",
        ..About::DEFAULT
    };

    fn mode_title(mode: &str) -> String {
        mode.replace("level-", "from level ")
    }

    fn offer(_: &MonsterGame) -> Option<Offer> {
        Some(Offer::Page { label: "Levels", game: MonsterGame::NAME })
    }

    fn other_modes(cx: &mut Context) -> Option<Box<dyn Screen>> {
        Some(Box::new(levels::Levels::new(cx.fresh_seed())))
    }

    fn help(_: &MonsterGame, keys: Option<&Bindings>) -> Help {
        let controls = match keys {
            None => vec![("Buttons".into(), "Move and hide"), ("Tap".into(), "Step that way")],
            Some(keys) => {
                vec![(keys.steering_hint(&Way::ALL), "Move"), (keys.hint(Action::Act), "Disappear")]
            }
        };
        let rule = "You are P. Collect every treasure (O) and touch no monster (M). Disappear to \
                    hide, even from yourself. Reappear to collect: the next treasure scores 1, \
                    not 3.";
        Help { rule, more: "", controls }
    }

    fn mark(event: &Event) -> Option<Mark> {
        match event {
            Event::Caught { .. } => Some(Mark::Catch),
            Event::LevelCleared { .. } => Some(Mark::Level),
            Event::Collected { .. } => Some(Mark::Hit),
            _ => None,
        }
    }
}
