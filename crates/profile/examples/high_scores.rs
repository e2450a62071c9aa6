//! Records three games into a profile in memory, and prints the high scores.
//!
//! Run it with `cargo run -p profile --example high_scores`.

use engine::{ArcadeGame, Bot, Game, Status, Timeline};
use mine_game::{MineGame, Setup};
use profile::{Board, Day, Memory, Profile, Recording};

fn main() {
    let mut profile = Profile::open(Memory::default());
    let board = Board::new("mines", "challenge");
    for seed in 1..=3 {
        let mut timeline = Timeline::<MineGame>::new(Setup::challenge(seed));
        let mut recording = Recording::begin(&mut profile, board.clone(), Day::at(0), seed);
        let mut bot = MineGame::random_bot(seed);
        while timeline.game().status() == Status::Playing {
            timeline.play(bot.choose(timeline.game()), &mut Vec::new());
        }
        let ticks = timeline.end();
        recording.finish(&mut profile, &mut timeline, Some(ticks));
    }
    for entry in profile.scores(&board) {
        println!("{:>3} hits  seed {}  {}", entry.score, entry.seed, entry.replay);
    }
}
