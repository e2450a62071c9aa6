//! Connects Duel to the window: its place on the menu and its help.

mod controls;
mod gauges;
mod view;

use arcade::seats::{self, BothSeats, COLORS};
use arcade::{About, Action, Bindings, Help, Mark, Pace, Place, Seats, WindowGame};
use engine::seats::Seat;
use mine_game::duel::{DuelGame, Event};
use mine_game::sapper;
use ui::{Canvas, Way, pos2};

use crate::mines::Mines;
use crate::range::sprites;

pub(crate) struct Duel;

impl WindowGame for Duel {
    type Game = DuelGame;
    type View = view::DuelView;
    type Controls = BothSeats<controls::Aiming>;

    const ABOUT: About = About {
        title: "Duel",
        tagline: "Every miss builds the jackpot",
        emblem,
        unit: "point",
        place: Place::ForTwo { family: "mines" },
        usual_mode: seats::USUAL_MODE,
        ..Mines::ABOUT
    };
    const PACE: Pace<DuelGame> = Pace::ForTwo(&Seats::NEW);

    fn help(_: &DuelGame, keys: Option<&Bindings>) -> Help {
        let rule = "Long chains of mines score the most, and a ball that misses becomes a mine, so \
                    build a jackpot and take it before your rival does.";
        let more = "A chain's first mine scores 1, its second 2, and so on. The ball that lands first \
                    takes a chain. The arc is for calm air, and wind toward the middle lengthens it.";
        let controls = match keys {
            None => vec![("Drag".into(), "Aim"), ("Tap".into(), "Fire")],
            Some(keys) => vec![
                (keys.steering_hint(&[Way::Left, Way::Right]), "Aim"),
                (keys.hint(Action::Act), "Fire"),
            ],
        };
        Help { rule, more, controls }
    }

    fn mark(event: &Event) -> Option<Mark> {
        matches!(event, Event::Field(sapper::Event::Exploded { .. })).then_some(Mark::Hit)
    }
}

fn emblem(canvas: &mut Canvas) {
    canvas.circle(pos2(-0.2, 0.0), 0.32, COLORS[Seat::First]);
    canvas.circle(pos2(0.2, 0.0), 0.32, COLORS[Seat::Second]);
    sprites::mine(canvas, pos2(0.0, 0.12), 0.2);
}
