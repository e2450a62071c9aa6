//! What a desktop does for the screens.

use arcade::Host;
use arcade::sound::Sound;
use profile::Day;

use super::speaker::Speaker;
use crate::window;

pub struct Desktop {
    speaker: Speaker,
    #[cfg(target_os = "linux")]
    keyboard: Option<super::keyboard::Keyboard>,
    #[cfg(windows)]
    before_fullscreen: Option<super::windows::Placement>,
}

impl Desktop {
    pub fn new() -> Self {
        Self {
            speaker: Speaker::start(),
            #[cfg(target_os = "linux")]
            keyboard: super::keyboard::Keyboard::connect(),
            #[cfg(windows)]
            before_fullscreen: None,
        }
    }
}

impl Host for Desktop {
    fn today(&self) -> Day {
        window::today()
    }

    #[cfg(target_os = "linux")]
    fn steering_keys(&mut self) -> Option<[ui::Key; 4]> {
        Some(self.keyboard.as_mut()?.steering_keys())
    }

    fn play(&mut self, sounds: &[Sound], gain: f32) {
        self.speaker.play(sounds, gain);
    }

    fn set_fullscreen(&mut self, is_on: bool) {
        macroquad::window::set_fullscreen(is_on);
        #[cfg(windows)]
        if is_on {
            self.before_fullscreen = Some(super::windows::Placement::now());
        } else if let Some(placement) = self.before_fullscreen.take() {
            placement.restore();
        }
    }
}
