//! A ghost: where it is, what it does, and which ways it may take. Each game moves its ghosts itself.

use engine::Checksum;
use engine::features::fraction;
use maze::{Direction, Doors, Grid, Position, Ways};

use crate::features::{of_direction, of_field};
use crate::playfield::Playfield;
use crate::tuning;

/// The lengths of a field and of half a field. A ghost counts in `i16`, which keeps it small.
pub(crate) const FIELD: i16 = tuning::FIELD as i16;
pub(crate) const HALF_FIELD: i16 = FIELD / 2;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Ghost {
    /// The ghost's field. An eaten ghost is not on the board, but still has a field here.
    pub(crate) field: Position,
    /// How far the ghost is past the center of its field, along its heading.
    pub(crate) progress: i16,
    pub(crate) heading: Direction,
    pub(crate) activity: Activity,
    turn: Turn,
    /// The progress past which the ghost next has something to do: the center of its field, or the edge.
    /// There is nothing to do at the center of a straight corridor.
    pub(crate) milestone: i16,
}

/// What a ghost is doing. Checksums depend on the order of the variants.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Activity {
    /// The ghost moves freely through the maze.
    Roaming,
    /// The ghost is on its way out of the house.
    Leaving,
    /// The ghost has been eaten, and its eyes are on their way home.
    Eaten,
    /// The ghost is in the house, and waits for its turn to leave.
    Waiting,
    /// The ghost has been eaten and has reached its home, but is not back on the board yet.
    Resting,
}

/// Which ways a ghost may take when it next reaches the center of a field.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Turn {
    /// Any way except back, unless the field is a dead end.
    Onward,
    /// Only back, if that way is open.
    Back,
    /// Any open way.
    Any,
}

impl Ghost {
    pub(crate) fn new(field: Position, playfield: &Playfield) -> Self {
        let is_at_home = playfield.arena.is_behind_door(field);
        let activity = if is_at_home { Activity::Waiting } else { Activity::Roaming };
        Self { activity, ..Self::roaming(field) }
    }

    /// Returns a ghost that roams from the center of a field.
    pub(crate) fn roaming(field: Position) -> Self {
        let (heading, activity) = (Direction::Up, Activity::Roaming);
        Self { field, progress: 0, heading, activity, turn: Turn::Any, milestone: 0 }
    }

    pub(crate) fn is_on_board(&self) -> bool {
        !matches!(self.activity, Activity::Eaten | Activity::Resting)
    }

    pub(crate) fn turn_back(&mut self) {
        if self.activity == Activity::Roaming && self.turn == Turn::Onward {
            self.turn = Turn::Back;
            self.aim_at_next_milestone();
        }
    }

    /// Sets the milestone to the center of the field or, if the ghost is past that, to the edge.
    #[inline]
    pub(crate) fn aim_at_next_milestone(&mut self) {
        self.milestone = if self.progress > 0 { HALF_FIELD } else { 0 };
    }

    /// Returns the ways that a roaming ghost may take from the center of its field.
    #[inline]
    pub(crate) fn choices(&self, grid: &Grid) -> Ways {
        self.choices_among(grid.ways(self.field, Doors::Shut))
    }

    /// Does the same as [`choices`](Self::choices), given the ways out of the ghost's field.
    #[inline]
    pub(crate) fn choices_among(&self, ways: Ways) -> Ways {
        let onward = ways.without(self.heading.opposite());
        match self.turn {
            Turn::Onward if onward != Ways::default() => onward,
            Turn::Back if onward != ways => only(self.heading.opposite(), ways),
            _ => ways,
        }
    }

    /// Returns the way on, if the ghost simply follows a corridor with these ways.
    #[inline(always)]
    pub(crate) fn corridor_way(&self, ways: Ways) -> Option<Direction> {
        if self.turn == Turn::Onward { ways.only_way_on(self.heading) } else { None }
    }

    pub(crate) fn head(&mut self, heading: Direction) {
        self.heading = heading;
        self.turn = Turn::Onward;
    }

    /// Returns the features of the ghost's place and heading, of what it does, and of how it may turn.
    #[inline]
    pub(crate) fn features(&self, grid: &Grid) -> [f32; 7] {
        let [row, col] = of_field(self.field, grid);
        let [down, right] = of_direction(self.heading);
        let activity = fraction(self.activity as u8, Activity::Resting as u8);
        let turn = fraction(self.turn as u8, Turn::Any as u8);
        [row, col, fraction(self.progress, HALF_FIELD), down, right, activity, turn]
    }

    pub(crate) fn checksum(&self, sum: &mut Checksum) {
        sum.add([self.field.row, self.field.col, self.progress.into()]);
        sum.add([self.heading as u8, self.activity as u8, self.turn as u8]);
    }
}

/// Returns `ways` with every direction except `kept` removed.
#[inline]
fn only(kept: Direction, mut ways: Ways) -> Ways {
    for way in Direction::ALL {
        if way != kept {
            ways = ways.without(way);
        }
    }
    ways
}
