//! The screens. Each says what should happen next, and the app keeps the stack.

mod demo;
pub mod folder_bar;
mod help;
mod keys;
mod layout;
mod menu;
mod name_field;
mod play;
mod replays;
mod scores;
mod settings;
mod viewer;

pub use demo::AnyDemo;
pub(crate) use demo::Demo;
pub(crate) use layout::list_title;
pub(crate) use menu::Menu;
pub use play::Play;
pub(crate) use viewer::Viewer;
