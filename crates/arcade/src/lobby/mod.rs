//! The screens that deal with all the games at once: the menu, the Daily, the high scores and
//! the replays.

pub(crate) mod daily;
mod folder_page;
mod menu;
mod replays;
mod scores;

pub(crate) use daily::Daily;
pub use folder_page::FolderPage;
pub(crate) use menu::Menu;
