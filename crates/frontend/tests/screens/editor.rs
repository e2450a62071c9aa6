//! Tests of the level editor, in which a `Robot` draws mazes and rooms.

use arcade::{Next, Robot};
use profile::{Folder, Memory, Storage};
use ui::Key::{self, Down, Enter, Escape, Key3, Key4, Key5, Right, Space, Tab};
use ui::Pointer::Mouse;
use ui::{Modifiers, Raw, vec2};

use crate::host::{DAY, TestHost};
use crate::script::{
    DESKTOP, OTHER_THUMB, Script, THUMB, UPRIGHT, chord, down, moved, on, on_menu, up,
};

const HALL: &str = "%%%%%%%\n%P    %\n%     %\n%%%%%%%\n";

/// Stores a file among the player's own, and returns a robot that has it open in the editor.
fn editing(storage: &Memory, path: &str, text: &str) -> Robot {
    storage.write(path, text.as_bytes()).unwrap();
    let (folder, name) = path.split_once('/').unwrap();
    let mut robot = on(storage);
    robot.click("Create").click(if folder == "rooms" { "A room" } else { "A maze" });
    robot.click(name).until("Mirror").wait(0.6);
    robot
}

fn stored(storage: &Memory, path: &str) -> String {
    String::from_utf8(storage.read(path, usize::MAX).unwrap().unwrap()).unwrap()
}

#[test]
fn each_tool_makes_one_edit_that_is_undone_and_redone() {
    let storage = Memory::default();
    let robot = &mut editing(&storage, "mazes/hall.lay", HALL);
    let inside = |robot: &mut Robot| {
        robot.with_ctrl(Key::S);
        stored(&storage, "mazes/hall.lay").lines().skip(1).take(2).collect::<Vec<_>>().join("/")
    };
    let size = [7, 4];
    assert_eq!(inside(robot.stroke(size, [2, 2], [4, 2])), "%P    %/% %%% %");
    robot.click("Mirror").click("Key").stroke(size, [5, 1], [5, 2]);
    assert_eq!(inside(robot), "%P   K%/%K%%%K%");
    robot.click("Fill").click("Ball").stroke(size, [3, 1], [3, 1]);
    assert_eq!(inside(robot), "%P...K%/%K%%%K%");
    assert_eq!(inside(robot.click("Move").stroke(size, [1, 1], [4, 1])), "%...PK%/%K%%%K%");
    assert_eq!(inside(robot.click("Undo").with_ctrl(Key::Z).press(Key::U)), "%P    %/% %%% %");
    assert_eq!(inside(robot.click("Redo").with_ctrl(Key::Y)), "%P...K%/%K%%%K%");
}

#[test]
fn the_keys_alone_draw_resize_and_save() {
    let storage = Memory::default();
    let robot = &mut editing(&storage, "mazes/hall.lay", HALL);
    robot.keys(&[Key4, Down]).send(&[Raw::key_down(Space)]).keys(&[Right, Right, Right]);
    robot.send(&[Raw::KeyUp(Space)]).keys(&[Key::Delete, Right, Key3, Space]);
    robot.keys(&[Key::R, Key::Up, Key::Up, Key::Up, Key::Up, Right, Enter, Escape]).until("8×4");
    robot.keys(&[Enter, Enter]).until("Saved as hall.lay");
    assert_eq!(stored(&storage, "mazes/hall.lay"), "%%%%%%%%\n%      %\n%... P %\n%%%%%%%%\n");
}

#[test]
fn shrinking_and_growing_again_loses_nothing() {
    let robot = &mut editing(&Memory::default(), "mazes/hall.lay", &HALL.replace(" %", ".%"));
    robot.click("Size…").click("−10").click("+1").click("+1").click("+1").click("+1").click("Done");
    assert!(robot.sees("7×4: hall"));
}

#[test]
fn a_maze_is_judged_as_it_is_drawn() {
    let robot = &mut editing(&Memory::default(), "mazes/hall.lay", HALL);
    let size = [7, 4];
    robot.until("Add balls").click("Key").stroke(size, [5, 2], [5, 2]);
    robot.until("Winnable. Par is 5 steps.").click("Wall").stroke(size, [3, 1], [3, 2]);
    robot.until("Not winnable as drawn: 1 item out of reach.").stroke(size, [1, 1], [1, 1]);
    assert!(robot.sees("The maze has no Pacman."));
    assert!(robot.press(Tab).sees("Mirror"));
}

#[test]
fn a_room_is_judged_by_its_solver() {
    for (rows, verdict) in [
        ("'P.X.M', '###O#'", "Par is 5 turns. No need to disappear."),
        ("'M._.P...', '#######=', '#######O'", "Par is 7 turns. You must disappear to win."),
        ("'P..#O', '...#H', '.....'", "Not winnable, however you play."),
        ("'O=PXO'", "Not winnable: 2 treasures out of reach."),
    ] {
        let robot = &mut editing(&Memory::default(), "rooms/a.toml", &format!("rows = [{rows}]"));
        assert!(robot.sees(verdict), "{rows}");
    }
}

#[test]
fn a_trial_returns_to_the_editor_and_stores_nothing() {
    let robot = &mut editing(&Memory::default(), "rooms/a.toml", "rows = 'P.O'");
    assert_eq!(robot.keys(&[Tab, Right]).wait(0.5).value("Turns"), "1");
    assert!(robot.keys(&[Key::R, Right, Tab]).sees("Mirror"));
    robot.keys(&[Tab, Right, Right]).until("Right on par! 2 turns.").until("Mirror");
    let profile = &robot.app.cx.profile;
    assert_eq!((profile.shelf().count(), profile.progress().medals().count()), (0, 0));

    let robot = &mut editing(&Memory::default(), "mazes/a.lay", "%%%%%\n%P..%\n%%%%%");
    robot.keys(&[Tab, Key::R, Right]).until("Cleared at par!").until("Mirror");
    assert_eq!(robot.app.cx.profile.shelf().count(), 0);
}

#[test]
fn unsaved_work_is_there_for_another_window_until_it_is_saved() {
    let storage = Memory::default();
    let first = &mut editing(&storage, "rooms/a.toml", "hint = 'Run'\nrows = 'P..O'");
    first.keys(&[Key5, Right, Space]);

    let second = &mut on(&storage);
    second.app.follow_link(|name| (name == "edit").then(|| "room-1".into()));
    second.until("4×1, not saved").keys(&[Key4, Right, Right, Space]);
    first.keys(&[Right, Space]);
    assert_eq!(storage.list("drawings").unwrap(), ["room-1.json", "room-2.json"]);

    second.with_ctrl(Key::S).click("Replace it").until("Saved as a.toml");
    let saved = "format = 1\nname = \"a\"\nhint = \"Run\"\nrows = \"\"\"\nPMOO\n\"\"\"\n";
    assert_eq!(stored(&storage, "rooms/a.toml"), saved);
    assert_eq!(storage.list("drawings").unwrap(), ["room-1.json"]);
    second.press(Escape).click("Delete").click("not saved").click("Delete it");
    assert!(storage.list("drawings").unwrap().is_empty());
}

#[test]
fn a_second_window_removes_nothing_that_the_first_still_needs() {
    for draws_on in [true, false] {
        let storage = Memory::default();
        let first = &mut editing(&storage, "mazes/hall.lay", HALL);
        first.keys(&[Right, Space]);
        let second = &mut on(&storage);
        second.click("Create").click("not saved").until("Mirror").wait(0.6);
        if draws_on {
            first.keys(&[Right, Space]);
        }
        second.keys(&[Down, Space]);
        assert_eq!(storage.list("drawings").unwrap().len(), if draws_on { 2 } else { 1 });
        first.app.go(Next::Quit);
        assert!(stored(&storage, "drawings/maze-1.json").contains("%P%"));
        assert!(stored(&storage, "drawings/maze-2.json").contains("%%    %"));
    }
}

#[test]
fn each_new_level_has_a_name_of_its_own() {
    let robot = &mut on(&Memory::default());
    robot.click("Create").click("Empty").until("15×11: My maze 1").keys(&[Right, Space, Escape]);
    assert!(robot.click("Empty").until("Mirror").sees("15×11: My maze 2"));
}

#[test]
fn shift_turns_undo_into_redo_when_it_goes_down_after_ctrl() {
    let robot = &mut editing(&Memory::default(), "mazes/hall.lay", HALL);
    assert!(robot.keys(&[Right, Space]).with_ctrl(Key::Z).sees("7×4: hall"));
    let shift = chord(Key::LeftShift, Modifiers::CTRL);
    assert!(robot.send(&[shift]).with_ctrl(Key::Z).sees("7×4, not saved"));
}

#[test]
fn a_stroke_that_is_under_way_is_kept_on_leaving() {
    let storage = Memory::default();
    let robot = &mut editing(&storage, "mazes/hall.lay", HALL);
    robot.press(Right).send(&[Raw::key_down(Space)]).app.go(Next::Quit);
    assert!(stored(&storage, "drawings/maze-1.json").contains("%P%   %"));
}

#[test]
fn the_sample_of_a_drawing_opens_whole() {
    let storage = Memory::default();
    let sample = include_bytes!("../../../profile/tests/stored/room-1.json");
    storage.write("drawings/room-1.json", sample).unwrap();
    let robot = &mut on(&storage);
    robot.click("Create").click("A room").click("Two steps").until("Par is 2 turns");
    robot.press(Key::U).until("3×1, not saved");
    robot.press(Escape).click("Two steps").until("Par is 2 turns");
    robot.with_ctrl(Key::S);
    assert!(stored(&storage, "rooms/Two steps.toml").contains("hint = \"Run\""));
}

#[test]
fn a_damaged_drawing_is_named_and_left_alone() {
    let storage = Memory::default();
    let drawing = |rows| {
        let words = r#""name": "", "hint": "", "saved_name": "", "saved_rows": ["P"]"#;
        format!(r#"{{"format": 1, {words}, "rows": {rows}}}"#)
    };
    for text in ["{".into(), drawing("[]"), drawing(r#"["P ", "é"]"#), drawing(r#"["PP"]"#)] {
        storage.write("drawings/maze-1.json", text.as_bytes()).unwrap();
        on(&storage).click("Create").click("cannot be read").until("This level cannot be read: ");
        assert_eq!(stored(&storage, "drawings/maze-1.json"), text);
    }
}

#[test]
fn another_file_is_replaced_only_after_asking() {
    let storage = Memory::default();
    let robot = &mut editing(&storage, "mazes/hall.txt", "1 3\nSKT");
    storage.write("mazes/hall.txt", HALL.as_bytes()).unwrap();
    robot.click("Save…").click("Save").click("Cancel");
    assert_eq!(stored(&storage, "mazes/hall.txt"), HALL);

    robot.click("Name").send(&"a/b".chars().map(Raw::Char).collect::<Vec<_>>());
    robot.click("Save").until("Saved as a_b.lay");
    robot.click("jpacman").until("The jpacman format cannot");
    robot.click("so_long").until("Exported as a_b.ber");
    assert_eq!(robot.app.cx.profile.files(Folder::Mazes), ["a_b.lay", "hall.txt"]);
    assert_eq!(stored(&storage, "exports/a_b.ber"), "11111\n1PCE1\n11111\n");
}

#[test]
fn a_maze_is_saved_in_its_own_format_until_that_cannot_hold_it() {
    let storage = Memory::default();
    let robot = &mut editing(&storage, "mazes/map.ber", "111111\n1P0CE1\n111111\n");
    robot.keys(&[Key::Key7, Right, Space]).with_ctrl(Key::S);
    assert_eq!(stored(&storage, "mazes/map.ber"), "111111\n1PCCE1\n111111\n");
    robot.keys(&[Key4, Space]).with_ctrl(Key::S).until("The format of map.ber").click("Replace it");
    assert_eq!(robot.frames(2).app.cx.profile.files(Folder::Mazes), ["map.lay"]);
}

#[test]
fn an_export_that_so_long_would_refuse_says_why() {
    let robot = &mut editing(&Memory::default(), "mazes/hall.lay", HALL);
    robot.click("Save…").click("so_long");
    robot.until("Exported as hall.ber, but so_long itself refuses this map: it needs at least one");
}

#[test]
fn a_mirrored_fill_a_move_and_the_right_button_change_only_what_they_should() {
    let storage = Memory::default();
    let robot = &mut editing(&storage, "mazes/a.lay", "%%%%%%%\n%PE %%%\n%%%%%%%\n");
    let saved = |robot: &mut Robot| {
        robot.with_ctrl(Key::S);
        stored(&storage, "mazes/a.lay").replace('\n', "/")
    };
    let size = [7, 3];
    robot.click("Move").stroke(size, [2, 1], [1, 1]);
    assert_eq!(saved(robot), "%%%%%%%/%EP %%%/%%%%%%%/");
    robot.click("Move").stroke(size, [1, 1], [3, 1]).click("Mirror").click("Fill").click("Ball");
    assert_eq!(saved(robot.stroke(size, [1, 1], [1, 1])), "%%%%%%%/%.PE%%%/%%%%%%%/");

    let [from, to] = [[4, 1], [5, 1]].map(|cell| robot.cell(size, cell));
    robot.keys(&[Key::X, Key::X]).send(&[moved(Mouse, from), Raw::RightButton(true)]);
    robot.send(&[moved(Mouse, to), Raw::RightButton(false)]);
    assert_eq!(saved(robot), "%%%%%%%/%.PE  %/%%%%%%%/");
    assert_eq!(saved(robot.press(Key::U)), "%%%%%%%/%.PE%%%/%%%%%%%/");
}

#[test]
fn a_shared_room_is_played_by_a_friend() {
    let host = TestHost::on(DAY).at_site("https://example.org/");
    let robot = &mut host.open(&Memory::default());
    robot
        .click("Heist")
        .click("All rooms")
        .click("Draw")
        .click("Empty")
        .keys(&[Key4, Down, Space])
        .click("Share")
        .click("Copy the link");
    assert!(host.clipboard().starts_with("https://example.org/#tricade1-"));
    let friend = &mut host.open(&Memory::default());
    friend
        .click("More")
        .click("Paste a code")
        .until("My room 1")
        .press(Down)
        .until("Right on par!");
}

#[test]
fn two_fingers_zoom_and_paint_nothing() {
    let robot = &mut on_menu(UPRIGHT);
    robot.pointer = THUMB;
    robot.click("Pacman").click("Mazes").click("Draw").click("Empty").wait(0.6);
    let (middle, height) = (robot.cell([15, 11], [7, 5]), robot.place("[bottom right]").y);
    robot.send(&[down(THUMB, middle), down(OTHER_THUMB, middle + vec2(30.0, 0.0))]);
    let apart = middle + vec2(90.0, 0.0);
    robot.send(&[moved(OTHER_THUMB, apart)]).send(&[up(OTHER_THUMB, apart), up(THUMB, middle)]);
    assert!(robot.place("[bottom right]").y > height + 50.0 && robot.sees("15×11: My maze 1"));
}

#[test]
fn a_generated_room_can_be_won() {
    let robot = &mut on(&Memory::default());
    robot.click("Create").click("A room").click("Generated").until("Par is");
    assert!(robot.find("Par is").unwrap().text.ends_with("You must disappear to win."));
}

#[test]
fn an_opened_file_is_saved_without_a_question_whatever_its_line_ends() {
    let robot = &mut on_menu(DESKTOP);
    robot.click("Create").open("hall.txt", b"1 2\r\nSK").until("Winnable.");
    assert!(robot.with_ctrl(Key::S).sees("Saved as hall.txt"));
}

#[test]
fn a_mazes_trial_offers_the_autopilot_and_the_ghosts_minds_on_screen() {
    let robot = &mut on_menu(UPRIGHT);
    robot.click("Create").open("hall.txt", b"1 4\nS..K").until("Winnable.").click("Play");
    assert!(robot.click("Ghost minds").app.cx.shows_minds);
    robot.click("Autopilot").until("Cleared at par!");
}

#[test]
fn a_field_is_drawn_with_its_hand_and_wind_and_kept_as_a_drawing() {
    use Key::{Down, Escape, Key1, Key3, Right, Space, Tab, U, Up};
    let storage = Memory::default();
    let robot = &mut on(&storage);
    robot.click("Create").click("A field").click("Empty").until("The field has no mine");
    robot.keys(&[Down; 6]).keys(&[Right; 5]).keys(&[Key3, Space]).until("A mine or a crate needs");
    robot.keys(&[U, Down, Space]).until("Par is 1 ball. The field is fair.");
    robot.keys(&[Key1, Right, Space, Up, Space]);
    for _ in 0..3 {
        robot.keys(&[Key::Left, Space]);
    }
    robot.until("Not winnable, however you play").click("Balls…").click("[add a planter]");
    robot.until("Not winnable with this hand").click("[add a drill]").until("Par is 1 ball");
    robot.click("Wind, by shot").keys(&[Key::Backspace; 2]);
    robot.send(&"2, −1".chars().map(Raw::Char).collect::<Vec<_>>()).press(Key::Enter);
    robot.click("Done").press(Key::H).until("1. Drill at").press(Tab).until("[loaded planter]");
    robot.press(Tab).press(Escape).app.go(arcade::Next::Quit);

    let robot = &mut on(&storage);
    robot.click("Create").click("A field").click("My field 1").until("Par is 1 ball");
    robot.send(&[chord(Key::S, ui::Modifiers::CTRL)]).until("Saved as");
    let file = storage.read("fields/My field 1.toml", 1000).unwrap().unwrap();
    let end = "wind = [2, -1]\nhand = [\"planter\", \"drill\"]\nfield = \"\"\"\n...####\n.....*#\n\"\"\"\n";
    assert!(file.ends_with(end.as_bytes()), "{}", String::from_utf8_lossy(&file));
}
