//! Internal to Tricade: nothing here is a public API, and any of it may change.
//!
//! Each game's side of the window, in a folder of its own: its picture, its controls and its sounds.
//! No rule lives here. A new game is one such folder, and one line in [`CATALOG`].
//!
//! ```
//! let storage = profile::Memory::default();
//! let mut robot = arcade::Robot::new(&views::CATALOG, storage, ui::vec2(720.0, 480.0));
//! robot.click("Pacman").press(ui::Key::Escape);
//! assert!(robot.find("Paused").is_some());
//! ```

mod board;
mod dungeon;
mod editor;
mod effects;
mod heist;
mod lab;
mod mines;
mod monsters;
mod pacman;
mod range;
mod rush;
mod sapper;
mod sounds;
mod tour;
mod turn;
mod turns;

use arcade::{Catalog, Listed};
pub use editor::open_editor;
pub use lab::open_lab;
pub use tour::tour;

/// The games, in the order of the menu, and the other screens that it offers.
pub const CATALOG: Catalog = Catalog {
    games: &[
        Listed::<pacman::Pacman>::GAME,
        Listed::<monsters::Monsters>::GAME,
        Listed::<mines::Mines>::GAME,
        Listed::<rush::Rush>::GAME,
        Listed::<heist::Heist>::GAME,
        Listed::<sapper::Sapper>::GAME,
        Listed::<turns::Turns>::GAME,
    ],
    extras: &[editor::EXTRA, lab::EXTRA],
};

/// How much a rival hides of what is behind it.
const RIVAL_OPACITY: f32 = 0.5;

/// A point of a game, as one of the canvas.
fn place(point: geometry::Point) -> ui::Pos2 {
    ui::pos2(point.x as f32, point.y as f32)
}
