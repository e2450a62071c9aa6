//! The environment of Sapper.

use engine::Game;
use engine::puzzle::Origin;
use mine_game::Input;
use mine_game::sapper::{BallKind, Cell, Hand, PHYSICS, Piece, SapperGame, Setup};
use serde::Deserialize;
use serde_json::Value;

use super::cannon::{
    GRID_VALUES, MOST_BALLS, SPEEDS, StatePieces, picture, shot, space, things_of, wind_share,
    write, write_grid,
};
use super::{autopilots_action, read_state};
use crate::outputs::Row;
use crate::world::{Action, World};
use crate::{Options, Picture, Refusal, Space};

const FORECAST_SHOTS: usize = 3;

pub(crate) struct Sapper {
    /// Whether an action chooses a kind of ball as well as a speed.
    has_hand: bool,
}

/// The keys of a state besides the pieces.
#[derive(Deserialize)]
struct State {
    shots: usize,
    wind_cycle: Vec<i32>,
    hand: Vec<String>,
}

impl Sapper {
    /// Draws the pieces, the winds of the next shots, and the balls left. With a hand, the number of
    /// balls of each kind follows.
    fn draw_parts(
        &self,
        pieces: impl Iterator<Item = (Cell, Piece)>,
        winds: impl Iterator<Item = i32>,
        count: impl Fn(BallKind) -> u32,
        row: &mut Row,
    ) {
        let counts = BallKind::ALL.iter().map(|&kind| f64::from(count(kind)));
        let winds = winds.take(FORECAST_SHOTS).map(|wind| wind_share(wind, &PHYSICS));
        let balls = counts.clone().sum::<f64>() / MOST_BALLS;
        let hand = counts.filter(|_| self.has_hand).map(|count| count / Hand::MOST_BALLS as f64);
        write(winds.chain([balls]).chain(hand), write_grid(pieces, row.values));
        for (speeds, &kind) in row.mask.chunks_mut(SPEEDS.into()).zip(BallKind::ALL) {
            speeds.fill((!self.has_hand || count(kind) > 0).into());
        }
    }

    /// Returns the score after one step.
    fn score_after(&self, game: &SapperGame, action: Action) -> u32 {
        let mut after = game.clone();
        let mut tick = 0;
        while let Some(input) =
            self.input(&after, &mut (), action, tick).filter(|_| self.end(&after).is_none())
        {
            after.step(input, &mut Vec::new());
            tick += 1;
        }
        after.score()
    }
}

impl World for Sapper {
    type Game = SapperGame;
    type Extra = ();
    type Marks = ();

    const OPTIONS: &'static [&'static str] = &["hand", "num_levels", "start_level"];

    fn new(_: &[Setup], options: &Options) -> Result<Self, Refusal> {
        Ok(Self { has_hand: options.hand })
    }

    fn space(&self) -> Space {
        let values = GRID_VALUES + FORECAST_SHOTS + 1;
        if !self.has_hand {
            return space(values);
        }
        let speeds = |kind: &BallKind| {
            let name = kind.name();
            (0..SPEEDS).map(move |speed| format!("fire {name} at {speed}"))
        };
        let actions = BallKind::ALL.iter().flat_map(speeds).collect();
        Space { actions, ..space(values + BallKind::ALL.len()) }
    }

    fn check(&self, setup: &Setup) -> Result<(), Refusal> {
        // A random field deals no hand, and need not be generated to find that out.
        let deals_hand = setup.origin() != Origin::Random && setup.level().hand().is_some();
        if deals_hand && !self.has_hand {
            return Err(Refusal::Value("this field deals a hand of balls; pass hand=True".into()));
        }
        Ok(())
    }

    fn starts_by_seed(setup: &Setup) -> bool {
        setup.origin() == Origin::Random
    }

    fn par(setup: &Setup, _: &SapperGame) -> Option<u32> {
        setup.par()
    }

    fn input(&self, game: &SapperGame, _: &mut (), action: Action, tick: u32) -> Option<Input> {
        let kind = BallKind::ALL[usize::from(action / SPEEDS)];
        // Every step fires, so that an episode always ends. The loaded ball stands in for a kind
        // that the hand lacks.
        let is_chosen = self.has_hand && game.hand().count(kind) > 0;
        let fire = if is_chosen { Input::LoadAndFire(kind) } else { Input::Fire };
        shot(action % SPEEDS, fire, tick, game.is_at_rest())
    }

    fn draw(&self, game: &SapperGame, _: &mut (), row: &mut Row) {
        let winds = (game.shots()..).map(|shot| game.field().wind(shot));
        self.draw_parts(game.grid().pieces(), winds, |kind| game.hand().count(kind), row);
    }

    fn draw_state(&self, state: &Value, row: &mut Row) -> Result<(), Refusal> {
        let State { shots, wind_cycle, hand } = read_state(state)?;
        let winds = wind_cycle.iter().copied().cycle().skip(shots % wind_cycle.len().max(1));
        let count = |kind: BallKind| hand.iter().filter(|&name| name == kind.name()).count() as u32;
        self.draw_parts(read_state::<StatePieces>(state)?.pieces(), winds, count, row);
        Ok(())
    }

    fn picture(&self, game: &SapperGame) -> Picture {
        picture(&PHYSICS, PHYSICS.width, things_of(game.grid()))
    }

    /// If the field can no longer be cleared, the expert clears as many mines as one shot can.
    fn expert(&self, game: &SapperGame, seed: u64) -> Action {
        let greedy = || (0..SPEEDS).max_by_key(|&speed| self.score_after(game, speed));
        autopilots_action(self, game, seed).or_else(greedy).unwrap_or(0)
    }

    fn action_of(&self, before: &SapperGame, _: Input, after: &SapperGame) -> Option<Action> {
        let kind = BallKind::ALL.iter().position(|&kind| kind == after.fired_ball())?;
        (after.shots() > before.shots())
            .then(|| kind as Action * SPEEDS + after.cannon().speed() as Action)
    }

    fn is_step_over(&self, game: &SapperGame, _: u32, has_acted: bool) -> bool {
        has_acted && game.is_at_rest()
    }
}
