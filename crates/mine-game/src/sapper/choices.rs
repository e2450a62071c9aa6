//! The shots that a player can choose from in one position, and what each shot leads to.

use super::ball::Ball;
use super::shot::Shot;
use super::{BallKind, Field, Grid, Hand, PHYSICS};
use crate::Cannon;

/// One shot of a solution.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Aim {
    /// The kind of ball to fire.
    pub ball: BallKind,
    /// The speed to fire at.
    pub speed: u8,
    /// How far the speed may be off, in either direction, without changing the outcome.
    pub tolerance: u8,
}

impl Aim {
    /// Returns whether the shot forgives a speed that is off by one. A field is *fair* if every
    /// shot of its solution is.
    pub fn is_fair(self) -> bool {
        self.tolerance >= 1
    }
}

/// A range of consecutive speeds that all have the same outcome.
pub(super) struct SpeedRange {
    pub(super) lowest: u8,
    pub(super) highest: u8,
    pub(super) outcome: Grid,
}

impl SpeedRange {
    /// Returns the shot at the middle of the range.
    pub(super) fn aim(&self, ball: BallKind) -> Aim {
        let tolerance = (self.highest - self.lowest) / 2;
        Aim { ball, speed: self.lowest + tolerance, tolerance }
    }
}

/// The next shot from one grid, at every speed.
pub(super) struct Flights<'a> {
    grid: &'a Grid,
    /// For each speed, a plain ball that is about to land. Every kind of ball flies alike until
    /// then, so that part of the flight is simulated only once.
    balls: Vec<Ball>,
}

impl<'a> Flights<'a> {
    fn new(grid: &'a Grid, wind: i32) -> Self {
        let skyline = grid.skyline();
        let ball = |speed| {
            let arc = Cannon::new(&PHYSICS).with_speed(speed).fire(wind);
            Ball::new(arc, BallKind::Plain, skyline).before_landing(grid)
        };
        Self { grid, balls: (0..=Cannon::MAX_SPEED).map(ball).collect() }
    }

    /// Groups the speeds by their outcome with this kind of ball.
    pub(super) fn speed_ranges(&self, kind: BallKind) -> Vec<SpeedRange> {
        let mut ranges: Vec<SpeedRange> = Vec::new();
        let mut last_landing = None;
        for (speed, mut ball) in (0..).zip(self.balls.iter().copied()) {
            ball.acts_as = kind;
            let landing = Shot::landed(ball, self.grid);
            // Most balls land like the ball before, so their chain need not be simulated again.
            if last_landing.as_ref() != Some(&landing) {
                let (shot, grid) = landing.clone();
                let outcome = shot.finish(grid);
                if ranges.last().is_none_or(|range| range.outcome != outcome) {
                    ranges.push(SpeedRange { lowest: speed, highest: speed, outcome });
                }
                last_landing = Some(landing);
            }
            ranges.last_mut().expect("the first speed begins a range").highest = speed;
        }
        ranges
    }
}

/// Everything that decides how a game goes on from a moment of rest.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(super) struct Position {
    pub(super) grid: Grid,
    /// The index of the next shot's wind among the field's winds.
    wind_index: usize,
    /// The balls that are left. In a field with no hand, the search has plain balls without end.
    hand: Option<Hand>,
}

impl Position {
    pub(super) fn start_of(field: &Field) -> Self {
        Self::new(field, field.grid.clone(), 0, field.hand.unwrap_or_default())
    }

    /// Returns the position in which `shots` balls have been fired, and the `hand` is left.
    pub(super) fn new(field: &Field, grid: Grid, shots: u32, hand: Hand) -> Self {
        let wind_index = shots as usize % field.winds.len();
        Self { grid, wind_index, hand: field.hand.and(Some(hand)) }
    }

    /// Returns the kinds of ball that can be fired next.
    pub(super) fn balls(&self) -> impl Iterator<Item = BallKind> + use<> {
        self.hand.unwrap_or(Hand::of_plain_balls(1)).kinds()
    }

    pub(super) fn flights(&self, field: &Field) -> Flights<'_> {
        Flights::new(&self.grid, field.winds[self.wind_index])
    }

    /// Returns the position after a shot with this ball has had this outcome.
    pub(super) fn after(&self, ball: BallKind, outcome: Grid, field: &Field) -> Self {
        let wind_index = (self.wind_index + 1) % field.winds.len();
        Self { grid: outcome, wind_index, hand: self.hand.map(|hand| hand.without(ball)) }
    }
}
