//! What Pacman's medals ask for.

use engine::{Ladder, Status, Task};
use rules::Pacman;

use crate::arena::Arena;

const TOUR_POINTS: [u32; 3] = [300, 700, 1_500];
/// Silver allows one step more than par for each so many, rounded up.
const STEPS_PER_SPARE_STEP: u32 = 4;

pub(crate) fn of_tour(points: u32) -> Ladder {
    Ladder::by_count(points, TOUR_POINTS, "point")
}

pub(crate) fn of_maze(arena: &Arena, scoreboard: &Pacman, status: Status, steps: u32) -> Ladder {
    let win = Task::Win { is_won: status == Status::Won };
    let ghosts = arena.dens.len() as u32;
    if ghosts == 0
        && let Some(par) = arena.par()
    {
        let within = |most| Task::Within { count: steps, most, unit: "step" };
        return Ladder::new([win, within(par + par.div_ceil(STEPS_PER_SPARE_STEP)), within(par)]);
    }
    let lives_lost = Pacman::LIVES - scoreboard.lives();
    let unharmed = Task::Avoid { has_happened: lives_lost > 0, what: "losing a life" };
    if ghosts == 0 || !arena.has_super_ball {
        return Ladder::new([win, unharmed, unharmed]);
    }
    // Each meeting with a ghost is either a meal or a catch.
    let eaten = scoreboard.ghost_count().total().saturating_sub(lives_lost);
    Ladder::new([win, unharmed, Task::Reach { count: eaten, target: ghosts, unit: "ghost" }])
}
