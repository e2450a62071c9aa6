//! A game's state as numbers, for a program that learns to play.
//!
//! A picture of the board hides much of a game's state, such as the timers and the order in which
//! monsters step. *Features* are that hidden part, as numbers from -1 to 1.

use crate::Game;

/// The count that [`open_ended`] maps to one half.
const MIDDLE_COUNT: f32 = 100.0;

/// A game that can describe its hidden state.
pub trait Features: Game {
    /// Appends the game's features. The features and the pieces on the board together must decide
    /// how the game goes on, apart from its random numbers, which the features must not reveal.
    ///
    /// Trained programs depend on the features, so they must never change once released.
    fn write_features(&self, features: &mut Vec<f32>);
}

/// Returns the feature for a number that has a known limit.
///
/// ```
/// assert_eq!(engine::features::fraction(-3, 4), -0.75);
/// ```
#[inline]
pub fn fraction(part: impl Into<i64>, whole: impl Into<i64>) -> f32 {
    part.into() as f32 / whole.into() as f32
}

/// Returns the feature for a count that has no limit, such as a score. The feature approaches 1 as
/// the count grows.
///
/// ```
/// assert_eq!([0, 100, 300].map(engine::features::open_ended), [0.0, 0.5, 0.75]);
/// ```
#[inline]
pub fn open_ended(count: u32) -> f32 {
    count as f32 / (count as f32 + MIDDLE_COUNT)
}
