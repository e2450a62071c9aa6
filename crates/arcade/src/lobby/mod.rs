//! The screens that deal with all the games at once: the menu, the high scores and the replays.

mod folder_page;
mod menu;
mod replays;
mod scores;

pub use folder_page::FolderPage;
pub(crate) use menu::Menu;
