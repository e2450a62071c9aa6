//! Mines: a cannon on a platform clears mines from a field, which is seen from the side.
//!
//! x grows to the right and y grows down. Lengths are in the units of [`Physics`], and times are in
//! ticks. The same [`Cannon`] type is used in [`sapper`], a campaign of puzzles, and in
//! [`duel`], a game for two.
//!
//! ```
//! use engine::Game;
//! use mine_game::{Input, MineGame, Setup};
//!
//! let mut game = MineGame::new(&Setup::endless(7));
//! let mut events = Vec::new();
//! game.step(Input::Speed(100), &mut events);
//! game.step(Input::Fire, &mut events);
//! while !game.balls().is_empty() {
//!     game.step(Input::Wait, &mut events);
//! }
//! assert_eq!(game.misses(), 1); // full speed overshoots the field
//! ```

mod autopilot;
mod cannon;
pub mod duel;
mod event;
mod game;
mod input;
#[cfg(test)]
mod next_version;
mod physics;
mod ranking;
pub mod sapper;
mod setup;

pub use autopilot::Autopilot;
pub use cannon::{Cannon, CannonBall};
pub use event::Event;
pub use game::MineGame;
pub use input::{Input, UnknownInput};
pub use physics::Physics;
pub use setup::Setup;
