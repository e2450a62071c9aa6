//! Tests of saving and restoring a backup in the settings.

use arcade::Robot;
use profile::{Memory, Storage};
use ui::Key::{B, Escape, Left};

use crate::host::{DAY, TestHost};
use crate::script::{ROOM_1, Script};

const NAME: &str = "tricade-2026-12-25.zip";

/// Plays the Daily's Rush and the first room, and saves a backup among the host's downloads.
fn save_backup(host: &TestHost) {
    let robot = &mut host.open(&Memory::default());
    robot.frame_seconds = 0.1;
    robot.click("Daily").click("Rush");
    while !robot.sees("Back to the Daily") {
        robot.press(Left).wait(1.0);
    }
    robot.frame_seconds = Robot::FRAME_SECONDS;
    robot.start("heist", "level-1", 0).keys(&ROOM_1).until("Next room").press(Escape);
    robot.click("Settings").click("Backup").click("Save a backup").until("Saved as tricade-");
}

#[test]
fn a_streak_and_a_medal_move_to_a_new_device() {
    let host = TestHost::on(DAY);
    save_backup(&host);
    host.downloads.write("holiday.zip", b"").unwrap();
    let robot = &mut host.open(&Memory::default());
    robot.click("Settings").click("Backup").click("Restore a backup").until(NAME);
    assert!(!robot.sees("holiday.zip"));
    assert!(robot.click(NAME).click("Cancel").high_scores().is_empty());
    robot.click(NAME).click("Restore it").until("Restored 1 score, 1 medal, 1 Daily result");
    robot.keys(&[Escape; 3]).until("1 of 36 rooms").click("Daily").until("Streak: 1 day");
}

#[test]
fn a_backup_that_is_dropped_during_a_game_leaves_the_game_paused() {
    let host = TestHost::on(DAY);
    save_backup(&host);
    let zip = host.downloads.read(NAME, usize::MAX).unwrap().unwrap();
    let robot = &mut host.open(&Memory::default());
    robot.start("pacman", "classic", 7).press(B).wait(1.0);
    robot.open(NAME, &zip[..zip.len() / 2]).until("tricade-2026-12-25.zip: this backup is damaged");
    assert!(robot.press(Escape).high_scores().is_empty());
    robot.open(NAME, &zip).click("Restore it").until("Paused");
    assert_eq!(robot.high_scores().len(), 1);
}
