//! Makes a field from a seed. It sets small structures side by side at random, until the field is
//! fair and has a chain in it.

use std::ops::RangeInclusive;
use std::sync::Arc;

use engine::Random;
use engine::puzzle::{Search, Verdict};

use super::field::piece_of;
use super::solver::Solver;
use super::{Cell, Field, Grid, PHYSICS, Setup};

const PARS: RangeInclusive<u32> = 3..=5;
/// With this many and a par of at most 5, there must be chains.
const FEWEST_MINES: u32 = 8;
/// The columns that it uses. A ball has too little room before the first.
const COLUMNS: RangeInclusive<i32> = 1..=16;
/// Each is its rows from the top down, with `/` between them.
const STRUCTURES: [&str; 14] = [
    "*.*",
    "*.*.*",
    "**",
    "*.A.*",
    "*/C/C/C",
    "*/C/C",
    "A/C",
    "*.*/###",
    ".###/*.*.",
    "#/#",
    "*/#/#",
    "*>.",
    ".<*",
    "*C*",
];
const WIDEST_GAP: u32 = 2;
/// One field in this many has wind, which changes among so many strengths.
const WINDY_ODDS: u32 = 3;
const WINDS: usize = 2;
/// A field that needs more shots tried is too tangled to plan in, and is dropped.
const LARGEST_SEARCH: usize = 6000;
/// Past this many shots in all, the seed gets a built-in field. No seed that was tried needs a
/// tenth of it.
const BUDGET: usize = 5_000_000;
const LAST_RESORT: u32 = 4;

pub(super) struct Generator {
    random: Random,
    /// The shots that all its searches have tried.
    work: usize,
    field: Arc<Field>,
    solver: Solver,
}

impl Generator {
    pub(super) fn new(seed: u64) -> Self {
        Self::trying_next(Random::new(seed), 0)
    }

    fn trying_next(mut random: Random, work: usize) -> Self {
        let mut field = sketch(&mut random);
        while field.grid.mines() < FEWEST_MINES {
            field = sketch(&mut random);
        }
        let field = Arc::new(field);
        let solver = Solver::new(Arc::clone(&field), field.grid.clone(), 0);
        Self { random, work, field, solver }
    }
}

impl Search for Generator {
    type Found = (Field, u32);

    fn advance(&mut self) -> Option<(Field, u32)> {
        let verdict = self.solver.advance();
        if let Some(par) = verdict.as_ref().and_then(Verdict::par).filter(|par| PARS.contains(par))
            && self.solver.slack() >= 1
        {
            return Some((Field::clone(&self.field), par));
        }
        if verdict.is_some() || self.solver.work > LARGEST_SEARCH {
            *self = Self::trying_next(self.random.clone(), self.work + self.solver.work);
        }
        (self.work > BUDGET).then(last_resort)
    }
}

fn sketch(random: &mut Random) -> Field {
    let mut grid = Grid::default();
    let mut left = *COLUMNS.start();
    loop {
        left += random.below(WIDEST_GAP + 1) as i32;
        let structure = STRUCTURES[random.below(STRUCTURES.len() as u32) as usize];
        let width = structure.split('/').map(str::len).max().unwrap_or(0) as i32;
        if !COLUMNS.contains(&(left + width - 1)) {
            break;
        }
        for (row, symbols) in (0..).zip(structure.rsplit('/')) {
            for (column, symbol) in (left..).zip(symbols.chars()) {
                grid.set(Cell { column, row }, piece_of(symbol));
            }
        }
        left += width;
    }
    let strongest = PHYSICS.strongest_wind;
    let is_windy = random.below(WINDY_ODDS) == 0;
    let wind = |_| random.below(2 * strongest as u32 + 1) as i32 - strongest;
    Field::new(grid, if is_windy { (0..WINDS).map(wind).collect() } else { Vec::new() })
}

fn last_resort() -> (Field, u32) {
    let setup = Setup::built_in(LAST_RESORT).expect("it is built in");
    (Field::clone(setup.level()), setup.par().expect("it can be won"))
}
