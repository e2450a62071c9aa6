//! Reads and writes a table of results, which has one row for each game, as CSV or as JSON lines.

use std::io;
use std::path::Path;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::Error;

const DELIMITERS: [char; 3] = [',', ';', '\t'];
const FORMULA_STARTS: [char; 4] = ['=', '+', '-', '@'];

/// One game's row. Its fields are the table's columns, in order.
pub(crate) trait Row: Clone + Serialize + DeserializeOwned {
    /// The command that writes such rows.
    const COMMAND: &'static str;
    const COLUMNS: &'static [&'static str];

    /// Returns the cells that hold anyone's own text.
    fn texts(&mut self) -> impl Iterator<Item = &mut String>;
}

#[derive(Clone, Copy)]
pub(crate) enum Format {
    Csv,
    JsonLines,
}

impl Format {
    pub(crate) fn of(path: &Path) -> Self {
        let is_json =
            path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("jsonl"));
        if is_json { Self::JsonLines } else { Self::Csv }
    }

    /// Returns the text that comes before the first row.
    pub(crate) fn header<R: Row>(self) -> String {
        match self {
            Self::Csv => R::COLUMNS.join(",") + "\n",
            Self::JsonLines => String::new(),
        }
    }

    /// Returns a row as one line.
    pub(crate) fn line<R: Row>(self, row: &R) -> io::Result<Vec<u8>> {
        let mut line = Vec::new();
        match self {
            Self::JsonLines => crate::console::write_json(&mut line, row)?,
            Self::Csv => {
                let mut row = row.clone();
                row.texts().for_each(|text| *text = defused(text));
                csv::WriterBuilder::new()
                    .has_headers(false)
                    .buffer_capacity(256)
                    .from_writer(&mut line)
                    .serialize(row)?;
            }
        }
        Ok(line)
    }
}

/// Returns whether a text's first line names the columns, as a CSV header and a row of JSON do. The
/// last column may be missing.
pub(crate) fn holds_rows<R: Row>(text: &str) -> bool {
    let first_line = text.trim_start().lines().next().unwrap_or_default();
    let words: Vec<_> = first_line.split(['{', '"', ',', ';', '\t']).map(str::trim).collect();
    R::COLUMNS.iter().rev().skip(1).all(|column| words.contains(column))
}

/// Calls `take` with each row of a table. The table may have been saved by a spreadsheet, or be
/// several tables one after another.
pub(crate) fn read_rows<R: Row>(
    path: &Path,
    text: &str,
    mut take: impl FnMut(R) -> Result<(), String>,
) -> Result<(), Error> {
    let on_line =
        |line: u64, cause: String| Error::Input(format!("{}:{line}: {cause}", path.display()));
    if !text.trim().is_empty() && !holds_rows::<R>(text) {
        let columns = R::COLUMNS.join(", ");
        return Err(on_line(
            1,
            format!("this is not a results file of {}, whose columns are {columns}", R::COMMAND),
        ));
    }
    if text.trim_start().starts_with('{') {
        let mut lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
        return lines.try_for_each(|(number, line)| {
            let row = serde_json::from_str(line).map_err(|error| error.to_string());
            row.and_then(&mut take).map_err(|cause| on_line(number, cause))
        });
    }
    let delimiter = text.chars().find(|sign| DELIMITERS.contains(sign)).unwrap_or(',');
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter as u8)
        .trim(csv::Trim::All)
        .flexible(true)
        .from_reader(text.as_bytes());
    let unreadable = |error: csv::Error| Error::in_file(path, error);
    let header = reader.headers().map_err(unreadable)?.clone();
    let mut cells = csv::StringRecord::new();
    while reader.read_record(&mut cells).map_err(unreadable)? {
        if cells == header || cells.as_slice().trim().is_empty() {
            continue;
        }
        let line = cells.position().map_or(0, csv::Position::line);
        let mut row: R = cells
            .deserialize(Some(&header))
            .map_err(|error| on_line(line, cause_in_row(&error, &header)))?;
        row.texts().filter(|text| text.contains('\'')).for_each(|text| *text = restored(text));
        take(row).map_err(|cause| on_line(line, cause))?;
    }
    Ok(())
}

/// Says what is wrong with a row, and in which column if that is known.
fn cause_in_row(error: &csv::Error, header: &csv::StringRecord) -> String {
    let csv::ErrorKind::Deserialize { err, .. } = error.kind() else { return error.to_string() };
    match err.field().and_then(|index| header.get(index as usize)) {
        Some(column) => format!("in the column {column}: {}", err.kind()),
        None => err.kind().to_string(),
    }
}

fn looks_like_formula(part: &str) -> bool {
    part.trim_start_matches('\'').trim_start().starts_with(FORMULA_STARTS)
}

/// Puts an apostrophe before a cell that a spreadsheet would run as a formula, even if the
/// spreadsheet splits cells at `;`.
fn defused(cell: &str) -> String {
    let defuse =
        |part: &str| if looks_like_formula(part) { format!("'{part}") } else { part.into() };
    cell.replace(char::is_control, " ").split(';').map(defuse).collect::<Vec<String>>().join(";")
}

/// Undoes [`defused`].
fn restored(cell: &str) -> String {
    let restore = |part| {
        str::strip_prefix(part, '\'').filter(|rest| looks_like_formula(rest)).unwrap_or(part)
    };
    cell.split(';').map(restore).collect::<Vec<_>>().join(";")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_defused_cell_is_no_formula_and_can_be_restored() {
        let cases = [
            ("=1", "'=1"),
            ("a; +b", "a;' +b"),
            ("'=1", "''=1"),
            ("'tis", "'tis"),
            ("O'Neil", "O'Neil"),
        ];
        for (cell, expected) in cases {
            assert_eq!((defused(cell), restored(expected)), (expected.into(), cell.into()));
        }
    }
}
