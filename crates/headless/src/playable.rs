//! The [`Playable`] trait, which tells the commands what they need to know about a game. Each
//! command is then written once for all games.

use engine::Ranked;
use engine::features::Features;
use engine::puzzle::LevelError;
use serde::Serialize;
use serde_json::Value;

use crate::level::{AnyLevel, Solution};
use crate::request::{Action, shortened};
use crate::{Console, Error, SetupError, SetupOptions};

/// A game's setup together with the warnings about its file, or the reason why there is no setup.
pub(crate) type SetupResult<S> = Result<(S, Vec<String>), SetupError>;

/// A function that reads a level file, given its name and its bytes. It returns `None` if the file is not meant for its game.
pub(crate) type LevelCheck = fn(&str, &[u8]) -> Option<Result<Box<dyn AnyLevel>, LevelError>>;

/// A game's side of the command line and of the JSON protocol.
pub(crate) trait Playable: Ranked<Setup: Send + Sync, Input: Send> + Features {
    /// The names of the options that the game takes besides the seed. Any other option is refused
    /// before [`Self::setup`] is called.
    const OPTIONS: &'static [&'static str];

    /// The names of the game's actions, besides `wait`.
    const ACTIONS: &'static [&'static str];

    /// The value that the game accepts for a request's `until` key.
    const UNTIL: Option<&'static str> = None;

    /// Whether the game is for two. Each request then plays one step for both seats.
    const IS_FOR_TWO: bool = false;

    /// The check for the game's level files, if the game has levels.
    const LEVEL_CHECK: LevelCheck = |_, _| None;

    /// Returns the setup that the options ask for, and the warnings about any file that was read.
    fn setup(options: &SetupOptions, console: &mut Console) -> SetupResult<Self::Setup>;

    /// Does the slow work that a game's first state needs, and says so on standard error.
    fn prepare(_: &Self::Setup, _: &mut Console) {}

    /// Finds a shortest way to win. Only the games with levels can do this.
    fn solve(_: &Self::Setup, _: &mut Console) -> Result<Solution, Error> {
        Err(Error::Usage(format!("{} has no par to solve for; heist and sapper have", Self::NAME)))
    }

    /// Returns the input for the action with this name.
    fn input_named(name: &str) -> Result<Self::Input, String> {
        let is_listed = name == "wait" || Self::ACTIONS.contains(&name);
        match name.parse() {
            Ok(input) if is_listed => Ok(input),
            _ => Err(unknown_action(name, Self::NAME, Self::ACTIONS)),
        }
    }

    /// Returns the input for an action's first tick and the input for its remaining ticks, or the
    /// reason why the action is refused. By default the player acts once and then waits.
    fn inputs(&self, action: &Action) -> Result<[Self::Input; 2], String> {
        Ok([Self::input_named(&action.name)?, Self::Input::default()])
    }

    /// Returns the game's own keys of the JSON state. `in_full` adds the keys that are not sent on
    /// every line, such as the maze.
    fn state(&self, in_full: bool) -> impl Serialize;

    /// Returns an event as JSON, or `None` if the event is of no use to a bot.
    fn event(event: &Self::Event) -> Option<Value>;

    /// Returns whether the line after this event must have the full state.
    fn needs_full_state(_: &Self::Event) -> bool {
        false
    }

    /// Returns whether the game is waiting for a decision, which ends a request early.
    fn awaits_decision(&self) -> bool {
        false
    }

    /// Returns a function that tells when a request with `until` is over, if the request starts
    /// now.
    fn until(&self) -> impl Fn(&Self) -> bool + use<Self> {
        |_: &Self| true
    }

    /// Returns the number of steps, turns or shots so far, if the game counts them.
    fn moves_made(&self) -> Option<u32> {
        None
    }

    /// Returns the par for [`Self::moves_made`], if there is one.
    fn par_moves(&self) -> Option<u32> {
        None
    }

    /// Returns the numbers of hits and misses, if the game counts them.
    fn shots(&self) -> Option<[u64; 2]> {
        None
    }
}

pub(crate) fn unknown_action(name: &str, game: &str, actions: &[&str]) -> String {
    format!("{:?} is not an action of {game}; use {} or wait", shortened(name), actions.join(", "))
}

/// A point in a game, as JSON.
#[derive(Serialize)]
pub(crate) struct Place<T> {
    pub(crate) x: T,
    pub(crate) y: T,
}
