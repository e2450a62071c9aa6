//! Duel: two cannons face each other across one field of mines, which chain as in Sapper. A ball
//! that clears nothing becomes a mine. So every miss builds a jackpot that either player can take.
//!
//! A game has twelve *volleys*. In each, both players lock in a speed, and then both balls fly
//! (`volley.rs`). `sides.rs` explains how the second cannon faces left.
//!
//! ```
//! use engine::Game;
//! use engine::seats::{Pair, Seat, Setup, TwoPlayer};
//! use mine_game::duel::{DuelGame, Input};
//!
//! let mut game = DuelGame::new(&Setup::new(7));
//! game.step(Pair([Input::FireAt(40), Input::Wait]), &mut Vec::new());
//! assert_eq!(Seat::BOTH.map(|seat| game.speed(seat)), [None, Some(50)]);
//! game.step(Pair([Input::Wait, Input::FireAt(40)]), &mut Vec::new());
//! while !game.begins_step() {
//!     game.step(Pair::default(), &mut Vec::new());
//! }
//! let [first, second] = game.scores();
//! assert_eq!((game.volley(), first), (2, second));
//! ```

mod bot;
mod event;
mod field;
mod game;
mod input;
mod sides;
#[cfg(test)]
mod tests;
mod tuning;
mod volley;

pub use event::Event;
pub use game::DuelGame;
pub use input::{Input, UnknownInput};
pub use sides::{WIDTH, point_for_seat};
pub use tuning::WEAK_PHYSICS;
