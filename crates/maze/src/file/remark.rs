//! Errors and warnings about a maze, each with its place in the text.

use std::fmt;
use std::path::Path;

/// What is said about a maze's text, and where.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Remark {
    line: Option<usize>,
    column: Option<usize>,
    cause: String,
}

impl Remark {
    fn in_file(&self, file: &Path) -> String {
        let place: String =
            [self.line, self.column].iter().flatten().map(|n| format!(":{n}")).collect();
        format!("{}{place}: {}", file.display(), self.cause)
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.line, self.column) {
            (Some(line), Some(column)) => write!(f, "line {line}, column {column}: ")?,
            (Some(line), None) => write!(f, "line {line}: ")?,
            _ => {}
        }
        f.write_str(&self.cause)
    }
}

/// Why a maze was refused. It displays as `line 4: this row has 9 fields, ...`.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct MazeError(Remark);

impl MazeError {
    pub(crate) fn new(cause: impl Into<String>) -> Self {
        Self(Remark { line: None, column: None, cause: cause.into() })
    }

    pub(crate) fn on_line(self, line: usize) -> Self {
        Self(Remark { line: Some(line), ..self.0 })
    }

    pub(crate) fn in_column(self, column: usize) -> Self {
        Self(Remark { column: Some(column), ..self.0 })
    }

    /// The line at fault, from 1, if there is one.
    pub fn line(&self) -> Option<usize> {
        self.0.line
    }

    /// The error as compilers write it: `file:line:column: cause`.
    pub fn in_file(&self, file: &Path) -> String {
        self.0.in_file(file)
    }
}

/// Something odd in a maze that was read all the same.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Warning(Remark);

impl Warning {
    pub(super) fn new(
        line: Option<usize>,
        column: Option<usize>,
        cause: impl Into<String>,
    ) -> Self {
        Self(Remark { line, column, cause: cause.into() })
    }

    /// The warning as compilers write it: `file:line:column: cause`.
    pub fn in_file(&self, file: &Path) -> String {
        self.0.in_file(file)
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
