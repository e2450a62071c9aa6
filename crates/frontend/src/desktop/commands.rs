//! Does what the command line asks.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use crate::CATALOG;
use arcade::{
    App, Catalog, Context, Next, Origin, Purpose, Resuming, Screen, Span, Start, USUAL_CLIP_SIZE,
    short_seed,
};
use engine::share::SharedFile;
use engine::{Random, Recorder};
use headless::{Console, Error, GameSetup, ReportPage, SetupOptions, Style};
use profile::{Disk, Profile};

use super::arguments::{Command, Setup};
use super::batches::{Match, Sim};
use super::host::Desktop;
use super::{files, gallery, launch};

const DRIVE_HELP: &str = r#"Waiting for requests, one to a line, such as {"action": "wait", "ticks": 8}. End the input to stop."#;

pub fn run(command: Option<Command>) -> Result<(), Error> {
    let Some(command) = command else {
        launch::run(app());
        return Ok(());
    };
    // The streams are not kept locked, because the threads of `sim` write to standard error too.
    let mut out = io::stdout();
    let mut err = io::stderr();
    let console = &mut Console::new(&mut out, &mut err);
    let style = |json| if json { Style::Json } else { Style::Text };
    match command {
        Command::Play { setup, record } => play_setup(setup, record.as_deref(), console),
        Command::Lab { maze } => {
            let lab = views::lab::open_lab(maze.as_deref(), fresh_seed()).map_err(Error::Input)?;
            open(app(), lab);
            Ok(())
        }
        Command::Edit { file } => edit(file.as_deref()),
        Command::Watch { replay } => open_replay(&replay, Purpose::Watch, console),
        Command::Race { replay } => open_replay(&replay, Purpose::Race, console),
        Command::Share { file, name } => console.share(&file, name.as_deref()),
        Command::Film { replay, gif, from, to, size } => {
            let [from, to] = [from, to].map(|time| time.map(|time| time.as_secs_f32()));
            files::film(&replay, Span { from, to }, size.unwrap_or(USUAL_CLIP_SIZE), &gif, console)
        }
        Command::Backup { file } => files::backup(&file),
        Command::Restore { file } => files::restore(&file),
        Command::Check { json, files } => console.check(&files, style(json)),
        Command::Convert { maze, legend, to } => console.convert(&maze, legend.as_ref(), to),
        Command::Generate { seed, size: [width, height] } => {
            let picked = seed.unwrap_or_else(fresh_seed);
            console.generate(picked, width, height)?;
            if seed.is_none() {
                remark(&format!("seed {picked}"));
            }
            Ok(())
        }
        Command::Verify { json, replay } => console.verify(&replay, style(json)),
        Command::Solve { setup, json } => {
            let (setup, _) = game_setup(setup, console)?;
            console.solve(&setup, style(json))
        }
        Command::Sim(sim) => simulate(&sim, console),
        Command::Match(contest) => hold_contest(&contest, console),
        Command::Rank { files, json, html, site } => {
            let mut page = html.map(ReportPage::new);
            if let Some((page, site)) = page.as_mut().zip(site) {
                page.site = site;
            }
            console.rank(&files, page.as_ref(), style(json))
        }
        Command::Drive { setup, record } => {
            let (setup, _) = game_setup(setup, console)?;
            if io::stdin().is_terminal() {
                remark(DRIVE_HELP);
            }
            console.drive(&setup, record.as_deref(), io::stdin().lock())
        }
        Command::Screenshots { folder, size } => Ok(gallery::screenshots(folder, size)?),
        Command::Frames => {
            gallery::time_frames();
            Ok(())
        }
    }
}

pub fn remark(text: &str) {
    let _ = writeln!(io::stderr(), "{text}");
}

pub fn in_file(path: &Path, cause: impl std::fmt::Display) -> Error {
    Error::Input(format!("{}: {cause}", path.display()))
}

fn entropy() -> u64 {
    RandomState::new().hash_one(())
}

fn fresh_seed() -> u64 {
    short_seed(&mut Random::new(entropy()))
}

/// Returns the game's setup, and the warnings about its level.
fn game_setup(setup: Setup, console: &mut Console) -> Result<(GameSetup, Vec<String>), Error> {
    match &each_options(&setup)[..] {
        [options] => console.setup(&setup.game, options),
        _ => Err(Error::Usage("only sim takes --maze or --level more than once".into())),
    }
}

/// Returns one set of options for each maze or level that is named.
fn each_options(setup: &Setup) -> Vec<SetupOptions> {
    let mut options = SetupOptions::default();
    options.seed = setup.seed.unwrap_or_else(fresh_seed);
    options.ghosts = setup.ghosts.clone();
    options.lives = setup.lives;
    options.challenge = setup.challenge;
    let with_nth = |index: usize| {
        options.maze = setup.maze.get(index).cloned();
        options.level = setup.level.get(index).cloned();
        options.clone()
    };
    (0..setup.maze.len().max(setup.level.len()).max(1)).map(with_nth).collect()
}

fn simulate(sim: &Sim, console: &mut Console) -> Result<(), Error> {
    let mut setups = Vec::new();
    for options in each_options(&sim.setup) {
        let (setup, _) = console.setup(&sim.setup.game, &options)?;
        let typed = options.maze.map(|maze| maze.display().to_string()).or(options.level);
        let is_code = |name: &String| SharedFile::read(name).is_ok();
        setups.push((typed.filter(|name| !is_code(name)).unwrap_or_else(|| setup.mode()), setup));
    }
    let mut simulation = sim.batch.simulation(sim.games)?;
    simulation.max_ticks = sim.max_ticks;
    sim.batch.run(|console, style, stop| console.sim_each(&setups, &simulation, style, stop))
}

fn hold_contest(contest: &Match, console: &mut Console) -> Result<(), Error> {
    let mut options = SetupOptions::default();
    options.seed = contest.seed.unwrap_or_else(fresh_seed);
    let (setup, _) = console.setup(&contest.game, &options)?;
    let simulation = contest.batch.simulation(contest.pairs)?;
    if contest.seed.is_none() {
        remark(&format!("seed {}", options.seed));
    }
    contest.batch.run(|console, style, stop| console.contest(&setup, &simulation, style, stop))
}

fn play_setup(setup: Setup, record: Option<&Path>, console: &mut Console) -> Result<(), Error> {
    let resuming = match (record, setup.seed) {
        (Some(_), _) => Resuming::Never,
        (None, Some(_)) => Resuming::SameSeed,
        (None, None) => Resuming::AnySeed,
    };
    let maze = setup.maze.first().cloned().filter(|_| record.is_none());
    let (setup, warnings) = game_setup(setup, console)?;
    let no_window = || Error::Input("this game cannot be played in the window".into());
    let game = CATALOG.game(setup.name()).ok_or_else(no_window)?;
    let create = |path| Recorder::create_file(path).map_err(|error| in_file(path, error));
    let record_file = record.map(create).transpose()?;
    let start = Start { warnings, record_file, resuming };
    let page =
        maze.and_then(|path| views::pacman::symbols_page(&path, game.name(), setup.as_any()));
    open(app(), page.or_else(|| game.play_setup(setup.as_any(), start)).ok_or_else(no_window)?);
    Ok(())
}

/// Opens the editor. If the editor opens a file, exports go to the folder of that file.
fn edit(file: Option<&Path>) -> Result<(), Error> {
    let path = file.filter(|file| file.is_file()).and_then(|file| std::path::absolute(file).ok());
    let folder = path.as_deref().and_then(Path::parent).map(Disk::new);
    let editor = editor::open_editor(file, folder).map_err(Error::Input)?;
    open(app(), editor);
    Ok(())
}

fn open_replay(argument: &Path, purpose: Purpose, console: &mut Console) -> Result<(), Error> {
    let (replay, path) = console.replay(argument)?;
    let mut app = app();
    let name = path.file_name().unwrap_or_default().display().to_string();
    let screen = CATALOG.open_replay(&replay, Origin::Elsewhere(name), purpose, &mut app.cx);
    open(app, screen.map_err(|error| in_file(&path, error))?);
    Ok(())
}

fn app() -> App {
    app_of(&CATALOG, Disk::data_folder())
}

fn app_of(catalog: &'static Catalog, storage: Disk) -> App {
    let profile = Profile::open_in_background(storage);
    App::new(catalog, Context::new(profile, Desktop::new(), entropy()))
}

/// Opens the window on a menu of your own games. Scores, replays and settings go in `data_folder`.
pub fn play(catalog: &'static Catalog, data_folder: &str) {
    launch::run(app_of(catalog, Disk::new(data_folder)));
}

/// Opens the window on this screen, in a new app.
pub fn open_alone(screen: Box<dyn Screen>) {
    open(app(), screen);
}

/// Opens the window on this screen, with the menu under it.
fn open(mut app: App, screen: Box<dyn Screen>) {
    app.go(Next::Open(screen));
    launch::run(app);
}
