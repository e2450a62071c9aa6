//! Connects Tag to the window: its place on the menu and its help.

mod controls;
mod sprites;
mod view;

use arcade::seats::{self, BothSeats};
use arcade::{About, Bindings, Help, Mark, Pace, Place, Seats, WindowGame};
use pacman_game::tag::{Event, TagGame};
use ui::Way;

use crate::pacman::Pacman;

pub(crate) struct Tag;

impl WindowGame for Tag {
    type Game = TagGame;
    type View = view::TagView;
    type Controls = BothSeats<controls::Steering>;

    const ABOUT: About = About {
        title: "Tag",
        tagline: "Hunt, or eat your way out",
        emblem: sprites::emblem,
        place: Place::ForTwo { family: "pacman" },
        usual_mode: seats::USUAL_MODE,
        minds: None,
        ..Pacman::ABOUT
    };
    const PACE: Pace<TagGame> = Pace::ForTwo(&Seats::NEW);

    fn help(_: &TagGame, keys: Option<&Bindings>) -> Help {
        let rule = "Outscore your rival: a large ball starts a hunt for 25 points, but the hunt \
                    ends after ten small balls, whoever eats them.";
        let more = "A small ball scores 1, and a tag 25. The prey scores 10 for outlasting the hunt. \
                    Ghosts chase the leader, and the hunter eats them for 10.";
        let key = keys.map_or("Swipe".into(), |keys| keys.steering_hint(&Way::ALL));
        Help { rule, more, controls: vec![(key, "Steer")] }
    }

    fn mark(event: &Event) -> Option<Mark> {
        match event {
            Event::Tagged { .. } => Some(Mark::Catch),
            Event::Escaped(_) => Some(Mark::Hit),
            _ => None,
        }
    }
}
