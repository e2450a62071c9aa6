//! Keeps the results file of a batch, so that whatever stops the batch, its finished games are kept.
//!
//! Each row is added to a *journal* as its game ends. The journal is the results file itself, unless
//! that holds earlier results which are to be replaced. Then the journal is `FILE.partial`, until
//! the batch is complete. At the end, the rows are put in order and written again.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use tempfile::NamedTempFile;

use super::Simulation;
use super::table::{Format, Row, holds_rows, read_rows};
use crate::argument::read_start;
use crate::{Console, Error};

/// The number of bytes that are read to tell whether a file holds earlier results.
const START_BYTES: usize = 64 << 10;

/// A row with the number of its game. A kept row that is of no game in this batch has no number.
pub(crate) type Numbered<R> = (Option<u64>, R);

pub(crate) struct Results<R> {
    path: PathBuf,
    /// A pipe or a terminal has no journal, and gets its rows only at the end.
    journal: Option<File>,
    /// Whether the journal is `FILE.partial`.
    is_replacing: bool,
    rows: Mutex<Vec<Numbered<R>>>,
    /// The number of rows that were kept from an earlier run. They are the first rows.
    kept: usize,
}

impl<R: Row> Results<R> {
    /// Opens the batch's results file, if it has one. `number_of` says which game a kept row is. A
    /// file with any other contents is refused, so that a mistake destroys nothing.
    pub(crate) fn open(
        sim: &Simulation,
        number_of: impl Fn(&mut R) -> Option<u64>,
    ) -> Result<Option<Self>, Error> {
        let Some(path) = &sim.results else { return Ok(None) };
        let mut results = Self {
            path: path.clone(),
            journal: None,
            is_replacing: false,
            rows: Mutex::default(),
            kept: 0,
        };
        if path.exists() && !path.is_file() && !path.is_dir() {
            return Ok(Some(results));
        }
        let partial = partial_path(path);
        let [has_results, has_partial] = [holds_results::<R>(path)?, holds_results::<R>(&partial)?];
        results.is_replacing = has_partial || has_results && !sim.resumes;
        let journal = if results.is_replacing { &partial } else { path };
        let mut rows = Vec::new();
        if sim.resumes && (has_results || has_partial) {
            let text = engine::decode_text(
                &std::fs::read(journal).map_err(|error| Error::in_file(journal, error))?,
            );
            // A run that is killed may leave half a row.
            let whole_lines = &text[..text.rfind('\n').map_or(0, |end| end + 1)];
            read_rows(journal, whole_lines, |mut row: R| {
                rows.push((number_of(&mut row), row));
                Ok(())
            })?;
        }
        let opened = write_whole(journal, Format::of(path), &rows)
            .and_then(|()| File::options().append(true).open(journal));
        results.journal = Some(opened.map_err(|error| Error::in_file(journal, error))?);
        results.kept = rows.len();
        results.rows = Mutex::new(rows);
        Ok(Some(results))
    }

    /// Returns the rows so far.
    pub(crate) fn rows(&mut self) -> &mut Vec<Numbered<R>> {
        self.rows.get_mut().expect("no thread panics")
    }

    /// Adds a finished game's row. If the journal cannot take the row, the write at the end will
    /// either keep the row or report the trouble.
    pub(crate) fn add(&self, number: u64, row: R) {
        let line = Format::of(&self.path).line(&row);
        let mut rows = self.rows.lock().expect("no thread panics");
        if let (Some(mut journal), Ok(line)) = (self.journal.as_ref(), line) {
            let _ = journal.write_all(&line);
        }
        rows.push((Some(number), row));
    }

    /// Says what was kept from an earlier run, so that a wrong seed or a wrong file is noticed.
    pub(crate) fn report_kept(&mut self, console: &mut Console) {
        let (kept, path) = (self.kept, self.journal_path());
        let strangers = self.rows().iter().filter(|(number, _)| number.is_none()).count();
        if kept > 0 {
            console.print_note("note", format!("rows kept from {}: {kept}", path.display()));
        }
        if strangers > 0 {
            console.print_note(
                "warning",
                format!(
                    "rows of other bots, setups or seeds, which the summary leaves out: {strangers}"
                ),
            );
        }
    }

    fn journal_path(&self) -> PathBuf {
        if self.is_replacing { partial_path(&self.path) } else { self.path.clone() }
    }

    /// Writes all the rows in the order of their games. Only a complete batch replaces earlier
    /// results. Returns the file that has the rows.
    pub(crate) fn finish(mut self, is_complete: bool) -> Result<PathBuf, Error> {
        // Windows cannot replace a file that is open.
        self.journal = None;
        let mut rows = std::mem::take(self.rows());
        rows.sort_by_key(|&(number, _)| number);
        let path = if is_complete { self.path.clone() } else { self.journal_path() };
        write_whole(&path, Format::of(&self.path), &rows)
            .map_err(|error| Error::in_file(&path, error))?;
        if self.is_replacing && (is_complete || rows.is_empty()) {
            let _ = std::fs::remove_file(partial_path(&self.path));
        }
        Ok(path)
    }

    /// Forgets this run's rows, and leaves the earlier results as they were.
    pub(crate) fn abandon(mut self) {
        let kept = self.kept;
        self.rows().truncate(kept);
        let _ = self.finish(false);
    }
}

fn partial_path(path: &Path) -> PathBuf {
    path.with_added_extension("partial")
}

/// Returns whether a file holds results, or `false` if it is missing or empty.
fn holds_results<R: Row>(path: &Path) -> Result<bool, Error> {
    if !path.exists() {
        return Ok(false);
    }
    let start = engine::decode_text(
        &read_start(path, START_BYTES).map_err(|error| Error::in_file(path, error))?,
    );
    if !start.is_empty() && !holds_rows::<R>(&start) {
        return Err(Error::in_file(
            path,
            format!("this file exists and holds no results of {}; choose another name", R::COMMAND),
        ));
    }
    Ok(!start.is_empty())
}

/// Writes a whole table. A file that has contents is replaced only once the new table is whole.
fn write_whole<R: Row>(path: &Path, format: Format, rows: &[Numbered<R>]) -> io::Result<()> {
    let write = |file: &File| {
        let mut out = BufWriter::new(file);
        out.write_all(format.header::<R>().as_bytes())?;
        rows.iter().try_for_each(|(_, row)| out.write_all(&format.line(row)?))?;
        out.flush()
    };
    let file = File::options().write(true).create(true).truncate(false).open(path)?;
    let earlier = file.metadata()?;
    if !earlier.is_file() || earlier.len() == 0 {
        return write(&file);
    }
    drop(file);
    let path = std::fs::canonicalize(path)?;
    let temporary = NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
    temporary.as_file().set_permissions(earlier.permissions())?;
    write(temporary.as_file())?;
    temporary.as_file().sync_all()?;
    temporary.persist(path).map(drop).map_err(|failure| failure.error)
}
