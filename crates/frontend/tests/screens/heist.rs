//! Tests of Heist, and of the screens that all games with levels share.

use engine::{Game, Status};
use monster_game::heist::HeistGame;
use profile::{Folder, Memory, Storage};
use ui::Key::{self, B, Backspace, Enter, H, R, Right, Space, Up, X};
use ui::{Raw, vec2};

use crate::script::*;

#[test]
fn par_earns_gold_and_enter_goes_on_to_the_next_room() {
    let robot = &mut on_menu(DESKTOP);
    robot.press(Enter).until("Turns");
    robot.keys(&ROOM_1).until("Next room").until("gold");
    assert!(robot.sees("Your first score here"));
    robot.press(Enter).until("1-2 The doorman").press(Key::Escape).click("All rooms");
    robot.until("par 8, best 8 turns").frames(1);
    assert!(robot.app.cx.ui.focused_text().contains("1-2 The doorman"));
}

#[test]
fn undo_and_retry_work_after_a_catch_and_do_not_count_as_practice() {
    let robot = &mut playing("heist", "level-1");
    robot.keys(&[Right, Right]).until("Caught!").press(Backspace);
    assert_eq!((robot.value("Turns"), robot.sees("Caught!")), ("1", false));
    assert_eq!(robot.press(X).press(X).until("Caught!").press(R).value("Turns"), "0");
    robot.keys(&ROOM_1).until("Your first score here");
    assert_eq!(robot.app.cx.profile.shelf().count(), 1);
    let timeline = robot.replay::<HeistGame>();
    assert_eq!((timeline.end(), timeline.game().status()), (8, Status::Won));
    assert!(!timeline.is_practice());
}

#[test]
fn a_hint_limits_the_try_to_bronze_through_undo_but_not_through_retry() {
    let robot = &mut playing("heist", "level-1");
    robot.keys(&[Right, H, H]).until("Disappear now").press(Backspace);
    robot.keys(&ROOM_1).until("bronze").press(R);
    robot.keys(&ROOM_1).until("gold");
}

#[test]
fn a_caption_only_introduces_a_piece_and_the_rooms_idea_is_a_free_first_hint() {
    let robot = &mut playing("heist", "level-3");
    assert!(!robot.sees("Both ways round"));
    assert!(robot.click("Hint").sees("Both ways round are shut. Draw them to one side"));

    robot.start("heist", "level-1", 0);
    assert!(robot.exactly("A watcher walks only while you are visible.").is_some());
    assert!(robot.press(H).sees("A watcher walks only while you are visible. Disappear"));
    robot.keys(&ROOM_1).until("gold");

    robot.start("sapper", "level-8", 0);
    assert!(!robot.sees("Lay the whole fuse") && robot.press(H).sees("Lay the whole fuse"));
}

#[test]
fn a_hint_counts_down_the_turns_to_take_back() {
    let robot = &mut on_menu(DESKTOP);
    robot.open("plate.toml", b"rows = ['M._.P...', '#######=', '#######O']");
    robot.keys(&[Right, Right, Right, X, X, X, X]).until("Caught!").click("Hint");
    robot.until("You cannot win from here. Undo 4 turns.").press(Backspace);
    robot.until("You cannot win from here. Undo 3 turns.");
    robot.keys(&[Backspace; 3]).until("Disappear now");
}

#[test]
fn a_key_plays_once_when_it_goes_down_and_with_shift_only_previews() {
    let robot = &mut playing("heist", "level-2");
    assert_eq!(robot.send(&[Raw::key_down(Up)]).value("Turns"), "1");
    assert_eq!(robot.wait(1.0).send(&[Raw::KeyUp(Up)]).value("Turns"), "1");
    robot.send(&[Raw::key_down(Key::LeftShift)]).keys(&[Right, Space]);
    assert_eq!((robot.value("Turns"), robot.sees("[preview]")), ("1", true));
    robot.send(&[Raw::KeyUp(Key::LeftShift)]).wait(0.5);
    assert_eq!((robot.value("Turns"), robot.sees("[preview]")), ("1", false));
}

/// In room 27 the watcher fills the wrong pit in the second turn, unless the player has moved.
const INTO_A_DEAD_END: [Key; 4] = [X, X, Space, Right];

#[test]
fn a_dead_end_is_noticed_and_going_back_costs_no_medal() {
    let robot = &mut playing("heist", "level-27");
    assert!(!robot.press(X).wait(0.5).sees("No win is left"));
    robot.keys(&INTO_A_DEAD_END[1..]).until("No win is left from here.").until("Go back 3 turns");
    assert_eq!(robot.press(Enter).wait(0.5).value("Turns"), "1");
    assert!(!robot.sees("No win is left"));
    robot.keys(&[Backspace, Right, Space, Key::Down, Key::Down, Space, X, Key::Left, Key::Down]);
    robot.until("gold");
}

#[test]
fn a_dead_end_is_found_again_in_a_game_that_is_resumed_unless_the_notice_is_off() {
    let storage = Memory::default();
    on(&storage).start("heist", "level-27", 0).keys(&INTO_A_DEAD_END).app.go(arcade::Next::Quit);
    let robot = &mut on(&storage);
    robot.click("Continue").until("Go back 3 turns").press(Key::Escape).click("Settings");
    robot.click("Dead-end notice").press(Key::Escape).click("Resume");
    assert!(!robot.wait(1.0).sees("No win is left"));
    assert!(!on(&storage).app.cx.settings().dead_end_notice);
}

#[test]
fn every_built_in_level_is_in_one_chapter_and_the_short_rooms_come_before_the_long() {
    for game in ["heist", "sapper"] {
        let lists = frontend::CATALOG.game(game).unwrap().own_lists();
        let number = |list: &profile::Board| list.mode["level-".len()..].parse().unwrap();
        let mut numbers: Vec<u32> = lists.iter().map(number).collect();
        if game == "heist" {
            let par = |&number: &u32| monster_game::heist::Setup::built_in(number).unwrap().par();
            for chapter in numbers.chunks(6) {
                assert_eq!(chapter.iter().filter(|&&number| number > 24).count(), 2);
                assert!(chapter[..3].iter().all(|number| par(number) <= Some(14)), "{chapter:?}");
            }
        }
        numbers.sort();
        assert_eq!(numbers, Vec::from_iter(1..=36));
    }
    let robot = &mut playing("heist", "level-25");
    robot.press(B).click("Next room").until("1-4 Peekaboo");
}

#[test]
fn a_finger_swipes_one_step_however_far_and_taps_toward_a_cell() {
    let robot = &mut on_phone(UPRIGHT, "heist", "level-1");
    let middle = (UPRIGHT / 2.0).to_pos2();
    let [one, two, three] = [1.0, 2.0, 3.0].map(|steps| middle + vec2(0.0, -30.0 * steps));
    robot.send(&[down(THUMB, middle), moved(THUMB, one), moved(THUMB, two), up(THUMB, three)]);
    robot.wait(1.0).click_at(middle + vec2(150.0, 0.0));
    let timeline = robot.replay::<HeistGame>();
    let player = timeline.game().player();
    assert_eq!((timeline.game().turns(), player.x(), player.y()), (2, 2, 3));
}

#[test]
fn the_autopilot_shows_a_solution_as_practice_until_a_retry() {
    let robot = &mut playing("heist", "level-1");
    robot.keys(&[Right, Right, B]).until("Next room");
    assert!(robot.sees("A practice game") && !robot.sees("gold"));
    robot.press(R).keys(&ROOM_1).until("gold");
}

#[test]
fn a_players_room_is_listed_played_and_reloaded_when_saved() {
    let storage = Memory::default();
    storage.write("rooms/mine.toml", b"rows = 'P..O'").unwrap();
    let robot = &mut on(&storage);
    robot.click("Heist").click("All rooms").click("More").until("par 3").click("mine").wait(1.0);
    assert_eq!(robot.value("Par"), "3");
    storage.write("rooms/mine.toml", b"\nrows = 'P.?O'").unwrap();
    robot.until("mine.toml: line 2: cell 3").wait(1.0);
    storage.write("rooms/mine.toml", b"rows = 'P....O'").unwrap();
    assert_eq!(robot.wait(1.0).value("Par"), "5");
}

#[test]
fn a_dropped_room_is_kept_with_the_rooms_and_a_random_one_is_made_over_several_frames() {
    let robot = &mut on_menu(DESKTOP);
    robot.open("gift.toml", b"format = 1\nrows = 'PO'").until("Turns");
    let files = [Folder::Rooms, Folder::Mazes].map(|folder| robot.app.cx.profile.files(folder));
    assert_eq!(files, [vec!["gift.toml"], vec![]]);
    let waits = |seed| robot.start("heist", "random", seed).sees("Looking for a good room");
    assert!((0..5).any(waits));
    robot.until("Turns");
}

#[test]
fn in_monsters_a_click_on_the_grid_steps_that_way() {
    let robot = &mut playing("monsters", "level-1");
    robot.click_at(ui::pos2(520.0, 250.0)).wait(0.2);
    let timeline = robot.replay::<monster_game::MonsterGame>();
    assert_eq!((timeline.game().player().x(), timeline.game().player().y()), (16, 10));
}

#[test]
fn the_viewer_has_no_buttons_of_the_game() {
    let robot = &mut playing("heist", "level-1");
    robot.keys(&ROOM_1).until("Next room").click("More").click("Watch").until("8 / 8");
    assert!(!robot.sees("Disappear") && !robot.sees("[up]"));
}

#[test]
fn a_win_cannot_be_undone_and_stored_again() {
    let robot = &mut playing("heist", "level-1");
    robot.keys(&ROOM_1).until("Next room");
    assert_eq!(robot.keys(&[Backspace, Space]).wait(2.0).high_scores(), [1]);
}

#[test]
fn the_dialog_behind_more_does_not_stay_open_for_the_next_results() {
    let robot = &mut playing("heist", "level-1");
    robot.keys(&ROOM_1).click("More").until("Race myself").press(R);
    assert!(!robot.keys(&ROOM_1).until("Next room").wait(1.0).sees("Race myself"));
}
