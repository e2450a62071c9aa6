//! Shares the devices out between two people. Each seat has its own keys, its half of the screen,
//! and a gamepad if there are enough. A person may use any of these at any time.

use engine::seats::Seat;
use ui::{Event, GamepadId, Press};

use crate::play::shared::Frame;
use crate::{Action, Context, Gestures, WindowGame};

/// A seat's action, and how often its key has repeated.
pub(super) type SeatAction = (Seat, (Action, u32));

/// Gives each new gamepad to a seat that has none. A seat keeps its gamepad until that is unplugged.
pub(super) fn hand_out_gamepads(cx: &mut Context) {
    let connected: Vec<GamepadId> = cx.ui.input.gamepads().collect();
    for gamepad in &mut cx.seat_gamepads {
        gamepad.take_if(|id| !connected.contains(id));
    }
    for id in connected {
        if !cx.seat_gamepads.contains(&Some(id))
            && let Some(free) = cx.seat_gamepads.iter_mut().find(|gamepad| gamepad.is_none())
        {
            *free = Some(id);
        }
    }
}

fn seat_of(id: GamepadId, cx: &Context) -> Option<Seat> {
    Seat::BOTH.into_iter().find(|&seat| cx.seat_gamepads[seat] == Some(id))
}

/// Uses up every waiting key and button that belongs to a seat. Other screens take one in a frame,
/// which would let one player's presses delay the other's.
pub(super) fn take_actions(cx: &mut Context) -> Vec<SeatAction> {
    let mut actions = Vec::new();
    while let Some(action) = seat_action(cx) {
        actions.push(action);
        cx.ui.next_event();
    }
    actions
}

fn seat_action(cx: &Context) -> Option<SeatAction> {
    let Some(Event::Key(key, repeats)) = cx.ui.input.event else { return None };
    let (seat, action) = match cx.ui.input.button {
        Some((id, button)) => (seat_of(id, cx)?, Action::of_button(button)?),
        None => {
            cx.bindings_for_two.binding_of(key).map(|binding| (binding.seat, binding.action))?
        }
    };
    matches!(action, Action::Steer(_) | Action::Act).then_some((seat, (action, repeats)))
}

/// Returns each seat's gestures in this frame. A press belongs to the half where it began.
pub(super) fn gestures(actions: &[SeatAction], frame: &Frame, cx: &Context) -> Vec<Gestures> {
    let middle = frame.layout.play_area.center().x;
    let seat_at = |press: &Press| if press.origin.x < middle { Seat::First } else { Seat::Second };
    let all = frame.gestures(cx);
    let quiet = |seat: Seat| {
        let held = held_actions(seat, cx).find_map(Action::way);
        Gestures { seat, held, action: None, presses: Vec::new(), notches: 0, ..all.clone() }
    };
    let of_pointers = Seat::BOTH.map(|seat| {
        let presses = all.presses.iter().copied().filter(|press| seat_at(press) == seat);
        Gestures { presses: presses.collect(), ..quiet(seat) }
    });
    let of_keys =
        actions.iter().map(|&(seat, action)| Gestures { action: Some(action), ..quiet(seat) });
    of_keys.chain(of_pointers).collect()
}

/// Returns the actions of a seat's held keys and buttons, newest first.
fn held_actions(seat: Seat, cx: &Context) -> impl Iterator<Item = Action> {
    let bindings = cx.ui.input.held_keys().filter_map(|key| cx.bindings_for_two.binding_of(key));
    let of_keys =
        bindings.filter(move |binding| binding.seat == seat).map(|binding| binding.action);
    let buttons =
        cx.ui.input.held_buttons().filter(move |&(id, _)| cx.seat_gamepads[seat] == Some(id));
    of_keys.chain(buttons.filter_map(|(_, button)| Action::of_button(button)))
}

/// Returns the help on one person's controls, for the device that the person is likely to use.
pub(super) fn controls<W: WindowGame>(
    game: &W::Game,
    seat: Seat,
    cx: &Context,
) -> Vec<(String, &'static str)> {
    let brand = cx.seat_gamepads[seat].and_then(|id| cx.ui.input.gamepad_brand(id));
    let bindings = cx.bindings_for_two.of_seat(seat, brand);
    let uses_touch = cx.ui.input.is_touch && brand.is_none();
    W::help(game, (!uses_touch).then_some(&bindings)).controls
}
