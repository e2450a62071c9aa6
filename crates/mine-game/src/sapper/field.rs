//! A field as it is before the first shot, and how a field is read from a file and written back.

use std::sync::Arc;

use engine::puzzle::{Level, LevelError, LevelFile, Search, Verdict};
use geometry::Point;

use super::generator::Generator;
use super::grid::{COLUMNS, ROWS};
use super::shot::Shot;
use super::solver::{Solver, SpeedSolver};
use super::{Aim, BallKind, Cell, Grid, Hand, Heading, PHYSICS, Piece, built_in};
use crate::Cannon;

pub(super) const MOST_MINES: usize = 32;
const MOST_BLOCKS: usize = 64;

/// The symbol for an empty cell. A space is not accepted, because at the start of a row it could
/// also be indentation.
const AIR: char = '.';
const LEGEND: [(char, Piece); 7] = [
    ('#', Piece::Rock),
    ('S', Piece::Spring),
    ('C', Piece::Crate),
    ('*', Piece::Mine),
    ('A', Piece::Armored),
    ('<', Piece::Crawler(Heading::Left)),
    ('>', Piece::Crawler(Heading::Right)),
];
const SYMBOLS: &str = ". air, # rock, S spring, C crate, * mine, A armored mine, or < or > crawler";

/// A field as it is before the first shot.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Field {
    pub(super) grid: Grid,
    /// The wind for each shot in order. The list repeats, and has at least one entry.
    pub(super) winds: Vec<i32>,
    pub(super) hand: Option<Hand>,
}

impl Field {
    /// The most winds that a field may list.
    pub const MOST_WINDS: usize = 12;

    pub(super) fn new(grid: Grid, winds: Vec<i32>) -> Self {
        let is_calm = winds.iter().all(|&wind| wind == 0);
        Self { grid, winds: if is_calm { vec![0] } else { winds }, hand: None }
    }

    /// Returns the mines and crates that have nothing under them, among rows of symbols from the top
    /// down. A field with such a piece cannot be read.
    pub fn floating_pieces(rows: &[impl AsRef<str>]) -> Vec<Cell> {
        let mut grid = Grid::default();
        for (row, text) in (0..ROWS as i32).zip(rows.iter().rev()) {
            for (column, symbol) in (0..COLUMNS as i32).zip(text.as_ref().chars()) {
                grid.set(Cell { column, row }, Piece::of_symbol(symbol));
            }
        }
        let mut loose = grid.cells_with(|piece| !piece.is_fixed());
        loose.retain(|&cell| !grid.holds_up(cell));
        loose
    }

    /// Returns the field's pieces.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Returns the balls that the field deals. Without a hand, the player gets only plain balls.
    pub fn hand(&self) -> Option<Hand> {
        self.hand
    }

    /// Like [`solver`](Level::solver), but each shot of the solution also has its kind of ball.
    pub fn aim_solver(self: Arc<Self>) -> impl Search<Found = Verdict<Aim>> {
        Solver::from_start(self)
    }

    /// Fires these shots from the field's start. Returns each ball's position at every tick of its
    /// flight.
    pub fn paths_of(&self, aims: &[Aim]) -> Vec<Vec<Point>> {
        let mut grid = self.grid.clone();
        let mut paths = Vec::new();
        for (number, aim) in (0..).zip(aims) {
            let arc = Cannon::new(&PHYSICS).with_speed(aim.speed.into()).fire(self.wind(number));
            let mut shot = Shot::new(arc, aim.ball, &grid);
            let mut path = Vec::new();
            while shot.tick(&mut grid, &mut |_| {}) {
                path.extend(shot.ball());
            }
            paths.push(path);
        }
        paths
    }

    /// Returns the wind for each shot in order. The list repeats when it runs out.
    pub fn winds(&self) -> &[i32] {
        &self.winds
    }

    /// Returns the wind for a shot, counted from 0. A positive wind blows to the right.
    pub fn wind(&self, shot: u32) -> i32 {
        self.winds[shot as usize % self.winds.len()]
    }

    /// Returns whether any shot has wind.
    pub fn is_windy(&self) -> bool {
        self.winds.iter().any(|&wind| wind != 0)
    }

    /// Returns the field's rows of symbols from the highest piece down, as they appear in a file.
    pub fn rows(&self) -> Vec<String> {
        let last = |index: fn(Cell) -> i32| self.grid.pieces().map(|(cell, _)| index(cell)).max();
        let last_row = last(|cell| cell.row).unwrap_or(0);
        let last_column = last(|cell| cell.column).unwrap_or(0);
        let symbol = |cell| {
            let entry = LEGEND.iter().find(|&&(_, piece)| Some(piece) == self.grid.get(cell));
            entry.map_or(AIR, |&(symbol, _)| symbol)
        };
        let text = |row| (0..=last_column).map(|column| symbol(Cell { column, row })).collect();
        (0..=last_row).rev().map(text).collect()
    }
}

impl Level for Field {
    /// A move is the speed of one shot. To play a field that deals a hand, you need each shot's kind
    /// of ball too, which [`Field::aim_solver`] finds.
    type Move = u8;

    const NOUN: &'static str = "field";
    const MOVE_NOUN: &'static str = "ball";
    const ROWS_KEY: &'static str = "field";
    const OTHER_KEYS: &'static [&'static str] = &["wind", "hand"];
    const NEEDS_PAR: bool = true;
    const BUILT_IN: &'static [(&'static str, u32)] = &built_in::FIELDS;

    fn from_file(file: &LevelFile) -> Result<Self, LevelError> {
        let strongest = PHYSICS.strongest_wind;
        let winds = file.numbers("wind", -strongest..=strongest, Self::MOST_WINDS)?;
        Ok(Self { hand: read_hand(file)?, ..Self::new(read_grid(file)?, winds) })
    }

    fn to_toml(&self) -> String {
        let wind =
            if self.is_windy() { format!("wind = {:?}\n", self.winds) } else { String::new() };
        let names = |hand: Hand| hand.balls().map(BallKind::name).collect::<Vec<_>>();
        let hand = self.hand.map_or(String::new(), |hand| format!("hand = {:?}\n", names(hand)));
        format!("{wind}{hand}field = \"\"\"\n{}\n\"\"\"\n", self.rows().join("\n"))
    }

    fn solver(self: Arc<Self>) -> impl Search<Found = Verdict<u8>> + 'static {
        SpeedSolver(Solver::from_start(self))
    }

    fn generator(seed: u64) -> impl Search<Found = (Self, u32)> + 'static {
        Generator::new(seed)
    }

    fn silver(par: u32) -> u32 {
        par + 1
    }
}

/// Reads the hand. An empty list means the same as no hand.
fn read_hand(file: &LevelFile) -> Result<Option<Hand>, LevelError> {
    let names: Vec<_> = BallKind::ALL.iter().map(|kind| kind.name()).collect();
    let indices = file.words("hand", &names, Hand::MOST_BALLS)?;
    let hand: Hand = indices.into_iter().map(|index| BallKind::ALL[index]).collect();
    Ok(Some(hand).filter(|hand| hand.size() > 0))
}

/// Reads the pieces. The last row stands on the ground, so the rows are read from the last to the
/// first.
fn read_grid(file: &LevelFile) -> Result<Grid, LevelError> {
    let mut grid = Grid::default();
    for (row, text) in (0..).zip(file.rows().iter().rev()) {
        for (column, symbol) in (0..).zip(text.symbols.chars()) {
            if symbol != AIR {
                place(&mut grid, symbol, Cell { column, row }, text.line)?;
            }
        }
    }
    if grid.mines() == 0 {
        let first_line = file.rows()[0].line;
        return Err(LevelError::with_advice(first_line, "the field has no mine", "add a *"));
    }
    Ok(grid)
}

impl Piece {
    /// Returns the piece that a symbol stands for in a field's file.
    pub fn of_symbol(symbol: char) -> Option<Self> {
        LEGEND.iter().find(|&&(known, _)| known == symbol).map(|&(_, piece)| piece)
    }
}

fn place(grid: &mut Grid, symbol: char, cell: Cell, line: usize) -> Result<(), LevelError> {
    let past_limit =
        |limit| LevelError::new(line, format!("the field is past the limit of {limit}"));
    let number = cell.column + 1;
    let Some(piece) = Piece::of_symbol(symbol) else {
        let fault = format!("cell {number} is {symbol:?}");
        return Err(LevelError::with_advice(line, fault, format!("use {SYMBOLS}")));
    };
    if cell.column >= COLUMNS as i32 || cell.row >= ROWS as i32 {
        return Err(past_limit(format!("{COLUMNS} columns and {ROWS} rows")));
    }
    if !piece.is_fixed() && !grid.holds_up(cell) {
        let fault = format!("nothing holds up the {symbol} in cell {number}");
        return Err(LevelError::with_advice(line, fault, "put a block under it"));
    }
    grid.set(cell, Some(piece));
    let (most, things) =
        if piece.is_block() { (MOST_BLOCKS, "blocks") } else { (MOST_MINES, "mines") };
    if grid.cells_with(|other| other.is_block() == piece.is_block()).len() > most {
        return Err(past_limit(format!("{most} {things}")));
    }
    Ok(())
}
