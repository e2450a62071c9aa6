//! Steps that the tests of several files take.

#![allow(dead_code, reason = "no one file of tests uses all of them")]

use engine::{Bot, Game, Timeline};
use mine_game::{Autopilot, MineGame, Setup};
use profile::{Board, Day, Profile, Recording, Storage};

/// A game that has scored at least `score`.
pub fn played(seed: u64, score: u32) -> Timeline<MineGame> {
    let mut timeline = Timeline::<MineGame>::new(Setup::endless(seed));
    while timeline.game().score() < score {
        timeline.play(Autopilot::default().choose(timeline.game()), &mut Vec::new());
    }
    timeline
}

pub fn board() -> Board {
    Board::new("mines", "endless")
}

/// Records a game that scores at least `score`. Its seed is its tiebreak.
pub fn play(profile: &mut Profile, board: Board, score: u32, tiebreak: Option<u32>) -> Recording {
    let seed = tiebreak.unwrap_or(0).into();
    let mut timeline = played(1, score);
    let mut recording = Recording::begin(profile, board, Day::at(0), seed);
    recording.update(profile, &mut timeline);
    recording.finish(profile, &mut timeline, tiebreak);
    recording
}

pub fn seeds(profile: &Profile) -> Vec<u64> {
    profile.scores(&board()).map(|entry| entry.seed).collect()
}

pub fn text(storage: &impl Storage, name: &str) -> String {
    String::from_utf8(storage.read(name, 1 << 20).unwrap().unwrap()).unwrap()
}
