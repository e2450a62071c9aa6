//! Which key does what in the games.

use profile::Settings;
use ui::{Key, Way};

/// What a key can be bound to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Action {
    /// A direction as the player sees it.
    Steer(Way),
    /// The game's own move, such as firing.
    Act,
    /// Taking what the game offers.
    Bank,
    /// Pausing, and going on.
    Pause,
    /// Running the game backward.
    Rewind,
    /// Handing the game to its bot, and taking it back.
    Autopilot,
    /// Showing what the opponents think.
    Minds,
    /// Turning the sound off and on.
    Mute,
    /// Letting a turn go by.
    Pass,
    /// Starting the same game again.
    Restart,
    /// Asking for help with a level.
    Hint,
}

/// Each action, with its name in the stored settings and its title.
const ACTIONS: [(Action, &str, &str); 14] = [
    (Action::Steer(Way::Up), "up", "Up"),
    (Action::Steer(Way::Left), "left", "Left"),
    (Action::Steer(Way::Down), "down", "Down"),
    (Action::Steer(Way::Right), "right", "Right"),
    (Action::Act, "act", "Fire, hide, play on"),
    (Action::Bank, "bank", "Bank the points"),
    (Action::Pause, "pause", "Pause"),
    (Action::Rewind, "rewind", "Rewind, undo"),
    (Action::Autopilot, "autopilot", "Autopilot"),
    (Action::Minds, "minds", "Ghost minds"),
    (Action::Mute, "mute", "Mute"),
    (Action::Pass, "pass", "Pass a turn"),
    (Action::Restart, "restart", "Retry"),
    (Action::Hint, "hint", "Hint"),
];

/// These steer for as long as they are bound to nothing else.
const KEYPAD: [(Key, Way); 5] = [
    (Key::Kp8, Way::Up),
    (Key::Kp4, Way::Left),
    (Key::Kp2, Way::Down),
    (Key::Kp5, Way::Down),
    (Key::Kp6, Way::Right),
];

fn default_keys(action: Action, [up, left, down, right]: [Key; 4]) -> Vec<Key> {
    match action {
        Action::Steer(Way::Up) => vec![Key::Up, up],
        Action::Steer(Way::Left) => vec![Key::Left, left],
        Action::Steer(Way::Down) => vec![Key::Down, down],
        Action::Steer(Way::Right) => vec![Key::Right, right],
        Action::Act => vec![Key::Space],
        Action::Bank => vec![Key::Enter, Key::KpEnter],
        Action::Pause => vec![Key::Escape, Key::P],
        Action::Rewind => vec![Key::Backspace],
        Action::Autopilot => vec![Key::B],
        Action::Minds => vec![Key::G],
        Action::Mute => vec![Key::M],
        Action::Pass => vec![Key::X, Key::Period],
        Action::Restart => vec![Key::R, Key::F2],
        Action::Hint => vec![Key::H],
    }
}

/// An action and its keys.
#[derive(Debug, Clone)]
pub(crate) struct Binding {
    pub(crate) action: Action,
    pub(crate) title: &'static str,
    pub(crate) keys: Vec<Key>,
    id: &'static str,
}

impl Binding {
    pub(crate) fn store(&self, settings: &mut Settings) {
        let names = self.keys.iter().map(|key| key.name().into());
        settings.keys.insert(self.id.into(), names.collect());
    }
}

/// The keys in force: those that the player has chosen, and else the defaults.
#[derive(Debug, Clone)]
pub struct Bindings(pub(crate) Vec<Binding>);

impl Bindings {
    /// `steering_keys` are the letters that steer by default, unless those are W, A, S and D.
    pub(crate) fn new(settings: &Settings, steering_keys: Option<[Key; 4]>) -> Self {
        let steering_keys = steering_keys.unwrap_or([Key::W, Key::A, Key::S, Key::D]);
        let chosen = |id: &str| -> Vec<Key> {
            settings
                .keys
                .get(id)
                .into_iter()
                .flatten()
                .filter_map(|name| Key::named(name))
                .collect()
        };
        let taken: Vec<Key> = ACTIONS.iter().flat_map(|&(_, id, _)| chosen(id)).collect();
        let binding = |(action, id, title)| {
            let mut keys = chosen(id);
            if keys.is_empty() {
                keys = default_keys(action, steering_keys);
                keys.retain(|key| !taken.contains(key));
                if !matches!(action, Action::Steer(_)) {
                    keys.retain(|key| !steering_keys.contains(key));
                }
            }
            Binding { action, title, keys, id }
        };
        Self(ACTIONS.map(binding).into())
    }

    /// A sentence on each stored action or key that does not exist, and so is left out.
    pub(crate) fn faults(settings: &Settings) -> Vec<String> {
        const MOST_FAULTS: usize = 5;
        let mut faults = Vec::new();
        for (id, names) in &settings.keys {
            if ACTIONS.iter().all(|&(_, known, _)| known != id) {
                faults.push(format!("`keys.{id:.40}` is not an action"));
                continue;
            }
            for name in names.iter().filter(|name| Key::named(name).is_none()) {
                faults.push(format!("`{name:.40}` in `keys.{id}` is not a key"));
            }
        }
        let sentence = |fault| format!("settings.toml: {fault}, so it is ignored.");
        faults.into_iter().take(MOST_FAULTS).map(sentence).collect()
    }

    pub(crate) fn action(&self, key: Key) -> Option<Action> {
        let on_keypad = KEYPAD.iter().find(|&&(other, _)| other == key);
        let spare = on_keypad.map(|&(_, way)| Action::Steer(way));
        self.holder(key).map(|binding| binding.action).or(spare)
    }

    /// Every key that does something.
    pub(crate) fn keys(&self) -> Vec<Key> {
        let bound = self.0.iter().flat_map(|binding| binding.keys.iter().copied());
        bound.chain(KEYPAD.map(|(key, _)| key)).collect()
    }

    fn holder(&self, key: Key) -> Option<&Binding> {
        self.0.iter().find(|binding| binding.keys.contains(&key))
    }

    /// The caption of the action's first key.
    pub fn hint(&self, action: Action) -> String {
        let binding = self.0.iter().find(|binding| binding.action == action);
        let first = binding.and_then(|binding| binding.keys.first());
        first.map_or("no key".into(), |key| key.caption())
    }

    /// The keys for these directions, in a word or two.
    pub fn steering_hint(&self, ways: &[Way]) -> String {
        let hints: Vec<_> = ways.iter().map(|&way| self.hint(Action::Steer(way))).collect();
        if hints == ["Up", "Left", "Down", "Right"] { "Arrows".into() } else { hints.join(" / ") }
    }

    /// The bindings that change if `key` goes into one of a binding's slots: that one, and then any
    /// which had the key and gets the old one in exchange. If that would leave it with none, the
    /// error is its title.
    pub(crate) fn rebound(
        &self,
        index: usize,
        slot: usize,
        key: Key,
    ) -> Result<Vec<Binding>, &'static str> {
        let mut own = self.0[index].clone();
        if own.keys.contains(&key) {
            return Ok(Vec::new());
        }
        let old_key = own.keys.get(slot).copied();
        match own.keys.get_mut(slot) {
            Some(held) => *held = key,
            None => own.keys.push(key),
        }
        let Some(mut other) = self.holder(key).cloned() else { return Ok(vec![own]) };
        let exchanged = |&held: &Key| if held == key { old_key } else { Some(held) };
        other.keys = other.keys.iter().filter_map(exchanged).collect();
        if other.keys.is_empty() { Err(other.title) } else { Ok(vec![own, other]) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ENGLISH: Option<[Key; 4]> = None;
    const FRENCH: Option<[Key; 4]> = Some([Key::Z, Key::Q, Key::S, Key::D]);

    #[test]
    fn rebinding_exchanges_keys_and_leaves_no_action_without_one() {
        let mut settings = Settings::default();
        let changed = Bindings::new(&settings, ENGLISH).rebound(0, 1, Key::Space).unwrap();
        for binding in changed {
            binding.store(&mut settings);
        }
        assert_eq!(settings.keys["up"], ["Up", "Space"]);
        let bindings = Bindings::new(&settings, ENGLISH);
        assert_eq!(bindings.action(Key::W), Some(Action::Act));
        assert_eq!(bindings.rebound(7, 1, Key::M).unwrap_err(), "Mute");
    }

    #[test]
    fn the_letters_follow_the_keyboard_but_never_take_a_key_that_was_chosen() {
        let mut settings = Settings::default();
        settings.keys.insert("mute".into(), vec!["Q".into(), "Kp8".into()]);
        let bindings = Bindings::new(&settings, FRENCH);
        let actions = [Key::Z, Key::W, Key::Q, Key::Kp8, Key::Kp4].map(|key| bindings.action(key));
        let [up, left] = [Way::Up, Way::Left].map(|way| Some(Action::Steer(way)));
        assert_eq!(actions, [up, None, Some(Action::Mute), Some(Action::Mute), left]);
    }
}
