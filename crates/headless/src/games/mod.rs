//! What the commands need to know about each game. A new game adds a module, a variant of
//! [`GameSetup`], and an arm to each of its two methods.

mod mines;
mod monsters;
mod pacman;

use engine::{ArcadeGame, Recordable, Replay, ReplayError};
use mine_game::MineGame;
use monster_game::MonsterGame;
use pacman_game::PacmanGame;
use serde::Serialize;
use serde_json::Value;

use crate::request::Action;

/// One of the games, set up.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum GameSetup {
    /// Pacman.
    Pacman(pacman_game::Setup),
    /// Monsters.
    Monsters(monster_game::Setup),
    /// Mines.
    Mines(mine_game::Setup),
}

/// A command that is written once, for any game.
pub(crate) trait Job {
    type Output;

    fn run<G: Playable>(self, setup: &G::Setup) -> Self::Output;
}

impl GameSetup {
    pub(crate) fn run<J: Job>(&self, job: J) -> J::Output {
        match self {
            Self::Pacman(setup) => job.run::<PacmanGame>(setup),
            Self::Monsters(setup) => job.run::<MonsterGame>(setup),
            Self::Mines(setup) => job.run::<MineGame>(setup),
        }
    }

    pub(crate) fn of_replay(replay: &Replay) -> Result<Self, ReplayError> {
        match replay.game() {
            PacmanGame::NAME => replay.setup::<PacmanGame>().map(Self::Pacman),
            MonsterGame::NAME => replay.setup::<MonsterGame>().map(Self::Monsters),
            MineGame::NAME => replay.setup::<MineGame>().map(Self::Mines),
            _ => Err(replay.unknown_game()),
        }
    }
}

/// A game's side of the JSON protocol.
pub(crate) trait Playable: ArcadeGame<Setup: Send + Sync> {
    /// The actions besides `wait`, as a list for a person.
    const ACTIONS: &'static str;

    /// The input for an action's first tick and the one for the rest, or why there is none.
    fn inputs(&self, action: &Action) -> Result<[Self::Input; 2], String>;

    /// The game's own keys. `in_full` adds those that are not sent in every line.
    fn state(&self, in_full: bool) -> impl Serialize;

    /// An event as JSON, unless it is of no use to a bot.
    fn event(event: &Self::Event) -> Option<Value>;

    /// Whether the line after this event is sent in full.
    fn resets_scene(_: &Self::Event) -> bool {
        false
    }

    /// Whether the game waits for a decision, so that a request ends early.
    fn is_asking(&self) -> bool {
        false
    }

    /// For `"until": "field"`, a test of whether a request that starts now is over.
    fn until_field(&self) -> Option<impl Fn(&Self) -> bool + use<Self>> {
        None::<fn(&Self) -> bool>
    }

    /// Hits and misses, in a game that counts them.
    fn shots(&self) -> Option<[u64; 2]> {
        None
    }
}

#[derive(Serialize)]
struct Place<T> {
    x: T,
    y: T,
}
