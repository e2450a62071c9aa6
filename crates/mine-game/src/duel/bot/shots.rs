//! Lists the different shots that a cannon has.

use crate::duel::DuelGame;
use crate::duel::sides::COLUMNS;
use crate::duel::volley::touched_mine;
use crate::sapper::ball::{Ball, Flight};
use crate::sapper::grid::Skyline;
use crate::sapper::{BallKind, Cell, Grid};
use crate::{Cannon, CannonBall};

const MIDDLE: i32 = COLUMNS / 2;
/// Only every second speed is tried, which halves the work and misses little.
const SPEED_STRIDE: usize = 2;
/// While a ball is above the pieces, its flight is skipped in strides of this many ticks.
const FLIGHT_STRIDE: u32 = 3;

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

/// Returns the shots that the cannon on the left has at these speeds, which must rise.
pub(super) fn at_speeds(
    speeds: impl IntoIterator<Item = u32>,
    grid: &Grid,
    wind: i32,
) -> Vec<Shot> {
    let skyline = grid.skyline();
    let mut shots: Vec<Shot> = Vec::new();
    let (mut clear_until_x, mut last_age) = (0.0, 0);
    for speed in speeds {
        // A faster ball flies above a slower one, so it is free for as far as that one was.
        let mut arc = DuelGame::cannon(speed).fire(wind);
        let is_passed = |&age: &u32| arc.position_at(age.into()).x < clear_until_x;
        arc.age = (0..last_age).rfind(is_passed).unwrap_or(0);
        let (flight, ball) = fly(arc, grid, skyline);
        (clear_until_x, last_age) = (ball.at.x, ball.age());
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
                ticks: ball.age(),
            }),
        }
    }
    shots
}

/// Returns how a flight ends, and the ball at that moment. Duel has nothing to bounce off, so the
/// ball is always on its arc. An arc bends downward, so it is never below the lower end of a stride.
fn fly(mut arc: CannonBall, grid: &Grid, skyline: Skyline) -> (Flight, Ball) {
    let mut at = arc.position();
    while let next = arc.position_at((arc.age + FLIGHT_STRIDE).into())
        && skyline.is_below(at, next)
    {
        (arc.age, at) = (arc.age + FLIGHT_STRIDE, next);
    }
    let mut ball = Ball::new(arc, BallKind::Plain, skyline);
    loop {
        match ball.fly(grid, &mut |_| {}) {
            Flight::GoesOn => {}
            end => return (end, ball),
        }
    }
}
