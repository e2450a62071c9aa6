//! Pacman between the centers of fields: steering and smooth movement.

use engine::Checksum;
use maze::{Direction, Position, Ways};

use crate::tuning::{FIELD, HALF_FIELD};

/// Stands for no wish in a checksum, where the directions are 0 to 3.
const NO_WISH: u32 = 4;

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Runner {
    pub(crate) heading: Direction,
    /// Those that are open from his field. He needs them in every tick, and they change in few.
    pub(crate) ways: Ways,
    /// How far he is from the center of his field: along his heading, and to the left of it.
    ahead: i32,
    aside: i32,
    running: bool,
    /// The turn that is asked for, and the tick at which it is forgotten.
    wish: Option<(Direction, u32)>,
}

impl Runner {
    pub(crate) fn new(ways: Ways) -> Self {
        Self { heading: Direction::Left, ways, ahead: 0, aside: 0, running: false, wish: None }
    }

    pub(crate) fn ask(&mut self, direction: Direction, until: u32) {
        self.wish = Some((direction, until));
    }

    pub(crate) fn halt(&mut self) {
        self.wish = None;
        self.running = false;
    }

    /// Moves for one tick. True if that took his center into the next field along the heading.
    #[inline]
    pub(crate) fn run(&mut self, stride: i32, tick: u32) -> bool {
        self.steer(stride, tick);
        // A late turn cuts the corner, and so comes back to the middle of the corridor.
        if self.aside != 0 {
            self.aside = nearer_to_zero(self.aside, stride);
        }
        if !(self.running && self.ways.contains(self.heading)) {
            self.ahead = nearer_to_zero(self.ahead, stride);
            self.running &= self.ahead != 0;
            return false;
        }
        self.ahead += stride;
        let crossed = self.ahead > HALF_FIELD;
        if crossed {
            self.ahead -= FIELD;
        }
        crossed
    }

    #[inline]
    fn steer(&mut self, stride: i32, tick: u32) {
        let Some((wish, until)) = self.wish else { return };
        if tick > until {
            self.wish = None;
        } else if self.can_turn(wish, stride) {
            self.turn(wish);
        }
    }

    #[inline]
    fn can_turn(&self, wish: Direction, stride: i32) -> bool {
        match self.quarter_turns_to(wish) {
            0 => self.ways.contains(wish) || self.ahead < 0,
            2 => self.ways.contains(wish) || self.ahead > 0,
            _ => self.ways.contains(wish) && self.has_reached_center(stride),
        }
    }

    #[inline]
    fn turn(&mut self, wish: Direction) {
        for _ in 0..self.quarter_turns_to(wish) {
            (self.ahead, self.aside) = (self.aside, -self.ahead);
        }
        self.heading = wish;
        self.running = true;
        self.wish = None;
    }

    /// To the left, which is the order of [`Direction::ALL`].
    #[inline]
    fn quarter_turns_to(&self, direction: Direction) -> usize {
        (direction as usize).wrapping_sub(self.heading as usize) % Direction::ALL.len()
    }

    /// Whether the center of the field is at most a stride ahead.
    pub(crate) fn has_reached_center(&self, stride: i32) -> bool {
        self.ahead >= -stride
    }

    pub(crate) fn queued_turn(&self) -> Option<Direction> {
        self.wish.map(|(direction, _)| direction)
    }

    pub(crate) fn is_moving(&self) -> bool {
        self.running || (self.ahead, self.aside) != (0, 0)
    }

    /// From the center of the field to his own, down and to the right.
    pub(crate) fn offset(&self) -> Position {
        let left = Direction::ALL[(self.heading as usize + 1) % Direction::ALL.len()];
        Position::default().toward(self.heading, self.ahead).toward(left, self.aside)
    }

    pub(crate) fn checksum(&self, sum: &mut Checksum) {
        let (wish, until) = self.wish.map_or((NO_WISH, 0), |(wish, until)| (wish as u32, until));
        sum.add([self.offset().col, self.offset().row]);
        sum.add([self.heading as u32, self.running.into(), wish, until]);
    }
}

#[inline]
fn nearer_to_zero(offset: i32, stride: i32) -> i32 {
    offset - offset.min(stride).max(-stride)
}
