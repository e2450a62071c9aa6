//! Drawings: levels that are being edited and are not saved yet, one to a file in `drawings/`.
//!
//! A file is named for its kind and a number, such as `room-3.json`. `drawings.json` holds the last
//! number that was given out. No number is given out twice, even after its file is gone, so two
//! windows never get the same name. The `autosave` module decides when files are written.

use std::cmp::Reverse;
use std::io;

use engine::decode_text;
use serde::{Deserialize, Serialize};

use crate::document::{self, Document, Documents, MAX_BYTES, ReadError, Source, first_name};
use crate::{Folder, Profile, Storage};

const FORMAT: u32 = 1;
pub(crate) const ENDING: &str = ".json";

/// A level that is being edited, as plain text. The profile does not check what the rows hold.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Drawing {
    /// The kind of level, in ASCII letters, such as `maze`. It is stored as the start of the file's
    /// name.
    #[serde(skip)]
    pub kind: String,
    /// The level's name.
    pub name: String,
    /// The level's line of advice for the player, which may be empty.
    pub hint: String,
    /// The level's rows of symbols, from top to bottom.
    pub rows: Vec<String>,
    /// The name of the file that the level was opened from or last saved as, if any.
    pub file: Option<String>,
    /// The level's name when it was opened or last saved.
    pub saved_name: String,
    /// The level's rows when it was opened or last saved.
    pub saved_rows: Vec<String>,
    /// What the level has besides its rows, such as a field's wind, as lines of a level file.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub options: String,
    /// The level's options when it was opened or last saved.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub saved_options: String,
}

/// The layout of a drawing's file.
#[derive(Serialize)]
struct File<'a> {
    format: u32,
    #[serde(flatten)]
    drawing: &'a Drawing,
}

impl Drawing {
    /// Reads the drawing in a file of `drawings/`. Returns `None` if there is no such file.
    pub(crate) fn read(storage: &dyn Storage, file: &str) -> io::Result<Option<Self>> {
        let Some(bytes) = storage.read(&Folder::Drawings.checked_path(file)?, MAX_BYTES)? else {
            return Ok(None);
        };
        let cause = match Self::parse(&bytes) {
            Ok(drawing) => return Ok(Some(Self { kind: kind_of(file).into(), ..drawing })),
            Err(ReadError::Newer) => "the file comes from a newer version of Tricade".into(),
            Err(ReadError::Damaged(cause)) => cause,
        };
        Err(io::Error::new(io::ErrorKind::InvalidData, cause))
    }

    /// Parses a drawing's file. The drawing's kind is left empty.
    pub(crate) fn parse(bytes: &[u8]) -> Result<Self, ReadError> {
        document::read_json(&decode_text(bytes), FORMAT)
    }

    pub(crate) fn to_json(&self) -> io::Result<Vec<u8>> {
        Ok(serde_json::to_vec_pretty(&File { format: FORMAT, drawing: self })?)
    }

    pub(crate) fn write(&self, storage: &dyn Storage, file: &str) -> io::Result<()> {
        storage.write(&Folder::Drawings.path(file), &self.to_json()?)
    }
}

impl Profile {
    /// Returns the names of the drawings' files, newest first.
    pub fn drawings(&self) -> Vec<String> {
        let mut files = self.files(Folder::Drawings);
        files.retain(|file| file.ends_with(ENDING) && self.unstored_change(file) != Some(&None));
        files.sort_by_key(|file| Reverse(number_of(file)));
        files
    }

    /// Reads the drawing in a file, with any changes that this profile has yet to store. A file
    /// that is damaged or comes from a newer version gives an error, and is left alone.
    pub fn drawing(&self, file: &str) -> io::Result<Drawing> {
        let drawing = match self.unstored_change(file) {
            Some(change) => change.clone(),
            None => Drawing::read(&*self.storage, file)?,
        };
        drawing.ok_or_else(crate::files::missing)
    }
}

/// Returns the letters that a file's name starts with.
pub(crate) fn kind_of(file: &str) -> &str {
    file.split(|letter: char| !letter.is_ascii_alphabetic()).next().unwrap_or_default()
}

fn number_of(file: &str) -> Option<u32> {
    file.strip_suffix(ENDING)?.split_once('-')?.1.parse().ok()
}

/// Returns a file name that no drawing has ever had. The caller must hold the storage's lock.
pub(crate) fn reserve_name(kind: &str, documents: &mut Documents) -> io::Result<String> {
    // Files count too, because earlier versions kept no counter.
    let files = documents.storage.list(Folder::Drawings.name())?;
    let highest = files.iter().filter_map(|file| number_of(file)).max().unwrap_or(0);
    let mut name = String::new();
    documents.change(|counter: &mut Counter| {
        let last = u64::from(counter.last_number.max(highest));
        let numbered = |step| format!("{kind}-{}{ENDING}", last + u64::from(step));
        name = first_name(numbered, |name| Ok(files.iter().all(|file| file != name)))?;
        counter.last_number = number_of(&name).unwrap_or(u32::MAX);
        Ok(())
    })?;
    Ok(name)
}

/// The contents of `drawings.json`.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Counter {
    format: u32,
    last_number: u32,
}

impl Document for Counter {
    const NAME: &'static str = "drawings.json";

    fn read(source: &mut Source) -> Result<Self, ReadError> {
        document::read_json(&source.text, FORMAT)
    }

    fn write(&self) -> io::Result<String> {
        document::write_json(&Self { format: FORMAT, ..*self })
    }
}
