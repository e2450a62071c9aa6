//! The sounds that Monsters and Heist have in common.

use arcade::sound::Voice::Bell;
use arcade::sound::{Sound, glide};

pub(crate) const STOMP: Sound = Sound::new(0.2, &[glide(Bell, 0.12, 46, 38)]);
pub(crate) const DISAPPEAR: Sound = Sound::new(0.2, &[glide(Bell, 0.2, 84, 60)]);
pub(crate) const REAPPEAR: Sound = Sound::new(0.2, &[glide(Bell, 0.2, 60, 84)]);
