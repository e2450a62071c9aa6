//! Tests the commands `film`, `backup` and `restore`, by running the program with no display.

use std::fs;
use std::process::Command;

use tempfile::TempDir;

/// Runs the program with the data folder `data`. Returns its exit status, and all that it printed.
fn run_with(data: &str, folder: &TempDir, arguments: &str) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tricade"));
    command.args(arguments.split_whitespace()).current_dir(folder);
    let output = command.env("TRICADE_DATA_DIR", data).env_remove("DISPLAY").output().unwrap();
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    (output.status.code().unwrap(), printed)
}

fn run(folder: &TempDir, arguments: &str) -> (i32, String) {
    run_with("data", folder, arguments)
}

/// Returns a folder in which `game.replay` is the autopilot's game of this setup.
fn folder_with_replay(setup: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    assert_eq!(run(&folder, &format!("sim {setup} --seed 1 --games 1 --record kept")).0, 0);
    let recorded = fs::read_dir(folder.path().join("kept")).unwrap().next().unwrap().unwrap();
    fs::rename(recorded.path(), folder.path().join("game.replay")).unwrap();
    folder
}

/// Films the folder's replay, and returns the clip's width, its height, its length in hundredths of a
/// second, and the number of frames in which something moves.
fn film(folder: &TempDir, options: &str) -> [u16; 4] {
    assert_eq!(run(folder, &format!("film game.replay clip.gif {options}")), (0, "".into()));
    let decoder =
        gif::Decoder::new(fs::File::open(folder.path().join("clip.gif")).unwrap()).unwrap();
    let [width, height] = [decoder.width(), decoder.height()];
    let frames: Vec<_> = decoder.into_iter().map(Result::unwrap).collect();
    let moving = frames.iter().filter(|frame| frame.buffer.len() > 1).count();
    [width, height, frames.iter().map(|frame| frame.delay).sum(), moving as u16]
}

#[test]
fn a_clip_has_the_seconds_and_the_size_that_are_asked_for() {
    let folder = folder_with_replay("pacman --maze classic");
    let [width, height, length, moving] = film(&folder, "");
    assert!([width, height, length] == [480, 270, 1000] && moving > 150, "{moving}");
    assert_eq!(film(&folder, "--from 2 --to 3.5 --size 301x500"), [301, 500, 150, 30]);
    assert_eq!(film(&folder, "--to 2 --size 1x1")[..3], [1, 1, 200]);
    assert!(!folder.path().join("data").exists());
}

#[test]
fn every_game_can_be_filmed() {
    for game in frontend::CATALOG.games {
        let folder = folder_with_replay(&format!("{} --max-ticks 300", game.name()));
        let [.., moving] = film(&folder, "--size 160x90");
        assert!(moving > 10, "{}", game.name());
    }
}

#[test]
fn a_solution_is_shown_whole_and_is_sped_up_to_fit_the_limit() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("room.toml"), "rows = 'P.O'").unwrap();
    let length_with_waits = |waits: usize| {
        let mut drive = Command::new(env!("CARGO_BIN_EXE_tricade"));
        drive
            .args("drive heist --level room.toml --record game.replay".split(' '))
            .current_dir(&folder);
        let actions = [vec!["wait"; waits], vec!["right"; 2]].concat();
        let requests: Vec<_> =
            actions.iter().map(|action| format!(r#"{{"action": "{action}"}}"#)).collect();
        fs::write(folder.path().join("requests"), requests.join("\n")).unwrap();
        drive.stdin(fs::File::open(folder.path().join("requests")).unwrap()).output().unwrap();
        film(&folder, "--size 32x18")[2]
    };
    assert!(length_with_waits(100) > length_with_waits(0) + 1000);
    assert_eq!(length_with_waits(400), 6000);
}

#[test]
fn each_refusal_names_its_cause_and_leaves_the_files_alone() {
    let folder = folder_with_replay("rush");
    let replay = fs::read(folder.path().join("game.replay")).unwrap();
    fs::write(folder.path().join("cut.zip"), b"PK\x03\x04").unwrap();
    let cases = [
        ("film game.replay a.gif --from 0 --to 61", 1, "limit of 60 seconds"),
        ("film game.replay a.gif --from 100", 1, "a clip of 80.0 seconds"),
        ("film game.replay a.gif --from 500", 1, "lasts only 180.0 seconds"),
        ("film game.replay a.gif --from 5 --to 5", 1, "must come after"),
        ("film game.replay a.gif --size 1281x720", 1, "limit of 1280x720"),
        ("film game.replay a.gif --size 99999x0", 1, "limit of 1280x720"),
        ("film game.replay a.gif --from NaN", 2, "expected seconds"),
        ("film missing a.gif", 1, "missing"),
        ("film game.replay game.replay", 1, "not a GIF, so it is not replaced"),
        ("film game.replay kept", 1, "not a file"),
        ("backup game.replay", 1, "this file is not a backup"),
        ("backup cut.zip", 1, "so it is not replaced"),
        ("restore game.replay", 1, "not a backup of Tricade"),
        ("restore cut.zip", 1, "damaged"),
        ("restore missing.zip", 1, "no such file"),
    ];
    for (arguments, expected_status, cause) in cases {
        let (status, printed) = run(&folder, arguments);
        assert!(status == expected_status && printed.contains(cause), "{arguments}: {printed}");
    }
    assert_eq!(fs::read(folder.path().join("game.replay")).unwrap(), replay);
    assert!(!folder.path().join("a.gif").exists() && !folder.path().join("data").exists());
}

#[test]
fn a_data_folder_is_backed_up_and_restored_into_another() {
    let folder = TempDir::new().unwrap();
    fs::create_dir_all(folder.path().join("old/mazes")).unwrap();
    fs::write(folder.path().join("old/mazes/hall.lay"), b"%P.\xE9%\r\n").unwrap();
    fs::write(folder.path().join("old/settings.toml"), "name = 'Ada'").unwrap();
    for _ in ["a new file", "an older backup"] {
        assert_eq!(run_with("old", &folder, "backup all.zip"), (0, "".into()));
    }
    fs::create_dir_all(folder.path().join("other/mazes")).unwrap();
    fs::write(folder.path().join("other/mazes/hall.lay"), b"%P..%").unwrap();
    fs::write(folder.path().join("other/settings.toml"), "name = 'Ada'").unwrap();
    for device in ["new", "other"] {
        assert_eq!(run_with(device, &folder, "backup all.zip").0, 1, "{device}");
    }
    let reports =
        ["Restored 1 file, and your settings.\n", "Everything in this backup is here already.\n"];
    for report in reports {
        assert_eq!(run_with("new", &folder, "restore all.zip"), (0, report.into()));
    }
    assert_eq!(fs::read(folder.path().join("new/mazes/hall.lay")).unwrap(), b"%P.\xE9%\r\n");
}
