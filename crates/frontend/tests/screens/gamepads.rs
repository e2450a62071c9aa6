//! Tests that a gamepad works the menus and the games. The gamepad's reports are made up.

use arcade::Robot;
use engine::Game;
use pacman_game::PacmanGame;
use ui::Button::{East, LeftShoulder, RightShoulder, South, Start, Steer, West};
use ui::{Brand, Button, GamepadReport, Key, Raw, Way, vec2};

use crate::script::{DESKTOP, Script, on_menu, playing, plugged, tapped};

const PAD: usize = 4;

fn push<'a>(robot: &'a mut Robot, buttons: &[Button]) -> &'a mut Robot {
    buttons.iter().fold(robot, |robot, &button| robot.send(&tapped(PAD, button)))
}

#[test]
fn a_gamepad_alone_goes_from_the_menu_through_a_room_and_its_results() {
    let robot = &mut on_menu(DESKTOP);
    let [right, down] = [Way::Right, Way::Down].map(Steer);
    push(robot.send(&[plugged(PAD, Brand::Xbox)]), &[South]).wait(0.5);
    push(robot, &[right, West, LeftShoulder, South, down, right, right, right, right, South]);
    push(robot.until("Right on par!").wait(1.0), &[South]).until("1-2");
    push(robot, &[Start]).until("Paused");
    assert!(!push(robot, &[East]).sees("Paused"));
}

#[test]
fn the_stick_steers_past_its_dead_zone_whatever_the_keys_are_bound_to() {
    let robot = &mut on_menu(DESKTOP);
    robot
        .bind("left", "J")
        .bind("mute", "Left")
        .send(&[plugged(PAD, Brand::Xbox)])
        .start("pacman", "classic", 7);
    let tilt = |x| [Raw::Gamepad(PAD, GamepadReport::Stick(vec2(x, 0.1)))];
    assert_eq!(robot.send(&tilt(-0.4)).wait(1.0).value("Points"), "0");
    robot.send(&tilt(-0.9)).wait(1.0);
    assert!(robot.replay::<PacmanGame>().game().score() > 0 && !robot.app.cx.settings().muted);
}

#[test]
fn plugging_in_or_out_pauses_a_running_game_and_lets_go_of_the_stick() {
    let robot = &mut playing("rush", "random");
    assert!(robot.press(Key::Left).wait(0.3).send(&[plugged(PAD, Brand::Xbox)]).sees("Paused"));
    push(robot, &[Start]).send(&[Raw::Gamepad(PAD, GamepadReport::Stick(vec2(1.0, 0.0)))]);
    assert!(!robot.sees("Paused"));
    robot.send(&[Raw::Gamepad(PAD, GamepadReport::Disconnected)]);
    assert!(robot.sees("Paused") && robot.sees("A gamepad was disconnected"));
    assert_eq!(robot.app.cx.ui.input.held_buttons().count(), 0);
}

#[test]
fn the_prompts_name_the_buttons_of_the_device_that_was_used_last() {
    let robot = &mut on_menu(DESKTOP);
    push(robot.send(&[plugged(PAD, Brand::PlayStation)]), &[RightShoulder])
        .start("heist", "level-1", 0);
    assert!(
        ["Stick", "Cross", "Square", "R1 + step"]
            .iter()
            .all(|caption| robot.exactly(caption).is_some())
    );
    assert!(robot.press(Key::F9).exactly("Space").is_some() && robot.exactly("Cross").is_none());
}
