//! Finds the level that `--level` names in a game of levels.

use std::path::Path;

use engine::puzzle::{Level, LevelError, Setup};

use crate::argument::Argument;
use crate::{Error, SetupOptions};

/// A number, `random`, or else a file. It is the first level unless one is given.
pub(crate) fn setup<L: Level>(options: &SetupOptions) -> Result<Setup<L>, Error> {
    let text = options.level.as_deref().unwrap_or("1");
    let setup = if text == "random" {
        Setup::random(options.seed)
    } else if let Some(setup) = text.parse().ok().and_then(Setup::built_in) {
        setup
    } else {
        of_file(&Argument::of(Path::new(text)))?
    };
    Ok(setup.with_seed(options.seed))
}

fn of_file<L: Level>(argument: &Argument) -> Result<Setup<L>, Error> {
    let bytes = match argument.bytes(Setup::<L>::MAX_BYTES) {
        Err(error) if argument.is_missing() => {
            let (noun, last) = (L::NOUN, L::BUILT_IN.len());
            let choices = format!("a {noun} is a number from 1 to {last}, random, or a file");
            return Err(Error::Input(format!("{error}; {choices}")));
        }
        bytes => bytes?,
    };
    Setup::read(&argument.file_name(), &bytes).map_err(|error| refusal(argument, &error))
}

pub(crate) fn refusal(argument: &Argument, error: &LevelError) -> Error {
    Error::Input(format!("{}:{}: {}", argument.name.display(), error.line, error.cause))
}

/// Whether a file can be read, if it is meant as one of these levels.
pub(crate) fn check<L: Level>(bytes: &[u8]) -> Option<Result<(), LevelError>> {
    Setup::<L>::is_its_file(bytes).then(|| Setup::<L>::read("", bytes).map(drop))
}
