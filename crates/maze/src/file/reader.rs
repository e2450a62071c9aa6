//! The one reader of all four formats.

use std::collections::BTreeMap;

use super::format::ija_header;
use super::lines::Line;
use super::{Format, MazeError, MazeFile, Warning};
use crate::rows::{Draft, Symbol};
use crate::{Goal, MAX_SIDE, Maze, Object};

/// A flood of one kind of warning would bury the others.
const MAX_ALIKE: usize = 20;

pub(super) fn read(lines: &[Line]) -> Result<MazeFile, MazeError> {
    if lines.is_empty() {
        return Err(MazeError::new("this file is empty"));
    }
    let (format, body) = Format::recognize(lines).ok_or_else(|| {
        MazeError::new(
            "this is no maze: a maze has walls of %, # or 1, or else a first line `ROWS COLS`",
        )
    })?;
    let comments = lines[..body.start].iter().chain(&lines[body.end..]).take(MAX_ALIKE);
    let skipped =
        |line: &Line| Warning::new(Some(line.number), None, "skipped this title or comment");
    let warnings = comments.map(skipped).collect();

    let (rows, width) = rows(format, &lines[body])?;
    let mut reader = Reader { format, rows, width, warnings };
    let maze = reader.maze()?;
    reader.check_goal(&maze);
    reader.warnings.sort();
    Ok(MazeFile { format, maze, warnings: reader.warnings })
}

/// A line of the maze, and how many of its characters are indentation.
#[derive(Clone, Copy)]
struct Row<'a> {
    line: Line<'a>,
    indent: usize,
}

/// A line and a column of the file, from 1.
type Place = (usize, usize);

impl Row<'_> {
    fn characters(self) -> impl Iterator<Item = (Place, char)> {
        let numbered = (1..).zip(self.line.text.chars()).skip(self.indent);
        numbered.map(move |(column, character)| ((self.line.number, column), character))
    }

    fn len(&self) -> usize {
        self.characters().count()
    }
}

/// The maze's rows and its width, without the wall that `ija` leaves out.
fn rows<'a>(format: Format, body: &[Line<'a>]) -> Result<(Vec<Row<'a>>, usize), MazeError> {
    if format == Format::Ija {
        return ija_rows(body[0], &body[1..]);
    }
    // A row may begin with floor, so only the blanks that all rows share are indentation.
    let indent = body.iter().map(Line::indent).min().unwrap_or(0);
    let rows: Vec<_> = body.iter().map(|&line| Row { line, indent }).collect();
    let measured = if format == Format::Jpacman { &rows[..] } else { &rows[..1] };
    let width = measured.iter().map(Row::len).max().unwrap_or(0);
    Ok((rows, width))
}

fn ija_rows<'a>(header: Line, body: &[Line<'a>]) -> Result<(Vec<Row<'a>>, usize), MazeError> {
    let (height, width) = ija_header(header.text).unwrap_or_default();
    if height.max(width) > MAX_SIDE - 2 {
        let cause = format!(
            "with its wall, this size is past the limit of {MAX_SIDE} by {MAX_SIDE} fields"
        );
        return Err(MazeError::new(cause).on_line(header.number));
    }
    let disagree = |found: String, said: usize, line: &Line| {
        let cause = format!("{found}, but the header on line {} says {said}", header.number);
        Err(MazeError::new(cause).on_line(line.number))
    };
    let rows: Vec<_> = body.iter().map(|&line| Row { line, indent: line.indent() }).collect();
    if let Some(row) = rows.iter().take(height).find(|row| row.len() != width) {
        return disagree(format!("this row has {} fields", row.len()), width, &row.line);
    }
    if rows.len() != height {
        let line = body.get(height).or(body.last()).unwrap_or(&header);
        return disagree(format!("the maze has {} rows", rows.len()), height, line);
    }
    Ok((rows, width))
}

struct Reader<'a> {
    format: Format,
    rows: Vec<Row<'a>>,
    width: usize,
    warnings: Vec<Warning>,
}

impl Reader<'_> {
    /// The thickness of the wall that the file leaves out.
    fn border(&self) -> usize {
        usize::from(self.format == Format::Ija)
    }

    fn warn(&mut self, (line, column): Place, cause: impl Into<String>) {
        self.warnings.push(Warning::new(Some(line), Some(column), cause));
    }

    fn maze(&mut self) -> Result<Maze, MazeError> {
        let Self { format, width, .. } = *self;
        let border = self.border();
        let mut draft = Draft::new(width + 2 * border, self.rows.len() + 2 * border)?;
        let digit_start = self.check_characters();
        let mut extra_starts = Vec::new();
        draft.push_walls(border * (width + 2));
        for row in &self.rows {
            draft.push_walls(border);
            let mut characters = row.characters();
            for _ in 0..width {
                let Some((place, character)) = characters.next() else {
                    draft.push(Symbol::Floor)?;
                    continue;
                };
                let symbol = match format.symbol(character).unwrap_or(stand_in(format, character)) {
                    _ if digit_start == Some(place) => Symbol::Start,
                    Symbol::Start if draft.has_start() => {
                        extra_starts.push(place);
                        Symbol::Floor
                    }
                    symbol => symbol,
                };
                let (line, column) = place;
                draft.push(symbol).map_err(|error| error.on_line(line).in_column(column))?;
            }
            draft.push_walls(border);
        }
        draft.push_walls(border * (width + 2));
        for &place in extra_starts.iter().take(MAX_ALIKE) {
            self.warn(place, "this is a second start; the first one counts");
        }
        self.check_lengths();
        draft.finish(if format == Format::Ija { 'S' } else { 'P' })
    }

    fn check_lengths(&mut self) {
        let dropped = |row: &Row| row.characters().nth(self.width).map(|(place, _)| place);
        let cuts: Vec<_> = self.rows.iter().filter_map(dropped).take(MAX_ALIKE).collect();
        for place in cuts {
            self.warn(
                place,
                format!("this row is longer than the first; it is cut to {} fields", self.width),
            );
        }
    }

    /// Warns of odd characters, once for each. Gives the place of a digit that stands for Pacman.
    fn check_characters(&mut self) -> Option<Place> {
        let format = self.format;
        // Where each character first stands, and how often it occurs.
        let mut seen: BTreeMap<char, (Place, usize)> = BTreeMap::new();
        for (place, character) in self.rows.iter().flat_map(|row| row.characters().take(self.width))
        {
            let (_, count) = seen.entry(character).or_insert((place, 0));
            *count += 1;
        }
        let unknown = seen.iter().filter(|(character, _)| format.symbol(**character).is_none());
        for (&character, &(place, count)) in unknown.take(MAX_ALIKE) {
            let role =
                if stand_in(format, character) == Symbol::Ghost { "a ghost" } else { "floor" };
            let others = if count > 1 { format!(" ({count} times)") } else { String::new() };
            self.warn(place, format!("unknown character {character:?} is read as {role}{others}"));
        }
        for upper in ('A'..='Z').filter(|&letter| format.symbol(letter).is_some()) {
            let lower = upper.to_ascii_lowercase();
            if let (Some(&(one, _)), Some(&(other, _))) = (seen.get(&upper), seen.get(&lower)) {
                let place = one.max(other);
                self.warn(
                    place,
                    format!("{upper} and {lower} appear in both cases, and are read alike"),
                );
            }
        }
        if format != Format::Berkeley || seen.contains_key(&'P') || seen.contains_key(&'p') {
            return None;
        }
        let (digit, &(place, _)) = seen.range('1'..='9').next()?;
        self.warn(place, format!("there is no P, so the lowest digit, {digit}, is Pacman"));
        Some(place)
    }

    fn check_goal(&mut self, maze: &Maze) {
        let goal = Goal::of(maze);
        if let [(first, item), others @ ..] = goal.unreachable() {
            let row = self.rows[first.row as usize - self.border()];
            let place = (row.line.number, row.indent + first.col as usize + 1 - self.border());
            let what = Object::from(*item);
            let more = match others.len() {
                0 => String::new(),
                count => format!(", and {count} more elsewhere,"),
            };
            self.warn(
                place,
                format!("{what} here{more} cannot be reached; play leaves that out of the goal"),
            );
        }
        if goal.is_empty() {
            let cause = "there is nothing to collect and no exit; play puts a ball on every reachable field";
            self.warnings.push(Warning::new(None, None, cause));
        }
    }
}

/// What a character outside the format's table is read as.
fn stand_in(format: Format, character: char) -> Symbol {
    if format == Format::SoLong && character.is_alphabetic() {
        Symbol::Ghost
    } else {
        Symbol::Floor
    }
}
