//! Tag: two Pacmen in a small mirrored maze. Eating a super ball makes you the *hunter*, and your
//! rival the *prey*. The hunt lasts ten balls, whoever eats them. So the hunter steers around the
//! balls, and the prey eats its way to safety.
//!
//! `game.rs` has the order of a tick, and `tuning.rs` every number.
//!
//! ```
//! use engine::seats::{Seat, Skill, TwoPlayer, play_out};
//! use pacman_game::tag::TagGame;
//!
//! let hard = TagGame::bot(Skill::Hard, Seat::First, 7);
//! let standing_still = Box::new(|_: &TagGame| Default::default());
//! let game = play_out(7, [hard, standing_still], |_, _| {});
//! assert_eq!(game.winner(), Some(Seat::First));
//! ```

mod actors;
mod bot;
mod court;
mod event;
mod food;
mod game;
mod input;
mod sight;
#[cfg(test)]
mod tests;
mod tuning;

pub use event::Event;
pub use game::{Hunt, TagGame};
pub use input::{Input, UnknownInput};
