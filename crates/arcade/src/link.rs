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

/// The value of a parameter of the last address in a text.
pub(crate) fn parameter(text: &str, name: &str) -> Option<String> {
    let is_address = |word: &&str| word.contains("://") && word.contains('?');
    let (_, query) = text.split_whitespace().rfind(is_address)?.split_once('?')?;
    // A chat may have put punctuation after it.
    let query = query.trim_end_matches(|sign: char| !sign.is_alphanumeric());
    let mut pairs = query.split('&').map(|pair| pair.split_once('=').unwrap_or((pair, "")));
    pairs.find(|&(key, _)| key == name).map(|(_, value)| value.into())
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
