//! The [`Host`] for a desktop, with its sound card, gamepads, clipboard, keyboard layout and fullscreen.

use arcade::sound::{Sound, Speaker};
use arcade::{Clipboard, Host, LocalTime};
use directories::UserDirs;
use gamepads::Gamepads;
use profile::{Disk, Storage};

pub struct Desktop {
    speaker: Speaker,
    gamepads: Gamepads,
    downloads: Disk,
    /// The clipboard is opened when it is first needed, and then kept. Under X11 a copied text can
    /// be pasted only for as long as this object lives.
    clipboard: Option<arboard::Clipboard>,
    clipboard_outcome: Option<Clipboard>,
    #[cfg(target_os = "linux")]
    keyboard: Option<super::keyboard::Keyboard>,
    #[cfg(windows)]
    before_fullscreen: Option<super::windows::Placement>,
}

impl Desktop {
    pub fn new() -> Self {
        Self {
            speaker: Speaker::start(super::card::open),
            gamepads: Gamepads::open(),
            downloads: downloads_folder(),
            clipboard: None,
            clipboard_outcome: None,
            #[cfg(target_os = "linux")]
            keyboard: super::keyboard::Keyboard::connect(),
            #[cfg(windows)]
            before_fullscreen: None,
        }
    }

    fn clipboard(&mut self) -> Result<&mut arboard::Clipboard, arboard::Error> {
        let clipboard = self.clipboard.take().map_or_else(arboard::Clipboard::new, Ok)?;
        Ok(self.clipboard.insert(clipboard))
    }
}

/// Returns the player's folder of downloads, or the current folder if the player has no home.
fn downloads_folder() -> Disk {
    let of_user =
        |user: UserDirs| user.download_dir().map_or(user.home_dir().join("Downloads"), Into::into);
    Disk::new(UserDirs::new().map_or(".".into(), of_user))
}

fn failure(error: &arboard::Error) -> Clipboard {
    Clipboard::Failed(format!("The clipboard cannot be used, so use a file instead. {error}"))
}

impl Host for Desktop {
    fn local_time(&self) -> LocalTime {
        LocalTime::of(&jiff::ZonedDateTime::now())
    }

    #[cfg(target_os = "linux")]
    fn steering_keys(&mut self) -> Option<[ui::Key; 4]> {
        Some(self.keyboard.as_mut()?.steering_keys())
    }

    fn poll_gamepads(&mut self) -> Vec<gamepads::Report> {
        self.gamepads.poll()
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

    fn downloads(&self) -> Option<&dyn Storage> {
        Some(&self.downloads)
    }

    fn copy(&mut self, text: &str) {
        self.clipboard_outcome = Some(match self.clipboard().and_then(|it| it.set_text(text)) {
            Ok(()) => Clipboard::Copied,
            Err(error) => failure(&error),
        });
    }

    fn paste(&mut self) {
        self.clipboard_outcome =
            Some(match self.clipboard().and_then(arboard::Clipboard::get_text) {
                Ok(text) => Clipboard::Pasted(text),
                Err(arboard::Error::ContentNotAvailable) => Clipboard::Pasted(String::new()),
                Err(error) => failure(&error),
            });
    }

    fn take_clipboard(&mut self) -> Option<Clipboard> {
        self.clipboard_outcome.take()
    }
}
