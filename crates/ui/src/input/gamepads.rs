//! Tracks which gamepads are plugged in and which of their buttons are held. A stick that is tilted
//! far enough counts as a held direction of the cross.

use epaint::Vec2;

use super::repeat::Repeat;
use crate::{Brand, Button, Way};

/// A stick steers once it is tilted past `DEAD_ZONE`, and until it is back within `RELEASE_ZONE`.
/// The gap keeps a trembling thumb from pressing again and again.
const DEAD_ZONE: f32 = 0.5;
const RELEASE_ZONE: f32 = 0.35;
/// On a diagonal, the stick keeps its direction until another is stronger by this factor.
const LOYALTY: f32 = 1.25;

/// The number by which the platform knows a gamepad.
pub type GamepadId = usize;

/// What a gamepad did.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum GamepadReport {
    /// The gamepad was plugged in.
    Connected(Brand),
    /// The gamepad was unplugged, or can no longer be read.
    Disconnected,
    /// A button is down (`true`) or up. A report that changes nothing is ignored.
    Button(Button, bool),
    /// The left stick is here. Each axis runs from -1 to 1, and y grows downward.
    Stick(Vec2),
}

#[derive(Default)]
pub(super) struct Gamepads {
    /// The gamepads that are plugged in, oldest first.
    connected: Vec<Gamepad>,
    /// The held buttons, oldest first.
    held: Vec<Held>,
}

struct Gamepad {
    id: GamepadId,
    brand: Brand,
    stick: Option<Way>,
}

struct Held {
    id: GamepadId,
    button: Button,
    repeat: Repeat,
}

impl Gamepads {
    /// Takes in a report, and returns the button that it presses.
    pub(super) fn report(&mut self, id: GamepadId, report: GamepadReport) -> Option<Button> {
        match report {
            GamepadReport::Connected(brand) => {
                self.report(id, GamepadReport::Disconnected);
                self.connected.push(Gamepad { id, brand, stick: None });
            }
            GamepadReport::Disconnected => {
                self.connected.retain(|gamepad| gamepad.id != id);
                self.held.retain(|held| held.id != id);
            }
            GamepadReport::Button(button, true) => return self.press(id, button),
            GamepadReport::Button(button, false) => self.release(id, button),
            GamepadReport::Stick(tilt) => return self.tilt(id, tilt),
        }
        None
    }

    fn press(&mut self, id: GamepadId, button: Button) -> Option<Button> {
        if self.held().any(|held| held == (id, button)) {
            return None;
        }
        self.held.push(Held { id, button, repeat: Repeat::START });
        Some(button)
    }

    fn release(&mut self, id: GamepadId, button: Button) {
        self.held.retain(|held| (held.id, held.button) != (id, button));
    }

    fn tilt(&mut self, id: GamepadId, tilt: Vec2) -> Option<Button> {
        let gamepad = self.connected.iter_mut().find(|gamepad| gamepad.id == id)?;
        let strongest = tilt.abs().max_elem();
        let is_kept = |way: &Way| tilt.dot(way.unit()) > RELEASE_ZONE.max(strongest / LOYALTY);
        let way = gamepad.stick.filter(is_kept).or((strongest > DEAD_ZONE).then(|| Way::of(tilt)));
        let before = std::mem::replace(&mut gamepad.stick, way);
        if way == before {
            return None;
        }
        if let Some(before) = before {
            self.release(id, Button::Steer(before));
        }
        self.press(id, Button::Steer(way?))
    }

    pub(super) fn connected(&self) -> impl Iterator<Item = (GamepadId, Brand)> {
        self.connected.iter().map(|gamepad| (gamepad.id, gamepad.brand))
    }

    /// Returns the held buttons, newest first.
    pub(super) fn held(&self) -> impl Iterator<Item = (GamepadId, Button)> {
        self.held.iter().rev().map(|held| (held.id, held.button))
    }

    pub(super) fn pass_time(&mut self, seconds: f32) {
        self.held.iter_mut().for_each(|held| held.repeat.pass_time(seconds));
    }

    /// Returns a held button that is due to repeat, and the number of that repeat.
    pub(super) fn due_repeat(&mut self) -> Option<(GamepadId, Button, u32)> {
        self.held.iter_mut().find_map(|held| Some((held.id, held.button, held.repeat.take_due()?)))
    }

    pub(super) fn stop_repeating(&mut self) {
        self.held.iter_mut().for_each(|held| held.repeat = Repeat::NEVER);
    }
}

#[cfg(test)]
mod tests {
    use epaint::vec2;

    use super::*;

    #[test]
    fn a_stick_presses_once_however_it_trembles_at_the_dead_zone_or_on_a_diagonal() {
        let mut gamepads = Gamepads::default();
        gamepads.report(3, GamepadReport::Connected(Brand::Xbox));
        let tilts =
            [(0.3, 0.3), (0.55, 0.0), (0.45, 0.0), (0.6, 0.0), (0.7, 0.75), (0.5, 0.9), (0.1, 0.2)];
        let presses = tilts.map(|(x, y)| gamepads.report(3, GamepadReport::Stick(vec2(x, y))));
        let [right, down] = [Way::Right, Way::Down].map(|way| Some(Button::Steer(way)));
        assert_eq!(presses, [None, right, None, None, None, down, None]);
        assert_eq!(gamepads.held().count(), 0);
    }
}
