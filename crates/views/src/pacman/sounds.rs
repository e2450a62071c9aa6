//! Chooses the sounds for the events of Pacman.

use arcade::sound::Voice::{Bell, Reed};
use arcade::sound::{CHIME, Sound, glide, tune};
use maze::Item;
use pacman_game::Event;

use crate::sounds::{CAUGHT, CLEARED, FANFARE, GHOST_EATEN};

pub(crate) const BALL: Sound = Sound::new(0.13, &[glide(Bell, 0.07, 69, 74)]);
pub(crate) const OTHER_BALL: Sound = Sound::new(0.13, &[glide(Bell, 0.07, 72, 77)]);
pub(crate) const SUPER: Sound =
    Sound::new(0.3, &[glide(Reed, 0.4, 50, 74), tune(Bell, 0.08, &[74, 78, 81, 86])]);
pub(crate) const SUPER_ENDED: Sound = Sound::new(0.25, &[tune(Reed, 0.09, &[69, 62])]);
const BANKED: Sound = Sound::new(0.3, &[tune(Bell, 0.06, &[79, 84, 79, 88, 91])]);

pub(crate) fn of(event: &Event, things_left: u32) -> Option<Sound> {
    Some(match event {
        Event::Ate { item: Item::SuperBall, .. } => SUPER,
        Event::Ate { item: Item::Key, .. } => CHIME,
        Event::Ate { .. } if things_left.is_multiple_of(2) => BALL,
        Event::Ate { .. } => OTHER_BALL,
        Event::LevelUp { .. } | Event::ExitOpened => FANFARE,
        Event::SuperEnded => SUPER_ENDED,
        Event::GhostEaten { .. } => GHOST_EATEN,
        Event::Caught { .. } => CAUGHT,
        Event::Banked => BANKED,
        Event::MazeCleared => CLEARED,
        _ => return None,
    })
}
