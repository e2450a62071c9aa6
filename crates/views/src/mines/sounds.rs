//! What the events of Mines sound like.

use arcade::sound::Voice::{Bell, Noise};
use arcade::sound::{Sound, glide, tune};
use mine_game::Event;

use crate::sounds::{BUMP, FANFARE};

const SHOT: Sound = Sound::new(0.4, &[glide(Noise, 0.25, 100, 55), glide(Bell, 0.2, 52, 31)]);
const BLAST: Sound =
    Sound::new(0.45, &[glide(Noise, 0.6, 92, 36), tune(Bell, 0.08, &[36, 79, 86])]);
const DUD: Sound = Sound::new(0.25, &[glide(Noise, 0.25, 70, 36)]);

pub(super) fn of(event: &Event) -> &'static [Sound] {
    match event {
        Event::Fired => &[SHOT],
        Event::Exploded { hits: 0, .. } => &[DUD],
        Event::Exploded { hits: 1, .. } => &[BLAST],
        Event::Exploded { .. } => &[BLAST, FANFARE],
        Event::LeftField => &[BUMP],
        _ => &[],
    }
}
