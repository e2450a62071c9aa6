//! Tricade's commands that need no window. Each command is a method of [`Console`], and writes to
//! that console's streams.
//!
//! ```
//! use headless::{Console, GameSetup};
//!
//! let mut out = Vec::new();
//! let mut err = Vec::new();
//! let setup = GameSetup::Mines(mine_game::Setup::endless(7));
//! let requests = br#"{"action": "speed", "value": 60}"#;
//! Console::new(&mut out, &mut err).drive(&setup, None, &requests[..])?;
//! assert!(String::from_utf8_lossy(&out).contains(r#""speed":60"#));
//! # Ok::<(), headless::Error>(())
//! ```

mod argument;
mod batch;
mod check;
mod console;
mod contest;
mod convert;
mod course;
mod drive;
mod for_two;
mod games;
mod generate;
mod level;
mod options;
mod playable;
mod recording;
mod remote;
mod request;
mod share;
mod sim;
mod solve;
mod verify;

pub use batch::{Entrant, Part, Player, Simulation};
pub use console::{Console, Error, Style};
pub use contest::ReportPage;
pub use games::GameSetup;
pub use options::{SetupError, SetupOptions};
