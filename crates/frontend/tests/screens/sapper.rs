//! Tests of Sapper's screens.

use arcade::Robot;
use engine::Game;
use mine_game::sapper::SapperGame;
use profile::{Memory, Storage};
use ui::Key::{self, Backspace, R, Space, Up};

use crate::script::*;

fn miss(robot: &mut Robot) -> &mut Robot {
    robot.press(Space).wait(2.5)
}

/// Raises the speed by 9 and fires. The first field is cleared at speeds from 54 to 72.
fn hit(robot: &mut Robot) -> &mut Robot {
    (50..59).fold(robot, |robot, _| robot.press(Up)).press(Space)
}

#[test]
fn running_out_of_balls_offers_a_retry_that_can_earn_gold() {
    let robot = &mut playing("sapper", "level-1");
    robot.press(ui::Key::Down).press(ui::Key::Down);
    (0..4).fold(&mut *robot, |robot, _| miss(robot)).until("Out of balls! Retry (R) starts again.");
    robot.press(R);
    assert_eq!([robot.value("Balls left"), robot.speed()], ["4", "48"]);
    hit(robot).until("Next field");
    assert!(robot.until("gold").sees("Your first score here"));
}

#[test]
fn the_goal_is_never_one_that_is_out_of_reach() {
    let robot = &mut playing("sapper", "level-1");
    assert!(robot.press(ui::Key::Down).press(ui::Key::Space).wait(0.2).sees("Gold within 1 ball"));
    assert!(robot.wait(5.0).sees("Silver within 2 balls"));
}

#[test]
fn rewinding_is_practice_until_the_next_try() {
    let robot = &mut playing("sapper", "level-1");
    miss(robot.press(ui::Key::Down)).hold(Backspace, 2.0);
    assert_eq!((robot.value("Fired"), robot.sees("Practice")), ("0", true));
    hit(robot.press(R)).until("gold");
}

#[test]
fn the_clock_waits_while_the_player_thinks() {
    let robot = &mut playing("sapper", "level-1");
    robot.press(Up).wait(30.0);
    assert!(robot.replay::<SapperGame>().game().tick() < 40);
}

#[test]
fn the_last_mine_blows_up_slowly_unless_motion_is_reduced() {
    let frames_to_win = |is_calm| {
        let robot = &mut playing("sapper", "level-1");
        robot.app.cx.profile.change_settings(|settings| settings.reduced_motion = is_calm);
        hit(robot);
        (0..1000).find(|_| robot.frames(1).sees("Right on par")).unwrap()
    };
    assert!((30..60).contains(&(frames_to_win(false) - frames_to_win(true))));
}

#[test]
fn a_players_field_waits_for_its_par_and_is_reloaded_when_saved() {
    let storage = Memory::default();
    storage.write("fields/mine.toml", b"field = '..*'").unwrap();
    let robot = &mut on(&storage);
    robot.click("Sapper").click("All fields").click("More").click("mine").wait(1.0);
    assert_eq!(robot.value("Balls left"), "4");
    storage.write("fields/mine.toml", b"field = '..A...A...A...A'").unwrap();
    robot.until("Working out the par").until("Balls left");
    assert_eq!(robot.value("Balls left"), "11");
}

#[test]
fn endless_mines_leads_with_its_score_and_keeps_hits_and_misses() {
    for pixels in [DESKTOP, UPRIGHT, SIDEWAYS] {
        let robot = &mut on_phone(pixels, "mines", "endless");
        let order = ["Best run", "Hits", "Misses"]
            .map(|text| robot.labels().iter().position(|label| label.text == text));
        assert!(order[0].is_some() && order.is_sorted());
    }
}

#[test]
fn a_retry_during_the_last_blasts_keeps_the_win() {
    let robot = &mut playing("sapper", "level-1");
    hit(robot);
    while robot.value("Mines left") != "0" {
        robot.frames(1);
    }
    assert_eq!(robot.press(R).high_scores(), [5]);
}

#[test]
fn a_field_that_is_taken_over_from_a_replay_stays_practice() {
    let robot = &mut playing("sapper", "level-1");
    hit(robot).click("More").click("Watch").click("Play from here").press(R);
    assert!(robot.sees("Practice"));
}

#[test]
fn a_ball_flies_on_after_a_rewind() {
    let robot = &mut playing("sapper", "level-1");
    hit(robot).wait(0.8).hold(Backspace, 0.1).until("Next field");
}

#[test]
fn a_click_on_the_gauge_aims_and_a_phone_has_a_button_that_fires() {
    for (game, mode, balls) in [("sapper", "level-1", "4"), ("mines", "challenge", "20")] {
        let robot = &mut playing(game, mode);
        let gauge = robot.find("[speed").unwrap().rect;
        robot.click_at(gauge.lerp_inside(ui::vec2(0.8, 0.5))).wait(0.3);
        assert!((79..=81).contains(&robot.speed().parse().unwrap()), "{game}");
        assert_eq!(robot.value("Balls left"), balls);
    }
    let robot = &mut on_phone(crate::script::UPRIGHT, "sapper", "level-1");
    assert_eq!(robot.click("[faster]").wait(0.3).click("Fire").wait(0.3).value("Fired"), "1");
}

#[test]
fn a_short_press_on_rewind_explains_it_and_does_not_cost_the_medal() {
    let robot = &mut playing("sapper", "level-1");
    robot.press(Space).wait(3.0).hold(Backspace, 0.1);
    assert!(robot.sees("Hold to rewind") && !robot.sees("Practice"));
    assert!(robot.hold(Backspace, 0.6).frames(2).sees("Practice"));
}

#[test]
fn a_key_or_a_tap_on_a_card_changes_the_ball_and_fires_nothing() {
    let robot = &mut playing("sapper", "level-33");
    assert!(robot.sees("[loaded plain]") && robot.sees("A plain ball"));
    robot.keys(&[Key::C, Key::C]).until("[loaded drill]").until("A drill goes through");
    robot.press(Key::Escape).click("Resume").press(Key::Space).until("[loaded plain]");
    assert_eq!((robot.value("Fired"), robot.sees("×0")), ("1", true));

    let robot = &mut on_phone(UPRIGHT, "sapper", "level-33");
    let card = robot.place("Bouncer");
    robot.send(&[down(THUMB, card), up(THUMB, card)]).until("[loaded bouncer]");
    assert_eq!(robot.wait(1.0).value("Fired"), "0");
}
