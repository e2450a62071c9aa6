//! Pacman's steering, and his smooth movement between the centers of fields.

use engine::Checksum;
use engine::features::fraction;
use maze::{Direction, Position, Ways};

use crate::features::of_direction;
use crate::tuning::{FIELD, HALF_FIELD};

/// Stands for "no queued turn" in a checksum, where the directions are 0 to 3.
const NO_QUEUED_TURN: u32 = 4;

/// Where Pacman is within his field, and how he is moving.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Runner {
    pub(crate) heading: Direction,
    /// The directions that are open from Pacman's field. They are cached here because every tick
    /// needs them, and they seldom change.
    pub(crate) ways: Ways,
    /// How far Pacman is past the center of his field, along his heading.
    ahead: i32,
    /// How far Pacman is to the left of the center of his field.
    aside: i32,
    running: bool,
    /// The turn that the player has asked for, and the last tick in which it can still be taken.
    queued_turn: Option<(Direction, u32)>,
}

impl Runner {
    pub(crate) fn new(ways: Ways) -> Self {
        Self {
            heading: Direction::Left,
            ways,
            ahead: 0,
            aside: 0,
            running: false,
            queued_turn: None,
        }
    }

    pub(crate) fn queue_turn(&mut self, direction: Direction, until: u32) {
        self.queued_turn = Some((direction, until));
    }

    pub(crate) fn halt(&mut self) {
        self.queued_turn = None;
        self.running = false;
    }

    /// Moves Pacman for one tick. Returns whether his center crossed into the next field.
    #[inline(always)]
    pub(crate) fn run(&mut self, stride: i32, tick: u32) -> bool {
        self.steer(stride, tick);
        // A late turn cuts the corner, so Pacman drifts back to the middle of the corridor.
        if self.aside != 0 {
            self.aside = nearer_to_zero(self.aside, stride);
        }
        if !(self.running && self.ways.contains(self.heading)) {
            self.ahead = nearer_to_zero(self.ahead, stride);
            self.running &= self.ahead != 0;
            return false;
        }
        self.advance(stride)
    }

    /// Returns whether Pacman runs down the middle of an open way in this direction.
    #[inline]
    pub(crate) fn is_running_straight(&self, direction: Direction) -> bool {
        (self.heading == direction)
            & self.running
            & self.ways.contains(direction)
            & (self.aside == 0)
    }

    /// Does what [`run`](Self::run) does when the player holds the direction in which Pacman is
    /// [running straight](Self::is_running_straight), only quicker.
    #[inline]
    pub(crate) fn run_on(&mut self, stride: i32) -> bool {
        self.queued_turn = None;
        self.advance(stride)
    }

    #[inline]
    fn advance(&mut self, stride: i32) -> bool {
        self.ahead += stride;
        let crossed = self.ahead > HALF_FIELD;
        if crossed {
            self.ahead -= FIELD;
        }
        crossed
    }

    #[inline]
    fn steer(&mut self, stride: i32, tick: u32) {
        let Some((direction, until)) = self.queued_turn else { return };
        if tick > until {
            self.queued_turn = None;
        } else if self.can_turn(direction, stride) {
            self.turn(direction);
        }
    }

    /// Pacman can go on or reverse at any time, if there is room. He can turn to the side only into
    /// an opening, and only once he has reached the center of the field.
    #[inline]
    fn can_turn(&self, direction: Direction, stride: i32) -> bool {
        match self.quarter_turns_to(direction) {
            0 => self.ways.contains(direction) || self.ahead < 0,
            2 => self.ways.contains(direction) || self.ahead > 0,
            _ => self.ways.contains(direction) && self.has_reached_center(stride),
        }
    }

    #[inline]
    fn turn(&mut self, direction: Direction) {
        for _ in 0..self.quarter_turns_to(direction) {
            (self.ahead, self.aside) = (self.aside, -self.ahead);
        }
        self.heading = direction;
        self.running = true;
        self.queued_turn = None;
    }

    /// Returns how many quarter turns to the left lead from the heading to `direction`.
    /// [`Direction::ALL`] lists the directions in that order.
    #[inline]
    fn quarter_turns_to(&self, direction: Direction) -> usize {
        (direction as usize).wrapping_sub(self.heading as usize) % Direction::ALL.len()
    }

    /// Returns whether the center of the field is behind Pacman, or at most one stride ahead.
    pub(crate) fn has_reached_center(&self, stride: i32) -> bool {
        self.ahead >= -stride
    }

    pub(crate) fn queued_turn(&self) -> Option<Direction> {
        self.queued_turn.map(|(direction, _)| direction)
    }

    pub(crate) fn is_moving(&self) -> bool {
        self.running || (self.ahead, self.aside) != (0, 0)
    }

    /// Returns the offset from the center of the field to Pacman's center. Positive values are down
    /// and to the right.
    pub(crate) fn offset(&self) -> Position {
        let left = Direction::ALL[(self.heading as usize + 1) % Direction::ALL.len()];
        Position::default().toward(self.heading, self.ahead).toward(left, self.aside)
    }

    /// Returns the features of the heading, of the place within the field, and of the queued turn.
    #[inline]
    pub(crate) fn features(&self, tick: u32, tap_ticks: u32) -> [f32; 8] {
        let [down, right] = of_direction(self.heading);
        let [turn_down, turn_right] = self.queued_turn().map_or([0.0; 2], of_direction);
        let turn_ticks = self.queued_turn.map_or(0, |(_, until)| until.saturating_sub(tick));
        [
            down,
            right,
            fraction(self.ahead, HALF_FIELD),
            fraction(self.aside, HALF_FIELD),
            self.running.into(),
            turn_down,
            turn_right,
            fraction(turn_ticks, tap_ticks),
        ]
    }

    pub(crate) fn checksum(&self, sum: &mut Checksum) {
        let (direction, until) = self
            .queued_turn
            .map_or((NO_QUEUED_TURN, 0), |(direction, until)| (direction as u32, until));
        sum.add([self.offset().col, self.offset().row]);
        sum.add([self.heading as u32, self.running.into(), direction, until]);
    }
}

#[inline]
fn nearer_to_zero(offset: i32, stride: i32) -> i32 {
    offset - offset.min(stride).max(-stride)
}
