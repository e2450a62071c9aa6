//! The bots of Scapegoat, which plan by a *beam search*: they try every action from each of the best
//! few plans so far, and keep the best few of the longer plans.

use engine::Random;
use engine::seats::{Seat, SeatBot, Skill, TwoPlayer, bot_random};

use super::floor::Floor;
use super::thief::walking_steps;
use super::{Event, Input, ScapegoatGame};
use crate::Cell;

/// The worth of a point of one's own, and the cost of a point of the rival's.
const POINT_WORTH: i32 = 60;
const RIVAL_POINT_COST: i32 = 30;
/// A catch costs this much besides its ransom, so that a thief with nothing to lose still runs.
const CATCH_COST: i32 = 60;
/// The cost of each step to the best treasure. A point of the treasure's worth is worth a detour of
/// `DETOUR_STEPS`, and a treasure to which the rival is nearer counts as `RIVALRY_STEPS` further.
const STEP_COST: i32 = 3;
const DETOUR_STEPS: i32 = 3;
const RIVALRY_STEPS: i32 = 6;
/// The worth of one unit of the cloak's charge.
const CHARGE_WORTH: i32 = 1;
/// A monster that is nearer than this is a danger. Each step that it is nearer costs `DANGER_COST`.
/// The same danger to the rival is worth `PRESSURE_WORTH`.
const SAFE_STEPS: i32 = 2;
const DANGER_COST: i32 = 60;
const PRESSURE_WORTH: i32 = 20;
/// The rival may not act as expected. Each of their actions that would get the bot caught costs this.
const RISK_COST: i32 = 60;
/// The bots expect the rival to hide from a monster that is this near.
const PANIC_STEPS: i32 = 2;

/// What sets one bot apart from another.
#[derive(Clone, Copy)]
pub(super) struct Style {
    /// The length of the bot's plans in beats, and the number of plans that it keeps.
    pub(super) depth: u32,
    pub(super) width: usize,
    /// In this many beats of a hundred, the bot is too slow to act.
    pub(super) slips: u32,
    pub(super) hides: bool,
}

impl Style {
    pub(super) fn of(skill: Skill) -> Self {
        match skill {
            Skill::Easy => Self { depth: 1, width: 1, slips: 35, hides: true },
            Skill::Good => Self { depth: 3, width: 4, slips: 10, hides: true },
            Skill::Hard => Self { depth: 10, width: 10, slips: 2, hides: true },
        }
    }
}

struct Plan {
    first_action: Input,
    /// The floor after the plan's last beat. Taken treasures are not replaced there.
    floor: Floor,
    /// The sum of the floor's worth after each beat, so that a gain counts for more if it is early.
    worth: i32,
}

pub(super) fn new(style: Style, seat: Seat, seed: u64) -> SeatBot<ScapegoatGame> {
    let mut random = bot_random(seat, seed);
    Box::new(move |game| {
        if !game.begins_step() || random.below(100) < style.slips {
            return Input::Wait;
        }
        best_action(&game.floor, seat, style, &mut random)
    })
}

fn best_action(floor: &Floor, seat: Seat, style: Style, random: &mut Random) -> Input {
    let mut plans = vec![Plan { first_action: Input::Wait, floor: floor.clone(), worth: 0 }];
    let mut longer_plans = Vec::new();
    for beat in 0..style.depth {
        for plan in plans.drain(..) {
            let mut inputs = [expected_action(&plan.floor, seat.other()); 2];
            for action in Input::ALL.into_iter().filter(|&it| style.hides || it != Input::Toggle) {
                inputs[seat] = action;
                let mut longer = extended(&plan, seat, inputs);
                if beat == 0 {
                    longer.first_action = action;
                    longer.worth -= RISK_COST * style.depth as i32 * risk(floor, seat, action);
                }
                // A little chance decides between equal plans.
                longer.worth += random.below(2) as i32;
                longer_plans.push(longer);
            }
        }
        longer_plans.sort_by_cached_key(|plan| -plan.worth);
        for plan in longer_plans.drain(..) {
            // Of the plans that leave the thief in the same place, only the best is kept.
            let is_like =
                |kept: &Plan| kept.floor.thieves[seat].player == plan.floor.thieves[seat].player;
            if plans.len() < style.width && !plans.iter().any(is_like) {
                plans.push(plan);
            }
        }
    }
    plans[0].first_action
}

fn extended(plan: &Plan, seat: Seat, inputs: [Input; 2]) -> Plan {
    let (mut floor, mut worth) = (plan.floor.clone(), plan.worth);
    floor.play_beat(inputs, &mut |event| {
        if catches(event, seat) {
            worth -= CATCH_COST;
        }
    });
    let (own, rival) = (floor.thieves[seat], floor.thieves[seat.other()]);
    worth += POINT_WORTH * own.score as i32 - RIVAL_POINT_COST * rival.score as i32;
    worth -= DANGER_COST * danger(&floor, seat) - PRESSURE_WORTH * danger(&floor, seat.other());
    worth += CHARGE_WORTH * own.charge as i32;
    worth -= STEP_COST * best_treasure(&floor, seat).map_or(0, |(steps, _)| steps);
    Plan { floor, worth, ..*plan }
}

/// Returns by how many steps a monster is nearer to a thief than is safe.
fn danger(floor: &Floor, seat: Seat) -> i32 {
    (SAFE_STEPS - steps_from_monsters(floor, floor.cells()[seat])).max(0)
}

/// Returns the number of the rival's actions after which this action ends in a catch.
fn risk(floor: &Floor, seat: Seat, action: Input) -> i32 {
    let ends_in_catch = |&rivals_action: &Input| {
        let mut inputs = [rivals_action; 2];
        inputs[seat] = action;
        let mut is_caught = false;
        floor.clone().play_beat(inputs, &mut |event| is_caught |= catches(event, seat));
        is_caught
    };
    Input::ALL.into_iter().filter(ends_in_catch).count() as i32
}

fn catches(event: Event, seat: Seat) -> bool {
    matches!(event, Event::Caught { seat: caught, .. } if caught == seat)
}

/// Returns the treasure that a thief should go for, and how many steps away it counts as.
fn best_treasure(floor: &Floor, seat: Seat) -> Option<(i32, Cell)> {
    let cells = floor.cells();
    let ratings = floor.treasures.iter().map(|treasure| {
        let steps = cells.map(|cell| walking_steps(cell, treasure.at));
        let rivalry = if steps[seat.other()] < steps[seat] { RIVALRY_STEPS } else { 0 };
        (steps[seat] + rivalry - DETOUR_STEPS * (treasure.worth as i32 - 1), treasure.at)
    });
    ratings.min_by_key(|&(steps, _)| steps)
}

/// Guesses the rival's action: hide from a monster that is near, and otherwise step toward a treasure
/// but not toward a monster.
fn expected_action(floor: &Floor, rival: Seat) -> Input {
    let thief = floor.thieves[rival];
    let at = thief.player.cell();
    let is_threatened = steps_from_monsters(floor, at) <= PANIC_STEPS;
    let toggles = if is_threatened { thief.can_hide() } else { !thief.player.is_visible() };
    if toggles {
        return Input::Toggle;
    }
    let goal = best_treasure(floor, rival).map_or(at, |(_, cell)| cell);
    let rating = |&step: &Input| {
        let mut moved = thief;
        moved.act(rival, step, &mut |_| {});
        let to = moved.player.cell();
        (-steps_from_monsters(floor, to).min(SAFE_STEPS), walking_steps(to, goal))
    };
    [Input::Up, Input::Down, Input::Left, Input::Right]
        .into_iter()
        .min_by_key(rating)
        .unwrap_or_default()
}

fn steps_from_monsters(floor: &Floor, cell: Cell) -> i32 {
    let [one, other] = floor.monsters.map(|monster| monster.steps_to(cell));
    one.min(other)
}
