//! The code that every Tricade game shares.
//!
//! Implement [`Game`], and your game works with the [`Clock`] and with [`Bot`]s. Add
//! [`Recordable`], and it has [replays](Replay) and a [`Timeline`] that can rewind. Add
//! [`ArcadeGame`] and [`Ranked`], and the arcade can offer the game and keep its high scores.
//!
//! Games that have levels with a par build on [`puzzle`], and games for two on [`seats`]. The
//! [`share`] module turns a replay or a level into a code that can be pasted into a chat.
//!
//! ```
//! use engine::{Game, Status};
//!
//! /// Press the button ten times.
//! #[derive(Clone, PartialEq)]
//! struct Clicker { tick: u32, clicks: u32 }
//!
//! impl Game for Clicker {
//!     type Setup = ();
//!     type Input = bool;
//!     type Event = ();
//!
//!     fn new(_: &()) -> Self { Self { tick: 0, clicks: 0 } }
//!     fn step(&mut self, pressed: bool, _: &mut Vec<()>) {
//!         self.tick += 1;
//!         self.clicks += u32::from(pressed);
//!     }
//!     fn status(&self) -> Status { if self.clicks < 10 { Status::Playing } else { Status::Won } }
//!     fn tick(&self) -> u32 { self.tick }
//!     fn score(&self) -> u32 { self.clicks }
//! }
//!
//! let mut game = Clicker::new(&());
//! engine::play(&mut game, &mut |game: &Clicker| game.tick() % 2 == 0, 1_000);
//! assert_eq!((game.status(), game.tick()), (Status::Won, 19));
//! ```

mod bot;
mod broadcast;
mod checksum;
mod clock;
pub mod features;
mod game;
mod header;
mod input_words;
mod medal;
pub mod puzzle;
mod random;
mod ranked;
mod reading;
mod recorder;
mod replay;
pub mod seats;
pub mod share;
mod text;
mod timeline;
mod versions;

pub use bot::{Bot, RandomBot, play};
pub use broadcast::Broadcast;
pub use checksum::Checksum;
pub use clock::Clock;
pub use game::{ArcadeGame, Game, MAX_TICKS, Recordable, Status, TICKS_PER_SECOND};
pub use header::Header;
pub use medal::{Ladder, Medal, Task};
pub use random::Random;
pub use ranked::Ranked;
pub use reading::Reading;
pub use recorder::{Edit, Recorder};
pub use replay::{Replay, ReplayError};
pub use text::decode_text;
pub use timeline::Timeline;
pub use versions::Versions;
