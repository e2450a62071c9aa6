//! The tests of Heist. A scene is written as its rows, with `/` between them.

mod files;
mod rooms;
mod turns;

use std::sync::Arc;

use engine::Game;
use engine::puzzle::Search;

use super::solver::{Solver, Style};
use super::{Event, HeistGame, Room, Setup};
use crate::Cell;

fn setup(rows: &str) -> Setup {
    let text = format!("rows = '''\n{}'''", rows.replace('/', "\n"));
    Setup::read("scene", text.as_bytes()).unwrap()
}

fn scene(rows: &str) -> HeistGame {
    HeistGame::new(&setup(rows))
}

/// The events of the last action.
fn play(game: &mut HeistGame, actions: &str) -> Vec<Event> {
    let mut events = Vec::new();
    for word in actions.split(' ') {
        events.clear();
        game.step(word.parse().unwrap(), &mut events);
    }
    events
}

fn cell(x: i32, y: i32) -> Cell {
    Cell { x, y }
}

fn par_in_style(room: &Arc<Room>, style: Style) -> Option<u32> {
    Solver::new(Arc::clone(room), room.start.clone(), style).finish().par()
}
