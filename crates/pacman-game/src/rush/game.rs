//! One tick of Rush. Pacman runs and eats, then the fruit and the ghosts move, and finally the time
//! is checked.

use std::sync::Arc;

use engine::features::{Features, fraction};
use engine::{Game, Random, Status};
use maze::{FieldChange, Item};
use rules::{GhostColor, Pacman, PacmanBody};

use super::half::{Half, Side};
use super::tuning::{
    CATCH_TICKS, CHASE, FRUIT_POINTS, GAME_TICKS, GHOST_POINTS, MOST_FRUIT_POINTS,
};
use super::{Fruit, Setup};
use crate::arena::Arena;
use crate::course::generated_arena;
use crate::playfield::Playfield;
use crate::{Event, Ghosts, Input, PacmanGame};

/// A game of Rush.
#[derive(Debug, Clone, PartialEq)]
pub struct RushGame {
    /// The classic game that moves Pacman and the ghosts.
    pub(super) chase: PacmanGame,
    /// Pacman's collision box. It follows his position, and counts the points for the balls and
    /// fruit that he has eaten.
    body: PacmanBody,
    pub(super) halves: [Half; 2],
    ghost_points: u32,
    chain: u32,
    longest_chain: u32,
    /// The number of fruits that have appeared so far.
    fruits: u32,
    catches: u32,
    /// The previous tick's input, if a wall blocked it.
    blocked: Option<Input>,
}

impl Game for RushGame {
    type Setup = Setup;
    type Input = Input;
    type Event = Event;

    fn new(setup: &Setup) -> Self {
        let mut seeds = Random::new(setup.seed);
        let playfield = Playfield::new(empty_arena(setup.seed), &CHASE);
        let mut game = Self {
            chase: PacmanGame::on(playfield, setup.seed, Ghosts::Restless),
            body: PacmanBody::new(0.0, 0.0, 1.0, 1.0, 0.0),
            halves: [Side::Left, Side::Right].map(|side| Half::new(side, seeds.seed())),
            ghost_points: 0,
            chain: 0,
            longest_chain: 0,
            fruits: 0,
            catches: 0,
            blocked: None,
        };
        for half in 0..game.halves.len() {
            game.lay_trail(half, &mut Vec::new());
        }
        game
    }

    fn step(&mut self, input: Input, events: &mut Vec<Event>) {
        if self.status() != Status::Playing {
            return;
        }
        self.chase.state.tick += 1;
        if let Some(by) = self.play(input, events) {
            self.catches += 1;
            events
                .push(Event::Caught { by: GhostColor::nth(by.into()), lives_left: Pacman::LIVES });
            self.chase.send_everyone_to_start(events);
        } else {
            self.report_wall(input, events);
        }
        if self.ticks_left() == 0 {
            self.chase.state.status = Status::Won;
        }
    }

    fn status(&self) -> Status {
        self.chase.status()
    }

    fn tick(&self) -> u32 {
        self.chase.tick()
    }

    fn score(&self) -> u32 {
        self.body.total_score() + self.ghost_points
    }
}

impl RushGame {
    /// The number of ticks that a game lasts if Pacman is never caught.
    pub const TICKS: u32 = GAME_TICKS;
    /// The number of ticks that each catch takes off the clock.
    pub const CATCH_TICKS: u32 = CATCH_TICKS;

    /// Plays the moves of one tick. Stops at the first catch, and returns the number of the ghost
    /// that caught Pacman.
    fn play(&mut self, input: Input, events: &mut Vec<Event>) -> Option<u8> {
        let first_event = events.len();
        if self.chase.run(input)
            && let Some(catcher) = self.chase.enter_field::<true>(events)
        {
            return Some(catcher);
        }
        // Score the ghosts before eating a ball, because that ball may end the chain.
        self.score_ghosts(first_event, events);
        self.eat(events);
        for fruit in self.halves.iter_mut().filter_map(|half| half.fruit.as_mut()) {
            fruit.wander(&self.chase.playfield.arena, &mut self.chase.state.random);
        }
        let first_event = events.len();
        let catcher = self.chase.move_ghosts::<true>(events);
        self.score_ghosts(first_event, events);
        catcher
    }

    /// Reports that Pacman is steered into a wall. The report comes once, however long the key is
    /// held.
    fn report_wall(&mut self, input: Input, events: &mut Vec<Event>) {
        let is_into_wall = matches!(input, Input::Go(way) if !self.chase.moves().contains(way));
        let blocked = (is_into_wall && !self.chase.is_moving()).then_some(input);
        if blocked.is_some() && blocked != self.blocked {
            events.push(Event::Blocked);
        }
        self.blocked = blocked;
    }

    /// Adds each eaten ghost to the chain, looking at the events from index `first_event` on.
    fn score_ghosts(&mut self, first_event: usize, events: &mut Vec<Event>) {
        for index in first_event..events.len() {
            if let Event::GhostEaten { .. } = events[index] {
                let points = self.next_ghost_points();
                self.ghost_points += points;
                self.chain += 1;
                self.longest_chain = self.longest_chain.max(self.chain);
                events.push(Event::Chained { chain: self.chain, points });
            }
        }
    }

    /// Lets Pacman eat any ball or fruit that his body touches.
    fn eat(&mut self, events: &mut Vec<Event>) {
        let center = self.chase.pacman().center;
        self.body.set_location(center.x - 0.5, center.y - 0.5);
        for half in 0..self.halves.len() {
            let Half { trail, fruit, .. } = &mut self.halves[half];
            if let Some(index) = trail.iter_mut().position(|ball| self.body.eat(&mut ball.pellet)) {
                self.finish_ball(half, index, events);
            } else if let Some(eaten) = fruit.take_if(|fruit| self.body.eat(&mut fruit.pellet)) {
                events.push(Event::FruitEaten { at: eaten.pose().field, points: eaten.points() });
                self.lay_trail(half, events);
            }
        }
    }

    fn finish_ball(&mut self, half: usize, index: usize, events: &mut Vec<Event>) {
        let ball = self.halves[half].trail.remove(index);
        let chase = &mut self.chase;
        let meal = chase.playfield.eat_ball(ball.item, ball.field, events);
        chase.react_to(meal);
        if ball.item == Item::SuperBall {
            chase.bring_eaten_back(events);
        }
        if !chase.is_super() {
            self.chain = 0;
        }
        if self.halves[half].trail.is_empty() {
            self.release_fruit(half, events);
        }
    }

    fn release_fruit(&mut self, half: usize, events: &mut Vec<Event>) {
        self.fruits += 1;
        let points = (self.fruits * FRUIT_POINTS).min(MOST_FRUIT_POINTS);
        let side = self.halves[half].side.other();
        let pacman = self.chase.playfield.pacman();
        let at = side.any_field(pacman, &self.chase.playfield.arena, &mut self.chase.state.random);
        self.halves[half].fruit = Some(Fruit::new(side, at, points));
        events.push(Event::FruitAppeared { at, points });
    }

    fn lay_trail(&mut self, half: usize, events: &mut Vec<Event>) {
        let half = &mut self.halves[half];
        half.lay_trail(self.chase.playfield.pacman(), &self.chase.playfield.arena);
        events.push(Event::TrailLaid);
        for ball in &half.trail {
            let put = self.chase.playfield.maze.put(ball.field, ball.item, events);
            debug_assert_eq!(put, Ok(None), "the half was empty");
            self.chase.playfield.things_left += 1;
        }
    }

    /// Returns the maze with Pacman and the ghosts, as a classic game. Use it to look at them, or
    /// to start a [`Walk`](crate::Walk). Its scoreboard has the level, the super state and the
    /// count of ghosts met, but its points and lives mean nothing in Rush.
    pub fn chase(&self) -> &PacmanGame {
        &self.chase
    }

    /// Returns the number of ticks until time is up.
    pub fn ticks_left(&self) -> u32 {
        GAME_TICKS.saturating_sub(self.tick() + self.catches * CATCH_TICKS)
    }

    /// Returns the length of the current chain: the number of ghosts eaten since the super state
    /// began.
    pub fn chain(&self) -> u32 {
        self.chain
    }

    /// Returns the length of the longest chain so far.
    pub fn longest_chain(&self) -> u32 {
        self.longest_chain
    }

    /// Returns the points that the next eaten ghost will score.
    pub fn next_ghost_points(&self) -> u32 {
        GHOST_POINTS[(self.chain as usize).min(GHOST_POINTS.len() - 1)]
    }

    /// Returns how many times Pacman has been caught.
    pub fn catches(&self) -> u32 {
        self.catches
    }

    /// Returns the fruits in the maze. There is one fruit for each cleared half.
    pub fn fruit(&self) -> impl Iterator<Item = &Fruit> + Clone {
        self.halves.iter().filter_map(|half| half.fruit.as_ref())
    }

    /// Replaces the game's random numbers from now on. A bot that looks ahead calls this on its
    /// copy of the game, so that it cannot learn the coming trails or where ghosts will stray.
    pub fn reseed(&mut self, seed: u64) {
        let mut seeds = Random::new(seed);
        self.chase.reseed(seeds.seed());
        for half in &mut self.halves {
            half.random = Random::new(seeds.seed());
        }
    }
}

/// The features are the time left, the points of the next ghost and of the next fruit, and six
/// features for each half's fruit. Then come the features of the [`chase`](RushGame::chase).
impl Features for RushGame {
    fn write_features(&self, features: &mut Vec<f32>) {
        let next_fruit_points = ((self.fruits + 1) * FRUIT_POINTS).min(MOST_FRUIT_POINTS);
        features.extend([
            fraction(self.ticks_left(), GAME_TICKS),
            fraction(self.next_ghost_points(), GHOST_POINTS[GHOST_POINTS.len() - 1]),
            fraction(next_fruit_points, MOST_FRUIT_POINTS),
        ]);
        let grid = self.chase.maze().grid();
        for half in &self.halves {
            features
                .extend(half.fruit.as_ref().map(|fruit| fruit.features(grid)).unwrap_or_default());
        }
        self.chase.write_features(features);
    }
}

/// Returns a generated maze with all its balls removed.
fn empty_arena(seed: u64) -> Arc<Arena> {
    let mut arena = generated_arena(&CHASE, seed);
    for (field, item) in arena.maze.clone().items() {
        arena.maze.remove(field, item, &mut Vec::<FieldChange>::new());
    }
    arena.things = 0;
    Arc::new(arena)
}
