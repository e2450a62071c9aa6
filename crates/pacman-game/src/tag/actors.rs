//! How the two Pacmen and the two ghosts move.

use engine::Random;
use engine::seats::Seat;
use maze::{Direction, Doors, Position};

use super::court::{Court, direction_for_seat, for_seat};
use super::tuning::{GHOST_AWAY_TICKS, GHOST_STRIDE, SIDE, TOUCH};
use crate::Ghosts;
use crate::ghost::{self, Ghost};
use crate::runner::Runner;
use crate::strategy::nearest_way;
use crate::tuning::FIELD;

/// Where an actor is: its field, and its offset from that field's center in the units of movement.
#[derive(Debug, Clone, Copy)]
pub(super) struct Spot {
    pub(super) field: Position,
    pub(super) offset: Position,
}

impl Spot {
    #[inline]
    pub(super) fn touches(self, other: Self) -> bool {
        let gap = |fields: i32, offset: i32| {
            let direct = (fields * FIELD + offset).abs();
            // The way through a tunnel may be shorter.
            direct.min(SIDE as i32 * FIELD - direct)
        };
        gap(self.field.row - other.field.row, self.offset.row - other.offset.row) < TOUCH
            && gap(self.field.col - other.field.col, self.offset.col - other.offset.col) < TOUCH
    }
}

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Pacman {
    pub(super) field: Position,
    pub(super) runner: Runner,
    /// The ticks for which a ghost's catch still holds him.
    pub(super) held_ticks: u32,
}

impl Pacman {
    /// Returns a Pacman who stands on one side's start, and faces the middle.
    pub(super) fn at_start(side: Seat, court: &Court) -> Self {
        let field = for_seat(side, court.start);
        let mut runner = Runner::new(court.grid.ways(field, Doors::Shut));
        runner.heading = direction_for_seat(side, Direction::Right);
        Self { field, runner, held_ticks: 0 }
    }

    #[inline]
    pub(super) fn run(&mut self, stride: i32, tick: u32, court: &Court) {
        if self.held_ticks > 0 {
            self.held_ticks -= 1;
        } else if self.runner.run(stride, tick) {
            self.field = court.grid.beside(self.field, self.runner.heading);
            self.runner.ways = court.grid.ways(self.field, Doors::Shut);
        }
    }

    #[inline]
    pub(super) fn spot(&self) -> Spot {
        Spot { field: self.field, offset: self.runner.offset() }
    }
}

/// The ghost of one side.
///
/// A ghost breaks a tie between two ways by preferring left to right. To keep the seats alike, the
/// second side's ghost lives in the maze's mirror image, and has the same random numbers.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Chaser {
    side: Seat,
    /// The ghost, as its own side sees the maze.
    pub(super) ghost: Ghost,
    /// The ticks until the ghost is back in the maze.
    pub(super) away_ticks: u32,
    pub(super) random: Random,
}

impl Chaser {
    pub(super) fn new(side: Seat, court: &Court, random: Random) -> Self {
        Self { side, ghost: Ghost::roaming(court.ghost_start), away_ticks: 0, random }
    }

    pub(super) fn send_home(&mut self, court: &Court) {
        self.ghost = Ghost::roaming(court.ghost_start);
        self.away_ticks = GHOST_AWAY_TICKS;
    }

    #[inline]
    pub(super) fn chase(&mut self, target: Position, court: &Court) {
        if self.away_ticks > 0 {
            self.away_ticks -= 1;
            return;
        }
        let was_before_center = self.ghost.progress <= 0;
        self.ghost.progress += GHOST_STRIDE;
        if self.ghost.progress > ghost::HALF_FIELD {
            self.ghost.progress -= ghost::FIELD;
            self.ghost.field = court.grid.beside(self.ghost.field, self.ghost.heading);
        } else if was_before_center && self.ghost.progress > 0 {
            self.choose_way(for_seat(self.side, target), court);
        }
    }

    fn choose_way(&mut self, target: Position, court: &Court) {
        let mut ways = self.ghost.choices(&court.grid);
        let way = if ways.len() > 1 && Ghosts::Restless.strays(&mut self.random) {
            ways.nth(self.random.below(ways.len() as u32) as usize)
        } else {
            nearest_way(&court.grid, self.ghost.field, ways, target)
        };
        self.ghost.head(way.expect("every path has a way out"));
    }

    pub(super) fn heading(&self) -> Direction {
        direction_for_seat(self.side, self.ghost.heading)
    }

    #[inline]
    pub(super) fn spot(&self) -> Spot {
        let offset = Position::default().toward(self.heading(), self.ghost.progress.into());
        Spot { field: for_seat(self.side, self.ghost.field), offset }
    }
}
