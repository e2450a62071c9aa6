//! Lists the different shots that a cannon has.

use crate::Cannon;
use crate::duel::DuelGame;
use crate::duel::sides::COLUMNS;
use crate::duel::volley::touched_mine;
use crate::sapper::ball::{Ball, Flight};
use crate::sapper::{BallKind, Cell, Grid};

const MIDDLE: i32 = COLUMNS / 2;
/// Only every second speed is tried, which halves the work and misses little.
const SPEED_STRIDE: usize = 2;
/// While a ball is high above all pieces, its flight is skipped in strides of this many ticks.
const FLIGHT_STRIDE: u32 = 4;

/// A run of speeds that all have the same effect.
#[derive(Clone, Copy)]
pub(super) struct Shot {
    pub(super) effect: Effect,
    pub(super) lowest_speed: u32,
    pub(super) highest_speed: u32,
    /// The ticks until the ball lands, at the lowest speed.
    pub(super) ticks: u32,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Effect {
    /// The ball begins a chain in this column.
    Clears(i32),
    /// The ball becomes a mine in this column.
    Plants(i32),
    Nothing,
}

impl Shot {
    pub(super) const WASTED: Self =
        Self { effect: Effect::Nothing, lowest_speed: 0, highest_speed: 0, ticks: 0 };

    /// Returns the shot as the other side sees it.
    pub(super) fn mirrored(self) -> Self {
        let effect = match self.effect {
            Effect::Clears(column) => Effect::Clears(COLUMNS - 1 - column),
            Effect::Plants(column) => Effect::Plants(COLUMNS - 1 - column),
            Effect::Nothing => Effect::Nothing,
        };
        Self { effect, ..self }
    }
}

/// Returns the shots of the cannon on the left. A shot that plants beyond the middle is left out,
/// because the rival would reach that mine first.
pub(super) fn all(grid: &Grid, wind: i32) -> Vec<Shot> {
    let mut shots = at_speeds((0..=Cannon::MAX_SPEED).step_by(SPEED_STRIDE), grid, wind);
    shots.retain(|shot| !matches!(shot.effect, Effect::Nothing | Effect::Plants(MIDDLE..)));
    if shots.is_empty() {
        shots.push(Shot::WASTED);
    }
    shots
}

/// Returns the shots that the cannon on the left has at these speeds.
pub(super) fn at_speeds(
    speeds: impl IntoIterator<Item = u32>,
    grid: &Grid,
    wind: i32,
) -> Vec<Shot> {
    let skyline = grid.skyline();
    let highest_row = grid.pieces().last().map_or(0, |(cell, _)| cell.row);
    let clear_sky = Cell { column: 0, row: highest_row + 1 }.center().y;
    let mut shots: Vec<Shot> = Vec::new();
    for speed in speeds {
        let mut arc = DuelGame::cannon(speed).fire(wind);
        let mut ball = Ball::new(arc, BallKind::Plain, skyline);
        let flight = loop {
            while ball.at.y < clear_sky
                && arc.position_at((arc.age + FLIGHT_STRIDE).into()).y < clear_sky
            {
                arc.age += FLIGHT_STRIDE;
                ball = Ball::new(arc, BallKind::Plain, skyline);
            }
            arc.age += 1;
            match ball.fly(grid, &mut |_| {}) {
                Flight::GoesOn => {}
                end => break end,
            }
        };
        let effect = match (flight, touched_mine(grid, ball.at), Cell::at(ball.at).column) {
            (Flight::Lands, Some(mine), _) => Effect::Clears(mine.column),
            (Flight::Lands, None, column) if (0..COLUMNS).contains(&column) => {
                Effect::Plants(column)
            }
            _ => Effect::Nothing,
        };
        match shots.last_mut() {
            Some(last) if last.effect == effect => last.highest_speed = speed,
            _ => shots.push(Shot {
                effect,
                lowest_speed: speed,
                highest_speed: speed,
                ticks: arc.age,
            }),
        }
    }
    shots
}
