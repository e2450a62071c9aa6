//! The sounds that Mines and Sapper have in common.

use arcade::sound::Voice::{Bell, Noise};
use arcade::sound::{Sound, glide};

pub(crate) const SHOT: Sound =
    Sound::new(0.4, &[glide(Noise, 0.25, 100, 55), glide(Bell, 0.2, 52, 31)]);
pub(crate) const DUD: Sound = Sound::new(0.25, &[glide(Noise, 0.25, 70, 36)]);
