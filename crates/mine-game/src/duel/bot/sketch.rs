//! A rough model of the field, on which a volley is quick to work out. The model knows only how
//! many mines each column has, and which columns have a rock.

use std::ops::RangeInclusive;

use super::shots::{Effect, Shot};
use crate::Cannon;
use crate::duel::DuelGame;
use crate::duel::sides::COLUMNS;
use crate::sapper::shot::LINK_TICKS;
use crate::sapper::{Cell, Grid, Piece};

/// What a chain on one's own side is worth, as a share of its points. A chain is *safe* if the
/// rival's ball cannot fly that far in the next volley's wind. A safe chain can still grow.
const SAFE_SHARE: f32 = 1.2;
const EXPOSED_SHARE: f32 = 0.75;
/// Only one chain can be taken in a volley, so all but the best count for this much less.
const OTHER_CHAIN_SHARE: f32 = 0.5;
/// A cannon has a chain to itself if the chain is this many columns nearer to it than to the rival.
const SAFE_LEAD: i32 = 3;
/// The number of columns that a mine's blast reaches.
const REACH: u32 = 2;

#[derive(Clone, Copy)]
pub(super) struct Sketch {
    mines: [u8; COLUMNS as usize],
    has_rock: [bool; COLUMNS as usize],
    /// The number of columns that a ball can reach in the next volley, or `None` in the last volley.
    next_range: Option<i32>,
}

impl Sketch {
    pub(super) fn of(grid: &Grid, next_wind: Option<i32>) -> Self {
        let next_range = next_wind.map(|wind| {
            let ball = DuelGame::cannon(Cannon::MAX_SPEED).fire(wind);
            Cell::at(ball.position_at(ball.flight_time())).column + 1
        });
        let mut sketch = Self { mines: [0; _], has_rock: [false; _], next_range };
        for (cell, piece) in grid.pieces() {
            sketch.mines[cell.column as usize] += u8::from(piece.is_mine());
            sketch.has_rock[cell.column as usize] |= piece == Piece::Rock;
        }
        sketch
    }

    fn mines_in(&self, column: i32) -> u32 {
        self.mines.get(column as usize).map_or(0, |&mines| mines.into())
    }

    /// Returns the columns that a chain from this column covers.
    fn chain_at(&self, column: i32) -> RangeInclusive<i32> {
        self.chain_end(column, -1)..=self.chain_end(column, 1)
    }

    fn chain_end(&self, mut column: i32, way: i32) -> i32 {
        loop {
            let (next, beyond) = (column + way, column + 2 * way);
            if self.mines_in(next) > 0 {
                column = next;
            } else if self.mines_in(beyond) > 0 && !self.is_sheltered(column, next, beyond) {
                column = beyond;
            } else {
                return column;
            }
        }
    }

    /// Returns whether a rock stands between two columns whose mines are all lower than its top.
    fn is_sheltered(&self, one: i32, between: i32, other: i32) -> bool {
        self.has_rock[between as usize] && self.mines_in(one).max(self.mines_in(other)) == 1
    }

    /// Returns by how much a volley improves the left cannon's prospects. Its shot is the first.
    pub(super) fn worth_of(mut self, shots: [Shot; 2]) -> f32 {
        let chains = shots.map(|shot| match shot.effect {
            Effect::Clears(column) => Some((column, shot.ticks, self.chain_at(column))),
            _ => None,
        });
        let mut lengths = [0; 2];
        for column in chains.iter().flatten().flat_map(|(_, _, columns)| columns.clone()) {
            let arrivals = chains.each_ref().map(|chain| match chain {
                Some((start, ticks, columns)) if columns.contains(&column) => {
                    ticks + LINK_TICKS * start.abs_diff(column).div_ceil(REACH)
                }
                _ => u32::MAX,
            });
            let blows_at = arrivals[0].min(arrivals[1]) + LINK_TICKS;
            let mines = u32::from(std::mem::take(&mut self.mines[column as usize]));
            for (length, arrival) in lengths.iter_mut().zip(arrivals) {
                *length += if arrival < blows_at { mines } else { 0 };
            }
        }
        for shot in shots {
            if let Effect::Plants(column) = shot.effect {
                self.mines[column as usize] += 1;
            }
        }
        let [own, rivals] = lengths.map(|length| DuelGame::chain_points(length) as f32);
        own - rivals + self.next_range.map_or(0.0, |range| self.prospects(range))
    }

    /// Returns the worth of the chains that the left cannon reaches first, less the right cannon's.
    fn prospects(&self, range: i32) -> f32 {
        let (mut best, mut sum) = ([0.0; 2], [0.0; 2]);
        let mut column = 0;
        while let Some(first) = (column..COLUMNS).find(|&column| self.mines_in(column) > 0) {
            let last = self.chain_end(first, 1);
            let points =
                DuelGame::chain_points((first..=last).map(|column| self.mines_in(column)).sum());
            let distances = [first, COLUMNS - 1 - last];
            for side in (0..2).filter(|&side| distances[side] < distances[1 - side] + SAFE_LEAD) {
                let share = if distances[1 - side] >= range { SAFE_SHARE } else { EXPOSED_SHARE };
                let worth = share * points as f32;
                best[side] = worth.max(best[side]);
                sum[side] += worth;
            }
            column = last + 1;
        }
        let worth = |side: usize| best[side] + OTHER_CHAIN_SHARE * (sum[side] - best[side]);
        worth(0) - worth(1)
    }
}
