//! The stages of a shot: the ball's flight, the chain of blasts, the falling pieces, and the
//! crawlers' step.

use geometry::Point;

use super::ball::{Ball, Flight};
use super::{BallKind, Event, Grid, PHYSICS, Piece};
use crate::CannonBall;

/// The number of ticks from one link of a chain to the next.
pub(crate) const LINK_TICKS: u32 = 9;
/// The number of ticks that a fall or a crawler's step takes.
pub(crate) const MOVE_TICKS: u32 = 24;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Shot {
    pub(super) stage: Stage,
    /// The number of ticks until `stage` is played.
    wait: u32,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Stage {
    Flight(Ball),
    /// The lit mines blow up, as the link of the chain with this number.
    Chain(u32),
    Fall,
    Crawl,
    /// Any pieces that stood on a crawler fall.
    LastFall,
    Rest,
}

impl Shot {
    pub(super) fn new(arc: CannonBall, kind: BallKind, grid: &Grid) -> Self {
        Self { stage: Stage::Flight(Ball::new(arc, kind, grid.skyline())), wait: 0 }
    }

    /// Simulates a shot until its ball has landed or left. Returns the rest of the shot, and the
    /// grid at that moment.
    pub(super) fn landed(mut ball: Ball, grid: &Grid) -> (Self, Grid) {
        let flight = loop {
            match ball.fly(grid, &mut |_| {}) {
                Flight::GoesOn => {}
                end => break end,
            }
        };
        let mut grid = grid.clone();
        let (stage, wait) = after_flight(ball, flight, &mut grid, &mut |_| {});
        (Self { stage, wait }, grid)
    }

    /// Simulates a whole shot, and returns the grid once everything has come to rest.
    pub(super) fn outcome(arc: CannonBall, kind: BallKind, grid: &Grid) -> Grid {
        Self::new(arc, kind, grid).finish(grid.clone())
    }

    /// Simulates the rest of the shot, and returns the grid once everything has come to rest.
    pub(super) fn finish(mut self, mut grid: Grid) -> Grid {
        while self.tick(&mut grid, &mut |_| {}) {}
        grid
    }

    /// Returns the ball's position, or `None` once its flight is over.
    pub(super) fn ball(&self) -> Option<Point> {
        match self.stage {
            Stage::Flight(ball) => Some(ball.at),
            _ => None,
        }
    }

    /// Plays one tick of the shot. Returns whether the shot is still in progress.
    pub(super) fn tick(&mut self, grid: &mut Grid, report: &mut impl FnMut(Event)) -> bool {
        self.wait = self.wait.saturating_sub(1);
        // A stage in which nothing happens takes no time.
        while self.wait == 0 {
            let time_if = |moved: bool| if moved { MOVE_TICKS } else { 0 };
            (self.stage, self.wait) = match self.stage {
                Stage::Flight(mut ball) => {
                    let flight = ball.fly(grid, report);
                    after_flight(ball, flight, grid, report)
                }
                Stage::Chain(link) => {
                    grid.blow_lit_mines(link, report);
                    after_blast(link, grid)
                }
                Stage::Fall => (Stage::Crawl, time_if(grid.fall(report))),
                Stage::Crawl if grid.crawl(report) => (Stage::LastFall, MOVE_TICKS),
                Stage::LastFall => (Stage::Rest, time_if(grid.fall(report))),
                Stage::Crawl | Stage::Rest => return false,
            };
        }
        true
    }
}

/// Plays what follows a tick of the ball's flight. Returns the next stage, and the ticks to wait
/// before that stage.
fn after_flight(
    ball: Ball,
    flight: Flight,
    grid: &mut Grid,
    report: &mut impl FnMut(Event),
) -> (Stage, u32) {
    match flight {
        Flight::GoesOn => (Stage::Flight(ball), 1),
        Flight::Lands if ball.acts_as == BallKind::Planter => {
            report(grid.plant(ball.at).map_or(Event::LeftField, |at| Event::Planted { at }));
            (Stage::Fall, 0)
        }
        Flight::Lands => {
            report(Event::Exploded { at: ball.at });
            grid.blast(ball.at, PHYSICS.blast_radius, report);
            after_blast(0, grid)
        }
        Flight::Lost => {
            report(Event::LeftField);
            (Stage::Crawl, 0)
        }
    }
}

fn after_blast(link: u32, grid: &Grid) -> (Stage, u32) {
    if grid.pieces().any(|(_, piece)| piece == Piece::Lit) {
        (Stage::Chain(link + 1), LINK_TICKS)
    } else {
        (Stage::Fall, 0)
    }
}
