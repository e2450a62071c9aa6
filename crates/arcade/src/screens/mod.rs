//! The screens of one game, whichever it is, and the settings that its pause leads to.

mod confirm;
mod demo;
mod help;
mod keys;
mod layout;
mod loading;
mod name_field;
mod play;
mod replay_page;
mod settings;
mod sheet;
mod viewer;

pub use confirm::Confirm;
pub use demo::AnyDemo;
pub(crate) use demo::Demo;
pub(crate) use layout::list_title;
pub use loading::{AnyReading, Origin, Purpose};
pub(crate) use loading::{GameReading, Loading};
pub use play::{Play, TRIAL_KEY};
pub(crate) use settings::SettingsPage;
pub(crate) use viewer::Viewer;
