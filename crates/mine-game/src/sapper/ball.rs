//! The flight of a ball among blocks. The ball follows the arc of a [`CannonBall`], and each bounce
//! adds a constant velocity to that arc.

use geometry::Point;

use super::grid::Skyline;
use super::sweep::{self, Entry};
use super::{BallKind, Cell, Event, Grid, Piece};
use crate::physics::square;
use crate::{CannonBall, Physics};

/// The physical constants of every field. The cannon and the blast are the same as in Mines, but
/// the mines are larger and the wind can be stronger. Replays depend on these constants, so they
/// must never change.
pub static PHYSICS: Physics =
    Physics { strongest_wind: 9, mine_radius: 16.0, ..crate::physics::VERSION_1_PHYSICS };

pub(super) const RADIUS: f64 = 6.0;
/// The fraction of its speed toward a spring that a ball keeps when it bounces off.
const SPRINGINESS: f64 = 0.85;
/// The same fraction for a bouncer's own bounce. It is low, so that the ball skips under roofs.
const BOUNCER_SPRINGINESS: f64 = 0.5;
/// A ball's flight ends if it is still in the air after this many ticks, or if it hits a spring after
/// `MOST_BOUNCES` bounces.
pub(super) const FUSE_TICKS: u32 = 228;
const MOST_BOUNCES: u32 = 6;
/// A ball stops short of a block by this fraction of one tick's path, so that rounding never puts
/// it inside the block.
const CLEARANCE: f64 = 1e-6;
/// A ball that bounces back to this x coordinate has reached the cannon's platform, and is out of
/// the field.
const PLATFORM_X: f64 = 148.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Ball {
    arc: CannonBall,
    pub(crate) at: Point,
    /// The velocity that the ball's bounces have added to its arc.
    bounce_velocity: Point,
    bounces: u32,
    /// What the ball will do at the next thing that it meets. A drill or a bouncer is a plain ball
    /// once it has done its trick.
    pub(super) acts_as: BallKind,
    /// Whether the ball is a drill that is inside its wall.
    is_boring: bool,
    skyline: Skyline,
}

/// The state of a ball's flight after a tick.
pub(crate) enum Flight {
    GoesOn,
    /// The ball has met something, and explodes or becomes a mine.
    Lands,
    Lost,
}

impl Ball {
    pub(crate) fn new(arc: CannonBall, kind: BallKind, skyline: Skyline) -> Self {
        Self {
            arc,
            at: arc.position(),
            bounce_velocity: Point::default(),
            bounces: 0,
            acts_as: kind,
            is_boring: false,
            skyline,
        }
    }

    pub(crate) fn age(&self) -> u32 {
        self.arc.age
    }

    /// Returns the ball as it is one tick before its flight ends.
    pub(super) fn before_landing(mut self, grid: &Grid) -> Self {
        loop {
            let before = self;
            if !matches!(self.fly(grid, &mut |_| {}), Flight::GoesOn) {
                return before;
            }
        }
    }

    /// Moves the ball for one tick.
    pub(crate) fn fly(&mut self, grid: &Grid, report: &mut impl FnMut(Event)) -> Flight {
        let travel = self.next_travel();
        let to = self.ahead(travel, 1.0);
        let has_landed = if let Some((cell, entry)) = self.first_hit(to, grid) {
            self.at = self.ahead(travel, (entry.fraction - CLEARANCE).max(0.0));
            !self.get_past_piece(cell, grid, travel, entry, report)
        } else if to.y >= PHYSICS.ground {
            self.at = self.ahead(travel, (PHYSICS.ground - self.at.y) / travel.y);
            !self.rebound(travel, false, report)
        } else {
            self.at = to;
            self.is_boring = self.is_boring && self.is_in_wall(grid);
            false
        };
        let is_back = travel.x < 0.0 && self.at.x < PLATFORM_X;
        if has_landed {
            Flight::Lands
        } else if is_back || self.at.x > PHYSICS.width + Cell::SIDE {
            Flight::Lost
        } else if self.arc.age() == FUSE_TICKS {
            Flight::Lands
        } else {
            Flight::GoesOn
        }
    }

    /// Lets the ball bounce off a piece or bore into it, if the ball can. Returns whether it could.
    fn get_past_piece(
        &mut self,
        cell: Cell,
        grid: &Grid,
        travel: Point,
        entry: Entry,
        report: &mut impl FnMut(Event),
    ) -> bool {
        match grid.get(cell) {
            Some(Piece::Spring) if self.bounces < MOST_BOUNCES => {
                self.bounce(travel, entry.is_by_side, SPRINGINESS);
                report(Event::Bounced { at: cell });
                true
            }
            Some(piece) if is_wall(piece) && self.acts_as == BallKind::Drill => {
                self.acts_as = BallKind::Plain;
                self.is_boring = true;
                report(Event::Drilled { at: self.at });
                true
            }
            _ => self.rebound(travel, entry.is_by_side, report),
        }
    }

    /// Lets a bouncer make its one bounce. Returns whether the ball bounced.
    fn rebound(&mut self, travel: Point, is_by_side: bool, report: &mut impl FnMut(Event)) -> bool {
        if self.acts_as != BallKind::Bouncer {
            return false;
        }
        self.acts_as = BallKind::Plain;
        self.bounce(travel, is_by_side, BOUNCER_SPRINGINESS);
        report(Event::Rebounded { at: self.at });
        true
    }

    /// Returns whether the ball touches a rock or a crate.
    fn is_in_wall(&self, grid: &Grid) -> bool {
        grid.pieces_near(self.at, self.at, RADIUS).any(|(_, piece)| is_wall(piece))
    }

    /// Advances the arc by one tick, and returns how far the ball would move if nothing were in its
    /// way.
    fn next_travel(&mut self) -> Point {
        let before = self.arc.position();
        self.arc.age += 1;
        let after = self.arc.position();
        Point::new(
            after.x - before.x + self.bounce_velocity.x,
            after.y - before.y + self.bounce_velocity.y,
        )
    }

    fn ahead(&self, travel: Point, fraction: f64) -> Point {
        Point::new(self.at.x + travel.x * fraction, self.at.y + travel.y * fraction)
    }

    /// Returns the first piece that the ball hits on its way to `to`, and where it enters that
    /// piece.
    fn first_hit(&self, to: Point, grid: &Grid) -> Option<(Cell, Entry)> {
        if self.skyline.is_below(self.at, to) {
            return None;
        }
        // Bots and the solver spend most of their time here, and plain loops are quickest.
        let (columns, rows) = Cell::spans_near(self.at, to, RADIUS);
        let mut first: Option<(Cell, Entry)> = None;
        for row in rows {
            for cell in columns.clone().map(|column| Cell { column, row }) {
                if let Some(reach) = grid.get(cell).and_then(|piece| self.reach_of(piece))
                    && let Some(entry) = sweep::entry(self.at, to, square(cell.center(), reach))
                    && first.is_none_or(|(_, earlier)| entry.fraction < earlier.fraction)
                {
                    first = Some((cell, entry));
                }
            }
        }
        first
    }

    /// Returns how near a piece's center the ball's center can come, or `None` if the ball goes
    /// through the piece.
    fn reach_of(&self, piece: Piece) -> Option<f64> {
        if self.is_boring && is_wall(piece) {
            None
        } else if piece.is_block() {
            Some(Cell::SIDE / 2.0 + RADIUS)
        } else if self.is_boring {
            // A drill must leave the rock before it explodes, or the rock would shelter the mine.
            Some(PHYSICS.mine_radius)
        } else {
            Some(PHYSICS.mine_radius + RADIUS)
        }
    }

    fn bounce(&mut self, travel: Point, is_by_side: bool, springiness: f64) {
        self.bounces += 1;
        if is_by_side {
            self.bounce_velocity.x -= (1.0 + springiness) * travel.x;
        } else {
            self.bounce_velocity.y -= (1.0 + springiness) * travel.y;
        }
    }
}

/// Returns whether a drill goes through this piece.
fn is_wall(piece: Piece) -> bool {
    matches!(piece, Piece::Rock | Piece::Crate)
}
