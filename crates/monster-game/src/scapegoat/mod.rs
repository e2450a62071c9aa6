//! Scapegoat: two thieves race for treasures on an open floor. The monsters chase the nearest
//! visible thief, and keep getting faster. So you disappear at the right moment, and the monsters
//! turn on your rival.
//!
//! The game goes in *beats* of ten ticks, and only the inputs of a beat's first tick count.
//! `floor.rs` has the rules of a beat, and `tuning.rs` every number.
//!
//! ```
//! use engine::Game;
//! use engine::seats::{Pair, Seat, Setup};
//! use monster_game::scapegoat::{Input, ScapegoatGame};
//!
//! let mut game = ScapegoatGame::new(&Setup::new(7));
//! game.step(Pair([Input::Toggle, Input::Left]), &mut Vec::new());
//! assert!(!game.thief(Seat::First).player().is_visible());
//! assert_eq!(game.quarries(), [Some(Seat::Second); 2]);
//! ```

mod bot;
mod event;
mod floor;
mod game;
mod input;
#[cfg(test)]
mod tests;
mod thief;
mod treasures;
mod tuning;

pub use event::Event;
pub use game::ScapegoatGame;
pub use input::{Input, UnknownInput};
pub use thief::Thief;
pub use treasures::Treasure;
