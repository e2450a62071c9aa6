//! A screen, and where it can lead. The app keeps a stack of them.

use engine::Replay;

use crate::Context;

/// What a screen asks for at the end of a frame.
pub enum Next {
    /// Another screen over this one.
    Open(Box<dyn Screen>),
    /// Another screen in this one's place.
    Replace(Box<dyn Screen>),
    /// The viewer over this screen, on a replay with this name.
    Watch(String, Replay),
    /// The screen under this one.
    Back,
    /// The first screen.
    Menu,
    /// The end of the program.
    Quit,
}

/// The screen for a file, or a sentence on what is wrong with the file.
pub type Opened = Result<Box<dyn Screen>, String>;

/// What fills the window for a while.
pub trait Screen {
    /// Takes in the frame's input, moves on by its time, and draws.
    fn frame(&mut self, cx: &mut Context) -> Option<Next>;

    /// Stores what must not be lost. It is called when the screen closes for any reason.
    fn leave(&mut self, _cx: &mut Context) {}

    /// The query of an address that opens this screen.
    fn link(&self) -> Option<&str> {
        None
    }

    /// Opens a level that the player has brought, if this screen has a use of its own for one.
    fn open_level(&self, _bytes: &[u8]) -> Option<Opened> {
        None
    }
}
