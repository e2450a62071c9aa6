//! A bot that plays by looking ahead. At the center of each field, it searches copies of the game
//! for the nearest goal from which Pacman can also escape.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use engine::{Bot, Game, Random, Status};
use maze::{Direction, Distances, Doors, Position};

use crate::{Event, GhostMode, Input, PacmanGame};

/// A position counts as safe if Pacman can move this many more fields without being caught.
const ESCAPE_FIELDS: u32 = 18;
/// The search looks at most this many fields ahead, so a distant goal is approached in stages.
const HORIZON_FIELDS: u32 = 24;
/// The ticks that Pacman needs to cross a field, at his lowest speed.
const FIELD_TICKS: u32 = 8;
/// The bot hunts frightened ghosts within this many fields, as long as the super state will last
/// for more than `HUNT_BALLS` balls.
const HUNT_FIELDS: i32 = 6;
const HUNT_BALLS: u32 = 3;
/// The amount of work that one decision may take. Simulating a [`Leg`] costs `LEG_WORK`, plus more
/// for each ghost to move and for the fields to copy. So a search in a large or crowded maze tries
/// fewer legs.
const DECISION_WORK: usize = 2_400_000;
const LEG_WORK: usize = 1000;
const GHOST_WORK: usize = 250;
const FIELDS_PER_WORK: usize = 8;
/// When no goal is safe, each direction of escape is searched with the budget divided by this
/// number.
const FLEE_BUDGET_DIVISOR: u32 = 3;

/// A bot that clears mazes, and banks as soon as it can.
#[derive(Debug, Clone)]
pub struct Autopilot {
    random: Random,
    leg: Option<Leg>,
    /// The tick at which the bot expects to see the game next. Any other tick means that someone
    /// else has played or rewound the game.
    next_tick: u32,
}

/// One part of Pacman's route, from the center of a field to the center of the next.
#[derive(Debug, Clone, Copy)]
struct Leg {
    way: Direction,
    steps: u32,
    round: u32,
    ghosts_met: u32,
}

impl Leg {
    fn begin(way: Direction, game: &PacmanGame) -> Self {
        let ghosts_met = game.maze().scoreboard().ghost_count().total();
        Self { way, steps: game.steps(), round: game.round(), ghosts_met }
    }

    fn is_done(&self, game: &PacmanGame) -> bool {
        let is_at_next_center = game.steps() != self.steps
            && game.state.runner.has_reached_center(game.state.strides.pacman);
        let was_caught =
            game.maze().scoreboard().ghost_count().total() != self.ghosts_met && !game.is_moving();
        is_at_next_center || was_caught || game.round() != self.round
    }
}

impl Autopilot {
    /// Creates the bot. The seed decides how the bot imagines that frightened ghosts will move, and
    /// is unrelated to the game's seed.
    pub fn new(seed: u64) -> Self {
        Self { random: Random::new(!seed), leg: None, next_tick: 0 }
    }

    /// Returns the best direction for a player who can change direction only once in this many
    /// `ticks`, or `None` if Pacman cannot move.
    pub fn way_to_hold(&mut self, game: &PacmanGame, ticks: u32) -> Option<Direction> {
        // A player who acts in every tick can turn wherever the autopilot would.
        Search::best_way(&self.imagine(game), (ticks > 1).then_some(ticks))
    }

    /// Returns a copy of the game with other random numbers.
    fn imagine(&mut self, game: &PacmanGame) -> PacmanGame {
        let mut imagined = game.clone();
        imagined.reseed(self.random.seed());
        // Clearing the maze ends the search, so there is no need to build the tour's next maze.
        imagined.state.is_tour = false;
        imagined
    }
}

impl Bot<PacmanGame> for Autopilot {
    fn choose(&mut self, game: &PacmanGame) -> Input {
        if game.can_bank() {
            return Input::Bank;
        }
        if game.tick() != self.next_tick || self.leg.is_none_or(|leg| leg.is_done(game)) {
            self.leg = Search::best_way(&self.imagine(game), None).map(|way| Leg::begin(way, game));
        }
        self.next_tick = game.tick() + 1;
        self.leg.map_or(Input::Wait, |leg| Input::Go(leg.way))
    }
}

struct Search {
    /// The number of legs that may still be simulated. This limits the time that one decision
    /// takes.
    budget: u32,
    /// The length of each leg, if the legs do not end at the centers of fields.
    leg_ticks: Option<u32>,
    events: Vec<Event>,
}

/// A copy of the game that the search has reached.
struct Node {
    game: PacmanGame,
    /// The first direction of the path to this node, or `None` for the start node.
    first_way: Option<Direction>,
    /// The length of the path to this node, in fields.
    fields: u32,
}

impl Search {
    fn best_way(game: &PacmanGame, leg_ticks: Option<u32>) -> Option<Direction> {
        let grid = game.maze().grid();
        let fields = grid.width() * grid.height();
        let work_of_leg = LEG_WORK + fields / FIELDS_PER_WORK + game.ghosts.len() * GHOST_WORK;
        let budget = (DECISION_WORK / work_of_leg) as u32;
        let mut search = Self { budget, leg_ticks, events: Vec::new() };
        search.way_to_goal(game).or_else(|| search.way_to_flee(game, budget / FLEE_BUDGET_DIVISOR))
    }

    /// Returns the first direction of a shortest safe path to a goal. This is an A* search over
    /// copies of the game, which never follows a move that gets Pacman caught.
    fn way_to_goal(&mut self, start: &PacmanGame) -> Option<Direction> {
        let to_goal = Distances::to(goals(start), start.maze().grid(), Doors::Shut);
        let mut nodes = vec![Node { game: start.clone(), first_way: None, fields: 0 }];
        // Each entry is (estimated total length, remaining length, node index). The smallest entry
        // is taken first.
        let mut open = BinaryHeap::from([Reverse((0, 0, 0))]);
        let mut seen = HashSet::new();
        while self.budget > 0
            && let Some(Reverse((_, left, index))) = open.pop()
        {
            let Node { ref game, first_way, fields } = nodes[index];
            let is_at_goal = fields > 0 && left == 0;
            let is_at_horizon = fields >= HORIZON_FIELDS;
            if (is_at_goal || is_at_horizon) && self.survival(game, ESCAPE_FIELDS) == ESCAPE_FIELDS
            {
                return first_way;
            }
            if is_at_horizon {
                continue;
            }
            for way in self.ways_to_try(game) {
                let game = &nodes[index].game;
                if seen.insert((self.place_of(game), way))
                    && let Some(next) = self.after(game, way)
                {
                    let left = self.legs_left(start, &next, &to_goal);
                    open.push(Reverse((fields + 1 + left, left, nodes.len())));
                    let first_way = first_way.or(Some(way));
                    nodes.push(Node { game: next, first_way, fields: fields + 1 });
                }
            }
        }
        None
    }

    /// A leg of a fixed length may also hold a direction that opens only further on.
    fn ways_to_try(&self, game: &PacmanGame) -> impl Iterator<Item = Direction> + use<> {
        let (moves, is_timed) = (game.moves(), self.leg_ticks.is_some());
        let later = Direction::ALL.into_iter().filter(move |&way| is_timed && !moves.contains(way));
        moves.chain(later)
    }

    /// Returns Pacman's field and, if legs can end anywhere, his place within that field.
    fn place_of(&self, game: &PacmanGame) -> (Position, Option<Position>) {
        (game.playfield.pacman(), self.leg_ticks.map(|_| game.state.runner.offset()))
    }

    /// Estimates the legs that are left to a goal. A leg of a fixed length may run past its goal.
    fn legs_left(&self, start: &PacmanGame, game: &PacmanGame, to_goal: &Distances) -> u32 {
        let fields = to_goal.steps(game.playfield.pacman()).unwrap_or(0);
        match self.leg_ticks {
            None => fields,
            Some(_) if game.score() > start.score() => 0,
            Some(ticks) => (fields * FIELD_TICKS).div_ceil(ticks),
        }
    }

    /// Returns the direction in which Pacman survives the longest.
    fn way_to_flee(&mut self, game: &PacmanGame, budget_of_each: u32) -> Option<Direction> {
        game.moves().max_by_key(|&way| {
            self.budget = budget_of_each;
            self.after(game, way).map(|next| self.survival(&next, 2 * ESCAPE_FIELDS))
        })
    }

    /// Returns how many fields, up to `wanted`, Pacman can move without being caught.
    fn survival(&mut self, game: &PacmanGame, wanted: u32) -> u32 {
        if wanted == 0 || game.status() != Status::Playing {
            return wanted;
        }
        let back = game.state.runner.heading.opposite();
        // Try turning back only near the start. Otherwise the search would waste its budget pacing
        // back and forth in every trap.
        let may_turn = wanted.is_multiple_of(ESCAPE_FIELDS) || game.moves().len() == 1;
        let backward = (may_turn && game.moves().contains(back)).then_some(back);
        let mut best = 0;
        for way in game.moves().without(back).chain(backward) {
            if best < wanted
                && self.budget > 0
                && let Some(next) = self.after(game, way)
            {
                best = best.max(1 + self.survival(&next, wanted - 1));
            }
        }
        best
    }

    /// Returns a copy of the game one leg later, or `None` if Pacman is caught on the way.
    fn after(&mut self, game: &PacmanGame, way: Direction) -> Option<PacmanGame> {
        self.budget = self.budget.saturating_sub(1);
        let leg = Leg::begin(way, game);
        let last_tick = self.leg_ticks.map(|ticks| game.tick().saturating_add(ticks));
        let is_done = |game: &PacmanGame| match last_tick {
            Some(tick) => game.tick() == tick,
            None => leg.is_done(game),
        };
        let mut game = game.clone();
        while game.status() == Status::Playing && !is_done(&game) {
            self.events.clear();
            game.step(Input::Go(way), &mut self.events);
            if self.events.iter().any(|event| matches!(event, Event::Caught { .. })) {
                return None;
            }
        }
        Some(game)
    }
}

/// Returns the fields to head for: nearby frightened ghosts if there are any, otherwise the items
/// left to collect, and finally the exits.
fn goals(game: &PacmanGame) -> Vec<Position> {
    let is_prey = |mode, field| {
        mode == GhostMode::Frightened
            && game.maze().scoreboard().super_time() > HUNT_BALLS
            && game.playfield.arena.way_out.steps(field) == Some(0)
            && game.playfield.arena.gap(field, game.playfield.pacman()) <= HUNT_FIELDS
    };
    let prey = game.ghosts().filter(|ghost| is_prey(ghost.mode, ghost.pose.field));
    let mut goals: Vec<_> = prey.map(|ghost| ghost.pose.field).collect();
    if goals.is_empty() {
        goals.extend(game.playfield.goals());
    }
    goals
}
