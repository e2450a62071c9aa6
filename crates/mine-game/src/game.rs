//! One tick of Mines. The balls fly and explode, and then the player fires or sets the speed.

use arrayvec::ArrayVec;
use engine::features::{Features, open_ended};
use engine::{Game, Random, Status};
use geometry::Point;

use crate::physics::Tuning;
use crate::{Cannon, CannonBall, Event, Input, Physics, Setup};

/// The most balls that can be in the air. Only one ball can be fired per tick, and every ball is
/// down in fewer ticks than this.
const MOST_BALLS: usize = 128;

/// A game of Mines.
#[derive(Debug, Clone, PartialEq)]
pub struct MineGame {
    tuning: &'static Tuning,
    pub(crate) random: Random,
    status: Status,
    tick: u32,
    cannon: Cannon,
    wind: i32,
    shots_left: Option<u32>,
    balls: ArrayVec<CannonBall, MOST_BALLS>,
    last_shot: Option<CannonBall>,
    mines: [Point; 3],
    hits: u32,
    misses: u32,
    run: u32,
    longest_run: u32,
}

impl Game for MineGame {
    type Setup = Setup;
    type Input = Input;
    type Event = Event;

    fn new(setup: &Setup) -> Self {
        let tuning = setup.tuning;
        let mut game = Self {
            tuning,
            random: Random::new(setup.seed()),
            status: Status::Playing,
            tick: 0,
            cannon: Cannon::new(&tuning.physics),
            wind: 0,
            shots_left: setup.is_challenge().then_some(tuning.challenge_shots),
            balls: ArrayVec::new(),
            last_shot: None,
            mines: [Point::default(); 3],
            hits: 0,
            misses: 0,
            run: 0,
            longest_run: 0,
        };
        for index in 0..game.mines.len() {
            game.mines[index] = game.free_place(None);
        }
        if setup.is_challenge() {
            game.change_wind();
        }
        game
    }

    fn step(&mut self, input: Input, events: &mut Vec<Event>) {
        if self.status != Status::Playing {
            return;
        }
        self.tick += 1;
        self.fly(events);
        match input {
            Input::Fire if self.shots_left != Some(0) => self.fire(events),
            Input::Speed(speed) => self.cannon = self.cannon.with_speed(speed.into()),
            Input::Fire | Input::Wait | Input::Load(_) | Input::LoadAndFire(_) => {}
        }
        if self.shots_left == Some(0) && self.balls.is_empty() {
            self.status = Status::Won;
        }
        self.status = self.status.at_tick(self.tick);
    }

    fn status(&self) -> Status {
        self.status
    }

    fn tick(&self) -> u32 {
        self.tick
    }

    fn score(&self) -> u32 {
        if self.shots_left.is_some() { self.hits } else { self.longest_run }
    }
}

impl MineGame {
    fn fire(&mut self, events: &mut Vec<Event>) {
        let ball = self.cannon.fire(self.wind);
        self.balls.push(ball);
        self.last_shot = Some(ball);
        events.push(Event::Fired);
        if let Some(shots) = &mut self.shots_left {
            *shots -= 1;
            self.change_wind();
        }
    }

    /// Picks a random wind other than the current wind. It draws from a range that is one shorter,
    /// and skips over the current value.
    fn change_wind(&mut self) {
        let strongest = self.physics().strongest_wind;
        let other = self.random.below(2 * strongest as u32) as i32 - strongest;
        self.wind = if other >= self.wind { other + 1 } else { other };
    }

    fn fly(&mut self, events: &mut Vec<Event>) {
        for ball in &mut self.balls {
            ball.age += 1;
        }
        while let Some(index) = self.balls.iter().position(CannonBall::is_down) {
            let hits = match self.balls.remove(index).landing() {
                Some(at) => self.explode(at, events),
                None => {
                    events.push(Event::LeftField);
                    0
                }
            };
            self.count_shot(hits);
        }
    }

    fn count_shot(&mut self, hits: u32) {
        if hits == 0 {
            self.misses += 1;
            self.run = 0;
        } else {
            self.hits += hits;
            self.run += hits;
            self.longest_run = self.longest_run.max(self.run);
        }
    }

    fn explode(&mut self, blast: Point, events: &mut Vec<Event>) -> u32 {
        let cleared = self.mines.map(|mine| self.physics().blast_touches(blast, mine));
        let hits = cleared.iter().filter(|&&is_cleared| is_cleared).count() as u32;
        events.push(Event::Exploded { at: blast, hits });
        for index in (0..cleared.len()).filter(|&index| cleared[index]) {
            let replacement = self.free_place(Some(blast));
            let at = std::mem::replace(&mut self.mines[index], replacement);
            events.push(Event::MineCleared { at, replacement });
        }
        hits
    }

    /// Returns a random place for a mine, which touches neither another mine nor the given blast.
    fn free_place(&mut self, blast: Option<Point>) -> Point {
        let physics = self.physics();
        let (left, right) = self.tuning.minefield;
        loop {
            let x = left + self.random.below(right - left + 1);
            let place = Point::new(x.into(), physics.ground);
            let is_taken = self.mines.iter().any(|&mine| physics.mines_overlap(mine, place));
            if !is_taken && !blast.is_some_and(|blast| physics.blast_touches(blast, place)) {
                return place;
            }
        }
    }

    /// Returns the physical constants of the field.
    pub fn physics(&self) -> &'static Physics {
        &self.tuning.physics
    }

    /// Returns the cannon, which has the speed of the next ball.
    pub fn cannon(&self) -> Cannon {
        self.cannon
    }

    /// Returns the wind for the next ball. A positive wind blows to the right.
    pub fn wind(&self) -> i32 {
        self.wind
    }

    /// Returns the number of balls left to fire in a challenge, or `None` in the endless game.
    pub fn shots_left(&self) -> Option<u32> {
        self.shots_left
    }

    /// Returns the balls in the air, oldest first.
    pub fn balls(&self) -> &[CannonBall] {
        &self.balls
    }

    /// Returns the most recently fired ball, as it was at the muzzle.
    pub fn last_shot(&self) -> Option<CannonBall> {
        self.last_shot
    }

    /// Returns the centers of the mines.
    pub fn mines(&self) -> [Point; 3] {
        self.mines
    }

    /// Returns the number of mines cleared.
    pub fn hits(&self) -> u32 {
        self.hits
    }

    /// Returns the number of balls that cleared no mine.
    pub fn misses(&self) -> u32 {
        self.misses
    }

    /// Returns the number of hits since the last miss.
    pub fn run(&self) -> u32 {
        self.run
    }

    /// Replaces the game's random numbers from now on. A bot that looks ahead calls this on its
    /// copy of the game, so that it cannot learn the coming mines and winds.
    pub fn reseed(&mut self, seed: u64) {
        self.random = Random::new(seed);
    }
}

/// The features are whether the game is endless, the run of hits, the longest run, and each mine's x in
/// the order in which cleared mines are replaced.
impl Features for MineGame {
    fn write_features(&self, features: &mut Vec<f32>) {
        let is_endless = self.shots_left.is_none();
        features.extend([is_endless.into(), open_ended(self.run), open_ended(self.longest_run)]);
        features.extend(self.mines.map(|mine| (mine.x / self.physics().width) as f32));
    }
}

#[cfg(test)]
mod tests;
