//! Connects Monsters to the commands: its options, its actions, and its state and events as JSON.

use monster_game::{Cell, Event, MonsterGame, Setup};
use serde::Serialize;
use serde_json::{Value, json};

use crate::playable::{Place, Playable, SetupResult};
use crate::request::shortened;
use crate::{Console, Error, SetupError, SetupOptions};

#[derive(Serialize)]
struct State {
    level: u32,
    player: Player,
    monsters: Vec<Place<i32>>,
    treasures: Vec<Place<i32>>,
    monsters_step_in: u32,
    monsters_goal: Option<Place<i32>>,
}

#[derive(Serialize)]
pub(super) struct Player {
    x: i32,
    y: i32,
    visible: bool,
}

impl Player {
    pub(super) fn of(player: &monster_game::Player) -> Self {
        Self { x: player.x(), y: player.y(), visible: player.is_visible() }
    }
}

impl Playable for MonsterGame {
    const OPTIONS: &'static [&'static str] = &["level"];
    const ACTIONS: &'static [&'static str] = &["up", "down", "left", "right", "toggle"];

    fn setup(options: &SetupOptions, _: &mut Console) -> SetupResult<Setup> {
        let mut setup = Setup::new(options.seed);
        if let Some(text) = &options.level {
            let problem = format!("takes a level's number, not {:?}", shortened(text));
            let number = text.parse().or(Err(SetupError::BadOption { name: "level", problem }))?;
            setup = setup.at_level(number).map_err(|error| Error::Input(error.to_string()))?;
        }
        Ok((setup, Vec::new()))
    }

    fn state(&self, _: bool) -> impl Serialize {
        let places = |cells: &[Cell]| cells.iter().map(|&Cell { x, y }| Place { x, y }).collect();
        State {
            level: self.level().number,
            player: Player::of(self.player()),
            monsters: places(self.monsters()),
            treasures: places(self.treasures()),
            monsters_step_in: self.monsters_step_in(),
            monsters_goal: self.monsters_goal().map(|Cell { x, y }| Place { x, y }),
        }
    }

    fn event(event: &Event) -> Option<Value> {
        Some(match *event {
            Event::Moved => json!({ "type": "moved" }),
            Event::Disappeared => json!({ "type": "disappeared" }),
            Event::Reappeared => json!({ "type": "reappeared" }),
            Event::Collected { at, points } => {
                json!({ "type": "collected", "x": at.x, "y": at.y, "points": points })
            }
            Event::MonstersStepped => json!({ "type": "monsters_stepped" }),
            Event::Caught { at } => json!({ "type": "caught", "x": at.x, "y": at.y }),
            Event::LevelCleared { level } => json!({ "type": "level_cleared", "level": level }),
            _ => return None,
        })
    }
}
