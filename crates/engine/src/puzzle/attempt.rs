//! One try at a level: its place among equal scores, and its medal.

use super::Level;
use crate::Medal;

/// Added to the tiebreak of a try that was not won, so that every win comes before it.
const UNWON: u32 = 1_000_000_000;

/// One try at a level.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Attempt {
    /// The moves made.
    pub moves: u32,
    /// Whether they won the level.
    pub is_won: bool,
    /// Whether the player took a hint.
    pub is_hinted: bool,
}

impl Attempt {
    /// A win comes first, then fewer moves, and then a try without a hint.
    pub fn tiebreak(self) -> u32 {
        let penalty = if self.is_won { 0 } else { UNWON };
        penalty + 2 * self.moves + u32::from(self.is_hinted)
    }

    /// The try that has this [`tiebreak`](Self::tiebreak).
    pub fn of_tiebreak(tiebreak: u32) -> Self {
        let rest = tiebreak % UNWON;
        Self { moves: rest / 2, is_won: tiebreak < UNWON, is_hinted: rest % 2 == 1 }
    }

    /// What it earns on a level with this par. A hint limits it to bronze, and so does no par.
    pub fn medal<L: Level>(self, par: Option<u32>) -> Option<Medal> {
        let medal = match par {
            _ if self.is_hinted => Medal::Bronze,
            Some(par) if self.moves <= par => Medal::Gold,
            Some(par) if self.moves <= L::silver(par) => Medal::Silver,
            _ => Medal::Bronze,
        };
        self.is_won.then_some(medal)
    }
}
