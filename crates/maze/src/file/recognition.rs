//! Which notation a text is in. Each is tried. One that finds a start goes before one that finds
//! only a framed title, and then the one whose walls surround the most is taken.

use std::collections::BTreeMap;
use std::ops::Range;

use super::lines::{Line, Sign};
use super::notation::{Notation, Walls};
use super::parting::PUNCTUATION;
use super::{Format, body, look};
use crate::rows::Symbol;

/// Letters are common in any text, so a few of them are not yet walls.
const FEWEST_LETTER_WALLS: usize = 4;
/// Symbols that are read, but that Tricade writes in another way.
const NEVER_WRITTEN: &str = "pgkec23456789";

/// The notation, and which of the lines are the maze.
pub(super) fn recognize(lines: &[Line]) -> Option<(Notation<'static>, Range<usize>)> {
    let walled = Notation::all_walled().into_iter().filter_map(|notation| walled(notation, lines));
    let walled = walled.max_by_key(|fit| (fit.likeness, fit.outer_walls, fit.walls));
    let ija = ija(lines).filter(|ija| walled.as_ref().is_none_or(|other| ija.beats(other)));
    let fit = ija.or(walled).or_else(|| open_field(lines))?;
    Some((fit.notation, fit.body))
}

/// How much some lines are like a maze, from the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    /// One line, or words with no start.
    Title,
    Grid,
    GridWithStart,
}

impl Likeness {
    fn of(rows: &[Line], notation: &Notation) -> Self {
        let is_plain = |row: &Line| !look::has_words(row, notation);
        let has_start =
            |row: &Line| row.visible().any(|sign| notation.symbol(sign) == Some(Symbol::Start));
        match rows {
            [] | [_] => Self::Title,
            _ if rows.iter().any(|row| has_start(row) && is_plain(row)) => Self::GridWithStart,
            _ if rows.iter().all(is_plain) || rows.iter().any(has_start) => Self::Grid,
            _ => Self::Title,
        }
    }
}

/// How well some lines fit a notation.
struct Fit {
    notation: Notation<'static>,
    body: Range<usize>,
    likeness: Likeness,
    has_start: bool,
    is_enclosed: bool,
    /// These count signs.
    walls: usize,
    outer_walls: usize,
    known: usize,
    unknown: usize,
}

fn walled(notation: Notation<'static>, lines: &[Line]) -> Option<Fit> {
    lines.iter().flat_map(Line::visible).find(|&sign| notation.is_wall(sign))?;
    let body = body::find(lines, &notation)?;
    let fewest = if matches!(notation.walls, Walls::Letter(_)) { FEWEST_LETTER_WALLS } else { 1 };
    let fit = Fit::of(notation, body, lines);
    (fit.walls >= fewest && fit.known > fit.unknown).then_some(fit)
}

/// The format that is known by its first line, and need have no wall.
fn ija(lines: &[Line]) -> Option<Fit> {
    let notation = Notation::new(Format::Ija, Walls::Usual);
    let header = (0..lines.len()).find(|&index| look::size_at(index, lines).is_some())?;
    let rows = body::find(lines, &notation).unwrap_or(header + 1..lines.len());
    if rows.start <= header {
        return None;
    }
    let fit = Fit::of(notation, header + 1..rows.end, lines);
    (fit.known >= fit.unknown).then_some(fit)
}

/// With no wall to go by, the whole file must be as Tricade writes it.
fn open_field(lines: &[Line]) -> Option<Fit> {
    let signs = || lines.iter().flat_map(Line::visible);
    signs().find(|&sign| sign == Sign::Char('P'))?;
    let notations = [Format::Berkeley, Format::SoLong].map(|it| Notation::new(it, Walls::Usual));
    let is_its = |notation: &Notation| {
        signs().all(|sign| notation.expects(sign) && !sign.is_one_of(NEVER_WRITTEN))
    };
    Some(Fit::of(notations.into_iter().find(is_its)?, 0..lines.len(), lines))
}

impl Fit {
    fn of(notation: Notation<'static>, body: Range<usize>, lines: &[Line]) -> Self {
        let rows = &lines[body.clone()];
        let mut walls = 0;
        let mut known = 0;
        let mut has_start = false;
        let mut unknown = BTreeMap::new();
        for sign in rows.iter().flat_map(Line::visible) {
            match notation.symbol(sign) {
                Some(symbol) => {
                    known += 1;
                    walls += usize::from(symbol == Symbol::Wall);
                    has_start |= symbol == Symbol::Start;
                }
                None if sign.is_one_of(PUNCTUATION) => {}
                None => *unknown.entry(sign).or_insert(0) += 1,
            }
        }
        // A map of so_long may be filled with one letter of its own.
        let is_own = |sign: &Sign| notation.format == Format::SoLong && sign.is_letter();
        let own = unknown.iter().filter(|(sign, _)| is_own(sign)).map(|(_, &count)| count).max();
        let own = own.unwrap_or(0);
        Self {
            likeness: Likeness::of(rows, &notation),
            is_enclosed: outline(rows).all(|sign| notation.is_wall(sign)),
            outer_walls: outline(rows).filter(|&sign| notation.is_wall(sign)).count(),
            known: known + own,
            unknown: unknown.values().sum::<usize>() - own,
            notation,
            body,
            has_start,
            walls,
        }
    }

    /// Other mazes have a line with their size too.
    fn beats(&self, other: &Self) -> bool {
        let knows_as_much = self.known >= other.known;
        if self.has_start {
            knows_as_much || self.walls >= other.walls
        } else {
            // It leaves out the outer wall, so with one it needs some sign of its own.
            let has_own_sign = self.known > other.known;
            knows_as_much && !other.has_start && (has_own_sign || !other.is_enclosed)
        }
    }
}

/// The signs of the first and the last row, and those at the ends of each.
fn outline(rows: &[Line]) -> impl Iterator<Item = Sign> {
    let ends = rows.iter().flat_map(|row| [row.visible().next(), row.visible().next_back()]);
    let bars = [rows.first(), rows.last()].into_iter().flatten().flat_map(Line::visible);
    ends.flatten().chain(bars)
}
