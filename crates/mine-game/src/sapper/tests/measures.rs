//! Measures how much a field leaves the player to decide.

use std::collections::{HashMap, HashSet};

use crate::sapper::choices::Position;
use crate::sapper::{BallKind, Field};

/// A ball and a speed, and the position that they lead to.
struct Choice {
    ball: BallKind,
    speed: u8,
    next: Position,
}

pub(super) struct Measures<'a> {
    field: &'a Field,
    par: u32,
    /// Whether each position that was examined can be won with this many shots.
    winnable: HashMap<(Position, u32), bool>,
}

impl<'a> Measures<'a> {
    pub(super) fn new(field: &'a Field, par: u32) -> Self {
        Self { field, par, winnable: HashMap::new() }
    }

    fn start(&self) -> Position {
        Position::start_of(self.field)
    }

    fn choices(&self, position: &Position) -> Vec<Choice> {
        let mut choices = Vec::new();
        let flights = position.flights(self.field);
        for ball in position.balls() {
            for range in flights.speed_ranges(ball) {
                let next = position.after(ball, range.outcome, self.field);
                let choice = |speed| Choice { ball, speed, next: next.clone() };
                choices.extend((range.lowest..=range.highest).map(choice));
            }
        }
        choices
    }

    fn can_win(&mut self, position: &Position, shots: u32) -> bool {
        if position.grid.mines() == 0 || shots == 0 {
            return position.grid.mines() == 0;
        }
        let key = (position.clone(), shots);
        if let Some(&known) = self.winnable.get(&key) {
            return known;
        }
        let can_win = self.choices(position).iter().any(|it| self.can_win(&it.next, shots - 1));
        self.winnable.insert(key, can_win);
        can_win
    }

    /// Returns the number of different grids that the first shot can leave.
    pub(super) fn first_outcomes(&self) -> usize {
        let choices = self.choices(&self.start());
        choices.iter().map(|choice| &choice.next.grid).collect::<HashSet<_>>().len()
    }

    /// Returns the share of the opening choices after which par can still be reached.
    pub(super) fn share_that_keeps_par(&mut self) -> f64 {
        let choices = self.choices(&self.start());
        let keeping = choices.iter().filter(|it| self.can_win(&it.next, self.par - 1)).count();
        keeping as f64 / choices.len() as f64
    }

    /// Returns each ball and speed that loses par, although the speeds on both sides keep par. Every
    /// position from which par can be reached is examined.
    pub(super) fn traps(&mut self) -> Vec<(BallKind, u8)> {
        let mut traps = Vec::new();
        let mut positions = vec![self.start()];
        for shots_left in (0..self.par).rev() {
            let mut next_positions = Vec::new();
            for position in &positions {
                let choices = self.choices(position);
                let keeps: Vec<_> =
                    choices.iter().map(|it| self.can_win(&it.next, shots_left)).collect();
                for (three, keeps) in choices.windows(3).zip(keeps.windows(3)) {
                    if keeps == [true, false, true] && three[0].ball == three[2].ball {
                        traps.push((three[1].ball, three[1].speed));
                    }
                }
                for (choice, keeps_par) in choices.into_iter().zip(keeps) {
                    if keeps_par && !next_positions.contains(&choice.next) {
                        next_positions.push(choice.next);
                    }
                }
            }
            positions = next_positions;
        }
        traps
    }

    /// Returns whether a player who always takes a shot that leaves the fewest mines can make par.
    /// Every way of breaking a tie is tried.
    pub(super) fn greed_makes_par(&self) -> bool {
        self.greed_wins(&self.start(), self.par)
    }

    fn greed_wins(&self, position: &Position, shots: u32) -> bool {
        if position.grid.mines() == 0 || shots == 0 {
            return position.grid.mines() == 0;
        }
        let mut choices = self.choices(position);
        choices.dedup_by(|one, other| one.next == other.next);
        let fewest = choices.iter().map(|choice| choice.next.grid.mines()).min();
        let mut best = choices.iter().filter(|choice| Some(choice.next.grid.mines()) == fewest);
        best.any(|choice| self.greed_wins(&choice.next, shots - 1))
    }
}
