//! Tests of the menu: where it leads with one press, and that keys alone reach all of it.

use std::collections::BTreeSet;

use arcade::Next;
use profile::Memory;
use ui::Key::{self, Down, Enter, Escape, Left, Right, Up};
use ui::Rect;

use crate::script::{DESKTOP, ROOM_1, SIDEWAYS, Script, UPRIGHT, on, on_menu, on_phone, playing};

#[test]
fn one_press_starts_the_first_room_then_the_next_one_and_then_the_unfinished_game() {
    let storage = Memory::default();
    let robot = &mut on(&storage);
    assert!(robot.sees("Start here") && robot.press(Enter).sees("1-1 Now you don't"));
    robot.keys(&ROOM_1).until("Next room").app.go(Next::Quit);

    let robot = &mut on(&storage);
    assert_eq!(robot.value("Continue"), "Heist: 1-2 The doorman");
    assert_eq!(robot.press(Enter).keys(&[Up, Down]).value("Turns"), "2");
    robot.app.go(Next::Quit);

    let robot = &mut on(&storage);
    assert_eq!(robot.press(Enter).value("Turns"), "2");
    robot.start("pacman", "tour", 1).press(Left).wait(1.0).app.go(Next::Quit);

    let robot = &mut on(&storage);
    assert_eq!(robot.value("Continue"), "Pacman: all mazes");
    assert_eq!(robot.press(Enter).click("Resume").value("Points"), "4");
}

#[test]
fn continue_says_so_if_the_unfinished_games_replay_is_gone() {
    let storage = Memory::default();
    let robot = &mut on(&storage);
    robot.press(Enter).press(Right).app.go(Next::Quit);
    let robot = &mut on(&storage);
    let replay = robot.app.cx.profile.shelf().next().unwrap().replay.clone();
    profile::Storage::write(&storage, &format!("replays/{replay}"), b"junk").unwrap();
    assert!(robot.press(Enter).sees("That game cannot be continued"));
    assert_eq!(robot.press(Escape).wait(1.0).press(Enter).value("Turns"), "0");
}

#[test]
fn every_game_is_one_press_away() {
    for game in ["Rush", "Heist", "Sapper", "Pacman", "Monsters", "Mines"] {
        let robot = &mut on_menu(DESKTOP);
        assert!(robot.click(game).sees("[pause]") && robot.exactly(game).is_some(), "{game}");
    }
}

#[test]
fn a_classic_games_other_ways_to_play_are_on_its_first_screen_and_in_its_pause() {
    for (game, offer, result) in [
        ("Pacman", "Mazes", "In turns"),
        ("Monsters", "Levels", "Level 8"),
        ("Mines", "Challenge", "Balls left"),
    ] {
        assert!(on_menu(DESKTOP).click(game).click(offer).sees(result), "{game}");
        assert!(on_menu(DESKTOP).click(game).press(Escape).click(offer).sees(result), "{game}");
    }
}

#[test]
fn the_arrow_keys_reach_every_choice_of_the_menu() {
    for pixels in [DESKTOP, UPRIGHT, SIDEWAYS] {
        let robot = &mut on_menu(pixels);
        robot.app.cx.profile.change_settings(|settings| settings.reduced_motion = true);
        let mut reached = BTreeSet::new();
        // The walk is a fixed scramble of the four arrows.
        for step in 0..400_u32 {
            let way = step.wrapping_mul(step).wrapping_mul(2_654_435_761) >> 30;
            robot.press([Up, Left, Down, Right][way as usize]);
            let text = robot.app.cx.ui.focused_text();
            reached.insert(text.split(',').next().unwrap().to_owned());
        }
        let all = "Create Daily Duel Heist Mines Monsters More Pacman Progress Rush Sapper Scapegoat \
                   Settings Start here Tag";
        assert_eq!(Vec::from_iter(reached).join(" "), all, "{pixels}");
    }
}

#[test]
fn progress_shows_each_medal_and_best_and_leads_to_scores_and_replays() {
    let robot = &mut playing("heist", "level-1");
    robot.keys(&ROOM_1).until("Next room").start("pacman", "tour", 1).press(Left).wait(1.0);
    robot.press(Escape).click("Menu").click("Progress");
    assert_eq!([robot.value("Heist"), robot.value("Pacman")], ["1 of 36 rooms", "best 4"]);
    assert!(robot.sees("[gold]") && robot.sees("No Daily streak yet"));
    assert!(robot.click("High scores").sees("Player"));
    assert!(robot.press(Escape).click("Replays").sees("Heist, 1-1"));
}

#[test]
fn direction_pads_show_for_touch_and_in_monsters_but_not_for_keys() {
    for (game, mode, is_for_keys) in
        [("heist", "level-2", false), ("turns", "classic", false), ("monsters", "level-1", true)]
    {
        let robot = &mut on_phone(UPRIGHT, game, mode);
        assert!(robot.sees("[left]"), "{game}");
        assert_eq!(robot.press(Key::Z).sees("[left]"), is_for_keys, "{game}");
    }
}

#[test]
fn the_play_area_takes_85_percent_of_a_desktops_height_and_all_of_its_width() {
    for game in ["pacman", "rush", "heist", "sapper", "mines"] {
        let robot = &mut on_menu(ui::vec2(1280.0, 720.0));
        let mode = frontend::CATALOG.game(game).unwrap().about().usual_mode;
        let ui = &robot.start(game, mode, 1).app.cx.ui;
        let largest: Rect = ui.targets().max_by(|a, b| a.area().total_cmp(&b.area())).unwrap();
        let share = largest.size() / ui.canvas.area().size();
        assert!(share.y >= 0.85 && share.x > 0.99, "{game}: {share}");
    }
}

#[test]
fn the_pause_offers_the_autopilot_and_the_ghosts_minds_to_a_finger() {
    let robot = &mut on_phone(UPRIGHT, "pacman", "tour");
    assert!(robot.click("[pause]").click("Ghost minds").app.cx.shows_minds);
    assert!(robot.click("[pause]").click("Autopilot").wait(1.0).sees("Autopilot"));
    assert!(robot.click("[pause]").click("Take over").sees("Steer to go on"));
}
