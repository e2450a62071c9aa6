//! The commands `film`, `backup` and `restore`, which need the window's crates but open no window.

use std::io::{self, Write};
use std::path::Path;

use arcade::{Filming, Span};
use headless::{Console, Error};
use profile::{Backup, Disk, Memory, Profile, Restored, Storage};

use super::commands::{in_file, remark};
use crate::CATALOG;

pub fn film(
    replay: &Path,
    span: Span,
    size: [usize; 2],
    gif: &Path,
    console: &mut Console,
) -> Result<(), Error> {
    check_replaceable(gif, "a GIF", film::is_gif)?;
    let (replay, name) = console.replay(replay)?;
    let filming = CATALOG.clip(&replay, span).and_then(|clip| Filming::new(&clip, size));
    let filming = filming.map_err(|error| in_file(&name, error))?;
    if replay.is_cut_short() {
        remark(&format!("warning: {}: the replay is cut short", name.display()));
    }
    write(gif, &filming.finish())
}

pub fn backup(file: &Path) -> Result<(), Error> {
    check_replaceable(file, "a backup", |old| Backup::read(old).is_ok())?;
    let zip = with_profile(Profile::backup).map_err(|error| in_file(file, error))?;
    let is_outgrown = |old: &[u8]| holds_all_of(&zip, old).unwrap_or(false);
    check_replaceable(file, "a backup whose contents are all in this data folder", is_outgrown)?;
    write(file, &zip)
}

/// Returns whether restoring the `old` backup on top of the `new` backup would add nothing.
fn holds_all_of(new: &[u8], old: &[u8]) -> Result<bool, Box<dyn std::error::Error>> {
    let mut scratch = Profile::open(Memory::default());
    scratch.restore(&Backup::read(new)?)?;
    Ok(scratch.restore(&Backup::read(old)?)? == Restored::default())
}

pub fn restore(file: &Path) -> Result<(), Error> {
    let zip = read(file)?.ok_or_else(|| in_file(file, "there is no such file"))?;
    let backup = Backup::read(&zip).map_err(|error| in_file(file, error))?;
    let restored = with_profile(|profile| profile.restore(&backup));
    Ok(writeln!(io::stdout(), "{}", restored.map_err(|error| in_file(file, error))?)?)
}

/// Does some work on the data folder, and then prints the profile's notices.
fn with_profile<T>(work: impl FnOnce(&mut Profile) -> T) -> T {
    let mut profile = Profile::open(Disk::data_folder());
    let outcome = work(&mut profile);
    profile.take_notices().iter().for_each(|notice| remark(&format!("warning: {notice}")));
    outcome
}

/// Refuses to replace a file of another kind, which is what arguments in the wrong order would do.
fn check_replaceable(
    path: &Path,
    kind: &str,
    is_of_kind: impl FnOnce(&[u8]) -> bool,
) -> Result<(), Error> {
    match read(path)? {
        Some(old) if !old.is_empty() && !is_of_kind(&old) => {
            Err(in_file(path, format!("this file is not {kind}, so it is not replaced")))
        }
        _ => Ok(()),
    }
}

fn read(path: &Path) -> Result<Option<Vec<u8>>, Error> {
    on_disk(path, |folder, name| folder.read(name, Backup::MAX_BYTES))
}

/// Writes a file so that a failure leaves the old file whole.
fn write(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    on_disk(path, |folder, name| folder.write(name, bytes))
}

fn on_disk<T>(path: &Path, work: impl FnOnce(Disk, &str) -> io::Result<T>) -> Result<T, Error> {
    let name = path.file_name().and_then(|name| name.to_str());
    let (folder, name) =
        path.parent().zip(name).ok_or_else(|| in_file(path, "no file can have this name"))?;
    work(Disk::new(Path::new(".").join(folder)), name).map_err(|error| in_file(path, error))
}
