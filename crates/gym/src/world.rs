//! The `World` trait, which tells an environment how to play and observe one game.

use engine::Ranked;

use crate::{Options, Picture, Refusal};

/// Describes an environment's observations and actions.
#[derive(Debug, Clone, PartialEq)]
pub struct Space {
    /// The shape of one observation.
    pub shape: Vec<usize>,
    /// The largest value in an observation of bytes. `None` if the observation consists of `f32`s
    /// from -1 to 1.
    pub high: Option<u8>,
    /// The name of each action.
    pub actions: Vec<String>,
}

impl Space {
    /// Returns the size of one observation in bytes.
    pub fn bytes(&self) -> usize {
        let cell = if self.high.is_some() { size_of::<u8>() } else { size_of::<f32>() };
        cell * self.shape.iter().product::<usize>()
    }
}

/// The index of an action in a [`Space`].
pub type Action = u16;

/// How an episode has ended.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum End {
    /// The game was won or lost.
    Terminated,
    /// The episode reached a time limit.
    Truncated,
}

pub(crate) type SetupOf<W> = <<W as World>::Game as engine::Game>::Setup;
pub(crate) type InputOf<W> = <<W as World>::Game as engine::Game>::Input;
pub(crate) type EventOf<W> = <<W as World>::Game as engine::Game>::Event;

/// One game with its options, seen as an environment.
pub(crate) trait World: Send + Sync + Sized + 'static {
    type Game: Ranked<Setup: Send + Sync, Event: Send + Sync> + Sync;
    /// What an episode remembers so that it can patch its observation instead of drawing it again.
    type Marks: Clone + Default + Send + Sync;

    /// The names of the options that the game accepts, besides those of its setup.
    const OPTIONS: &'static [&'static str] = &[];

    /// Refuses a setup that cannot be played with these options.
    fn check(_setup: &SetupOf<Self>, _options: &Options) -> Result<(), Refusal> {
        Ok(())
    }

    fn new(setup: &SetupOf<Self>, options: &Options) -> Self;

    fn space(&self) -> Space;

    /// Returns the input for one tick of an action, with `tick` counted from 0. Returns `None` once
    /// the step is over.
    fn input(&self, game: &Self::Game, action: Action, tick: u32) -> Option<InputOf<Self>>;

    /// Writes 1 for each action that would have an effect, and 0 for the others.
    fn mask(&self, _game: &Self::Game, mask: &mut [i8]) {
        mask.fill(1);
    }

    /// Returns how the episode has ended, or `None` while it goes on.
    fn end(game: &Self::Game) -> Option<End> {
        end_of(game)
    }

    /// Draws the whole observation from scratch.
    fn draw(&self, game: &Self::Game, marks: &mut Self::Marks, observation: &mut [u8]);

    /// Updates an observation that shows the game before these events. The result must be the same
    /// as that of [`draw`](Self::draw).
    fn patch(
        &self,
        game: &Self::Game,
        _events: &[EventOf<Self>],
        marks: &mut Self::Marks,
        observation: &mut [u8],
    ) {
        self.draw(game, marks, observation);
    }

    /// Returns whether the first observation is the same for every seed.
    fn starts_alike(&self) -> bool {
        false
    }

    fn picture(&self, game: &Self::Game) -> Picture;
}

#[inline]
pub(crate) fn end_of(game: &impl engine::Game) -> Option<End> {
    match game.status() {
        engine::Status::Playing => None,
        _ if game.tick() >= engine::MAX_TICKS => Some(End::Truncated),
        _ => Some(End::Terminated),
    }
}
