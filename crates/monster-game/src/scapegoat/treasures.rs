//! The treasures, and where a new treasure appears.

use engine::seats::Seat;
use engine::{Checksum, Random};

use super::floor::Floor;
use super::thief::{for_seat, walking_steps};
use super::tuning::{
    GEM_RARITY, GEM_WORTH, HEIGHT, HOMES, MIDDLE, TREASURE_DISTANCE, TREASURES, WIDTH,
};
use crate::Cell;

/// A coin or a gem.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Treasure {
    /// Where the treasure lies.
    pub at: Cell,
    /// The points for the treasure: 1 for a coin, and 3 for a gem.
    pub worth: u32,
}

/// Replaces the treasures that are taken.
///
/// To keep the seats alike, each seat has its own copy of the same random numbers. A taken treasure
/// is replaced with the taker's numbers, on the floor as the taker's side sees it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Supply {
    of_seats: [Random; 2],
    /// Replaces a treasure that was lost in a bounce, with a coin in the middle column.
    neutral: Random,
}

impl Supply {
    /// Lays the first treasures, which are a gem in the middle and mirrored pairs of coins.
    pub(super) fn new(seed: u64, floor: &mut Floor) -> Self {
        let mut random = Random::new(seed);
        floor.treasures.push(Treasure { at: MIDDLE, worth: GEM_WORTH });
        while floor.treasures.len() < TREASURES {
            let at = free_cell(Seat::First, floor, &mut random);
            if at.x < MIDDLE.x {
                floor
                    .treasures
                    .extend(Seat::BOTH.map(|seat| Treasure { at: for_seat(seat, at), worth: 1 }));
            }
        }
        Self::drawing_from(random)
    }

    pub(super) fn drawing_from(mut random: Random) -> Self {
        Self { neutral: Random::new(random.seed()), of_seats: [random.clone(), random] }
    }

    /// Lays a new treasure for each seat that has taken one, and for a treasure that was lost.
    pub(super) fn replace(&mut self, has_taken: [bool; 2], is_gem_rush: bool, floor: &mut Floor) {
        loop {
            let new = Seat::BOTH.map(|seat| {
                let random = &mut self.of_seats[seat];
                has_taken[seat].then(|| {
                    let is_gem = random.below(GEM_RARITY) == 0 || is_gem_rush;
                    Treasure {
                        at: free_cell(seat, floor, random),
                        worth: if is_gem { GEM_WORTH } else { 1 },
                    }
                })
            });
            if !matches!(new, [Some(one), Some(other)] if one.at == other.at) {
                floor.treasures.extend(new.into_iter().flatten());
                break;
            }
        }
        while floor.treasures.len() < TREASURES {
            let at = Cell { y: self.neutral.below(HEIGHT as u32) as i32, ..MIDDLE };
            if is_empty(at, floor) {
                floor.treasures.push(Treasure { at, worth: 1 });
            }
        }
    }

    pub(super) fn checksum(&self, sum: &mut Checksum) {
        self.of_seats.iter().chain([&self.neutral]).for_each(|random| random.checksum(sum));
    }
}

/// Returns a random empty cell that is near neither thief.
fn free_cell(seat: Seat, floor: &Floor, random: &mut Random) -> Cell {
    loop {
        let [x, y] = [WIDTH, HEIGHT].map(|length| random.below(length as u32) as i32);
        let cell = for_seat(seat, Cell { x, y });
        let is_near =
            floor.cells().iter().any(|&thief| walking_steps(thief, cell) < TREASURE_DISTANCE);
        if is_empty(cell, floor) && !is_near {
            return cell;
        }
    }
}

fn is_empty(cell: Cell, floor: &Floor) -> bool {
    !HOMES.contains(&cell) && floor.treasures.iter().all(|treasure| treasure.at != cell)
}
