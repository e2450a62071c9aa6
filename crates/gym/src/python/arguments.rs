//! Reads the dictionary of an environment's options, whose types `tricade._options` has checked, and
//! the histories in a pickle.

use std::sync::Arc;

use engine::Replay;
use headless::{GameSetup, SetupOptions};
use pyo3::prelude::*;
use pyo3::types::PyList;

use crate::{Choice, History, Options, Refusal};

/// An episode in a pickle: its seed, its actions, its reseeds, and its level's seed or setup if the
/// user chose the level.
pub(super) type SavedEpisode = (u64, Vec<u16>, Vec<(usize, u64)>, Option<u64>, Option<String>);

pub(super) fn options_of(arguments: &Bound<PyAny>) -> PyResult<Options> {
    let get = |name: &str| arguments.get_item(name);
    let is_list = |name| get(name).map(|value| value.is_instance_of::<PyList>());
    Ok(Options {
        setups: setups_of(arguments)?,
        is_list: is_list("maze")? || is_list("level")?,
        num_levels: get("num_levels")?.extract()?,
        start_level: get("start_level")?.extract()?,
        par_range: get("par_range")?.extract()?,
        ticks_per_step: get("ticks_per_step")?.extract()?,
        sticky_actions: get("sticky_actions")?.extract()?,
        window: get("window")?.extract()?,
        wrap: get("wrap")?.extract()?,
        is_full: get("observation")?.eq("full")?,
        rewards_progress: get("reward")?.eq("progress")?,
        hand: get("hand")?.extract()?,
        opponent: get("opponent")?.extract()?,
        plays_both_seats: get("plays_both_seats")?.extract()?,
        max_steps: get("max_steps")?.extract()?,
        resets_itself: get("resets_itself")?.extract()?,
        threads: get("threads")?.extract()?,
    })
}

/// Returns the options of a setup for each maze or level.
pub(super) fn setups_of(arguments: &Bound<PyAny>) -> PyResult<Vec<SetupOptions>> {
    let entries = |name: &str| {
        let value = arguments.get_item(name)?;
        if value.is_instance_of::<PyList>() { value.extract() } else { Ok(vec![value]) }
    };
    let mut setups = Vec::new();
    for maze in entries("maze")? {
        for level in entries("level")? {
            let mut setup = SetupOptions::default();
            setup.maze = maze.extract()?;
            setup.level = level.extract()?;
            setup.ghosts = arguments.get_item("ghosts")?.extract()?;
            setup.lives = arguments.get_item("lives")?.extract()?;
            setup.challenge = arguments.get_item("challenge")?.extract()?;
            setups.push(setup);
        }
    }
    Ok(setups)
}

pub(super) fn saved((history, setup_text): (History, Option<String>)) -> SavedEpisode {
    let History { seed, choice, actions, reseeds } = history;
    let level_seed =
        if let Choice::LevelSeed(level_seed) = choice { Some(level_seed) } else { None };
    (seed, actions, reseeds, level_seed, setup_text)
}

pub(super) fn history_of(
    (seed, actions, reseeds, level_seed, setup_text): SavedEpisode,
) -> Result<History, Refusal> {
    let choice = match setup_text {
        Some(text) => {
            Choice::Setup(Arc::new(GameSetup::of_replay(&Replay::read(text.as_bytes())?)?))
        }
        None => level_seed.map_or(Choice::BySeed, Choice::LevelSeed),
    };
    Ok(History { seed, choice, actions, reseeds })
}
