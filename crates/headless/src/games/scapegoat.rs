//! Connects Scapegoat to the commands: its actions, and its state and events as JSON.

use engine::seats::Seat;
use monster_game::scapegoat::{Event, ScapegoatGame};
use serde::Serialize;
use serde_json::{Value, json};

use super::monsters;
use crate::for_two::Seated;

#[derive(Serialize)]
struct Player {
    #[serde(flatten)]
    player: monsters::Player,
    cloak: u32,
    can_hide: bool,
}

#[derive(Serialize)]
struct Monster {
    x: i32,
    y: i32,
    chases: Option<u8>,
}

#[derive(Serialize)]
struct Treasure {
    x: i32,
    y: i32,
    worth: u32,
}

#[derive(Serialize)]
struct Board {
    ticks_left: u32,
    width: i32,
    height: i32,
    treasures: Vec<Treasure>,
    monsters: Vec<Monster>,
    monster_speed: u32,
    monster_progress: u32,
    monsters_rest: u32,
}

impl Seated for ScapegoatGame {
    const ACTION_NAMES: &'static [&'static str] = &["up", "down", "left", "right", "toggle"];

    fn player(&self, seat: Seat) -> impl Serialize {
        let thief = self.thief(seat);
        Player {
            player: monsters::Player::of(thief.player()),
            cloak: thief.charge(),
            can_hide: thief.can_hide(),
        }
    }

    fn board(&self, _: bool) -> impl Serialize {
        let (width, height) = Self::SIZE;
        let treasures =
            self.treasures().iter().map(|it| Treasure { x: it.at.x, y: it.at.y, worth: it.worth });
        let monsters = self.monsters().into_iter().zip(self.quarries());
        let monsters = monsters.map(|(at, quarry)| Monster {
            x: at.x,
            y: at.y,
            chases: quarry.map(|seat| seat as u8),
        });
        Board {
            ticks_left: self.ticks_left(),
            width,
            height,
            treasures: treasures.collect(),
            monsters: monsters.collect(),
            monster_speed: self.speed(),
            monster_progress: self.progress(),
            monsters_rest: self.rest_beats(),
        }
    }

    fn json_event(event: &Event) -> Option<Value> {
        let of = |kind: &str, seat: Seat| json!({ "type": kind, "seat": seat as u8 });
        Some(match *event {
            Event::Disappeared(seat) => of("disappeared", seat),
            Event::Reappeared(seat) => of("reappeared", seat),
            Event::Bounced { .. } => json!({ "type": "bounced" }),
            Event::Collected(seat, treasure) => {
                json!({ "type": "collected", "seat": seat as u8, "points": treasure.worth })
            }
            Event::Caught { seat, ransom, .. } => {
                json!({ "type": "caught", "seat": seat as u8, "points": ransom })
            }
            _ => return None,
        })
    }
}
