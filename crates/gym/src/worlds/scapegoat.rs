//! The observations of Scapegoat.

use engine::seats::{Seat, TwoPlayer};
use monster_game::scapegoat::{Event, Input, ScapegoatGame, Thief};
use serde::Deserialize;
use serde_json::Value;

use super::floor::{
    Figure, FloorPlanes, HIDDEN, Spot, TREASURE, VISIBLE, WALL, WATCHER, mask_steps,
};
use super::for_two::Observer;
use super::read_state;
use crate::outputs::Row;
use crate::picture::Glyph;
use crate::{Options, Picture, Refusal, Space};

const VISIBLE_RIVAL: Glyph = Glyph('R', 0x62B6FF, 1);
const HIDDEN_RIVAL: Glyph = Glyph('r', 0x35689A, 2);
/// A monster that chases the agent. Any other monster is a `WATCHER`.
const PURSUER: Glyph = Glyph('!', 0xFF5468, 1);
const PLANES: [Glyph; 8] =
    [WALL, TREASURE, VISIBLE, HIDDEN, VISIBLE_RIVAL, HIDDEN_RIVAL, WATCHER, PURSUER];
/// The index of the action that works the cloak.
const TOGGLE: usize = 4;

pub(crate) struct Scapegoat(FloorPlanes);

#[derive(Deserialize)]
struct Sight {
    players: [Player; 2],
    treasures: Vec<Treasure>,
    monsters: [Monster; 2],
}

#[derive(Deserialize)]
struct Player {
    #[serde(flatten)]
    figure: Figure,
    cloak: u8,
    can_hide: bool,
}

#[derive(Deserialize)]
struct Treasure {
    #[serde(flatten)]
    at: Spot,
    worth: u8,
}

#[derive(Deserialize)]
struct Monster {
    #[serde(flatten)]
    at: Spot,
    chases: Option<u8>,
}

impl Sight {
    fn of(game: &ScapegoatGame) -> Self {
        let player = |thief: &Thief| Player {
            figure: thief.player().into(),
            cloak: thief.charge() as u8,
            can_hide: thief.can_hide(),
        };
        let treasures = game.treasures().iter();
        let (cells, quarries) = (game.monsters(), game.quarries());
        Self {
            players: Seat::BOTH.map(|seat| player(game.thief(seat))),
            treasures: treasures
                .map(|found| Treasure { at: found.at.into(), worth: found.worth as u8 })
                .collect(),
            monsters: std::array::from_fn(|index| Monster {
                at: cells[index].into(),
                chases: quarries[index].map(|seat| seat as u8),
            }),
        }
    }

    /// Draws the sight. A player's value is 1 plus the charge of their cloak.
    fn draw(&self, planes: FloorPlanes, row: &mut Row) {
        let [own, rival] = &self.players;
        let mut painter = planes.painter(row.planes, own.figure.at);
        painter.paint_cells(|cell| (!planes.contains(cell)).then_some(WALL));
        for treasure in &self.treasures {
            painter.paint(TREASURE, treasure.at, treasure.worth);
        }
        painter.paint_player(own.figure, own.cloak.saturating_add(1));
        let glyph = if rival.figure.visible { VISIBLE_RIVAL } else { HIDDEN_RIVAL };
        painter.paint(glyph, rival.figure.at, rival.cloak.saturating_add(1));
        for monster in &self.monsters {
            painter.paint(if monster.chases == Some(0) { PURSUER } else { WATCHER }, monster.at, 1);
        }
        mask_steps(own.figure.at, |cell| planes.contains(cell), row.mask);
        row.mask[TOGGLE] = (own.can_hide || !own.figure.visible).into();
    }
}

impl Observer for Scapegoat {
    type Game = ScapegoatGame;

    const OPTIONS: &'static [&'static str] = &["opponent", "window"];

    fn new(options: &Options) -> Self {
        Self(FloorPlanes::new(&PLANES, ScapegoatGame::SIZE, options.window))
    }

    fn space(&self) -> Space {
        Space {
            step_ticks: Some(ScapegoatGame::BEAT_TICKS),
            info_keys: &["caught", "rival_score"],
            ..self.0.space(1 + Thief::FULL_CHARGE as u8, "wait")
        }
    }

    fn draw(&self, game: &ScapegoatGame, row: &mut Row) {
        Sight::of(game).draw(self.0, row);
    }

    fn draw_state(&self, state: &Value, row: &mut Row) -> Result<(), Refusal> {
        read_state(state).map(|sight: Sight| sight.draw(self.0, row))
    }

    fn picture(&self, game: &ScapegoatGame) -> Picture {
        self.0.picture(|planes, row| Sight::of(game).draw(planes, row))
    }

    fn is_catch(event: &Event) -> bool {
        matches!(event, Event::Caught { seat: Seat::First, .. })
    }

    /// Only the input of a beat's first tick counts.
    fn seat_action(before: &ScapegoatGame, input: Input, _: &ScapegoatGame) -> Input {
        if before.begins_step() { input } else { Input::Wait }
    }
}
