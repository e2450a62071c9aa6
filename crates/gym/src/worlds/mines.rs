//! The environment of Mines.

use engine::Game;
use mine_game::{Input, MineGame, Physics, Setup};
use serde::Deserialize;
use serde_json::Value;

use super::cannon::{MINE, MOST_BALLS, picture, shot, space, wind_share, write};
use super::{autopilots_action, read_state};
use crate::outputs::Row;
use crate::world::{Action, World};
use crate::{Options, Picture, Refusal, Space};

/// An observation has the x of each of the three mines, the wind, and the balls left.
const VALUES: usize = 5;

pub(crate) struct Mines(&'static Physics);

#[derive(Deserialize)]
struct Sight {
    mines: [Mine; 3],
    wind: i32,
    shots_left: Option<u32>,
}

#[derive(Deserialize)]
struct Mine {
    x: f64,
}

impl Sight {
    fn draw(self, physics: &Physics, row: &mut Row) {
        let mut mines = self.mines.map(|mine| mine.x / physics.width);
        mines.sort_by(f64::total_cmp);
        let balls = self.shots_left.map_or(1.0, |balls| f64::from(balls) / MOST_BALLS);
        write(mines.into_iter().chain([wind_share(self.wind, physics), balls]), row.values);
        row.mask.fill(1);
    }
}

impl World for Mines {
    type Game = MineGame;
    type Extra = ();
    type Marks = ();

    fn new(setups: &[Setup], _: &Options) -> Result<Self, Refusal> {
        Ok(Self(MineGame::new(&setups[0]).physics()))
    }

    fn space(&self) -> Space {
        space(VALUES)
    }

    fn reseed(&self, game: &mut MineGame, _: &mut (), seed: u64) {
        game.reseed(seed);
    }

    fn input(&self, game: &MineGame, _: &mut (), action: Action, tick: u32) -> Option<Input> {
        shot(action, Input::Fire, tick, game.balls().is_empty())
    }

    fn draw(&self, game: &MineGame, _: &mut (), row: &mut Row) {
        let mines = game.mines().map(|mine| Mine { x: mine.x });
        Sight { mines, wind: game.wind(), shots_left: game.shots_left() }.draw(self.0, row);
    }

    fn draw_state(&self, state: &Value, row: &mut Row) -> Result<(), Refusal> {
        read_state(state).map(|sight: Sight| sight.draw(self.0, row))
    }

    fn picture(&self, game: &MineGame) -> Picture {
        picture(self.0, self.0.width, game.mines().into_iter().map(|mine| (mine, MINE)))
    }

    fn expert(&self, game: &MineGame, seed: u64) -> Action {
        autopilots_action(self, game, seed).unwrap_or(0)
    }

    /// A ball that is fired while another is in the air belongs to no step of its own.
    fn action_of(&self, before: &MineGame, _: Input, after: &MineGame) -> Option<Action> {
        let has_fired = before.balls().is_empty() && !after.balls().is_empty();
        has_fired.then(|| after.cannon().speed() as Action)
    }

    fn is_step_over(&self, game: &MineGame, _: u32, has_acted: bool) -> bool {
        has_acted && game.balls().is_empty()
    }
}
