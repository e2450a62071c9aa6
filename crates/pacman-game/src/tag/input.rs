//! One player's inputs, and the words that stand for them in a replay.

use maze::Direction;

/// What one player does during one tick.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Input {
    /// Do nothing. Pacman keeps going.
    #[default]
    Wait,
    /// Turn in this direction at the first opening within a quarter of a second.
    Go(Direction),
}

engine::input_words!(Input {
    Go(Direction::Up) => "u",
    Go(Direction::Down) => "d",
    Go(Direction::Left) => "l",
    Go(Direction::Right) => "r",
    Wait => "-",
});
