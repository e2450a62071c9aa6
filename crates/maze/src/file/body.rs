//! Where the grid is, among titles, rules, fences and comments.
//!
//! Comments in a frame go first. Of the rest, the grid runs from the first line that is surely a row
//! to the last, and then outward over the lines that fit.

use std::ops::Range;

use super::lines::{Line, Sign, text_of, usual_length};
use super::notation::Notation;
use super::parting::{self, SEPARATORS};
use crate::rows::Symbol;

/// A word this long can mark its line as a title or comment.
const COMMENT_LETTERS: usize = 3;
/// What people underline a title with, or fence a text in.
const RULES: &str = "-=*_~`";
const LONGEST_SIZE_LINE: usize = 80;

/// The two numbers of a line such as `10 12` or `10 x 12`, unless it is a row among others like it.
pub(super) fn size_at(index: usize, lines: &[Line]) -> Option<(usize, usize)> {
    let size = two_numbers(lines.get(index)?)?;
    if index > 0 && index + 1 == lines.len() && lines[index - 1].len() == lines[index].len() {
        return None;
    }
    let neighbors = [index.checked_sub(1), Some(index + 1)].into_iter().flatten();
    let mut neighbors = neighbors.filter_map(|index| lines.get(index));
    neighbors.all(|line| two_numbers(line).is_none()).then_some(size)
}

fn two_numbers(line: &Line) -> Option<(usize, usize)> {
    let is_likely = line.len() <= LONGEST_SIZE_LINE && line.visible().next()?.is_number();
    let text = is_likely.then(|| text_of(&line.cells))?;
    let text = text.trim();
    let parted = text.split_once(['x', 'X', '×', ',', ';']);
    let (first, second) = parted.or(text.split_once([' ', '\t']))?;
    let number = |digits: &str| {
        let is_number = !digits.is_empty() && digits.bytes().all(|digit| digit.is_ascii_digit());
        is_number.then(|| digits.parse().unwrap_or(usize::MAX))
    };
    Some((number(first.trim())?, number(second.trim())?))
}

/// Which of the lines are the rows of a maze in this notation.
pub(super) fn find(lines: &[Line], notation: &Notation) -> Option<Range<usize>> {
    let looks: Vec<_> = (0..lines.len()).map(|index| Look::at(index, lines, notation)).collect();
    let has_words = looks.iter().any(|look| look.has_words);
    let Range { start, end } = between_comments(&looks);
    let has_walls = looks[start..end].iter().any(Look::is_walled);
    let is_likely = |look: &&Look| if has_walls { look.is_walled() } else { look.is_plain() };
    let (width, _) = usual_length(looks[start..end].iter().filter(is_likely).map(|look| look.line));

    let is_sure = |&index: &usize| {
        let look = &looks[index];
        let is_like_a_row = look.known > look.unknown && 2 * look.line.len() >= width;
        is_likely(&look) && is_like_a_row || look.is_open_row() && look.line.len() == width
    };
    let first = (start..end).find(is_sure)?;
    let last = (start..end).rfind(is_sure)?;
    let fits = |look: &&Look| look.fits(&lines[first], width, has_words);
    let above = looks[start..first].iter().rev().take_while(fits).count();
    let below = looks[last + 1..end].iter().take_while(fits).count();
    Some(first - above..last + 1 + below)
}

/// What a line looks like in one notation.
struct Look<'a> {
    line: &'a Line,
    has_start: bool,
    /// Three letters in a row that are not all symbols.
    has_words: bool,
    is_size: bool,
    /// How many of its signs are walls, how many are any symbol or digit, and how many are not.
    walls: usize,
    known: usize,
    unknown: usize,
}

impl<'a> Look<'a> {
    fn at(index: usize, lines: &'a [Line], notation: &Notation) -> Self {
        let line = &lines[index];
        let mut long_words = line.words().filter(|word| word.len() >= COMMENT_LETTERS);
        let mut look = Self {
            line,
            has_start: false,
            has_words: long_words.any(|word| !word.iter().all(|cell| notation.expects(cell.sign))),
            is_size: size_at(index, lines).is_some(),
            walls: 0,
            known: 0,
            unknown: 0,
        };
        for sign in line.visible() {
            let symbol = notation.symbol(sign);
            look.walls += usize::from(symbol == Some(Symbol::Wall));
            look.has_start |= symbol == Some(Symbol::Start);
            if symbol.is_some() || notation.expects(sign) || sign.is_number() {
                look.known += 1;
            } else if !sign.is_one_of(SEPARATORS) {
                look.unknown += 1;
            }
        }
        look
    }

    fn is_plain(&self) -> bool {
        !self.has_words && !self.is_size
    }

    fn is_walled(&self) -> bool {
        self.walls > 0 && self.is_plain()
    }

    /// Whether it has only symbols, and is none of the things that need no more than those.
    fn is_open_row(&self) -> bool {
        let is_number = self.line.visible().all(Sign::is_number);
        let has_letters = self.line.words().any(|word| word.len() >= COMMENT_LETTERS);
        let is_word = has_letters && self.walls == 0;
        self.is_plain() && self.unknown == 0 && !is_number && !is_word && !self.is_rule()
    }

    fn is_rule(&self) -> bool {
        self.walls == 0 && self.line.visible().all(|sign| sign.is_one_of(RULES))
    }

    /// Whether it is wall from end to end.
    fn is_bar(&self) -> bool {
        self.walls == self.line.visible().count()
    }

    /// Whether it is one more row, beside a `row` of a maze that is so wide.
    fn fits(&self, row: &Line, width: usize, has_title: bool) -> bool {
        let line = self.line;
        let items = |line: &Line| parting::list(&line.cells).map(|list| list.len());
        let has_as_many_items = || items(line).is_some_and(|count| items(row) == Some(count));
        let is_as_wide = line.len() == width || line.full_length == width || has_as_many_items();
        if self.is_rule() {
            is_as_wide && self.unknown == 0 && !has_title
        } else {
            is_as_wide && self.is_plain() || self.is_open_row()
        }
    }
}

/// The lines between the comments that have walls of their own, and so look like a maze.
fn between_comments(looks: &[Look]) -> Range<usize> {
    let is_parted = |above: &Look, below: &Look| {
        let are_two_bars = above.is_bar() && below.is_bar() && above.line.len() != below.line.len();
        are_two_bars || !below.line.gap.is_empty()
    };
    let mut blocks = Vec::new();
    let mut start = 0;
    for block in looks.chunk_by(|above, below| !is_parted(above, below)) {
        if block.iter().any(Look::is_walled) {
            blocks.push(start..start + block.len());
        }
        start += block.len();
    }

    let (width, _) = usual_length(looks.iter().filter(|it| it.is_walled()).map(|it| it.line));
    let mut range = 0..looks.len();
    let mut blocks = &blocks[..];
    while let [top, next, ..] = blocks
        && is_comment(&looks[top.clone()], [&looks[top.end - 1], &looks[next.start]], width)
    {
        range.start = top.end;
        blocks = &blocks[1..];
    }
    while let [.., next, bottom] = blocks
        && is_comment(&looks[bottom.clone()], [&looks[next.end - 1], &looks[bottom.start]], width)
    {
        range.end = bottom.start;
        blocks = &blocks[..blocks.len() - 1];
    }
    range
}

/// The two lines are those at which the block and the rest meet, and the width is the maze's.
fn is_comment(block: &[Look], [above, below]: [&Look; 2], width: usize) -> bool {
    let has_words = block.iter().any(|look| look.has_words);
    let has_start = block.iter().any(|look| look.has_start && !look.has_words);
    let is_framed = [block.first(), block.last()].into_iter().flatten().all(Look::is_bar);
    let is_apart = !below.line.gap.is_empty() && above.line.len() != below.line.len();
    let is_ornament = |look: &Look| look.known == look.walls && look.line.len() != width;
    let is_bare = block.iter().all(|look| look.has_words || is_ornament(look));
    has_words && !has_start && (is_framed || is_apart && is_bare)
}
