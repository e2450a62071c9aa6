//! The autopilot of Sapper, which plays a shortest solution. It runs one slice of the solver in
//! each tick, and waits until the solver has finished.

use std::sync::Arc;

use engine::Bot;
use engine::puzzle::{Search, Verdict};

use super::choices::Position;
use super::shot::Shot;
use super::solver::Solver;
use super::{Aim, SapperGame};
use crate::Input;
use crate::autopilot::aim_and_fire;

#[derive(Default)]
pub(super) struct Autopilot {
    /// The position that the bot expects once the field is at rest. Any other position means that
    /// someone else has played.
    expected: Option<Position>,
    solver: Option<Solver>,
    /// The remaining shots, in reverse order.
    plan: Vec<Aim>,
}

impl Bot<SapperGame> for Autopilot {
    fn choose(&mut self, game: &SapperGame) -> Input {
        if !game.is_at_rest() {
            return Input::Wait;
        }
        let position = game.position();
        if self.expected.as_ref() != Some(&position) {
            self.solver = Some(Solver::new(Arc::clone(game.setup().level()), position.clone()));
            self.expected = Some(position.clone());
            self.plan.clear();
        }
        if let Some(verdict) = self.solver.as_mut().and_then(Solver::advance) {
            self.solver = None;
            if let Verdict::Way(way) = verdict {
                self.plan = way.into_iter().rev().collect();
            }
        }
        let Some(&Aim { ball, speed, .. }) = self.plan.last() else { return Input::Wait };
        if game.loaded_ball() != ball {
            return Input::Load(ball);
        }
        let input = aim_and_fire(game.cannon(), speed.into());
        if input == Input::Fire {
            self.plan.pop();
            let outcome = Shot::outcome(game.cannon().fire(game.wind()), ball, game.grid());
            self.expected = Some(position.after(ball, outcome, game.field()));
        }
        input
    }
}
