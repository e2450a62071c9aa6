//! The levels that an environment plays, and how an episode's seed picks one of them.
//!
//! Making a level can take thousands of times as long as a step. So a level is made when it is first
//! played, and is then kept, and shared by all the episodes and clones of the environment.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, OnceLock};

use engine::{ArcadeGame, Game};

use crate::world::{SetupOf, World};
use crate::{Buffers, Options, Refusal};

/// The number of levels that are kept after `reset` has chosen them. All of a game's built-in levels fit.
const KEPT_CHOICES: usize = 64;

/// A setup, with the start that all its episodes share.
pub(crate) struct Level<W: World> {
    pub(crate) setup: SetupOf<W>,
    pub(crate) game: W::Game,
    pub(crate) extra: W::Extra,
    pub(crate) par: Option<u32>,
    /// The level's index in the list, or its seed in a set of random levels.
    pub(crate) number: Option<u64>,
    /// The first observation and its marks, once they have been drawn.
    pub(crate) first_sight: OnceLock<(Buffers, W::Marks)>,
}

impl<W: World> Level<W> {
    pub(crate) fn new(world: &W, setup: SetupOf<W>, number: Option<u64>) -> Self {
        let game = W::Game::new(&setup);
        let (extra, par) = (world.extra(&game), W::par(&setup, &game));
        Self { setup, game, extra, par, number, first_sight: OnceLock::new() }
    }

    /// Returns the setup of this level's episode with this seed.
    pub(crate) fn setup_for(&self, seed: u64) -> SetupOf<W> {
        if W::starts_by_seed(&self.setup) {
            self.setup.clone()
        } else {
            W::Game::with_seed(&self.setup, seed)
        }
    }
}

/// A list of levels, or a set of random levels. One level is a list of one.
pub(crate) struct Levels<W: World> {
    /// The setup of each level of the list, or the one setup from which the set is generated.
    pub(crate) setups: Vec<SetupOf<W>>,
    source: Source,
    /// A place for each level. An endless set has none.
    made: Vec<OnceLock<Arc<Level<W>>>>,
    /// The latest levels that `reset` has chosen, oldest first.
    chosen: Mutex<VecDeque<Arc<Level<W>>>>,
}

enum Source {
    Single,
    List,
    Set { first_seed: u64 },
}

impl<W: World> Levels<W> {
    pub(crate) fn new(setups: Vec<SetupOf<W>>, options: &Options) -> Result<Self, Refusal> {
        let (source, count) = if options.has_level_set() {
            if options.is_list || !W::starts_by_seed(&setups[0]) {
                let names = "num_levels, start_level and par_range";
                return Err(Refusal::Value(format!("{names} are only for a random maze or level")));
            }
            let first_seed = options.start_level.unwrap_or(0);
            (Source::Set { first_seed }, options.num_levels.unwrap_or(0))
        } else {
            (if options.is_list { Source::List } else { Source::Single }, setups.len())
        };
        let made = (0..count).map(|_| OnceLock::new()).collect();
        Ok(Self { setups, source, made, chosen: Mutex::default() })
    }

    /// Returns the level for an episode. Consecutive seeds go through the levels in order.
    pub(crate) fn pick(&self, world: &W, seed: u64) -> Arc<Level<W>> {
        let index = seed.checked_rem(self.made.len() as u64).unwrap_or(seed);
        let number = match self.source {
            Source::Single => None,
            Source::List => Some(index),
            Source::Set { first_seed } => {
                return self.of_set(world, first_seed.wrapping_add(index));
            }
        };
        let setup = &self.setups[index as usize];
        if W::starts_by_seed(setup) {
            return Arc::new(Level::new(world, W::Game::with_seed(setup, seed), number));
        }
        let make = || Arc::new(Level::new(world, setup.clone(), number));
        Arc::clone(self.made[index as usize].get_or_init(make))
    }

    /// Returns the random level with this seed, or `None` if the levels are not a set.
    pub(crate) fn with_level_seed(&self, world: &W, level_seed: u64) -> Option<Arc<Level<W>>> {
        let is_wanted = |level: &Level<W>| level.number == Some(level_seed);
        matches!(self.source, Source::Set { .. })
            .then(|| self.choose(is_wanted, || self.of_set(world, level_seed)))
    }

    /// Returns the level with this setup, which need not be one of the list or the set.
    pub(crate) fn with_setup(&self, world: &W, setup: SetupOf<W>) -> Arc<Level<W>> {
        let is_wanted = |level: &Level<W>| level.number.is_none() && level.setup == setup;
        self.choose(is_wanted, || Arc::new(Level::new(world, setup.clone(), None)))
    }

    /// Returns the wanted level if it has been chosen lately. Otherwise makes the level, and keeps it.
    fn choose(
        &self,
        is_wanted: impl Fn(&Level<W>) -> bool,
        make: impl FnOnce() -> Arc<Level<W>>,
    ) -> Arc<Level<W>> {
        let mut chosen = self.chosen.lock().expect("making a level does not panic");
        if let Some(level) = chosen.iter().find(|level| is_wanted(level)) {
            return Arc::clone(level);
        }
        if chosen.len() == KEPT_CHOICES {
            chosen.pop_front();
        }
        let level = make();
        chosen.push_back(Arc::clone(&level));
        level
    }

    fn of_set(&self, world: &W, level_seed: u64) -> Arc<Level<W>> {
        let make = || {
            let setup = world.generate(&self.setups[0], level_seed);
            Arc::new(Level::new(world, setup, Some(level_seed)))
        };
        let Source::Set { first_seed } = self.source else { return make() };
        let index = usize::try_from(level_seed.wrapping_sub(first_seed)).ok();
        match index.and_then(|index| self.made.get(index)) {
            Some(place) => Arc::clone(place.get_or_init(make)),
            None => make(),
        }
    }
}
