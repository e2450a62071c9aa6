//! A bot that plays at a human pace. It searches copies of the game for a path to the next treasure
//! from which the player can also escape.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use engine::{Bot, Game, Status, TICKS_PER_SECOND};

use crate::{Event, Input, MonsterGame};

/// The number of ticks between two actions. The bot acts five times a second.
const PACE: u32 = TICKS_PER_SECOND / 5;
/// A position counts as safe if the player can survive this many more actions.
const ESCAPE_ACTIONS: u32 = 10;
/// Hiding costs points, so the bot accepts a detour of this many steps to stay visible.
const HIDING_COST: i32 = 14;
/// The most actions that one search may try. This limits the time that a decision takes.
const BUDGET: u32 = 3000;

/// A bot that acts at most five times a second.
#[derive(Debug, Clone, Default)]
pub struct Autopilot {
    /// The remaining actions in reverse order, each with the game state that it was planned for.
    plan: Vec<(MonsterGame, Input)>,
}

impl Autopilot {
    /// Returns the best action for a player who acts only once in this many `ticks`.
    pub fn action_at_pace(game: &MonsterGame, ticks: u32) -> Input {
        Search::best_plan(imagine(game), ticks).pop().map_or(Input::Wait, |(_, input)| input)
    }
}

/// Returns a copy of the game with other random numbers.
fn imagine(game: &MonsterGame) -> MonsterGame {
    let mut imagined = game.clone();
    imagined.reseed(0);
    imagined
}

impl Bot<MonsterGame> for Autopilot {
    fn choose(&mut self, game: &MonsterGame) -> Input {
        if !game.tick().is_multiple_of(PACE) {
            return Input::Wait;
        }
        let imagined = imagine(game);
        if self.plan.last().is_none_or(|(expected, _)| *expected != imagined) {
            self.plan = Search::best_plan(imagined, PACE);
        }
        self.plan.pop().map_or(Input::Wait, |(_, input)| input)
    }
}

struct Search {
    budget: u32,
    /// The number of ticks between two actions.
    pace: u32,
    events: Vec<Event>,
}

struct Node {
    game: MonsterGame,
    cost: i32,
    /// The index of the previous node, and the action taken there.
    from: Option<(usize, Input)>,
}

impl Search {
    fn best_plan(game: MonsterGame, pace: u32) -> Vec<(MonsterGame, Input)> {
        let mut search = Self { budget: BUDGET, pace, events: Vec::new() };
        search.plan(&game).unwrap_or_else(|| search.flee(game))
    }

    /// Returns a plan that reaches a treasure safely. This is an A* search over copies of the game,
    /// which never follows an action that gets the player caught.
    fn plan(&mut self, start: &MonsterGame) -> Option<Vec<(MonsterGame, Input)>> {
        let mut nodes = vec![Node { game: start.clone(), cost: 0, from: None }];
        // Each entry is (estimated total cost, remaining cost, node index). The smallest entry is
        // taken first.
        let mut open = BinaryHeap::from([Reverse((0, 0, 0))]);
        let mut seen = HashSet::new();
        while self.budget > 0
            && let Some(Reverse((_, _, index))) = open.pop()
        {
            let game = nodes[index].game.clone();
            if game.score() > start.score() {
                if game.level != start.level || self.survives(&game, ESCAPE_ACTIONS) {
                    let way = std::iter::successors(nodes[index].from, |&(at, _)| nodes[at].from);
                    return Some(way.map(|(at, input)| (nodes[at].game.clone(), input)).collect());
                }
            } else if seen.insert((game.player, game.has_hidden)) {
                for input in Input::ALL {
                    let Some(next) = self.after(&game, input) else { continue };
                    let hides = next.has_hidden && !game.has_hidden;
                    let penalty = if hides { HIDING_COST } else { 0 };
                    let cost = nodes[index].cost + 1 + penalty;
                    let left = if next.score() > start.score() { 0 } else { actions_left(&next) };
                    open.push(Reverse((cost + left, left, nodes.len())));
                    nodes.push(Node { game: next, cost, from: Some((index, input)) });
                }
            }
        }
        None
    }

    /// Returns a plan of the one action that keeps the player alive the longest. The bot uses this
    /// when it cannot reach a treasure.
    fn flee(&mut self, game: MonsterGame) -> Vec<(MonsterGame, Input)> {
        for actions in (0..=ESCAPE_ACTIONS).rev() {
            self.budget = BUDGET / ESCAPE_ACTIONS;
            for input in Input::ALL {
                if self.survives_after(&game, input, actions) {
                    return vec![(game, input)];
                }
            }
        }
        vec![(game, Input::Wait)]
    }

    fn survives(&mut self, game: &MonsterGame, actions: u32) -> bool {
        actions == 0
            || game.status() == Status::Won
            || Input::ALL.into_iter().any(|input| self.survives_after(game, input, actions - 1))
    }

    fn survives_after(&mut self, game: &MonsterGame, input: Input, actions: u32) -> bool {
        self.budget > 0 && self.after(game, input).is_some_and(|next| self.survives(&next, actions))
    }

    /// Returns a copy of the game at the time of the next action, or `None` if the player is caught
    /// before then.
    fn after(&mut self, game: &MonsterGame, input: Input) -> Option<MonsterGame> {
        self.budget = self.budget.saturating_sub(1);
        let mut game = game.clone();
        self.events.clear();
        game.step(input, &mut self.events);
        for _ in 1..self.pace {
            game.step(Input::Wait, &mut self.events);
        }
        (game.status() != Status::Over).then_some(game)
    }
}

/// Returns a lower bound on the number of actions needed to collect a treasure.
fn actions_left(game: &MonsterGame) -> i32 {
    let player = game.player();
    let walks =
        game.treasures().iter().map(|to| (to.x - player.x()).abs() + (to.y - player.y()).abs());
    walks.min().unwrap_or(0) + i32::from(!player.is_visible())
}
