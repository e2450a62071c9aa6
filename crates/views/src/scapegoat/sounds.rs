//! Chooses the sounds for the events of Scapegoat.

use arcade::sound::Voice::Bell;
use arcade::sound::{CHIME, Sound, glide, tune};
use monster_game::scapegoat::{Event, ScapegoatGame};

use crate::sounds::{BUMP, CAUGHT, DISAPPEAR, FANFARE, REAPPEAR, STOMP};

const COIN: Sound = Sound::new(0.16, &[tune(Bell, 0.05, &[83, 88])]);
/// The monsters' steps come more often as they speed up, and rise in pitch too.
const STOMPS: [Sound; 4] = [
    STOMP,
    Sound::new(0.22, &[glide(Bell, 0.11, 50, 42)]),
    Sound::new(0.25, &[glide(Bell, 0.1, 54, 46)]),
    Sound::new(0.28, &[glide(Bell, 0.09, 58, 50)]),
];

pub(super) fn of(event: Event, game: &ScapegoatGame) -> Option<Sound> {
    Some(match event {
        Event::Disappeared(_) => DISAPPEAR,
        Event::Reappeared(_) => REAPPEAR,
        Event::CloakRefused(_) | Event::Bounced { .. } => BUMP,
        Event::Collected(_, treasure) if treasure.worth > 1 => CHIME,
        Event::Collected(..) => COIN,
        Event::MonstersStepped => {
            STOMPS[((fury(game) * STOMPS.len() as f32) as usize).min(STOMPS.len() - 1)]
        }
        Event::Caught { .. } => CAUGHT,
        Event::GemRushBegan => FANFARE,
        _ => return None,
    })
}

/// Returns the monsters' speed, from 0 at their slowest to 1 at their fastest.
pub(super) fn fury(game: &ScapegoatGame) -> f32 {
    // Monsters seldom get faster than a thief before they catch one, so the scale ends there.
    let slowest = ScapegoatGame::SLOWEST;
    ((game.speed() - slowest) as f32 / (ScapegoatGame::ONE_STEP - slowest) as f32).min(1.0)
}
