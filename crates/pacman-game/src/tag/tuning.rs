//! Every number that decides how Tag plays. Replays depend on them, so they must never change.

use engine::TICKS_PER_SECOND as SECOND;

use crate::tuning::FIELD;

/// The maze's width and height, in fields.
pub(super) const SIDE: usize = 21;
pub(super) const GAME_TICKS: u32 = 90 * SECOND;
/// The number of ticks in a program's step.
pub(super) const STEP_TICKS: u32 = 8;

/// How far each actor moves in one tick.
pub(super) const PACMAN_STRIDE: i32 = 1440;
pub(super) const HUNTER_STRIDE: i32 = 1700;
pub(super) const GHOST_STRIDE: i16 = 960;
/// The number of ticks for which a tapped direction is remembered.
pub(super) const TAP_TICKS: u32 = 15;
/// Two actors touch when their centers are this near on both axes.
pub(super) const TOUCH: i32 = FIELD * 7 / 10;

pub(super) const HUNT_BALLS: u32 = 10;
/// A new hunter stands still for this long, so that the prey has time to notice.
pub(super) const HEAD_START_TICKS: u32 = SECOND / 2;
pub(super) const TAG_POINTS: u32 = 25;
/// The prey scores this when the hunt's last ball is eaten, so a hopeless hunt costs the hunter.
pub(super) const ESCAPE_POINTS: u32 = 10;
pub(super) const GHOST_POINTS: u32 = 10;
/// A ghost's catch holds its victim for this long.
pub(super) const HOLD_TICKS: u32 = 2 * SECOND;
/// A ghost that has caught someone or was eaten is away for this long.
pub(super) const GHOST_AWAY_TICKS: u32 = 5 * SECOND;

pub(super) const TRAIL_BALLS: u32 = 5;
pub(super) const STARTING_TRAIL_PAIRS: u32 = 3;
/// A pair of trails grows this often, unless the maze has `PLENTY_BALLS` or more.
pub(super) const GROWING_TICKS: u32 = 105;
pub(super) const PLENTY_BALLS: u32 = 24;

/// A new pair of super balls is announced this often, and takes the place of the last pair.
pub(super) const SUPER_TICKS: u32 = 15 * SECOND;
/// The time from the announcement until the super balls appear.
pub(super) const WARNING_TICKS: u32 = 3 * SECOND;
/// A super ball lies within this many columns of the edge, so that the two are far apart.
pub(super) const SUPER_COLUMNS: i32 = 4;
