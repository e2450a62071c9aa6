//! Heads for the nearest thing to collect, by a move after which Pacman can still get away.

use std::cmp::Reverse;

use engine::{Bot, Game, Random, Status};
use maze::{Distances, Doors, Item};

use super::{Board, Input, TurnsGame};

/// A move is safe if Pacman can stay alive for this many turns after it.
const ESCAPE_TURNS: u32 = 30;
/// The positions that are tried for each move, at most.
const BUDGET: u32 = 1_500;

pub(super) struct Autopilot(Random);

impl Autopilot {
    /// The seed decides what it imagines the ghosts to do, and is unrelated to the game's.
    pub(super) fn new(seed: u64) -> Self {
        Self(Random::new(!seed))
    }
}

impl Bot<TurnsGame> for Autopilot {
    fn choose(&mut self, game: &TurnsGame) -> Input {
        let mut imagined = game.clone();
        imagined.reseed(self.0.seed());
        let board = game.board();
        let distances = distances_to_goal(board);
        let merit = |&way: &_| {
            let safe_turns = safe_turns(&imagined, Input::Go(way), ESCAPE_TURNS, &mut { BUDGET });
            let field = board.maze().grid().beside(board.pacman(), way);
            (safe_turns, Reverse(distances.steps(field)))
        };
        board.legal_moves(Board::PACMAN).max_by_key(merit).map_or(Input::Pass, Input::Go)
    }
}

fn distances_to_goal(board: &Board) -> Distances {
    let wants_exit = board.things_left() == 0;
    let items = board.maze().items();
    let goals = items.filter(|&(_, item)| (item == Item::Exit) == wants_exit);
    Distances::to(goals.map(|(field, _)| field), board.maze().grid(), Doors::Shut)
}

/// For how many turns, up to `wanted`, Pacman can keep his life if he begins with this input.
fn safe_turns(game: &TurnsGame, input: Input, wanted: u32, budget: &mut u32) -> u32 {
    let lives = |game: &TurnsGame| game.board().maze().scoreboard().lives();
    let mut after = game.clone();
    after.step(input, &mut Vec::new());
    *budget = budget.saturating_sub(1);
    if lives(&after) < lives(game) {
        return 0;
    }
    if wanted == 1 || after.status() == Status::Won {
        return wanted;
    }
    // Turning back is tried last, since it seldom leads away.
    let mut ways: Vec<_> = after.board().legal_moves(Board::PACMAN).collect();
    ways.sort_by_key(|&way| way == after.heading.opposite());
    let mut best = 0;
    for way in ways {
        if best < wanted - 1 && *budget > 0 {
            best = best.max(safe_turns(&after, Input::Go(way), wanted - 1, budget));
        }
    }
    1 + best
}
