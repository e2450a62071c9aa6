//! What the screens need from the platform. A desktop and a page each do the part that they can.

use profile::Day;
use ui::Key;

use crate::sound::Sound;

/// The platform that the arcade runs on.
pub trait Host {
    /// The date.
    fn today(&self) -> Day;

    /// Whether this is a web page, which cannot quit, and has no folder to share files through.
    fn is_page(&self) -> bool {
        false
    }

    /// The keys in the places that W, A, S and D have on an English keyboard, if those may be others.
    fn steering_keys(&mut self) -> Option<[Key; 4]> {
        None
    }

    /// Starts these sounds. From now on all samples are multiplied by `gain`.
    fn play(&mut self, _sounds: &[Sound], _gain: f32) {}

    /// Makes the window fill the screen, or stop doing so.
    fn set_fullscreen(&mut self, _is_on: bool) {}

    /// Whether it does, if the platform may refuse or end that by itself.
    fn is_fullscreen(&self) -> Option<bool> {
        None
    }

    /// Shows the query that opens the screen which the player is on. That is the `depth`th of the
    /// stack, where the menu is the first.
    fn set_address(&mut self, _query: &str, _depth: usize) {}

    /// Asks for a line of text with the platform's own keyboard.
    fn ask(&mut self, _question: &str, _usual: &str) -> Option<String> {
        None
    }

    /// Lets the player pick a file, which then comes from [`take_file`](Self::take_file).
    fn choose_file(&mut self) {}

    /// The name and bytes of a file that the player has picked or dropped.
    fn take_file(&mut self) -> Option<(String, Vec<u8>)> {
        None
    }

    /// Gives the player a file to keep.
    fn download(&mut self, _name: &str, _text: &str) {}

    /// The address of the site that this is, to which a link adds its query or its code.
    fn site(&self) -> Option<String> {
        None
    }

    /// Puts a text in the clipboard. What came of that is [news](Self::take_clipboard).
    fn copy(&mut self, _text: &str) {}

    /// Asks for the clipboard's text, which then comes as news too.
    fn paste(&mut self) {}

    /// What has happened to the clipboard.
    fn take_clipboard(&mut self) -> Option<Clipboard> {
        None
    }
}

/// News of the clipboard, which a browser gives only some time after it was asked.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Clipboard {
    /// The text is in it.
    Copied,
    /// The player has pasted this, or followed a link that holds it.
    Pasted(String),
    /// It cannot be used, for this reason.
    Failed(String),
}

/// A host that does nothing, and on which it is always the same day.
pub struct NoHost;

impl Host for NoHost {
    fn today(&self) -> Day {
        const CHRISTMAS_2026: i64 = 1_798_200_000;
        Day::at(CHRISTMAS_2026)
    }
}
