//! The bots of Duel. A bot lists the different shots that each side has (`shots.rs`), rates each
//! pair of shots on a sketch of the field (`sketch.rs`), and then chooses.
//!
//! Both players choose at once, so the best shot depends on the rival's. Planting beats cashing in,
//! stealing beats planting, and cashing in beats stealing. A bot that always chose alike could be
//! exploited, so the hard bot mixes its shots (`mixing.rs`).

mod mixing;
mod shots;
mod sketch;

use engine::Random;
use engine::seats::{Seat, SeatBot, Skill, TwoPlayer, bot_random};

use super::sides::grid_for_seat;
use super::{DuelGame, Input};
use crate::Cannon;
use shots::{Effect, Shot};
use sketch::Sketch;

/// A bot adds up to this many points to each shot's worth, so that it varies among equal shots.
const LARGEST_WHIM: f32 = 5.0;
const WHIM_STEPS: u32 = 1000;

/// What sets one bot apart from another.
#[derive(Clone, Copy)]
pub(super) struct Style {
    /// The most by which the bot's speed is off.
    pub(super) aim_error: u32,
    pub(super) expects: Expectation,
    /// Whether the bot plants mines on purpose.
    pub(super) plants: bool,
}

/// What a bot expects of the rival's next shot.
#[derive(Clone, Copy)]
pub(super) enum Expectation {
    /// The bot forgets about the rival.
    Nothing,
    /// The rival fires at the same speed as last time.
    SameSpeed,
    /// The rival plays as well as possible.
    BestPlay,
}

impl Style {
    pub(super) fn of(skill: Skill) -> Self {
        match skill {
            Skill::Easy => Self { aim_error: 12, expects: Expectation::Nothing, plants: false },
            Skill::Good => Self { aim_error: 2, expects: Expectation::SameSpeed, plants: true },
            Skill::Hard => Self { aim_error: 0, expects: Expectation::BestPlay, plants: true },
        }
    }
}

pub(super) fn new(style: Style, seat: Seat, seed: u64) -> SeatBot<DuelGame> {
    let mut random = bot_random(seat, seed);
    Box::new(move |game| {
        if !game.begins_step() {
            return Input::Wait;
        }
        let shot = choose(game, seat, style, &mut random);
        let speed = shot.lowest_speed.midpoint(shot.highest_speed);
        let speed = (speed + random.below(2 * style.aim_error + 1)).saturating_sub(style.aim_error);
        Input::FireAt(speed.min(Cannon::MAX_SPEED) as u8)
    })
}

fn choose(game: &DuelGame, seat: Seat, style: Style, random: &mut Random) -> Shot {
    let grid = grid_for_seat(seat, &game.grid);
    let sketch = Sketch::of(&grid, game.next_wind());
    let mut own = shots::all(&grid, game.wind());
    let clears = |shot: &Shot| matches!(shot.effect, Effect::Clears(_));
    if !style.plants && own.iter().any(clears) {
        own.retain(clears);
    }
    let rivals = match (style.expects, game.speed(seat.other())) {
        (Expectation::BestPlay, _) => shots::all(&grid.mirrored(), game.wind()),
        (Expectation::SameSpeed, Some(speed)) => {
            shots::at_speeds([speed], &grid.mirrored(), game.wind())
        }
        _ => vec![Shot::WASTED],
    };
    let rivals: Vec<_> = rivals.into_iter().map(Shot::mirrored).collect();
    let rate = |&own: &Shot| {
        let whim = LARGEST_WHIM * random.below(WHIM_STEPS) as f32 / WHIM_STEPS as f32;
        rivals.iter().map(|&rival| sketch.worth_of([own, rival]) + whim).collect()
    };
    let worths: Vec<Vec<f32>> = own.iter().map(rate).collect();
    own[mixing::choose_row(&worths, random)]
}
