//! Connects Duel to the commands: its actions, and its state and events as JSON.

use engine::seats::Seat;
use mine_game::Cannon;
use mine_game::duel::{DuelGame, Event, Input, WEAK_PHYSICS, WIDTH};
use mine_game::sapper::{self, CHAIN_RADIUS, SapperGame};
use serde::Serialize;
use serde_json::{Value, json};

use super::mines::constants;
use super::sapper::{block, mine};
use crate::for_two::Seated;
use crate::playable::{Playable, unknown_action};
use crate::request::{Action, whole_number};

#[derive(Serialize)]
struct Player {
    speed: Option<u32>,
}

#[derive(Serialize)]
struct Board {
    volley: u32,
    volleys: u32,
    wind: i32,
    next_wind: Option<i32>,
    mines: Vec<Value>,
    blocks: Vec<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    physics: Option<Value>,
}

impl Seated for DuelGame {
    const ACTION_NAMES: &'static [&'static str] = &["fire"];

    fn seat_input(action: &Action) -> Result<Input, String> {
        match (action.name.as_str(), &action.value) {
            ("wait", _) => Ok(Input::Fire),
            ("fire", Some(value)) => {
                Ok(Input::FireAt(whole_number("value", value, 0..=Cannon::MAX_SPEED.into())? as u8))
            }
            ("fire", None) => {
                Err("`fire` needs a `value`, which is the speed from 0 to 100".into())
            }
            (name, _) => Err(unknown_action(name, "duel", Self::ACTION_NAMES)),
        }
    }

    fn player(&self, seat: Seat) -> impl Serialize {
        Player { speed: self.speed(seat) }
    }

    fn board(&self, in_full: bool) -> impl Serialize {
        let physics = || {
            let mut physics = constants(&WEAK_PHYSICS);
            physics["width"] = WIDTH.into();
            physics["chain_radius"] = CHAIN_RADIUS.into();
            physics
        };
        let pieces = || self.grid().pieces();
        Board {
            volley: self.volley(),
            volleys: Self::VOLLEYS,
            wind: self.wind(),
            next_wind: self.next_wind(),
            mines: pieces().filter(|(_, piece)| piece.is_mine()).map(mine).collect(),
            blocks: pieces().filter(|(_, piece)| piece.is_block()).map(block).collect(),
            physics: in_full.then(physics),
        }
    }

    fn json_event(event: &Event) -> Option<Value> {
        match *event {
            Event::Missed(seat) => Some(json!({ "type": "missed", "seat": seat as u8 })),
            Event::Scored { seat, points, .. } => {
                Some(json!({ "type": "scored", "seat": seat as u8, "points": points }))
            }
            Event::Field(
                event @ (sapper::Event::Exploded { .. } | sapper::Event::Planted { .. }),
            ) => SapperGame::event(&event),
            _ => None,
        }
    }
}
