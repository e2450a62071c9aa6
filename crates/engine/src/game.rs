//! The traits that make a type a game. Each builds on the previous trait: a [`Game`] can be played,
//! a [`Recordable`] game can be written to a replay, and an [`ArcadeGame`] also has a seed and
//! bots.

use std::fmt;
use std::str::FromStr;

use crate::{Bot, Checksum, Header, ReplayError};

/// The number of ticks in one second, in every game.
pub const TICKS_PER_SECOND: u32 = 60;

/// The number of ticks in 24 hours. Every game ends at this tick, so that its replay stays small
/// enough to open.
pub const MAX_TICKS: u32 = 24 * 60 * 60 * TICKS_PER_SECOND;

/// Whether a game is still being played and, if not, how it ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Status {
    /// The game accepts more input.
    Playing,
    /// The game ended because the player reached its goal.
    Won,
    /// The game ended without a win.
    Over,
}

impl Status {
    /// Returns `"playing"`, `"won"` or `"over"`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Playing => "playing",
            Self::Won => "won",
            Self::Over => "over",
        }
    }

    /// Applies the time limit: returns `Over` for a game that is still playing at [`MAX_TICKS`],
    /// and otherwise returns the status unchanged.
    #[inline]
    pub const fn at_tick(self, tick: u32) -> Self {
        if matches!(self, Self::Playing) && tick >= MAX_TICKS { Self::Over } else { self }
    }
}

/// A game that advances in ticks of 1/60 s. Its setup and its inputs alone decide what happens.
pub trait Game: Clone + PartialEq + Send {
    /// Everything that is chosen before the first tick, including the seed.
    type Setup: Clone;
    /// What the player does during one tick. The default value must mean doing nothing.
    type Input: Copy + Default + PartialEq;
    /// Something that happened during a tick. Views turn events into animations and sounds.
    type Event;

    /// Creates the game at tick 0.
    fn new(setup: &Self::Setup) -> Self;
    /// Plays one tick, and appends what happened to `events`. Does nothing once the game has ended.
    fn step(&mut self, input: Self::Input, events: &mut Vec<Self::Event>);
    /// Returns whether the game is still being played, is won, or is over.
    fn status(&self) -> Status;
    /// Returns the number of ticks played so far.
    fn tick(&self) -> u32;
    /// Returns the score so far. A higher score is better.
    fn score(&self) -> u32;
}

/// A game that the arcade's menu and commands can offer. Such a game has a seed, and bots that can
/// play it.
pub trait ArcadeGame: Recordable + 'static {
    /// Returns the seed of a setup.
    fn seed(setup: &Self::Setup) -> u64;

    /// Returns a copy of the setup with another seed.
    fn with_seed(setup: &Self::Setup, seed: u64) -> Self::Setup;

    /// Returns a bot that plays well. The bot must not look at the game's random numbers.
    fn autopilot(seed: u64) -> impl Bot<Self> + 'static;

    /// Returns a bot that plays at random, such as a [`RandomBot`](crate::RandomBot).
    fn random_bot(seed: u64) -> impl Bot<Self> + 'static;
}

/// A game that can be written to a replay and read back.
///
/// Each input must display as one word of at most ten bytes, without `*` or `@`. That limit keeps a
/// day of play within [`Replay::MAX_BYTES`](crate::Replay::MAX_BYTES). For an enum,
/// [`input_words!`](crate::input_words!) writes the code.
pub trait Recordable: Game<Input: fmt::Display + FromStr> {
    /// The game's name in replays and on the command line.
    const NAME: &'static str;

    /// Writes the setup to a replay's header. The first line must be the `rules` version.
    fn write_setup(setup: &Self::Setup, header: &mut Header);
    /// Reads a setup that [`write_setup`](Self::write_setup) wrote, in this or any earlier version
    /// of the program.
    fn read_setup(header: &Header) -> Result<Self::Setup, ReplayError>;
    /// Adds the game's state to `sum`. The tick, the score and the status are always included, and
    /// by default nothing else is. The more you add, the sooner a replay that plays differently is
    /// noticed.
    ///
    /// Once a rules version is released, neither the values added nor their order may change.
    fn checksum(&self, sum: &mut Checksum) {
        let _ = sum;
    }
}
