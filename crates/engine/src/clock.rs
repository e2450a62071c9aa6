//! From frames to ticks. The clock adds up the time that has passed, and pays it out in whole
//! ticks.

use crate::TICKS_PER_SECOND;

/// Turns frame times into ticks, so that a game runs at the same speed at any frame rate.
///
/// ```
/// let mut clock = engine::Clock::default();
/// let ticks: u32 = (0..144).map(|_| clock.advance(1.0 / 144.0, 1.0)).sum();
/// assert_eq!(ticks, 60);
/// ```
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Clock {
    owed: f64,
}

impl Clock {
    /// A longer frame is a stall: the game waits for the player instead of running ahead.
    const LONGEST_FRAME: f64 = 0.1;
    /// Keeps rounding in the sum of frame times from holding a tick back.
    const SLACK: f64 = 1e-9;

    /// The ticks to play after a frame of `seconds`, with the game at `speed` times its pace.
    pub fn advance(&mut self, seconds: f64, speed: f64) -> u32 {
        let ticks = seconds.clamp(0.0, Self::LONGEST_FRAME) * speed * f64::from(TICKS_PER_SECOND);
        if ticks.is_finite() && ticks > 0.0 {
            self.owed += ticks;
        }
        let due = (self.owed + Self::SLACK).floor();
        self.owed -= due;
        due as u32
    }

    /// How much of the next tick has passed, from 0 to 1, for drawing between two ticks.
    pub fn fraction(&self) -> f64 {
        self.owed.clamp(0.0, 1.0)
    }
}
