//! Internal to Tricade: nothing here is a public API, and any of it may change.
//!
//! Reads the gamepads of a desktop, and turns what they do into the reports that `ui` takes. A
//! device that cannot be read is passed over, and a system that is not known here has no gamepads.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(any(windows, target_os = "macos"), path = "gilrs.rs")]
mod system;

pub use system::Gamepads;

/// What a gamepad did, with the number of that gamepad.
pub type Report = (ui::GamepadId, ui::GamepadReport);
