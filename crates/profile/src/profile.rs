//! The profile: what is stored, kept in memory and saved as it changes.

use std::collections::BTreeSet;
use std::io;

use crate::document::{self, LeftAlone, free_name};
use crate::records::{Records, is_file_name};
use crate::{Board, Entry, Settings, Storage};

/// One player's stored data. Several copies of a program may have it open at once.
pub struct Profile {
    pub(crate) storage: Box<dyn Storage>,
    settings: Settings,
    pub(crate) records: Records,
    /// Scores that could not be stored yet. They are shown, and go out with the next write.
    pub(crate) unsaved: Vec<Entry>,
    pub(crate) notices: Vec<String>,
    /// What has been said about single files and, as `None`, about the storage as a whole.
    complaints: BTreeSet<Option<String>>,
}

/// A folder of files that the player may add to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Folder {
    /// The player's own mazes.
    Mazes,
    /// The shelf of replays.
    Replays,
}

impl Folder {
    fn name(self) -> &'static str {
        match self {
            Self::Mazes => "mazes",
            Self::Replays => "replays",
        }
    }

    pub(crate) fn path(self, file: &str) -> String {
        format!("{}/{file}", self.name())
    }
}

impl Profile {
    /// Reads what is stored, and starts from the defaults where nothing is.
    pub fn open(storage: impl Storage + 'static) -> Self {
        let mut profile = Self {
            storage: Box::new(storage),
            settings: Settings::default(),
            records: Records::default(),
            unsaved: Vec::new(),
            notices: Vec::new(),
            complaints: BTreeSet::new(),
        };
        match document::load(&*profile.storage, &mut profile.notices) {
            Ok(settings) => profile.settings = settings,
            Err(error) => profile.complain(&error),
        }
        profile.refresh();
        profile
    }

    /// Reads the scores again, to see those of other copies of the program.
    pub fn refresh(&mut self) {
        match document::load(&*self.storage, &mut self.notices) {
            Ok(records) => self.records = records,
            Err(error) => self.complain(&error),
        }
        self.unsaved.iter().for_each(|entry| self.records.rank(entry));
    }

    /// What the player should be told, once. That saving fails is said only the first time.
    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    pub(crate) fn complain(&mut self, error: &io::Error) {
        let file = error.get_ref().filter(|cause| cause.is::<LeftAlone>()).map(ToString::to_string);
        if self.complaints.insert(file.clone()) {
            let place = self.storage.location("").map(|at| format!(" in {at}")).unwrap_or_default();
            self.notices.push(file.unwrap_or(format!("Nothing is being saved{place}: {error}.")));
        }
    }

    /// The settings in force.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Changes the settings in force, and makes the same change to the stored ones.
    pub fn change_settings(&mut self, change: impl Fn(&mut Settings)) {
        let change = |settings: &mut Settings| {
            change(settings);
            settings.bring_in_range();
        };
        change(&mut self.settings);
        let stored = document::change(&*self.storage, &mut self.notices, |settings| {
            change(settings);
            Ok(())
        });
        stored.err().inspect(|error| self.complain(error));
    }

    /// The best ten of a board, best first.
    pub fn scores<'a>(&'a self, board: &'a Board) -> impl Iterator<Item = &'a Entry> {
        self.records.scores.iter().filter(move |entry| entry.board == *board)
    }

    /// The boards that have scores.
    pub fn boards(&self) -> impl Iterator<Item = &Board> {
        self.records.scores.chunk_by(|a, b| a.board == b.board).map(|scores| &scores[0].board)
    }

    /// The games on the shelf, latest first.
    pub fn shelf(&self) -> impl Iterator<Item = &Entry> {
        self.records.shelf.iter().rev()
    }

    /// The names of a folder's files, in order.
    pub fn files(&self, folder: Folder) -> Vec<String> {
        let mut names = self.storage.list(folder.name()).unwrap_or_default();
        names.sort_by_key(|name| name.to_lowercase());
        names
    }

    /// A file's bytes. It may stop once past `limit` of them.
    pub fn read(&self, folder: Folder, name: &str, limit: usize) -> io::Result<Vec<u8>> {
        let missing = || io::Error::new(io::ErrorKind::NotFound, "the file is not there");
        self.storage.read(&folder.path(name), limit)?.ok_or_else(missing)
    }

    /// Keeps a copy of a file that the player brought, and gives its name, which gains a number if
    /// a different file has it.
    pub fn import(&mut self, folder: Folder, name: &str, bytes: &[u8]) -> io::Result<String> {
        let name = if is_file_name(name) { name } else { "imported" };
        if self.read(folder, name, bytes.len()).is_ok_and(|stored| stored == bytes) {
            return Ok(name.into());
        }
        let _lock = self.storage.lock()?;
        let path = free_name(&*self.storage, |number| match number {
            1 => folder.path(name),
            _ => folder.path(&format!("{number}-{name}")),
        })?;
        self.storage.write(&path, bytes)?;
        Ok(path[folder.path("").len()..].into())
    }

    /// Where a person finds the folder, if they can.
    pub fn location(&self, folder: Folder) -> Option<String> {
        self.storage.location(folder.name())
    }
}
