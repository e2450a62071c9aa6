//! A fruit, which wanders in one half of the maze until it is eaten.

use engine::Random;
use maze::{Direction, Doors, Position};
use rules::Pellet;

use super::half::{Side, center, pellet};
use super::tuning::{FRUIT_SIDE, FRUIT_STRIDE};
use crate::Pose;
use crate::arena::Arena;
use crate::tuning::{FIELD, HALF_FIELD};

/// A fruit in the maze.
#[derive(Debug, Clone, PartialEq)]
pub struct Fruit {
    side: Side,
    /// The field whose center it passed last, and how far it is past that along its heading.
    from: Position,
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

    /// Where it is.
    pub fn pose(&self) -> Pose {
        let is_in_next = self.progress > HALF_FIELD;
        let field = self.from.toward(self.heading, is_in_next.into());
        let past_center = if is_in_next { self.progress - FIELD } else { self.progress };
        Pose::new(field, Position::default().toward(self.heading, past_center), self.heading)
    }

    /// What it scores.
    pub fn points(&self) -> u32 {
        self.pellet.score()
    }

    /// Moves for one tick. Its stride divides a field, so it comes exactly onto each center.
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

    /// It turns back only where it must.
    fn choose_way(&self, arena: &Arena, random: &mut Random) -> Option<Direction> {
        let stays_in_half = |way: &Direction| self.side.holds(self.from.toward(*way, 1), arena);
        let ways = arena.grid().ways(self.from, Doors::Shut);
        let mut onward = ways.without(self.heading.opposite()).filter(stays_in_half);
        let count = onward.clone().count() as u32;
        onward.nth(random.below(count) as usize).or_else(|| ways.into_iter().find(stays_in_half))
    }
}
