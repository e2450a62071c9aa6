//! Chooses the sounds for the events of Sapper.

use arcade::sound::Voice::{Bell, Noise, Reed};
use arcade::sound::{Sound, glide, tune};
use mine_game::sapper::Event;

use crate::sounds::{BUMP, DUD, SHOT};

const BOING: Sound = Sound::new(0.25, &[glide(Reed, 0.18, 50, 74)]);
const CLANG: Sound = Sound::new(0.25, &[tune(Bell, 0.05, &[90, 96]), glide(Reed, 0.1, 85, 84)]);
const WHIR: Sound = Sound::new(0.2, &[glide(Reed, 0.22, 38, 52), glide(Noise, 0.08, 96, 104)]);
const SPROUT: Sound = Sound::new(0.25, &[tune(Bell, 0.07, &[67, 74, 79])]);
const SPLINTER: Sound = Sound::new(0.2, &[glide(Noise, 0.12, 110, 80)]);

/// Makes a blast with a note in it, for each of these pitches.
macro_rules! link {
    ($($pitch:literal)+) => {
        [$(Sound::new(0.3, &[glide(Noise, 0.3, 88, 40), glide(Bell, 0.3, $pitch, $pitch)])),+]
    };
}

/// The blasts of a chain. Each blast is one step higher on a pentatonic scale.
const LINKS: [Sound; 12] = link!(60 62 64 67 69 72 74 76 79 81 84 86);

pub(crate) fn of(event: &Event) -> Option<Sound> {
    Some(match *event {
        Event::Fired => SHOT,
        Event::Bounced { .. } | Event::Rebounded { .. } => BOING,
        Event::Drilled { .. } => WHIR,
        Event::Planted { .. } => SPROUT,
        Event::Exploded { .. } => DUD,
        Event::LeftField => BUMP,
        Event::MineBlew { link, .. } => LINKS[(link as usize).min(LINKS.len()) - 1],
        Event::ArmorStripped { .. } => CLANG,
        Event::CrateBroken { .. } => SPLINTER,
        _ => return None,
    })
}
