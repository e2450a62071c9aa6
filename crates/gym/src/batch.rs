//! The [`Batch`] trait, which hides which game is played, so that the Python bindings are written
//! once for all games. A single environment is a batch of one episode.

use std::sync::Arc;

use engine::Replay;
use headless::GameSetup;
use serde_json::Value;

use crate::world::Action;
use crate::{Demonstration, Outputs, Picture, Refusal, Space};

/// Which level an episode plays.
#[derive(Debug, Clone, Default)]
pub enum Choice {
    /// The level that the episode's seed picks from the environment's levels.
    #[default]
    BySeed,
    /// The random level with this seed.
    LevelSeed(u64),
    /// Any other level.
    Setup(Arc<GameSetup>),
}

/// Everything that has decided how an episode went.
#[derive(Debug, Clone, Default)]
pub struct History {
    /// The episode's seed.
    pub seed: u64,
    /// The episode's level.
    pub choice: Choice,
    /// The actions that the agent chose, before sticky actions replaced any of them.
    pub actions: Vec<Action>,
    /// Each seed that a clone was given, after the number of steps that had been played by then.
    pub reseeds: Vec<(usize, u64)>,
}

/// Episodes of one game. The seeds, actions and outputs that the methods take have one row for each
/// episode. If a method returns a refusal, nothing has changed. An `index` must be that of a row.
pub trait Batch: Send + Sync {
    /// Returns the game's name.
    fn game(&self) -> &'static str;
    /// Returns the number of episodes.
    fn count(&self) -> usize;
    /// Returns the description of the observations and actions.
    fn space(&self) -> &Space;
    /// Begins a new episode in each row that has a seed.
    fn reset(
        &mut self,
        seeds: &[Option<u64>],
        choice: &Choice,
        outputs: Outputs,
    ) -> Result<(), Refusal>;
    /// Returns the seed that each row's next episode gets by default.
    fn next_seeds(&self) -> Vec<u64>;
    /// Plays one step of each episode.
    fn step(&mut self, actions: &[i64], outputs: Outputs) -> Result<(), Refusal>;
    /// Returns a copy of the batch. With a seed, the copy has another future.
    fn copied(&self, seed: Option<u64>) -> Box<dyn Batch>;
    /// Returns an action that plays well in each episode.
    fn expert_actions(&self) -> Vec<Action>;

    /// Returns each setup of the environment, as the text of a replay with no input.
    fn setup_texts(&self) -> Vec<String>;
    /// Returns each episode's history, and its setup as the text of a replay if the user chose it.
    fn histories(&self) -> Vec<(History, Option<String>)>;
    /// Restores each episode by playing its history again.
    fn restore(&mut self, histories: &[History], outputs: Outputs) -> Result<(), Refusal>;
    /// Returns the text of one episode's replay.
    fn replay(&self, index: usize) -> Result<String, Refusal>;
    /// Returns a picture of one episode.
    fn picture(&self, index: usize) -> Picture;

    /// Draws the observation of a state that `tricade sim` or `match` has sent.
    fn draw_state(
        &self,
        state: &Value,
        last_action: Option<Action>,
        outputs: Outputs,
    ) -> Result<(), Refusal>;
    /// Returns the steps of a replay of the batch's game, as the first or the second seat saw
    /// them.
    fn demonstration(
        &self,
        replay: &Replay,
        is_second_seat: bool,
    ) -> Result<Demonstration, Refusal>;
}
