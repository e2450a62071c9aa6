//! Opens a batch of episodes by a game's name. `headless` finds the maze or level, so a name means
//! the same in Python as on the command line.

use std::io;
use std::path::{Path, PathBuf};

use engine::Replay;
use engine::share::SharedFile;
use headless::{Console, GameSetup, SetupOptions};
use maze::MazeFile;
use pacman_game::Course;

use crate::episodes::Episodes;
use crate::rules::Rules;
use crate::world::World;
use crate::worlds::{
    Duel, ForTwo, Heist, Mines, Monsters, Pacman, Rush, Sapper, Scapegoat, Tag, Turns,
};
use crate::{Batch, Demonstration, Options, Refusal, Space};

/// Opens `count` episodes of a game. Returns them with the warnings about the game's mazes.
pub fn open(
    game: &str,
    options: &Options,
    count: usize,
) -> Result<(Box<dyn Batch>, Vec<String>), Refusal> {
    let found = options.setups.iter().map(|options| set_up(game, options));
    let (setups, warnings): (Vec<_>, Vec<_>) = found.collect::<Result<_, _>>()?;
    Ok((batch_of(&setups, options, count)?, warnings.concat()))
}

/// Opens `count` episodes from [`Batch::setup_texts`]. The texts hold the mazes or levels, so no
/// file is needed.
pub fn reopen(
    setup_texts: &[String],
    options: &Options,
    count: usize,
) -> Result<Box<dyn Batch>, Refusal> {
    let read = |text: &String| GameSetup::of_replay(&Replay::read(text.as_bytes())?);
    batch_of(&setup_texts.iter().map(read).collect::<Result<Vec<_>, _>>()?, options, count)
}

/// Returns the steps of a replay, and the space of their observations. If the options name any mazes or
/// levels, the space is that of their environment.
pub fn demonstration(
    replay: &Replay,
    options: &Options,
    is_second_seat: bool,
) -> Result<(Demonstration, Space), Refusal> {
    let recorded = GameSetup::of_replay(replay)?;
    let names_levels =
        options.setups.iter().any(|setup| setup.maze.is_some() || setup.level.is_some());
    let batch = if names_levels {
        open(replay.game(), options, 1)?.0
    } else {
        batch_of(&[recorded], options, 1)?
    };
    Ok((batch.demonstration(replay, is_second_seat)?, batch.space().clone()))
}

/// Reads a replay from its text, its file or its share code.
pub fn replay_of(source: &Path) -> Result<Replay, Refusal> {
    if let Some(text) = source.to_str().filter(|text| text.contains('\n')) {
        return Ok(Replay::read(text.as_bytes())?);
    }
    if !source.exists() && matches!(SharedFile::in_argument(source), Ok(None)) {
        return Err(Refusal::FileNotFound(format!(
            "{}: there is no such replay",
            source.display()
        )));
    }
    let found = Console::new(&mut io::sink(), &mut io::sink()).replay(source);
    found.map(|(replay, _)| replay).map_err(|error| Refusal::Value(error.to_string()))
}

/// Returns the course for a board of Turns, and the warnings about it. `maze` is a built-in name,
/// `random`, a file or a share code.
pub fn course(maze: PathBuf) -> Result<(Course, Vec<String>), Refusal> {
    let mut options = SetupOptions::default();
    options.maze = Some(maze);
    let (GameSetup::Turns(setup), warnings) = set_up("turns", &options)? else {
        unreachable!("a game's name gives that game's setup");
    };
    Ok((setup.course().clone(), warnings))
}

/// Does the same as [`course`] for the text of a maze file.
pub fn course_of_text(text: &str) -> Result<(Course, Vec<String>), Refusal> {
    let file =
        MazeFile::read(text.as_bytes()).map_err(|error| Refusal::Value(error.to_string()))?;
    let course =
        Course::custom("text", &file.maze).map_err(|error| Refusal::Value(error.to_string()))?;
    Ok((course, file.warnings.iter().map(ToString::to_string).collect()))
}

/// Returns the setup that the options name, and the warnings about its maze.
pub fn set_up(game: &str, options: &SetupOptions) -> Result<(GameSetup, Vec<String>), Refusal> {
    Ok(Console::new(&mut io::sink(), &mut io::sink()).try_setup(game, options)?)
}

fn batch_of(
    setups: &[GameSetup],
    options: &Options,
    count: usize,
) -> Result<Box<dyn Batch>, Refusal> {
    let open = match setups.first() {
        Some(GameSetup::Pacman(_)) => episodes_of::<Pacman>,
        Some(GameSetup::Rush(_)) => episodes_of::<Rush>,
        Some(GameSetup::Turns(_)) => episodes_of::<Turns>,
        Some(GameSetup::Monsters(_)) => episodes_of::<Monsters>,
        Some(GameSetup::Heist(_)) => episodes_of::<Heist>,
        Some(GameSetup::Mines(_)) => episodes_of::<Mines>,
        Some(GameSetup::Sapper(_)) => episodes_of::<Sapper>,
        Some(GameSetup::Tag(_)) => episodes_of::<ForTwo<Tag>>,
        Some(GameSetup::Scapegoat(_)) => episodes_of::<ForTwo<Scapegoat>>,
        Some(GameSetup::Duel(_)) => episodes_of::<ForTwo<Duel>>,
        Some(other) => return Err(Refusal::Value(format!("{} has no environment", other.name()))),
        None => return Err(Refusal::Value("the list of mazes or levels is empty".into())),
    };
    open(setups, options, count)
}

fn episodes_of<W: World>(
    setups: &[GameSetup],
    options: &Options,
    count: usize,
) -> Result<Box<dyn Batch>, Refusal> {
    Ok(Box::new(Episodes::new(Rules::<W>::new(setups, options)?, options, count)?))
}
