//! Where commands write, and how they fail. Each command adds its method to [`Console`].

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use maze::MazeFile;
use serde::Serialize;

/// Room for most lines of JSON.
const USUAL_LINE_BYTES: usize = 1024;

/// Where a command writes: its results to one stream, and remarks for a person to the other.
pub struct Console<'a> {
    pub(crate) out: &'a mut dyn Write,
    err: &'a mut dyn Write,
}

/// Who a command's output is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Style {
    /// A person.
    Text,
    /// A program: one JSON object to a line.
    Json,
}

/// Why a command failed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Something that the command was given cannot be used. The text says what and why.
    #[error("{0}")]
    Input(String),
    /// The results could not be written.
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
    /// The command was asked for in a way that makes no sense, such as with another game's option.
    /// The program exits with 2 for this, and with 1 for the others.
    #[error("{0}")]
    Usage(String),
}

impl Error {
    pub(crate) fn in_file(path: &Path, cause: impl Display) -> Self {
        Self::Input(format!("{}: {cause}", path.display()))
    }
}

impl<'a> Console<'a> {
    /// A console on these streams, which are usually standard output and standard error.
    pub fn new(out: &'a mut dyn Write, err: &'a mut dyn Write) -> Self {
        Self { out, err }
    }

    /// A remark that cannot be written is no reason to stop.
    pub(crate) fn remark(&mut self, kind: &str, text: impl Display) {
        let _ = writeln!(self.err, "{kind}: {}", printable(text));
    }

    pub(crate) fn warn_about(&mut self, path: &Path, file: &MazeFile) {
        for warning in &file.warnings {
            self.remark("warning", warning.in_file(path));
        }
    }

    pub(crate) fn say(&mut self, text: impl Display) -> io::Result<()> {
        writeln!(self.out, "{}", printable(text))
    }
}

/// Writes one line, whole and at once, so that the reader wakes only once.
pub(crate) fn write_json(out: &mut dyn Write, value: &impl Serialize) -> io::Result<()> {
    let mut line = Vec::with_capacity(USUAL_LINE_BYTES);
    serde_json::to_writer(&mut line, value)?;
    line.push(b'\n');
    out.write_all(&line)?;
    out.flush()
}

/// Keeps a file's name or contents from steering the terminal.
fn printable(text: impl Display) -> String {
    text.to_string().replace(char::is_control, "\u{FFFD}")
}
