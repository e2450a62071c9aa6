//! A room: its tiles, and where everyone starts.

use std::sync::Arc;

use engine::puzzle::{Level, LevelError, LevelFile, Search, Verdict};

use super::generator::Generator;
use super::position::Position;
use super::solver::{Solver, Style};
use super::{Input, built_in, room_file};
use crate::Cell;

/// Silver allows a quarter more turns than par.
const SILVER_DIVISOR: u32 = 4;

/// What a cell is, apart from who stands on it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tile {
    /// Nobody enters it. Outside the room all is wall.
    Wall,
    /// Nothing.
    Floor,
    /// A visible player collects it. A monster enters only to catch the player.
    Treasure,
    /// It stops the player. A monster that steps in is gone, and leaves floor.
    Pit,
    /// While anyone stands on one, all gates are open.
    Plate,
    /// A wall while it is shut.
    Gate,
}

/// A room before the first turn.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Room {
    pub(super) width: i32,
    pub(super) height: i32,
    /// Row by row from the bottom. Each treasure and pit has a bit of its own, by which a position
    /// knows that it is gone.
    pub(super) tiles: Vec<(Tile, u32)>,
    /// The bits of all the treasures.
    pub(super) treasures: u32,
    pub(super) start: Position,
}

impl Room {
    /// Its width and height.
    pub fn size(&self) -> (i32, i32) {
        (self.width, self.height)
    }

    /// Every cell, in the order of the rows: from the top left.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let width = self.width;
        (0..self.height).rev().flat_map(move |y| (0..width).map(move |x| Cell { x, y }))
    }

    /// What a cell is before the first turn.
    pub fn tile(&self, cell: Cell) -> Tile {
        self.tile_and_bit(cell).0
    }

    /// Its rows from the top down, as a file has them.
    pub fn rows(&self) -> Vec<String> {
        room_file::write(self)
    }

    pub(super) fn tile_and_bit(&self, Cell { x, y }: Cell) -> (Tile, u32) {
        let is_inside = (0..self.width).contains(&x) && (0..self.height).contains(&y);
        if is_inside { self.tiles[(y * self.width + x) as usize] } else { (Tile::Wall, 0) }
    }
}

impl Level for Room {
    type Move = Input;

    const NOUN: &'static str = "room";
    const MOVE_NOUN: &'static str = "turn";
    const ROWS_KEY: &'static str = "rows";
    const BUILT_IN: &'static [(&'static str, u32)] = &built_in::ROOMS;

    fn from_file(file: &LevelFile) -> Result<Self, LevelError> {
        let rows: Vec<_> = file.rows().iter().map(|row| (row.line, row.symbols.as_str())).collect();
        room_file::read(&rows)
    }

    fn to_toml(&self) -> String {
        format!("rows = \"\"\"\n{}\n\"\"\"\n", self.rows().join("\n"))
    }

    fn solver(self: Arc<Self>) -> impl Search<Found = Verdict<Input>> + 'static {
        let start = self.start.clone();
        Solver::new(self, start, Style::Any)
    }

    fn generator(seed: u64) -> impl Search<Found = (Self, u32)> + 'static {
        Generator::new(seed)
    }

    fn silver(par: u32) -> u32 {
        par + par.div_ceil(SILVER_DIVISOR)
    }
}
