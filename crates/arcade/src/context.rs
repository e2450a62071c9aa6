//! The [`Context`], which the app hands to a screen in each frame. A screen reads its input from
//! the context, draws on the context's canvas, and leaves sounds and notices there for the app.

use std::collections::BTreeMap;
use std::fmt::Display;

use engine::Random;
use profile::{Folder, Profile, Settings};
use session::Environment;
use ui::{Event, GamepadId, Key, Raw, Rect, Typing, Ui, Viewport, Way};

use crate::sound::Sound;
use crate::{Action, Bindings, Host, shortened, with_advice};

/// Seeds stay below this limit, so that they are easy to read out to a friend.
const SEED_LIMIT: u32 = 1_000_000;

/// The widgets, the player's stored data and the platform.
pub struct Context {
    /// The canvas, the input and the focus.
    pub ui: Ui,
    /// Scores, settings and replays.
    pub profile: Profile,
    /// The platform.
    pub host: Box<dyn Host>,
    /// What the keys do.
    pub bindings: Bindings,
    /// What the keys do while two people share the keyboard.
    pub(crate) bindings_for_two: Bindings,
    /// The gamepad of each seat, while two people play.
    pub(crate) seat_gamepads: [Option<GamepadId>; 2],
    /// The sounds to play at the end of the frame.
    pub sounds: Vec<Sound>,
    /// The messages to show to the player for a while.
    pub notices: Vec<String>,
    /// The messages that say what could not be done. Each stays until the player dismisses it.
    pub(crate) refusals: Vec<String>,
    /// Whether the screens are closing because the program ends.
    pub(crate) is_quitting: bool,
    /// Whether games show what their opponents think.
    pub shows_minds: bool,
    /// The notice to show when the host reports that a copy has succeeded.
    pub(crate) copy_notice: &'static str,
    seeds: Random,
    /// Whether the host was last asked for fullscreen.
    wants_fullscreen: bool,
    /// The key settings as they were last checked, so that the player hears of each mistake only
    /// once.
    checked_keys: BTreeMap<String, Vec<String>>,
}

impl Context {
    /// Returns a new context. `entropy` decides the seeds of the games.
    pub fn new(profile: Profile, host: impl Host + 'static, entropy: u64) -> Self {
        Self {
            ui: Ui::default(),
            bindings: Bindings::new(profile.settings(), None),
            bindings_for_two: Bindings::for_two(profile.settings(), None),
            seat_gamepads: [None; 2],
            profile,
            host: Box::new(host),
            sounds: Vec::new(),
            notices: Vec::new(),
            refusals: Vec::new(),
            is_quitting: false,
            shows_minds: false,
            copy_notice: "",
            seeds: Random::new(entropy),
            wants_fullscreen: false,
            checked_keys: BTreeMap::new(),
        }
    }

    pub(crate) fn begin_frame(&mut self, viewport: Viewport, seconds: f32) {
        self.profile.tend(seconds);
        let settings = self.profile.settings();
        if self.checked_keys != settings.keys {
            self.checked_keys.clone_from(&settings.keys);
            self.notices.extend(Bindings::faults(settings));
        }
        let steering_keys = self.host.steering_keys();
        self.bindings = Bindings::new(settings, steering_keys);
        self.bindings_for_two = Bindings::for_two(settings, steering_keys);
        self.ui.input.set_bound_keys([self.bindings.keys(), self.bindings_for_two.keys()].concat());
        for (id, report) in self.host.poll_gamepads() {
            self.ui.input.push(Raw::Gamepad(id, report));
        }
        self.ui.begin(viewport, seconds);
        self.bindings.gamepad = self.ui.input.gamepad_in_use;
        // The steering keys move through menus too.
        if let Some((Action::Steer(way), _)) = self.action() {
            self.ui.arrow.get_or_insert(way);
        }
    }

    /// Returns what a session needs from the program.
    pub(crate) fn environment(&mut self) -> Environment<'_> {
        Environment {
            profile: &mut self.profile,
            time: self.host.local_time(),
            notices: &mut self.notices,
        }
    }

    /// Tells the player why something could not be done. The message stays until it is dismissed.
    pub fn refuse(&mut self, reason: impl Into<String>) {
        self.refusals.push(reason.into());
    }

    /// Returns the result's value. If the result is an error, [refuses](Self::refuse) with that
    /// error, and puts the file's `name` in front.
    pub fn report<T>(&mut self, name: &str, result: Result<T, impl Display>) -> Option<T> {
        result.inspect_err(|error| self.refuse(format!("{name}: {error}"))).ok()
    }

    /// Keeps a copy of a file that the player has brought, and returns the name that the copy got.
    pub(crate) fn keep_copy(&mut self, folder: Folder, name: &str, text: &str) -> Option<String> {
        let kept = self.profile.import(folder, name, text.as_bytes());
        let warning = |error: &_| format!("No copy of {name} is kept: {}", with_advice(error));
        kept.inspect_err(|error| self.refuse(warning(error))).ok()
    }

    /// Copies a text. The player sees `notice` once the host reports that the text is in the
    /// clipboard.
    pub(crate) fn copy(&mut self, text: &str, notice: &'static str) {
        self.copy_notice = notice;
        self.host.copy(text);
    }

    /// Shows a text field, and returns the text once the player has entered one that is not blank.
    /// On a touch screen, the platform's own keyboard asks for the text.
    pub fn text_field(
        &mut self,
        rect: Rect,
        caption: &str,
        value: &str,
        limit: usize,
    ) -> Option<String> {
        let entered = match self.ui.text_field(rect, caption, value, limit)? {
            Typing::Entered(text) => text,
            Typing::NeedsKeyboard => self.host.ask(caption, value)?,
        };
        Some(shortened(entered.trim(), limit)).filter(|text| !text.is_empty())
    }

    /// Returns the settings in force.
    pub fn settings(&self) -> &Settings {
        self.profile.settings()
    }

    /// Returns whether this window fills the screen. The setting says only how the next window
    /// opens.
    pub(crate) fn is_fullscreen(&self) -> bool {
        self.host.is_fullscreen().unwrap_or(self.wants_fullscreen)
    }

    pub(crate) fn set_fullscreen(&mut self, is_on: bool) {
        self.wants_fullscreen = is_on;
        self.host.set_fullscreen(is_on);
    }

    pub(crate) fn toggle_fullscreen(&mut self) {
        let is_on = !self.is_fullscreen();
        self.set_fullscreen(is_on);
        self.profile.change_settings(|settings| settings.fullscreen = is_on);
    }

    /// Returns a seed for a new game.
    pub fn fresh_seed(&mut self) -> u64 {
        short_seed(&mut self.seeds)
    }

    /// Returns the action of this frame's key, and how many times the key has repeated. If several
    /// steering keys are held, only the latest repeats.
    pub(crate) fn action(&self) -> Option<(Action, u32)> {
        let Some(Event::Key(key, repeats)) = self.ui.input.event else { return None };
        let action = match self.ui.input.button {
            Some((_, button)) => Action::of_button(button).filter(|_| self.is_free(key))?,
            None => self.action_of(key)?,
        };
        let is_overruled =
            repeats > 0 && action.way().is_some_and(|way| self.latest_steering() != Some(way));
        (!is_overruled).then_some((action, repeats))
    }

    /// Returns a label with its action's key, such as `Retry (R)`. A touch screen has no keys.
    pub(crate) fn with_key(&self, label: &str, action: Action) -> String {
        let key = self.bindings.hint(action);
        if self.ui.input.is_touch { label.into() } else { format!("{label} ({key})") }
    }

    fn action_of(&self, key: Key) -> Option<Action> {
        self.bindings.action(key).filter(|_| self.is_free(key))
    }

    /// Returns whether a key can have an action. It cannot while the player types, or if a menu
    /// needs the key.
    fn is_free(&self, key: Key) -> bool {
        let is_busy = self.ui.input.is_typing() || self.ui.is_in_menu() && key.works_menus();
        !is_busy
    }

    /// Returns whether one of the action's keys was just pressed, and uses up that press.
    pub(crate) fn take_action(&mut self, action: Action) -> bool {
        let is_pressed = self.action() == Some((action, 0));
        self.ui.input.event.take_if(|_| is_pressed).is_some()
    }

    pub(crate) fn held_actions(&self) -> impl Iterator<Item = Action> {
        let of_buttons =
            self.ui.input.held_buttons().filter_map(|(_, button)| Action::of_button(button));
        self.ui.input.held_keys().filter_map(|key| self.action_of(key)).chain(of_buttons)
    }

    /// Returns the direction of the steering key or button that was pressed last among those held.
    pub(crate) fn latest_steering(&self) -> Option<Way> {
        self.held_actions().find_map(Action::way)
    }

    /// Returns whether something has happened that should pause a game: the player has switched to
    /// another window, or a gamepad was plugged in or out.
    pub(crate) fn is_interrupted(&self) -> bool {
        matches!(self.ui.input.event, Some(Event::FocusLost | Event::Plugged(_)))
    }
}

/// Returns a seed that is easy to read out to a friend.
pub fn short_seed(random: &mut Random) -> u64 {
    random.below(SEED_LIMIT).into()
}
