//! Tests how a game's name and options become a setup.

use std::{fs, io};

use engine::Recordable;
use headless::{Console, Error, GameSetup, SetupOptions};
use pacman_game::{Course, PacmanGame};

/// Sets up a game with seed 7, and the options that `choose` sets.
fn set_up(
    game: &str,
    choose: impl FnOnce(&mut SetupOptions),
) -> Result<(GameSetup, Vec<String>), Error> {
    let mut options = SetupOptions::default();
    options.seed = 7;
    choose(&mut options);
    Console::new(&mut io::sink(), &mut io::sink()).setup(game, &options)
}

fn usage(game: &str, choose: impl FnOnce(&mut SetupOptions)) -> String {
    match set_up(game, choose) {
        Err(Error::Usage(message)) => message,
        other => panic!("expected a usage error, not {other:?}"),
    }
}

#[test]
fn every_name_sets_up_its_game() {
    let names = [
        "pacman",
        "monsters",
        "mines",
        "heist",
        "sapper",
        "rush",
        "turns",
        "tag",
        "scapegoat",
        "duel",
    ];
    assert_eq!(GameSetup::NAMES, names);
    let usual = [
        GameSetup::Pacman(pacman_game::Setup::new(7, Course::tour())),
        GameSetup::Monsters(monster_game::Setup::new(7)),
        GameSetup::Mines(mine_game::Setup::endless(7)),
        GameSetup::Heist(monster_game::heist::Setup::built_in(1).unwrap().with_seed(7)),
        GameSetup::Sapper(mine_game::sapper::Setup::built_in(1).unwrap().with_seed(7)),
        GameSetup::Rush(pacman_game::rush::Setup::new(7)),
        GameSetup::Turns(pacman_game::Setup::new(7, Course::named("classic").unwrap())),
        GameSetup::Tag(engine::seats::Setup::new(7)),
        GameSetup::Scapegoat(engine::seats::Setup::new(7)),
        GameSetup::Duel(engine::seats::Setup::new(7)),
    ];
    for (&name, setup) in GameSetup::NAMES.iter().zip(usual) {
        assert_eq!(setup.name(), name);
        assert_eq!(set_up(name, |_| {}).unwrap(), (setup, Vec::new()));
    }
    let expected = format!(r#"there is no game "chess"; the games are {}"#, names.join(", "));
    assert_eq!(usage("chess", |_| {}), expected);
}

#[test]
fn each_game_takes_its_own_option() {
    let (river, _) = set_up("pacman", |options| options.maze = Some("river".into())).unwrap();
    let expected = pacman_game::Setup::new(7, Course::named("river").unwrap());
    assert_eq!(river, GameSetup::Pacman(expected));
    let (third, _) = set_up("monsters", |options| options.level = Some("3".into())).unwrap();
    assert_eq!(third, GameSetup::Monsters(monster_game::Setup::new(7).at_level(3).unwrap()));
    let (challenge, _) = set_up("mines", |options| options.challenge = true).unwrap();
    assert_eq!(challenge, GameSetup::Mines(mine_game::Setup::challenge(7)));
}

#[test]
fn another_games_option_is_a_usage_error() {
    let message = usage("mines", |options| options.maze = Some("river".into()));
    assert_eq!(message, "--maze is only for pacman and turns");
    let message = usage("pacman", |options| options.level = Some("3".into()));
    assert_eq!(message, "--level is only for monsters, heist and sapper");
    let message = usage("monsters", |options| options.challenge = true);
    assert_eq!(message, "--challenge is only for mines");
}

#[test]
fn a_level_must_be_a_number_and_must_exist() {
    let message = usage("monsters", |options| options.level = Some("two".into()));
    assert_eq!(message, r#"--level takes a level's number, not "two""#);
    let ninth = set_up("monsters", |options| options.level = Some("9".into()));
    assert!(matches!(ninth, Err(Error::Input(message)) if message.contains("no level 9")));
}

#[test]
fn a_maze_file_gives_its_warnings_and_reads_back_from_the_header() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("own.lay");
    fs::write(&path, "%%%%%%\n%P.? %\n%%%%%%\n").unwrap();
    let (setup, warnings) = set_up("pacman", |options| options.maze = Some(path)).unwrap();
    assert!(matches!(&warnings[..], [warning] if warning.contains('?')), "{warnings:?}");
    assert_eq!(GameSetup::Pacman(PacmanGame::read_setup(&setup.header()).unwrap()), setup);
}

#[test]
fn pacman_takes_other_ghosts() {
    let (setup, _) = set_up("pacman", |options| options.ghosts = Some("random".into())).unwrap();
    let tour = pacman_game::Setup::new(7, Course::tour());
    assert_eq!(setup, GameSetup::Pacman(tour.with_ghosts(pacman_game::Ghosts::Random)));
    let error = usage("pacman", |options| options.ghosts = Some("calm".into()));
    assert_eq!(error, r#"--ghosts takes classic, restless or random, not "calm""#);
    let error = usage("rush", |options| options.ghosts = Some("random".into()));
    assert_eq!(error, "--ghosts is only for pacman and turns");
}
