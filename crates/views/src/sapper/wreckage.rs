//! What the views of Sapper and Duel remember of a field's events: the scorch marks of its blasts,
//! and the pieces that are on their way to another cell.

use mine_game::sapper::{Cell, Event, Grid, SapperGame};
use ui::{Canvas, Pos2};

use super::ruins::Scorches;
use super::{balls, picture, pieces};
use crate::effects::Effects;
use crate::place;
use crate::range::sprites::{EARTH, IRON};

/// The radius of the burst of a ball, and of a mine.
const BALL_BURST: f32 = 34.0;
const MINE_BURST: f32 = 62.0;

#[derive(Default)]
pub(crate) struct Wreckage {
    pub(crate) scorches: Scorches,
    moves: Vec<Move>,
}

struct Move {
    from: Cell,
    to: Cell,
    /// The tick at which the move began.
    since: u32,
}

impl Wreckage {
    /// Takes in an event of this tick, and starts its bursts, splinters and rings.
    pub(crate) fn observe(&mut self, event: Event, tick: u32, effects: &mut Effects) {
        let center = |cell: Cell| place(cell.center());
        match event {
            Event::Bounced { at } => effects.ring(center(at), 44.0, pieces::RUBBER),
            Event::Rebounded { at } => effects.ring(place(at), 30.0, balls::BOUNCER),
            Event::Drilled { at } => effects.splinters(place(at), 50.0, balls::DRILL),
            Event::Planted { at } => effects.ring(center(at), 40.0, balls::PLANTER),
            Event::Exploded { at } => {
                effects.explosion(place(at), BALL_BURST, EARTH);
                self.scorches.add(place(at), tick);
            }
            Event::MineBlew { at, .. } => {
                effects.explosion(center(at), MINE_BURST, IRON);
                self.scorches.add(center(at), tick);
                effects.shake();
            }
            Event::ArmorStripped { at } => effects.splinters(center(at), 60.0, pieces::STEEL),
            Event::CrateBroken { at } => effects.splinters(center(at), 80.0, pieces::WOOD),
            Event::Fell { from, to } | Event::Crawled { from, to } => {
                self.moves.push(Move { from, to, since: tick });
            }
            Event::Rested => self.moves.clear(),
            _ => {}
        }
    }

    /// Forgets what happened after this tick.
    pub(crate) fn go_back_to(&mut self, tick: u32) {
        self.scorches.go_back_to(tick);
        self.moves.clear();
    }

    /// Draws the pieces as they are this `fraction` of a tick after `tick`.
    pub(crate) fn draw_pieces(&self, grid: &Grid, tick: u32, fraction: f32, canvas: &mut Canvas) {
        picture::draw_pieces(grid, |cell| self.place_of(cell, tick, fraction), canvas);
        self.scorches.draw_soot(grid, canvas);
    }

    /// Returns where to draw the piece of a cell. The piece may still be on its way there.
    fn place_of(&self, cell: Cell, tick: u32, fraction: f32) -> Pos2 {
        let Some(&Move { from, to, since }) = self.moves.iter().rfind(|step| step.to == cell)
        else {
            return place(cell.center());
        };
        let ticks = tick.saturating_sub(since) as f32 + fraction;
        let share = (ticks / SapperGame::MOVE_TICKS as f32).min(1.0);
        // A falling piece speeds up.
        let share = if from.row == to.row { share } else { share * share };
        place(from.center()).lerp(place(to.center()), share)
    }
}
