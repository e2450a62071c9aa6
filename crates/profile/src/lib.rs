//! A player's high scores, medals, settings, unsaved drawings and replays. The replays that were
//! recorded here make up the *shelf*.
//!
//! A [`Profile`] keeps all of this in memory, and writes each change to a [`Storage`]. A failure to
//! read or save never stops the game: the profile carries on in memory, has a
//! [notice](Profile::take_notices) for the player, and [tries again](Profile::tend) later.
//!
//! ```
//! use profile::{Memory, Profile};
//!
//! let storage = Memory::default();
//! Profile::open(storage.clone()).change_settings(|settings| settings.volume = 30);
//! assert_eq!(Profile::open(storage).settings().volume, 30);
//! ```

mod autosave;
mod backup;
mod day;
#[cfg(not(target_arch = "wasm32"))]
mod disk;
mod document;
mod draft;
mod drawing;
mod earning;
mod effort;
mod entry;
mod files;
mod job;
mod profile;
mod progress;
mod recording;
mod records;
mod recovery;
mod saving;
mod settings;
mod settings_file;
mod storage;
mod streak;

pub use autosave::Autosave;
pub use backup::{Backup, BackupError, Restored};
pub use day::Day;
#[cfg(not(target_arch = "wasm32"))]
pub use disk::Disk;
pub use drawing::Drawing;
pub use effort::Effort;
pub use entry::{Board, Entry};
pub use files::Folder;
pub use profile::Profile;
pub use progress::{DailyResult, Progress};
pub use recording::Recording;
pub use recovery::Interrupted;
pub use saving::Saved;
pub use settings::Settings;
pub use storage::{Memory, Storage};
