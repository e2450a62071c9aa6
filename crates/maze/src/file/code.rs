//! Rows that stand in source code or JSON, as strings or as lists. No language is parsed: the rows
//! are the largest run of strings or lists that are alike.

use std::cmp::Reverse;
use std::ops::Range;

use super::lines::{self, Cell, Line, Sign};
use super::parting;

const QUOTES: &str = "\"'`";
const LINE_BREAK: Sign = Sign::Char('\n');
const BACKSLASH: Sign = Sign::Char('\\');
/// Narrower strings are no rows, but such things as the keys of a legend.
const NARROWEST: usize = 3;

/// A string or a list.
struct Piece {
    /// Of the text's cells, with its quotes or brackets.
    span: Range<usize>,
    /// At least one. A string may hold many.
    rows: Vec<Line>,
}

/// The grid that a text holds as code.
pub(super) struct Found {
    pub(super) rows: Vec<Line>,
    /// Which of the text's cells they take up.
    pub(super) span: Range<usize>,
    /// The first line of each other grid that begins as this one does.
    pub(super) others: Vec<u32>,
}

pub(super) fn find_rows(text: &[Cell]) -> Option<Found> {
    let pieces = pieces(text);
    let runs = pieces.chunk_by(|one, next| belong_together(one, next, text));
    let mut grids: Vec<_> = runs.filter(|run| area(run) > 0).collect();
    grids.sort_by_cached_key(|run| Reverse(area(run)));
    let (grid, others) = grids.split_first()?;
    let alike = others.iter().filter(|other| other[0].first_sign() == grid[0].first_sign());
    Some(Found {
        rows: grid.iter().flat_map(|piece| piece.rows.iter().cloned()).collect(),
        span: grid.first()?.span.start..grid.last()?.span.end,
        others: alike.map(|other| other[0].rows[0].number).collect(),
    })
}

impl Piece {
    fn first_sign(&self) -> Sign {
        self.rows[0].cells[0].sign
    }
}

fn belong_together(one: &Piece, next: &Piece, text: &[Cell]) -> bool {
    let between = || text[one.span.end..next.span.start].iter().map(|cell| cell.sign);
    let first_bracket = between().find(|sign| sign.is_one_of("[]{}"));
    let has_list_ended = first_bracket.is_some_and(|sign| sign.is_one_of("]}"));
    if has_list_ended || one.rows.len() > 1 || next.rows.len() > 1 {
        return false;
    }
    let (above, below) = (one.rows[0].full_length, next.rows[0].full_length);
    let are_listed = between().all(|sign| sign.is_blank() || sign.is_one_of(",+"));
    let are_alike =
        one.first_sign() == next.first_sign() && above.abs_diff(below) < above.min(below);
    are_listed || are_alike || above == below
}

/// The cells in its rows of the usual length, if there are several.
fn area(run: &[Piece]) -> usize {
    let (width, height) = lines::usual_length(run.iter().flat_map(|piece| &piece.rows));
    if width >= NARROWEST && height > 1 { width * height } else { 0 }
}

fn pieces(text: &[Cell]) -> Vec<Piece> {
    let mut pieces: Vec<Piece> = Vec::new();
    let mut open_bracket = None;
    let mut at = 0;
    while let Some(&Cell { sign, .. }) = text.get(at) {
        if let Some(string) = string_at(at, text) {
            at = string.span.end;
            pieces.extend(Some(string).filter(|string| !string.rows.is_empty()));
            continue;
        }
        if is_comment_at(at, text) {
            at += text[at..].iter().take_while(|cell| cell.sign != LINE_BREAK).count();
        } else if sign.is_one_of("[{(") {
            open_bracket = Some(at);
        } else if sign.is_one_of("]})")
            && let Some(open) = open_bracket.take()
            && let Some(row) = parting::list(&text[open + 1..at])
        {
            // The strings in this list are its cells.
            pieces.truncate(pieces.partition_point(|piece| piece.span.start < open));
            pieces.push(Piece { span: open..at + 1, rows: vec![row] });
        }
        at += 1;
    }
    pieces
}

fn is_comment_at(start: usize, text: &[Cell]) -> bool {
    let mut signs = text[start..].iter().map(|cell| cell.sign);
    let (first, second) = (signs.next(), signs.next());
    let opens = |[one, other]: [char; 2]| {
        (first, second) == (Some(Sign::Char(one)), Some(Sign::Char(other)))
    };
    opens(['/', '/']) || opens(['#', ' '])
}

/// The string that opens at this cell, if one does.
fn string_at(start: usize, text: &[Cell]) -> Option<Piece> {
    let quote = Some(text[start].sign).filter(|sign| sign.is_one_of(QUOTES))?;
    let before = text[..start].iter().rev().map(|cell| cell.sign);
    let mut before = before.take_while(|&sign| sign != LINE_BREAK).peekable();
    if quote == Sign::Char('\'') && before.peek().is_some_and(|sign| sign.is_letter()) {
        return None;
    }
    let are_quotes = |cells: &[Cell]| cells.iter().all(|cell| cell.sign == quote);
    let quotes = if text.get(start..start + 3).is_some_and(are_quotes) { 3 } else { 1 };
    let rest = &text[start + quotes..];
    if quote == Sign::Char('`') && quotes == 3 {
        // This is Markdown's fence, and what it holds may be code.
        return Some(Piece { span: start..start + quotes, rows: Vec::new() });
    }
    let inside = &rest[..rest.windows(quotes).position(are_quotes)?];
    // A stray quote in a title must not swallow the lines under it.
    let has_lines = inside.iter().any(|cell| cell.sign == LINE_BREAK);
    if has_lines && quotes == 1 && !before.any(|sign| sign.is_one_of("=(")) {
        return None;
    }
    let span = start..start + inside.len() + 2 * quotes;
    Some(Piece { span, rows: rows_in_string(inside) })
}

fn rows_in_string(inside: &[Cell]) -> Vec<Line> {
    let mut cells = Vec::new();
    let mut rest = inside.iter().copied();
    while let Some(cell) = rest.next() {
        if cell.sign != BACKSLASH {
            cells.push(cell);
            continue;
        }
        match rest.next() {
            Some(next) if next.sign.is_one_of("nr\n") => {
                cells.push(Cell { sign: LINE_BREAK, ..next });
            }
            escaped => cells.extend(escaped),
        }
    }
    let mut rows = lines::split(&cells);
    // A string of blanks is a row of floor.
    if let (true, Some(first)) = (rows.is_empty(), cells.first())
        && cells.iter().all(|cell| cell.sign == Sign::BLANK)
    {
        let (number, _) = first.place;
        rows.push(Line { number, full_length: cells.len(), cells, gap: Vec::new() });
    }
    rows
}
