//! What a view or a bot can see of a game of Tag.

use engine::Game;
use engine::features::{Features, fraction, open_ended};
use engine::seats::Seat;
use maze::{Direction, Grid, Position};

use super::actors::Spot;
use super::tuning::{
    ESCAPE_POINTS, GAME_TICKS, GHOST_AWAY_TICKS, GHOST_POINTS, HEAD_START_TICKS, HOLD_TICKS,
    HUNT_BALLS, TAG_POINTS, TAP_TICKS, WARNING_TICKS,
};
use super::{Hunt, TagGame};
use crate::Pose;
use crate::features::of_field;

impl TagGame {
    /// The number of balls that a hunt lasts.
    pub const HUNT_BALLS: u32 = HUNT_BALLS;
    /// The points for a tag.
    pub const TAG_POINTS: u32 = TAG_POINTS;
    /// The points for a prey who escapes.
    pub const ESCAPE_POINTS: u32 = ESCAPE_POINTS;
    /// The points for a ghost that the hunter eats.
    pub const GHOST_POINTS: u32 = GHOST_POINTS;
    /// The ticks from when super balls are announced until they appear.
    pub const WARNING_TICKS: u32 = WARNING_TICKS;

    /// Returns the maze's walls and paths.
    pub fn grid(&self) -> &Grid {
        &self.court.grid
    }

    /// Returns the ticks until the game ends.
    pub fn ticks_left(&self) -> u32 {
        GAME_TICKS - self.tick()
    }

    /// Returns the hunt, if one is under way.
    pub fn hunt(&self) -> Option<Hunt> {
        self.hunt
    }

    /// Returns where a seat's Pacman is.
    pub fn pacman(&self, seat: Seat) -> Pose {
        pose(self.pacmen[seat].spot(), self.pacmen[seat].runner.heading)
    }

    /// Returns whether a seat's Pacman is moving.
    pub fn is_moving(&self, seat: Seat) -> bool {
        self.pacmen[seat].runner.is_moving() && self.held_ticks(seat) == 0
    }

    /// Returns the ticks for which a ghost's catch still holds a seat's Pacman.
    pub fn held_ticks(&self, seat: Seat) -> u32 {
        self.pacmen[seat].held_ticks
    }

    /// Returns where the ghost of one side is. A ghost that is away shows where it will come back.
    pub fn ghost(&self, side: Seat) -> Pose {
        pose(self.chasers[side].spot(), self.chasers[side].heading())
    }

    /// Returns the ticks until the ghost of one side is back, or 0 if it is in the maze.
    pub fn ghost_away_ticks(&self, side: Seat) -> u32 {
        self.chasers[side].away_ticks
    }

    /// Returns the fields of the regular balls, in reading order.
    pub fn balls(&self) -> impl Iterator<Item = Position> + use<> {
        self.food.balls.fields()
    }

    /// Returns the fields of the super balls, even if the balls are only announced.
    pub fn super_balls(&self) -> impl Iterator<Item = Position> + use<> {
        self.food.super_places.into_iter().flatten()
    }

    /// Returns the ticks until the super balls appear, or 0 if they can be eaten.
    pub fn warning_ticks(&self) -> u32 {
        self.food.warning_ticks
    }
}

/// The features are the time left, the time until the super balls appear, and the hunter's wait. Then
/// come twenty features for each seat: its score, its Pacman, and the ghost of its side.
impl Features for TagGame {
    fn write_features(&self, features: &mut Vec<f32>) {
        features.extend([
            fraction(self.ticks_left(), GAME_TICKS),
            fraction(self.warning_ticks(), WARNING_TICKS),
            fraction(self.hunt.map_or(0, |hunt| hunt.head_start_ticks), HEAD_START_TICKS),
        ]);
        for seat in Seat::BOTH {
            let (pacman, chaser) = (&self.pacmen[seat], &self.chasers[seat]);
            features
                .extend([open_ended(self.scores[seat]), fraction(pacman.held_ticks, HOLD_TICKS)]);
            features.extend(of_field(pacman.field, self.grid()));
            features.extend(pacman.runner.features(self.tick(), TAP_TICKS));
            features.extend(chaser.ghost.features(self.grid()));
            features.push(fraction(chaser.away_ticks, GHOST_AWAY_TICKS));
        }
    }
}

fn pose(Spot { field, offset }: Spot, direction: Direction) -> Pose {
    Pose::new(field, offset, direction)
}
