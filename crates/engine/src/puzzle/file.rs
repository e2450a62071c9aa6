//! Level files. A level file is TOML, and draws its level as rows of symbols:
//!
//! ```toml
//! format = 1
//! name = "Mind the gap"
//! rows = """
//! #P.X.M#
//! ####O##
//! """
//! ```

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::Arc;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::Level;
use crate::text::{decode_text, one_line};

const FORMAT: i64 = 1;
const COMMON_KEYS: [&str; 3] = ["format", "name", "hint"];
pub(super) const MAX_BYTES: usize = 64 << 10;
pub(super) const LONGEST_NAME: usize = 60;
pub(super) const LONGEST_HINT: usize = 160;
const BEFORE_ADVICE: &str = "; ";

/// An error in a level file.
#[derive(Debug, Clone, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
#[non_exhaustive]
pub struct LevelError {
    /// The number of the line with the error, counted from 1.
    pub line: usize,
    /// What is wrong on that line, and what to do about it. [`fault`](Self::fault) and
    /// [`advice`](Self::advice) return the two parts separately.
    pub cause: String,
    /// The advice that `cause` ends with, if the error was made with advice.
    advice: Option<String>,
}

impl LevelError {
    /// Creates an error on the given line, with no separate advice.
    pub fn new(line: usize, cause: impl fmt::Display) -> Self {
        Self { line, cause: cause.to_string(), advice: None }
    }

    /// Creates an error that says both what is wrong and what to do about it.
    ///
    /// ```
    /// let error = engine::puzzle::LevelError::with_advice(4, "the room has no player", "add a P");
    /// assert_eq!(error.to_string(), "line 4: the room has no player; add a P");
    /// assert_eq!((error.fault(), error.advice()), ("the room has no player", Some("add a P")));
    /// ```
    pub fn with_advice(line: usize, fault: impl fmt::Display, advice: impl fmt::Display) -> Self {
        let cause = format!("{fault}{BEFORE_ADVICE}{advice}");
        Self { line, cause, advice: Some(advice.to_string()) }
    }

    /// Returns what is wrong, which is the [`cause`](Self::cause) without its advice.
    pub fn fault(&self) -> &str {
        let without = |advice| self.cause.strip_suffix(advice)?.strip_suffix(BEFORE_ADVICE);
        self.advice().and_then(without).unwrap_or(&self.cause)
    }

    /// Returns how to correct the file, if the error was made [with advice](Self::with_advice).
    pub fn advice(&self) -> Option<&str> {
        self.advice.as_deref()
    }
}

/// Two errors are equal if they display the same, whichever constructor made them.
impl PartialEq for LevelError {
    fn eq(&self, other: &Self) -> bool {
        self.line == other.line && self.cause == other.cause
    }
}

/// One row of a level.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Row {
    /// The row's line number in the file.
    pub line: usize,
    /// The row's symbols in upper case, without the indentation that all rows share.
    pub symbols: String,
}

/// A level file that has been parsed as TOML, but not yet turned into a level.
pub struct LevelFile<'a> {
    text: &'a str,
    table: DeTable<'a>,
    rows: Vec<Row>,
}

/// A level together with its name and its hint.
#[derive(Debug, PartialEq)]
pub(super) struct NamedLevel<L> {
    pub(super) level: Arc<L>,
    pub(super) name: String,
    pub(super) hint: String,
}

impl<L: Level> NamedLevel<L> {
    pub(super) fn read(bytes: &[u8]) -> Result<Self, LevelError> {
        if bytes.len() > MAX_BYTES {
            let cause = format!("this file is past the limit of 64 KiB for a {}", L::NOUN);
            return Err(LevelError::new(1, cause));
        }
        // Text that is copied from a web page often contains no-break spaces.
        let text = decode_text(bytes).replace('\u{A0}', " ");
        let file = LevelFile::parse::<L>(&text)?;
        let (_text, _encoding, has_bad_bytes) = encoding_rs::UTF_8.decode(bytes);
        if has_bad_bytes {
            file.check_letters()?;
        }
        Ok(Self {
            name: file.text_value("name", LONGEST_NAME)?,
            hint: file.text_value("hint", LONGEST_HINT)?,
            level: Arc::new(L::from_file(&file)?),
        })
    }

    pub(super) fn to_toml(&self) -> String {
        let mut text = format!("format = {FORMAT}\n");
        for (key, value) in [("name", &self.name), ("hint", &self.hint)] {
            if !value.is_empty() {
                text += &format!("{key} = {}\n", toml::Value::from(value.as_str()));
            }
        }
        text + &self.level.to_toml()
    }
}

/// Returns whether any line of the text assigns a value to this key.
pub(super) fn has_key(text: &str, key: &str) -> bool {
    text.lines().filter_map(|line| line.split_once('=')).any(|(name, _)| name.trim() == key)
}

/// Returns the text as one line, without invisible marks or control characters.
fn plain_line(text: &str) -> String {
    one_line(&decode_text(text.as_bytes()))
}

/// Returns the text as one line of at most `longest` characters.
pub(super) fn shortened(text: &str, longest: usize) -> String {
    plain_line(&text.chars().take(longest).collect::<String>())
}

impl<'a> LevelFile<'a> {
    fn parse<L: Level>(text: &'a str) -> Result<Self, LevelError> {
        let (noun, key) = (L::NOUN, L::ROWS_KEY);
        let no_rows = || {
            let advice =
                format!(r#"write `format = 1`, `{key} = """`, its rows, and `"""`, a line each"#);
            LevelError::with_advice(1, format!("there is no {noun} in this file"), advice)
        };
        let table = DeTable::parse(text).map_err(|error| {
            let line = line_at(text, error.span().map_or(0, |span| span.start));
            let quoted = text.lines().nth(line - 1).unwrap_or_default().trim();
            let what = match quoted {
                "" => "the text up to here".into(),
                _ => format!("\"{quoted:.40}\""),
            };
            let not_toml =
                LevelError::new(line, format!("{what} is not TOML: {}", error.message()));
            if has_key(text, key) { not_toml } else { no_rows() }
        })?;
        let mut file = Self { text, table: table.into_inner(), rows: Vec::new() };
        file.check_format()?;
        file.check_keys::<L>()?;
        file.rows = file.read_rows(key, file.table.get(key).ok_or_else(no_rows)?)?;
        Ok(file)
    }

    /// Checks the `format` key. A file without that key is taken to be in format 1.
    fn check_format(&self) -> Result<(), LevelError> {
        let Some(value) = self.table.get("format") else { return Ok(()) };
        match whole_number(value) {
            Some(FORMAT) => Ok(()),
            Some(later) if later > FORMAT => {
                let cause = format!("format {later} is for a newer version of Tricade");
                Err(self.error(value, cause))
            }
            _ => Err(self.error(value, format!("write `format = {FORMAT}`, with no quotes"))),
        }
    }

    /// Checks that no letter of the name or the hint was lost in decoding the file.
    fn check_letters(&self) -> Result<(), LevelError> {
        let is_garbled = |text: &str| text.contains(char::REPLACEMENT_CHARACTER);
        let mut values = ["name", "hint"].into_iter().filter_map(|key| self.table.get(key));
        let garbled = values.find(|value| value.get_ref().as_str().is_some_and(is_garbled));
        let Some(value) = garbled else { return Ok(()) };
        let line = line_at(self.text, value.span().start);
        let fault = "this line has a letter in an unknown encoding";
        Err(LevelError::with_advice(line, fault, "save the file as UTF-8"))
    }

    fn check_keys<L: Level>(&self) -> Result<(), LevelError> {
        let known = [&COMMON_KEYS[..], &[L::ROWS_KEY], L::OTHER_KEYS].concat();
        let unknown = self.table.keys().find(|key| !known.contains(&key.get_ref().as_ref()));
        let Some(key) = unknown else { return Ok(()) };
        let fault = format!("`{:.40}` is not a key of a {}", key.get_ref(), L::NOUN);
        let advice = format!("use {}", known.join(", "));
        Err(LevelError::with_advice(line_at(self.text, key.span().start), fault, advice))
    }

    /// Reads the rows, which are given as one string or as a list of strings. Blank rows are
    /// skipped.
    fn read_rows(&self, key: &str, value: &Spanned<DeValue>) -> Result<Vec<Row>, LevelError> {
        let strings = items_of(value);
        let mut lines = Vec::new();
        for string in strings {
            let not_text = || self.error(string, format!(r#"put the rows of `{key}` in """"#));
            let text = string.get_ref().as_str().ok_or_else(not_text)?;
            lines.extend(self.lines_of(string).zip(text.lines().map(str::trim_end)));
        }
        lines.retain(|(_, row)| !row.is_empty());
        let indentation =
            |row: &str| row.chars().take_while(|character| character.is_whitespace()).count();
        let Some(shared) = lines.iter().map(|(_, row)| indentation(row)).min() else {
            return Err(self.error(value, format!("`{key}` has no rows")));
        };
        let row = |(line, row): (usize, &str)| {
            let symbols =
                row.chars().skip(shared).map(|character| character.to_ascii_uppercase()).collect();
            Row { line, symbols }
        };
        Ok(lines.into_iter().map(row).collect())
    }

    /// Returns the line number in the file of each line of a TOML string.
    fn lines_of(&self, string: &Spanned<DeValue>) -> impl Iterator<Item = usize> + use<> {
        let span = string.span();
        let last = line_at(self.text, span.end);
        // TOML drops a line break that comes straight after the opening quotes.
        let starts_below =
            self.text[span.clone()].trim_start_matches(['"', '\'']).starts_with('\n');
        let first = line_at(self.text, span.start) + usize::from(starts_below);
        (first..).map(move |line| line.min(last))
    }

    /// Returns the value of a key as one line of text, which is empty if the key is missing.
    fn text_value(&self, key: &str, longest: usize) -> Result<String, LevelError> {
        let Some(value) = self.table.get(key) else { return Ok(String::new()) };
        let not_text = || self.error(value, format!("put `{key}` in double quotes"));
        let text = plain_line(value.get_ref().as_str().ok_or_else(not_text)?);
        if text.chars().count() > longest {
            let cause = format!("`{key}` is past the limit of {longest} characters");
            return Err(self.error(value, cause));
        }
        Ok(text)
    }

    /// Returns the rows from the top down. There is always at least one row.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// Returns the value of a key that holds one integer, or a list of at most `most` integers.
    /// Each must be within `range`. The result is empty if the key is missing.
    pub fn numbers(
        &self,
        key: &str,
        range: RangeInclusive<i32>,
        most: usize,
    ) -> Result<Vec<i32>, LevelError> {
        let Some(value) = self.table.get(key) else { return Ok(Vec::new()) };
        let items = items_of(value);
        if items.len() > most {
            return Err(self.error(value, format!("`{key}` is past the limit of {most} numbers")));
        }
        let (least, greatest) = (range.start(), range.end());
        let read = |item| {
            let number = whole_number(item).and_then(|number| i32::try_from(number).ok());
            let cause = format!("`{key}` takes whole numbers from {least} to {greatest}");
            number.filter(|number| range.contains(number)).ok_or_else(|| self.error(item, cause))
        };
        items.iter().map(read).collect()
    }

    /// Returns the value of a key that holds one word, or a list of at most `most` words. Each word
    /// must be one of the `known` words, in upper or lower case, and is returned as its index there.
    /// The result is empty if the key is missing.
    pub fn words(&self, key: &str, known: &[&str], most: usize) -> Result<Vec<usize>, LevelError> {
        let Some(value) = self.table.get(key) else { return Ok(Vec::new()) };
        let items = items_of(value);
        if items.len() > most {
            return Err(self.error(value, format!("`{key}` is past the limit of {most} words")));
        }
        let read = |item: &Spanned<DeValue>| {
            let word = item.get_ref().as_str().unwrap_or_default().trim();
            let index = known.iter().position(|other| other.eq_ignore_ascii_case(word));
            index.ok_or_else(|| {
                let fault = format!("`{key}` cannot hold {:.40}", &self.text[item.span()]);
                let advice = format!("write a list with any of these words: {known:?}");
                LevelError::with_advice(line_at(self.text, item.span().start), fault, advice)
            })
        };
        items.iter().map(read).collect()
    }

    fn error<T>(&self, place: &Spanned<T>, cause: String) -> LevelError {
        LevelError::new(line_at(self.text, place.span().start), cause)
    }
}

/// Returns the items of a list. Any other value counts as a list of one item.
fn items_of<'v, 'a>(value: &'v Spanned<DeValue<'a>>) -> &'v [Spanned<DeValue<'a>>] {
    value.get_ref().as_array().map_or(std::slice::from_ref(value), |list| list)
}

fn whole_number(value: &Spanned<DeValue>) -> Option<i64> {
    let integer = value.get_ref().as_integer()?;
    i64::from_str_radix(integer.as_str(), integer.radix()).ok()
}

/// Returns the number of the line that contains this byte offset, counted from 1.
fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}
