//! The `World` trait, which tells an environment how to play and observe one game.

use engine::features::Features;
use engine::{Game, Ranked, Status};
use headless::GameSetup;
use serde_json::Value;

use crate::outputs::Row;
use crate::{Options, Picture, Refusal};

/// The default length of a step: the number of ticks that Pacman needs to cross a field on level 1.
pub(crate) const USUAL_TICKS_PER_STEP: u32 = 8;

/// Describes an environment's observations and actions. An observation has planes, values or both.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Space {
    /// The numbers of planes, rows and columns.
    pub planes: [usize; 3],
    /// The largest byte in a plane.
    pub high: u8,
    /// The number of values, which go from -1 to 1.
    pub values: usize,
    /// The name of each action.
    pub actions: Vec<String>,
    /// The number of ticks in a step, if all steps are equally long.
    pub step_ticks: Option<u32>,
    /// Whether a step only patches the previous planes, which the caller must then leave unchanged.
    pub is_patched: bool,
    /// The keys of `info` that only some games have.
    pub info_keys: &'static [&'static str],
}

impl Space {
    /// Returns the size of one observation's planes in bytes.
    pub fn plane_bytes(&self) -> usize {
        self.planes.iter().product()
    }

    /// Returns the size of one observation in bytes.
    pub fn bytes(&self) -> usize {
        self.plane_bytes() + self.values * size_of::<f32>()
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

/// How an episode stands after a step.
#[derive(Clone, Copy, Default)]
pub(crate) struct Standing {
    /// The sum of the episode's rewards.
    pub(crate) total_reward: i64,
    /// How often the player has been caught, counted from any start.
    pub(crate) catches: u32,
    pub(crate) lives: u32,
    pub(crate) rival_score: u32,
}

impl Standing {
    /// Returns the standing of a game whose rewards are its points.
    #[inline]
    pub(crate) fn by_score(game: &impl Game) -> Self {
        Self { total_reward: game.score().into(), ..Self::default() }
    }
}

pub(crate) type SetupOf<W> = <<W as World>::Game as Game>::Setup;
pub(crate) type InputOf<W> = <<W as World>::Game as Game>::Input;
pub(crate) type EventOf<W> = <<W as World>::Game as Game>::Event;

/// One game with its options, seen as an environment.
pub(crate) trait World: Send + Sync + Sized + 'static {
    type Game: Ranked<Setup: PartialEq + Send + Sync, Event: Send + Sync> + Features + Sync;
    /// What an episode holds besides its game, such as an opponent.
    type Extra: Clone + Default + Send + Sync;
    /// What an episode remembers so that it can patch its observation instead of drawing it again.
    type Marks: Clone + Default + Send + Sync;

    /// The names of the options that the game accepts, besides those of its setup.
    const OPTIONS: &'static [&'static str] = &[];

    /// Creates a world whose observations can show each of these setups.
    fn new(setups: &[SetupOf<Self>], options: &Options) -> Result<Self, Refusal>;

    /// Returns the space of the default observation.
    fn space(&self) -> Space;

    // How an episode begins.

    /// Refuses a setup that this world cannot play or show.
    fn check(&self, _setup: &SetupOf<Self>) -> Result<(), Refusal> {
        Ok(())
    }

    /// Returns a setup for each board that a game of this setup can reach.
    fn boards_of(setup: &SetupOf<Self>) -> Vec<SetupOf<Self>> {
        vec![setup.clone()]
    }

    /// Returns whether the seed decides how a game of this setup starts.
    fn starts_by_seed(_setup: &SetupOf<Self>) -> bool {
        true
    }

    /// Returns the setup of the random level that has this seed.
    fn generate(&self, random_setup: &SetupOf<Self>, level_seed: u64) -> SetupOf<Self> {
        <Self::Game as engine::ArcadeGame>::with_seed(random_setup, level_seed)
    }

    /// Returns the extra with which each episode of a level begins.
    fn extra(&self, _start: &Self::Game) -> Self::Extra {
        Self::Extra::default()
    }

    /// Returns the fewest moves that win a level, if the level has a par.
    fn par(_setup: &SetupOf<Self>, _start: &Self::Game) -> Option<u32> {
        None
    }

    /// Replaces all the random numbers of a game and its extra from now on.
    fn reseed(&self, _game: &mut Self::Game, _extra: &mut Self::Extra, _seed: u64) {}

    // How a step is played.

    /// Returns the input for one tick of an action, with `tick` counted from 0. Returns `None` once
    /// the step is over.
    fn input(
        &self,
        game: &Self::Game,
        extra: &mut Self::Extra,
        action: Action,
        tick: u32,
    ) -> Option<InputOf<Self>>;

    /// Plays the inputs of one step. A world may do that in a quicker way, and leave out the events
    /// that it does not need.
    #[inline(always)]
    fn play_step(
        &self,
        game: &mut Self::Game,
        extra: &mut Self::Extra,
        action: Action,
        events: &mut Vec<EventOf<Self>>,
    ) {
        self.play_ticks(game, extra, action, events, |_| {});
    }

    /// Plays the inputs of one step tick by tick, and calls `watch` with each input.
    #[inline(always)]
    fn play_ticks(
        &self,
        game: &mut Self::Game,
        extra: &mut Self::Extra,
        action: Action,
        events: &mut Vec<EventOf<Self>>,
        mut watch: impl FnMut(InputOf<Self>),
    ) {
        let mut tick = 0;
        while let Some(input) = self.input(game, extra, action, tick)
            && self.end(game).is_none()
        {
            game.step(input, events);
            watch(input);
            tick += 1;
        }
    }

    /// Returns how the episode stands after a step with these events.
    fn standing(
        game: &Self::Game,
        _extra: &mut Self::Extra,
        _events: &[EventOf<Self>],
    ) -> Standing {
        Standing::by_score(game)
    }

    /// Returns how the episode has ended, or `None` while it goes on.
    #[inline]
    fn end(&self, game: &Self::Game) -> Option<End> {
        end_of(game)
    }

    // How the game is observed.

    /// Draws the default observation and the action mask from scratch.
    fn draw(&self, game: &Self::Game, marks: &mut Self::Marks, row: &mut Row);

    /// Updates planes and a mask that show the game before these events, if the space
    /// [is patched](Space::is_patched). The result must be the same as that of [`draw`](Self::draw).
    fn patch(
        &self,
        _: &Self::Game,
        _: &[EventOf<Self>],
        _: &mut Self::Marks,
        _planes: &mut [u8],
        _mask: &mut [i8],
    ) {
    }

    /// Does the same as [`draw`](Self::draw), for the state that `tricade sim` or `match` has sent.
    fn draw_state(&self, state: &Value, row: &mut Row) -> Result<(), Refusal>;

    fn picture(&self, game: &Self::Game) -> Picture;

    // How to imitate a player.

    /// Returns an action that plays well. `seed` is for the expert's own random numbers.
    fn expert(&self, game: &Self::Game, seed: u64) -> Action;

    /// Returns the action that a recorded tick stands for, or `None` if the player did nothing in it.
    fn action_of(
        &self,
        before: &Self::Game,
        input: InputOf<Self>,
        after: &Self::Game,
    ) -> Option<Action>;

    /// Returns whether a recorded step is over after this many ticks. `has_acted` says whether any of
    /// those ticks stood for an action.
    fn is_step_over(&self, _game: &Self::Game, _ticks: u32, has_acted: bool) -> bool {
        has_acted
    }

    /// Returns an input with the seats swapped, or `None` if the game is for one.
    fn swap_seats(_input: InputOf<Self>) -> Option<InputOf<Self>> {
        None
    }
}

#[inline]
pub(crate) fn end_of(game: &impl Game) -> Option<End> {
    match game.status() {
        Status::Playing => None,
        _ if game.tick() >= engine::MAX_TICKS => Some(End::Truncated),
        _ => Some(End::Terminated),
    }
}

/// Returns a game's own setup. `open.rs` has chosen the world by that setup's game.
pub(crate) fn setup_of<W: World>(setup: &GameSetup) -> Result<SetupOf<W>, Refusal> {
    let own = setup.as_any().downcast_ref::<SetupOf<W>>().cloned();
    own.ok_or_else(|| Refusal::Value(format!("this environment does not play {}", setup.name())))
}
