//! Watches every field while a ghost walks into Pacman: `cargo run -p maze --example observer`.

use maze::Direction::{Down, Left, Right};
use maze::{Actor, FieldChange, MazeBuilder, MazeError, ObservedMaze};

fn main() -> Result<(), MazeError> {
    let maze = MazeBuilder::new(4, 3)?.row("..G")?.row(".X.")?.row(".X.")?.row(".S.")?.build()?;
    println!("{maze}");

    let mut observed = ObservedMaze::new(maze);
    observed.observe_all(|change: FieldChange| println!("    {change}"));
    for direction in [Down, Down, Down, Right, Left] {
        println!("the ghost tries {direction}");
        observed.move_actor(Actor::Ghost(0), direction);
    }
    println!("Pacman has {} lives", observed.maze().scoreboard().lives());
    Ok(())
}
