//! Pacman between the centers of fields: steering and smooth movement.

use engine::Checksum;
use geometry::Point;
use maze::{Direction, Ways};
use rules::{PacmanBody, Pellet};

use crate::tuning::{FIELD, HALF_FIELD};

const BALL_SIZE: i32 = FIELD / 4;
/// Stands for no wish in a checksum, where the directions are 0 to 3.
const NO_WISH: u32 = 4;

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Runner {
    /// As large as a field, and placed relative to the field that holds its center. Its
    /// coordinates are whole numbers, which `f64` adds exactly on every platform.
    body: PacmanBody,
    pub(crate) heading: Direction,
    running: bool,
    /// The turn that is asked for, and the tick at which it is forgotten.
    wish: Option<(Direction, u32)>,
}

impl Runner {
    pub(crate) fn new() -> Self {
        let body = PacmanBody::new(0.0, 0.0, FIELD.into(), FIELD.into(), 0.0);
        Self { body, heading: Direction::Left, running: false, wish: None }
    }

    pub(crate) fn ask(&mut self, direction: Direction, until: u32) {
        self.wish = Some((direction, until));
    }

    pub(crate) fn halt(&mut self) {
        self.wish = None;
        self.running = false;
    }

    /// Moves for one tick on a field with these open `ways`. True if that took the body's center
    /// into the next field along the heading.
    #[inline]
    pub(crate) fn run(&mut self, ways: Ways, stride: i32, tick: u32) -> bool {
        let stride = f64::from(stride);
        self.steer(ways, stride, tick);
        // A late turn cuts the corner, and so comes back to the middle of the corridor.
        self.center_along(sideways(self.heading), stride);
        if !(self.running && ways.contains(self.heading)) {
            self.center_along(self.heading, stride);
            if self.past_center(self.heading) == 0.0 {
                self.running = false;
            }
            return false;
        }
        self.carry(self.heading, stride);
        let crossed = self.past_center(self.heading) > HALF_FIELD.into();
        if crossed {
            self.carry(self.heading.opposite(), FIELD.into());
        }
        crossed
    }

    #[inline]
    fn steer(&mut self, ways: Ways, stride: f64, tick: u32) {
        let Some((wish, until)) = self.wish else { return };
        if tick > until {
            self.wish = None;
        } else if self.can_turn(wish, ways, stride) {
            self.heading = wish;
            self.running = true;
            self.wish = None;
        }
    }

    #[inline]
    fn can_turn(&self, wish: Direction, ways: Ways, stride: f64) -> bool {
        if is_horizontal(wish) == is_horizontal(self.heading) {
            ways.contains(wish) || self.past_center(wish) < 0.0
        } else {
            ways.contains(wish) && self.has_reached_center(stride)
        }
    }

    /// Whether the center of the field is at most a stride ahead.
    pub(crate) fn has_reached_center(&self, stride: f64) -> bool {
        self.past_center(self.heading) >= -stride
    }

    /// Whether the body collides with a ball at the center of its field.
    pub(crate) fn eats_ball(&mut self) -> bool {
        let size = f64::from(BALL_SIZE);
        let corner = (f64::from(FIELD) - size) / 2.0;
        self.body.eat(&mut Pellet::new(corner, corner, size, size, 0))
    }

    pub(crate) fn queued_turn(&self) -> Option<Direction> {
        self.wish.map(|(direction, _)| direction)
    }

    pub(crate) fn is_moving(&self) -> bool {
        self.running || self.offset() != Point::default()
    }

    /// From the center of the field to the center of the body.
    #[inline]
    pub(crate) fn offset(&self) -> Point {
        self.body.dimension().location()
    }

    #[inline]
    fn past_center(&self, direction: Direction) -> f64 {
        let Point { x, y } = self.offset();
        // In the order of `Direction::ALL`. A table has no branch to mispredict.
        [-y, -x, y, x][direction as usize]
    }

    #[inline]
    fn center_along(&mut self, axis: Direction, stride: f64) {
        let past = self.past_center(axis);
        if past != 0.0 {
            let toward_center = if past > 0.0 { axis.opposite() } else { axis };
            self.carry(toward_center, past.abs().min(stride));
        }
    }

    #[inline]
    fn carry(&mut self, direction: Direction, distance: f64) {
        self.body.set_stride(distance);
        match direction {
            Direction::Up => self.body.move_up(),
            Direction::Left => self.body.move_left(),
            Direction::Down => self.body.move_down(),
            Direction::Right => self.body.move_right(),
        }
    }

    pub(crate) fn checksum(&self, sum: &mut Checksum) {
        let (wish, until) = self.wish.map_or((NO_WISH, 0), |(wish, until)| (wish as u32, until));
        sum.add([self.offset().x as i32, self.offset().y as i32]);
        sum.add([self.heading as u32, self.running.into(), wish, until]);
    }
}

fn is_horizontal(direction: Direction) -> bool {
    matches!(direction, Direction::Left | Direction::Right)
}

fn sideways(direction: Direction) -> Direction {
    if is_horizontal(direction) { Direction::Down } else { Direction::Right }
}
