//! The screens that deal with all the games at once: the menu, the high scores and the replays.

pub mod folder_bar;
mod menu;
mod replays;
mod scores;

pub(crate) use menu::Menu;
