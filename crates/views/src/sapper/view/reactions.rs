//! How the view of Sapper reacts to each event: with bursts, splinters, scorch marks and arcs.

use engine::Game;
use mine_game::sapper::{Cell, Event, PHYSICS, SapperGame};
use ui::pos2;
use ui::theme::GOLD;

use super::{Move, SapperView};
use crate::place;
use crate::range::sprites::{EARTH, IRON};
use crate::sapper::{balls, pieces};

/// The radius of the burst of a ball, and of a mine.
const BALL_BURST: f32 = 34.0;
const MINE_BURST: f32 = 62.0;
/// A chain of at least this many mines is announced in floating words.
const LONG_CHAIN: u32 = 4;

impl SapperView {
    /// Starts an event's effects.
    pub(super) fn start_effects(&mut self, event: Event, game: &SapperGame) {
        let effects = &mut self.effects;
        let center = |cell: Cell| place(cell.center());
        match event {
            Event::Fired => {
                self.gun.fire(&PHYSICS, effects);
                self.arcs.begin(game.fired_ball(), game.cannon().speed(), game.tick());
                self.chain = 0;
            }
            Event::Bounced { at } => effects.ring(center(at), 44.0, pieces::RUBBER),
            Event::Rebounded { at } => effects.ring(place(at), 30.0, balls::BOUNCER),
            Event::Drilled { at } => effects.splinters(place(at), 50.0, balls::DRILL),
            Event::Planted { at } => effects.ring(center(at), 40.0, balls::PLANTER),
            Event::Exploded { at } => {
                self.arcs.extend(place(at));
                effects.explosion(place(at), BALL_BURST, EARTH);
                self.scorches.add(place(at), game.tick());
            }
            Event::MineBlew { at, .. } => {
                self.chain += 1;
                effects.explosion(center(at), MINE_BURST, IRON);
                self.scorches.add(center(at), game.tick());
                effects.shake();
            }
            Event::ArmorStripped { at } => effects.splinters(center(at), 60.0, pieces::STEEL),
            Event::CrateBroken { at } => effects.splinters(center(at), 80.0, pieces::WOOD),
            Event::Fell { from, to } | Event::Crawled { from, to } => {
                self.moves.push(Move { from, to, since: game.tick() });
            }
            Event::Rested => {
                self.moves.clear();
                if self.chain >= LONG_CHAIN {
                    let sky = pos2(PHYSICS.width as f32 / 2.0, PHYSICS.muzzle.y as f32 - 60.0);
                    effects.words(sky, format!("Chain of {}!", self.chain), 46.0, GOLD);
                }
            }
            _ => {}
        }
    }
}
