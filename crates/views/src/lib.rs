//! Internal to Tricade: nothing here is a public API, and any of it may change.
//!
//! This crate shows the games in the window. Each game has a folder with its view, its controls and
//! its sounds. The rules are in other crates. To add a game, add such a folder and one line in
//! [`GAMES`].
//!
//! The public modules hold the pictures that the editor also draws.

mod duel;
pub mod dungeon;
mod effects;
mod finale;
pub mod frame;
pub mod heist;
pub mod lab;
pub mod maze_file;
pub mod maze_picture;
mod mines;
mod monsters;
pub mod pacman;
mod range;
mod rotation;
mod rush;
pub mod sapper;
mod scapegoat;
mod sounds;
mod tag;
mod themes;

use arcade::{AnyGame, Listed};

/// The games, in the order of the menu.
pub const GAMES: &[&dyn AnyGame] = &[
    Listed::<pacman::Pacman>::GAME,
    Listed::<monsters::Monsters>::GAME,
    Listed::<mines::Mines>::GAME,
    Listed::<rush::Rush>::GAME,
    Listed::<heist::Heist>::GAME,
    Listed::<sapper::Sapper>::GAME,
    Listed::<pacman::turns::Turns>::GAME,
    Listed::<tag::Tag>::GAME,
    Listed::<scapegoat::Scapegoat>::GAME,
    Listed::<duel::Duel>::GAME,
];

/// The opacity of the rival in a race.
const RIVAL_OPACITY: f32 = 0.5;

/// Converts a point of a game to a point of the canvas.
fn place(point: geometry::Point) -> ui::Pos2 {
    ui::pos2(point.x as f32, point.y as f32)
}

/// Returns a rectangle whose edges are measured from the point `at`.
fn rect_at(at: ui::Pos2, [left, top, right, bottom]: [f32; 4]) -> ui::Rect {
    ui::Rect::from_min_max(at + ui::vec2(left, top), at + ui::vec2(right, bottom))
}
