//! Tests the screens of the games for two: the seating, the sharing of devices, and the results.

use arcade::Robot;
use engine::seats::{Seat, TwoPlayer};
use engine::{Game, Medal};
use monster_game::scapegoat::ScapegoatGame;
use profile::Board;
use ui::Key::{self, Enter, Escape, Left, Space};
use ui::{Brand, Button, GamepadReport, Raw, Way, pos2};

use crate::script::{
    DESKTOP, OTHER_THUMB, SIDEWAYS, Script, THUMB, down, moved, on_menu, on_phone, playing,
    plugged, tapped, up,
};

const COUNTDOWN_SECONDS: f32 = 2.6;

fn start(robot: &mut Robot) -> &mut Robot {
    robot.click("Start").wait(COUNTDOWN_SECONDS)
}

/// Leaves a game of Scapegoat, and returns each thief's column and whether he is visible.
fn thieves(robot: &mut Robot) -> [(i32, bool); 2] {
    let timeline = robot.wait(0.4).replay::<ScapegoatGame>();
    Seat::BOTH.map(|seat| *timeline.game().thief(seat).player()).map(|it| (it.x(), it.is_visible()))
}

/// Plays Duel to its results. In each volley the first seat fires after pressing these keys.
fn finish_duel<'a>(robot: &'a mut Robot, keys: &[Key]) -> &'a mut Robot {
    robot.frame_seconds = 0.1;
    while !robot.sees("Games won") {
        robot.keys(keys).wait(0.5);
    }
    robot.frame_seconds = Robot::FRAME_SECONDS;
    robot.wait(1.0)
}

#[test]
fn one_press_starts_a_game_against_the_easy_bot_which_plays_by_itself() {
    let robot = &mut on_menu(DESKTOP);
    robot.click("Scapegoat").until("The easy bot").wait(0.5).press(Enter).wait(12.0);
    let timeline = robot.replay::<ScapegoatGame>();
    assert!(timeline.game().scores() != [0, 0] && timeline.game().tick() > 500);
}

#[test]
fn presses_in_one_frame_reach_the_same_beat_however_many_the_other_seat_makes() {
    let robot = &mut playing("scapegoat", "two");
    start(robot);
    let mashing = [Raw::key_down(Key::D), Raw::KeyUp(Key::D)].repeat(40);
    for raw in mashing.into_iter().chain([Raw::key_down(Left), Raw::KeyUp(Left)]) {
        robot.app.cx.ui.input.push(raw);
    }
    let mut timeline = robot.wait(0.25).replay::<ScapegoatGame>();
    let moved = (0..=timeline.end()).find_map(|tick| {
        timeline.seek(tick);
        let columns = Seat::BOTH.map(|seat| timeline.game().thief(seat).player().x());
        (columns != [0, 16]).then_some(columns)
    });
    assert_eq!(moved, Some([1, 15]));
}

#[test]
fn a_seats_held_key_goes_on_while_the_other_seat_presses_and_releases() {
    let robot = &mut playing("scapegoat", "two");
    start(robot)
        .send(&[Raw::key_down(Key::D)])
        .keys(&[Left, Enter])
        .wait(0.5)
        .send(&[Raw::KeyUp(Key::D)]);
    let [(first, is_first_visible), second] = thieves(robot);
    assert!(first >= 3 && is_first_visible);
    assert_eq!(second, (15, false));
}

#[test]
fn two_thumbs_each_keep_the_seat_of_the_half_where_they_began() {
    let robot = &mut on_phone(SIDEWAYS, "scapegoat", "two");
    let [left, right] = [pos2(360.0, 200.0), pos2(600.0, 200.0)];
    let across = pos2(420.0, 200.0);
    start(robot).send(&[
        down(THUMB, left),
        down(OTHER_THUMB, right),
        moved(THUMB, across),
        up(OTHER_THUMB, right),
    ]);
    robot.wait(0.5).send(&[up(THUMB, across)]);
    let [(first, is_first_visible), second] = thieves(robot);
    assert!(first >= 3 && is_first_visible);
    assert_eq!(second, (16, false));
}

#[test]
fn a_gamepad_can_take_either_seat_and_keeps_it_when_the_other_is_unplugged() {
    let robot = &mut playing("scapegoat", "two");
    robot.send(&[plugged(8, Brand::Xbox)]).until("Orange, on gamepad 1").click("Swap pads");
    robot.send(&[plugged(9, Brand::Nintendo)]).until("Orange, on gamepad 2");
    start(robot).send(&tapped(9, Button::South)).wait(0.2);
    robot
        .send(&[Raw::Gamepad(9, GamepadReport::Disconnected)])
        .until("Paused")
        .send(&tapped(8, Button::Start));
    robot.send(&tapped(8, Button::Steer(Way::Left)));
    assert_eq!(thieves(robot), [(0, false), (15, true)]);
}

#[test]
fn a_rebound_seat_key_does_nothing_else_in_play() {
    let robot = &mut playing("scapegoat", "two");
    robot
        .click("Keys")
        .click("Space")
        .press(Key::P)
        .wait(0.5)
        .press(Escape)
        .until("Move: W / A / S / D  ·  Hide: P");
    assert!(!start(robot).press(Key::P).sees("Paused"));
    assert_eq!(thieves(robot), [(0, false), (16, true)]);
}

#[test]
fn there_is_no_retry_rewind_or_autopilot_in_play() {
    let robot = &mut playing("scapegoat", "hard");
    start(robot).keys(&[Key::R, Key::B]).hold(Key::Backspace, 0.5);
    let timeline = robot.replay::<ScapegoatGame>();
    assert!(!timeline.is_practice() && timeline.end() > 40);
    assert_eq!(timeline.game().thief(Seat::First).player().x(), 0);
}

#[test]
fn a_rematch_keeps_the_tally_and_two_people_enter_no_score_list() {
    let robot = &mut playing("duel", "two");
    finish_duel(start(robot), &[Space, Enter])
        .until("A draw!")
        .until("Games won: Orange 0, Blue 0, 1 draw");
    finish_duel(robot.click("Rematch").wait(COUNTDOWN_SECONDS), &[Space, Enter])
        .until("Games won: Orange 0, Blue 0, 2 draws");
    assert!(robot.sees("[how the lead went]") && robot.high_scores().is_empty());
    assert_eq!(robot.app.cx.profile.shelf().count(), 2);
    robot.click("More").click("Watch").wait(0.5);
    assert!(robot.sees("Share") && !robot.sees("Race") && !robot.sees("Play from here"));
}

#[test]
fn only_a_win_against_a_bot_earns_its_medal() {
    let robot = &mut on_menu(DESKTOP);
    let medal = |robot: &Robot| robot.app.cx.profile.progress().medal(&Board::new("duel", "easy"));
    for seed in 0..40 {
        assert_eq!(medal(robot), None);
        if finish_duel(start(robot.start("duel", "easy", seed)), &[Key::Up, Key::Up, Space])
            .sees("You win!")
        {
            break;
        }
    }
    assert_eq!((medal(robot), robot.high_scores().len()), (Some(Medal::Bronze), 1));
    assert!(robot.press(Escape).until("Start here").sees("For two"));
}

#[test]
fn after_an_opponent_is_chosen_one_press_starts_the_game() {
    let robot = &mut on_menu(DESKTOP);
    robot.click("Tag").until("The easy bot").wait(0.5).click("Person").wait(0.5).press(Enter);
    assert!(!robot.wait(0.5).sees("Person"));
}
