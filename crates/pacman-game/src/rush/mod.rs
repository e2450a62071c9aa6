//! Rush: three minutes of Pacman, built on the idea that super is counted in balls.
//!
//! Pacman and the ghosts move as in the classic game, in a maze that is mostly empty. Each half
//! holds a short trail of balls, and then a fruit to fetch for a new one. Ghosts score more and more
//! for as long as super lasts, so the art is to eat few balls between one big ball and the next.
//!
//! ```
//! use engine::{ArcadeGame, Game, Status};
//! use pacman_game::rush::{RushGame, Setup};
//!
//! let mut game = RushGame::new(&Setup::new(7));
//! engine::play(&mut game, &mut RushGame::autopilot(7), RushGame::TICKS);
//! assert_eq!((game.status(), game.ticks_left()), (Status::Won, 0));
//! assert!(game.longest_chain() > 4);
//! ```

mod bots;
mod fruit;
mod game;
mod half;
mod plan;
mod recording;
#[cfg(test)]
mod tests;
mod tuning;

pub use bots::Person;
pub use fruit::Fruit;
pub use game::RushGame;
pub use recording::Setup;
