//! The ten environments.
//!
//! A game is observed in two ways: directly, and through the states that `tricade sim` sends to a
//! served policy. So most worlds draw a *sight*, which can be made from either.

mod cannon;
mod duel;
mod floor;
mod for_two;
mod heist;
mod maze_planes;
mod mines;
mod monsters;
mod pacman;
mod rush;
mod sapper;
mod scapegoat;
mod tag;
mod turns;

use engine::{ArcadeGame, Bot};
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::Refusal;
use crate::world::{Action, World};
pub(crate) use duel::Duel;
pub(crate) use for_two::ForTwo;
pub(crate) use heist::Heist;
pub(crate) use mines::Mines;
pub(crate) use monsters::Monsters;
pub(crate) use pacman::Pacman;
pub(crate) use rush::Rush;
pub(crate) use sapper::Sapper;
pub(crate) use scapegoat::Scapegoat;
pub(crate) use tag::Tag;
pub(crate) use turns::Turns;

/// An autopilot that runs a solver has finished or given up after this many ticks.
const MOST_THINKING_TICKS: u32 = 5_000;

/// Reads a sight from a state.
pub(crate) fn read_state<T: DeserializeOwned>(state: &Value) -> Result<T, Refusal> {
    T::deserialize(state).map_err(bad_state)
}

fn bad_state(cause: impl std::fmt::Display) -> Refusal {
    Refusal::Value(format!("this state is not from the environment's game: {cause}"))
}

fn action_names(names: &[&str]) -> Vec<String> {
    names.iter().map(ToString::to_string).collect()
}

/// Lets the autopilot play a copy of the game, and returns its first action. Returns `None` if the
/// autopilot sees no way to win.
fn autopilots_action<W: World>(world: &W, game: &W::Game, seed: u64) -> Option<Action> {
    let mut autopilot = W::Game::autopilot(seed);
    let mut after = game.clone();
    (0..MOST_THINKING_TICKS).find_map(|_| {
        let before = after.clone();
        let input = autopilot.choose(&before);
        engine::Game::step(&mut after, input, &mut Vec::new());
        world.action_of(&before, input, &after)
    })
}
