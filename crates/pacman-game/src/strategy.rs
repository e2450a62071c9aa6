//! How ghosts decide where to go: the timer that switches between scatter and chase, the target of
//! each color, and the choice of a way toward that target.

use engine::{Random, TICKS_PER_SECOND};
use maze::{Direction, Grid, Position, Ways};
use rules::GhostColor;

use crate::ghost::Ghost;
use crate::playfield::Playfield;
use crate::tuning::Tuning;
use crate::{GhostMode, Ghosts};

/// The timer that switches the ghosts between scatter phases and chase phases.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Phases {
    /// The number of the current phase, counted from 0. The odd phases are chases.
    pub(crate) number: u32,
    /// The ticks until the next phase. This is 0 in the last phase, which never ends.
    pub(crate) ticks_left: u32,
}

impl Phases {
    pub(crate) fn nth(number: u32, seconds: &[u32]) -> Self {
        let ticks_left = seconds.get(number as usize).map_or(0, |s| s * TICKS_PER_SECOND);
        Self { number, ticks_left }
    }

    /// Advances the timer by `ticks`. Returns whether a new phase began.
    #[inline]
    pub(crate) fn advance_by(&mut self, ticks: u32, tuning: &Tuning) -> bool {
        if self.ticks_left > ticks {
            self.ticks_left -= ticks;
            return false;
        }
        let is_last = self.ticks_left == 0;
        if !is_last {
            *self = Self::nth(self.number + 1, tuning.phase_seconds);
        }
        !is_last
    }

    pub(crate) fn mode(self) -> GhostMode {
        if self.number % 2 == 1 { GhostMode::Chase } else { GhostMode::Scatter }
    }
}

/// Everything that the ghosts base their decisions on.
pub(crate) struct Chase<'a> {
    pub(crate) playfield: &'a Playfield,
    pub(crate) ghosts: &'a [Ghost],
    /// The direction that Pacman faces.
    pub(crate) heading: Direction,
    pub(crate) phases: Phases,
}

impl Chase<'_> {
    /// Chooses among two or more `ways` for a roaming ghost. A ghost that is frightened or strays
    /// chooses at random, and any other ghost heads for its target.
    #[inline(always)]
    pub(crate) fn way_at_junction(
        &self,
        number: usize,
        mut ways: Ways,
        ghost_kind: Ghosts,
        random: &mut Random,
    ) -> Option<Direction> {
        if self.playfield.is_super() || ghost_kind.strays(random) {
            return ways.nth(random.below(ways.len() as u32) as usize);
        }
        let from = self.ghosts[number].field;
        nearest_way(self.playfield.maze.grid(), from, ways, self.target(number))
    }

    /// Returns the field that a roaming ghost heads for while it is not frightened.
    #[inline(always)]
    pub(crate) fn target(&self, number: usize) -> Position {
        let color = GhostColor::nth(number);
        let own_corner = corner(color, self.playfield.maze.grid());
        if self.phases.mode() == GhostMode::Scatter {
            return own_corner;
        }
        let hunt = Hunt {
            pacman: self.playfield.pacman(),
            heading: self.heading,
            red: self.ghosts[0].field,
            own: self.ghosts[number].field,
            own_corner,
            shy_distance: self.playfield.tuning.shy_distance,
        };
        chase_target(color, &hunt)
    }
}

/// The facts from which a chasing ghost works out its target.
struct Hunt {
    pacman: Position,
    heading: Direction,
    red: Position,
    own: Position,
    own_corner: Position,
    shy_distance: i32,
}

impl Hunt {
    /// Returns the field that is this many fields in front of Pacman.
    #[inline]
    fn ahead(&self, fields: i32) -> Position {
        self.pacman.toward(self.heading, fields)
    }

    /// Returns whether the ghost is closer to Pacman than this many fields, in a straight line.
    #[inline]
    fn is_within(&self, fields: i32) -> bool {
        squared_distance(self.own, self.pacman) < fields.pow(2)
    }
}

fn corner(color: GhostColor, grid: &Grid) -> Position {
    let (bottom, right) = (grid.height() as i32 - 1, grid.width() as i32 - 1);
    let is_at_bottom = matches!(color, GhostColor::White | GhostColor::Yellow);
    let is_at_right = matches!(color, GhostColor::Red | GhostColor::White);
    Position::new(bottom * i32::from(is_at_bottom), right * i32::from(is_at_right))
}

#[inline(always)]
fn chase_target(color: GhostColor, hunt: &Hunt) -> Position {
    match color {
        GhostColor::Red => hunt.pacman,
        GhostColor::Purple => hunt.ahead(4),
        // White aims at the side opposite red, so that the two ghosts close in from both sides.
        GhostColor::White => mirrored(hunt.red, hunt.ahead(2)),
        GhostColor::Yellow if hunt.is_within(hunt.shy_distance) => hunt.own_corner,
        GhostColor::Yellow => hunt.pacman,
    }
}

/// Returns the way whose next field is closest to the target. In a tie, the way that comes first in
/// `ways` wins.
#[inline(always)]
pub(crate) fn nearest_way(
    grid: &Grid,
    from: Position,
    ways: Ways,
    target: Position,
) -> Option<Direction> {
    let mut nearest = (None, i32::MAX);
    for way in ways {
        let distance = squared_distance(grid.beside(from, way), target);
        if distance < nearest.1 {
            nearest = (Some(way), distance);
        }
    }
    nearest.0
}

#[inline]
fn mirrored(point: Position, through: Position) -> Position {
    Position::new(2 * through.row - point.row, 2 * through.col - point.col)
}

#[inline]
fn squared_distance(a: Position, b: Position) -> i32 {
    (a.row - b.row).pow(2) + (a.col - b.col).pow(2)
}
