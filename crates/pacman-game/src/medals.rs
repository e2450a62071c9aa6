//! What Pacman's medals ask for.

use engine::{Game, Ladder, Status, Task};
use rules::Pacman;

use crate::PacmanGame;

const TOUR_POINTS: [u32; 3] = [300, 700, 1_500];
/// Silver allows one step more than par for each so many, rounded up.
const STEPS_PER_SPARE_STEP: u32 = 4;

pub(crate) fn of_tour(points: u32) -> Ladder {
    Ladder::by_count(points, TOUR_POINTS, "point")
}

pub(crate) fn of_maze(game: &PacmanGame) -> Ladder {
    let win = Task::Win { is_won: game.status() == Status::Won };
    if let Some(par) = game.arena.par_without_ghosts {
        let within = |most| Task::Within { count: game.steps(), most, unit: "step" };
        return Ladder::new([win, within(par + par.div_ceil(STEPS_PER_SPARE_STEP)), within(par)]);
    }
    let scoreboard = game.maze().scoreboard();
    let lives_lost = Pacman::LIVES - scoreboard.lives();
    let unharmed = Task::Avoid { has_happened: lives_lost > 0, what: "losing a life" };
    let ghosts = game.ghosts.len() as u32;
    if ghosts == 0 || !game.arena.has_super_ball {
        return Ladder::new([win, unharmed, unharmed]);
    }
    // Each meeting with a ghost is either a meal or a catch.
    let eaten = scoreboard.ghost_count().total().saturating_sub(lives_lost);
    Ladder::new([win, unharmed, Task::Reach { count: eaten, target: ghosts, unit: "ghost" }])
}
