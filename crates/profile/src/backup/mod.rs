//! A backup is a zip file with everything that a profile has stored.
//!
//! The zip holds the storage's files under their own names, and `backup.json`, which gives the
//! backup's format and lists its files. Reading a backup checks all of it. So a damaged backup is
//! refused before `restore.rs` has changed anything.

mod archive;
mod placing;
mod restore;
mod scores;

use std::collections::BTreeMap;
use std::{fmt, io};

use engine::decode_text;
pub use restore::Restored;
use serde::{Deserialize, Serialize};

use crate::document::{self, Document, ReadError};
use crate::drawing::{self, Counter};
use crate::records::{Records, is_file_name};
use crate::{Drawing, Folder, Profile, Progress, Settings};

const FORMAT: u32 = 1;
const MANIFEST: &str = "backup.json";
/// The files that lie at the top of the storage.
const DOCUMENTS: [&str; 4] = [Settings::NAME, Records::NAME, Progress::NAME, Counter::NAME];

/// The contents of files, by their paths in the storage.
type Files = BTreeMap<String, Vec<u8>>;

/// The contents of `backup.json`.
#[derive(Serialize, Deserialize)]
struct Manifest {
    format: u32,
    /// The paths of the other files. A zip file checks its files' contents, but not their names.
    files: Vec<String>,
}

/// A backup that has been read and checked.
///
/// ```
/// use profile::{Backup, Memory, Profile};
///
/// let mut old_device = Profile::open(Memory::default());
/// old_device.change_settings(|settings| settings.name = "Ada".into());
/// let zip = old_device.backup()?;
///
/// let mut new_device = Profile::open(Memory::default());
/// new_device.restore(&Backup::read(&zip)?)?;
/// assert_eq!(new_device.settings().name, "Ada");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Backup {
    settings: Settings,
    records: Records,
    progress: Progress,
    files: Files,
    /// The number of files in the zip whose names the storage never uses.
    foreign_files: usize,
}

/// Why a backup cannot be read.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BackupError {
    /// The file is no zip file, or holds none of a profile's files.
    #[error("this is not a backup of Tricade")]
    NotABackup,
    /// A part of the backup cannot be read, for this reason.
    #[error("this backup is damaged ({0})")]
    Damaged(String),
    /// A newer version of Tricade made the backup.
    #[error("this backup comes from a newer version of Tricade; update Tricade to restore it")]
    Newer,
    /// The backup is larger than [`Backup::MAX_BYTES`].
    #[error("this backup is past the limit of 256 MiB")]
    TooLarge,
    /// The backup has more than 50,000 files.
    #[error("this backup is past the limit of 50,000 files")]
    TooManyFiles,
}

impl Backup {
    /// The limit on a backup's size, both as a zip file and once it is unpacked.
    pub const MAX_BYTES: usize = 256 << 20;

    /// Returns whether a file begins as a backup does. Any zip file does.
    pub fn is_zip(bytes: &[u8]) -> bool {
        bytes.starts_with(archive::SIGNATURE)
    }

    /// Reads a backup. A zip file that someone has made of a data folder is read too.
    pub fn read(zip: &[u8]) -> Result<Self, BackupError> {
        let archive::Unpacked { files, foreign_paths } = archive::unpack(zip)?;
        if let Some(bytes) = files.get(MANIFEST) {
            let manifest: Manifest = document::read_json(&decode_text(bytes), FORMAT)
                .map_err(|error| refusal(MANIFEST, error))?;
            let mut listed = manifest.files.iter().map(|path| archive::with_slashes(path));
            let is_missing =
                |path: &String| !files.contains_key(path) && !foreign_paths.contains(path);
            if let Some(path) = listed.find(is_missing) {
                return Err(BackupError::Damaged(format!(
                    "{} is missing",
                    document::quoted(&path)
                )));
            }
        }
        let backup = Self {
            settings: read_document(&files)?,
            records: read_document(&files)?,
            progress: read_document(&files)?,
            files,
            foreign_files: foreign_paths.len(),
        };
        // A damaged drawing is restored as it is, since the player may be able to mend it.
        let is_newer = |(_, bytes)| matches!(Drawing::parse(bytes), Err(ReadError::Newer));
        if backup.files_in(Folder::Drawings).any(is_newer) {
            return Err(BackupError::Newer);
        }
        Ok(backup)
    }

    /// Returns the name and the contents of each file in one of the backup's folders.
    fn files_in(&self, folder: Folder) -> impl Iterator<Item = (&str, &[u8])> {
        let start = folder.path("");
        let files = self.files.iter();
        files.filter_map(move |(path, bytes)| Some((path.strip_prefix(&start)?, bytes.as_slice())))
    }
}

/// Says what the backup holds, such as `12 scores, 1 medal and 30 files`.
impl fmt::Display for Backup {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let files = Folder::ALL.into_iter().flat_map(|folder| self.files_in(folder)).count();
        formatter.write_str(
            &restore::tally(&[
                (self.records.scores.len(), "score"),
                (self.progress.medals().count(), "medal"),
                (self.progress.daily_count(), "Daily result"),
                (files, "file"),
            ])
            .unwrap_or("no scores, medals or files".into()),
        )
    }
}

impl Profile {
    /// Returns a backup of everything that the profile holds, even of what it could not store.
    pub fn backup(&mut self) -> io::Result<Vec<u8>> {
        self.flush();
        let mut files = self.stored_files()?;
        self.add_unstored(&mut files)?;
        let manifest = document::write_json(&Manifest {
            format: FORMAT,
            files: files.keys().cloned().collect(),
        })?;
        files.insert(MANIFEST.into(), manifest.into());
        archive::pack(&files)
    }

    fn stored_files(&self) -> io::Result<Files> {
        let mut files = Files::new();
        let mut budget = archive::Budget::default();
        // Returns whether the storage has the file.
        let mut add = |path: String| {
            let stored = self.storage.read(&path, budget.bytes_left());
            let Some(bytes) = stored.map_err(|error| in_file(&path, &error))? else {
                return io::Result::Ok(false);
            };
            budget.spend_on_file(bytes.len()).map_err(io::Error::other)?;
            files.insert(path, bytes);
            Ok(true)
        };
        for name in DOCUMENTS {
            add(name.into())?;
        }
        for stem in stems_of_copies() {
            let mut number = 1;
            while add(format!("{stem}-{number}"))? {
                number += 1;
            }
        }
        for folder in Folder::ALL {
            let names = self.storage.list(folder.name());
            for name in names.map_err(|error| in_file(folder.name(), &error))? {
                add(folder.path(&name))?;
            }
        }
        Ok(files)
    }

    /// Adds what is only in memory, because the storage is full or cannot be written.
    fn add_unstored(&self, files: &mut Files) -> io::Result<()> {
        if self.settings != self.stored_settings {
            files.insert(Settings::NAME.into(), self.settings.write()?.into());
        }
        if self.records != self.stored_records {
            files.insert(Records::NAME.into(), self.records.write()?.into());
        }
        if !self.is_progress_saved() {
            files.insert(Progress::NAME.into(), self.progress.write()?.into());
        }
        for draft in self.drafts.iter().filter(|draft| !draft.is_replay_stored()) {
            let path = Folder::Replays.path(&draft.name());
            files.extend(draft.text.as_ref().map(|text| (path, text.as_bytes().into())));
        }
        for draft in self.drawing_drafts.values().filter(|draft| !draft.is_stored()) {
            if let Some(drawing) = &draft.wanted {
                let name = format!("{}-unsaved-{}{}", drawing.kind, draft.id, drawing::ENDING);
                files.insert(Folder::Drawings.path(&name), drawing.to_json()?);
            }
        }
        files.extend(self.unsaved_files.clone());
        Ok(())
    }
}

fn in_file(path: &str, error: &io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("{path}: {error}"))
}

/// Returns how the names of the documents' kept copies begin, such as `scores.json.before`.
fn stems_of_copies() -> impl Iterator<Item = String> {
    DOCUMENTS
        .into_iter()
        .flat_map(|name| document::KINDS_OF_COPY.map(|kind| format!("{name}.{kind}")))
}

/// Returns the start of the name of a document's kept copy, or `None` for any other path.
fn stem_of_copy(path: &str) -> Option<&str> {
    let (stem, number) = path.rsplit_once('-')?;
    let is_copy = number.parse::<u32>().is_ok() && stems_of_copies().any(|known| known == stem);
    is_copy.then_some(stem)
}

/// Returns whether a backup may have a file with this path. No such path leads out of the storage.
fn is_own_path(path: &str) -> bool {
    match path.split_once('/') {
        Some((folder, name)) => {
            Folder::ALL.iter().any(|own| own.name() == folder) && is_file_name(name)
        }
        None => path == MANIFEST || DOCUMENTS.contains(&path) || stem_of_copy(path).is_some(),
    }
}

fn read_document<D: Document>(files: &Files) -> Result<D, BackupError> {
    let Some(bytes) = files.get(D::NAME) else { return Ok(D::default()) };
    document::parse(bytes).map_err(|error| refusal(D::NAME, error))
}

fn refusal(name: &str, error: ReadError) -> BackupError {
    match error {
        ReadError::Newer => BackupError::Newer,
        ReadError::Damaged(cause) => {
            BackupError::Damaged(format!("{name}: {}", document::quoted(&cause)))
        }
    }
}
