//! Finds the fewest balls that clear a field, by a breadth-first search that tries every kind of
//! ball at every speed in every position.
//!
//! Among the shortest solutions, the solver picks the most forgiving. A shot's *tolerance* is how
//! far its speed may be off, in either direction, without changing the outcome.

use std::sync::Arc;

use engine::puzzle::{MAX_POSITIONS, Search, Verdict};
use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::choices::Position;
use super::{Aim, BallKind, Field};
use crate::Cannon;

/// The number of shots that one slice of the search simulates.
pub(super) const SLICE: usize = 600;
/// A solution with this tolerance counts as forgiving enough, so more tolerance is not searched
/// for.
const AMPLE_TOLERANCE: u8 = 3;

/// The best known sequence of shots that leads to a position.
#[derive(Debug, Clone, Copy)]
struct Way {
    shots: u32,
    /// The lowest tolerance among the shots.
    tolerance: u8,
    /// The index of the position before the last shot, and that shot.
    last: Option<(usize, Aim)>,
}

pub(super) struct Solver {
    pub(super) field: Arc<Field>,
    /// The positions found so far. The order of the entries is also the search's queue.
    found: IndexMap<Position, Way, FxBuildHasher>,
    visited: usize,
    best_win: Option<Way>,
    /// The number of shots simulated so far. Each shot counts as one position toward the solver's
    /// limit.
    pub(super) work: usize,
}

impl Solver {
    pub(super) fn new(field: Arc<Field>, start: Position) -> Self {
        let way = Way { shots: 0, tolerance: AMPLE_TOLERANCE, last: None };
        let found = IndexMap::from_iter([(start, way)]);
        Self { field, found, visited: 0, best_win: None, work: 0 }
    }

    pub(super) fn from_start(field: Arc<Field>) -> Self {
        let start = Position::start_of(&field);
        Self::new(field, start)
    }

    fn visit(&mut self, position: &Position, way: Way) {
        let flights = position.flights(&self.field);
        // A shot that changes no piece is of use only to wait for another wind.
        let can_wait = self.field.winds.len() > 1;
        for ball in position.balls() {
            // Once a win is known, only a last shot is of use, and a planter clears nothing.
            if ball == BallKind::Planter && self.best_win.is_some() {
                continue;
            }
            let ranges = flights.speed_ranges(ball).into_iter();
            for range in ranges.filter(|range| can_wait || range.outcome != position.grid) {
                let aim = range.aim(ball);
                let tolerance = way.tolerance.min(aim.tolerance);
                let longer =
                    Way { shots: way.shots + 1, tolerance, last: Some((self.visited, aim)) };
                self.add(position.after(ball, range.outcome, &self.field), longer);
            }
            self.work += Cannon::MAX_SPEED as usize + 1;
        }
    }

    /// Records a way to a position, unless a shorter or a more forgiving way is known.
    fn add(&mut self, position: Position, way: Way) {
        let known = if position.grid.mines() == 0 {
            self.best_win.get_or_insert(way)
        } else {
            self.found.entry(position).or_insert(way)
        };
        if way.shots == known.shots && way.tolerance > known.tolerance {
            *known = way;
        }
    }

    fn verdict(&self) -> Verdict<Aim> {
        let Some(win) = self.best_win else { return Verdict::Unwinnable };
        let shots = std::iter::successors(win.last, |&(before, _)| self.found[before].last);
        let mut aims: Vec<Aim> = shots.map(|(_, aim)| aim).collect();
        aims.reverse();
        Verdict::Way(aims)
    }
}

impl Search for Solver {
    type Found = Verdict<Aim>;

    fn advance(&mut self) -> Option<Verdict<Aim>> {
        let slice_end = self.work + SLICE;
        while self.work < slice_end {
            let Some((position, &way)) = self.found.get_index(self.visited) else {
                return Some(self.verdict());
            };
            let is_past_limit = self.work > MAX_POSITIONS;
            match self.best_win {
                Some(win) if way.shots == win.shots || is_past_limit => {
                    return Some(self.verdict());
                }
                None if is_past_limit => return Some(Verdict::TooLarge),
                // Skip this position, because no win from here could be more forgiving than the
                // best win so far.
                Some(win) if way.tolerance <= win.tolerance => {}
                _ => self.visit(&position.clone(), way),
            }
            self.visited += 1;
        }
        None
    }
}

/// A solver whose solution has only the speed of each shot.
pub(super) struct SpeedSolver(pub(super) Solver);

impl Search for SpeedSolver {
    type Found = Verdict<u8>;

    fn advance(&mut self) -> Option<Verdict<u8>> {
        Some(self.0.advance()?.map(|aim| aim.speed))
    }
}
