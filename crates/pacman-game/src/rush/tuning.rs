//! Every number that decides how Rush plays. Replays depend on them, so once released they never
//! change.

use engine::TICKS_PER_SECOND;

use crate::tuning::Tuning;

pub(super) const RULES: u32 = 1;

/// What Rush shares with the classic game, at its own pace.
pub(super) static CHASE: Tuning = Tuning {
    version: RULES,
    pacman_stride: (1800, 50),
    ghost_stride: (1440, 60),
    fastest_level: 10,
    frightened_percent: 45,
    tunnel_percent: 55,
    eaten_percent: 260,
    tap_ticks: 15,
    phase_seconds: &[4, 20, 5, 20, 5],
    release_ticks: 30,
    safe_fields: 3,
    shy_distance: 8,
    tunnel_fields: 5,
    generated_size: (25, 21),
    mazes: &[],
};

pub(super) const GAME_TICKS: u32 = 180 * TICKS_PER_SECOND;
pub(super) const CATCH_TICKS: u32 = 5 * TICKS_PER_SECOND;

/// With its big ball. That is more than super lasts for, so no chain can go on for good.
pub(super) const TRAIL_FIELDS: usize = 14;
pub(super) const BALL_POINTS: u32 = 1;
/// Each fruit scores this much more than the last, up to the most.
pub(super) const FRUIT_POINTS: u32 = 10;
pub(super) const MOST_FRUIT_POINTS: u32 = 50;
/// For the ghosts of a chain in turn. The last stands for all that follow.
pub(super) const GHOST_POINTS: [u32; 5] = [10, 20, 40, 80, 160];

/// The sides of squares, in fields. Pacman's body is a whole field.
pub(super) const BALL_SIDE: f64 = 0.125;
pub(super) const FRUIT_SIDE: f64 = 0.5;
/// A stride of 240 is one field a second.
pub(super) const FRUIT_STRIDE: i32 = 480;
/// Neither a trail nor a fruit appears nearer to Pacman than this many fields.
pub(super) const CLEARANCE: i32 = 3;
