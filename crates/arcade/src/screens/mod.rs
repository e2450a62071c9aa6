//! The screens of one game, whichever it is, and the settings that its pause leads to.

mod demo;
mod help;
mod keys;
mod layout;
mod name_field;
mod play;
mod settings;
mod viewer;

pub use demo::AnyDemo;
pub(crate) use demo::Demo;
pub(crate) use layout::list_title;
pub use play::Play;
pub(crate) use settings::SettingsPage;
pub(crate) use viewer::Viewer;
