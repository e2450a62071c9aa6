//! Steps many episodes of one game in one call. A single environment is a batch of one episode.
//!
//! [`Batch`] hides which game is played, so that the Python bindings need only one class.
//! `Episodes` implements the trait for any `World`, and can divide a step among threads.

use std::sync::Mutex;

use engine::{Game, Timeline};
use rayon::ThreadPool;

use crate::episode::{Episode, Rules, STICKY_SCALE, text_of};
use crate::outputs::Row;
use crate::world::{Action, SetupOf, World};
use crate::{Options, Outputs, Picture, Refusal, Space};

/// The number of episodes that a thread takes at a time.
const CHUNK: usize = 64;
const MOST_EPISODES: usize = 1 << 20;
const MOST_OBSERVATION_BYTES: usize = 4 << 30;

/// An episode's seed, and the actions that were chosen in the episode.
pub type History = (u64, Vec<Action>);

/// Episodes of one game. The seeds, actions and outputs that the methods take have one row for each
/// episode.
pub trait Batch: Send + Sync {
    /// Returns the number of episodes.
    fn count(&self) -> usize;
    /// Returns the description of the observations and actions.
    fn space(&self) -> &Space;
    /// Begins a new episode in each row that has a seed.
    fn reset(&mut self, seeds: &[Option<u64>], outputs: Outputs);
    /// Returns the seed that each row's next episode gets by default.
    fn next_seeds(&self) -> Vec<u64>;
    /// Plays one step of each episode. If the actions are refused, nothing changes.
    fn step(&mut self, actions: &[i64], outputs: Outputs) -> Result<(), Refusal>;
    /// Returns each episode's history, which is all that [`restore`](Self::restore) needs.
    fn histories(&self) -> Vec<History>;
    /// Restores each episode by playing its history again.
    fn restore(&mut self, histories: &[History], outputs: Outputs) -> Result<(), Refusal>;
    /// Returns the setup, as the text of a replay with no input.
    fn setup_text(&self) -> String;
    /// Returns the text of one episode's replay, or `None` if there is no such episode.
    fn replay(&self, index: usize) -> Option<String>;
    /// Returns a picture of one episode, or `None` if there is no such episode.
    fn picture(&self, index: usize) -> Option<Picture>;
}

pub(crate) struct Episodes<W: World> {
    shared: Shared<W>,
    slots: Vec<Slot<W>>,
    workers: Option<ThreadPool>,
}

/// The data that every thread reads during a step.
struct Shared<W: World> {
    rules: Rules<W>,
    space: Space,
    /// Whether the step after the end of an episode begins the next episode.
    resets_itself: bool,
    /// The first observation and its marks, if they are the same for every seed.
    start: Option<(Vec<u8>, W::Marks)>,
}

/// One row of the batch: an episode, and what is needed to patch its observation.
struct Slot<W: World> {
    episode: Episode<W>,
    marks: W::Marks,
}

impl<W: World> Episodes<W> {
    pub(crate) fn new(setup: SetupOf<W>, options: &Options, count: usize) -> Result<Self, Refusal> {
        options.check(W::OPTIONS, <W::Game as engine::Recordable>::NAME)?;
        W::check(&setup, options)?;
        let world = W::new(&setup, options);
        let space = world.space();
        check_memory(count, &space)?;
        let start = world.starts_alike().then(|| {
            let mut start = (vec![0; space.bytes()], W::Marks::default());
            world.draw(&W::Game::new(&setup), &mut start.1, &mut start.0);
            start
        });
        let seed = <W::Game as engine::ArcadeGame>::seed(&setup);
        let stickiness = (options.sticky_actions * f64::from(STICKY_SCALE)) as u32;
        let max_steps = options.max_steps.unwrap_or(usize::MAX);
        let rules = Rules { world, setup, stickiness, max_steps };
        let slot = |_| Slot { episode: Episode::new(&rules, seed), marks: W::Marks::default() };
        let slots = (0..count).map(slot).collect();
        let pool = || rayon::ThreadPoolBuilder::new().num_threads(options.threads - 1).build();
        let workers = (options.threads > 1).then(pool).transpose();
        let workers = workers
            .map_err(|error| Refusal::Value(format!("cannot start the threads: {error}")))?;
        let shared = Shared { rules, space, resets_itself: options.resets_itself, start };
        Ok(Self { shared, slots, workers })
    }

    fn check_actions(&self, mut actions: impl Iterator<Item = i64>) -> Result<(), Refusal> {
        let known = self.shared.space.actions.len() as u64;
        // A negative number becomes a huge one, so one comparison checks both ends.
        let Some(action) = actions.find(|&action| action as u64 >= known) else { return Ok(()) };
        Err(Refusal::Value(format!("{action} is no action; they go from 0 to {}", known - 1)))
    }
}

fn check_memory(count: usize, space: &Space) -> Result<(), Refusal> {
    if !(1..=MOST_EPISODES).contains(&count) {
        return Err(Refusal::Value(format!("num_envs goes from 1 to {MOST_EPISODES}")));
    }
    if count * space.bytes() > MOST_OBSERVATION_BYTES {
        let advice = "use fewer environments, or a window";
        return Err(Refusal::Value(format!(
            "the observations are past the limit of 4 GiB; {advice}"
        )));
    }
    Ok(())
}

impl<W: World> Shared<W> {
    #[inline(always)]
    fn begin(&self, slot: &mut Slot<W>, seed: u64, row: Row) {
        slot.episode.restart(&self.rules, seed);
        match &self.start {
            Some((observation, marks)) => {
                row.observation.copy_from_slice(observation);
                slot.marks.clone_from(marks);
            }
            None => self.rules.world.draw(&slot.episode.game, &mut slot.marks, row.observation),
        }
        self.rules.world.mask(&slot.episode.game, row.mask);
        (*row.reward, *row.is_terminated, *row.is_truncated) = (0.0, false, false);
    }

    fn step_all(&self, slots: &mut [Slot<W>], actions: &[i64], outputs: Outputs) {
        let mut events = Vec::new();
        for ((slot, &action), row) in slots.iter_mut().zip(actions).zip(outputs.rows()) {
            if slot.episode.is_over && self.resets_itself {
                self.begin(slot, slot.episode.next_seed(), row);
                continue;
            }
            events.clear();
            let Slot { episode, marks } = slot;
            (*row.reward, *row.is_terminated, *row.is_truncated) =
                episode.step(&self.rules, action as Action, &mut events, |_| {});
            self.rules.world.patch(&episode.game, &events, marks, row.observation);
            self.rules.world.mask(&episode.game, row.mask);
        }
    }

    /// Steps the episodes on this thread and the workers. Each thread takes one chunk at a time, so
    /// no thread waits for a worker that is slow to wake. This thread takes chunks from the front
    /// and the workers take them from the back, so most chunks stay in the same core's cache from
    /// step to step.
    fn step_in_parallel(
        &self,
        workers: &ThreadPool,
        slots: &mut [Slot<W>],
        actions: &[i64],
        outputs: Outputs,
    ) {
        let chunks = slots.chunks_mut(CHUNK).zip(actions.chunks(CHUNK)).zip(outputs.chunks(CHUNK));
        let chunks = Mutex::new(chunks);
        let work = |is_worker: bool| {
            let take = || {
                let mut chunks = chunks.lock().ok()?;
                if is_worker { chunks.next_back() } else { chunks.next() }
            };
            while let Some(((slots, actions), outputs)) = take() {
                self.step_all(slots, actions, outputs);
            }
        };
        workers.in_place_scope(|scope| {
            scope.spawn_broadcast(|_, _| work(true));
            work(false);
        });
    }
}

impl<W: World> Batch for Episodes<W> {
    fn count(&self) -> usize {
        self.slots.len()
    }

    fn space(&self) -> &Space {
        &self.shared.space
    }

    fn reset(&mut self, seeds: &[Option<u64>], outputs: Outputs) {
        for ((slot, seed), row) in self.slots.iter_mut().zip(seeds).zip(outputs.rows()) {
            if let Some(seed) = *seed {
                self.shared.begin(slot, seed, row);
            }
        }
    }

    fn next_seeds(&self) -> Vec<u64> {
        self.slots.iter().map(|slot| slot.episode.next_seed()).collect()
    }

    fn step(&mut self, actions: &[i64], outputs: Outputs) -> Result<(), Refusal> {
        if actions.len() != self.count() {
            let message =
                format!("there are {} actions for {} environments", actions.len(), self.count());
            return Err(Refusal::Value(message));
        }
        self.check_actions(actions.iter().copied())?;
        let Self { shared, slots, workers } = self;
        match workers {
            Some(workers) => shared.step_in_parallel(workers, slots, actions, outputs),
            None => shared.step_all(slots, actions, outputs),
        }
        Ok(())
    }

    fn histories(&self) -> Vec<History> {
        self.slots.iter().map(|slot| (slot.episode.seed, slot.episode.actions.clone())).collect()
    }

    fn restore(&mut self, histories: &[History], outputs: Outputs) -> Result<(), Refusal> {
        let actions = histories.iter().flat_map(|(_, actions)| actions);
        self.check_actions(actions.map(|&action| action.into()))?;
        let rules = &self.shared.rules;
        for ((slot, (seed, actions)), row) in
            self.slots.iter_mut().zip(histories).zip(outputs.rows())
        {
            slot.episode = Episode::played(rules, *seed, actions, |_| {});
            rules.world.draw(&slot.episode.game, &mut slot.marks, row.observation);
            rules.world.mask(&slot.episode.game, row.mask);
        }
        Ok(())
    }

    fn setup_text(&self) -> String {
        text_of(Timeline::<W::Game>::new(self.shared.rules.setup.clone()))
    }

    fn replay(&self, index: usize) -> Option<String> {
        Some(self.slots.get(index)?.episode.replay(&self.shared.rules))
    }

    fn picture(&self, index: usize) -> Option<Picture> {
        Some(self.shared.rules.world.picture(&self.slots.get(index)?.episode.game))
    }
}
