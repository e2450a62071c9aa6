//! Finds the level that `--level` names, and solves levels, for the games that have them.

use std::path::Path;
use std::sync::Arc;
use std::time::Instant;

use engine::puzzle::{
    Level, LevelError, MAX_POSITIONS, Origin, Preparation, Search, Setup, Verdict,
};
use serde_json::Value;

use crate::argument::Argument;
use crate::{Console, Error, SetupError, SetupOptions};

/// A search says that it is running after this many slices of work, and again at each doubling.
const QUIET_SLICES: u32 = 64;

/// Returns the level that the options name: a number, `random`, a file or a share code. The default
/// is level 1.
pub(crate) fn setup<L: Level>(options: &SetupOptions) -> Result<Setup<L>, SetupError> {
    let text = options.level.as_deref().unwrap_or("1");
    let setup = if text == "random" {
        Setup::random(options.seed)
    } else if let Some(setup) = text.parse().ok().and_then(Setup::built_in) {
        setup
    } else {
        of_file(text)?
    };
    Ok(setup.with_seed(options.seed))
}

fn of_file<L: Level>(name: &str) -> Result<Setup<L>, SetupError> {
    let argument = Argument::read(Path::new(name), Setup::<L>::MAX_BYTES);
    let bytes = match argument.bytes() {
        Err(error) if argument.is_missing() => {
            let (noun, last) = (L::NOUN, L::BUILT_IN.len());
            let advice = format!("a {noun} is a number from 1 to {last}, random, or a file");
            // A number was meant as a built-in level, not as a file.
            return Err(match name.parse::<i64>() {
                Ok(_) => Error::Input(format!("there is no {noun} {name}; {advice}")).into(),
                Err(_) => SetupError::MissingFile(format!("{error}; {advice}")),
            });
        }
        bytes => bytes?,
    };
    Ok(Setup::read(&argument.file_name(), bytes).map_err(|error| refusal(&argument, &error))?)
}

pub(crate) fn refusal(argument: &Argument, error: &LevelError) -> Error {
    Error::Input(format!("{}:{}: {}", argument.name.display(), error.line, error.cause))
}

/// Reads a level file. Returns `None` if the file is not meant as this kind of level.
pub(crate) fn check<L: Level>(
    name: &str,
    bytes: &[u8],
) -> Option<Result<Box<dyn AnyLevel>, LevelError>> {
    let read = || Setup::<L>::read(name, bytes).map(|setup| Box::new(setup) as _);
    Setup::<L>::is_its_file(bytes).then(read)
}

/// A level of any game.
pub(crate) trait AnyLevel {
    /// Returns the word for the level, such as `"room"`.
    fn noun(&self) -> &'static str;
    fn name(&self) -> &str;
    /// Solves the level, and returns a placeholder for each move of the solution.
    fn verdict(&self, console: &mut Console) -> Verdict<()>;
}

impl<L: Level> AnyLevel for Setup<L> {
    fn noun(&self) -> &'static str {
        L::NOUN
    }

    fn name(&self) -> &str {
        self.name()
    }

    fn verdict(&self, console: &mut Console) -> Verdict<()> {
        let mut solver = Arc::clone(self.level()).solver();
        search_with_notes(L::NOUN, console, || solver.advance()).map(drop)
    }
}

/// Works out the par of a level from a file, which may take many seconds.
pub(crate) fn find_par<L: Level>(setup: &Setup<L>, console: &mut Console) {
    if setup.origin() == Origin::Own {
        let mut preparation = Preparation::new(setup);
        search_with_notes(L::NOUN, console, || {
            preparation.advance();
            setup.known_par()
        });
    }
}

/// Runs a search to its end, and now and then says on standard error that it is still running.
fn search_with_notes<T>(
    noun: &str,
    console: &mut Console,
    mut advance: impl FnMut() -> Option<T>,
) -> T {
    let start = Instant::now();
    let mut slices: u32 = 0;
    loop {
        if let Some(found) = advance() {
            return found;
        }
        slices += 1;
        if slices >= QUIET_SLICES && slices.is_power_of_two() {
            let seconds = start.elapsed().as_secs_f32();
            console.print_note("note", format!("still solving the {noun} after {seconds:.1} s"));
        }
    }
}

/// What a game's solver has found for a level.
pub(crate) struct Solution {
    /// The level's name, for a person to read.
    pub(crate) title: String,
    pub(crate) seed: u64,
    /// `None` if the level cannot be won.
    pub(crate) par: Option<u32>,
    /// The winning moves, with one word for each.
    pub(crate) words: Vec<String>,
    /// The same moves as requests to `drive`.
    pub(crate) requests: Vec<Value>,
}

impl Solution {
    /// Runs a level's solver. `describe` turns a move into its word and its requests.
    pub(crate) fn find<L: Level, M>(
        setup: &Setup<L>,
        mut solver: impl Search<Found = Verdict<M>>,
        console: &mut Console,
        describe: impl Fn(M) -> (String, Vec<Value>),
    ) -> Result<Self, Error> {
        let title = match setup.origin() {
            Origin::Random => format!("The random {} of seed {}", L::NOUN, setup.seed()),
            _ => setup.name().into(),
        };
        let verdict = search_with_notes(L::NOUN, console, || solver.advance());
        let par = verdict.par();
        let moves = match verdict {
            Verdict::Way(moves) => moves,
            Verdict::Unwinnable => Vec::new(),
            Verdict::TooLarge => {
                let millions = MAX_POSITIONS / 1_000_000;
                let limit = format!("the solver's limit of {millions} million positions");
                return Err(Error::Input(format!(
                    "{title} is past {limit}; it plays without a par"
                )));
            }
        };
        let (words, requests): (_, Vec<_>) = moves.into_iter().map(describe).unzip();
        Ok(Self { title, seed: setup.seed(), par, words, requests: requests.concat() })
    }
}
