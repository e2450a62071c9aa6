//! What holds for every game: its setup and inputs decide everything, it can be rewound, and its
//! recorded replays keep playing. The tests walk the list of games, so none can be left out.

use engine::puzzle::{self, Level};
use engine::{ArcadeGame, Bot, Checksum, Game, Recordable, Recorder, Replay, Status, Timeline};
use headless::GameSetup;
use maze::{Actor, Field};
use mine_game::MineGame;
use mine_game::sapper::{self, SapperGame};
use monster_game::MonsterGame;
use monster_game::heist::{self, HeistGame, Tile};
use pacman_game::rush::{self, RushGame};
use pacman_game::turns::TurnsGame;
use pacman_game::{Course, Ghosts, PacmanGame};
use proptest::prelude::*;
use proptest::sample::Index;

/// What these tests need to know about a game.
trait Pinned: ArcadeGame {
    /// The game's replays in `golden/`, each with the status in which it ends.
    const GOLDEN: &[(&str, Status)];

    /// Returns a setup for random play. Different seeds should cover the game's modes and levels.
    fn setup_for(seed: u64) -> Self::Setup;

    /// Asserts the game's own invariants after one tick of random play.
    fn check_tick(before: &Self, game: &Self, events: &[Self::Event]);

    /// Calls [`check_rewind`] on one or more games.
    fn check_rewinds(seed: u64, seeks: &[u32]) {
        check_rewind::<Self>(Self::setup_for(seed), Self::random_bot(seed), seeks);
    }
}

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

const TOUR: &str = include_str!("golden/pacman-tour.replay");
const RANDOM_ROOM: &str = include_str!("golden/heist-random.replay");
const RANDOM_FIELD: &str = include_str!("golden/sapper-random.replay");

impl Pinned for PacmanGame {
    const GOLDEN: &[(&str, Status)] =
        &[(TOUR, Status::Over), (include_str!("golden/pacman-file.replay"), Status::Won)];

    fn setup_for(seed: u64) -> pacman_game::Setup {
        let courses: Vec<_> =
            Course::built_in().chain([Course::random(), Course::tour()]).collect();
        pacman_game::Setup::new(seed, courses[seed as usize % courses.len()].clone())
    }

    fn check_tick(before: &Self, game: &Self, _: &[Self::Event]) {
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
            let has_met = ghost.pose.field == pacman.field || has_swapped;
            assert!(!has_met || is_eaten || old.lives() > new.lives());
        }
    }

    fn check_rewinds(seed: u64, seeks: &[u32]) {
        let custom = Course::custom(" a\nb ", &maze::generate(seed, 21, 22).unwrap()).unwrap();
        for course in [Course::tour(), Course::random(), custom] {
            let setup = pacman_game::Setup::new(seed, course);
            check_rewind::<Self>(setup, Self::random_bot(seed), seeks);
        }
    }
}

impl Pinned for MonsterGame {
    const GOLDEN: &[(&str, Status)] = &[(include_str!("golden/monsters.replay"), Status::Won)];

    fn setup_for(seed: u64) -> monster_game::Setup {
        monster_game::Setup::new(seed).at_level(seed as u32 % 8 + 1).unwrap()
    }

    fn check_tick(before: &Self, game: &Self, _: &[Self::Event]) {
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
    }

    /// The autopilot plays, because a random player is caught before clearing a level.
    fn check_rewinds(seed: u64, seeks: &[u32]) {
        check_rewind::<Self>(monster_game::Setup::new(seed), Self::autopilot(seed), seeks);
    }
}

impl Pinned for MineGame {
    const GOLDEN: &[(&str, Status)] = &[(include_str!("golden/mines.replay"), Status::Won)];

    fn setup_for(seed: u64) -> mine_game::Setup {
        [mine_game::Setup::endless, mine_game::Setup::challenge][seed as usize % 2](seed)
    }

    fn check_tick(before: &Self, game: &Self, events: &[Self::Event]) {
        let physics = game.physics();
        let [a, b, c] = game.mines().map(|mine| mine.x);
        assert!([a - b, b - c, a - c].iter().all(|gap| gap.abs() >= 2.0 * physics.mine_radius));
        // Follow the events one by one, because a second blast in the same tick can put a mine
        // back where it was.
        let mut mines = before.mines();
        let mut hits = before.hits();
        let mut blast = geometry::Point::default();
        for event in events {
            match *event {
                mine_game::Event::Exploded { at, .. } => blast = at,
                mine_game::Event::MineCleared { at, replacement } => {
                    assert!(physics.blast_touches(blast, at));
                    assert!(!physics.blast_touches(blast, replacement));
                    *mines.iter_mut().find(|mine| **mine == at).unwrap() = replacement;
                    hits += 1;
                }
                _ => {}
            }
        }
        assert_eq!((mines, hits), (game.mines(), game.hits()));
        assert!(game.score() <= game.hits() && game.cannon().speed() <= 100);
        assert!(game.balls().iter().all(|ball| ball.position().y < physics.ground));
    }

    fn check_rewinds(seed: u64, seeks: &[u32]) {
        check_rewind::<Self>(mine_game::Setup::challenge(seed), Self::random_bot(seed), seeks);
    }
}

/// Returns one of the built-in levels or, for one seed in every round of them, a random level.
fn any_level<L: Level>(seed: u64) -> puzzle::Setup<L> {
    let number = seed % (L::BUILT_IN.len() as u64 + 1);
    puzzle::Setup::built_in(number as u32).unwrap_or_else(|| puzzle::Setup::random(seed))
}

impl Pinned for HeistGame {
    const GOLDEN: &[(&str, Status)] =
        &[(include_str!("golden/heist.replay"), Status::Won), (RANDOM_ROOM, Status::Won)];

    fn setup_for(seed: u64) -> heist::Setup {
        any_level(seed)
    }

    fn check_tick(before: &Self, game: &Self, _: &[Self::Event]) {
        let player = game.player().cell();
        let is_caught = game.monsters().iter().any(|monster| monster.cell() == player);
        assert_eq!(is_caught, game.status() == Status::Over);
        assert!(![Tile::Wall, Tile::Pit].contains(&game.tile(player)));
        assert!(game.turns() - before.turns() <= 1 && game.score() - before.score() <= 1);
        let pits_and_monsters =
            |game: &Self| (game.cells_with(Tile::Pit).count(), game.monsters().len());
        let (old, new) = (pits_and_monsters(before), pits_and_monsters(game));
        assert_eq!(old.0 - new.0, old.1 - new.1, "each monster that falls fills one pit");
    }
}

impl Pinned for SapperGame {
    const GOLDEN: &[(&str, Status)] = &[
        (include_str!("golden/sapper.replay"), Status::Won),
        (RANDOM_FIELD, Status::Won),
        (include_str!("golden/sapper-hand.replay"), Status::Won),
    ];

    fn setup_for(seed: u64) -> sapper::Setup {
        any_level(seed)
    }

    fn check_tick(before: &Self, game: &Self, events: &[Self::Event]) {
        let count =
            |is_kind: fn(&&Self::Event) -> bool| events.iter().filter(is_kind).count() as u32;
        let cleared = count(|event| matches!(event, sapper::Event::MineCleared { .. }));
        let planted = count(|event| matches!(event, sapper::Event::Planted { .. }));
        assert_eq!(game.grid().mines() + cleared, before.grid().mines() + planted);
        assert_eq!(game.score(), game.field().grid().mines().saturating_sub(game.grid().mines()));
        assert!(game.shots() == before.shots() || before.is_at_rest());
        assert_eq!(game.status() == Status::Won, game.is_at_rest() && game.grid().mines() == 0);
    }
}

impl Pinned for RushGame {
    const GOLDEN: &[(&str, Status)] = &[(include_str!("golden/rush.replay"), Status::Won)];

    fn setup_for(seed: u64) -> rush::Setup {
        rush::Setup::new(seed)
    }

    fn check_tick(before: &Self, game: &Self, _: &[Self::Event]) {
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
            let on_board = chase.maze().find(Actor::Ghost(number));
            assert_eq!(on_board, (!is_eaten).then_some(ghost.pose.field));
            assert!(is_eaten || ghost.pose.field != chase.pacman().field);
        }
    }
}

impl Pinned for TurnsGame {
    const GOLDEN: &[(&str, Status)] = &[(include_str!("golden/turns.replay"), Status::Won)];

    fn setup_for(seed: u64) -> pacman_game::Setup {
        pacman_game::Setup::new(seed, Course::random()).with_ghosts(Ghosts::Restless)
    }

    fn check_tick(before: &Self, game: &Self, _: &[Self::Event]) {
        let (board, maze) = (game.board(), game.board().maze());
        assert!(before.board().maze().scoreboard().lives() - maze.scoreboard().lives() <= 1);
        assert!(game.score() >= before.score());
        assert_eq!(maze.grid().field(board.pacman()), Some(Field::Path));
        let shares_a_field = maze.ghosts().any(|(_, field)| field == board.pacman());
        assert!(!shares_a_field || game.status() == Status::Over);
    }
}
