//! One game, played step by step. Its [`History`] decides everything, so that is all that is needed
//! to pickle an episode or to write its replay.

use std::sync::Arc;

use engine::features::Features;
use engine::{ArcadeGame, Game, Random, Ranked, Recorder, Status, Timeline};

use crate::levels::Level;
use crate::outputs::Row;
use crate::rules::{Rules, STICKY_SCALE};
use crate::world::{Action, End, EventOf, InputOf, Standing, World};
use crate::{Buffers, History, Outcome, Refusal};

/// These constants are mixed into the seed, so that an episode's own random numbers differ from the
/// game's.
const STICKY_STREAM: u64 = 0x5715_C4A1;
const NEXT_SEED_STREAM: u64 = 0x4E57_5EED;
const EXPERT_STREAM: u64 = 0xE4BE_2700;
/// The number of bits dropped from a new seed to keep it below 2^53, which JSON readers hold
/// exactly.
const SPARE_SEED_BITS: u32 = 11;

pub(crate) struct Episode<W: World> {
    pub(crate) game: W::Game,
    extra: W::Extra,
    marks: W::Marks,
    /// The events of the latest step.
    pub(crate) events: Vec<EventOf<W>>,
    pub(crate) level: Arc<Level<W>>,
    pub(crate) history: History,
    pub(crate) is_over: bool,
    standing: Standing,
    /// The action that was actually played in the previous step.
    pub(crate) last_action: Option<Action>,
    sticky_random: Random,
}

impl<W: World> Episode<W> {
    pub(crate) fn new(rules: &Rules<W>, level: Arc<Level<W>>, seed: u64) -> Self {
        let mut episode = Self {
            game: level.game.clone(),
            extra: level.extra.clone(),
            marks: W::Marks::default(),
            events: Vec::new(),
            level,
            history: History::default(),
            is_over: false,
            standing: Standing::default(),
            last_action: None,
            sticky_random: Random::new(0),
        };
        episode.begin(rules, seed);
        episode
    }

    /// Turns a copy of the level's start into the start of the episode with this seed.
    fn begin(&mut self, rules: &Rules<W>, seed: u64) {
        if !W::starts_by_seed(&self.level.setup) {
            rules.world.reseed(&mut self.game, &mut self.extra, seed);
        }
        self.standing = W::standing(&self.game, &mut self.extra, &[]);
        self.events.clear();
        let mut actions = std::mem::take(&mut self.history.actions);
        actions.clear();
        self.history = History { seed, actions, ..History::default() };
        self.is_over = false;
        self.last_action = None;
        self.sticky_random = Random::new(seed ^ STICKY_STREAM);
    }

    /// Begins a new episode in place of this one, and draws its default observation. Reuses this
    /// episode's memory.
    #[inline(never)]
    pub(crate) fn restart(
        &mut self,
        rules: &Rules<W>,
        level: Arc<Level<W>>,
        seed: u64,
        row: &mut Row,
    ) {
        self.game.clone_from(&level.game);
        self.extra.clone_from(&level.extra);
        self.level = level;
        self.begin(rules, seed);
        let (first, marks) = self.level.first_sight.get_or_init(|| {
            let (mut first, mut marks) = (Buffers::new(&rules.space, 1), W::Marks::default());
            rules.world.draw(&self.game, &mut marks, &mut first.row());
            (first, marks)
        });
        row.planes.copy_from_slice(&first.planes);
        row.values.copy_from_slice(&first.values);
        row.mask.copy_from_slice(&first.masks);
        self.marks.clone_from(marks);
    }

    /// Returns the seed that the next episode gets by default.
    pub(crate) fn next_seed(&self) -> u64 {
        let seed = self.history.reseeds.last().map_or(self.history.seed, |&(_, seed)| seed);
        Random::new(seed ^ NEXT_SEED_STREAM).seed() >> SPARE_SEED_BITS
    }

    /// Gives the episode another future, by replacing all its random numbers.
    pub(crate) fn reseed(&mut self, rules: &Rules<W>, seed: u64) {
        rules.world.reseed(&mut self.game, &mut self.extra, seed);
        self.sticky_random = Random::new(seed ^ STICKY_STREAM);
        self.history.reseeds.push((self.history.actions.len(), seed));
    }

    /// Plays one step. The step's events stay in the episode until the next step.
    #[inline(always)]
    pub(crate) fn play(&mut self, rules: &Rules<W>, chosen: Action) {
        let action = self.begin_step(rules, chosen);
        rules.world.play_step(&mut self.game, &mut self.extra, action, &mut self.events);
    }

    /// Notes the chosen action, and returns the action to play.
    #[inline(always)]
    fn begin_step(&mut self, rules: &Rules<W>, chosen: Action) -> Action {
        self.events.clear();
        self.history.actions.push(chosen);
        if rules.stickiness == 0 { chosen } else { self.apply_stickiness(chosen, rules) }
    }

    /// Updates the planes and the mask after a step, if the space is patched.
    #[inline(always)]
    pub(crate) fn patch(&mut self, rules: &Rules<W>, planes: &mut [u8], mask: &mut [i8]) {
        rules.world.patch(&self.game, &self.events, &mut self.marks, planes, mask);
    }

    /// Works out what the latest step has led to. The facts that stay the same throughout
    /// an episode are left as they are.
    #[inline(always)]
    pub(crate) fn settle(&mut self, rules: &Rules<W>, outcome: &mut Outcome) {
        let standing = W::standing(&self.game, &mut self.extra, &self.events);
        let end = rules.world.end(&self.game);
        outcome.reward = (standing.total_reward - self.standing.total_reward) as f64;
        outcome.is_terminated = end == Some(End::Terminated);
        outcome.is_truncated =
            end == Some(End::Truncated) || self.history.actions.len() >= rules.max_steps;
        outcome.is_won = self.game.status() == Status::Won;
        outcome.is_caught = standing.catches != self.standing.catches;
        outcome.score = self.game.score();
        outcome.rival_score = standing.rival_score;
        outcome.lives = standing.lives;
        self.is_over = outcome.is_terminated || outcome.is_truncated;
        self.standing.total_reward = standing.total_reward;
        self.standing.catches = standing.catches;
    }

    /// Returns the outcome of a reset to the episode as it is now.
    pub(crate) fn outcome(&mut self, rules: &Rules<W>) -> Outcome {
        let (par, seed, level) = (self.level.par, self.history.seed, self.level.number);
        let mut outcome = Outcome { par, seed, level, ..Outcome::default() };
        self.settle(rules, &mut outcome);
        outcome
    }

    /// Returns the action to play: by chance the previous action, and otherwise the chosen action.
    #[inline(never)]
    fn apply_stickiness(&mut self, chosen: Action, rules: &Rules<W>) -> Action {
        let sticks = self.sticky_random.below(STICKY_SCALE) < rules.stickiness;
        let action = self.last_action.filter(|_| sticks).unwrap_or(chosen);
        self.last_action = Some(action);
        action
    }

    /// Draws the default observation and the mask from scratch.
    pub(crate) fn draw(&mut self, rules: &Rules<W>, row: &mut Row) {
        rules.world.draw(&self.game, &mut self.marks, row);
    }

    /// Writes the features into the values of a full observation. `features` is memory to work in.
    #[inline(always)]
    pub(crate) fn draw_features(
        &self,
        rules: &Rules<W>,
        features: &mut Vec<f32>,
        values: &mut [f32],
    ) {
        features.clear();
        self.game.write_features(features);
        rules.put_features(features, self.last_action, values);
    }

    /// Draws everything from scratch.
    pub(crate) fn draw_all(&mut self, rules: &Rules<W>, row: &mut Row) {
        self.draw(rules, row);
        if rules.feature_count > 0 {
            self.draw_features(rules, &mut Vec::new(), row.values);
        }
    }

    /// Returns the expert's action. It depends on the game as it is now, but not on the game's seed.
    pub(crate) fn expert_action(&self, rules: &Rules<W>) -> Action {
        rules.world.expert(&self.game, u64::from(self.game.tick()) ^ EXPERT_STREAM)
    }

    /// Plays a history from its start, and returns the resulting episode. Calls `watch` with each
    /// input.
    pub(crate) fn played(
        rules: &Rules<W>,
        level: Arc<Level<W>>,
        history: &History,
        mut watch: impl FnMut(InputOf<W>),
    ) -> Self {
        let mut episode = Self::new(rules, level, history.seed);
        episode.history.choice = history.choice.clone();
        let mut reseeds = history.reseeds.iter().peekable();
        for step in 0..=history.actions.len() {
            while let Some(&(_, seed)) = reseeds.next_if(|&&(at, _)| at == step) {
                episode.reseed(rules, seed);
            }
            if let Some(&action) = history.actions.get(step) {
                let action = episode.begin_step(rules, action);
                let Self { game, extra, events, .. } = &mut episode;
                rules.world.play_ticks(game, extra, action, events, &mut watch);
                episode.settle(rules, &mut Outcome::default());
            }
        }
        episode.events.clear();
        episode
    }

    /// Returns the text of the episode's replay.
    pub(crate) fn replay(&self, rules: &Rules<W>) -> Result<String, Refusal> {
        if !self.history.reseeds.is_empty() {
            let cause = "a clone with a seed has no replay, because a replay has only one seed";
            return Err(Refusal::Value(cause.into()));
        }
        let mut timeline = Timeline::<W::Game>::new(self.level.setup_for(self.history.seed));
        Self::played(rules, Arc::clone(&self.level), &self.history, |input| {
            timeline.play(input, &mut Vec::new());
        });
        if let Some(input) = self.game.parting_input() {
            timeline.play(input, &mut Vec::new());
        }
        Ok(text_of(timeline))
    }
}

/// `Clone` is written by hand, because deriving it would require the world to be `Clone` too.
impl<W: World> Clone for Episode<W> {
    fn clone(&self) -> Self {
        Self {
            game: self.game.clone(),
            extra: self.extra.clone(),
            marks: self.marks.clone(),
            events: Vec::new(),
            level: Arc::clone(&self.level),
            history: self.history.clone(),
            sticky_random: self.sticky_random.clone(),
            ..*self
        }
    }
}

pub(crate) fn text_of<G: ArcadeGame>(mut timeline: Timeline<G>) -> String {
    let mut text = String::new();
    Recorder::default().finish(&mut timeline).apply_to_text(&mut text);
    text
}
