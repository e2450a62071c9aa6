//! Connects Scapegoat to the window: its place on the menu and its help.

mod cast;
mod controls;
mod sounds;
mod view;

use arcade::seats::{self, BothSeats};
use arcade::{About, Action, Bindings, Help, Mark, Pace, Place, Seats, WindowGame};
use monster_game::scapegoat::{Event, ScapegoatGame};
use ui::Way;

use crate::monsters::Monsters;

pub(crate) struct Scapegoat;

impl WindowGame for Scapegoat {
    type Game = ScapegoatGame;
    type View = view::ScapegoatView;
    type Controls = BothSeats<controls::Sneaking>;

    const ABOUT: About = About {
        title: "Scapegoat",
        tagline: "Vanish, and let them chase your rival",
        emblem: cast::emblem,
        place: Place::ForTwo { family: "monsters" },
        usual_mode: seats::USUAL_MODE,
        ..Monsters::ABOUT
    };
    const PACE: Pace<ScapegoatGame> = Pace::ForTwo(&Seats::NEW);

    fn help(_: &ScapegoatGame, keys: Option<&Bindings>) -> Help {
        let rule = "Grab the most treasure, and hide briefly at the right moment so that the monsters \
                    catch your rival instead.";
        let more = "A ring scores 1 and a gem 3, but only while you are visible. Monsters chase the \
                    nearest visible thief, but catch any thief that they touch, which hands 3 points \
                    to the rival.";
        let controls = match keys {
            None => vec![("Drag".into(), "Move"), ("Tap".into(), "Hide")],
            Some(keys) => {
                vec![(keys.steering_hint(&Way::ALL), "Move"), (keys.hint(Action::Act), "Hide")]
            }
        };
        Help { rule, more, controls }
    }

    fn mark(event: &Event) -> Option<Mark> {
        matches!(event, Event::Caught { .. }).then_some(Mark::Catch)
    }
}
