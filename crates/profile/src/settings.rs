//! The player's settings.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

const USUAL_MUSIC: u32 = 70;

/// The player's settings. A stored value outside its range is clamped to the range.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Settings {
    /// The name for high scores, of at most [`MAX_NAME`](Self::MAX_NAME) characters.
    pub name: String,
    /// The volume of all sound, from 0 to 100.
    pub volume: u32,
    /// The music's volume as a percentage of `volume`, from 0 to 100. The default value is not
    /// written to the file.
    #[serde(skip_serializing_if = "is_usual_music")]
    pub music: u32,
    /// Whether all sound is off, whatever the volume.
    pub muted: bool,
    /// Whether the window fills the screen.
    pub fullscreen: bool,
    /// Whether shaking and flashing are turned off.
    pub reduced_motion: bool,
    /// Whether a level says when no win is left. The default value is not written to the file.
    #[serde(skip_serializing_if = "Clone::clone")]
    pub dead_end_notice: bool,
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
            music: USUAL_MUSIC,
            muted: false,
            fullscreen: false,
            reduced_motion: false,
            dead_end_notice: true,
            speed: 100,
            keys: BTreeMap::new(),
        }
    }
}

impl Settings {
    /// The largest number of characters in a name.
    pub const MAX_NAME: usize = 16;

    pub(crate) fn clamp_to_limits(&mut self) {
        self.name = self.name.chars().filter(|c| !c.is_control()).take(Self::MAX_NAME).collect();
        self.volume = self.volume.min(100);
        self.music = self.music.min(100);
        self.speed = self.speed.clamp(50, 100);
    }

    /// Copies from `new` each setting that differs between `old` and `new`, and keeps the others.
    pub(crate) fn apply_change(&mut self, old: &Self, new: &Self) {
        let Self {
            name,
            volume,
            music,
            muted,
            fullscreen,
            reduced_motion,
            dead_end_notice,
            speed,
            keys,
        } = self;
        apply_change(name, &old.name, &new.name);
        apply_change(volume, &old.volume, &new.volume);
        apply_change(music, &old.music, &new.music);
        apply_change(muted, &old.muted, &new.muted);
        apply_change(fullscreen, &old.fullscreen, &new.fullscreen);
        apply_change(reduced_motion, &old.reduced_motion, &new.reduced_motion);
        apply_change(dead_end_notice, &old.dead_end_notice, &new.dead_end_notice);
        apply_change(speed, &old.speed, &new.speed);
        keys.retain(|action, _| new.keys.contains_key(action) || !old.keys.contains_key(action));
        for (action, names) in &new.keys {
            if old.keys.get(action) != Some(names) {
                keys.insert(action.clone(), names.clone());
            }
        }
    }
}

fn apply_change<T: PartialEq + Clone>(value: &mut T, old: &T, new: &T) {
    if old != new {
        value.clone_from(new);
    }
}

fn is_usual_music(music: &u32) -> bool {
    *music == USUAL_MUSIC
}
