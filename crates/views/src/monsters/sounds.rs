//! What the events of Monsters sound like.

use arcade::sound::Voice::Bell;
use arcade::sound::{CHIME, Sound, glide};
use monster_game::Event;

use crate::sounds::{CAUGHT, CLEARED, STEP};

const STOMP: Sound = Sound::new(0.2, &[glide(Bell, 0.12, 46, 38)]);
const DISAPPEAR: Sound = Sound::new(0.2, &[glide(Bell, 0.2, 84, 60)]);
const REAPPEAR: Sound = Sound::new(0.2, &[glide(Bell, 0.2, 60, 84)]);

pub(super) fn of(event: &Event) -> Option<Sound> {
    Some(match event {
        Event::Moved => STEP,
        Event::Disappeared => DISAPPEAR,
        Event::Reappeared => REAPPEAR,
        Event::Collected { .. } => CHIME,
        Event::MonstersStepped => STOMP,
        Event::Caught { .. } => CAUGHT,
        Event::LevelCleared { .. } => CLEARED,
        _ => return None,
    })
}
