//! One volley: two balls in the air, and the chains that they begin. In each tick, all blasts are
//! worked out before any of them changes the field, so neither seat comes first.

use engine::seats::Seat;
use geometry::Point;

use super::sides::{COLUMNS, cell_for_seat, column_for_seat, grid_for_seat, point_for_seat};
use super::{Event, field};
use crate::CannonBall;
use crate::sapper::ball::{Ball, Flight};
use crate::sapper::shot::LINK_TICKS;
use crate::sapper::{self, BallKind, CHAIN_RADIUS, Cell, Grid, PHYSICS, Piece};

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Volley {
    /// Each seat's ball, as that seat sees the field.
    balls: [Progress; 2],
    lit_mines: Vec<LitMine>,
    /// The number of mines that each seat's chain has reached.
    pub(super) chains: [u32; 2],
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Progress {
    Flying(Ball),
    /// The ball has missed, and lies here until the volley ends.
    Lying(Point),
    Gone,
}

#[derive(Debug, Clone, PartialEq)]
struct LitMine {
    at: Cell,
    /// Whether each seat's chain has reached the mine.
    owners: [bool; 2],
    link: u32,
    ticks_left: u32,
}

/// A blast's touch on one piece.
struct Hit {
    at: Cell,
    owners: [bool; 2],
    /// The link of the chain that a mine at this cell would be.
    link: u32,
}

impl Volley {
    pub(super) fn new(arcs: [CannonBall; 2], grid: &Grid) -> Self {
        let launch =
            |seat| Ball::new(arcs[seat], BallKind::Plain, grid_for_seat(seat, grid).skyline());
        Self {
            balls: Seat::BOTH.map(launch).map(Progress::Flying),
            lit_mines: Vec::new(),
            chains: [0; 2],
        }
    }

    pub(super) fn ball(&self, seat: Seat) -> Option<Point> {
        match self.balls[seat] {
            Progress::Flying(Ball { at, .. }) | Progress::Lying(at) => {
                Some(point_for_seat(seat, at))
            }
            Progress::Gone => None,
        }
    }

    pub(super) fn is_over(&self) -> bool {
        self.lit_mines.is_empty()
            && !self.balls.iter().any(|ball| matches!(ball, Progress::Flying(_)))
    }

    pub(super) fn tick(&mut self, grid: &mut Grid, events: &mut Vec<Event>) {
        let mut hits = Vec::new();
        for seat in Seat::BOTH {
            self.fly(seat, grid, &mut hits, events);
        }
        self.blow_due_mines(grid, &mut hits, events);
        // Armor takes one hit, so it matters how many blasts touch a piece, but not in which order.
        hits.sort_by_key(|hit| (hit.at.row, hit.at.column));
        for on_one_piece in hits.chunk_by(|one, other| one.at == other.at) {
            self.strike(on_one_piece, grid, events);
        }
    }

    fn fly(&mut self, seat: Seat, grid: &Grid, hits: &mut Vec<Hit>, events: &mut Vec<Event>) {
        let Progress::Flying(ball) = &mut self.balls[seat] else { return };
        let grid = grid_for_seat(seat, grid);
        let (flight, at) = (ball.fly(&grid, &mut |_| {}), ball.at);
        match flight {
            Flight::GoesOn => {}
            Flight::Lands if touched_mine(&grid, at).is_some() => {
                self.balls[seat] = Progress::Gone;
                events.push(Event::Field(sapper::Event::Exploded { at: point_for_seat(seat, at) }));
                let owners = Seat::BOTH.map(|owner| owner == seat);
                let cells = grid.touched(at, PHYSICS.blast_radius).into_iter();
                hits.extend(cells.map(|cell| Hit {
                    at: cell_for_seat(seat, cell),
                    owners,
                    link: 1,
                }));
            }
            Flight::Lands if (0..COLUMNS).contains(&Cell::at(at).column) => {
                self.balls[seat] = Progress::Lying(at);
                events.push(Event::Missed(seat));
            }
            Flight::Lands | Flight::Lost => {
                self.balls[seat] = Progress::Gone;
                events.push(Event::Field(sapper::Event::LeftField));
            }
        }
    }

    fn blow_due_mines(&mut self, grid: &mut Grid, hits: &mut Vec<Hit>, events: &mut Vec<Event>) {
        self.lit_mines.retain_mut(|LitMine { at, owners, link, ticks_left }| {
            *ticks_left -= 1;
            if *ticks_left == 0 {
                grid.set(*at, None);
                events.push(Event::Field(sapper::Event::MineBlew { at: *at, link: *link }));
                let cells = grid.touched(at.center(), CHAIN_RADIUS).into_iter();
                hits.extend(cells.map(|at| Hit { at, owners: *owners, link: *link + 1 }));
            }
            *ticks_left > 0
        });
    }

    /// Applies all of one tick's hits on one piece.
    fn strike(&mut self, hits: &[Hit], grid: &mut Grid, events: &mut Vec<Event>) {
        let at = hits[0].at;
        let (left, event) = match grid.get(at) {
            Some(Piece::Crate) => (None, sapper::Event::CrateBroken { at }),
            Some(Piece::Armored) if hits.len() == 1 => {
                (Some(Piece::Mine), sapper::Event::ArmorStripped { at })
            }
            Some(Piece::Armored | Piece::Mine) => {
                let link = hits.iter().map(|hit| hit.link).max().unwrap_or(1);
                self.lit_mines.push(LitMine {
                    at,
                    owners: [false; 2],
                    link,
                    ticks_left: LINK_TICKS,
                });
                (Some(Piece::Lit), sapper::Event::MineCleared { at })
            }
            _ => return self.credit(hits, events),
        };
        grid.set(at, left);
        events.push(Event::Field(event));
        self.credit(hits, events);
    }

    /// Adds a lit mine to each chain that has hit it. Until the mine blows up, both chains can.
    fn credit(&mut self, hits: &[Hit], events: &mut Vec<Event>) {
        let Some(mine) = self.lit_mines.iter_mut().find(|mine| mine.at == hits[0].at) else {
            return;
        };
        for seat in Seat::BOTH {
            if !mine.owners[seat] && hits.iter().any(|hit| hit.owners[seat]) {
                mine.owners[seat] = true;
                self.chains[seat] += 1;
                events.push(Event::Scored { seat, at: mine.at, points: self.chains[seat] });
            }
        }
    }

    /// Lets the pieces fall, and turns each ball that has missed into a mine.
    pub(super) fn settle(&self, grid: &mut Grid, report: &mut impl FnMut(sapper::Event)) {
        grid.fall(report);
        for seat in Seat::BOTH {
            let Progress::Lying(at) = self.balls[seat] else { continue };
            let column = column_for_seat(seat, Cell::at(at).column);
            if let Some(at) = field::put(grid, column, Piece::Mine) {
                report(sapper::Event::Planted { at });
            }
        }
    }
}

/// Returns a mine without armor that a ball would clear if it exploded at this point.
pub(super) fn touched_mine(grid: &Grid, at: Point) -> Option<Cell> {
    let mut cells = grid.touched(at, PHYSICS.blast_radius).into_iter();
    cells.find(|&cell| matches!(grid.get(cell), Some(Piece::Mine | Piece::Lit)))
}
