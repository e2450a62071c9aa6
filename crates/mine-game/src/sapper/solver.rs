//! Finds the fewest balls that clear a field, by trying every speed in every position, nearest
//! first. Among the shortest ways it takes the one that forgives the most.

use std::sync::Arc;

use engine::puzzle::{MAX_POSITIONS, Search, Verdict};
use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::shot::Shot;
use super::{Field, Grid, PHYSICS};
use crate::Cannon;

/// The shots that one slice of the search tries.
pub(super) const SLICE: usize = 600;
/// A way that forgives this many steps is as good as any.
const AMPLE_SLACK: u8 = 3;

/// Neighboring speeds that all leave the field the same.
pub(super) struct Aim {
    /// The one in the middle.
    pub(super) speed: u8,
    /// By how many steps that may be off, either way.
    pub(super) slack: u8,
    pub(super) outcome: Grid,
}

/// All that can be done with the next ball.
pub(super) fn aims(grid: &Grid, wind: i32) -> Vec<Aim> {
    let cannon = Cannon::new(&PHYSICS);
    let outcome = |speed| (speed as u8, Shot::outcome(cannon.with_speed(speed).fire(wind), grid));
    let outcomes: Vec<_> = (0..=Cannon::MAX_SPEED).map(outcome).collect();
    let aim = |run: &[(u8, Grid)]| {
        let slack = (run.len() - 1) / 2;
        let (speed, outcome) = run[slack].clone();
        Aim { speed, slack: slack as u8, outcome }
    };
    outcomes.chunk_by(|(_, one), (_, other)| one == other).map(aim).collect()
}

/// The best way that is known to a position.
#[derive(Debug, Clone, Copy)]
struct Way {
    shots: u32,
    /// The least slack of its shots.
    slack: u8,
    /// The number of the position before its last shot, and that shot's speed.
    last: Option<(usize, u8)>,
}

pub(super) struct Solver {
    field: Arc<Field>,
    /// Each grid with its place in the round of winds. Their order is the search's queue.
    found: IndexMap<(Grid, usize), Way, FxBuildHasher>,
    visited: usize,
    best_win: Option<Way>,
    /// The shots that have been tried. Each counts as a position toward the solver's limit.
    pub(super) work: usize,
}

impl Solver {
    /// From a grid on which so many balls have been fired.
    pub(super) fn new(field: Arc<Field>, grid: Grid, shots: u32) -> Self {
        let mut found = IndexMap::default();
        let start = Way { shots: 0, slack: AMPLE_SLACK, last: None };
        found.insert((grid, shots as usize % field.winds.len()), start);
        Self { field, found, visited: 0, best_win: None, work: 0 }
    }

    /// By how many steps any one shot of the way that was found may be off. A field is *fair* if
    /// that is 1 or more.
    pub(super) fn slack(&self) -> u8 {
        self.best_win.map_or(0, |win| win.slack)
    }

    fn visit(&mut self, (grid, turn): (Grid, usize), way: Way) {
        let next_turn = (turn + 1) % self.field.winds.len();
        for aim in aims(&grid, self.field.winds[turn]) {
            let last = Some((self.visited, aim.speed));
            let longer = Way { shots: way.shots + 1, slack: way.slack.min(aim.slack), last };
            let known = if aim.outcome.mines() == 0 {
                self.best_win.get_or_insert(longer)
            } else {
                self.found.entry((aim.outcome, next_turn)).or_insert(longer)
            };
            if longer.shots == known.shots && longer.slack > known.slack {
                *known = longer;
            }
        }
        self.work += Cannon::MAX_SPEED as usize + 1;
    }

    fn verdict(&self) -> Verdict<u8> {
        let Some(win) = self.best_win else { return Verdict::Unwinnable };
        let shots = std::iter::successors(win.last, |&(before, _)| self.found[before].last);
        let mut speeds: Vec<u8> = shots.map(|(_, speed)| speed).collect();
        speeds.reverse();
        Verdict::Way(speeds)
    }
}

impl Search for Solver {
    type Found = Verdict<u8>;

    fn advance(&mut self) -> Option<Verdict<u8>> {
        let slice_end = self.work + SLICE;
        while self.work < slice_end {
            let Some((position, &way)) = self.found.get_index(self.visited) else {
                return Some(self.verdict());
            };
            let is_spent = self.work > MAX_POSITIONS;
            match self.best_win {
                Some(win) if way.shots == win.shots || is_spent => return Some(self.verdict()),
                None if is_spent => return Some(Verdict::TooLarge),
                // No win from here could forgive more.
                Some(win) if way.slack <= win.slack => {}
                _ => self.visit(position.clone(), way),
            }
            self.visited += 1;
        }
        None
    }
}
