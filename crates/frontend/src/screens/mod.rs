//! The screens. Each returns what should happen next, and `app` keeps the stack.

mod card;
mod demo;
pub mod folder_bar;
mod lab;
mod layout;
mod menu;
mod play;
mod replays;
mod scores;
mod settings;
mod viewer;

pub use demo::{Demo, Showing};
use engine::TICKS_PER_SECOND;
pub use lab::Lab;
pub use menu::Menu;
pub use play::Play;
pub use viewer::Viewer;

use crate::context::Context;

pub enum Next {
    Open(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    Back,
    Menu,
    Quit,
}

pub trait Screen {
    /// Takes in the frame's input, moves on by its time, and draws.
    fn frame(&mut self, cx: &mut Context) -> Option<Next>;

    /// Stores what must not be lost. It is called when the screen closes for any reason.
    fn leave(&mut self, _: &mut Context) {}

    /// The query of an address that opens this screen.
    #[cfg(target_arch = "wasm32")]
    fn link(&self) -> Option<String> {
        None
    }
}

/// As `1:05`, or `2:01:05`.
pub fn clock_time(ticks: u32) -> String {
    match ticks / TICKS_PER_SECOND {
        seconds @ ..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        seconds => format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60),
    }
}
