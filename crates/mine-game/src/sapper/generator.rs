//! Generates a field from a seed. The generator places small random structures side by side, and
//! tries again until the field is fair and needs a chain reaction.

use std::ops::RangeInclusive;
use std::sync::Arc;

use engine::Random;
use engine::puzzle::{Search, Verdict};

use super::solver::Solver;
use super::{Cell, Field, Grid, PHYSICS, Piece, Setup};

const PARS: RangeInclusive<u32> = 3..=5;
/// A field with this many mines and a par of at most 5 must have chain reactions.
const FEWEST_MINES: u32 = 8;
/// The columns that the generator uses. Column 0 is too close to the cannon.
const COLUMNS: RangeInclusive<i32> = 1..=16;
/// Each structure is written as its rows from the top down, with `/` between them.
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
/// One field in this many has wind. The wind then alternates between `WINDS` strengths.
const WINDY_ODDS: u32 = 3;
const WINDS: usize = 2;
/// A field whose solution needs more simulated shots than this is too hard for a person to plan,
/// and is discarded.
const LARGEST_SEARCH: usize = 6000;
/// After simulating this many shots in total, the generator gives up and returns a built-in field.
/// No seed that was tested needs even a tenth of this budget.
const BUDGET: usize = 5_000_000;
const FALLBACK_FIELD: u32 = 4;

pub(super) struct Generator {
    random: Random,
    /// The total number of shots that the searches of discarded fields have simulated.
    work: usize,
    solver: Solver,
}

impl Generator {
    pub(super) fn new(seed: u64) -> Self {
        Self::trying_next(Random::new(seed), 0)
    }

    fn trying_next(mut random: Random, work: usize) -> Self {
        let mut field = random_field(&mut random);
        while field.grid.mines() < FEWEST_MINES {
            field = random_field(&mut random);
        }
        Self { random, work, solver: Solver::from_start(Arc::new(field)) }
    }
}

impl Search for Generator {
    type Found = (Field, u32);

    fn advance(&mut self) -> Option<(Field, u32)> {
        let verdict = self.solver.advance();
        if let Some(Verdict::Way(aims)) = &verdict
            && PARS.contains(&(aims.len() as u32))
            && aims.iter().all(|aim| aim.is_fair())
        {
            return Some((Field::clone(&self.solver.field), aims.len() as u32));
        }
        if verdict.is_some() || self.solver.work > LARGEST_SEARCH {
            *self = Self::trying_next(self.random.clone(), self.work + self.solver.work);
        }
        (self.work > BUDGET).then(fallback_field)
    }
}

fn random_field(random: &mut Random) -> Field {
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
                grid.set(Cell { column, row }, Piece::of_symbol(symbol));
            }
        }
        left += width;
    }
    let strongest = PHYSICS.strongest_wind;
    let is_windy = random.below(WINDY_ODDS) == 0;
    let wind = |_| random.below(2 * strongest as u32 + 1) as i32 - strongest;
    Field::new(grid, if is_windy { (0..WINDS).map(wind).collect() } else { Vec::new() })
}

fn fallback_field() -> (Field, u32) {
    let setup = Setup::built_in(FALLBACK_FIELD).expect("it is built in");
    (Field::clone(setup.level()), setup.par().expect("it can be won"))
}
