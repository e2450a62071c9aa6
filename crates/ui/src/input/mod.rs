//! Queues input from keys, gamepads, pointers and the wheel, in the order in which it happened.
//!
//! A frame gets at most one [`Event`], and the rest wait in the queue. So a tap shorter than a
//! frame is never lost, and two presses in one frame count as two. A gamepad's button arrives as
//! the key that it stands in for, and [`Input::button`] tells which button it was.

mod gamepads;
mod keyboard;
mod pointers;
mod press;
mod repeat;
mod wheel;

use std::collections::VecDeque;

use epaint::Pos2;
use gamepads::Gamepads;
pub use gamepads::{GamepadId, GamepadReport};
use keyboard::Keyboard;
pub use keyboard::Modifiers;
pub use pointers::Phase;
pub(crate) use pointers::Pointers;
pub use press::{Pointer, Press};
use wheel::Wheel;
pub use wheel::wheel_notches;

use crate::{Brand, Button, Key, Viewport};

/// A key that chooses a widget again this soon was probably pressed twice by accident.
const DOUBLE_PRESS_SECONDS: f32 = 0.4;

/// Input as the operating system or the browser reports it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Raw {
    /// A key went down.
    KeyDown {
        /// The key.
        key: Key,
        /// The modifiers that were held with the key.
        modifiers: Modifiers,
        /// Whether the system says that the key was down already.
        is_repeat: bool,
    },
    /// A key came up.
    KeyUp(Key),
    /// A character was typed.
    Char(char),
    /// The mouse or a finger did something at this pixel.
    Pointer(Pointer, Phase, Pos2),
    /// The right mouse button went down (`true`) or came up.
    RightButton(bool),
    /// The wheel turned by this many notches. Up is positive.
    Wheel(f32),
    /// A gamepad did something.
    Gamepad(GamepadId, GamepadReport),
    /// The player switched to another window.
    FocusLost,
}

impl Raw {
    /// Returns the report of a key that is pressed with no modifier.
    pub fn key_down(key: Key) -> Self {
        Self::KeyDown { key, modifiers: Modifiers::default(), is_repeat: false }
    }
}

/// An input event. A frame has at most one.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Event {
    /// A key, and the number of times it has repeated while held. A fresh press has 0.
    Key(Key, u32),
    /// A key with Ctrl, Alt or Meta. It never does what the key would do alone.
    Shortcut(Key, Modifiers),
    /// A typed character. This event comes only while [`Input::is_typing`].
    Char(char),
    /// A pointer went down.
    Press,
    /// A pointer came up, or was lost.
    Release,
    /// The right mouse button went down (`true`) or came up. No widget reacts to that button.
    RightButton(bool),
    /// The player switched to another window, so no key or pointer is held any more.
    FocusLost,
    /// A gamepad was plugged in (`true`) or unplugged.
    Plugged(bool),
}

/// The player's input in this frame.
#[derive(Default)]
pub struct Input {
    /// This frame's event. Code that acts on the event takes it, so that nothing else acts on it.
    pub event: Option<Event>,
    /// The gamepad and the button from which this frame's [`Event::Key`] comes, if it is from one.
    pub button: Option<(GamepadId, Button)>,
    /// The whole notches that the wheel has turned in this frame. Up is positive.
    pub notches: i32,
    /// Whether the player last used a touch screen.
    pub is_touch: bool,
    /// The brand of the gamepad, if the player last used a gamepad.
    pub gamepad_in_use: Option<Brand>,
    pub(crate) is_typing: bool,
    pub(crate) pointers: Pointers,
    queue: VecDeque<Raw>,
    keyboard: Keyboard,
    gamepads: Gamepads,
    wheel: Wheel,
    last_choice: Option<Choice>,
}

/// The last time that a key chose a widget.
struct Choice {
    widget: u64,
    key: Key,
    seconds_ago: f32,
}

impl Input {
    /// Queues what the system has reported.
    pub fn push(&mut self, raw: Raw) {
        self.queue.push_back(raw);
    }

    /// Returns whether any queued input is waiting for a frame.
    pub fn is_pending(&self) -> bool {
        !self.queue.is_empty()
    }

    /// Sets the keys that are bound to an action. If a modifier such as Ctrl is bound, then
    /// pressing it with another bound key is not a shortcut.
    pub fn set_bound_keys(&mut self, keys: Vec<Key>) {
        self.keyboard.bound = keys;
    }

    /// Starts a frame that has no input. Queued input waits for the next frame.
    pub(crate) fn skip(&mut self) {
        self.event = None;
        self.button = None;
        self.notches = 0;
        self.pointers.begin_frame();
    }

    /// Starts a frame of this length, and takes the next event from the queue.
    pub(crate) fn advance(&mut self, viewport: Viewport, seconds: f32) {
        self.skip();
        self.pointers.pass_time(seconds);
        self.keyboard.pass_time(seconds);
        self.gamepads.pass_time(seconds);
        if let Some(choice) = &mut self.last_choice {
            choice.seconds_ago += seconds;
        }
        self.next_event(viewport);
    }

    /// Makes the next queued event, or else a repeat that is due, this frame's event.
    pub(crate) fn next_event(&mut self, viewport: Viewport) {
        (self.event, self.button) = (None, None);
        while self.event.is_none()
            && let Some(raw) = self.queue.pop_front()
        {
            self.event = self.process(raw, viewport);
        }
        if self.event.is_none() {
            self.event = self.keyboard.due_repeat().map(|(key, count)| Event::Key(key, count));
        }
        if self.event.is_none()
            && let Some((id, button, count)) = self.gamepads.due_repeat()
        {
            self.button = Some((id, button));
            self.event = Some(Event::Key(button.menu_key(), count));
        }
    }

    fn process_gamepad(&mut self, id: GamepadId, report: GamepadReport) -> Option<Event> {
        let Some(button) = self.gamepads.report(id, report) else {
            return match report {
                GamepadReport::Connected(_) => Some(Event::Plugged(true)),
                GamepadReport::Disconnected => {
                    self.gamepad_in_use = None;
                    Some(Event::Plugged(false))
                }
                _ => None,
            };
        };
        self.is_touch = false;
        self.gamepad_in_use = self.gamepad_brand(id);
        if self.is_second_of_double_press(button.menu_key()) {
            self.gamepads.stop_repeating();
            return None;
        }
        self.button = Some((id, button));
        Some(Event::Key(button.menu_key(), 0))
    }

    fn process(&mut self, raw: Raw, viewport: Viewport) -> Option<Event> {
        match raw {
            Raw::KeyDown { key, modifiers, is_repeat } => {
                let event = self.keyboard.press(key, modifiers, is_repeat)?;
                self.is_touch = false;
                self.gamepad_in_use = None;
                if self.is_second_of_double_press(key) {
                    self.keyboard.stop_repeating();
                    return None;
                }
                Some(event)
            }
            Raw::KeyUp(key) => {
                self.keyboard.release(key);
                None
            }
            Raw::Char(character) => self.is_typing.then_some(Event::Char(character)),
            Raw::Pointer(pointer, phase, pixel) => {
                self.pointers.report(pointer, phase, pixel, viewport);
                match phase {
                    Phase::Down => {
                        self.is_touch = pointer != Pointer::Mouse;
                        self.gamepad_in_use = None;
                        Some(Event::Press)
                    }
                    Phase::Up | Phase::Lost => Some(Event::Release),
                    Phase::Move => None,
                }
            }
            Raw::RightButton(is_down) => Some(Event::RightButton(is_down)),
            Raw::Wheel(notches) => {
                self.notches = self.notches.saturating_add(self.wheel.turn(notches));
                None
            }
            Raw::Gamepad(id, report) => self.process_gamepad(id, report),
            Raw::FocusLost => {
                self.keyboard.release_all();
                self.pointers.lose_all();
                Some(Event::FocusLost)
            }
        }
    }

    /// Returns whether this press should be ignored, because the same key has just chosen a
    /// widget that then went away. Double clicks are treated in the same way.
    fn is_second_of_double_press(&mut self, key: Key) -> bool {
        let Some(choice) = self.last_choice.take() else { return false };
        let is_soon = choice.key == key && choice.seconds_ago < DOUBLE_PRESS_SECONDS;
        is_soon && !self.pointers.is_shown(choice.widget)
    }

    /// Consumes a fresh press of a key that chooses the widget. Returns whether there was one.
    pub(crate) fn take_choice(&mut self, widget: u64) -> bool {
        let Some(Event::Key(key, 0)) = self.event else { return false };
        let chooses = self.take_key(&Key::CHOOSING);
        if chooses {
            self.last_choice = Some(Choice { widget, key, seconds_ago: 0.0 });
        }
        chooses
    }

    /// Returns whether the keys are typing into a text field.
    pub fn is_typing(&self) -> bool {
        self.is_typing
    }

    /// Returns where a pointer has gone down in this frame, in points.
    pub fn new_press(&self) -> Option<Pos2> {
        self.pointers.new_press()
    }

    /// Returns the held keys, newest first.
    pub fn held_keys(&self) -> impl Iterator<Item = Key> {
        self.keyboard.held()
    }

    /// Returns the held buttons of all gamepads, newest first.
    pub fn held_buttons(&self) -> impl Iterator<Item = (GamepadId, Button)> {
        self.gamepads.held()
    }

    /// Returns the gamepads that are plugged in, oldest first.
    pub fn gamepads(&self) -> impl Iterator<Item = GamepadId> {
        self.gamepads.connected().map(|(id, _)| id)
    }

    /// Returns the brand of a gamepad that is plugged in.
    pub fn gamepad_brand(&self, id: GamepadId) -> Option<Brand> {
        self.gamepads.connected().find(|&(other, _)| other == id).map(|(_, brand)| brand)
    }

    /// Returns whether a Shift key is held, or a gamepad's right shoulder button.
    pub fn is_shifted(&self) -> bool {
        self.held_keys().any(|key| matches!(key, Key::LeftShift | Key::RightShift))
            || self.held_buttons().any(|(_, button)| button == Button::RightShoulder)
    }

    /// Stops the held keys and pointers from repeating until they are pressed again.
    pub fn stop_repeating(&mut self) {
        self.keyboard.stop_repeating();
        self.gamepads.stop_repeating();
        self.pointers.stop_repeating();
    }

    /// Consumes a pointer's press that has just begun, so that no widget gets it. Returns whether
    /// there was one.
    pub fn take_press(&mut self) -> bool {
        let is_pressed = self.take(Event::Press);
        if is_pressed {
            self.pointers.disown_all();
        }
        is_pressed
    }

    /// Consumes a fresh press of one of the keys. Returns whether there was one.
    pub fn take_key(&mut self, keys: &[Key]) -> bool {
        keys.iter().any(|&key| self.take(Event::Key(key, 0)))
    }

    /// Consumes a press or a repeat of the key. Returns whether there was one.
    pub fn take_repeating(&mut self, key: Key) -> bool {
        self.event.take_if(|event| matches!(*event, Event::Key(other, _) if other == key)).is_some()
    }

    /// Consumes this frame's event if it equals `wanted`. Returns whether it did.
    pub fn take(&mut self, wanted: Event) -> bool {
        self.event.take_if(|event| *event == wanted).is_some()
    }
}
