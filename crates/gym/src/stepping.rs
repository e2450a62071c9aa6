//! One step of many episodes.
//!
//! The step goes over all the episodes several times, and does one job in each pass. A small loop
//! keeps its variables in the processor's registers, which makes the passes quicker than one large loop.

use crate::episode::Episode;
use crate::rules::Rules;
use crate::world::{Action, World};
use crate::{Outcome, Outputs};

pub(crate) fn step_all<W: World>(
    rules: &Rules<W>,
    episodes: &mut [Episode<W>],
    actions: &[i64],
    mut outputs: Outputs,
) {
    let ended = play(rules, episodes, actions, outputs.outcomes);
    if rules.space.is_patched {
        patch(rules, episodes, outputs.planes, outputs.masks);
    } else {
        for (episode, (mut row, _)) in episodes.iter_mut().zip(outputs.reborrowed().rows()) {
            episode.draw(rules, &mut row);
        }
    }
    for index in ended {
        let (episode, (mut row, outcome)) = (&mut episodes[index], outputs.row(index));
        let seed = episode.next_seed();
        episode.restart(rules, rules.levels.pick(&rules.world, seed), seed, &mut row);
        *outcome = episode.outcome(rules);
    }
    draw_features(rules, episodes, outputs.values);
}

/// Plays each episode's action, and notes its outcome. Returns the indices of the episodes that are to begin again instead.
#[inline(never)]
fn play<W: World>(
    rules: &Rules<W>,
    episodes: &mut [Episode<W>],
    actions: &[i64],
    outcomes: &mut [Outcome],
) -> Vec<usize> {
    let mut ended = Vec::new();
    for (index, ((episode, &action), outcome)) in
        episodes.iter_mut().zip(actions).zip(outcomes).enumerate()
    {
        if episode.is_over && rules.resets_itself {
            ended.push(index);
        } else {
            episode.play(rules, action as Action);
            episode.settle(rules, outcome);
        }
    }
    ended
}

#[inline(never)]
fn patch<W: World>(
    rules: &Rules<W>,
    episodes: &mut [Episode<W>],
    planes: &mut [u8],
    masks: &mut [i8],
) {
    let planes = planes.chunks_exact_mut(rules.space.plane_bytes());
    let masks = masks.chunks_exact_mut(rules.space.actions.len());
    for ((episode, planes), mask) in episodes.iter_mut().zip(planes).zip(masks) {
        episode.patch(rules, planes, mask);
    }
}

/// Writes each episode's features, if the observation is full.
#[inline(never)]
pub(crate) fn draw_features<W: World>(
    rules: &Rules<W>,
    episodes: &[Episode<W>],
    values: &mut [f32],
) {
    if rules.feature_count == 0 {
        return;
    }
    let mut features = Vec::with_capacity(rules.feature_count);
    for (episode, values) in episodes.iter().zip(values.chunks_exact_mut(rules.space.values)) {
        episode.draw_features(rules, &mut features, values);
    }
}
