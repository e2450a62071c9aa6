//! The player's inputs, and the words that stand for them in a replay.

use std::fmt;
use std::str::FromStr;

use engine::{Bot, Game, RandomBot};

use crate::Cannon;
use crate::sapper::BallKind;

/// What the player does during one tick.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Input {
    /// Do nothing.
    #[default]
    Wait,
    /// Fire a ball at the current speed.
    Fire,
    /// Set the speed of the next ball. The speed is limited to [`Cannon::MAX_SPEED`].
    Speed(u8),
    /// In Sapper, choose the kind of the next ball. Nothing happens if the hand has no such ball.
    Load(BallKind),
    /// In Sapper, choose a kind of ball and fire that ball, in one tick.
    LoadAndFire(BallKind),
}

/// The error for a word that is not one of the game's inputs.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("expected fire, wait, a speed such as =50, or a kind of ball")]
#[non_exhaustive]
pub struct UnknownInput;

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Wait => f.write_str("wait"),
            Self::Fire => f.write_str("fire"),
            Self::Speed(speed) => write!(f, "={speed}"),
            Self::Load(kind) => f.write_str(kind.name()),
            Self::LoadAndFire(kind) => write!(f, "{}!", kind.name()),
        }
    }
}

impl FromStr for Input {
    type Err = UnknownInput;

    fn from_str(word: &str) -> Result<Self, UnknownInput> {
        let input = if let Some(digits) = word.strip_prefix('=') {
            digits.parse().ok().map(Self::Speed)
        } else if let Some(name) = word.strip_suffix('!') {
            BallKind::named(name).map(Self::LoadAndFire)
        } else {
            match word {
                "wait" => Some(Self::Wait),
                "fire" => Some(Self::Fire),
                name => BallKind::named(name).map(Self::Load),
            }
        };
        input.ok_or(UnknownInput)
    }
}

/// Returns a bot that fires, sets a random speed or waits, once every eight ticks.
pub(crate) fn random_bot<G: Game<Input = Input>>(seed: u64) -> impl Bot<G> {
    RandomBot::new(seed, |random| {
        let speed = Input::Speed(random.below(Cannon::MAX_SPEED + 1) as u8);
        let choices = [Input::Fire, speed, Input::Wait];
        let index = random.below(choices.len() as u32);
        (choices[index as usize], Input::Wait)
    })
}
