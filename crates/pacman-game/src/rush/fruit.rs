//! A fruit, which wanders in one half of the maze until it is eaten.

use engine::Random;
use engine::features::fraction;
use maze::{Direction, Doors, Grid, Position};
use rules::Pellet;

use super::half::{Side, center, pellet};
use super::tuning::{FRUIT_SIDE, FRUIT_STRIDE, MOST_FRUIT_POINTS};
use crate::Pose;
use crate::arena::Arena;
use crate::features::{of_direction, of_field};
use crate::tuning::{FIELD, HALF_FIELD};

/// A fruit in the maze.
#[derive(Debug, Clone, PartialEq)]
pub struct Fruit {
    side: Side,
    /// The last field whose center the fruit has passed.
    from: Position,
    /// How far the fruit is past that center, along its heading.
    progress: i32,
    heading: Direction,
    pub(super) pellet: Pellet,
}

impl Fruit {
    pub(super) fn new(side: Side, from: Position, points: u32) -> Self {
        Self {
            side,
            from,
            progress: 0,
            heading: Direction::Up,
            pellet: pellet(center(from), FRUIT_SIDE, points),
        }
    }

    /// Returns where the fruit is.
    pub fn pose(&self) -> Pose {
        let is_in_next = self.progress > HALF_FIELD;
        let field = self.from.toward(self.heading, is_in_next.into());
        let past_center = if is_in_next { self.progress - FIELD } else { self.progress };
        Pose::new(field, Position::default().toward(self.heading, past_center), self.heading)
    }

    /// Returns the points that the fruit is worth.
    pub fn points(&self) -> u32 {
        self.pellet.score()
    }

    /// Returns the features of the fruit's place, heading and points.
    pub(super) fn features(&self, grid: &Grid) -> [f32; 6] {
        let [row, col] = of_field(self.from, grid);
        let [down, right] = of_direction(self.heading);
        let points = fraction(self.points(), MOST_FRUIT_POINTS);
        [row, col, fraction(self.progress, FIELD), down, right, points]
    }

    /// Moves the fruit for one tick. Its stride divides the length of a field evenly, so the fruit
    /// lands exactly on each center.
    pub(super) fn wander(&mut self, arena: &Arena, random: &mut Random) {
        if self.progress == 0 {
            let Some(heading) = self.choose_way(arena, random) else { return };
            self.heading = heading;
        }
        self.progress += FRUIT_STRIDE;
        if self.progress == FIELD {
            self.from = self.from.toward(self.heading, 1);
            self.progress = 0;
        }
        self.pellet = pellet(self.pose().center, FRUIT_SIDE, self.points());
    }

    /// Picks a random way that stays within the fruit's half. The fruit turns back only if it has
    /// no other way.
    fn choose_way(&self, arena: &Arena, random: &mut Random) -> Option<Direction> {
        let stays_in_half = |way: &Direction| self.side.holds(self.from.toward(*way, 1), arena);
        let ways = arena.grid().ways(self.from, Doors::Shut);
        let mut onward = ways.without(self.heading.opposite()).filter(stays_in_half);
        let count = onward.clone().count() as u32;
        onward.nth(random.below(count) as usize).or_else(|| ways.into_iter().find(stays_in_half))
    }
}
