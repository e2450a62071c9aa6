//! The game of Pacman, with no window. Give it one [`Input`] for each tick, and it reports
//! [`Event`]s.
//!
//! The `maze` crate tracks who stands where, and decides what happens when Pacman meets a ghost.
//! The scoreboard of the `rules` crate holds the points, the lives, the level and the super state.
//! This crate adds movement, ghosts and rounds.
//!
//! [`rush`] is a timed game with the same movement and ghosts, and [`turns`] is a turn-based game
//! with the same mazes and ghosts. [`tag`] is a game for two.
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
mod features;
mod game;
mod ghost;
mod ghost_kind;
mod input;
mod medals;
#[cfg(test)]
mod next_version;
mod playfield;
mod ranking;
mod recording;
mod runner;
pub mod rush;
mod sight;
mod strategy;
pub mod tag;
mod tuning;
pub mod turns;
mod walk;

pub use autopilot::Autopilot;
pub use course::{Course, NoStart, Setup};
pub use event::Event;
pub use game::PacmanGame;
pub use ghost_kind::Ghosts;
pub use input::{Input, UnknownInput};
pub use sight::{GhostMode, GhostView, Pose};
pub use walk::Walk;
