//! The widgets. A screen draws them afresh in every frame, and each tells it at once what was done.

mod buttons;
mod frames;
mod icon;
mod pages;
mod readouts;
mod settings;
mod text_field;

pub use icon::Icon;
pub use pages::Pages;
pub use text_field::Typing;
