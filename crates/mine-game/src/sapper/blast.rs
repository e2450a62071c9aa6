//! Which pieces a blast touches, and what the blast does to them.

use geometry::Point;

use super::{Cell, Event, Grid, PHYSICS, Piece, sweep};

/// The radius of a mine's blast. The blast touches a piece that is two cells away along one axis,
/// but not a piece that is two cells away along both.
pub const CHAIN_RADIUS: f64 = 76.0;

impl Grid {
    /// Returns the cells of the mines and crates that the blast of the mine in this cell would
    /// touch.
    pub fn reach_of(&self, mine: Cell) -> Vec<Cell> {
        let mut cells = self.touched(mine.center(), CHAIN_RADIUS);
        cells.retain(|&cell| cell != mine);
        cells
    }

    /// Returns the cells of the mines and crates that a blast touches.
    pub(crate) fn touched(&self, center: Point, radius: f64) -> Vec<Cell> {
        let is_touched = |&(cell, piece): &(Cell, Piece)| {
            !piece.is_fixed() && gap(center, cell, piece) <= radius && !self.shelters(cell, center)
        };
        self.pieces_near(center, center, radius).filter(is_touched).map(|(cell, _)| cell).collect()
    }

    /// Returns whether a rock lies between a blast and the center of a cell.
    fn shelters(&self, cell: Cell, blast: Point) -> bool {
        let mut rocks =
            self.pieces_near(blast, cell.center(), 0.0).filter(|&(_, piece)| piece == Piece::Rock);
        rocks.any(|(rock, _)| sweep::entry(blast, cell.center(), rock.rectangle()).is_some())
    }

    pub(super) fn blast(&mut self, center: Point, radius: f64, report: &mut impl FnMut(Event)) {
        for at in self.touched(center, radius) {
            let (left, event) = match self.get(at) {
                Some(Piece::Crate) => (None, Event::CrateBroken { at }),
                Some(Piece::Armored) => (Some(Piece::Mine), Event::ArmorStripped { at }),
                Some(Piece::Mine | Piece::Crawler(_)) => {
                    (Some(Piece::Lit), Event::MineCleared { at })
                }
                _ => continue,
            };
            self.set(at, left);
            report(event);
        }
    }

    /// Blows up the mines that are lit. Any mines that these blasts light will blow up in the next
    /// link of the chain.
    pub(super) fn blow_lit_mines(&mut self, link: u32, report: &mut impl FnMut(Event)) {
        for at in self.cells_with(|piece| piece == Piece::Lit) {
            self.set(at, None);
            report(Event::MineBlew { at, link });
            self.blast(at.center(), CHAIN_RADIUS, report);
        }
    }
}

/// Returns the distance from a point to the edge of a piece. A block is square, and a mine is
/// round.
fn gap(point: Point, cell: Cell, piece: Piece) -> f64 {
    let center = cell.center();
    let (half_side, radius) =
        if piece.is_block() { (Cell::SIDE / 2.0, 0.0) } else { (0.0, PHYSICS.mine_radius) };
    let across = ((point.x - center.x).abs() - half_side).max(0.0);
    let down = ((point.y - center.y).abs() - half_side).max(0.0);
    (across * across + down * down).sqrt() - radius
}
