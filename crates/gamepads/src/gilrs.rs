//! Reads gamepads on Windows and macOS, through gilrs.

use gilrs::{Axis, EventType, Gilrs};
use ui::{Brand, Button, GamepadReport, Way, vec2};

use crate::Report;

/// The gamepads of this computer.
pub struct Gamepads {
    gilrs: Option<Gilrs>,
    /// gilrs has no event for a gamepad that was plugged in before the program started.
    first_reports: Vec<Report>,
}

impl Gamepads {
    /// Begins to look for gamepads.
    pub fn open() -> Self {
        let gilrs = Gilrs::new().ok();
        let found = gilrs.iter().flat_map(Gilrs::gamepads);
        let first_reports = found.map(|(id, gamepad)| (id.into(), connected(&gamepad))).collect();
        Self { gilrs, first_reports }
    }

    /// Returns what has happened since the last call.
    pub fn poll(&mut self) -> Vec<Report> {
        let mut reports = std::mem::take(&mut self.first_reports);
        while let Some(gilrs) = &mut self.gilrs
            && let Some(event) = gilrs.next_event()
        {
            reports.extend(
                report(event.event, &gilrs.gamepad(event.id)).map(|it| (event.id.into(), it)),
            );
        }
        reports
    }
}

fn connected(gamepad: &gilrs::Gamepad) -> GamepadReport {
    GamepadReport::Connected(Brand::of_vendor(gamepad.vendor_id().unwrap_or_default()))
}

fn report(event: EventType, gamepad: &gilrs::Gamepad) -> Option<GamepadReport> {
    Some(match event {
        EventType::Connected => connected(gamepad),
        EventType::Disconnected => GamepadReport::Disconnected,
        EventType::ButtonPressed(pressed, _) => GamepadReport::Button(button(pressed)?, true),
        EventType::ButtonReleased(released, _) => GamepadReport::Button(button(released)?, false),
        // In gilrs, y grows upward.
        EventType::AxisChanged(Axis::LeftStickX | Axis::LeftStickY, ..) => GamepadReport::Stick(
            vec2(gamepad.value(Axis::LeftStickX), -gamepad.value(Axis::LeftStickY)),
        ),
        _ => return None,
    })
}

fn button(button: gilrs::Button) -> Option<Button> {
    Some(match button {
        gilrs::Button::South => Button::South,
        gilrs::Button::East => Button::East,
        gilrs::Button::West => Button::West,
        gilrs::Button::North => Button::North,
        gilrs::Button::LeftTrigger => Button::LeftShoulder,
        gilrs::Button::RightTrigger => Button::RightShoulder,
        gilrs::Button::Select => Button::Select,
        gilrs::Button::Start => Button::Start,
        gilrs::Button::DPadUp => Button::Steer(Way::Up),
        gilrs::Button::DPadDown => Button::Steer(Way::Down),
        gilrs::Button::DPadLeft => Button::Steer(Way::Left),
        gilrs::Button::DPadRight => Button::Steer(Way::Right),
        _ => return None,
    })
}
