//! What holds for every game: its setup and inputs decide everything, it can be rewound, and its
//! recorded replays keep playing. The tests walk the list of games, so none can be left out.

mod pinned;

use engine::puzzle;
use engine::{ArcadeGame, Bot, Checksum, Recordable, Recorder, Replay, Status, Timeline};
use headless::GameSetup;
use mine_game::MineGame;
use mine_game::duel::DuelGame;
use mine_game::sapper::SapperGame;
use monster_game::MonsterGame;
use monster_game::heist::HeistGame;
use monster_game::scapegoat::ScapegoatGame;
use pacman_game::rush::RushGame;
use pacman_game::tag::TagGame;
use pacman_game::turns::TurnsGame;
use pacman_game::{Course, PacmanGame};
use pinned::{Pinned, RANDOM_FIELD, RANDOM_ROOM, TOUR};
use proptest::prelude::*;
use proptest::sample::Index;

/// Calls a generic function once for each game that the commands know.
macro_rules! for_every_game {
    ($check:ident $arguments:tt) => {
        for &name in GameSetup::NAMES {
            match name {
                PacmanGame::NAME => $check::<PacmanGame> $arguments,
                MonsterGame::NAME => $check::<MonsterGame> $arguments,
                MineGame::NAME => $check::<MineGame> $arguments,
                HeistGame::NAME => $check::<HeistGame> $arguments,
                SapperGame::NAME => $check::<SapperGame> $arguments,
                RushGame::NAME => $check::<RushGame> $arguments,
                TurnsGame::NAME => $check::<TurnsGame> $arguments,
                TagGame::NAME => $check::<TagGame> $arguments,
                ScapegoatGame::NAME => $check::<ScapegoatGame> $arguments,
                DuelGame::NAME => $check::<DuelGame> $arguments,
                _ => panic!("{name} is not pinned; implement `Pinned` for it, and add it here"),
            }
        }
    };
}

/// Lets the autopilot play until the game ends or reaches tick `last_tick`.
fn autopilots_game<G: ArcadeGame>(setup: G::Setup, last_tick: u32) -> Timeline<G> {
    let mut autopilot = G::autopilot(G::seed(&setup));
    let mut timeline = Timeline::<G>::new(setup);
    while timeline.end() < last_tick && timeline.game().status() == Status::Playing {
        timeline.play(autopilot.choose(timeline.game()), &mut Vec::new());
    }
    timeline
}

fn replay_text<G: Recordable>(timeline: &mut Timeline<G>) -> String {
    let mut text = String::new();
    Recorder::default().finish(timeline).apply_to_text(&mut text);
    text
}

/// Checks that a clone, a replay and a seek in either direction all give the same states as playing
/// straight through.
fn check_rewind<G: Recordable>(setup: G::Setup, mut bot: impl Bot<G>, seeks: &[u32]) {
    let mut timeline = Timeline::<G>::new(setup);
    let mut twin = timeline.game().clone();
    let mut states = vec![twin.clone()];
    while timeline.end() < 900 && timeline.game().status() == Status::Playing {
        let input = bot.choose(timeline.game());
        timeline.play(input, &mut Vec::new());
        twin.step(input, &mut Vec::new());
        assert!(twin == *timeline.game(), "a clone differs at tick {}", twin.tick());
        states.push(twin.clone());
    }
    let text = replay_text(&mut timeline);
    let mut read = Replay::read(text.as_bytes()).unwrap().play::<G>(|_, _| {}).unwrap();
    assert!(*read.game() == twin);
    for tick in seeks.iter().map(|tick| tick % states.len() as u32) {
        read.seek(tick);
        assert!(*read.game() == states[tick as usize], "a seek to tick {tick} differs");
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(24))]
    #[test]
    fn clones_seeks_and_replays_equal_straight_play(seed: u64, seeks: [u32; 12]) {
        fn check<G: Pinned>(seed: u64, seeks: &[u32]) {
            G::check_rewinds(seed, seeks);
        }
        for_every_game!(check(seed, &seeks));
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(256))]
    #[test]
    fn a_damaged_replay_is_refused_or_ends_in_a_recorded_state(
        at: Index,
        length in 0..40_usize,
        noise in prop::collection::vec(prop_oneof![any::<u8>(), b'0'..=b'9'], 0..3),
    ) {
        for_every_game!(check_damage(at, length, &noise));
    }
}

/// Replaces `length` bytes, anywhere in each golden replay, with `noise`. Nothing may panic, and a
/// replay that still plays must stop in a state that the undamaged replay passes through.
fn check_damage<G: Pinned>(at: Index, length: usize, noise: &[u8]) {
    for (golden, _) in G::GOLDEN {
        let mut bytes = golden.as_bytes().to_vec();
        let start = at.index(bytes.len());
        let end = (start + length).min(bytes.len());
        bytes.splice(start..end, noise.iter().copied());
        let Ok(replay) = Replay::read(&bytes) else { continue };
        let Ok(timeline) = replay.play::<G>(|_, _| {}) else { continue };
        let ending = format!("@{} {:08x}", timeline.end(), Checksum::of(timeline.game()));
        // A short replay can lose all its inputs. It then stops at tick 0, which has no line.
        let is_at_start = || {
            let setup = Replay::read(golden.as_bytes()).unwrap().setup::<G>().unwrap();
            *timeline.game() == G::new(&setup)
        };
        let is_recorded = golden.contains(&ending) || is_at_start();
        assert!(is_recorded, "damage at byte {start} of {} led to {ending}", G::NAME);
    }
}

/// Plays a golden replay, checks that it is written back unchanged, and returns the final game.
fn play_golden<G: Recordable>(text: &str) -> G {
    let windows = format!("\u{FEFF}{}", text.replace('\r', "").replace('\n', "\r\n"));
    let mut timeline = Replay::read(windows.as_bytes()).unwrap().play::<G>(|_, _| {}).unwrap();
    let written = replay_text(&mut timeline);
    assert_eq!(written, text.replace('\r', ""));
    assert!(written.ends_with(&format!("{:08x}\n", Checksum::of(timeline.game()))));
    timeline.game().clone()
}

#[test]
fn golden_replays_still_play() {
    fn check<G: Pinned>() {
        assert!(!G::GOLDEN.is_empty(), "{} has no golden replay", G::NAME);
        for &(text, status) in G::GOLDEN {
            assert_eq!(play_golden::<G>(text).status(), status, "{}", G::NAME);
        }
    }
    for_every_game!(check());
    assert!(play_golden::<PacmanGame>(TOUR).round() > 6);
}

/// A replay contains its random level, so playing the replay does not test the generator.
#[test]
fn a_seed_still_gives_the_random_level_of_its_golden_replay() {
    fn check<G: puzzle::Puzzle>(text: &str) {
        let recorded = Replay::read(text.as_bytes()).unwrap().setup::<G>().unwrap();
        assert_eq!(puzzle::Setup::random(recorded.seed()), recorded);
    }
    check::<HeistGame>(RANDOM_ROOM);
    check::<SapperGame>(RANDOM_FIELD);
}

#[test]
fn a_replay_holds_its_level_and_opens_without_a_search() {
    fn check<G: puzzle::Puzzle>(own_file: &str, number: u32) {
        let own = puzzle::Setup::read("own.toml", own_file.as_bytes()).unwrap();
        for setup in [own, puzzle::Setup::random(3), puzzle::Setup::built_in(number).unwrap()] {
            let mut timeline = autopilots_game::<G>(setup.with_seed(3), engine::MAX_TICKS);
            let replay = Replay::read(replay_text(&mut timeline).as_bytes()).unwrap();
            assert!(replay.setup::<G>().unwrap().is_ready());
            assert!(replay.play::<G>(|_, _| {}).unwrap().game() == timeline.game(), "{setup:?}");
        }
    }
    let odd_name = r#"name = "It's \"|\n odd\\""#;
    check::<HeistGame>(&format!("{odd_name}\nrows = ['#P.X.M#', '####O##']"), 5);
    check::<SapperGame>("wind = [3, -2]\nfield = ['...*..', '.*.C.A']", 24);
}

#[test]
fn five_minutes_of_pacman_take_under_50_kb() {
    const FIVE_MINUTES: u32 = 5 * 60 * engine::TICKS_PER_SECOND;
    let tour = pacman_game::Setup::new(1, Course::tour());
    let mut timeline = autopilots_game::<PacmanGame>(tour, FIVE_MINUTES);
    assert_eq!(timeline.end(), FIVE_MINUTES, "the game must last that long");
    let text = replay_text(&mut timeline);
    assert!(text.len() < 50_000, "{} bytes", text.len());
}

/// Plays many random games, and checks every tick. `SOAK_GAMES` sets how many games of each kind.
#[test]
fn soak() {
    fn check<G: Pinned>(games: u64) {
        for seed in 0..games {
            let mut game = G::new(&G::setup_for(seed));
            let mut bot = G::random_bot(seed);
            let mut before = game.clone();
            let mut events = Vec::new();
            while game.status() == Status::Playing && game.tick() < 3600 {
                before.clone_from(&game);
                events.clear();
                game.step(bot.choose(&game), &mut events);
                assert_eq!(game.tick(), before.tick() + 1);
                G::check_tick(&before, &game, &events);
            }
        }
    }
    let games = std::env::var("SOAK_GAMES").map_or(60, |games| games.parse().unwrap());
    for_every_game!(check(games));
}
