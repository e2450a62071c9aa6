//! The observations of Duel.

use engine::seats::Seat;
use mine_game::duel::{DuelGame, Input, WEAK_PHYSICS, WIDTH, point_for_seat};
use mine_game::sapper::{Cell, Piece};
use serde::Deserialize;
use serde_json::Value;

use super::cannon::{
    GRID_VALUES, StatePieces, picture, space, things_of, wind_share, write, write_grid,
};
use super::for_two::Observer;
use super::read_state;
use crate::outputs::Row;
use crate::picture::Glyph;
use crate::{Options, Picture, Refusal, Space};

const RIVALS_CANNON: Glyph = Glyph('\\', 0x62B6FF, 0);
/// After the pieces, an observation has the wind, the next wind, and the number of the volley.
const OTHER_VALUES: usize = 3;

pub(crate) struct Duel;

/// Everything but the pieces.
#[derive(Deserialize)]
struct Sight {
    wind: i32,
    next_wind: Option<i32>,
    volley: u32,
}

impl Sight {
    fn draw(&self, pieces: impl Iterator<Item = (Cell, Piece)>, row: &mut Row) {
        let [wind, next_wind] =
            [self.wind, self.next_wind.unwrap_or(0)].map(|wind| wind_share(wind, &WEAK_PHYSICS));
        let volley = f64::from(self.volley) / f64::from(DuelGame::VOLLEYS);
        write([wind, next_wind, volley], write_grid(pieces, row.values));
        row.mask.fill(1);
    }
}

impl Observer for Duel {
    type Game = DuelGame;

    const OPTIONS: &'static [&'static str] = &["opponent"];

    fn new(_: &Options) -> Self {
        Self
    }

    fn space(&self) -> Space {
        Space { info_keys: &["rival_score"], ..space(GRID_VALUES + OTHER_VALUES) }
    }

    fn draw(&self, game: &DuelGame, row: &mut Row) {
        let sight = Sight { wind: game.wind(), next_wind: game.next_wind(), volley: game.volley() };
        sight.draw(game.grid().pieces(), row);
    }

    fn draw_state(&self, state: &Value, row: &mut Row) -> Result<(), Refusal> {
        read_state::<Sight>(state)?.draw(read_state::<StatePieces>(state)?.pieces(), row);
        Ok(())
    }

    fn picture(&self, game: &DuelGame) -> Picture {
        let rival = (point_for_seat(Seat::Second, WEAK_PHYSICS.muzzle), RIVALS_CANNON);
        picture(&WEAK_PHYSICS, WIDTH, things_of(game.grid()).chain([rival]))
    }

    /// A person aims over many ticks, so the action is the speed at which the ball leaves.
    fn seat_action(before: &DuelGame, _: Input, after: &DuelGame) -> Input {
        let has_fired = before.aiming_ticks_left().is_some() && after.aiming_ticks_left().is_none();
        let speed = after.speed(Seat::First).filter(|_| has_fired);
        speed.map_or(Input::Wait, |speed| Input::FireAt(speed as u8))
    }
}
