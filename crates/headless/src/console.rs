//! The [`Console`] that commands write to, and the [`Error`] that they fail with. Each command's
//! module adds its own method to `Console`.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::sync::mpsc::SyncSender;

use engine::Broadcast;
use maze::MazeFile;
use serde::Serialize;

/// A buffer of this size fits most lines of JSON.
const USUAL_LINE_BYTES: usize = 1024;

/// Where a command writes. Results go to one stream, and warnings and errors go to another.
pub struct Console<'a> {
    pub(crate) out: &'a mut dyn Write,
    err: &'a mut dyn Write,
    pub(crate) spectator: Option<SyncSender<Broadcast>>,
}

/// Who a command's output is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Style {
    /// Plain text for a person.
    Text,
    /// Output for a program, with one JSON object on each line.
    Json,
}

/// Why a command failed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// An input of the command cannot be used. The text says which input, and why.
    #[error("{0}")]
    Input(String),
    /// The results could not be written.
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
    /// The command was called incorrectly, for example with another game's option. The program
    /// exits with status 2 for this error, and with status 1 for the others.
    #[error("{0}")]
    Usage(String),
}

impl Error {
    pub(crate) fn in_file(path: &Path, cause: impl Display) -> Self {
        Self::Input(format!("{}: {cause}", path.display()))
    }
}

impl<'a> Console<'a> {
    /// Returns a console on these streams, which are usually standard output and standard error.
    pub fn new(out: &'a mut dyn Write, err: &'a mut dyn Write) -> Self {
        Self { out, err, spectator: None }
    }

    /// Returns a console that plays the games of `sim` and `match` one at a time, and sends them to
    /// a spectator. A game waits while the channel is full, and that costs no program any time.
    pub fn watched_by(self, spectator: SyncSender<Broadcast>) -> Self {
        Self { spectator: Some(spectator), ..self }
    }

    /// Prints a warning or an error. A failure to print it is ignored, so that the command goes on.
    pub(crate) fn print_note(&mut self, kind: &str, text: impl Display) {
        let _ = writeln!(self.err, "{kind}: {}", printable(text));
    }

    pub(crate) fn warn_about(&mut self, path: &Path, file: &MazeFile) {
        for warning in &file.warnings {
            self.print_note("warning", warning.in_file(path));
        }
    }

    pub(crate) fn print_line(&mut self, text: impl Display) -> io::Result<()> {
        writeln!(self.out, "{}", printable(text))
    }
}

/// Writes a value as one line of JSON. The line is written in one call, so that the reading program
/// wakes only once.
pub(crate) fn write_json(out: &mut dyn Write, value: &impl Serialize) -> io::Result<()> {
    let mut line = Vec::with_capacity(USUAL_LINE_BYTES);
    serde_json::to_writer(&mut line, value)?;
    line.push(b'\n');
    out.write_all(&line)?;
    out.flush()
}

/// Replaces control characters, so that a file's name or contents cannot send commands to the
/// terminal.
fn printable(text: impl Display) -> String {
    text.to_string().replace(char::is_control, "\u{FFFD}")
}
