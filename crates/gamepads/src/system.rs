//! A system whose gamepads cannot be read.

/// The gamepads of this computer.
pub struct Gamepads;

impl Gamepads {
    /// Begins to look for gamepads.
    pub fn open() -> Self {
        Self
    }

    /// Returns what has happened since the last call.
    pub fn poll(&mut self) -> Vec<crate::Report> {
        Vec::new()
    }
}
