//! The environment of Monsters.

use engine::{Game, Status};
use monster_game::{Autopilot, Event, Input, MonsterGame, Setup};
use serde::Deserialize;
use serde_json::Value;

use super::floor::{
    Figure, FloorPlanes, GOAL, HIDDEN, Spot, TREASURE, VISIBLE, WATCHER, mask_steps,
};
use super::read_state;
use crate::outputs::Row;
use crate::picture::Glyph;
use crate::world::{Action, Standing, USUAL_TICKS_PER_STEP, World};
use crate::{Options, Picture, Refusal, Space};

const PLANES: [Glyph; 5] = [TREASURE, GOAL, VISIBLE, HIDDEN, WATCHER];
const INPUTS: [Input; 6] =
    [Input::Up, Input::Down, Input::Left, Input::Right, Input::Toggle, Input::Wait];
/// The largest value of a monster's byte, which holds the number of ticks until the monster steps.
const SLOWEST_STEP: u8 = 60;

pub(crate) struct Monsters {
    planes: FloorPlanes,
    ticks: u32,
}

#[derive(Deserialize)]
struct Sight {
    player: Figure,
    treasures: Vec<Spot>,
    monsters: Vec<Spot>,
    monsters_goal: Option<Spot>,
    monsters_step_in: u32,
}

impl Sight {
    fn of(game: &MonsterGame) -> Self {
        Self {
            player: game.player().into(),
            treasures: game.treasures().iter().map(|&cell| cell.into()).collect(),
            monsters: game.monsters().iter().map(|&cell| cell.into()).collect(),
            monsters_goal: game.monsters_goal().map(Spot::from),
            monsters_step_in: game.monsters_step_in(),
        }
    }

    fn draw(&self, planes: FloorPlanes, row: &mut Row) {
        let mut painter = planes.painter(row.planes, self.player.at);
        for &treasure in &self.treasures {
            painter.paint(TREASURE, treasure, 1);
        }
        if let Some(goal) = self.monsters_goal {
            painter.paint(GOAL, goal, 1);
        }
        painter.paint_player(self.player, 1);
        let step_in = self.monsters_step_in.clamp(1, SLOWEST_STEP.into()) as u8;
        for &monster in &self.monsters {
            painter.paint(WATCHER, monster, step_in);
        }
        mask_steps(self.player.at, |cell| planes.contains(cell), row.mask);
    }
}

impl World for Monsters {
    type Game = MonsterGame;
    type Extra = ();
    type Marks = ();

    const OPTIONS: &'static [&'static str] = &["ticks_per_step"];

    fn new(setups: &[Setup], options: &Options) -> Result<Self, Refusal> {
        let planes = FloorPlanes::new(&PLANES, MonsterGame::new(&setups[0]).size(), None);
        Ok(Self { planes, ticks: options.ticks_per_step.unwrap_or(USUAL_TICKS_PER_STEP) })
    }

    fn space(&self) -> Space {
        Space { step_ticks: Some(self.ticks), ..self.planes.space(SLOWEST_STEP, "wait") }
    }

    fn reseed(&self, game: &mut MonsterGame, _: &mut (), seed: u64) {
        game.reseed(seed);
    }

    fn input(&self, _: &MonsterGame, _: &mut (), action: Action, tick: u32) -> Option<Input> {
        let input = if tick == 0 { INPUTS[usize::from(action)] } else { Input::Wait };
        (tick < self.ticks).then_some(input)
    }

    fn standing(game: &MonsterGame, _: &mut (), _: &[Event]) -> Standing {
        let is_caught =
            game.status() == Status::Over && game.monsters().contains(&game.player().cell());
        Standing { catches: is_caught.into(), ..Standing::by_score(game) }
    }

    fn draw(&self, game: &MonsterGame, _: &mut (), row: &mut Row) {
        Sight::of(game).draw(self.planes, row);
    }

    fn draw_state(&self, state: &Value, row: &mut Row) -> Result<(), Refusal> {
        read_state(state).map(|sight: Sight| sight.draw(self.planes, row))
    }

    fn picture(&self, game: &MonsterGame) -> Picture {
        self.planes.picture(|planes, row| Sight::of(game).draw(planes, row))
    }

    fn expert(&self, game: &MonsterGame, _: u64) -> Action {
        action_of_input(Autopilot::action_at_pace(game, self.ticks))
    }

    fn action_of(&self, _: &MonsterGame, input: Input, _: &MonsterGame) -> Option<Action> {
        (input != Input::Wait).then(|| action_of_input(input))
    }

    fn is_step_over(&self, _: &MonsterGame, ticks: u32, _: bool) -> bool {
        ticks == self.ticks
    }
}

fn action_of_input(input: Input) -> Action {
    INPUTS.iter().position(|&other| other == input).unwrap_or(INPUTS.len() - 1) as Action
}
