//! Turns a replay into the steps of an environment, for an agent to imitate.
//!
//! The observations and rewards are those of the recorded game, which is played tick by tick. A
//! person can act in any tick, and a step has only one action. So a step's action is the last thing
//! that the player did during that step.

use std::sync::Arc;

use engine::{Game, Replay};

use crate::episode::Episode;
use crate::episodes::MOST_OBSERVATION_BYTES;
use crate::levels::Level;
use crate::rules::Rules;
use crate::world::{Action, InputOf, World};
use crate::{Buffers, Refusal};

/// The steps of a recorded game.
pub struct Demonstration {
    /// A row for the start, and a row for the end of each step.
    pub rows: Buffers,
    /// The action of each step.
    pub actions: Vec<Action>,
}

impl Demonstration {
    pub(crate) fn of<W: World>(
        rules: &Rules<W>,
        replay: &Replay,
        is_second_seat: bool,
    ) -> Result<Self, Refusal> {
        let timeline = replay.play::<W::Game>(|_, _| {})?;
        rules.check_level(timeline.setup())?;
        let inputs = seen_from_seat::<W>(timeline.inputs(), is_second_seat)?;
        let level = Level::new(&rules.world, timeline.setup().clone(), None);
        let seed = <W::Game as engine::ArcadeGame>::seed(timeline.setup());
        let mut episode = Episode::new(rules, Arc::new(level), seed);
        let mut steps = Self { rows: Buffers::default(), actions: Vec::new() };
        let mut row = Buffers::new(&rules.space, 1);
        episode.draw_all(rules, &mut row.row());
        row.outcomes[0] = episode.outcome(rules);
        steps.rows.append(&row);

        // In a game that has steps without an action, the last action is to wait.
        let waiting = rules.space.actions.len() as Action - 1;
        let (mut ticks, mut action) = (0, None);
        let mut before = episode.game.clone();
        for input in inputs {
            before.clone_from(&episode.game);
            episode.game.step(input, &mut episode.events);
            action = rules.world.action_of(&before, input, &episode.game).or(action);
            ticks += 1;
            let has_ended = rules.world.end(&episode.game).is_some();
            if !has_ended && !rules.world.is_step_over(&episode.game, ticks, action.is_some()) {
                continue;
            }
            steps.check_memory(rules)?;
            let played = action.take().unwrap_or(waiting);
            steps.actions.push(played);
            episode.last_action = Some(played);
            episode.settle(rules, &mut row.outcomes[0]);
            episode.draw_all(rules, &mut row.row());
            steps.rows.append(&row);
            ticks = 0;
            episode.events.clear();
            if has_ended {
                break;
            }
        }
        Ok(steps)
    }

    fn check_memory<W: World>(&self, rules: &Rules<W>) -> Result<(), Refusal> {
        if self.actions.len() * rules.space.bytes() < MOST_OBSERVATION_BYTES {
            return Ok(());
        }
        Err(Refusal::Value("the observations are past the limit of 4 GiB; use a window".into()))
    }
}

/// Returns the inputs of the game in which the chosen seat is the first seat.
fn seen_from_seat<W: World>(
    inputs: &[InputOf<W>],
    is_second_seat: bool,
) -> Result<Vec<InputOf<W>>, Refusal> {
    if !is_second_seat {
        return Ok(inputs.to_vec());
    }
    let swapped = inputs.iter().map(|&input| W::swap_seats(input)).collect::<Option<_>>();
    swapped.ok_or_else(|| Refusal::Value("a game for one has only seat 0".into()))
}
