//! The benchmarks. `cargo xtask bench` prints each result under the name that it has here.

use std::cell::LazyCell;
use std::hint::black_box;
use std::sync::Arc;
use std::time::{Duration, Instant};

use benches::{HOUR, maze_text, tour_replay};
use criterion::Criterion;
use engine::puzzle::{Level, Search, Setup};
use engine::seats::{self, Seat, Skill, TwoPlayer};
use engine::{ArcadeGame, Bot, Game, Replay, Status, TICKS_PER_SECOND};
use geometry::Rectangle;
use maze::{Actor, Direction, Goal, Maze, MazeFile, ObservedMaze};
use mine_game::MineGame;
use mine_game::duel::DuelGame;
use monster_game::MonsterGame;
use monster_game::scapegoat::ScapegoatGame;
use pacman_game::rush::RushGame;
use pacman_game::tag::TagGame;
use pacman_game::{Course, PacmanGame};

/// Measures how long `work` takes.
fn measure<T>(criterion: &mut Criterion, name: &str, mut work: impl FnMut() -> T) {
    criterion.bench_function(name, |bencher| bencher.iter(&mut work));
}

/// Measures work that times itself, so that its preparation is not counted.
fn measure_timed(criterion: &mut Criterion, name: &str, mut work: impl FnMut() -> Duration) {
    criterion.bench_function(name, |bencher| {
        bencher.iter_custom(|count| (0..count).map(|_| work()).sum());
    });
}

/// Measures a game's tick, and both ways of copying the game.
fn game<G: Game>(criterion: &mut Criterion, name: &str, start: G, mut bot: impl Bot<G>) {
    let mut game = start.clone();
    let mut events = Vec::new();
    measure(criterion, &format!("{name} tick"), || {
        if game.status() != Status::Playing {
            game.clone_from(&start);
        }
        events.clear();
        game.step(bot.choose(&game), &mut events);
    });
    let copy = || black_box(&mut game).clone_from(black_box(&start));
    measure(criterion, &format!("{name} copy into an existing game"), copy);
    measure(criterion, &format!("{name} clone"), || black_box(&start).clone());
}

fn parts(criterion: &mut Criterion) {
    let (a, b) = (Rectangle::new(-3.0, -5.0, 10.0, 5.0), Rectangle::new(-1.0, -2.3, 6.0, 7.5));
    measure(criterion, "Rectangle collision", || black_box(a).collides_with(black_box(&b)));
    let mut maze = ObservedMaze::new(Maze::from_rows(&["P "]).expect("it is a maze"));
    for field in maze.maze().grid().positions() {
        maze.observe(field, |change| _ = black_box(change));
    }
    let step = || maze.move_actor(Actor::Pacman, Direction::Right);
    measure(criterion, "Move that notifies two observers", step);
}

fn mazes(criterion: &mut Criterion) {
    let check =
        |text: &str| Goal::of(&MazeFile::read(text.as_bytes()).expect("it is a maze").maze).par();
    // The second maze has a tenth of the area of the first.
    for side in [256, 81] {
        let text = maze_text(side);
        measure(criterion, &format!("Read and check a {side}x{side} maze"), || check(&text));
    }
    let text = maze_text(256).replace('o', ".");
    let spacing = text.matches('.').count() / Goal::MAX_PAR_THINGS;
    let rest =
        |(index, part)| format!("{part}{}", if (index + 1) % spacing == 0 { '.' } else { ' ' });
    let sparse: String = text.split('.').enumerate().map(rest).collect();
    assert!(sparse.matches('.').count() == Goal::MAX_PAR_THINGS && check(&sparse).is_some());
    measure(criterion, "Par for 16 things on 256x256", || check(&sparse));
}

fn replays(criterion: &mut Criterion) {
    let text = tour_replay(HOUR);
    let open =
        || Replay::read(text.as_bytes()).and_then(|replay| replay.play::<PacmanGame>(|_, _| {}));
    measure(criterion, "Open a one-hour replay", open);
    let mut timeline = open().expect("it was just recorded");
    let mut seek = |tick| {
        timeline.seek(0);
        time(|| timeline.seek(tick))
    };
    // Find the slowest seek: try the last tick of each second, and take the best of three timings.
    let ticks = (TICKS_PER_SECOND - 1..HOUR).step_by(TICKS_PER_SECOND as usize);
    let slowest = ticks.max_by_key(|&tick| (0..3).map(|_| seek(tick)).min()).unwrap_or_default();
    measure_timed(criterion, "Slowest seek in a one-hour replay", || seek(slowest));
}

/// Measures the slowest decision in an autopilot's first minute of play.
fn decision<G: ArcadeGame>(criterion: &mut Criterion, name: &str, setup: &G::Setup) {
    let mut game = G::new(setup);
    let mut autopilot = G::autopilot(1);
    let mut seen = Vec::new();
    let mut watched = |game: &G| {
        seen.push(game.clone());
        autopilot.choose(game)
    };
    engine::play(&mut game, &mut watched, HOUR / 60);
    let time = |game: &G| time(|| G::autopilot(1).choose(game));
    let slowest = seen.iter().max_by_key(|game| time(game).min(time(game))).unwrap_or(&game);
    measure_timed(criterion, &format!("Slowest autopilot decision, {name}"), || time(slowest));
}

/// Measures the hard bot's slowest decision in a game for two.
fn hard_decision<G: TwoPlayer>(criterion: &mut Criterion) {
    let hard = |seat| G::bot(Skill::Hard, seat, 1);
    let mut seen = Vec::new();
    let last = seats::play_out(1, Seat::BOTH.map(hard), |game, _| seen.push(game.clone()));
    let time = |game: &G| time(|| hard(Seat::First)(game));
    let slowest = seen.iter().max_by_key(|game| time(game).min(time(game))).unwrap_or(&last);
    measure_timed(criterion, &format!("Slowest decision of the hard bot, {}", G::ID), || {
        time(slowest)
    });
}

/// Measures solving the hardest built-in level, and generating a random level.
fn puzzle<L: Level>(criterion: &mut Criterion) {
    const SEEDS: u64 = 1000;
    let noun = L::NOUN;
    let levels: Vec<_> = (1..).map_while(Setup::<L>::built_in).collect();
    let solve = |setup: &Setup<L>| time(|| Arc::clone(setup.level()).solver().finish());
    let hardest = levels.iter().max_by_key(|setup| solve(setup)).expect("there are levels");
    measure_timed(criterion, &format!("Solve the slowest built-in {noun}"), || solve(hardest));
    let make = |seed: u64| time(|| L::generator(seed).finish());
    // Timing all the seeds is slow, so do it only if one of these benchmarks is selected.
    let slow_seed = LazyCell::new(|| {
        let mut seeds: Vec<u64> = (0..SEEDS).collect();
        seeds.sort_by_cached_key(|&seed| make(seed));
        seeds[seeds.len() * 99 / 100]
    });
    criterion.bench_function(&format!("Make a random {noun}, 99th percentile"), |bencher| {
        let seed = *slow_seed;
        bencher.iter_custom(|count| (0..count).map(|_| make(seed)).sum());
    });
    criterion.bench_function(&format!("Longest slice of making that {noun}"), |bencher| {
        let seed = *slow_seed;
        bencher.iter_custom(|count| (0..count).map(|_| longest_slice(L::generator(seed))).sum());
    });
}

fn longest_slice(mut search: impl Search) -> Duration {
    let mut longest = Duration::ZERO;
    let mut is_done = false;
    while !is_done {
        longest = longest.max(time(|| is_done = search.advance().is_some()));
    }
    longest
}

fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    black_box(work());
    start.elapsed()
}

fn crowded_maze() -> pacman_game::Setup {
    let text = maze_text(maze::MAX_SIDE).replacen('o', "G", maze::MAX_GHOSTS - 4);
    let maze = MazeFile::read(text.as_bytes()).expect("it is a maze").maze;
    assert_eq!(maze.ghosts().count(), maze::MAX_GHOSTS);
    pacman_game::Setup::new(1, Course::custom("crowded", &maze).expect("it has a start"))
}

fn main() {
    let second = Duration::from_secs(1);
    let quick =
        Criterion::default().sample_size(20).warm_up_time(second / 2).measurement_time(2 * second);
    let criterion = &mut quick.configure_from_args();
    let classic = pacman_game::Setup::new(1, Course::named("classic").expect("it is built in"));
    game(criterion, "Pacman", PacmanGame::new(&classic), PacmanGame::random_bot(1));
    let horde = monster_game::Setup::new(1).at_level(8).expect("it is the last level");
    game(criterion, "Monsters", MonsterGame::new(&horde), MonsterGame::random_bot(1));
    game(criterion, "Mines", MineGame::new(&mine_game::Setup::endless(1)), MineGame::random_bot(1));
    decision::<PacmanGame>(criterion, "classic", &classic);
    decision::<PacmanGame>(criterion, "256x256 with 64 ghosts", &crowded_maze());
    decision::<MonsterGame>(criterion, "Monsters level 8", &horde);
    decision::<RushGame>(criterion, "Rush", &pacman_game::rush::Setup::new(1));
    game(criterion, "Tag", TagGame::new(&seats::Setup::new(1)), TagGame::random_bot(1));
    hard_decision::<TagGame>(criterion);
    hard_decision::<ScapegoatGame>(criterion);
    hard_decision::<DuelGame>(criterion);
    puzzle::<monster_game::heist::Room>(criterion);
    puzzle::<mine_game::sapper::Field>(criterion);
    parts(criterion);
    mazes(criterion);
    replays(criterion);
    criterion.final_summary();
}
