//! Lets the autopilot play the last level, and prints the grid every five seconds.
//!
//! Run it with `cargo run -p monster-game --example hunt`.

use engine::{Game, Status, TICKS_PER_SECOND, play};
use monster_game::{Autopilot, Cell, MonsterGame, NoSuchLevel, Setup};

fn main() -> Result<(), NoSuchLevel> {
    let mut game = MonsterGame::new(&Setup::new(1).at_level(8)?);
    let mut autopilot = Autopilot::default();
    while game.status() == Status::Playing {
        let (width, height) = game.size();
        for y in (0..height).rev() {
            println!("{}", (0..width).map(|x| icon(&game, Cell { x, y })).collect::<String>());
        }
        println!();
        let later = game.tick() + 5 * TICKS_PER_SECOND;
        play(&mut game, &mut autopilot, later);
    }
    println!("{} with {} points", game.status().name(), game.score());
    Ok(())
}

fn icon(game: &MonsterGame, cell: Cell) -> char {
    match cell {
        _ if game.monsters().contains(&cell) => 'M',
        _ if game.player().cell() == cell => game.player().icon(),
        _ if game.treasures().contains(&cell) => 'O',
        _ => '.',
    }
}
