//! The player's settings, and the file that holds them.

use std::collections::BTreeMap;
use std::io;

use serde::{Deserialize, Serialize};

use crate::document::Document;

/// What the player has chosen. A stored value outside its range is taken as the nearest inside.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Settings {
    /// The name for high scores, of at most [`MAX_NAME`](Self::MAX_NAME) characters.
    pub name: String,
    /// From 0 to 100.
    pub volume: u32,
    /// No sound, whatever the volume.
    pub muted: bool,
    /// Whether the window fills the screen.
    pub fullscreen: bool,
    /// No shaking or flashing.
    pub reduced_motion: bool,
    /// The games' pace in percent, from 50 to 100.
    pub speed: u32,
    /// For each action that the player has rebound, the names of its keys.
    pub keys: BTreeMap<String, Vec<String>>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            name: "Player".into(),
            volume: 70,
            muted: false,
            fullscreen: false,
            reduced_motion: false,
            speed: 100,
            keys: BTreeMap::new(),
        }
    }
}

impl Settings {
    /// The most characters in a name.
    pub const MAX_NAME: usize = 16;

    pub(crate) fn bring_in_range(&mut self) {
        self.name = self.name.chars().filter(|c| !c.is_control()).take(Self::MAX_NAME).collect();
        self.volume = self.volume.min(100);
        self.speed = self.speed.clamp(50, 100);
    }
}

impl Document for Settings {
    const NAME: &'static str = "settings.toml";
    const FORMAT: u32 = 1;

    fn parse<T: for<'a> Deserialize<'a>>(text: &str) -> Result<T, String> {
        toml::from_str(text).map_err(|error| {
            let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
            format!("line {}: {}", before.split('\n').count(), error.message())
        })
    }

    fn read(text: &str) -> Result<Self, String> {
        let mut settings: Self = Self::parse(text)?;
        settings.bring_in_range();
        Ok(settings)
    }

    fn write(&self) -> io::Result<String> {
        let body = toml::to_string(self).map_err(io::Error::other)?;
        Ok(format!("format = {}\n{body}", Self::FORMAT))
    }
}
