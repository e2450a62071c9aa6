//! Heist: a turn-based puzzle with the pieces of Monsters. The player steers the monsters by
//! disappearing and reappearing.
//!
//! The rules of a turn are in `position.rs`. The game, the solver and the generator all use those
//! same rules.
//!
//! ```
//! use engine::{Game, Status};
//! use monster_game::heist::{HeistGame, Input::*, Setup};
//!
//! let setup = Setup::read("gap", b"rows = ['P.X.M', '###O#']")?;
//! assert_eq!(setup.par(), Some(5));
//! let mut game = HeistGame::new(&setup);
//! for input in [Right, Pass, Right, Right, Down] {
//!     game.step(input, &mut Vec::new());
//! }
//! assert_eq!(game.status(), Status::Won);
//! # Ok::<(), engine::puzzle::LevelError>(())
//! ```

mod autopilot;
mod built_in;
mod event;
mod frontier;
mod game;
mod generator;
mod hint;
mod input;
mod monster;
mod position;
mod recording;
mod room;
mod room_file;
mod solver;
#[cfg(test)]
mod tests;
mod turns_to_win;

pub use event::Event;
pub use game::HeistGame;
pub use hint::{Advice, Hint};
pub use input::{Input, UnknownInput};
pub use monster::{Kind, Mind, Monster};
pub use room::{Room, Tile};
pub use turns_to_win::TurnsToWin;

/// Everything chosen before the first turn: a built-in room, a random room, or a room from a file.
pub type Setup = engine::puzzle::Setup<Room>;
