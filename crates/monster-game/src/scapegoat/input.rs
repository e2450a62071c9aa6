//! One player's inputs, and the words that stand for them in a replay.

/// What one player does. Only the input of a beat's first tick counts.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Input {
    /// Stand still.
    #[default]
    Wait,
    /// Step up.
    Up,
    /// Step down.
    Down,
    /// Step left.
    Left,
    /// Step right.
    Right,
    /// Put the cloak on, or take it off.
    Toggle,
}

impl Input {
    pub(super) const ALL: [Self; 6] =
        [Self::Up, Self::Down, Self::Left, Self::Right, Self::Toggle, Self::Wait];
}

engine::input_words!(Input { Up => "u", Down => "d", Left => "l", Right => "r", Toggle => "t", Wait => "-" });
