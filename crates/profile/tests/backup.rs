//! Tests of writing a backup, and of merging one into a profile.

mod common;

use std::collections::BTreeMap;
use std::io::{Cursor, Write};

use common::*;
use engine::{Game, Medal};
use profile::{
    Autosave, Backup, BackupError, Board, Day, Drawing, Folder, Memory, Profile, Recording, Storage,
};

type Files = BTreeMap<String, Vec<u8>>;

fn files_of(storage: &impl Storage) -> Files {
    let documents = ["settings.toml", "scores.json", "progress.json", "drawings.json"];
    let mut paths = documents.map(String::from).to_vec();
    for folder in ["mazes", "rooms", "fields", "drawings", "replays", "exports"] {
        paths.extend(storage.list(folder).unwrap().iter().map(|name| format!("{folder}/{name}")));
    }
    let read = |path: String| Some((path.clone(), storage.read(&path, usize::MAX).unwrap()?));
    paths.into_iter().filter_map(read).collect()
}

fn zip_of<P: AsRef<str>, B: AsRef<[u8]>>(files: impl IntoIterator<Item = (P, B)>) -> Vec<u8> {
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let stored =
        zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for (path, bytes) in files {
        writer.start_file(path.as_ref(), stored).unwrap();
        writer.write_all(bytes.as_ref()).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

fn restore(profile: &mut Profile, zip: &[u8]) -> String {
    profile.restore(&Backup::read(zip).unwrap()).unwrap().to_string()
}

fn draw(profile: &mut Profile, name: &str) {
    let mut drawing = Drawing::default();
    drawing.kind = "room".into();
    drawing.name = name.into();
    Autosave::begin().update(profile, Some(drawing)).unwrap();
}

/// Fills a profile with one of everything. Profiles with different scores have the same file names.
fn fill(profile: &mut Profile, score: u32) {
    play(profile, board(), score, Some(score));
    profile.enter_daily(Day::at(0), &played(1, score));
    profile.award(&board(), played(1, score).medal());
    profile
        .write(Folder::Mazes, "hall.lay", format!("P{}", ".".repeat(score as usize)).as_bytes())
        .unwrap();
    draw(profile, &format!("Room {score}"));
}

fn device_with_score(score: u32) -> (Memory, Profile) {
    let (storage, mut profile) = opened(Memory::default());
    fill(&mut profile, score);
    (storage, profile)
}

const NOTHING_NEW: &str = "Everything in this backup is here already.";

#[test]
fn a_new_device_gets_the_same_files() {
    let (old_storage, mut old) = device_with_score(5);
    play(&mut old, board(), 5, Some(5));
    play(&mut old, board(), 2, None);
    let friends = play(&mut Profile::open(Memory::default()), board(), 9, Some(9));
    let name = old.import(Folder::Replays, "friend.replay", friends.text().as_bytes()).unwrap();
    old.note_opened(&name, Day::at(0), &played(1, 9));
    old.change_settings(|settings| settings.name = "Zoë".into());
    old_storage.write("scores.json.unreadable-1", b"{").unwrap();

    let (new_storage, mut new) = opened(Memory::default());
    let report = restore(&mut new, &old.backup().unwrap());
    assert_eq!(
        report,
        "Restored 2 scores, 1 medal, 1 Daily result and 6 files, and your settings."
    );
    assert_eq!(files_of(&new_storage), files_of(&old_storage));
    assert_eq!(text(&new_storage, "scores.json.unreadable-1"), "{");
    assert_eq!((new.settings().name.as_str(), new.progress().streak(Day::at(0))), ("Zoë", 1));
}

#[test]
fn the_better_result_stays_and_files_with_one_name_are_both_kept() {
    for (ours, theirs) in [(5, 15), (15, 5)] {
        let (storage, mut profile) = device_with_score(ours);
        let before = files_of(&storage);
        restore(&mut profile, &device_with_score(theirs).1.backup().unwrap());
        assert_eq!(seeds(&profile), [15, 5]);
        assert_eq!(replayed_scores(&profile), [15, 5].map(|score| played(1, score).game().score()));
        assert_eq!(profile.progress().medal(&board()), Some(Medal::Silver));
        assert_eq!(
            profile.progress().daily(Day::at(0), "mines").unwrap().medal,
            Some(Medal::Silver)
        );
        assert_eq!(profile.files(Folder::Mazes), ["2-hall.lay", "hall.lay"]);
        assert_eq!(profile.drawing("room-2.json").unwrap().name, format!("Room {theirs}"));
        let after = files_of(&storage);
        let mut old_files = before.iter().filter(|(path, _)| path.contains('/'));
        assert!(old_files.all(|(path, bytes)| after[path] == *bytes));
    }
}

#[test]
fn restoring_again_or_back_and_forth_changes_nothing() {
    let (storage, mut one) = device_with_score(5);
    let (_, mut other) = device_with_score(15);
    // This game is unfinished, and the two lists of scores do not fit into one.
    Recording::begin(&mut other, board(), Day::at(0), 1).checkpoint(&mut other, &mut played(1, 3));
    for tiebreak in 100..140 {
        play(&mut one, board(), 1, Some(tiebreak));
        play(&mut other, board(), 1, Some(tiebreak + 1_000));
    }
    let zip = other.backup().unwrap();
    restore(&mut one, &zip);
    let merged = files_of(&storage);
    assert_eq!(restore(&mut one, &zip), NOTHING_NEW);
    restore(&mut other, &one.backup().unwrap());
    assert_eq!(restore(&mut one, &other.backup().unwrap()), NOTHING_NEW);
    assert_eq!(files_of(&storage), merged);
}

#[test]
fn two_full_shelves_are_kept_and_the_next_game_pushes_out_only_one_replay() {
    let [mut one, mut other] = [0, 100].map(|first_seed| {
        let mut profile = Profile::open(Memory::default());
        for seed in first_seed..first_seed + 50 {
            Recording::begin(&mut profile, board(), Day::at(0), seed).finish(
                &mut profile,
                &mut played(seed, 1),
                None,
            );
        }
        profile
    });
    restore(&mut one, &other.backup().unwrap());
    assert_eq!(one.files(Folder::Replays).len(), 100);
    play(&mut one, board(), 1, None);
    assert_eq!(one.files(Folder::Replays).len(), 100);
}

#[test]
fn a_game_that_went_on_after_the_backup_is_not_brought_back() {
    let (storage, mut profile) = opened(Memory::default());
    let mut recording = Recording::begin(&mut profile, board(), Day::at(0), 1);
    recording.checkpoint(&mut profile, &mut played(1, 2));
    let zip = profile.backup().unwrap();
    recording.finish(&mut profile, &mut played(1, 6), Some(0));
    let before = files_of(&storage);
    assert_eq!(restore(&mut profile, &zip), NOTHING_NEW);
    assert_eq!(files_of(&storage), before);
}

#[test]
fn a_game_that_got_further_on_another_device_is_the_one_to_continue() {
    for is_left in [false, true] {
        let device_at = |score| {
            let mut profile = Profile::open(Memory::default());
            let mut recording = Recording::begin(&mut profile, board(), Day::at(0), 1);
            recording.set_bookmark(Some(format!("at {score}")));
            if is_left {
                recording.finish(&mut profile, &mut played(1, score), None);
            } else {
                recording.update(&mut profile, &mut played(1, score));
            }
            profile
        };
        let (mut behind, mut ahead) = (device_at(2), device_at(6));
        assert_eq!(restore(&mut ahead, &behind.backup().unwrap()), NOTHING_NEW);
        for report in ["Restored 1 file.", NOTHING_NEW] {
            assert_eq!(restore(&mut behind, &ahead.backup().unwrap()), report);
        }
        let newest = &behind.bookmarked().next().unwrap().replay;
        assert_eq!(behind.resumable(newest).unwrap().bookmark(), Some("at 6"));
    }
}

#[test]
fn a_folder_that_cannot_be_listed_stops_the_backup() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("rooms"), "a file in the folder's place").unwrap();
    let error = Profile::open(profile::Disk::new(folder.path())).backup().unwrap_err();
    assert!(error.to_string().starts_with("rooms: "), "{error}");
}

#[test]
fn a_setting_that_was_changed_here_stays() {
    let [mut ours, mut theirs] = [(); 2].map(|()| Profile::open(Memory::default()));
    ours.change_settings(|settings| {
        settings.volume = 10;
        settings.keys.insert("up".into(), vec!["I".into()]);
    });
    theirs.change_settings(|settings| {
        (settings.volume, settings.speed, settings.fullscreen) = (90, 50, true);
        settings.keys.insert("hint".into(), vec!["I".into()]);
    });
    let mut expected = ours.settings().clone();
    expected.speed = 50;
    assert_eq!(restore(&mut ours, &theirs.backup().unwrap()), "Restored your settings.");
    assert_eq!(*ours.settings(), expected);
}

#[test]
fn what_a_full_storage_has_refused_is_in_the_backup() {
    let (_, mut profile) = opened(Limited::refusing(""));
    play(&mut profile, board(), 5, Some(5));
    profile.award(&board(), Some(Medal::Gold));
    draw(&mut profile, "Unstored");
    let mut new = Profile::open(Memory::default());
    assert_eq!(
        restore(&mut new, &profile.backup().unwrap()),
        "Restored 1 score, 1 medal and 2 files."
    );
    assert_eq!(replayed_scores(&new), [played(1, 5).game().score()]);
    assert_eq!(new.drawing("room-1.json").unwrap().name, "Unstored");
}

#[test]
fn a_restore_that_runs_out_of_room_says_so_and_can_be_finished() {
    let (old_storage, mut old) = device_with_score(5);
    let name = old.import(
        Folder::Replays,
        "friend.replay",
        play(&mut Profile::open(Memory::default()), board(), 9, None).text().as_bytes(),
    );
    old.note_opened(&name.unwrap(), Day::at(0), &played(1, 9));
    let backup = Backup::read(&old.backup().unwrap()).unwrap();
    let (storage, mut profile) = opened(Limited::refusing("replays/"));
    let error = profile.restore(&backup).unwrap_err().to_string();
    assert!(
        error.starts_with("the scores and medals are restored, but 2 files could not be stored"),
        "{error}"
    );
    assert_eq!(seeds(&profile), [5]);
    storage.make_room();
    assert_eq!(profile.restore(&backup).unwrap().to_string(), "Restored 2 files.");
    assert_eq!(files_of(&storage), files_of(&old_storage));
}

#[test]
fn scores_that_are_older_than_medals_are_judged_again() {
    let (_, mut profile) = device_with_score(5);
    profile.note_judged();
    let zip = zip_of([("scores.json", include_bytes!("stored/scores.json"))]);
    restore(&mut profile, &zip);
    assert!(profile.unjudged_scores().len() > 1);
    profile.note_judged();
    restore(&mut profile, &zip);
    assert_eq!(profile.unjudged_scores(), []);
}

#[test]
fn a_changed_byte_or_a_cut_is_refused_or_does_no_harm() {
    let (storage, mut profile) = device_with_score(1);
    let zip = profile.backup().unwrap();
    let mut refused = 0;
    for index in 0..zip.len() {
        let mut changed = zip.clone();
        changed[index] ^= 1 << (index % 8);
        for damaged in [&changed, &zip[..index]] {
            let Ok(backup) = Backup::read(damaged) else {
                refused += 1;
                continue;
            };
            let (new_storage, mut new) = opened(Memory::default());
            new.restore(&backup).unwrap();
            assert_eq!(files_of(&new_storage), files_of(&storage), "byte {index}");
        }
    }
    assert!(refused > zip.len() * 3 / 2);
}

#[test]
fn each_refusal_names_its_cause() {
    let refusal =
        |files: &[(&str, &str)]| Backup::read(&zip_of(files.iter().copied())).unwrap_err();
    let newer = r#"{"format": 2}"#;
    for name in ["backup.json", "scores.json", "progress.json", "drawings/room-1.json"] {
        assert_eq!(refusal(&[("settings.toml", "volume = 1"), (name, newer)]), BackupError::Newer);
    }
    assert_eq!(refusal(&[("settings.toml", "format = 2")]), BackupError::Newer);
    assert_eq!(refusal(&[("holiday.jpg", "")]), BackupError::NotABackup);
    assert_eq!(Backup::read(b"%%%\n%P%").unwrap_err(), BackupError::NotABackup);
    assert!(refusal(&[("scores.json", "{")]).to_string().contains("damaged (scores.json: EOF"));
    let short = refusal(&[
        ("backup.json", r#"{"format": 1, "files": ["mazes/a", "mazes/b"]}"#),
        ("mazes/a", "P."),
    ]);
    assert_eq!(short, BackupError::Damaged("mazes/b is missing".into()));
    let many = zip_of((0..=50_000).map(|number| (format!("mazes/{number}"), "")));
    assert_eq!(Backup::read(&many).unwrap_err(), BackupError::TooManyFiles);
}

#[test]
fn a_small_zip_cannot_unpack_past_the_limit() {
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    writer.start_file("drawings.json", zip::write::SimpleFileOptions::default()).unwrap();
    writer.write_all(&[0; 1 << 20]).unwrap();
    for number in 0..256 {
        writer.deep_copy_file("drawings.json", &format!("mazes/{number}")).unwrap();
    }
    let zip = writer.finish().unwrap().into_inner();
    assert_eq!(Backup::read(&zip).unwrap_err(), BackupError::TooLarge);
}

#[test]
fn a_stored_file_from_a_newer_version_stops_the_restore_before_any_change() {
    let (storage, mut profile) = opened(holding("scores.json", r#"{"format": 2}"#));
    let before = files_of(&storage);
    let backup = Backup::read(&device_with_score(5).1.backup().unwrap()).unwrap();
    assert!(profile.restore(&backup).unwrap_err().to_string().contains("newer version"));
    assert_eq!(files_of(&storage), before);
}

#[test]
fn a_data_folder_that_was_zipped_by_hand_is_read_and_only_its_own_names_are_taken() {
    let (old_storage, _) = device_with_score(5);
    let mut files: Files = files_of(&old_storage)
        .into_iter()
        .map(|(path, bytes)| (format!("My data\\{path}"), bytes))
        .collect();
    for path in [
        "__MACOSX/My data/._scores.json",
        "My data/.lock",
        "My data/mazes/",
        "../evil",
        "My data/mazes/../../evil",
        "My data/notes.txt",
        "/etc/evil",
    ] {
        files.insert(path.into(), Vec::new());
    }
    let (storage, mut profile) = opened(Memory::default());
    let report = restore(&mut profile, &zip_of(files));
    assert!(report.ends_with(" Left out 4 files that Tricade does not use."), "{report}");
    assert_eq!(files_of(&storage), files_of(&old_storage));
}

#[test]
fn a_backup_of_format_1_is_read() {
    let mut profile = Profile::open(Memory::default());
    restore(&mut profile, include_bytes!("stored/backup.zip"));
    assert_eq!(profile.progress().medal(&Board::new("heist", "level-1")), Some(Medal::Gold));
    assert!(profile.shelf().count() > 0 && profile.shelf().all(|entry| profile.has_replay(entry)));
}

#[test]
fn a_better_daily_result_brings_its_own_tries() {
    let day = profile::Day::at(0);
    let device = |tries, score| {
        let mut profile = Profile::open(Memory::default());
        for _ in 0..tries {
            profile.count_daily_try(day, "mines", 0);
        }
        profile.enter_daily(day, &common::played(1, score));
        profile
    };
    let (mut worse, mut better) = (device(5, 1), device(2, 9));
    let backups = [worse.backup().unwrap(), better.backup().unwrap()];
    for profile in [&mut worse, &mut better] {
        for backup in &backups {
            restore(profile, backup);
        }
        assert_eq!(profile.progress().effort(day, "mines").map(|effort| effort.tries), Some(2));
    }
}
