//! What the screens need from the platform.
//!
//! The desktop and the web page each implement [`Host`]. Most methods do nothing by default, so a
//! host implements only what its platform can do.

use profile::{Day, Storage};
use session::LocalTime;
use ui::{GamepadId, GamepadReport, Key};

use crate::sound::Sound;

/// The platform that the arcade runs on.
pub trait Host {
    /// Returns the player's date and time zone.
    fn local_time(&self) -> LocalTime;

    /// Returns the player's date.
    fn today(&self) -> Day {
        self.local_time().today
    }

    /// Returns whether the platform is a web page. A page cannot quit, and has no folder for
    /// sharing files.
    fn is_page(&self) -> bool {
        false
    }

    /// Returns the keys that lie where an English keyboard has W, A, S and D, if they may differ.
    fn steering_keys(&mut self) -> Option<[Key; 4]> {
        None
    }

    /// Returns what the gamepads have done since the last frame.
    fn poll_gamepads(&mut self) -> Vec<(GamepadId, GamepadReport)> {
        Vec::new()
    }

    /// Starts these sounds. From now on all samples are multiplied by `gain`.
    fn play(&mut self, _sounds: &[Sound], _gain: f32) {}

    /// Returns whether the window can fill the screen. A page on an iPhone cannot.
    fn has_fullscreen(&self) -> bool {
        true
    }

    /// Makes the window fill the screen, or stop doing so.
    fn set_fullscreen(&mut self, _is_on: bool) {}

    /// Returns whether the window fills the screen, on a platform that may refuse or end fullscreen
    /// by itself.
    fn is_fullscreen(&self) -> Option<bool> {
        None
    }

    /// Shows the address of the current screen. `ending` is a query, or a share code after a `#`.
    /// `depth` is the number of open screens, counting the menu.
    fn set_address(&mut self, _ending: &str, _depth: usize) {}

    /// Asks for a line of text with the platform's own keyboard. `usual` is the suggested answer.
    fn ask(&mut self, _question: &str, _usual: &str) -> Option<String> {
        None
    }

    /// Lets the player pick a file. [`take_file`](Self::take_file) returns the file later.
    fn choose_file(&mut self) {}

    /// Returns the name and bytes of a file that the player has picked or dropped.
    fn take_file(&mut self) -> Option<(String, Vec<u8>)> {
        None
    }

    /// Returns the player's folder of downloads, on a platform that lets the program use it.
    fn downloads(&self) -> Option<&dyn Storage> {
        None
    }

    /// Gives the player a file to keep, on a platform that has no [`downloads`](Self::downloads).
    fn download(&mut self, _name: &str, _bytes: &[u8]) {}

    /// Returns whether the system has a *share sheet*, which lists the apps that something can be
    /// sent to.
    fn has_share_sheet(&self) -> bool {
        false
    }

    /// Opens the share sheet for a link or another text.
    fn send_text(&mut self, _text: &str) {}

    /// Opens the share sheet for a file.
    fn send_file(&mut self, _name: &str, _bytes: &[u8]) {}

    /// Asks the platform to keep the stored data for good. Returns whether the platform has
    /// refused, which it may do only some time after the first call.
    fn may_delete_storage(&mut self) -> bool {
        false
    }

    /// Returns whether it is time to remind the player that the stored data may be deleted, and if
    /// so counts the reminder as given.
    fn take_storage_reminder(&mut self) -> bool {
        false
    }

    /// Returns the address of the site that serves the program. A link adds its query or its share
    /// code to this address.
    fn site(&self) -> Option<String> {
        None
    }

    /// Puts a text in the clipboard. [`take_clipboard`](Self::take_clipboard) returns the outcome.
    fn copy(&mut self, _text: &str) {}

    /// Asks for the clipboard's text. [`take_clipboard`](Self::take_clipboard) returns the text.
    fn paste(&mut self) {}

    /// Returns the outcome of a copy or a paste, once.
    fn take_clipboard(&mut self) -> Option<Clipboard> {
        None
    }
}

/// The outcome of a copy, a paste or a send. A browser reports it only some time after the request.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Clipboard {
    /// The text is in the clipboard.
    Copied,
    /// The player has pasted this text.
    Pasted(String),
    /// The player has followed a link that ends with this text, which begins with `#`.
    Followed(String),
    /// The platform has refused, and this message tells the player so.
    Failed(String),
}

/// A host that does nothing, and whose date never changes.
pub struct NoHost;

impl Host for NoHost {
    fn local_time(&self) -> LocalTime {
        const CHRISTMAS_2026: i64 = 1_798_200_000;
        LocalTime::noon(Day::at(CHRISTMAS_2026))
    }
}
