//! The firing range on which Mines and Sapper are played. Both games take their scenery, their
//! cannon and their controls from this module. Lengths are in the game's units.

mod aiming;
pub(crate) mod sceneries;
mod scenery;

pub(crate) mod sprites;

pub(crate) use aiming::{Aimed, Aiming, DRAG_PER_STEP, key_step};
pub(crate) use scenery::Scenery;
use ui::Way;

/// Returns a wind as text, such as `left 3` or `calm`.
pub(crate) fn wind_text(wind: i32) -> String {
    match wind.abs() {
        0 => "calm".into(),
        strength => format!("{} {strength}", wind_way(wind).name()),
    }
}

pub(crate) fn wind_way(wind: i32) -> Way {
    if wind < 0 { Way::Left } else { Way::Right }
}

/// Returns the help for aiming and firing with these keys. `keys` is `None` on a touch screen.
pub(crate) fn controls_help(keys: Option<&arcade::Bindings>) -> Vec<(String, &'static str)> {
    match keys {
        None => vec![("Tap".into(), "Fire"), ("Drag up or down".into(), "Speed")],
        Some(keys) => vec![
            (format!("Click, {}", keys.hint(arcade::Action::Act)), "Fire"),
            (format!("Drag, wheel, {}", keys.steering_hint(&[Way::Up, Way::Down])), "Speed"),
        ],
    }
}
