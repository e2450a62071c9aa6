//! Asks Sapper's solver about a field: its par, whether it is fair, and the shots that clear it.

use std::sync::Arc;

use arcade::count;
use engine::puzzle::{Search, Verdict};
use maze::Position;
use mine_game::sapper::{Aim, Cell, Field};
use ui::{Pos2, pos2};
use views::sapper::balls;

use super::{ROWS, setup_of};
use crate::grid::Grid;
use crate::level_kind::{Level, Task};
use crate::solver_check::{Analysis, Shot};

pub(super) fn begin(grid: &Grid) -> Result<Task<Analysis>, String> {
    let floating = Field::floating_pieces(&grid.rows());
    if !floating.is_empty() {
        let position = |Cell { column, row }| Position::new(ROWS as i32 - 1 - row, column);
        let analysis = Analysis {
            out_of_reach: floating.into_iter().map(position).collect(),
            ..Analysis::bad("A mine or a crate needs something under it.")
        };
        return Ok(Box::new(move || Some(analysis.clone())));
    }
    let field = Arc::clone(setup_of(&Level::new("", grid.clone()))?.level());
    let mut solver = Arc::clone(&field).aim_solver();
    Ok(Box::new(move || {
        Some(match solver.advance()? {
            Verdict::Way(aims) => solved(&field, &aims),
            Verdict::Unwinnable if field.hand().is_some() => {
                Analysis::bad("Not winnable with this hand.")
            }
            Verdict::Unwinnable => Analysis::bad("Not winnable, however you play."),
            Verdict::TooLarge => {
                Analysis::warning("The field is too large to solve, so it has no par.")
            }
        })
    }))
}

fn solved(field: &Field, aims: &[Aim]) -> Analysis {
    let par = format!("Par is {}.", count(aims.len(), "ball"));
    let verdict = if aims.iter().all(|aim| aim.is_fair()) {
        Analysis::good(format!("{par} The field is fair."))
    } else {
        Analysis::warning(format!("{par} Not fair: a shot needs an exact speed."))
    };
    let mut shots = Vec::new();
    for ((number, aim), path) in (1..).zip(aims).zip(field.paths_of(aims)) {
        shots.push(Shot {
            label: format!("{number}. {} at {}", balls::title(aim.ball), aim.speed),
            color: balls::color(aim.ball),
            path: path.into_iter().map(in_cells).collect(),
        });
    }
    Analysis { shots, ..verdict }
}

/// Converts a point of the game to a point of the editor's grid.
fn in_cells(point: geometry::Point) -> Pos2 {
    let corner = Cell { column: 0, row: ROWS as i32 - 1 }.rectangle().location();
    pos2(((point.x - corner.x) / Cell::SIDE) as f32, ((point.y - corner.y) / Cell::SIDE) as f32)
}
