//! Connects Heist to the commands: its options, its actions, and its state and events as JSON.

use engine::puzzle::Level;
use monster_game::Cell;
use monster_game::heist::{Event, HeistGame, Mind, Setup, Tile};
use serde::Serialize;
use serde_json::{Value, json};

use super::monsters::Player;
use crate::level::Solution;
use crate::playable::{LevelCheck, Place, Playable, SetupResult};
use crate::{Console, Error, SetupOptions, level};

#[derive(Serialize)]
struct State {
    turns: u32,
    par: Option<u32>,
    player: Player,
    monsters: Vec<Monster>,
    treasures: Vec<Place<i32>>,
    pits: Vec<Place<i32>>,
    gates_open: bool,
    /// The cell where the player was last seen, which is where the trackers are going.
    last_seen: Option<Place<i32>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    room: Option<Vec<String>>,
}

#[derive(Serialize)]
struct Monster {
    kind: &'static str,
    x: i32,
    y: i32,
}

impl Playable for HeistGame {
    const OPTIONS: &'static [&'static str] = &["level"];
    const ACTIONS: &'static [&'static str] = &["up", "down", "left", "right", "toggle", "pass"];
    const LEVEL_CHECK: LevelCheck = level::check::<monster_game::heist::Room>;

    fn setup(options: &SetupOptions, _: &mut Console) -> SetupResult<Setup> {
        Ok((level::setup(options)?, Vec::new()))
    }

    fn prepare(setup: &Setup, console: &mut Console) {
        level::find_par(setup, console);
    }

    fn solve(setup: &Setup, console: &mut Console) -> Result<Solution, Error> {
        Solution::find(setup, setup.level().clone().solver(), console, |action| {
            (action.to_string(), vec![json!({ "action": action.to_string() })])
        })
    }

    fn state(&self, in_full: bool) -> impl Serialize {
        let monsters = self.monsters().iter().map(|monster| {
            let Cell { x, y } = monster.cell();
            Monster { kind: monster.kind().name(), x, y }
        });
        let last_seen = self.monsters().iter().find_map(|&monster| match self.mind(monster) {
            Mind::Remembers(cell) => Some(place(cell)),
            _ => None,
        });
        State {
            turns: self.turns(),
            par: self.setup().par(),
            player: Player::of(self.player()),
            monsters: monsters.collect(),
            treasures: self.cells_with(Tile::Treasure).map(place).collect(),
            pits: self.cells_with(Tile::Pit).map(place).collect(),
            gates_open: self.gates_open(),
            last_seen,
            room: in_full.then(|| self.room().rows()),
        }
    }

    fn moves_made(&self) -> Option<u32> {
        Some(self.turns())
    }

    fn par_moves(&self) -> Option<u32> {
        self.setup().par()
    }

    fn event(event: &Event) -> Option<Value> {
        let at = |kind: &str, at: Cell| json!({ "type": kind, "x": at.x, "y": at.y });
        Some(match *event {
            Event::Blocked => json!({ "type": "blocked" }),
            Event::Moved => json!({ "type": "moved" }),
            Event::Disappeared => json!({ "type": "disappeared" }),
            Event::Reappeared => json!({ "type": "reappeared" }),
            Event::Passed => json!({ "type": "passed" }),
            Event::Collected { at: cell } => at("collected", cell),
            Event::MonsterStepped { from, to } => {
                json!({ "type": "monster_stepped", "from": place(from), "to": place(to) })
            }
            Event::MonsterFell { at: cell } => at("monster_fell", cell),
            Event::GatesOpened => json!({ "type": "gates_opened" }),
            Event::GatesShut => json!({ "type": "gates_shut" }),
            Event::Caught { at: cell } => at("caught", cell),
            _ => return None,
        })
    }
}

fn place(Cell { x, y }: Cell) -> Place<i32> {
    Place { x, y }
}
