//! The symbols of the four formats, and how a file is recognized by them.

use std::fmt;
use std::ops::Range;

use super::lines::Line;
use crate::Item::{Ball, Exit, Key, SuperBall};
use crate::rows::Symbol::{Door, Floor, Ghost, Item, Start, Wall};
use crate::rows::{Legend, Symbol};

/// A word this long can mark its line as a title or comment.
const COMMENT_LETTERS: usize = 3;

/// The kinds of maze file.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// The `.lay` files of Berkeley's CS188, and Tricade's own.
    Berkeley,
    /// The maps of the IJA course at Brno University of Technology.
    Ija,
    /// JPacman's boards.
    Jpacman,
    /// The `.ber` files of 42 school's so_long.
    SoLong,
}

impl Format {
    /// `"berkeley"`, `"ija"`, `"jpacman"` or `"so_long"`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Berkeley => "berkeley",
            Self::Ija => "ija",
            Self::Jpacman => "jpacman",
            Self::SoLong => "so_long",
        }
    }

    #[rustfmt::skip]
    pub(crate) const fn legend(self) -> Legend {
        match self {
            Self::Berkeley => &[('%', Wall), (' ', Floor), ('P', Start), ('G', Ghost),
                                ('.', Item(Ball)), ('O', Item(SuperBall)), ('-', Door)],
            Self::Ija =>      &[('X', Wall), ('.', Floor), ('S', Start), ('G', Ghost),
                                ('K', Item(Key)), ('T', Item(Exit))],
            Self::Jpacman =>  &[('#', Wall), (' ', Floor), ('P', Start), ('G', Ghost),
                                ('.', Item(Ball))],
            Self::SoLong =>   &[('1', Wall), ('0', Floor), ('P', Start),
                                ('C', Item(Key)), ('E', Item(Exit))],
        }
    }

    /// What a character stands for, in either case.
    pub(super) fn symbol(self, character: char) -> Option<Symbol> {
        if self == Self::Berkeley && matches!(character, '1'..='9') {
            return Some(Ghost);
        }
        let upper = character.to_ascii_uppercase();
        self.legend().iter().find(|&&(known, _)| known == upper).map(|&(_, symbol)| symbol)
    }

    /// The format of these lines, and which of them are the maze and not a title or comment.
    pub(super) fn recognize(lines: &[Line]) -> Option<(Self, Range<usize>)> {
        let ija = Self::Ija.body(lines);
        if lines[ija.clone()].first().is_some_and(|line| ija_header(line.text).is_some()) {
            return Some((Self::Ija, ija));
        }
        let candidates = [Self::SoLong, Self::Jpacman, Self::Berkeley].into_iter();
        let walled = candidates.filter_map(|format| {
            let body = format.body(lines);
            Some((format.walls(&lines[body.clone()])?, format, body))
        });
        walled.max_by_key(|&(walls, ..)| walls).map(|(_, format, body)| (format, body))
    }

    /// The number of walls, if there are any and most of what is written is this format's symbols.
    fn walls(self, lines: &[Line]) -> Option<usize> {
        let mut walls = 0;
        let mut known = 0;
        let mut unknown = 0;
        for character in lines.iter().flat_map(|line| line.text.chars()).filter(|&c| c != ' ') {
            match self.symbol(character) {
                Some(Wall) => walls += 1,
                Some(_) => known += 1,
                None if character.is_whitespace() => {}
                None => unknown += 1,
            }
        }
        (walls > 0 && walls + known > unknown).then_some(walls)
    }

    fn body(self, lines: &[Line]) -> Range<usize> {
        let is_comment = |line: &&Line| self.is_comment(line.text);
        let start = lines.iter().take_while(is_comment).count();
        start..lines.len() - lines[start..].iter().rev().take_while(is_comment).count()
    }

    /// Whether a line has three letters in a row that are not all symbols.
    fn is_comment(self, text: &str) -> bool {
        // Letters in an encoding other than UTF-8 arrive as U+FFFD or as control characters.
        let is_garbled =
            |c: char| c == char::REPLACEMENT_CHARACTER || c.is_control() && !c.is_whitespace();
        let is_letter = |c: char| c.is_alphabetic() || is_garbled(c);
        text.split(|c| !is_letter(c)).any(|word| {
            word.chars().count() >= COMMENT_LETTERS
                && word.chars().any(|c| self.symbol(c).is_none())
        })
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The rows and columns of a header such as `10 12` or `10 x 12`.
pub(super) fn ija_header(text: &str) -> Option<(usize, usize)> {
    let text = text.trim();
    let (rows, cols) = text.split_once(['x', 'X', ',', ';']).or(text.split_once([' ', '\t']))?;
    let number = |digits: &str| {
        let is_number = !digits.is_empty() && digits.bytes().all(|digit| digit.is_ascii_digit());
        is_number.then(|| digits.parse().unwrap_or(usize::MAX))
    };
    Some((number(rows.trim())?, number(cols.trim())?))
}
