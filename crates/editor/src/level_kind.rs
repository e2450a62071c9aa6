//! What the editor needs to know about a kind of level. `mazes.rs`, `rooms.rs` and `fields/` each
//! implement [`LevelKind`].

use arcade::{Context, Opened, Screen};
use maze::Position;
use profile::Folder;
use ui::{Canvas, Color32, Pos2, Rect};

use crate::fields::Fields;
use crate::grid::{Grid, Ground};
use crate::history::History;
use crate::mazes::Mazes;
use crate::rooms::Rooms;
use crate::size_panel::SizePanel;
use crate::solver_check::Analysis;

pub(crate) const KINDS: [&dyn LevelKind; 3] = [&Mazes, &Rooms, &Fields];

/// A kind of level that the editor can draw. Each error is a message for the player.
pub(crate) trait LevelKind {
    fn info(&self) -> &'static KindInfo;

    /// Returns the grid of a new level.
    fn empty(&self) -> Grid {
        Grid::empty(self.info().size, self.info().ground)
    }
    /// Returns the panel that changes what cannot be painted.
    fn panel(&self, grid: &Grid) -> Box<dyn Panel> {
        Box::new(SizePanel::new(grid, self.info().longest_side))
    }

    /// Returns the built-in level with this index.
    fn built_in(&self, index: usize) -> Option<Level>;
    fn built_in_count(&self) -> usize;
    /// Starts to generate a random level.
    fn generator(&self, seed: u64) -> Task<Grid>;

    /// Reads a level from a file's bytes. The level is called `name`, unless the file names it.
    fn read(&self, name: &str, bytes: &[u8]) -> Result<Level, String>;
    /// Reads a level like [`read`](Self::read), and returns the screen that `edit` makes for it. A
    /// page that asks about the file may come first.
    fn open(&self, file: &str, bytes: &[u8], edit: EditLevel) -> Opened {
        Ok(edit(file, self.read(stem(file), bytes)?, Vec::new()))
    }
    /// Returns the index of the format that a file is in, by its contents or else by its name.
    fn format_of(&self, _file: &str, _bytes: Option<&[u8]>) -> usize {
        0
    }
    /// Returns why another program would refuse the level in the format with this index.
    fn export_warning(&self, _level: &Level, _format: usize) -> Option<String> {
        None
    }
    /// Returns the name and file extension of each format. The first can hold every level.
    fn formats(&self) -> Vec<(&'static str, &'static str)>;
    /// Returns the text of the level's file, in the format with this index.
    fn write(&self, level: &Level, format: usize) -> Result<String, String>;

    /// Starts to solve a grid. Returns an error if the grid is not a valid level.
    fn analyze(&self, grid: &Grid) -> Result<Task<Analysis>, String>;
    /// Returns a screen that plays the level, without storing a score or a replay.
    fn trial(&self, level: &Level, seed: u64) -> Opened;

    /// Draws the walls and the floor of these cells. The canvas's units are cells.
    fn draw_ground(&self, grid: &Grid, cells: &[Position], canvas: &mut Canvas);
    /// Draws a piece other than wall or floor, centered on `at`.
    fn draw_piece(&self, symbol: u8, at: Pos2, canvas: &mut Canvas);
}

/// A panel that takes the toolbox's place for a while.
pub(crate) trait Panel {
    /// Cuts the panel out of `area` and shows it. Returns whether the panel stays open.
    fn show(&self, area: &mut Rect, history: &mut History, cx: &mut Context) -> bool;
}

/// The fixed facts about a kind of level.
pub(crate) struct KindInfo {
    /// The word for one level, such as "maze". It also starts the names of drawings' files.
    pub(crate) noun: &'static str,
    pub(crate) folder: Folder,
    pub(crate) ground: Ground,
    /// The pieces, in the order of their number keys. There can be at most ten.
    pub(crate) pieces: &'static [Piece],
    /// The width and height of a new level.
    pub(crate) size: [i32; 2],
    pub(crate) longest_side: i32,
    /// The label of the button that opens the kind's [`Panel`].
    pub(crate) panel_label: &'static str,
}

/// Something that the player can paint into a cell.
pub(crate) struct Piece {
    pub(crate) symbol: u8,
    pub(crate) name: &'static str,
    /// The color of the piece when cells are so small that each is drawn as a dot.
    pub(crate) color: Color32,
    /// What the piece does, if its name does not say. Keep this short, because on a phone it shares
    /// a line with the level's name.
    pub(crate) note: Option<&'static str>,
}

impl Piece {
    pub(crate) const fn new(symbol: u8, name: &'static str, color: Color32) -> Self {
        Self { symbol, name, color, note: None }
    }

    pub(crate) const fn with_note(self, note: &'static str) -> Self {
        Self { note: Some(note), ..self }
    }
}

/// A grid with its name and hint.
#[derive(Clone, PartialEq)]
pub(crate) struct Level {
    pub(crate) name: String,
    /// A level's line of advice. The editor keeps the hint but cannot change it.
    pub(crate) hint: String,
    pub(crate) grid: Grid,
}

impl Level {
    pub(crate) fn new(name: &str, grid: Grid) -> Self {
        Self { name: name.into(), hint: String::new(), grid }
    }
}

/// Makes the screen for a level, given its file's name and the warnings about that file.
pub(crate) type EditLevel = Box<dyn Fn(&str, Level, Vec<String>) -> Box<dyn Screen>>;

/// Returns a file's name without its extension.
pub(crate) fn stem(file: &str) -> &str {
    file.rsplit_once('.').map_or(file, |(stem, _)| stem)
}

/// A long computation. Each call does one slice of the work, and the last call returns the result.
pub(crate) type Task<T> = Box<dyn FnMut() -> Option<T>>;

/// Turns an error message into a sentence, with a capital letter and a full stop.
pub(crate) fn sentence(words: &str) -> String {
    let mut letters = words.chars();
    let first = letters.next().map(|letter| letter.to_ascii_uppercase());
    first.into_iter().chain(letters).chain(['.']).collect()
}
