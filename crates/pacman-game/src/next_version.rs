//! A rules version that exists only in this crate's unit tests, where it is the latest version. The
//! tests show that adding a version does not change the released games.

use engine::{Game, Header, Ranked, Recordable, Replay, ReplayError};
use maze::{Maze, Position};

use crate::built_in::{BuiltIn, CROSSROADS, PLAZA};
use crate::tuning::{Tuning, VERSIONS};
use crate::{Course, Input, PacmanGame, Setup};

static REDRAWN_CLASSIC: BuiltIn = BuiltIn::new("classic", "%%%%%%\n%P..G%\n%%%%%%");
static ATTIC: BuiltIn = BuiltIn::new("attic", "%%%%%\n%P..%\n%%%%%");

/// Every number differs from version 1. This version also drops `river` and `rings`, redraws
/// `classic`, and adds `attic`.
pub(crate) static TUNING: Tuning = Tuning {
    version: 2,
    pacman_stride: (2000, 10),
    ghost_stride: (1400, 30),
    fastest_level: 20,
    frightened_percent: 50,
    tunnel_percent: 40,
    eaten_percent: 200,
    tap_ticks: 10,
    phase_seconds: &[5, 30, 5],
    release_ticks: 100,
    safe_fields: 4,
    shy_distance: 3,
    tunnel_fields: 2,
    generated_size: (21, 23),
    mazes: &[&PLAZA, &ATTIC, &REDRAWN_CLASSIC, &CROSSROADS],
};

const TOUR: &str = include_str!("../tests/version-1/tour.replay");
const RANDOM: &str = include_str!("../tests/version-1/random.replay");
const CLASSIC: &str = include_str!("../tests/version-1/classic.replay");
const RIVER: &str = include_str!("../tests/version-1/river.replay");
const CUSTOM: &str = include_str!("../tests/version-1/custom.replay");

/// Plays a replay, checking every checksum, and returns its setup.
fn play(text: &str) -> Result<Setup, ReplayError> {
    let timeline = Replay::read(text.as_bytes())?.play::<PacmanGame>(|_, _| {})?;
    Ok(timeline.setup().clone())
}

/// Returns a game on the same custom maze under each version. Both games share one arena.
fn under_both_versions(rows: &[&str]) -> [PacmanGame; 2] {
    let course = Course::custom("test", &Maze::from_rows(rows).unwrap()).unwrap();
    [1, 2].map(|version| {
        let tuning = VERSIONS.get(version).unwrap();
        PacmanGame::new(&Setup { tuning, ..Setup::new(1, course.clone()) })
    })
}

#[test]
fn new_games_take_the_new_rules_and_their_mazes() {
    for (version, tuning) in (1..).zip(VERSIONS.0) {
        assert_eq!(tuning.version, version);
    }
    assert_eq!(PacmanGame::latest_rules(), 2);
    let names: Vec<_> = Course::built_in().map(|course| course.name().to_owned()).collect();
    assert_eq!(names, ["plaza", "attic", "classic", "crossroads"]);
    let setup = Setup::new(7, Course::named("classic").unwrap());
    assert_eq!(PacmanGame::new(&setup).things_left(), 2);
    let mut header = Header::default();
    PacmanGame::write_setup(&setup, &mut header);
    assert_eq!(header.get::<u32>("rules").unwrap(), 2);
    assert_eq!(PacmanGame::read_setup(&header).unwrap(), setup);
}

#[test]
fn old_replays_play_by_the_old_rules_and_by_no_others() {
    for text in [TOUR, RANDOM, CLASSIC, RIVER, CUSTOM] {
        assert_eq!(PacmanGame::rules(&play(text).unwrap()), 1);
        assert!(play(&text.replace("rules 1", "rules 2")).is_err());
    }
}

#[test]
fn an_old_name_gives_the_old_game() {
    for (mode, text) in [("tour", TOUR), ("random", RANDOM), ("classic", CLASSIC), ("river", RIVER)]
    {
        let recorded = play(text).unwrap();
        assert_eq!(PacmanGame::named(mode, 1, recorded.seed()), Some(recorded));
    }
}

#[test]
fn a_maze_that_a_version_lacks_is_refused() {
    assert_eq!(PacmanGame::named("river", 2, 7), None);
    assert_eq!(PacmanGame::named("attic", 1, 7), None);
    let error = play(&RIVER.replace("maze river", "maze attic")).unwrap_err();
    let expected = "line 5: `maze`: there is no such maze in version 1 of the rules";
    assert_eq!(error.to_string(), expected);
}

#[test]
fn a_new_game_on_a_dropped_or_redrawn_maze_keeps_the_rules_that_had_it() {
    for (mode, rules) in [("river", 1), ("classic", 1), ("plaza", 2), ("tour", 2)] {
        let old = PacmanGame::named(mode, 1, 7).unwrap();
        assert_eq!(PacmanGame::rules(&Setup::new(7, old.course().clone())), rules, "{mode}");
    }
}

#[test]
fn a_tunnel_is_as_long_as_the_version_says_in_a_custom_maze_too() {
    let games = under_both_versions(&["%%%%%%%%%%%%%%", "   G     P.   ", "%%%%%%%%%%%%%%"]);
    let strides = games.map(|mut game| {
        game.step(Input::Wait, &mut Vec::new());
        game.ghosts[0].progress
    });
    assert_eq!(strides, [(1560 * 55 / 100_i32) as i16, 1400]);
}

#[test]
fn yellow_is_as_shy_as_the_version_says() {
    let games = under_both_versions(&["%%%%%%%%%%%%", "%GGGG    P.%", "%%%%%%%%%%%%"]);
    let targets = games.map(|mut game| {
        game.state.phases.number = 1; // the first chase
        game.target(3)
    });
    let own_corner = Position::new(2, 0);
    let pacman = Position::new(1, 9);
    assert_eq!(targets, [own_corner, pacman]);
}
