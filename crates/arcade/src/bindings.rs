//! Maps keys and gamepad buttons to actions in the games.
//!
//! Games see only [`Action`]s. The settings store the keys of the actions that the player has
//! changed, and every other action has its default keys. Two people who share a keyboard have a
//! second list of bindings. A gamepad's buttons cannot be changed.

use engine::seats::Seat;
use profile::Settings;
use ui::{Brand, Button, Key, Way};

use crate::shortened;
use crate::words::LONGEST_NAME;

/// What a key can be bound to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Action {
    /// Steer in a direction, as the player sees it on screen.
    Steer(Way),
    /// Make the game's own move, such as firing.
    Act,
    /// Take what the game offers, such as the points at stake.
    Bank,
    /// Pause or resume.
    Pause,
    /// Run the game backward.
    Rewind,
    /// Hand the game to the autopilot, or take the game back.
    Autopilot,
    /// Show or hide what the opponents think.
    Minds,
    /// Turn the sound off or on.
    Mute,
    /// Let a turn go by.
    Pass,
    /// Start the same game again.
    Restart,
    /// Ask for help with a level.
    Hint,
    /// Change to the next thing that the game offers, such as another kind of ball.
    Switch,
}

/// The keypad's keys steer too, unless they are bound to another action.
const KEYPAD: [(Key, Way); 5] = [
    (Key::Kp8, Way::Up),
    (Key::Kp4, Way::Left),
    (Key::Kp2, Way::Down),
    (Key::Kp5, Way::Down),
    (Key::Kp6, Way::Right),
];
const ENGLISH_STEERING_KEYS: [Key; 4] = [Key::W, Key::A, Key::S, Key::D];

/// The action of each gamepad button, apart from steering.
const BUTTONS: [(Button, Action); 8] = [
    (Button::South, Action::Act),
    (Button::East, Action::Bank),
    (Button::West, Action::Pass),
    (Button::North, Action::Hint),
    (Button::LeftShoulder, Action::Rewind),
    (Button::RightShoulder, Action::Switch),
    (Button::Select, Action::Restart),
    (Button::Start, Action::Pause),
];

impl Action {
    pub(crate) fn of_button(button: Button) -> Option<Self> {
        match button {
            Button::Steer(way) => Some(Self::Steer(way)),
            _ => BUTTONS.iter().find(|&&(other, _)| other == button).map(|&(_, action)| action),
        }
    }

    fn button(self) -> Option<Button> {
        match self {
            Self::Steer(way) => Some(Button::Steer(way)),
            _ => BUTTONS.iter().find(|&&(_, other)| other == self).map(|&(button, _)| button),
        }
    }

    /// Returns the direction in which the action steers, if it steers.
    pub(crate) fn way(self) -> Option<Way> {
        if let Self::Steer(way) = self { Some(way) } else { None }
    }
}

/// Returns the default bindings of two people on one keyboard, given the four letter keys that steer.
fn defaults_for_two([up, left, down, right]: [Key; 4]) -> Vec<Binding> {
    use Seat::{First, Second};
    let bind = |seat, action, id, title, keys: &[Key]| Binding {
        action,
        seat,
        id,
        title,
        keys: keys.into(),
    };
    vec![
        bind(First, Action::Steer(Way::Up), "first_up", "Orange: up", &[up]),
        bind(First, Action::Steer(Way::Left), "first_left", "Orange: left", &[left]),
        bind(First, Action::Steer(Way::Down), "first_down", "Orange: down", &[down]),
        bind(First, Action::Steer(Way::Right), "first_right", "Orange: right", &[right]),
        bind(First, Action::Act, "first_act", "Orange: fire, hide", &[Key::Space]),
        bind(Second, Action::Steer(Way::Up), "second_up", "Blue: up", &[Key::Up]),
        bind(Second, Action::Steer(Way::Left), "second_left", "Blue: left", &[Key::Left]),
        bind(Second, Action::Steer(Way::Down), "second_down", "Blue: down", &[Key::Down]),
        bind(Second, Action::Steer(Way::Right), "second_right", "Blue: right", &[Key::Right]),
        bind(Second, Action::Act, "second_act", "Blue: fire, hide", &[Key::Enter, Key::KpEnter]),
    ]
}

/// Returns every action's default binding, given the four letter keys that steer.
fn defaults([up, left, down, right]: [Key; 4]) -> Vec<Binding> {
    let bind = |action, id, title, keys: &[Key]| Binding {
        action,
        seat: Seat::First,
        id,
        title,
        keys: keys.into(),
    };
    vec![
        bind(Action::Steer(Way::Up), "up", "Up", &[Key::Up, up]),
        bind(Action::Steer(Way::Left), "left", "Left", &[Key::Left, left]),
        bind(Action::Steer(Way::Down), "down", "Down", &[Key::Down, down]),
        bind(Action::Steer(Way::Right), "right", "Right", &[Key::Right, right]),
        bind(Action::Act, "act", "Fire, hide, play on", &[Key::Space]),
        bind(Action::Bank, "bank", "Bank, go back", &[Key::Enter, Key::KpEnter]),
        bind(Action::Pause, "pause", "Pause", &[Key::Escape, Key::P]),
        bind(Action::Rewind, "rewind", "Rewind, undo", &[Key::Backspace]),
        bind(Action::Autopilot, "autopilot", "Autopilot", &[Key::B]),
        bind(Action::Minds, "minds", "Ghost minds", &[Key::G]),
        bind(Action::Mute, "mute", "Mute", &[Key::M]),
        bind(Action::Pass, "pass", "Pass a turn", &[Key::X, Key::Period]),
        bind(Action::Restart, "restart", "Retry", &[Key::R, Key::F2]),
        bind(Action::Hint, "hint", "Hint", &[Key::H]),
        bind(Action::Switch, "switch", "Change the ball", &[Key::C]),
    ]
}

/// An action and its keys.
#[derive(Debug, Clone)]
pub(crate) struct Binding {
    pub(crate) action: Action,
    /// The seat that the action is for. Someone who plays alone has the first seat.
    pub(crate) seat: Seat,
    pub(crate) title: &'static str,
    pub(crate) keys: Vec<Key>,
    /// The action's name in the stored settings.
    id: &'static str,
}

impl Binding {
    pub(crate) fn store(&self, settings: &mut Settings) {
        let names = self.keys.iter().map(|key| key.name().into());
        settings.keys.insert(self.id.into(), names.collect());
    }
}

/// The keys of every action: the player's own choice if there is one, and otherwise the defaults.
#[derive(Debug, Clone)]
pub struct Bindings {
    pub(crate) list: Vec<Binding>,
    /// If the player holds a gamepad, its brand. The hints then name its buttons.
    pub(crate) gamepad: Option<Brand>,
}

impl Bindings {
    /// Reads the bindings from the settings. `steering_keys` are the letters that steer by default,
    /// and `None` means W, A, S and D.
    pub(crate) fn new(settings: &Settings, steering_keys: Option<[Key; 4]>) -> Self {
        Self::read(defaults, settings, steering_keys)
    }

    /// Reads the bindings of two people who share a keyboard.
    pub(crate) fn for_two(settings: &Settings, steering_keys: Option<[Key; 4]>) -> Self {
        Self::read(defaults_for_two, settings, steering_keys)
    }

    fn read(
        defaults: fn([Key; 4]) -> Vec<Binding>,
        settings: &Settings,
        steering_keys: Option<[Key; 4]>,
    ) -> Self {
        let steering_keys = steering_keys.unwrap_or(ENGLISH_STEERING_KEYS);
        let chosen = |id: &str| -> Vec<Key> {
            let names = settings.keys.get(id).into_iter().flatten();
            names.filter_map(|name| Key::named(name)).collect()
        };
        let mut bindings = defaults(steering_keys);
        let taken: Vec<Key> = bindings.iter().flat_map(|binding| chosen(binding.id)).collect();
        for Binding { action, keys, id, .. } in &mut bindings {
            let steers = matches!(action, Action::Steer(_));
            keys.retain(|key| !taken.contains(key) && (steers || !steering_keys.contains(key)));
            if !chosen(id).is_empty() {
                *keys = chosen(id);
            }
        }
        Self { list: bindings, gamepad: None }
    }

    /// Returns the bindings of one seat, whose player may hold a gamepad.
    pub(crate) fn of_seat(&self, seat: Seat, gamepad: Option<Brand>) -> Self {
        Self {
            list: self.list.iter().filter(|binding| binding.seat == seat).cloned().collect(),
            gamepad,
        }
    }

    /// Returns a warning for each unknown action or key in the settings. Such entries are ignored.
    pub(crate) fn faults(settings: &Settings) -> Vec<String> {
        const MOST_FAULTS: usize = 5;
        let known = [defaults, defaults_for_two].map(|list| list(ENGLISH_STEERING_KEYS)).concat();
        let mut faults = Vec::new();
        for (id, names) in &settings.keys {
            if known.iter().all(|binding| binding.id != id) {
                faults.push(format!("`keys.{}` is not an action", shortened(id, LONGEST_NAME)));
                continue;
            }
            for name in names.iter().filter(|name| Key::named(name).is_none()) {
                faults.push(format!(
                    "`{}` in `keys.{id}` is not a key",
                    shortened(name, LONGEST_NAME)
                ));
            }
        }
        let sentence = |fault| format!("settings.toml: {fault}, so it is ignored.");
        faults.into_iter().take(MOST_FAULTS).map(sentence).collect()
    }

    pub(crate) fn action(&self, key: Key) -> Option<Action> {
        let on_keypad = KEYPAD.iter().find(|&&(other, _)| other == key);
        let keypad_action = on_keypad.map(|&(_, way)| Action::Steer(way));
        self.binding_of(key).map(|binding| binding.action).or(keypad_action)
    }

    /// Returns every key that has an action.
    pub(crate) fn keys(&self) -> Vec<Key> {
        let bound = self.list.iter().flat_map(|binding| binding.keys.iter().copied());
        bound.chain(KEYPAD.map(|(key, _)| key)).collect()
    }

    pub(crate) fn binding_of(&self, key: Key) -> Option<&Binding> {
        self.list.iter().find(|binding| binding.keys.contains(&key))
    }

    /// Returns the caption of the key or the button that works as Shift.
    pub fn shift_hint(&self) -> &'static str {
        self.gamepad.map_or("Shift", |brand| Button::RightShoulder.caption(brand))
    }

    /// Returns the caption of the action's first key, or of its button on the gamepad in use.
    pub fn hint(&self, action: Action) -> String {
        if let Some((button, brand)) = action.button().zip(self.gamepad) {
            return button.caption(brand).into();
        }
        let binding = self.list.iter().find(|binding| binding.action == action);
        let first = binding.and_then(|binding| binding.keys.first());
        first.map_or("no key".into(), |key| key.caption())
    }

    /// Returns a short name for the keys that steer these ways, such as `Arrows` or `Left / Right`.
    pub fn steering_hint(&self, ways: &[Way]) -> String {
        let mut hints: Vec<_> = ways.iter().map(|&way| self.hint(Action::Steer(way))).collect();
        hints.dedup();
        if hints == ["Up", "Left", "Down", "Right"] { "Arrows".into() } else { hints.join(" / ") }
    }

    /// Puts `key` into a slot of the binding at `index`, and returns the bindings that change.
    ///
    /// The first binding returned is the one at `index`. If another action had the key, that action
    /// comes second, and gets the slot's old key in exchange. If the other action would be left
    /// with no key, the error is that action's title.
    pub(crate) fn rebind(
        &self,
        index: usize,
        slot: usize,
        key: Key,
    ) -> Result<Vec<Binding>, &'static str> {
        let mut own = self.list[index].clone();
        if own.keys.contains(&key) {
            return Ok(Vec::new());
        }
        let old_key = own.keys.get(slot).copied();
        match own.keys.get_mut(slot) {
            Some(held) => *held = key,
            None => own.keys.push(key),
        }
        let Some(mut other) = self.binding_of(key).cloned() else { return Ok(vec![own]) };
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
        let changed = Bindings::new(&settings, ENGLISH).rebind(0, 1, Key::Space).unwrap();
        for binding in changed {
            binding.store(&mut settings);
        }
        assert_eq!(settings.keys["up"], ["Up", "Space"]);
        let bindings = Bindings::new(&settings, ENGLISH);
        assert_eq!(bindings.action(Key::W), Some(Action::Act));
        assert_eq!(bindings.rebind(7, 1, Key::M).unwrap_err(), "Mute");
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
