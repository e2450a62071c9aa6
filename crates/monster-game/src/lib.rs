//! Monsters: a treasure hunt on a grid, among monsters that chase the player whenever they can see
//! the player.
//!
//! x grows to the right and y grows up, both from 0. The same [`Player`] type is used in [`heist`],
//! a turn-based puzzle, and in [`scapegoat`], a game for two.
//!
//! ```
//! use engine::Game;
//! use monster_game::{Input, MonsterGame, Setup};
//!
//! let mut game = MonsterGame::new(&Setup::new(7));
//! let mut events = Vec::new();
//! game.step(Input::Up, &mut events);
//! game.step(Input::Toggle, &mut events);
//! assert_eq!((game.player().x(), game.player().y()), (15, 11));
//! assert!(!game.player().is_visible());
//! ```

mod autopilot;
mod event;
mod features;
mod game;
pub mod heist;
mod input;
mod level;
#[cfg(test)]
mod next_version;
mod player;
mod ranking;
pub mod scapegoat;
mod setup;

pub use autopilot::Autopilot;
pub use event::Event;
pub use game::MonsterGame;
pub use input::{Input, UnknownInput};
pub use level::Level;
pub use player::{Cell, OutsideGrid, Player};
pub use setup::{NoSuchLevel, Setup};
