//! A game as the query of an address, such as `game=mines&mode=challenge&seed=7`.

use std::fmt;

/// A link without `rules` means these, so that it opens the same game for good.
const FIRST_RULES: u32 = 1;

pub(crate) struct Link {
    pub(crate) game: String,
    /// The game's usual one unless given.
    pub(crate) mode: Option<String>,
    pub(crate) rules: u32,
    /// A fresh one unless given.
    pub(crate) seed: Option<u64>,
}

impl Link {
    /// `None` if there is no game, or a number cannot be read.
    pub(crate) fn read(parameter: impl Fn(&str) -> Option<String>) -> Option<Self> {
        Some(Self {
            game: parameter("game")?,
            mode: parameter("mode"),
            rules: parameter("rules").map_or(Ok(FIRST_RULES), |rules| rules.parse()).ok()?,
            seed: parameter("seed").map(|seed| seed.parse()).transpose().ok()?,
        })
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "game={}", self.game)?;
        if let Some(mode) = &self.mode {
            write!(f, "&mode={mode}")?;
        }
        if self.rules != FIRST_RULES {
            write!(f, "&rules={}", self.rules)?;
        }
        match self.seed {
            Some(seed) => write!(f, "&seed={seed}"),
            None => Ok(()),
        }
    }
}
