//! Pacman as a value: give it one [`Input`] a tick, and it reports [`Event`]s.
//!
//! The `maze` crate holds who stands where and decides meetings, and the `rules` scoreboard holds
//! points, lives, level and the super state. This crate adds movement, ghosts and rounds.
//!
//! ```
//! use engine::Game;
//! use maze::Direction;
//! use pacman_game::{Course, Input, PacmanGame, Setup};
//!
//! let mut game = PacmanGame::new(&Setup::new(7, Course::tour()));
//! let mut events = Vec::new();
//! for _ in 0..30 {
//!     game.step(Input::Go(Direction::Left), &mut events);
//! }
//! assert_eq!(game.score(), 4);
//! ```

mod arena;
mod autopilot;
mod built_in;
mod course;
mod event;
mod game;
mod ghost;
mod input;
#[cfg(test)]
mod next_version;
mod ranking;
mod recording;
mod runner;
mod sight;
mod strategy;
mod tuning;
mod walk;

pub use autopilot::Autopilot;
pub use course::{Course, NoStart, Setup};
pub use event::Event;
pub use game::PacmanGame;
pub use input::{Input, UnknownInput};
pub use sight::{GhostMode, GhostView, Pose};
pub use walk::Walk;
