//! The trails of regular balls and the super balls. Both appear in mirrored pairs.

use engine::seats::Seat;
use engine::{Checksum, Random};
use maze::{Doors, Position};

use super::Event;
use super::court::{Court, for_seat};
use super::tuning::{
    GROWING_TICKS, PLENTY_BALLS, SIDE, STARTING_TRAIL_PAIRS, SUPER_COLUMNS, SUPER_TICKS,
    TRAIL_BALLS, WARNING_TICKS,
};

/// The fields that have a regular ball. Each row is a bit set of its columns.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) struct Balls([u32; SIDE]);

impl Balls {
    #[inline]
    pub(super) fn contains(&self, field: Position) -> bool {
        self.0[field.row as usize] & 1 << field.col != 0
    }

    pub(super) fn insert(&mut self, field: Position) {
        self.0[field.row as usize] |= 1 << field.col;
    }

    /// Removes a field's ball, and returns whether there was one.
    #[inline]
    pub(super) fn remove(&mut self, field: Position) -> bool {
        let was_there = self.contains(field);
        self.0[field.row as usize] &= !(1 << field.col);
        was_there
    }

    fn count(&self) -> u32 {
        self.0.iter().map(|row| row.count_ones()).sum()
    }

    pub(super) fn fields(self) -> impl Iterator<Item = Position> {
        let rows = (0..).zip(self.0).filter(|&(_, bits)| bits != 0);
        rows.flat_map(|(row, bits): (i32, u32)| {
            let columns = (0..SIDE as i32).filter(move |col| bits & 1 << col != 0);
            columns.map(move |col| Position::new(row, col))
        })
    }
}

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Food {
    pub(super) balls: Balls,
    /// The place of each side's super ball, until that ball is eaten.
    pub(super) super_places: [Option<Position>; 2],
    /// The ticks until the super balls appear in their places.
    pub(super) warning_ticks: u32,
    pub(super) random: Random,
}

impl Food {
    pub(super) fn new(court: &Court, random: Random) -> Self {
        let mut food =
            Self { balls: Balls::default(), super_places: [None; 2], warning_ticks: 0, random };
        for _ in 0..STARTING_TRAIL_PAIRS {
            food.lay_trails(court);
        }
        food.announce_super_balls(court);
        food
    }

    pub(super) fn grow(&mut self, tick: u32, court: &Court, events: &mut Vec<Event>) {
        if tick.is_multiple_of(GROWING_TICKS) && self.balls.count() < PLENTY_BALLS {
            self.lay_trails(court);
            events.push(Event::TrailsGrew);
        }
        if tick.is_multiple_of(SUPER_TICKS) {
            self.announce_super_balls(court);
            events.push(Event::SuperBallsAnnounced);
        } else if self.warning_ticks > 0 {
            self.warning_ticks -= 1;
            events.extend((self.warning_ticks == 0).then_some(Event::SuperBallsAppeared));
        }
    }

    /// Lays a trail along a random walk that never turns back, and the trail's mirror image.
    fn lay_trails(&mut self, court: &Court) {
        let mut field = self.random_field(court);
        let mut back = None;
        for _ in 0..TRAIL_BALLS {
            for seat in Seat::BOTH {
                self.balls.insert(for_seat(seat, field));
            }
            let ways = court.grid.ways(field, Doors::Shut);
            let mut onward = back.map_or(ways, |back| ways.without(back));
            let Some(way) = onward.nth(self.random.below(onward.len() as u32) as usize) else {
                return;
            };
            field = court.grid.beside(field, way);
            back = Some(way.opposite());
        }
    }

    fn announce_super_balls(&mut self, court: &Court) {
        let mut field = self.random_field(court);
        while field.col >= SUPER_COLUMNS {
            field = self.random_field(court);
        }
        self.super_places = Seat::BOTH.map(|seat| Some(for_seat(seat, field)));
        self.warning_ticks = WARNING_TICKS;
    }

    fn random_field(&mut self, court: &Court) -> Position {
        court.left_fields[self.random.below(court.left_fields.len() as u32) as usize]
    }

    #[inline]
    pub(super) fn has_super_ball(&self, field: Position) -> bool {
        self.warning_ticks == 0 && self.super_places.contains(&Some(field))
    }

    pub(super) fn remove_super_ball(&mut self, field: Position) {
        for place in &mut self.super_places {
            place.take_if(|place| *place == field);
        }
    }

    pub(super) fn checksum(&self, sum: &mut Checksum) {
        sum.add(self.balls.0);
        sum.add(self.super_places.iter().flatten().flat_map(|field| [field.row, field.col]));
        self.random.checksum(sum);
    }
}
