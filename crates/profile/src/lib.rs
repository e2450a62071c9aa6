//! A player's high scores, settings and shelf of replays.
//!
//! Nothing here fails. When something cannot be read or saved, the profile carries on in memory
//! and has a [notice](Profile::take_notices) for the player.
//!
//! ```
//! use profile::{Memory, Profile};
//!
//! let storage = Memory::default();
//! Profile::open(storage.clone()).change_settings(|settings| settings.volume = 30);
//! assert_eq!(Profile::open(storage).settings().volume, 30);
//! ```

mod day;
#[cfg(not(target_arch = "wasm32"))]
mod disk;
mod document;
mod profile;
mod recording;
mod records;
mod settings;
mod storage;

pub use day::Day;
#[cfg(not(target_arch = "wasm32"))]
pub use disk::Disk;
pub use profile::{Folder, Profile};
pub use recording::Recording;
pub use records::{Board, Entry};
pub use settings::Settings;
pub use storage::{Memory, Storage};
