//! The seven environments, one file for each family of games.

mod cannons;
mod dungeons;
mod mazes;

pub(crate) use cannons::{Mines, Sapper};
pub(crate) use dungeons::{Heist, Monsters};
pub(crate) use mazes::{Pacman, Rush, Turns};

/// What Pacman takes for a field at level 1.
const USUAL_TICKS_PER_STEP: u32 = 8;
