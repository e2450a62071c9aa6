//! Reads gamepads on Linux, from the kernel's event devices.
//!
//! Opening or reading a device can block. So one thread looks for new devices, and each gamepad has
//! a thread of its own.

use std::collections::BTreeSet;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use evdev::{AbsoluteAxisCode as Axis, Device, EventSummary, InputEvent, KeyCode};
use ui::{Brand, Button, GamepadId, GamepadReport, Vec2, Way};

use crate::Report;

const FOLDER: &str = "/dev/input";
const TIME_BETWEEN_LOOKS: Duration = Duration::from_secs(1);

/// The gamepads of this computer.
pub struct Gamepads(Receiver<Report>);

impl Gamepads {
    /// Begins to look for gamepads.
    pub fn open() -> Self {
        let (sender, reports) = mpsc::channel();
        // Without this thread there are just no gamepads.
        let _ = thread::Builder::new().spawn(move || look_for_gamepads(&sender));
        Self(reports)
    }

    /// Returns what has happened since the last call.
    pub fn poll(&mut self) -> Vec<Report> {
        self.0.try_iter().collect()
    }
}

fn look_for_gamepads(reports: &Sender<Report>) {
    let mut tried = BTreeSet::new();
    let mut readers: Vec<(PathBuf, JoinHandle<()>)> = Vec::new();
    let mut next_id = 0;
    loop {
        let present = device_files();
        readers.retain(|(_, reader)| !reader.is_finished());
        for (path, _) in present.difference(&tried) {
            if readers.iter().all(|(other, _)| other != path) {
                readers.extend(
                    start_reading(path, next_id, reports.clone()).map(|it| (path.clone(), it)),
                );
                next_id += 1;
            }
        }
        tried = present;
        thread::sleep(TIME_BETWEEN_LOOKS);
    }
}

/// Returns each device's file with the time of its last change. A file is tried again when it
/// changes, because the system gives the player access only a moment after the file appears.
fn device_files() -> BTreeSet<(PathBuf, [i64; 2])> {
    let entries = std::fs::read_dir(FOLDER).into_iter().flatten().flatten();
    let events = entries.filter(|entry| entry.file_name().to_string_lossy().starts_with("event"));
    let changed = |metadata: std::fs::Metadata| [metadata.ctime(), metadata.ctime_nsec()];
    events.filter_map(|entry| Some((entry.path(), changed(entry.metadata().ok()?)))).collect()
}

/// Starts a thread that reads a device until it is unplugged, if the device is a gamepad.
fn start_reading(path: &Path, id: GamepadId, reports: Sender<Report>) -> Option<JoinHandle<()>> {
    let mut device = Device::open(path).ok()?;
    if !device.supported_keys()?.contains(KeyCode::BTN_SOUTH) {
        return None;
    }
    let range = |wanted: Axis| {
        let info =
            device.get_absinfo().ok().and_then(|mut axes| axes.find(|&(axis, _)| axis == wanted));
        info.map_or([-1, 1], |(_, info)| [info.minimum(), info.maximum()])
    };
    let brand = Brand::of_vendor(device.input_id().vendor());
    let mut translator =
        Translator { brand, ranges: [Axis::ABS_X, Axis::ABS_Y].map(range), stick: Vec2::ZERO };
    let read = move || {
        let send = |report| _ = reports.send((id, report));
        send(GamepadReport::Connected(brand));
        while let Ok(events) = device.fetch_events() {
            events.flat_map(|event| translator.translate(event)).for_each(send);
        }
        send(GamepadReport::Disconnected);
    };
    thread::Builder::new().spawn(read).ok()
}

/// Turns one gamepad's events into reports.
struct Translator {
    brand: Brand,
    /// The least and the greatest value of each of the stick's axes.
    ranges: [[i32; 2]; 2],
    stick: Vec2,
}

impl Translator {
    fn translate(&mut self, event: InputEvent) -> Vec<GamepadReport> {
        // On most gamepads the cross is a pair of axes, each of which is -1, 0 or 1.
        let cross = |value: i32, [less, more]: [Way; 2]| {
            [(less, value < 0), (more, value > 0)]
                .map(|(way, is_down)| GamepadReport::Button(Button::Steer(way), is_down))
        };
        match event.destructure() {
            EventSummary::Key(_, key, value) => self
                .button(key)
                .map(|button| GamepadReport::Button(button, value != 0))
                .into_iter()
                .collect(),
            EventSummary::AbsoluteAxis(_, Axis::ABS_HAT0X, value) => {
                cross(value, [Way::Left, Way::Right]).into()
            }
            EventSummary::AbsoluteAxis(_, Axis::ABS_HAT0Y, value) => {
                cross(value, [Way::Up, Way::Down]).into()
            }
            EventSummary::AbsoluteAxis(_, Axis::ABS_X, value) => vec![self.tilt(0, value)],
            EventSummary::AbsoluteAxis(_, Axis::ABS_Y, value) => vec![self.tilt(1, value)],
            _ => Vec::new(),
        }
    }

    fn tilt(&mut self, axis: usize, value: i32) -> GamepadReport {
        let [least, most] = self.ranges[axis].map(|end| end as f32);
        self.stick[axis] = 2.0 * (value as f32 - least) / (most - least).max(1.0) - 1.0;
        GamepadReport::Stick(self.stick)
    }

    fn button(&self, key: KeyCode) -> Option<Button> {
        // The Xbox driver names its X button BTN_X, which is the same code as BTN_NORTH.
        let is_xbox = self.brand == Brand::Xbox;
        Some(match key {
            KeyCode::BTN_SOUTH => Button::South,
            KeyCode::BTN_EAST => Button::East,
            KeyCode::BTN_NORTH if is_xbox => Button::West,
            KeyCode::BTN_WEST if is_xbox => Button::North,
            KeyCode::BTN_NORTH => Button::North,
            KeyCode::BTN_WEST => Button::West,
            KeyCode::BTN_TL => Button::LeftShoulder,
            KeyCode::BTN_TR => Button::RightShoulder,
            KeyCode::BTN_SELECT => Button::Select,
            KeyCode::BTN_START => Button::Start,
            KeyCode::BTN_DPAD_UP => Button::Steer(Way::Up),
            KeyCode::BTN_DPAD_DOWN => Button::Steer(Way::Down),
            KeyCode::BTN_DPAD_LEFT => Button::Steer(Way::Left),
            KeyCode::BTN_DPAD_RIGHT => Button::Steer(Way::Right),
            _ => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use evdev::EventType;
    use ui::vec2;

    use super::*;

    fn translated(brand: Brand, events: &[(EventType, u16, i32)]) -> Vec<GamepadReport> {
        let mut translator = Translator { brand, ranges: [[0, 200], [-50, 50]], stick: Vec2::ZERO };
        let events = events.iter().map(|&(kind, code, value)| InputEvent::new(kind.0, code, value));
        events.flat_map(|event| translator.translate(event)).collect()
    }

    #[test]
    fn each_axis_of_the_stick_is_scaled_by_its_own_range() {
        let events =
            [(EventType::ABSOLUTE, Axis::ABS_X.0, 0), (EventType::ABSOLUTE, Axis::ABS_Y.0, 25)];
        assert_eq!(
            translated(Brand::Xbox, &events),
            [vec2(-1.0, 0.0), vec2(-1.0, 0.5)].map(GamepadReport::Stick)
        );
    }

    #[test]
    fn the_cross_releases_one_way_when_it_presses_the_other() {
        let reports = translated(Brand::Xbox, &[(EventType::ABSOLUTE, Axis::ABS_HAT0X.0, 1)]);
        let expected = [(Way::Left, false), (Way::Right, true)];
        assert_eq!(
            reports,
            expected.map(|(way, is_down)| GamepadReport::Button(Button::Steer(way), is_down))
        );
    }

    #[test]
    fn the_same_code_is_another_face_button_on_an_xbox_pad() {
        let press = [(EventType::KEY, KeyCode::BTN_NORTH.0, 1)];
        assert_eq!(translated(Brand::Xbox, &press), [GamepadReport::Button(Button::West, true)]);
        assert_eq!(
            translated(Brand::PlayStation, &press),
            [GamepadReport::Button(Button::North, true)]
        );
    }

    #[test]
    fn a_file_that_is_no_gamepad_is_passed_over() {
        for path in ["/dev/null", "/no/such/device"] {
            assert!(start_reading(Path::new(path), 0, mpsc::channel().0).is_none());
        }
    }
}
