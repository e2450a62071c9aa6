//! What the signs of a file stand for: by a format as people vary it, or by a legend.

use super::lines::Sign;
use super::{Format, Legend};
use crate::Item::SuperBall;
use crate::rows::Symbol::{self, Door, Floor, Ghost, Item, Wall};
use crate::rows::Table;

/// Floor that can be seen, where a blank would be taken for a margin.
pub(super) const VISIBLE_FLOOR: char = '_';
/// What many boards have that are otherwise JPacman's.
const JPACMAN_EXTRAS: Table =
    &[('O', Item(SuperBall)), ('*', Item(SuperBall)), ('-', Door), (VISIBLE_FLOOR, Floor)];
const ASCII: usize = 128;

/// What walls are drawn with.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Walls {
    /// The format's own character.
    Usual,
    Letter(char),
    /// Box-drawing and block characters.
    Drawn,
}

pub(super) struct Notation<'a> {
    pub(super) format: Format,
    pub(super) walls: Walls,
    pub(super) legend: Option<&'a Legend>,
    ascii: [Option<Symbol>; ASCII],
}

impl<'a> Notation<'a> {
    /// Those that are known by their walls. Of two that fit alike, the later one is taken.
    pub(super) fn all_walled() -> [Self; 6] {
        [
            Self::new(Format::Jpacman, Walls::Drawn),
            Self::new(Format::Jpacman, Walls::Letter('W')),
            Self::new(Format::Jpacman, Walls::Letter('X')),
            Self::new(Format::SoLong, Walls::Usual),
            Self::new(Format::Jpacman, Walls::Usual),
            Self::new(Format::Berkeley, Walls::Usual),
        ]
    }

    pub(super) fn new(format: Format, walls: Walls) -> Self {
        let mut notation = Self { format, walls, legend: None, ascii: [None; ASCII] };
        for &(character, symbol) in format.table() {
            match (symbol, walls) {
                (Wall, Walls::Letter(letter)) => notation.learn(letter, Wall),
                (Wall, Walls::Drawn) => {}
                // so_long has no letter for a ghost. Each letter is read as one, with a warning.
                (Ghost, _) if format == Format::SoLong => {}
                _ => notation.learn(character, symbol),
            }
        }
        if format == Format::Berkeley {
            notation.learn(VISIBLE_FLOOR, Floor);
            for digit in '1'..='9' {
                notation.learn(digit, Ghost);
            }
        } else if format == Format::Jpacman {
            for &(character, symbol) in JPACMAN_EXTRAS {
                notation.learn(character, symbol);
            }
        }
        notation
    }

    /// What the legend leaves out means what it does among `#` walls.
    pub(super) fn of_legend(legend: &'a Legend) -> Self {
        let mut notation = Self::new(Format::Jpacman, Walls::Usual);
        notation.learn('%', Wall);
        Self { legend: Some(legend), ..notation }
    }

    fn learn(&mut self, character: char, symbol: Symbol) {
        for case in [character.to_ascii_lowercase(), character.to_ascii_uppercase()] {
            self.ascii[case as usize] = Some(symbol);
        }
    }

    #[inline]
    pub(super) fn symbol(&self, sign: Sign) -> Option<Symbol> {
        if let Some(symbol) = self.legend.and_then(|legend| legend.symbol(sign)) {
            return Some(symbol);
        }
        match sign {
            Sign::Char(character) if character.is_ascii() => self.ascii[character as usize],
            _ => (self.walls == Walls::Drawn && sign.is(is_drawn_wall)).then_some(Wall),
        }
    }

    pub(super) fn knows(&self, sign: Sign) -> bool {
        self.symbol(sign).is_some()
    }

    pub(super) fn has_in_legend(&self, sign: Sign) -> bool {
        self.legend.is_some_and(|legend| legend.symbol(sign).is_some())
    }

    pub(super) fn is_wall(&self, sign: Sign) -> bool {
        self.symbol(sign) == Some(Wall)
    }

    /// Whether it is known, or is what Tricade writes for a ghost of so_long.
    pub(super) fn expects(&self, sign: Sign) -> bool {
        self.knows(sign) || sign == Sign::Char('G')
    }
}

fn is_drawn_wall(character: char) -> bool {
    // The lightest shade is what people draw floor with.
    character != '░' && matches!(character, '─'..='▟' | '■' | '⬛')
}
