//! Hints. A hint gives the next action of a shortest solution, or says how many turns to undo
//! before the room can be won again.

use std::sync::Arc;

use engine::puzzle::{Search, Verdict};
use engine::{Game, Status, Timeline};

use super::position::Position;
use super::solver::Solver;
use super::{HeistGame, Input};

/// A hint for a timeline looks back at most this many ticks, and then at the start.
const MOST_TICKS_BACK: u32 = 1000;

/// What a hint says.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Advice {
    /// This action begins a shortest solution from the current position.
    Play(Input),
    /// The room cannot be won from here, but it could be won this many turns ago.
    GoBack(u32),
    /// The room could never be won.
    Unwinnable,
    /// The solver gave up.
    TooLarge,
}

/// A search that ends with [`Advice`].
#[derive(Debug, Clone)]
pub struct Hint {
    solver: Solver,
    /// The earlier positions that are left to try, oldest first. Each comes with how many turns ago
    /// it occurred.
    earlier: Vec<(u32, Position)>,
    /// How many turns ago the position that is being searched occurred.
    turns_back: u32,
}

impl Hint {
    /// Starts the search for a hint. `earlier` holds the game after each earlier turn, oldest
    /// first. If some turns are missing, the hint may send the player further back than necessary.
    pub fn new(game: &HeistGame, earlier: &[HeistGame]) -> Self {
        let start = HeistGame::new(game.setup());
        let games = [&start].into_iter().chain(earlier).chain([game]);
        let mut earlier: Vec<_> = games
            .filter(|past| past.status() == Status::Playing)
            .map(|past| (game.turns().saturating_sub(past.turns()), past.position.clone()))
            .collect();
        let (turns_back, position) = earlier.pop().expect("the start is among them");
        let solver = Solver::new(Arc::clone(game.setup().level()), position);
        Self { solver, earlier, turns_back }
    }

    /// Starts the search for a hint at a timeline's current tick.
    pub fn in_timeline(timeline: &Timeline<HeistGame>) -> Self {
        let game = timeline.game();
        let mut replay = timeline.clone();
        replay.seek(game.tick().saturating_sub(MOST_TICKS_BACK));
        let mut earlier = Vec::new();
        while replay.game().tick() < game.tick() && replay.advance(&mut Vec::new()) {
            earlier.push(replay.game().clone());
        }
        Self::new(game, &earlier)
    }
}

impl Search for Hint {
    type Found = Advice;

    fn advance(&mut self) -> Option<Advice> {
        match self.solver.advance()? {
            Verdict::Way(way) if self.turns_back == 0 => Some(Advice::Play(way[0])),
            Verdict::Way(_) => Some(Advice::GoBack(self.turns_back)),
            Verdict::TooLarge => Some(Advice::TooLarge),
            Verdict::Unwinnable => {
                // No position found so far can be won, so the search keeps them all and does not
                // explore them again.
                while let Some((turns_back, position)) = self.earlier.pop() {
                    if self.solver.frontier.add_start(position) {
                        self.turns_back = turns_back;
                        return None;
                    }
                }
                Some(Advice::Unwinnable)
            }
        }
    }
}
