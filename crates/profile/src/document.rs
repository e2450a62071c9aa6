//! Reading and changing a stored file without ever losing what is in it.

use std::io;

use engine::decode_text;
use serde::Deserialize;

use crate::Storage;

/// Far more than a lifetime of scores.
const MAX_BYTES: usize = 16 << 20;

pub(crate) trait Document: Default + Clone {
    const NAME: &'static str;
    const FORMAT: u32;

    fn parse<T: for<'a> Deserialize<'a>>(text: &str) -> Result<T, String>;
    fn read(text: &str) -> Result<Self, String>;
    fn write(&self) -> io::Result<String>;
}

#[derive(Deserialize)]
struct Stamp {
    format: u32,
}

/// One file must not be touched, although the storage works.
#[derive(Debug, thiserror::Error)]
#[error("{0}, so it is left alone, and nothing is saved to it.")]
pub(crate) struct LeftAlone(String);

enum Found<D> {
    Whole(D),
    Unreadable { bytes: Vec<u8>, cause: String },
}

fn find<D: Document>(storage: &dyn Storage) -> io::Result<Found<D>> {
    let left_alone = |why| io::Error::other(LeftAlone(format!("{} {why}", D::NAME)));
    let read = storage.read(D::NAME, MAX_BYTES);
    let bytes = match read.map_err(|error| left_alone(format!("cannot be read ({error})")))? {
        None => return Ok(Found::Whole(D::default())),
        Some(bytes) if bytes.len() > MAX_BYTES => {
            return Err(left_alone("is past the limit of 16 MiB".into()));
        }
        Some(bytes) => bytes,
    };
    let text = decode_text(&bytes);
    let document = match D::parse(&text) {
        Ok(Stamp { format }) if format > D::FORMAT => {
            return Err(left_alone("comes from a newer version of Tricade".into()));
        }
        stamp => stamp.and_then(|_| D::read(&text)),
    };
    Ok(document.map_or_else(|cause| Found::Unreadable { bytes, cause }, Found::Whole))
}

/// The stored document. An unreadable one is set aside.
pub(crate) fn load<D: Document>(storage: &dyn Storage, notices: &mut Vec<String>) -> io::Result<D> {
    match find(storage)? {
        Found::Whole(document) => Ok(document),
        Found::Unreadable { .. } => storage.lock().and_then(|_lock| load_locked(storage, notices)),
    }
}

fn load_locked<D: Document>(storage: &dyn Storage, notices: &mut Vec<String>) -> io::Result<D> {
    let (bytes, cause) = match find(storage)? {
        Found::Whole(document) => return Ok(document),
        Found::Unreadable { bytes, cause } => (bytes, cause),
    };
    let aside = free_name(storage, |number| format!("{}.unreadable-{number}", D::NAME))?;
    storage.write(&aside, &bytes)?;
    storage.remove(D::NAME)?;
    let cause: String = cause.chars().take(120).collect();
    notices.push(format!("{} cannot be read ({cause}). It is kept as {aside}.", D::NAME));
    Ok(D::default())
}

/// Changes the document as it is stored now, which another copy of the program may have written.
pub(crate) fn change<D: Document>(
    storage: &dyn Storage,
    notices: &mut Vec<String>,
    change: impl FnOnce(&mut D) -> io::Result<()>,
) -> io::Result<D> {
    let _lock = storage.lock()?;
    let mut document = load_locked(storage, notices)?;
    change(&mut document)?;
    storage.write(D::NAME, document.write()?.as_bytes())?;
    Ok(document)
}

/// The first of the names, numbered from 1, that no file has.
pub(crate) fn free_name(storage: &dyn Storage, name: impl Fn(u32) -> String) -> io::Result<String> {
    for name in (1..100_000).map(name) {
        if storage.read(&name, 0)?.is_none() {
            return Ok(name);
        }
    }
    Err(io::Error::other("too many files have the same name"))
}
