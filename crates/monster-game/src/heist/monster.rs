//! The three kinds of monster, and what each one goes for.

use crate::{Cell, Player};

/// A hound smells a player who is at most this many cells away on both axes.
const SCENT_RANGE: i32 = 2;

/// What a monster does about a player whom it cannot see.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// It stands still.
    Watcher,
    /// It walks to the cell where the player was last visible.
    Tracker,
    /// It goes for a player who is near, and else stands still.
    Hound,
}

/// What a monster knows of the player.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mind {
    /// It sees the player there.
    Sees(Cell),
    /// It smells the player there.
    Smells(Cell),
    /// It last saw the player there.
    Remembers(Cell),
    /// It has lost the player.
    Lost,
}

/// A monster in a room. It is small, since the solver holds millions.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Monster {
    kind: Kind,
    x: u8,
    y: u8,
}

impl Kind {
    /// `"watcher"`, `"tracker"` or `"hound"`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Watcher => "watcher",
            Self::Tracker => "tracker",
            Self::Hound => "hound",
        }
    }
}

impl Mind {
    /// The cell that the monster walks toward.
    pub fn goal(self) -> Option<Cell> {
        match self {
            Self::Sees(cell) | Self::Smells(cell) | Self::Remembers(cell) => Some(cell),
            Self::Lost => None,
        }
    }
}

impl Monster {
    pub(super) fn new(kind: Kind, cell: Cell) -> Self {
        Self { kind, x: cell.x as u8, y: cell.y as u8 }
    }

    /// Its kind.
    pub fn kind(self) -> Kind {
        self.kind
    }

    /// Where it stands.
    pub fn cell(self) -> Cell {
        Cell { x: self.x.into(), y: self.y.into() }
    }

    /// Whether it would find an invisible player on this cell. Walls do not stop a scent.
    pub fn smells(self, cell: Cell) -> bool {
        self.kind == Kind::Hound && self.cell().steps_to(cell) <= SCENT_RANGE
    }

    /// `vanished_at` is where a player who is invisible was last visible.
    pub(super) fn mind(self, player: &Player, vanished_at: Cell) -> Mind {
        match self.kind {
            _ if player.is_visible() => Mind::Sees(player.cell()),
            Kind::Tracker if self.cell() != vanished_at => Mind::Remembers(vanished_at),
            _ if self.smells(player.cell()) => Mind::Smells(player.cell()),
            _ => Mind::Lost,
        }
    }
}
