//! What all the episodes of an environment share: the world, the levels and the options.

use std::sync::Arc;

use engine::features::{Features, fraction};
use engine::{ArcadeGame, Game, Recordable};
use headless::GameSetup;

use crate::levels::{Level, Levels};
use crate::world::{Action, SetupOf, World, setup_of};
use crate::{Choice, Options, Refusal, Space};

/// The chance of a sticky action is stored as a whole number out of this many.
pub(crate) const STICKY_SCALE: u32 = 1 << 24;

pub(crate) struct Rules<W: World> {
    pub(crate) world: W,
    pub(crate) levels: Levels<W>,
    pub(crate) space: Space,
    /// The number of values at the end of an observation that are features. It is 0 unless the
    /// observation is full.
    pub(crate) feature_count: usize,
    /// The chance that a step repeats the previous action, out of [`STICKY_SCALE`].
    pub(crate) stickiness: u32,
    pub(crate) max_steps: usize,
    /// Whether the step after the end of an episode begins the next episode.
    pub(crate) resets_itself: bool,
}

impl<W: World> Rules<W> {
    pub(crate) fn new(setups: &[GameSetup], options: &Options) -> Result<Self, Refusal> {
        options.check(W::OPTIONS, W::Game::NAME)?;
        let setups = setups.iter().map(setup_of::<W>).collect::<Result<Vec<_>, _>>()?;
        let world = W::new(&setups, options)?;
        setups.iter().try_for_each(|setup| world.check(setup))?;
        let stickiness = (options.sticky_actions * f64::from(STICKY_SCALE)) as u32;
        let mut feature_count = 0;
        if options.is_full {
            let most = setups.iter().map(count_features::<W>).max().unwrap_or(0);
            feature_count = most + usize::from(stickiness > 0);
        }
        let mut space = world.space();
        space.values += feature_count;
        let levels = Levels::new(setups, options)?;
        let max_steps = options.max_steps.unwrap_or(usize::MAX);
        let resets_itself = options.resets_itself;
        Ok(Self { world, levels, space, feature_count, stickiness, max_steps, resets_itself })
    }

    /// Returns the level that the user has chosen for an episode, or the reason why it cannot be
    /// played.
    pub(crate) fn level(&self, choice: &Choice, seed: u64) -> Result<Arc<Level<W>>, Refusal> {
        match choice {
            Choice::BySeed => Ok(self.levels.pick(&self.world, seed)),
            &Choice::LevelSeed(level_seed) => {
                let refusal = "level_seed is only for an environment that has num_levels";
                let level = self.levels.with_level_seed(&self.world, level_seed);
                level.ok_or_else(|| Refusal::Value(refusal.into()))
            }
            Choice::Setup(setup) => {
                let setup = setup_of::<W>(setup)?;
                // A level that starts alike for every seed gets one seed, so that episodes can share it.
                let setup_seed = if W::starts_by_seed(&setup) { seed } else { 0 };
                let setup = W::Game::with_seed(&setup, setup_seed);
                self.check_level(&setup)?;
                Ok(self.levels.with_setup(&self.world, setup))
            }
        }
    }

    /// Refuses a level that is not one of the environment's own, if the observation cannot show it.
    pub(crate) fn check_level(&self, setup: &SetupOf<W>) -> Result<(), Refusal> {
        self.world.check(setup)?;
        if self.feature_count > 0 {
            self.check_feature_count(count_features::<W>(setup))?;
        }
        Ok(())
    }

    pub(crate) fn check_feature_count(&self, count: usize) -> Result<(), Refusal> {
        if count + usize::from(self.stickiness > 0) <= self.feature_count {
            return Ok(());
        }
        Err(Refusal::Value("this maze has more ghosts than the observation has room for".into()))
    }

    /// Writes features at the end of a row's values. With sticky actions, the last value is the
    /// action that may be repeated.
    pub(crate) fn put_features(
        &self,
        features: &[f32],
        last_action: Option<Action>,
        values: &mut [f32],
    ) {
        let places = &mut values[self.space.values - self.feature_count..];
        let (used, unused) = places.split_at_mut(features.len());
        used.copy_from_slice(features);
        unused.fill(0.0);
        if self.stickiness > 0
            && let (Some(place), Some(action)) = (unused.last_mut(), last_action)
        {
            let actions = self.space.actions.len() as Action;
            *place = fraction(action + 1, actions);
        }
    }
}

/// Returns the most features that a game of this setup can have.
fn count_features<W: World>(setup: &SetupOf<W>) -> usize {
    let count = |board: &SetupOf<W>| {
        let mut features = Vec::new();
        W::Game::new(board).write_features(&mut features);
        features.len()
    };
    W::boards_of(setup).iter().map(count).max().unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use headless::SetupOptions;

    use super::*;
    use crate::worlds::Heist;

    fn room(name: &str) -> GameSetup {
        let mut options = SetupOptions::default();
        options.level = Some(name.into());
        crate::open::set_up("heist", &options).unwrap().0
    }

    #[test]
    fn episodes_share_a_chosen_level_unless_their_seeds_decide_it() {
        let options = Options { num_levels: Some(1), ..Options::default() };
        let rules = Rules::<Heist>::new(&[room("random")], &options).unwrap();
        let is_shared = |first: &Choice, second: &Choice| {
            Arc::ptr_eq(&rules.level(first, 1).unwrap(), &rules.level(second, 2).unwrap())
        };
        let named = |name| Choice::Setup(Arc::new(room(name)));
        assert!(is_shared(&named("5"), &named("5")));
        assert!(is_shared(&Choice::LevelSeed(7), &Choice::LevelSeed(7)));
        assert!(!is_shared(&named("5"), &named("6")));
        assert!(!is_shared(&Choice::LevelSeed(7), &Choice::LevelSeed(8)));
        assert!(!is_shared(&named("random"), &named("random")));
    }
}
