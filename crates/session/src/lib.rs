//! Internal to Tricade: nothing here is a public API, and any of it may change.
//!
//! A [`Session`] lasts from when the player opens a game until they leave. The session runs the
//! game's clock, and holds the rules around the game: what makes a game practice (which earns no
//! score), which try counts for the Daily (the daily challenge), how the rival in a race keeps
//! pace, and when the replay and the score are stored.
//!
//! A session draws nothing and reads no keys. In each frame a screen passes on what the player did,
//! calls [`Session::update`], and shows the [`Phase`] that the session is in.
//!
//! ```text
//! Driver (a person, a bot or a replay) -> Input -> Game::step -> Events -> UserInterface
//!                                                       \-> Saver -> Profile
//! ```

mod backlog;
mod bookmark;
mod clock;
mod continuation;
mod daily;
mod dead_end;
mod driver;
mod levels;
mod local_time;
mod pace;
mod phase;
mod practice;
mod preparation;
mod rival;
mod saver;
mod session;
mod sitting;
mod words;

pub use backlog::{Backlog, Scorer};
pub use bookmark::{Resuming, SuspendedGame};
pub use continuation::Continuation;
pub use daily::{Daily, DailyStatus};
pub use dead_end::DeadEndSearch;
pub use driver::UserInterface;
pub use levels::{Audit, Chapter, Levels};
pub use local_time::LocalTime;
pub use pace::{Pace, Rules};
pub use phase::Phase;
pub use preparation::Preparation;
pub use rival::Rival;
pub use session::{Environment, Leaving, Session};
pub use sitting::{COUNTDOWN_SECONDS, Seats, Sitting};
pub use words::shortened;
