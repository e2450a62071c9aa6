//! What holds for all three games: they are values, and their replays keep playing.

use engine::{ArcadeGame, Bot, Checksum, Game, Recordable, Recorder, Replay, Status, Timeline};
use maze::{Actor, Field};
use mine_game::MineGame;
use monster_game::MonsterGame;
use pacman_game::turns::TurnsGame;
use pacman_game::{Course, Ghosts, PacmanGame};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

/// The same cases in every run.
fn cases(count: u32) -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::with_cases(count) }
}

/// Also checks that a seek, from either side, and a replay give the states of straight play.
fn check<G: Recordable>(setup: G::Setup, mut bot: impl Bot<G>, seeks: &[u32]) {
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
    let mut text = String::new();
    Recorder::default().finish(&mut timeline).apply_to_text(&mut text);
    let mut read = Replay::read(text.as_bytes()).unwrap().play::<G>(|_, _| {}).unwrap();
    assert!(*read.game() == twin);
    for tick in seeks.iter().map(|tick| tick % states.len() as u32) {
        read.seek(tick);
        assert!(*read.game() == states[tick as usize], "a seek to tick {tick} differs");
    }
}

proptest! {
    #![proptest_config(cases(24))]

    #[test]
    fn clones_seeks_and_replays_equal_straight_play(seed: u64, seeks: [u32; 12]) {
        let generated = maze::generate(seed, 21, 22).unwrap();
        for course in [Course::tour(), Course::random(), Course::custom(" a\nb ", &generated).unwrap()] {
            check::<PacmanGame>(pacman_game::Setup::new(seed, course), PacmanGame::random_bot(seed), &seeks);
        }
        let restless = pacman_game::Setup::new(seed, Course::random()).with_ghosts(Ghosts::Restless);
        check::<TurnsGame>(restless, TurnsGame::random_bot(seed), &seeks);
        check::<MonsterGame>(monster_game::Setup::new(seed), monster_game::Autopilot::default(), &seeks);
        check::<MineGame>(mine_game::Setup::challenge(seed), MineGame::random_bot(seed), &seeks);
    }
}

proptest! {
    #![proptest_config(cases(256))]

    #[test]
    fn a_damaged_replay_is_refused_or_ends_in_a_recorded_state(
        at: Index,
        length in 0..40_usize,
        noise in prop::collection::vec(prop_oneof![any::<u8>(), b'0'..=b'9'], 0..3),
    ) {
        check_damage::<PacmanGame>(TOUR, at, length, &noise);
        check_damage::<PacmanGame>(MAZE_FILE, at, length, &noise);
        check_damage::<TurnsGame>(TURNS, at, length, &noise);
        check_damage::<MonsterGame>(MONSTERS, at, length, &noise);
        check_damage::<MineGame>(MINES, at, length, &noise);
    }
}

/// Replaces `length` bytes, anywhere in the replay, with `noise`. Nothing may panic, and what still
/// plays must stop in a state that the undamaged replay passes through.
fn check_damage<G: Recordable>(golden: &str, at: Index, length: usize, noise: &[u8]) {
    let mut bytes = golden.as_bytes().to_vec();
    let start = at.index(bytes.len());
    let end = (start + length).min(bytes.len());
    bytes.splice(start..end, noise.iter().copied());
    let Ok(replay) = Replay::read(&bytes) else { return };
    let Ok(timeline) = replay.play::<G>(|_, _| {}) else { return };
    let ending = format!("@{} {:08x}", timeline.end(), Checksum::of(timeline.game()));
    assert!(golden.contains(&ending), "damage at byte {start} of {} led to {ending}", G::NAME);
}

const TOUR: &str = include_str!("golden/pacman-tour.replay");
const MAZE_FILE: &str = include_str!("golden/pacman-file.replay");
const TURNS: &str = include_str!("golden/turns.replay");
const MONSTERS: &str = include_str!("golden/monsters.replay");
const MINES: &str = include_str!("golden/mines.replay");

/// Plays a golden replay, and checks that it is written back the same.
fn golden<G: Recordable>(text: &str) -> G {
    let windows = format!("\u{FEFF}{}", text.replace('\r', "").replace('\n', "\r\n"));
    let mut timeline = Replay::read(windows.as_bytes()).unwrap().play::<G>(|_, _| {}).unwrap();
    let mut written = String::new();
    Recorder::default().finish(&mut timeline).apply_to_text(&mut written);
    assert_eq!(written, text.replace('\r', ""));
    assert!(written.ends_with(&format!("{:08x}\n", Checksum::of(timeline.game()))));
    timeline.game().clone()
}

#[test]
fn golden_replays_still_play() {
    let tour = golden::<PacmanGame>(TOUR);
    assert!(tour.round() > 6 && tour.status() == Status::Over);
    assert_eq!(golden::<PacmanGame>(MAZE_FILE).status(), Status::Won);
    assert_eq!(golden::<TurnsGame>(TURNS).status(), Status::Won);
    assert_eq!(golden::<MonsterGame>(MONSTERS).status(), Status::Won);
    assert_eq!(golden::<MineGame>(MINES).status(), Status::Won);
}

#[test]
fn five_minutes_of_pacman_take_under_50_kb() {
    const FIVE_MINUTES: u32 = 5 * 60 * engine::TICKS_PER_SECOND;
    let mut timeline = Timeline::<PacmanGame>::new(pacman_game::Setup::new(1, Course::tour()));
    let mut autopilot = PacmanGame::autopilot(1);
    for _ in 0..FIVE_MINUTES {
        timeline.play(autopilot.choose(timeline.game()), &mut Vec::new());
    }
    assert_eq!(timeline.end(), FIVE_MINUTES, "the game must last that long");
    let mut text = String::new();
    Recorder::default().finish(&mut timeline).apply_to_text(&mut text);
    assert!(text.len() < 50_000, "{} bytes", text.len());
}

/// Plays random games, and shows `check` each tick's game with the one before it, and its events.
/// `SOAK_GAMES` sets how many.
fn soak<G: Game, B: Bot<G>>(start: fn(u64) -> (G::Setup, B), check: fn(&G, &G, &[G::Event])) {
    let games = std::env::var("SOAK_GAMES").map_or(60, |games| games.parse().unwrap());
    for (setup, mut bot) in (0..games).map(start) {
        let mut game = G::new(&setup);
        let mut before = game.clone();
        let mut events = Vec::new();
        while game.status() == Status::Playing && game.tick() < 3600 {
            before.clone_from(&game);
            events.clear();
            game.step(bot.choose(&game), &mut events);
            assert_eq!(game.tick(), before.tick() + 1);
            check(&before, &game, &events);
        }
    }
}

#[test]
fn soak_pacman() {
    let start = |seed| {
        let courses: Vec<_> =
            Course::built_in().chain([Course::random(), Course::tour()]).collect();
        let course = courses[seed as usize % courses.len()].clone();
        (pacman_game::Setup::new(seed, course), PacmanGame::random_bot(seed))
    };
    soak(start, |before: &PacmanGame, game, _| {
        let (maze, pacman) = (game.maze(), game.pacman());
        let (old, new) = (before.maze().scoreboard(), maze.scoreboard());
        assert!(old.lives() - new.lives() <= 1 && new.points() >= old.points());
        assert!(before.things_left() >= game.things_left() || game.round() > before.round());
        assert_eq!(maze.grid().field(pacman.field), Some(Field::Path));
        assert!((pacman.center.x - 0.5 - f64::from(pacman.field.col)).abs() <= 0.5);
        assert!((pacman.center.y - 0.5 - f64::from(pacman.field.row)).abs() <= 0.5);
        for (number, (was, ghost)) in (0..).zip(before.ghosts().zip(game.ghosts())) {
            let is_eaten = ghost.mode == pacman_game::GhostMode::Eaten;
            assert_eq!(maze.find(Actor::Ghost(number)), (!is_eaten).then_some(ghost.pose.field));
            assert_ne!(maze.grid().field(ghost.pose.field), Some(Field::Wall));
            let has_swapped =
                was.pose.field == pacman.field && ghost.pose.field == before.pacman().field;
            assert!(
                is_eaten
                    || old.lives() > new.lives()
                    || ghost.pose.field != pacman.field && !has_swapped
            );
        }
    });
}

#[test]
fn soak_monsters() {
    let start = |seed| {
        (
            monster_game::Setup::new(seed).at_level(seed as u32 % 8 + 1).unwrap(),
            MonsterGame::random_bot(seed),
        )
    };
    soak(start, |before: &MonsterGame, game, _| {
        let (monsters, player) = (game.monsters(), game.player().cell());
        assert_eq!(monsters.contains(&player), game.status() == Status::Over);
        assert!([0, 1, 3].contains(&(game.score() - before.score())));
        assert_eq!(monsters.len(), game.level().monsters);
        if monsters == before.monsters() {
            return;
        }
        for (index, monster) in monsters.iter().enumerate() {
            assert!(!monsters[..index].contains(monster));
            assert!(*monster == player || !game.treasures().contains(monster));
        }
    });
}

#[test]
fn soak_mines() {
    let start = |seed| {
        (
            [mine_game::Setup::endless, mine_game::Setup::challenge][seed as usize % 2](seed),
            MineGame::random_bot(seed),
        )
    };
    soak(start, |before: &MineGame, game, events| {
        let physics = game.physics();
        let [a, b, c] = game.mines().map(|mine| mine.x);
        assert!([a - b, b - c, a - c].iter().all(|gap| gap.abs() >= 2.0 * physics.mine_radius));
        // Event by event, since a second blast in the same tick can put a mine back where it was.
        let mut mines = before.mines();
        let mut hits = before.hits();
        let mut blast = geometry::Point::default();
        for event in events {
            match *event {
                mine_game::Event::Exploded { at, .. } => blast = at,
                mine_game::Event::MineCleared { at, replacement } => {
                    assert!(
                        physics.blast_touches(blast, at)
                            && !physics.blast_touches(blast, replacement)
                    );
                    *mines.iter_mut().find(|mine| **mine == at).unwrap() = replacement;
                    hits += 1;
                }
                _ => {}
            }
        }
        assert_eq!((mines, hits), (game.mines(), game.hits()));
        assert!(game.score() <= game.hits() && game.cannon().speed() <= 100);
        assert!(game.balls().iter().all(|ball| ball.position().y < physics.ground));
    });
}

#[test]
fn soak_rush() {
    use pacman_game::rush::{RushGame, Setup};

    soak(
        |seed| (Setup::new(seed), RushGame::random_bot(seed)),
        |before: &RushGame, game, _| {
            let chase = game.chase();
            assert!(game.score() >= before.score() && game.ticks_left() < before.ticks_left());
            assert!(chase.is_super() || game.chain() == 0);
            assert!(chase.things_left() > 0 || game.fruit().count() == 2);
            assert_eq!(chase.maze().grid().field(chase.pacman().field), Some(Field::Path));
            for fruit in game.fruit() {
                assert_eq!(chase.maze().grid().field(fruit.pose().field), Some(Field::Path));
            }
            for (number, ghost) in (0..).zip(chase.ghosts()) {
                let is_eaten = ghost.mode == pacman_game::GhostMode::Eaten;
                assert_eq!(
                    chase.maze().find(Actor::Ghost(number)),
                    (!is_eaten).then_some(ghost.pose.field)
                );
                assert!(is_eaten || ghost.pose.field != chase.pacman().field);
            }
        },
    );
}
