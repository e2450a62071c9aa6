//! The tests of Sapper. A scene is written as its rows, with `/` between them.

mod fields;
mod files;
mod hands;
mod measures;
mod shots;

use engine::Game;

use super::{BallKind, Cell, Event, SapperGame, Setup};
use crate::Input;

fn read(text: &str) -> Result<Setup, String> {
    Setup::read("scene.toml", text.as_bytes()).map_err(|error| error.to_string())
}

fn setup(rows: &str) -> Setup {
    read(&format!("field = '''\n{}'''", rows.replace('/', "\n"))).unwrap()
}

/// Fires a ball, and returns all the events until the field is at rest.
fn shoot(game: &mut SapperGame, speed: u8) -> Vec<Event> {
    let mut events = Vec::new();
    game.step(Input::Speed(speed), &mut events);
    game.step(Input::Fire, &mut events);
    while !game.is_at_rest() {
        game.step(Input::Wait, &mut events);
    }
    events
}

/// Like [`shoot`], but first loads a ball of this kind.
fn shoot_ball(game: &mut SapperGame, ball: BallKind, speed: u8) -> Vec<Event> {
    game.step(Input::Load(ball), &mut Vec::new());
    shoot(game, speed)
}

fn cell(column: i32, row: i32) -> Cell {
    Cell { column, row }
}
