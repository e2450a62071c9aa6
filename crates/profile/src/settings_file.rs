//! Reads and writes `settings.toml`.
//!
//! People edit this file by hand, so it is read one value at a time. A mistake costs only the value
//! that it is in, and gives the player a notice.

use std::io;

use toml::{Table, Value};

use crate::Settings;
use crate::document::{Document, ReadError, Source};

const FORMAT: i64 = 1;
/// The most lines that are read one by one from a file that is not valid TOML.
const MAX_SALVAGED_LINES: usize = 200;
const MAX_LINES_OF_VALUE: usize = 8;
/// The most characters of a line or a name that a remark quotes.
const QUOTED_CHARACTERS: usize = 40;
const MAX_REMARKS: usize = 5;

impl Document for Settings {
    const NAME: &'static str = "settings.toml";

    fn read(source: &mut Source) -> Result<Self, ReadError> {
        let table = source.text.parse().unwrap_or_else(|_| salvage(source));
        let mut settings = Self::default();
        let mut has_setting = false;
        for (name, value) in in_lower_case(table, &mut source.remarks) {
            if name == "format" && value.as_integer().is_some_and(|format| format > FORMAT) {
                return Err(ReadError::Newer);
            }
            match settings.take(&name, value, source) {
                Ok(()) => has_setting = true,
                Err(fault) => source.remarks.push(ignored(&name, fault)),
            }
        }
        if !has_setting {
            let cause = source.remarks.first().map_or("it holds no settings", String::as_str);
            return Err(ReadError::Damaged(cause.trim_end_matches(IGNORED).into()));
        }
        source.remarks.truncate(MAX_REMARKS);
        settings.clamp_to_limits();
        Ok(settings)
    }

    fn write(&self) -> io::Result<String> {
        let body = toml::to_string(self).map_err(io::Error::other)?;
        Ok(format!("format = {FORMAT}\n{body}"))
    }
}

/// What is wrong with a value, worded to follow the value's name in a sentence.
type Fault = &'static str;

impl Settings {
    /// Sets the setting with this name to a value from the file.
    fn take(&mut self, name: &str, value: Value, source: &mut Source) -> Result<(), Fault> {
        match name {
            "format" => drop(number(&value)?),
            "name" => self.name = text(&value, source)?,
            "volume" => self.volume = number(&value)?,
            "music" => self.music = number(&value)?,
            "muted" => self.muted = switch(&value)?,
            "fullscreen" => self.fullscreen = switch(&value)?,
            "reduced_motion" => self.reduced_motion = switch(&value)?,
            "dead_end_notice" => self.dead_end_notice = switch(&value)?,
            "speed" => self.speed = number(&value)?,
            "keys" => {
                let Value::Table(actions) = value else { return Err("should be a [keys] section") };
                for (action, keys) in in_lower_case(actions, &mut source.remarks) {
                    let name = format!("keys.{action}");
                    match key_names(&keys, source) {
                        Ok(keys) => drop(self.keys.insert(action, keys)),
                        Err(fault) => source.remarks.push(ignored(&name, fault)),
                    }
                }
            }
            _ => return Err("is not a setting"),
        }
        Ok(())
    }
}

fn number(value: &Value) -> Result<u32, Fault> {
    let number = value.as_integer().ok_or("should be a whole number")?;
    Ok(number.clamp(0, u32::MAX.into()) as u32)
}

fn switch(value: &Value) -> Result<bool, Fault> {
    value.as_bool().ok_or("should be true or false")
}

fn text(value: &Value, source: &Source) -> Result<String, Fault> {
    let text = value.as_str().ok_or("should be text in quotes")?;
    if source.is_garbled && text.contains(char::REPLACEMENT_CHARACTER) {
        return Err("has a letter that is not saved as UTF-8");
    }
    Ok(text.into())
}

fn key_names(value: &Value, source: &Source) -> Result<Vec<String>, Fault> {
    match value {
        Value::Array(keys) => keys.iter().map(|key| text(key, source)).collect(),
        Value::String(_) => Ok(vec![text(value, source)?]),
        _ => Err(r#"should be a list of keys, such as ["Up", "W"]"#),
    }
}

/// Returns the table with its names in lower case. If two names differ only in case, the one that
/// was written in lower case wins.
fn in_lower_case(table: Table, remarks: &mut Vec<String>) -> Table {
    let (lower, mixed): (Vec<_>, Vec<_>) =
        table.into_iter().partition(|(name, _)| *name == name.to_lowercase());
    let mut table = Table::from_iter(lower);
    for (name, value) in mixed {
        if table.contains_key(&name.to_lowercase()) {
            remarks.push(ignored(&name, "is also there in lower case"));
        } else {
            table.insert(name.to_lowercase(), value);
        }
    }
    table
}

/// Reads a file that is not valid TOML, by skipping the lines that make it invalid.
fn salvage(source: &mut Source) -> Table {
    let lines: Vec<&str> = source.text.lines().take(MAX_SALVAGED_LINES).collect();
    let mut kept = String::new();
    let mut next = 0;
    while let Some(line) = lines.get(next) {
        let with = |count: usize| {
            let more = lines.get(next..next + count)?.join("\n");
            // Also try the lines in lower case, which turns `True` into valid TOML.
            let tries = [more.clone(), more.to_lowercase()].map(|more| format!("{kept}{more}\n"));
            Some((count, tries.into_iter().find(|longer| longer.parse::<Table>().is_ok())?))
        };
        if let Some((count, longer)) = (1..=MAX_LINES_OF_VALUE).find_map(with) {
            kept = longer;
            next += count;
        } else {
            next += 1;
            source.remarks.push(ignored(line.trim(), &format!("in line {next} cannot be read")));
        }
    }
    kept.parse().unwrap_or_default()
}

const IGNORED: &str = ", so it is ignored.";

fn ignored(what: &str, fault: &str) -> String {
    let shown: String = what.chars().take(QUOTED_CHARACTERS).collect();
    format!("`{shown}` {fault}{IGNORED}")
}
