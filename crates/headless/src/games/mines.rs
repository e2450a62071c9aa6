//! Connects Mines to the commands: its options, its actions, and its state and events as JSON.

use geometry::Point;
use mine_game::{Cannon, Event, Input, MineGame, Physics, Setup};
use serde::Serialize;
use serde_json::{Value, json};

use crate::playable::{Place, Playable, SetupResult};
use crate::request::{Action, whole_number};
use crate::{Console, SetupOptions};

#[derive(Serialize)]
struct State {
    hits: u32,
    misses: u32,
    speed: u32,
    wind: i32,
    shots_left: Option<u32>,
    balls: Vec<Place<f64>>,
    mines: [Place<f64>; 3],
    #[serde(skip_serializing_if = "Option::is_none")]
    physics: Option<Value>,
}

impl Playable for MineGame {
    const OPTIONS: &'static [&'static str] = &["challenge"];
    const ACTIONS: &'static [&'static str] = &["fire", "speed"];

    fn setup(options: &SetupOptions, _: &mut Console) -> SetupResult<Setup> {
        let seed = options.seed;
        let setup = if options.challenge { Setup::challenge(seed) } else { Setup::endless(seed) };
        Ok((setup, Vec::new()))
    }

    fn inputs(&self, action: &Action) -> Result<[Input; 2], String> {
        cannon_inputs::<Self>(action)
    }

    fn state(&self, in_full: bool) -> impl Serialize {
        State {
            hits: self.hits(),
            misses: self.misses(),
            speed: self.cannon().speed(),
            wind: self.wind(),
            shots_left: self.shots_left(),
            balls: self.balls().iter().map(|ball| place(ball.position())).collect(),
            mines: self.mines().map(place),
            physics: in_full.then(|| constants(self.physics())),
        }
    }

    fn event(event: &Event) -> Option<Value> {
        Some(match *event {
            Event::Fired => json!({ "type": "fired" }),
            Event::Exploded { at, hits } => {
                json!({ "type": "exploded", "x": at.x, "y": at.y, "hits": hits })
            }
            Event::MineCleared { at, .. } => {
                json!({ "type": "mine_cleared", "x": at.x, "y": at.y })
            }
            Event::LeftField => json!({ "type": "left_field" }),
            _ => return None,
        })
    }

    fn shots(&self) -> Option<[u64; 2]> {
        Some([self.hits().into(), self.misses().into()])
    }
}

pub(super) fn cannon_inputs<G: Playable<Input = Input>>(
    action: &Action,
) -> Result<[Input; 2], String> {
    let first = match action.name.as_str() {
        "speed" => {
            let value = action.value.as_ref().unwrap_or(&Value::Null);
            Input::Speed(whole_number("value", value, 0..=Cannon::MAX_SPEED.into())? as u8)
        }
        _ if action.ball.is_some() => return Err(format!("{} does not take `ball`", G::NAME)),
        _ => G::input_named(&action.name)?,
    };
    Ok([first, Input::Wait])
}

pub(super) fn place(Point { x, y }: Point) -> Place<f64> {
    Place { x, y }
}

pub(super) fn constants(physics: &Physics) -> Value {
    json!({
        "width": physics.width,
        "ground": physics.ground,
        "muzzle": place(physics.muzzle),
        "aim": place(physics.aim),
        "base_velocity": physics.base_velocity,
        "velocity_per_speed": physics.velocity_per_speed,
        "gravity": physics.gravity,
        "wind_acceleration": physics.wind_acceleration,
        "strongest_wind": physics.strongest_wind,
        "blast_radius": physics.blast_radius,
        "mine_radius": physics.mine_radius,
    })
}
