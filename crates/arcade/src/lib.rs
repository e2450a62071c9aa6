//! Internal to Tricade: nothing here is a public API, and any of it may change.
//!
//! The screens around any game: the menu, play, the viewer, the lists and the settings. No game is
//! named here. Each game implements [`WindowGame`], and is listed in a [`Catalog`]. The rules of
//! practice, races and the Daily are in the `session` crate.
//!
//! An [`App`] turns input into shapes and sounds, and reaches the platform only through a [`Host`].
//! So a [`Robot`] can play it with no display:
//!
//! ```
//! use arcade::{Catalog, Robot};
//!
//! const EMPTY: Catalog = Catalog::of(&[]);
//! let mut robot = Robot::new(&EMPTY, profile::Memory::default(), ui::vec2(720.0, 480.0));
//! robot.click("Settings").click("Mute");
//! assert!(robot.app.cx.settings().muted);
//! ```

mod app;
mod bindings;
mod catalog;
mod clip;
mod context;
mod downloads;
mod game;
mod goals;
mod host;
pub mod levels;
mod link;
mod listed;
mod live;
mod lobby;
mod medal;
mod notices;
mod parts;
mod play;
mod refusals;
mod replay;
mod robot;
mod screen;
mod settings;
mod sharing;
pub mod sound;
mod words;

pub use app::App;
pub use bindings::{Action, Bindings};
pub use catalog::{AnyGame, Catalog, Extra, Start};
pub use clip::{Clip, ClipError, Filming, Span, USUAL_CLIP_SIZE};
pub use context::{Context, short_seed};
pub use game::seats;
pub use game::{
    About, Choice, Controls, Emblem, Figure, Gestures, Help, Mark, Offer, Outcome, Place, Question,
    Scene, Theme, View, WindowGame,
};
pub use host::{Clipboard, Host, NoHost};
pub use listed::Listed;
pub use live::watch_live;
pub use medal::pin_medal;
pub use parts::confirm::Confirm;
pub use parts::folder_page::FolderPage;
pub use play::{NewGame, TRIAL_KEY};
pub use robot::Robot;
pub use screen::{Arrival, Next, Opened, Origin, Purpose, Screen};
pub use session::{DeadEndSearch, Levels, LocalTime, Pace, Resuming, Seats, shortened};
pub use sharing::SharePage;
pub use words::{clock_time, count, with_advice};
