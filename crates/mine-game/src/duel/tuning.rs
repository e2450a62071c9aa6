//! Every number that decides how Duel plays. Replays depend on them, so they must never change.

use engine::TICKS_PER_SECOND;

use crate::{Physics, sapper};

pub(super) const VOLLEYS: u32 = 12;
/// After this long, a cannon fires at whatever speed it has.
pub(super) const AIMING_TICKS: u32 = 10 * TICKS_PER_SECOND;
pub(super) const STRONGEST_WIND: i32 = 9;

/// Each half of the field starts with this many stacks of mines.
pub(super) const STARTING_STACKS: u32 = 3;
/// The fewest mines in a stack, at the start and in a drop. A stack may have one more.
pub(super) const SMALLEST_STARTING_STACK: u32 = 2;
pub(super) const SMALLEST_DROP: u32 = 1;
/// One stack in this many stands on a crate, and one in this many has an armored mine.
pub(super) const CRATE_RARITY: u32 = 3;
pub(super) const ARMOR_RARITY: u32 = 4;

/// Sapper's physics with a weaker cannon, which reaches the far end of the field only with the wind.
pub static WEAK_PHYSICS: Physics = Physics { velocity_per_speed: 0.083, ..sapper::PHYSICS };
