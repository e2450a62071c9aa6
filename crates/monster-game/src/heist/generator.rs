//! Generates a room from a seed. The generator makes random rooms until it finds a real puzzle, and
//! then removes each piece that the puzzle does not need.

use std::ops::RangeInclusive;
use std::sync::Arc;

use engine::Random;
use engine::puzzle::{Search, Verdict};

use super::solver::{SLICE, Solver, Style};
use super::{Room, Setup, room_file};

/// The pars of the rooms that `--level random` plays.
const USUAL_PARS: RangeInclusive<u32> = 14..=30;
/// The size of a room, including the outer wall. The width is odd, so that the walls can be
/// mirrored around a middle column.
const WIDTH: usize = 9;
const HEIGHT: usize = 8;
const WALL_PAIRS: RangeInclusive<u32> = 3..=7;
/// The sets of pieces that a room may hold besides the player. Each set is equally likely.
const PIECE_SETS: [&str; 8] =
    ["OOMM", "OMMX", "OOMMXX", "OOMR", "OMRX", "OOMH", "OHRXX", "OOMM_=="];
/// The kinds of piece that are removed if the par stays the same without them.
const REMOVABLE_PIECES: [u8; 5] = *b"MRHX_";
/// Every monster starts at least this many steps from the player.
const HEAD_START: i32 = 3;
/// A room whose solution needs more positions than this is too hard for a person to plan, and is
/// discarded.
const LARGEST_SEARCH: usize = 5000;
/// After searching this many positions in total, the generator gives up and returns a built-in
/// room. No seed that was tested needs even a tenth of this budget.
const BUDGET: usize = 5_000_000;
const FALLBACK_ROOM: u32 = 3;

/// A room's symbols, row by row.
type Layout = [[u8; WIDTH]; HEIGHT];

pub(super) struct Generator {
    random: Random,
    pars: RangeInclusive<u32>,
    /// The work after which the generator gives up.
    budget: usize,
    /// The total number of positions that the generator's searches have found.
    work: usize,
    /// The puzzle and its par, once a puzzle has been found.
    puzzle: Option<(Layout, u32)>,
    /// The row and column of each piece that the generator has not yet tried to remove.
    untried: Vec<(usize, usize)>,
}

impl Search for Generator {
    type Found = (Room, u32);

    fn advance(&mut self) -> Option<(Room, u32)> {
        let slice_end = self.work + SLICE;
        while self.work < slice_end {
            match self.puzzle {
                None if self.work > self.budget => return Some(fallback_room()),
                None => self.try_new_room(),
                Some((layout, par)) => match self.untried.pop() {
                    Some(place) => self.try_without(place, layout, par),
                    None => return Some((room_of(&layout), par)),
                },
            }
        }
        None
    }
}

impl Room {
    /// The pars that [`generate`](Self::generate) can give a room.
    pub const GENERATED_PARS: RangeInclusive<u32> = 6..=40;

    /// Generates a room whose par is in a range, and returns the room with its par. The range from 14
    /// to 30 gives the rooms of [`Setup::random`]. Returns `None` if the range has none of the
    /// [`GENERATED_PARS`](Self::GENERATED_PARS).
    pub fn generate(seed: u64, pars: RangeInclusive<u32>) -> Option<(Self, u32)> {
        let possible = Self::GENERATED_PARS.filter(|par| pars.contains(par));
        let pars = possible.clone().min()?..=possible.max()?;
        Some(Generator { pars, budget: usize::MAX, ..Generator::new(seed) }.finish())
    }
}

impl Generator {
    pub(super) fn new(seed: u64) -> Self {
        let random = Random::new(seed);
        Self {
            random,
            pars: USUAL_PARS,
            budget: BUDGET,
            work: 0,
            puzzle: None,
            untried: Vec::new(),
        }
    }

    fn try_new_room(&mut self) {
        let layout = self.random_layout();
        if let Some(par) = self.par_if_puzzle(&layout) {
            self.puzzle = Some((layout, par));
            self.untried = inside()
                .filter(|&(row, col)| REMOVABLE_PIECES.contains(&layout[row][col]))
                .collect();
        }
    }

    /// Removes one piece from the puzzle, if the puzzle keeps its par without that piece. Removing
    /// the plate turns the gates into walls.
    fn try_without(&mut self, (row, col): (usize, usize), mut layout: Layout, par: u32) {
        let was_plate = layout[row][col] == b'_';
        layout[row][col] = b'.';
        if was_plate {
            for gate in layout.as_flattened_mut().iter_mut().filter(|symbol| **symbol == b'=') {
                *gate = b'#';
            }
        }
        if self.par_if_puzzle(&layout) == Some(par) {
            self.puzzle = Some((layout, par));
        }
    }

    fn random_layout(&mut self) -> Layout {
        let mut layout = [[b'#'; WIDTH]; HEIGHT];
        let mut floor: Vec<_> = inside().collect();
        for &(row, col) in &floor {
            layout[row][col] = b'.';
        }
        let choices = WALL_PAIRS.end() - WALL_PAIRS.start() + 1;
        for _ in 0..WALL_PAIRS.start() + self.random.below(choices) {
            let (row, col) = self.pick(&floor);
            layout[row][col] = b'#';
            layout[row][WIDTH - 1 - col] = b'#';
        }
        for piece in self.pick(&PIECE_SETS).bytes().chain(*b"P") {
            floor.retain(|&(row, col)| layout[row][col] == b'.');
            let (row, col) = self.pick(&floor);
            layout[row][col] = piece;
        }
        layout
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.random.below(choices.len() as u32) as usize]
    }

    /// Returns the room's par if the room is a real puzzle: it cannot be won without disappearing,
    /// nor by simply sneaking. The cheapest searches run first.
    fn par_if_puzzle(&mut self, layout: &Layout) -> Option<u32> {
        let room = Arc::new(room_of(layout));
        let player = room.start.player.cell();
        if room.start.monsters.iter().any(|monster| monster.cell().steps_to(player) < HEAD_START) {
            return None;
        }
        for style in [Style::Sneaking, Style::Bold] {
            if self.solve(&room, style) != Verdict::Unwinnable {
                return None;
            }
        }
        self.solve(&room, Style::Any).par().filter(|par| self.pars.contains(par))
    }

    fn solve(&mut self, room: &Arc<Room>, style: Style) -> Verdict<super::Input> {
        let mut solver = Solver::from_start(Arc::clone(room), style);
        let mut verdict = None;
        while verdict.is_none() && solver.frontier.found() < LARGEST_SEARCH {
            verdict = solver.advance();
        }
        self.work += solver.frontier.found();
        verdict.unwrap_or(Verdict::TooLarge)
    }
}

/// Returns the row and column of each cell inside the outer wall.
fn inside() -> impl Iterator<Item = (usize, usize)> {
    (1..HEIGHT - 1).flat_map(|row| (1..WIDTH - 1).map(move |col| (row, col)))
}

fn room_of(layout: &Layout) -> Room {
    let text = |row| str::from_utf8(row).expect("the symbols are ASCII");
    let rows: Vec<_> = (1..).zip(layout.iter().map(|row| text(row))).collect();
    room_file::read(&rows).expect("a layout has a player and a treasure")
}

fn fallback_room() -> (Room, u32) {
    let setup = Setup::built_in(FALLBACK_ROOM).expect("it is built in");
    (Room::clone(setup.level()), setup.par().expect("it can be won"))
}
