//! A game on its way into the storage: what should be there, and how much of it is.

use std::io;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Weak};

use engine::Edit;

use crate::document::{self, first_name};
use crate::records::{Place, Records};
use crate::{Entry, Folder, Storage};

#[derive(Debug, Clone)]
pub(crate) struct Draft {
    pub(crate) id: u64,
    /// Alive while a recording may still change the draft.
    pub(crate) recording: Weak<()>,
    pub(crate) entry: Entry,
    pub(crate) place: Place,
    /// The replay. `None` if no file is to be written.
    pub(crate) text: Option<Arc<str>>,
    pub(crate) stored: Stored,
}

/// What the storage is known to hold of a draft.
#[derive(Debug, Clone, Default)]
pub(crate) struct Stored {
    /// The replay's name, once it has one. A score may be stored before there is room for the file.
    pub(crate) name: Option<String>,
    listing: Option<(Entry, Place)>,
    has_file: bool,
    /// What the file holds. It is unknown after a write that failed.
    text: Option<Arc<str>>,
}

impl Stored {
    /// A file that is there, with nothing else known.
    pub(crate) fn file(name: &str) -> Self {
        Self { name: Some(name.into()), has_file: true, ..Self::default() }
    }
}

/// A number that no other draft has.
pub(crate) fn new_id() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(1);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

impl Draft {
    /// An entry for a replay that is in its folder already.
    pub(crate) fn of_file(entry: Entry, place: Place) -> Self {
        let stored = Stored::file(&entry.replay);
        Self { id: new_id(), recording: Weak::new(), entry, place, text: None, stored }
    }

    /// The replay's name or, until it has one, a name that tells it from all others.
    pub(crate) fn name(&self) -> String {
        self.stored.name.clone().unwrap_or_else(|| format!("unsaved-{}", self.id))
    }

    pub(crate) fn named_entry(&self) -> Entry {
        let mut entry = self.entry.clone();
        entry.replay = self.name();
        entry
    }

    /// Whether the stored entry is the one that is wanted, in every detail.
    pub(crate) fn is_listed(&self) -> bool {
        self.stored.listing == Some((self.named_entry(), self.place))
    }

    /// Whether the score is stored, although perhaps under the name from before the last letter.
    pub(crate) fn is_score_stored(&self) -> bool {
        let result = |entry: &Entry| (entry.score, entry.ticks, entry.is_finished());
        let listing = self.stored.listing.as_ref();
        listing.is_some_and(|(entry, place)| {
            (result(entry), *place) == (result(&self.entry), self.place)
        })
    }

    pub(crate) fn has_file(&self) -> bool {
        self.stored.has_file
    }

    pub(crate) fn is_replay_stored(&self) -> bool {
        self.text == self.stored.text
    }

    pub(crate) fn is_stored(&self) -> bool {
        self.is_listed() && self.is_replay_stored()
    }

    /// Stores the entry, and gives a new replay its file. The caller holds the lock.
    pub(crate) fn store_entry(
        &mut self,
        storage: &dyn Storage,
        notices: &mut Vec<String>,
        errors: &mut Vec<io::Error>,
    ) -> io::Result<Records> {
        let records = document::change(storage, notices, |records: &mut Records| {
            if !self.stored.has_file {
                self.choose_name(storage, records)?;
                match self.write_whole(storage) {
                    // If there is room for only one of the two, the score matters more.
                    Err(error) if self.place == Place::ShelfAndScores => errors.push(error),
                    written => written?,
                }
            }
            if let Some((old, _)) = &self.stored.listing
                && old.replay != self.name()
            {
                records.forget(&old.replay);
            }
            records.list(&self.named_entry(), self.place);
            Ok(())
        })?;
        self.stored.listing = Some((self.named_entry(), self.place));
        Ok(records)
    }

    /// The day's next number, unless the name that is listed already is still free.
    fn choose_name(&mut self, storage: &dyn Storage, records: &Records) -> io::Result<()> {
        let is_free = |name: &str| Ok(storage.read(&Folder::Replays.path(name), 0)?.is_none());
        if let Some((listed, _)) = &self.stored.listing
            && is_free(&listed.replay)?
        {
            self.stored.name = Some(listed.replay.clone());
            return Ok(());
        }
        let game = self.entry.board.game.replace(|c: char| !c.is_ascii_alphanumeric(), "-");
        let prefix = format!("{}-{game}-", self.entry.date);
        let number = |entry: &Entry| {
            entry.replay.strip_prefix(&prefix)?.strip_suffix(".replay")?.parse::<u32>().ok()
        };
        let last = records.played().chain(&records.opened).filter_map(number).max().unwrap_or(0);
        let name = |later: u32| format!("{prefix}{}.replay", u64::from(last) + u64::from(later));
        self.stored.name = Some(first_name(name, is_free)?);
        Ok(())
    }

    /// From now on only the entry is to be stored.
    pub(crate) fn give_up_replay(&mut self) {
        self.text = None;
        self.stored.text = None;
    }

    /// Gives up a name that is neither listed nor a file's, since another game may take it.
    pub(crate) fn release_unused_name(&mut self) {
        if !self.stored.has_file {
            self.stored.name = self.stored.listing.as_ref().map(|(entry, _)| entry.replay.clone());
        }
    }

    /// Brings the replay's file up to date. Only a finished one is worth the time to sync.
    pub(crate) fn store_replay(&mut self, storage: &dyn Storage) -> io::Result<()> {
        let Some(new) = self.text.clone() else { return Ok(()) };
        let is_closed = self.entry.is_finished() && self.entry.is_up_to_date_with(&new);
        let Some(old) = self.stored.text.take().filter(|_| !is_closed) else {
            return self.write_whole(storage);
        };
        storage.update(&Folder::Replays.path(&self.name()), &new, &Edit::between(&old, &new))?;
        self.stored.text = Some(new);
        Ok(())
    }

    fn write_whole(&mut self, storage: &dyn Storage) -> io::Result<()> {
        let Some(text) = &self.text else { return Ok(()) };
        storage.write(&Folder::Replays.path(&self.name()), text.as_bytes())?;
        self.stored.has_file = true;
        self.stored.text = Some(Arc::clone(text));
        Ok(())
    }
}
