//! Connects Sapper to the commands: its options, its actions, and its state and events as JSON.

use mine_game::Input;
use mine_game::sapper::{
    Aim, BallKind, CHAIN_RADIUS, Cell, Event, Heading, PHYSICS, Piece, SapperGame, Setup,
};
use serde::Serialize;
use serde_json::{Value, json};

use super::mines::{cannon_inputs, constants, place};
use crate::level::Solution;
use crate::playable::{LevelCheck, Place, Playable, SetupResult};
use crate::request::Action;
use crate::{Console, Error, SetupOptions, level};

#[derive(Serialize)]
struct State {
    shots: u32,
    shots_left: u32,
    /// The kind of each ball that is left.
    hand: Vec<&'static str>,
    /// The kind that `fire` fires unless it names a `ball`.
    loaded: &'static str,
    par: Option<u32>,
    speed: u32,
    wind: i32,
    /// The wind for each of the remaining shots.
    winds: Vec<i32>,
    /// The winds of the first shots, which then repeat.
    wind_cycle: Vec<i32>,
    at_rest: bool,
    mines: Vec<Value>,
    blocks: Vec<Value>,
    balls: Vec<Place<f64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    physics: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    field: Option<Vec<String>>,
}

impl Playable for SapperGame {
    const OPTIONS: &'static [&'static str] = &["level"];
    const ACTIONS: &'static [&'static str] = &["fire", "speed"];
    const UNTIL: Option<&'static str> = Some("rest");
    const LEVEL_CHECK: LevelCheck = level::check::<mine_game::sapper::Field>;

    fn setup(options: &SetupOptions, _: &mut Console) -> SetupResult<Setup> {
        Ok((level::setup(options)?, Vec::new()))
    }

    fn prepare(setup: &Setup, console: &mut Console) {
        level::find_par(setup, console);
    }

    fn solve(setup: &Setup, console: &mut Console) -> Result<Solution, Error> {
        let solver = setup.level().clone().aim_solver();
        Solution::find(setup, solver, console, |Aim { ball, speed, .. }| {
            let aim = json!({ "action": "speed", "value": speed });
            let mut fire = json!({ "action": "fire", "until": "rest" });
            if setup.level().hand().is_none() {
                return (speed.to_string(), vec![aim, fire]);
            }
            fire["ball"] = ball.name().into();
            (format!("{}={speed}", ball.name()), vec![aim, fire])
        })
    }

    fn inputs(&self, action: &Action) -> Result<[Input; 2], String> {
        let Some(ball) = &action.ball else { return cannon_inputs::<Self>(action) };
        let kind = self.hand().kinds().find(|kind| ball == kind.name()).ok_or_else(|| {
            let left: Vec<_> = self.hand().kinds().map(BallKind::name).collect();
            format!("`ball` must be a kind that is left in the hand: {left:?}")
        })?;
        Ok([Input::LoadAndFire(kind), Input::Wait])
    }

    fn until(&self) -> impl Fn(&Self) -> bool + use<> {
        Self::is_at_rest
    }

    fn state(&self, in_full: bool) -> impl Serialize {
        let physics = || {
            let mut physics = constants(&PHYSICS);
            physics["chain_radius"] = CHAIN_RADIUS.into();
            physics
        };
        let pieces = || self.grid().pieces();
        State {
            shots: self.shots(),
            shots_left: self.shots_left(),
            hand: self.hand().balls().map(BallKind::name).collect(),
            loaded: self.loaded_ball().name(),
            par: self.setup().par(),
            speed: self.cannon().speed(),
            wind: self.wind(),
            winds: (self.shots()..)
                .take(self.shots_left() as usize)
                .map(|shot| self.field().wind(shot))
                .collect(),
            wind_cycle: self.field().winds().to_vec(),
            at_rest: self.is_at_rest(),
            mines: pieces().filter(|(_, piece)| piece.is_mine()).map(mine).collect(),
            blocks: pieces().filter(|(_, piece)| piece.is_block()).map(block).collect(),
            balls: self.ball().into_iter().map(place).collect(),
            physics: in_full.then(physics),
            field: in_full.then(|| self.field().rows()),
        }
    }

    fn moves_made(&self) -> Option<u32> {
        Some(self.shots())
    }

    fn par_moves(&self) -> Option<u32> {
        self.setup().par()
    }

    fn event(event: &Event) -> Option<Value> {
        let at = |kind: &str, cell: Cell| json!({ "type": kind, "x": cell.center().x, "y": cell.center().y });
        let moved = |kind: &str, from: Cell, to: Cell| json!({ "type": kind, "from": place(from.center()), "to": place(to.center()) });
        Some(match *event {
            Event::Fired => json!({ "type": "fired" }),
            Event::Blocked => json!({ "type": "blocked" }),
            Event::Bounced { at: cell } => at("bounced", cell),
            Event::Exploded { at } => json!({ "type": "exploded", "x": at.x, "y": at.y }),
            Event::Rebounded { at } => json!({ "type": "rebounded", "x": at.x, "y": at.y }),
            Event::Drilled { at } => json!({ "type": "drilled", "x": at.x, "y": at.y }),
            Event::Planted { at: cell } => at("planted", cell),
            Event::LeftField => json!({ "type": "left_field" }),
            Event::MineCleared { at: cell } => at("mine_cleared", cell),
            Event::MineBlew { at: cell, .. } => at("mine_blew", cell),
            Event::ArmorStripped { at: cell } => at("armor_stripped", cell),
            Event::CrateBroken { at: cell } => at("crate_broken", cell),
            Event::Fell { from, to } => moved("fell", from, to),
            Event::Crawled { from, to } => moved("crawled", from, to),
            Event::Rested => json!({ "type": "rested" }),
            _ => return None,
        })
    }
}

/// Returns a mine as JSON, located by its center.
pub(super) fn mine((cell, piece): (Cell, Piece)) -> Value {
    let mut mine = json!({ "kind": piece.name(), "x": cell.center().x, "y": cell.center().y });
    if let Piece::Crawler(heading) = piece {
        mine["heading"] = if heading == Heading::Left { "left" } else { "right" }.into();
    }
    mine
}

/// Returns a block as JSON, located by its top-left corner.
pub(super) fn block((cell, piece): (Cell, Piece)) -> Value {
    let (room, corner) = (cell.rectangle(), cell.rectangle().location());
    json!({
        "kind": piece.name(), "x": corner.x, "y": corner.y,
        "width": room.width(), "height": room.height(),
    })
}
