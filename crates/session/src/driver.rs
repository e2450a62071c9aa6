//! Defines where a session's inputs come from, and where its events go.

use std::collections::VecDeque;

use engine::{ArcadeGame, Bot, Game};

/// The source of a session's inputs.
pub(crate) enum Driver<G: Game> {
    /// The player, through the [`UserInterface`].
    Person,
    /// The game's autopilot.
    Bot {
        bot: Box<dyn Bot<G>>,
        /// In a game of turns, whether the bot has waited long enough to take its next turn.
        is_turn_due: bool,
    },
    /// The inputs that the timeline already holds.
    Replay,
    /// The inputs that have come from a game which is being played elsewhere, and are not shown yet.
    Feed(VecDeque<G::Input>),
}

impl<G: ArcadeGame> Driver<G> {
    pub(crate) fn autopilot(setup: &G::Setup) -> Self {
        Self::Bot { bot: Box::new(G::autopilot(G::seed(setup))), is_turn_due: false }
    }
}

/// The controls and the picture of a game. In the window these are real, and in a test they are a
/// script.
pub trait UserInterface<G: Game> {
    /// Returns whether the player has asked for anything that is not played yet.
    fn has_input(&self) -> bool;

    /// Returns the player's input for the next tick.
    fn next_input(&mut self, game: &G) -> G::Input;

    /// Shows a tick's events. Returns the length of an interlude in seconds, if the events start an
    /// interlude.
    fn observe(&mut self, game: &G, events: &[G::Event]) -> Option<f32>;

    /// Shows the game at another tick, without the events between.
    fn jump(&mut self, _game: &G) {}

    /// Lets the animations go on by this much game time.
    fn animate(&mut self, _seconds: f32) {}

    /// Returns the share of its usual speed at which the game should run. The share is above 0.
    fn slow_motion(&self, _game: &G) -> f32 {
        1.0
    }

    /// Returns whether a level has come to rest, so that its clock can wait for the next move.
    fn is_idle(&self) -> bool {
        true
    }
}
