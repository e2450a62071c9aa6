//! The [`Features`] of the classic game, and the parts of them that Rush, Turns and Tag share.

use engine::TICKS_PER_SECOND;
use engine::features::{Features, fraction, open_ended};
use maze::{Direction, Grid, Position};
use rules::Pacman;

use crate::playfield::Playfield;
use crate::strategy::Phases;
use crate::{Ghosts, PacmanGame};

/// No phase of the ghosts' timer lasts longer than this, except for the last.
const LONGEST_PHASE_TICKS: u32 = 20 * TICKS_PER_SECOND;

/// The features are the scoreboard, Pacman's field and start, the ghosts' kind and timers, the
/// number of the maze, and Pacman's movement. Then come nine features for each ghost.
impl Features for PacmanGame {
    #[inline]
    fn write_features(&self, features: &mut Vec<f32>) {
        let Self { playfield, ghosts, state } = self;
        let release_ticks = state.next_release.saturating_sub(state.tick);
        features.extend(playfield.features());
        features.extend(playfield.timer_features(state.ghost_kind, state.phases, release_ticks));
        features.push(open_ended(state.round));
        features.extend(state.runner.features(state.tick, playfield.tuning.tap_ticks));
        let grid = playfield.maze.grid();
        for (ghost, spawn) in ghosts.iter().zip(&playfield.arena.spawns) {
            features.extend(ghost.features(grid));
            features.extend(of_field(spawn.start, grid));
        }
    }
}

impl Playfield {
    /// Returns the features of the scoreboard, of Pacman's field, and of his start.
    #[inline]
    pub(crate) fn features(&self) -> [f32; 8] {
        let (scoreboard, fastest_level) = (self.maze.scoreboard(), self.tuning.fastest_level);
        let [row, col] = of_field(self.pacman(), self.maze.grid());
        let [start_row, start_col] = of_field(self.arena.start, self.maze.grid());
        [
            fraction(scoreboard.lives(), Pacman::LIVES),
            fraction(scoreboard.level().min(fastest_level), fastest_level),
            fraction(scoreboard.ball_count(), Pacman::BALLS_PER_LEVEL),
            fraction(scoreboard.super_time(), Pacman::SUPER_BALLS),
            row,
            col,
            start_row,
            start_col,
        ]
    }

    /// Returns the features of the ghosts' kind, of their phase, and of the time until the next ghost
    /// may leave its house.
    #[inline]
    pub(crate) fn timer_features(
        &self,
        kind: Ghosts,
        phases: Phases,
        release_ticks: u32,
    ) -> [f32; 4] {
        [
            fraction(kind as u8, Ghosts::None as u8),
            fraction(phases.number, self.tuning.phase_seconds.len() as u32),
            fraction(phases.ticks_left, LONGEST_PHASE_TICKS),
            fraction(release_ticks, self.tuning.release_ticks),
        ]
    }
}

/// Returns the features of a field's row and column. Both are above 0, so that 0 can mean "none".
#[inline]
pub(crate) fn of_field(field: Position, grid: &Grid) -> [f32; 2] {
    [fraction(field.row + 1, grid.height() as u32), fraction(field.col + 1, grid.width() as u32)]
}

/// Returns the features of a direction: how far it leads down, and how far to the right.
#[inline]
pub(crate) fn of_direction(direction: Direction) -> [f32; 2] {
    let step = Position::default().toward(direction, 1);
    [step.row as f32, step.col as f32]
}
