//! Tricade for Python. The Python package is the public API: the Rust items here are internal, and
//! any of them may change.
//!
//! A `World` says what one game's actions are and how the game is observed. An `Episode` plays one of
//! the `Levels` step by step, and a [`Batch`] steps many episodes in one call. None of these types
//! knows about Python: the bindings in `python/` only lend them memory.
//!
//! ```
//! let options = gym::Options { setups: vec![Default::default()], ..Default::default() };
//! let (mut batch, _warnings) = gym::open("turns", &options, 1)?;
//! let mut buffers = gym::Buffers::new(batch.space(), 1);
//! batch.reset(&[Some(7)], &gym::Choice::BySeed, buffers.outputs())?;
//! const LEFT: i64 = 2;
//! batch.step(&[LEFT], buffers.outputs())?;
//! assert_eq!(buffers.outcomes[0].reward, 1.0);
//! # Ok::<(), gym::Refusal>(())
//! ```

mod batch;
mod demonstration;
mod episode;
mod episodes;
mod frame;
mod levels;
mod open;
mod options;
mod outputs;
mod picture;
#[cfg(feature = "python")]
mod python;
mod rules;
mod state;
mod stepping;
mod workers;
mod world;
mod worlds;

pub use batch::{Batch, Choice, History};
pub use demonstration::Demonstration;
pub use open::{course, course_of_text, demonstration, open, reopen, replay_of, set_up};
pub use options::{Options, Refusal};
pub use outputs::{Buffers, Outcome, Outputs};
pub use picture::Picture;
pub use state::{board_of_state, state_of_board};
pub use world::Space;
