//! Plays a shortest way. It thinks for a slice in each tick, and waits until it has one.

use std::sync::Arc;

use engine::Bot;
use engine::puzzle::{Search, Verdict};

use super::shot::Shot;
use super::solver::Solver;
use super::{Grid, SapperGame};
use crate::Input;
use crate::autopilot::aim_and_fire;

#[derive(Default)]
pub(super) struct Autopilot {
    /// The grid and the count of shots at the next rest, if nobody else plays.
    expected: Option<(Grid, u32)>,
    solver: Option<Solver>,
    /// The speeds still to fire, last first.
    plan: Vec<u8>,
}

impl Bot<SapperGame> for Autopilot {
    fn choose(&mut self, game: &SapperGame) -> Input {
        if !game.is_at_rest() {
            return Input::Wait;
        }
        let position = Some((game.grid().clone(), game.shots()));
        if self.expected != position {
            let field = Arc::clone(game.setup().level());
            self.solver = Some(Solver::new(field, game.grid().clone(), game.shots()));
            self.expected = position;
            self.plan.clear();
        }
        if let Some(verdict) = self.solver.as_mut().and_then(Solver::advance) {
            self.solver = None;
            if let Verdict::Way(way) = verdict {
                self.plan = way.into_iter().rev().collect();
            }
        }
        let Some(&speed) = self.plan.last() else { return Input::Wait };
        let input = aim_and_fire(game.cannon(), speed.into());
        if input == Input::Fire {
            self.plan.pop();
            let outcome = Shot::outcome(game.cannon().fire(game.wind()), game.grid());
            self.expected = Some((outcome, game.shots() + 1));
        }
        input
    }
}
