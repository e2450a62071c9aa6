//! Every number that decides how the game plays, in one table for each rules version.

use engine::Versions;

use crate::built_in::{BuiltIn, CLASSIC, CROSSROADS, PLAZA, RINGS, RIVER};

/// The length of one field, in the units of all movement. A *stride* is the distance moved in one
/// tick, so a stride of 240 is one field per second.
pub(crate) const FIELD: i32 = 14_400;
/// The distance from a field's center to its edge.
pub(crate) const HALF_FIELD: i32 = FIELD / 2;

#[derive(Debug)]
pub(crate) struct Tuning {
    pub(crate) version: u32,
    /// The stride at level 1, and the amount that each further level adds.
    pub(crate) pacman_stride: (i32, i32),
    pub(crate) ghost_stride: (i32, i32),
    pub(crate) fastest_level: u32,
    /// This and the next two strides are percentages of a ghost's usual stride.
    pub(crate) frightened_percent: i32,
    pub(crate) tunnel_percent: i32,
    pub(crate) eaten_percent: i32,
    /// The number of ticks for which a tapped direction is remembered.
    pub(crate) tap_ticks: u32,
    /// The lengths of the alternating scatter and chase phases. After these, the ghosts chase
    /// forever.
    pub(crate) phase_seconds: &'static [u32],
    /// The number of ticks between one ghost leaving the house and the next.
    pub(crate) release_ticks: u32,
    /// An eaten ghost stays off the board while Pacman is within this many fields of it.
    pub(crate) safe_fields: i32,
    /// The yellow ghost retreats to its corner when it is closer to Pacman than this many fields.
    pub(crate) shy_distance: i32,
    /// A tunnel slows ghosts for at most this many fields from the edge of the maze.
    pub(crate) tunnel_fields: u8,
    pub(crate) generated_size: (usize, usize),
    /// The built-in mazes, in the order of the tour.
    pub(crate) mazes: &'static [&'static BuiltIn],
}

/// All versions of the rules, oldest first. Replays depend on them, so a released version must
/// never change.
pub(crate) static VERSIONS: Versions<Tuning> = Versions(&[
    &VERSION_1,
    #[cfg(test)]
    &crate::next_version::TUNING,
]);

static VERSION_1: Tuning = Tuning {
    version: 1,
    pacman_stride: (1800, 20),
    ghost_stride: (1560, 25),
    fastest_level: 25,
    frightened_percent: 60,
    tunnel_percent: 55,
    eaten_percent: 220,
    tap_ticks: 15,
    phase_seconds: &[7, 20, 7, 20, 5, 20, 5],
    release_ticks: 150,
    safe_fields: 3,
    shy_distance: 8,
    tunnel_fields: 5,
    generated_size: (29, 27),
    mazes: &[&CLASSIC, &CROSSROADS, &RIVER, &RINGS, &PLAZA],
};

/// How far Pacman, and a ghost in each situation, moves in one tick.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Strides {
    pub(crate) pacman: i32,
    pub(crate) ghost: i16,
    pub(crate) frightened: i16,
    pub(crate) tunnel: i16,
    pub(crate) eaten: i16,
}

impl Tuning {
    pub(crate) fn strides(&self, level: u32) -> Strides {
        let rises = (level.clamp(1, self.fastest_level) - 1) as i32;
        let at_level = |(first, rise): (i32, i32)| first + rise * rises;
        let ghost = at_level(self.ghost_stride);
        let stride = |percent: i32| (ghost * percent / 100) as i16;
        Strides {
            pacman: at_level(self.pacman_stride),
            ghost: ghost as i16,
            frightened: stride(self.frightened_percent),
            tunnel: stride(self.tunnel_percent),
            eaten: stride(self.eaten_percent),
        }
    }
}

impl PartialEq for Tuning {
    fn eq(&self, other: &Self) -> bool {
        self.version == other.version
    }
}
