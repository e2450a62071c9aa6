//! Implements [`Batch`] for any `World`.

use std::sync::Arc;

use engine::{Recordable, Replay, Timeline};
use serde_json::Value;

use crate::episode::{Episode, text_of};
use crate::rules::Rules;
use crate::stepping::{draw_features, step_all};
use crate::workers::Workers;
use crate::world::{Action, SetupOf, World};
use crate::worlds::read_state;
use crate::{Batch, Choice, Demonstration, History, Options, Outputs, Picture, Refusal, Space};

/// The number of episodes that a thread takes at a time.
const CHUNK: usize = 64;
const MOST_EPISODES: usize = 1 << 20;
pub(crate) const MOST_OBSERVATION_BYTES: usize = 4 << 30;

pub(crate) struct Episodes<W: World> {
    rules: Arc<Rules<W>>,
    episodes: Vec<Episode<W>>,
    /// The number of actions that a step accepts.
    known_actions: usize,
    workers: Workers,
}

impl<W: World> Episodes<W> {
    pub(crate) fn new(rules: Rules<W>, options: &Options, count: usize) -> Result<Self, Refusal> {
        check_memory(count, &rules.space)?;
        let episode = Episode::new(&rules, rules.level(&Choice::BySeed, 0)?, 0);
        let seats = if options.plays_both_seats { 2 } else { 1 };
        Ok(Self {
            known_actions: rules.space.actions.len().pow(seats),
            rules: Arc::new(rules),
            episodes: vec![episode; count],
            workers: Workers::new(options.threads.saturating_sub(1)),
        })
    }

    fn check_actions(&self, mut actions: impl Iterator<Item = i64>) -> Result<(), Refusal> {
        let known = self.known_actions as u64;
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

fn setup_text<W: World>(setup: &SetupOf<W>) -> String {
    text_of(Timeline::<W::Game>::new(setup.clone()))
}

impl<W: World> Batch for Episodes<W> {
    fn game(&self) -> &'static str {
        W::Game::NAME
    }

    fn count(&self) -> usize {
        self.episodes.len()
    }

    fn space(&self) -> &Space {
        &self.rules.space
    }

    fn reset(
        &mut self,
        seeds: &[Option<u64>],
        choice: &Choice,
        outputs: Outputs,
    ) -> Result<(), Refusal> {
        let rules = &*self.rules;
        let start = |seed: u64| rules.level(choice, seed).map(|level| (level, seed));
        let starts: Vec<_> =
            seeds.iter().map(|seed| seed.map(start).transpose()).collect::<Result<_, _>>()?;
        for ((episode, start), (mut row, outcome)) in
            self.episodes.iter_mut().zip(starts).zip(outputs.rows())
        {
            if let Some((level, seed)) = start {
                episode.restart(rules, level, seed, &mut row);
                episode.history.choice = choice.clone();
                draw_features(rules, std::slice::from_ref(episode), row.values);
                *outcome = episode.outcome(rules);
            } else if !rules.space.is_patched {
                // The caller may have written over the observation.
                episode.draw_all(rules, &mut row);
            }
        }
        Ok(())
    }

    fn next_seeds(&self) -> Vec<u64> {
        self.episodes.iter().map(Episode::next_seed).collect()
    }

    fn step(&mut self, actions: &[i64], outputs: Outputs) -> Result<(), Refusal> {
        if actions.len() != self.count() {
            let message =
                format!("there are {} actions for {} environments", actions.len(), self.count());
            return Err(Refusal::Value(message));
        }
        // Looking at all the actions at once is quicker than stopping at the first that is bad.
        let highest = self.known_actions as i64 - 1;
        if actions.iter().fold(0, |signs, &action| signs | action | highest.wrapping_sub(action))
            < 0
        {
            self.check_actions(actions.iter().copied())?;
        }
        let Self { rules, episodes, workers, .. } = self;
        if workers.count() == 0 {
            step_all(rules, episodes, actions, outputs);
            return Ok(());
        }
        let chunks =
            episodes.chunks_mut(CHUNK).zip(actions.chunks(CHUNK)).zip(outputs.chunks(CHUNK));
        workers.share(chunks.collect(), |((episodes, actions), outputs)| {
            step_all(rules, episodes, actions, outputs);
        })
    }

    fn copied(&self, seed: Option<u64>) -> Box<dyn Batch> {
        let mut episodes = self.episodes.clone();
        if let Some(seed) = seed {
            episodes.iter_mut().for_each(|episode| episode.reseed(&self.rules, seed));
        }
        Box::new(Self {
            rules: Arc::clone(&self.rules),
            episodes,
            known_actions: self.known_actions,
            workers: Workers::new(self.workers.count()),
        })
    }

    fn expert_actions(&self) -> Vec<Action> {
        self.episodes.iter().map(|episode| episode.expert_action(&self.rules)).collect()
    }

    fn setup_texts(&self) -> Vec<String> {
        self.rules.levels.setups.iter().map(setup_text::<W>).collect()
    }

    fn histories(&self) -> Vec<(History, Option<String>)> {
        let saved = |episode: &Episode<W>| {
            let is_chosen = matches!(episode.history.choice, Choice::Setup(_));
            (episode.history.clone(), is_chosen.then(|| setup_text::<W>(&episode.level.setup)))
        };
        self.episodes.iter().map(saved).collect()
    }

    fn restore(&mut self, histories: &[History], outputs: Outputs) -> Result<(), Refusal> {
        let actions = histories.iter().flat_map(|history| &history.actions);
        self.check_actions(actions.map(|&action| action.into()))?;
        let rules = &*self.rules;
        let played = |history: &History| {
            Ok(Episode::played(rules, rules.level(&history.choice, history.seed)?, history, |_| {}))
        };
        self.episodes = histories.iter().map(played).collect::<Result<_, Refusal>>()?;
        for (episode, (mut row, outcome)) in self.episodes.iter_mut().zip(outputs.rows()) {
            episode.draw_all(rules, &mut row);
            *outcome = episode.outcome(rules);
        }
        Ok(())
    }

    fn replay(&self, index: usize) -> Result<String, Refusal> {
        self.episodes[index].replay(&self.rules)
    }

    fn picture(&self, index: usize) -> Picture {
        self.rules.world.picture(&self.episodes[index].game)
    }

    fn draw_state(
        &self,
        state: &Value,
        last_action: Option<Action>,
        outputs: Outputs,
    ) -> Result<(), Refusal> {
        let rules = &self.rules;
        for (mut row, _) in outputs.rows() {
            rules.world.draw_state(state, &mut row)?;
            if rules.feature_count > 0 {
                let features: Vec<f32> = read_state(&state["features"])?;
                rules.check_feature_count(features.len())?;
                rules.put_features(&features, last_action, row.values);
            }
        }
        Ok(())
    }

    fn demonstration(
        &self,
        replay: &Replay,
        is_second_seat: bool,
    ) -> Result<Demonstration, Refusal> {
        Demonstration::of(&self.rules, replay, is_second_seat)
    }
}
