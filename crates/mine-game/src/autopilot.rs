//! Plays by working out where a ball would land at each speed.

use std::cmp::Reverse;

use engine::Bot;

use crate::{Cannon, Input, MineGame};

/// The most that it changes the speed in one tick.
const SPEED_STEP: u32 = 2;

/// A bot that works out where each speed lands, and takes the one that clears the most mines.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Autopilot {}

impl Bot<MineGame> for Autopilot {
    fn choose(&mut self, game: &MineGame) -> Input {
        // A ball in the air may clear the very mine that the next one would be aimed at.
        if !game.balls().is_empty() {
            return Input::Wait;
        }
        let best = (0..=Cannon::MAX_SPEED).max_by_key(|&speed| worth(game, speed));
        best.map_or(Input::Wait, |best| aim_and_fire(game.cannon(), best))
    }
}

/// Moves the cannon's speed toward the one that is wanted, as a hand would, and then fires.
pub(crate) fn aim_and_fire(cannon: Cannon, wanted: u32) -> Input {
    let speed = cannon.speed();
    if wanted == speed {
        Input::Fire
    } else {
        let nearer = wanted.clamp(speed.saturating_sub(SPEED_STEP), speed + SPEED_STEP);
        Input::Speed(nearer as u8)
    }
}

/// The mines that a speed clears, and then how squarely it hits them.
fn worth(game: &MineGame, speed: u32) -> Option<(usize, Reverse<u32>)> {
    let blast = game.cannon().with_speed(speed).fire(game.wind()).landing()?;
    let cleared =
        game.mines().into_iter().filter(|&mine| game.physics().blast_touches(blast, mine));
    let gaps = cleared.map(|mine| (mine.x - blast.x).abs() as u32);
    Some((gaps.clone().count(), Reverse(gaps.max()?)))
}
