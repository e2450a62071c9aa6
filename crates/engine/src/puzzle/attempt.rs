//! One try at a level: its place among equal scores, and its medal.

use super::Level;
use crate::{Ladder, Task};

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

    /// The same try, counting the move that it still needs if it is not won. Call it when no move is
    /// playing out.
    pub fn at_best(self) -> Self {
        Self { moves: self.moves + u32::from(!self.is_won), ..self }
    }

    /// Its tasks on a level with this par. A hint limits it to bronze, and so does no par.
    pub fn ladder<L: Level>(self, par: Option<u32>) -> Ladder {
        let win = Task::Win { is_won: self.is_won };
        let within = |most| Task::Within { count: self.moves, most, unit: L::MOVE_NOUN };
        match par {
            None => Ladder::new([win]),
            Some(_) if self.is_hinted => {
                Ladder::new([win, Task::Avoid { has_happened: true, what: "a hint" }])
            }
            Some(par) => Ladder::new([win, within(L::silver(par)), within(par)]),
        }
    }
}
