//! Defines what a game tells the session about itself, such as how its time passes.

use engine::{Ranked, TICKS_PER_SECOND};

use crate::{Levels, Seats};

/// Everything that a session needs to know about a game, apart from the game's own rules.
#[derive(Clone)]
pub struct Rules<G: Ranked> {
    /// How time passes in the game.
    pub pace: Pace<G>,
    /// The mode in which the game is part of the Daily, if there is such a mode.
    pub daily_mode: Option<&'static str>,
}

/// How time passes in a game.
#[derive(Clone)]
pub enum Pace<G: Ranked> {
    /// The game goes on while the player thinks.
    RealTime,
    /// Each tick is a turn, and nothing happens until the player takes one.
    Turns {
        /// The time that a bot or a replay takes for a turn. A person's turn is played at once.
        seconds_per_turn: f32,
    },
    /// The game is a level with a *par*, which is the fewest moves that win. Moves count, and time
    /// does not.
    Level(&'static Levels<G>),
    /// Two play at the same time, and the game goes on while they think.
    ForTwo(&'static Seats<G>),
}

impl<G: Ranked> Pace<G> {
    /// Returns the game's levels, if it is played as a level with a par.
    pub fn levels(&self) -> Option<&'static Levels<G>> {
        match self {
            Self::Level(levels) => Some(levels),
            _ => None,
        }
    }

    /// Returns the game's seats, if it is a game for two.
    pub fn seats(&self) -> Option<&'static Seats<G>> {
        match self {
            Self::ForTwo(seats) => Some(seats),
            _ => None,
        }
    }

    /// Returns whether the game goes on while the players think.
    pub fn is_real_time(&self) -> bool {
        matches!(self, Self::RealTime | Self::ForTwo(_))
    }

    /// Returns the time that a replay takes for a tick.
    pub fn seconds_per_tick(&self) -> f32 {
        self.seconds_per_turn().unwrap_or(1.0 / TICKS_PER_SECOND as f32)
    }

    /// Returns the time that a bot or a replay takes for a turn, if each tick is a turn.
    pub fn seconds_per_turn(&self) -> Option<f32> {
        match self {
            Self::RealTime | Self::ForTwo(_) => None,
            Self::Turns { seconds_per_turn } => Some(*seconds_per_turn),
            Self::Level(levels) => levels.seconds_per_turn,
        }
    }
}
