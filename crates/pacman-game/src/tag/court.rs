//! The maze of one game, and the distances in it. The maze is its own mirror image.

use engine::seats::Seat;
use maze::{Actor, Direction, Distances, Doors, Grid, Position};

use super::tuning::SIDE;

const MIDDLE: i32 = SIDE as i32 / 2;
/// A ghost starts this many fields to the side of the middle, above the house.
const GHOST_START_OFFSET: i32 = 2;

#[derive(Debug, PartialEq)]
pub(super) struct Court {
    pub(super) grid: Grid,
    /// Where the first seat's Pacman starts, and where the ghost of that side starts.
    pub(super) start: Position,
    pub(super) ghost_start: Position,
    /// The fields left of the middle on which a Pacman can stand.
    pub(super) left_fields: Vec<Position>,
    /// The steps from each field to each field.
    steps: Vec<[u8; SIDE * SIDE]>,
}

impl Court {
    pub(super) fn new(seed: u64) -> Self {
        let maze = maze::generate(seed, SIDE, SIDE).expect("the size is within the limits");
        let grid = maze.grid().clone();
        let above_house = maze.find(Actor::Ghost(0)).expect("a generated maze has ghosts");
        let outside = Distances::to([above_house], &grid, Doors::Shut);
        let is_open = |field: &Position| outside.steps(*field).is_some();
        let left_fields: Vec<_> =
            grid.positions().filter(|it| it.col < MIDDLE && is_open(it)).collect();
        let bottom_left = left_fields.iter().max_by_key(|field| (field.row, -field.col));

        let mut steps = vec![[u8::MAX; SIDE * SIDE]; SIDE * SIDE];
        for from in grid.positions().filter(is_open) {
            let distances = Distances::to([from], &grid, Doors::Shut);
            for to in grid.positions() {
                steps[index(from)][index(to)] = distances.steps(to).map_or(u8::MAX, |it| it as u8);
            }
        }
        Self {
            start: *bottom_left.expect("a generated maze has paths"),
            ghost_start: above_house.toward(Direction::Left, GHOST_START_OFFSET),
            left_fields,
            grid,
            steps,
        }
    }

    /// Returns the length of a shortest path between two fields.
    #[inline]
    pub(super) fn steps(&self, from: Position, to: Position) -> u32 {
        self.steps[index(from)][index(to)].into()
    }
}

fn index(field: Position) -> usize {
    field.row as usize * SIDE + field.col as usize
}

/// Returns the field that is to a seat what `field` is to the first seat.
pub(super) fn for_seat(seat: Seat, field: Position) -> Position {
    match seat {
        Seat::First => field,
        Seat::Second => Position::new(field.row, SIDE as i32 - 1 - field.col),
    }
}

/// Returns the direction that is to a seat what `direction` is to the first seat.
pub(super) fn direction_for_seat(seat: Seat, direction: Direction) -> Direction {
    match (seat, direction) {
        (Seat::Second, Direction::Left | Direction::Right) => direction.opposite(),
        _ => direction,
    }
}
