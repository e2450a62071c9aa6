//! Connects Tag to the commands: its actions, and its state and events as JSON.

use engine::seats::Seat;
use maze::{Field, Position};
use pacman_game::tag::{Event, TagGame};
use serde::Serialize;
use serde_json::{Value, json};

use super::pacman::JsonPose;
use crate::for_two::Seated;

#[derive(Serialize)]
struct Player {
    #[serde(flatten)]
    pose: JsonPose,
    held_ticks: u32,
}

#[derive(Serialize)]
struct Ghost {
    #[serde(flatten)]
    pose: JsonPose,
    away_ticks: u32,
}

#[derive(Serialize)]
struct Board {
    ticks_left: u32,
    hunter: Option<u8>,
    hunt_balls_left: u32,
    /// Each ball is its row and its column.
    balls: Vec<[i32; 2]>,
    super_balls: Vec<[i32; 2]>,
    super_balls_in: u32,
    ghosts: [Ghost; 2],
    #[serde(skip_serializing_if = "Option::is_none")]
    maze: Option<Vec<String>>,
}

impl Seated for TagGame {
    const ACTION_NAMES: &'static [&'static str] = &["up", "down", "left", "right"];

    fn player(&self, seat: Seat) -> impl Serialize {
        Player { pose: self.pacman(seat).into(), held_ticks: self.held_ticks(seat) }
    }

    fn board(&self, in_full: bool) -> impl Serialize {
        let pair = |field: Position| [field.row, field.col];
        let ghost =
            |side| Ghost { pose: self.ghost(side).into(), away_ticks: self.ghost_away_ticks(side) };
        Board {
            ticks_left: self.ticks_left(),
            hunter: self.hunt().map(|hunt| hunt.hunter as u8),
            hunt_balls_left: self.hunt().map_or(0, |hunt| hunt.balls_left),
            balls: self.balls().map(pair).collect(),
            super_balls: self.super_balls().map(pair).collect(),
            super_balls_in: self.warning_ticks(),
            ghosts: Seat::BOTH.map(ghost),
            maze: in_full.then(|| rows(self)),
        }
    }

    fn json_event(event: &Event) -> Option<Value> {
        let of = |kind: &str, seat: Seat| json!({ "type": kind, "seat": seat as u8 });
        Some(match *event {
            Event::Ate(seat) => of("ate", seat),
            Event::HuntBegan(seat) => of("hunt_began", seat),
            Event::HuntCancelled => json!({ "type": "hunt_cancelled" }),
            Event::Escaped(seat) => of("escaped", seat),
            Event::Tagged { hunter, .. } => of("tagged", hunter),
            Event::Caught(seat) => of("caught", seat),
            Event::GhostEaten(seat) => of("ghost_eaten", seat),
            _ => return None,
        })
    }
}

/// Returns the maze, with `%` for each field that a Pacman cannot enter and a space for each other.
fn rows(game: &TagGame) -> Vec<String> {
    let grid = game.grid();
    let symbol = |field| if grid.field(field) == Some(Field::Path) { ' ' } else { '%' };
    let symbols: Vec<char> = grid.positions().map(symbol).collect();
    symbols.chunks(grid.width()).map(String::from_iter).collect()
}
