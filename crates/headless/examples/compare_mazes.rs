//! Lets the autopilot play ten games on each built-in maze.
//!
//! Run it with `cargo run -p headless --example compare_mazes`.

use headless::{Console, Error, GameSetup, Simulation, Style};
use pacman_game::{Course, Setup};

fn main() -> Result<(), Error> {
    let mut out = std::io::stdout();
    let mut err = std::io::stderr();
    let mut simulation = Simulation::default();
    simulation.games = 10;
    for course in Course::built_in() {
        println!("\n{}", course.name());
        let setup = GameSetup::Pacman(Setup::new(1, course));
        Console::new(&mut out, &mut err).sim(&setup, &simulation, Style::Text)?;
    }
    Ok(())
}
