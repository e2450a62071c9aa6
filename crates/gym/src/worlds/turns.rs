//! The environment of Turns.

use std::iter::empty;

use pacman_game::turns::{self, Board, TurnsGame};
use pacman_game::{Event, Setup};
use serde_json::Value;

use super::autopilots_action;
use super::maze_planes::{DIRECTIONS, Marks, MazePlanes, mask_ways};
use super::pacman::{Pacman, WAIT, action_of_way, may_have_par, with_lives};
use crate::outputs::Row;
use crate::world::{Action, Standing, World};
use crate::{Options, Picture, Refusal, Space};

pub(crate) struct Turns(Pacman);

impl World for Turns {
    type Game = TurnsGame;
    type Extra = ();
    type Marks = Marks;

    const OPTIONS: &'static [&'static str] = &["window", "wrap", "num_levels", "start_level"];

    fn new(setups: &[Setup], options: &Options) -> Result<Self, Refusal> {
        Pacman::new(setups, options).map(Self)
    }

    fn space(&self) -> Space {
        Space { info_keys: &["lives", "caught"], ..self.0.planes.space("pass") }
    }

    fn check(&self, setup: &Setup) -> Result<(), Refusal> {
        self.0.check(setup)
    }

    fn starts_by_seed(setup: &Setup) -> bool {
        Pacman::starts_by_seed(setup)
    }

    fn generate(&self, random_setup: &Setup, level_seed: u64) -> Setup {
        self.0.generate(random_setup, level_seed)
    }

    fn par(_: &Setup, start: &TurnsGame) -> Option<u32> {
        may_have_par(start.board().things_left()).then(|| start.board().par())?
    }

    fn reseed(&self, game: &mut TurnsGame, _: &mut (), seed: u64) {
        game.reseed(seed);
    }

    /// A move into a wall becomes a pass, so that every step is a turn.
    #[inline]
    fn input(
        &self,
        game: &TurnsGame,
        _: &mut (),
        action: Action,
        tick: u32,
    ) -> Option<turns::Input> {
        (tick == 0).then(|| match DIRECTIONS.get(usize::from(action)) {
            Some(&way) if game.board().legal_moves(Board::PACMAN).contains(way) => {
                turns::Input::Go(way)
            }
            _ => turns::Input::Pass,
        })
    }

    #[inline(always)]
    fn play_step(&self, game: &mut TurnsGame, _: &mut (), action: Action, events: &mut Vec<Event>) {
        game.take_turn_quietly(DIRECTIONS.get(usize::from(action)).copied(), events);
    }

    #[inline]
    fn standing(game: &TurnsGame, _: &mut (), _: &[Event]) -> Standing {
        with_lives(game, game.board().maze().scoreboard().lives())
    }

    fn draw(&self, game: &TurnsGame, marks: &mut Marks, row: &mut Row) {
        self.0.planes.draw(game.board().maze(), empty(), marks, row.planes);
        mask_ways(game.board().legal_moves(Board::PACMAN), row.mask);
    }

    #[inline(always)]
    fn patch(
        &self,
        game: &TurnsGame,
        events: &[Event],
        marks: &mut Marks,
        planes: &mut [u8],
        mask: &mut [i8],
    ) {
        mask_ways(game.board().legal_moves(Board::PACMAN), mask);
        self.0.planes.patch(game.board().maze(), events, marks, planes);
    }

    fn draw_state(&self, state: &Value, row: &mut Row) -> Result<(), Refusal> {
        self.0.draw_state(state, row)
    }

    fn picture(&self, game: &TurnsGame) -> Picture {
        MazePlanes::picture(game.board().maze(), empty())
    }

    fn expert(&self, game: &TurnsGame, seed: u64) -> Action {
        autopilots_action(self, game, seed).unwrap_or(WAIT)
    }

    fn action_of(
        &self,
        before: &TurnsGame,
        input: turns::Input,
        after: &TurnsGame,
    ) -> Option<Action> {
        let action = if let turns::Input::Go(way) = input { action_of_way(way) } else { WAIT };
        (after.turns() > before.turns()).then_some(action)
    }
}
