//! Does what the command line asks.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use clap::CommandFactory;
use engine::{Game, Random, Recorder, Replay};
use headless::{Console, Error, GameSetup, Player, Simulation, Style};
use pacman_game::{Course, PacmanGame};
use profile::{Disk, Profile};

use super::arguments::{Arguments, BotName, Command, GameName, Setup, Sim};
use super::gallery;
use crate::app::App;
use crate::context::{Context, short_seed};
use crate::games::{self, mines::Mines, monsters::Monsters, pacman::Pacman};
use crate::screens::{Lab, Next, Play, Screen};

pub fn run(command: Option<Command>) -> Result<(), Error> {
    // Neither is locked for good: the jobs of `sim` write to standard error too.
    let (mut out, mut err) = (io::stdout(), io::stderr());
    let console = &mut Console::new(&mut out, &mut err);
    let style = |json| if json { Style::Json } else { Style::Text };
    match command {
        None => open(|_| Ok(None)),
        Some(Command::Play { setup, record }) => play(&setup, record.as_deref(), console),
        Some(Command::Lab { maze }) => {
            lab(maze.as_deref()).and_then(|lab| open(|_| Ok(Some(Box::new(lab)))))
        }
        Some(Command::Watch { replay: path }) => {
            let replay = Replay::open(&path).map_err(|error| in_file(&path, error))?;
            open(|cx| games::watch(&replay, cx).map(Some).map_err(|error| in_file(&path, error)))
        }
        Some(Command::Check { json, mazes }) => console.check(&mazes, style(json)),
        Some(Command::Generate { seed, size: [width, height] }) => {
            let picked = seed.unwrap_or_else(fresh_seed);
            console.generate(picked, width, height)?;
            remark_if(seed.is_none(), &format!("seed {picked}"));
            Ok(())
        }
        Some(Command::Verify { json, replay }) => console.verify(&replay, style(json)),
        Some(Command::Sim(sim)) => {
            let (setup, _) = game_setup(&sim.setup, console)?;
            console.sim(&setup, &simulation(&sim), style(sim.json))
        }
        Some(Command::Drive { setup, record }) => {
            let (setup, _) = game_setup(&setup, console)?;
            let help = r#"Waiting for requests, one to a line, such as {"action": "wait", "ticks": 8}. End the input to stop."#;
            remark_if(io::stdin().is_terminal(), help);
            console.drive(&setup, record.as_deref(), io::stdin().lock())
        }
        Some(Command::Screenshots { folder, size }) => gallery::screenshots(folder, size),
        Some(Command::Frames) => gallery::time_frames(),
    }
}

fn remark_if(is_due: bool, text: &str) {
    if is_due {
        let _ = writeln!(io::stderr(), "{text}");
    }
}

fn in_file(path: &Path, cause: impl std::fmt::Display) -> Error {
    Error::Input(format!("{}: {cause}", path.display()))
}

fn entropy() -> u64 {
    RandomState::new().hash_one(())
}

fn fresh_seed() -> u64 {
    short_seed(&mut Random::new(entropy()))
}

/// The game, and the warnings about its maze.
fn game_setup(setup: &Setup, console: &mut Console) -> Result<(GameSetup, Vec<String>), Error> {
    for (is_given, flag, game, name) in [
        (setup.maze.is_some(), "--maze", GameName::Pacman, "pacman"),
        (setup.level.is_some(), "--level", GameName::Monsters, "monsters"),
        (setup.challenge, "--challenge", GameName::Mines, "mines"),
    ] {
        if is_given && setup.game != game {
            let kind = clap::error::ErrorKind::ArgumentConflict;
            Arguments::command().error(kind, format!("{flag} is only for {name}")).exit();
        }
    }
    let seed = setup.seed.unwrap_or_else(fresh_seed);
    let (course, warnings) = setup
        .maze
        .as_ref()
        .map_or(Ok((Course::tour(), Vec::new())), |maze| console.course(maze))?;
    let game = match setup.game {
        GameName::Pacman => GameSetup::Pacman(pacman_game::Setup::new(seed, course)),
        GameName::Monsters => {
            let at_level = monster_game::Setup::new(seed).at_level(setup.level.unwrap_or(1));
            GameSetup::Monsters(at_level.map_err(|error| Error::Input(error.to_string()))?)
        }
        GameName::Mines if setup.challenge => GameSetup::Mines(mine_game::Setup::challenge(seed)),
        GameName::Mines => GameSetup::Mines(mine_game::Setup::endless(seed)),
    };
    Ok((game, warnings))
}

fn simulation(sim: &Sim) -> Simulation {
    let mut simulation = Simulation::default();
    simulation.player = match (sim.program.split_first(), sim.bot) {
        (Some((program, arguments)), _) => Player::Program(program.clone(), arguments.to_vec()),
        (None, BotName::Auto) => Player::Autopilot,
        (None, BotName::Random) => Player::Random,
    };
    (simulation.games, simulation.max_ticks) = (sim.games, sim.max_ticks);
    (simulation.jobs, simulation.shows_progress) = (sim.jobs.unwrap_or(0).into(), true);
    simulation
}

fn play(setup: &Setup, record: Option<&Path>, console: &mut Console) -> Result<(), Error> {
    let (setup, warnings) = game_setup(setup, console)?;
    let create = |path| Recorder::create_file(path).map_err(|error| in_file(path, error));
    let file = record.map(create).transpose()?;
    let screen: Box<dyn Screen> = match setup {
        GameSetup::Pacman(setup) => {
            Box::new(Play::<Pacman>::new(setup).with_warnings(warnings).recording_to(file))
        }
        GameSetup::Monsters(setup) => Box::new(Play::<Monsters>::new(setup).recording_to(file)),
        GameSetup::Mines(setup) => Box::new(Play::<Mines>::new(setup).recording_to(file)),
        _ => return Err(Error::Input("this game cannot be played in the window".into())),
    };
    open(|_| Ok(Some(screen)))
}

fn lab(maze: Option<&Path>) -> Result<Lab, Error> {
    let Some(path) = maze else { return Ok(Lab::sample()) };
    match path.to_str().and_then(Course::named) {
        Some(course) => Ok(Lab::on(
            PacmanGame::new(&pacman_game::Setup::new(fresh_seed(), course)).maze().clone(),
        )),
        None => Lab::watching(path).map_err(|error| Error::Input(error.in_file(path))),
    }
}

/// Opens the window on the menu, with another screen over it if `first` gives one.
fn open(
    first: impl FnOnce(&mut Context) -> Result<Option<Box<dyn Screen>>, Error>,
) -> Result<(), Error> {
    let mut app = App::new(Context::new(Profile::open(Disk::data_folder()), entropy()));
    if let Some(screen) = first(&mut app.cx)? {
        app.go(Next::Open(screen));
    }
    super::run(app);
    Ok(())
}
