//! Finds the level that `--level` names in a game of levels.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use engine::puzzle::{Level, Setup};

use crate::{Error, SetupOptions};

/// A number, `random`, or else a file. It is the first level unless one is given.
pub(crate) fn setup<L: Level>(options: &SetupOptions) -> Result<Setup<L>, Error> {
    let text = options.level.as_deref().unwrap_or("1");
    let choices =
        format!("a {} is a number from 1 to {}, random, or a file", L::NOUN, L::BUILT_IN.len());
    let setup = if text == "random" {
        Setup::random(options.seed)
    } else if let Some(setup) = text.parse().ok().and_then(Setup::built_in) {
        setup
    } else {
        let path = Path::new(text);
        let bytes = read_start(path, Setup::<L>::MAX_BYTES + 1);
        let bytes = bytes.map_err(|error| Error::in_file(path, format!("{error}; {choices}")))?;
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let setup = Setup::read(&name, &bytes);
        setup.map_err(|error| Error::Input(format!("{text}:{}: {}", error.line, error.cause)))?
    };
    Ok(setup.with_seed(options.seed))
}

fn read_start(path: &Path, length: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(length as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}
