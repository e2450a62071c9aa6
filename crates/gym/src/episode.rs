//! One game, played step by step. The seed and the actions decide everything, so they are all that
//! is needed to copy an episode or to write its replay.

use engine::{ArcadeGame, Game, Random, Recorder, Timeline};

use crate::world::{Action, End, EventOf, InputOf, SetupOf, World};

/// The chance of a sticky action is stored as a whole number out of this many.
pub(crate) const STICKY_SCALE: u32 = 1 << 24;
/// These constants are mixed into the seed, so that an episode's own random numbers differ from the
/// game's.
const STICKY_STREAM: u64 = 0x5715_C4A1;
const NEXT_SEED_STREAM: u64 = 0x4E57_5EED;
/// The number of bits dropped from a new seed to keep it below 2^53, which JSON readers hold
/// exactly.
const SPARE_SEED_BITS: u32 = 11;

/// The settings that all the episodes of a batch share.
pub(crate) struct Rules<W: World> {
    pub(crate) world: W,
    pub(crate) setup: SetupOf<W>,
    /// The chance that a step repeats the previous action, out of [`STICKY_SCALE`].
    pub(crate) stickiness: u32,
    pub(crate) max_steps: usize,
}

pub(crate) struct Episode<W: World> {
    pub(crate) game: W::Game,
    pub(crate) seed: u64,
    /// The actions that the agent chose, before sticky actions replaced any of them.
    pub(crate) actions: Vec<Action>,
    pub(crate) is_over: bool,
    /// The action that was actually played in the previous step.
    last_action: Option<Action>,
    random: Random,
}

impl<W: World> Episode<W> {
    pub(crate) fn new(rules: &Rules<W>, seed: u64) -> Self {
        Self {
            game: W::Game::new(&W::Game::with_seed(&rules.setup, seed)),
            seed,
            actions: Vec::new(),
            is_over: false,
            last_action: None,
            random: Random::new(seed ^ STICKY_STREAM),
        }
    }

    /// Starts a new episode, reusing the memory of the list of actions.
    pub(crate) fn restart(&mut self, rules: &Rules<W>, seed: u64) {
        let mut actions = std::mem::take(&mut self.actions);
        actions.clear();
        *self = Self { actions, ..Self::new(rules, seed) };
    }

    /// Returns the seed that the next episode gets by default.
    pub(crate) fn next_seed(&self) -> u64 {
        Random::new(self.seed ^ NEXT_SEED_STREAM).seed() >> SPARE_SEED_BITS
    }

    /// Plays one step, and calls `watch` with each input. Returns the reward, whether the episode
    /// is terminated, and whether it is truncated.
    #[inline(always)]
    pub(crate) fn step(
        &mut self,
        rules: &Rules<W>,
        chosen: Action,
        events: &mut Vec<EventOf<W>>,
        mut watch: impl FnMut(InputOf<W>),
    ) -> (f64, bool, bool) {
        self.actions.push(chosen);
        let action =
            if rules.stickiness == 0 { chosen } else { self.apply_stickiness(chosen, rules) };
        let score = self.game.score();
        let mut tick = 0;
        while W::end(&self.game).is_none()
            && let Some(input) = rules.world.input(&self.game, action, tick)
        {
            self.game.step(input, events);
            watch(input);
            tick += 1;
        }
        let end = W::end(&self.game);
        let is_truncated = end == Some(End::Truncated) || self.actions.len() >= rules.max_steps;
        self.is_over = end.is_some() || is_truncated;
        let reward = f64::from(self.game.score()) - f64::from(score);
        (reward, end == Some(End::Terminated), is_truncated)
    }

    /// Returns the action to play: by chance the previous action, and otherwise the chosen action.
    #[inline(never)]
    fn apply_stickiness(&mut self, chosen: Action, rules: &Rules<W>) -> Action {
        let sticks = self.random.below(STICKY_SCALE) < rules.stickiness;
        let action = self.last_action.filter(|_| sticks).unwrap_or(chosen);
        self.last_action = Some(action);
        action
    }

    /// Plays these actions from the start, and returns the resulting episode. Calls `watch` with
    /// each input.
    pub(crate) fn played(
        rules: &Rules<W>,
        seed: u64,
        actions: &[Action],
        mut watch: impl FnMut(InputOf<W>),
    ) -> Self {
        let mut episode = Self::new(rules, seed);
        let mut events = Vec::new();
        for &action in actions {
            events.clear();
            episode.step(rules, action, &mut events, &mut watch);
        }
        episode
    }

    /// Returns the text of the episode's replay.
    pub(crate) fn replay(&self, rules: &Rules<W>) -> String {
        let mut timeline = Timeline::<W::Game>::new(W::Game::with_seed(&rules.setup, self.seed));
        Self::played(rules, self.seed, &self.actions, |input| {
            timeline.play(input, &mut Vec::new());
        });
        if let Some(input) = engine::Ranked::parting_input(&self.game) {
            timeline.play(input, &mut Vec::new());
        }
        text_of(timeline)
    }
}

pub(crate) fn text_of<G: ArcadeGame>(mut timeline: Timeline<G>) -> String {
    let mut text = String::new();
    Recorder::default().finish(&mut timeline).apply_to_text(&mut text);
    text
}
