//! Sapper: a campaign of puzzles with the cannon of Mines. One ball flies at a time, and a cleared
//! mine sets off its neighbors. A field may deal a [`Hand`] with several kinds of ball.
//!
//! A field's pieces stand on a [`Grid`]. A shot consists of the ball's flight (`ball.rs`), a chain
//! of blasts (`blast.rs`), and then any falling and crawling (`grid.rs`). `shot.rs` runs these
//! stages in order, for both the game and the solver.
//!
//! ```
//! use engine::{Game, Status};
//! use mine_game::Input;
//! use mine_game::sapper::{SapperGame, Setup};
//!
//! let setup = Setup::read("row", b"field = '.....*.*.*'")?;
//! let mut game = SapperGame::new(&setup);
//! assert_eq!((setup.par(), game.shots_left()), (Some(1), 4));
//! game.step(Input::Fire, &mut Vec::new());
//! while !game.is_at_rest() {
//!     game.step(Input::Wait, &mut Vec::new());
//! }
//! assert_eq!((game.status(), game.score()), (Status::Won, 3));
//! # Ok::<(), engine::puzzle::LevelError>(())
//! ```

mod autopilot;
pub(crate) mod ball;
mod blast;
mod built_in;
mod choices;
mod event;
mod field;
mod game;
mod generator;
pub(crate) mod grid;
mod hand;
mod piece;
mod recording;
pub(crate) mod shot;
mod solver;
mod sweep;
#[cfg(test)]
mod tests;

pub use ball::PHYSICS;
pub use blast::CHAIN_RADIUS;
pub use choices::Aim;
pub use event::Event;
pub use field::Field;
pub use game::SapperGame;
pub use grid::{Cell, Grid};
pub use hand::{BallKind, Hand};
pub use piece::{Heading, Piece};

/// Everything chosen before the first shot: a built-in field, a random field, or a field from a
/// file.
pub type Setup = engine::puzzle::Setup<Field>;
