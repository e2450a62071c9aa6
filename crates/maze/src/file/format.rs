//! The four formats, and the characters that each is written in.

use std::fmt;

use crate::Item::{Ball, Exit, Key};
use crate::rows::Symbol::{Floor, Ghost, Item, Start, Wall};
use crate::rows::{OWN_TABLE, Table};

/// The kinds of maze file.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// The `.lay` files of Berkeley's CS188, and Tricade's own.
    Berkeley,
    /// The maps of the IJA course at Brno University of Technology.
    Ija,
    /// JPacman's boards, and those that are like them but for their walls.
    Jpacman,
    /// The `.ber` files of 42 school's so_long.
    SoLong,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[Self::Berkeley, Self::Ija, Self::Jpacman, Self::SoLong];

    /// `"berkeley"`, `"ija"`, `"jpacman"` or `"so_long"`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Berkeley => "berkeley",
            Self::Ija => "ija",
            Self::Jpacman => "jpacman",
            Self::SoLong => "so_long",
        }
    }

    /// How the names of its files usually end, after the dot.
    pub const fn extension(self) -> &'static str {
        match self {
            Self::Berkeley => "lay",
            Self::Ija | Self::Jpacman => "txt",
            Self::SoLong => "ber",
        }
    }

    #[rustfmt::skip]
    pub(crate) const fn table(self) -> Table {
        match self {
            Self::Berkeley => OWN_TABLE,
            Self::Ija =>     &[('X', Wall), ('.', Floor), ('S', Start), ('G', Ghost),
                               ('K', Item(Key)), ('T', Item(Exit))],
            Self::Jpacman => &[('#', Wall), (' ', Floor), ('P', Start), ('G', Ghost),
                               ('.', Item(Ball))],
            Self::SoLong =>  &[('1', Wall), ('0', Floor), ('P', Start), ('G', Ghost),
                               ('C', Item(Key)), ('E', Item(Exit))],
        }
    }

    /// The thickness of the wall that its files leave out.
    pub(super) fn border(self) -> usize {
        usize::from(self == Self::Ija)
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
