//! Which key does what in the games.

use maze::Direction;
use profile::Settings;

use crate::input::KeyCode;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Action {
    Steer(Direction),
    Act,
    Bank,
    Pause,
    Rewind,
    Autopilot,
    Minds,
    Mute,
}

pub struct Binding {
    pub action: Action,
    /// Its key in the stored settings.
    id: &'static str,
    pub title: &'static str,
    defaults: &'static [&'static str],
}

const fn bind(
    action: Action,
    id: &'static str,
    title: &'static str,
    defaults: &'static [&'static str],
) -> Binding {
    Binding { action, id, title, defaults }
}

pub const BINDINGS: [Binding; 11] = [
    bind(Action::Steer(Direction::Up), "up", "Up", &["Up", "W"]),
    bind(Action::Steer(Direction::Left), "left", "Left", &["Left", "A"]),
    bind(Action::Steer(Direction::Down), "down", "Down", &["Down", "S"]),
    bind(Action::Steer(Direction::Right), "right", "Right", &["Right", "D"]),
    bind(Action::Act, "act", "Fire, hide, play on", &["Space"]),
    bind(Action::Bank, "bank", "Bank the points", &["Enter", "KpEnter"]),
    bind(Action::Pause, "pause", "Pause", &["Escape", "P"]),
    bind(Action::Rewind, "rewind", "Rewind", &["Backspace"]),
    bind(Action::Autopilot, "autopilot", "Autopilot", &["B"]),
    bind(Action::Minds, "minds", "Ghost minds", &["G"]),
    bind(Action::Mute, "mute", "Mute", &["M"]),
];

impl Binding {
    pub fn keys<'a>(&self, settings: &'a Settings) -> Vec<&'a str> {
        match settings.keys.get(self.id).filter(|keys| !keys.is_empty()) {
            Some(keys) => keys.iter().map(String::as_str).collect(),
            None => self.defaults.to_vec(),
        }
    }

    fn owned_keys(&self, settings: &Settings) -> Vec<String> {
        self.keys(settings).into_iter().map(String::from).collect()
    }

    /// Puts `key` in one of the action's slots. An action that had the key gets the old one in
    /// exchange, and the answer is its title. If that would leave it with none, nothing changes.
    pub fn rebind(
        &self,
        slot: usize,
        key: KeyCode,
        settings: &mut Settings,
    ) -> Result<Option<&'static str>, &'static str> {
        let (name, mut own) = (name(key), self.owned_keys(settings));
        if own.contains(&name) {
            return Ok(None);
        }
        let old = (slot < own.len()).then(|| own.remove(slot));
        let other = BINDINGS.iter().find(|at| at.keys(settings).contains(&name.as_str()));
        if let Some(other) = other {
            let exchanged = |key: String| if key == name { old.clone() } else { Some(key) };
            let keys: Vec<_> =
                other.owned_keys(settings).into_iter().filter_map(exchanged).collect();
            if keys.is_empty() {
                return Err(other.title);
            }
            settings.keys.insert(other.id.into(), keys);
        }
        own.insert(slot.min(own.len()), name);
        settings.keys.insert(self.id.into(), own);
        Ok(other.map(|other| other.title))
    }
}

/// These names are stored, which is one reason why macroquad's version is pinned.
fn name(key: KeyCode) -> String {
    format!("{key:?}")
}

pub fn action(key: KeyCode, settings: &Settings) -> Option<Action> {
    let name = name(key);
    let binding = BINDINGS.iter().find(|binding| binding.keys(settings).contains(&name.as_str()));
    binding.map(|binding| binding.action)
}

pub fn arrow(key: KeyCode) -> Option<Direction> {
    let arrows = [KeyCode::Up, KeyCode::Left, KeyCode::Down, KeyCode::Right];
    arrows.into_iter().zip(Direction::ALL).find(|&(arrow, _)| arrow == key).map(|(_, way)| way)
}

/// A key's name as it is printed on a keyboard.
pub fn caption(name: &str) -> String {
    match name {
        "Escape" => "Esc".into(),
        _ => name.trim_start_matches("Key").replacen("Kp", "Num ", 1),
    }
}

/// The caption of the action's first key.
pub fn hint(action: Action, settings: &Settings) -> String {
    let binding = BINDINGS.iter().find(|binding| binding.action == action);
    binding.map(|binding| caption(binding.keys(settings)[0])).unwrap_or_default()
}

/// The keys for these directions, in a word or two.
pub fn steering_hint(ways: &[Direction], settings: &Settings) -> String {
    let hints: Vec<_> = ways.iter().map(|&way| hint(Action::Steer(way), settings)).collect();
    if hints == ["Up", "Left", "Down", "Right"] { "Arrows".into() } else { hints.join(" / ") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rebinding_exchanges_keys_and_leaves_no_action_without_one() {
        let (mut settings, up) = (Settings::default(), &BINDINGS[0]);
        assert_eq!(up.rebind(1, KeyCode::Space, &mut settings), Ok(Some("Fire, hide, play on")));
        assert_eq!(up.keys(&settings), ["Up", "Space"]);
        assert_eq!(action(KeyCode::W, &settings), Some(Action::Act));
        assert_eq!(BINDINGS[7].rebind(1, KeyCode::M, &mut settings), Err("Mute"));
        assert_eq!(action(KeyCode::M, &settings), Some(Action::Mute));
    }
}
