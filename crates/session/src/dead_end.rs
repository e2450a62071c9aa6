//! Notices when a level can no longer be won, and takes the player back to before that.
//!
//! After each move the game's solver searches from the new position, a slice in each frame.

use engine::{Ranked, Timeline};

use crate::{Session, UserInterface};

/// A search that has found no answer after this many slices gives up, so that a huge level does not
/// keep the computer busy.
const MOST_SLICES: u32 = 300;

/// Does a slice of a search. The last call returns the number of moves to undo before the level can
/// be won, which is 0 if undoing is not needed or does not help.
pub type DeadEndSearch = Box<dyn FnMut() -> Option<u32>>;

/// Begins a search from a timeline's current tick.
pub type FindDeadEnd<G> = fn(&Timeline<G>) -> DeadEndSearch;

/// What is known about whether the level can still be won. Each `moves` is a count of moves made.
#[derive(Default)]
pub(crate) enum Outlook {
    #[default]
    Unknown,
    Searching {
        moves: u32,
        slices: u32,
        search: DeadEndSearch,
    },
    NoDeadEnd {
        moves: u32,
    },
    /// The level could be won after this many moves, and cannot be won since.
    LastChance {
        moves: u32,
    },
}

impl<G: Ranked> Session<G> {
    /// Does one frame's share of looking for a dead end.
    pub(crate) fn look_for_dead_end(&mut self) {
        let Some(find) = self.rules.pace.levels().and_then(|levels| levels.find_dead_end) else {
            return;
        };
        let now = self.moves_made();
        let is_up_to_date = match self.outlook {
            Outlook::Unknown => false,
            Outlook::Searching { moves, .. } | Outlook::NoDeadEnd { moves } => moves == now,
            Outlook::LastChance { .. } => true,
        };
        if !is_up_to_date && self.takes_input() && now > 0 {
            let search = find(&self.timeline);
            self.outlook = Outlook::Searching { moves: now, slices: 0, search };
        }
        if let Outlook::Searching { moves, slices, search } = &mut self.outlook {
            *slices += 1;
            self.outlook = match search() {
                None if *slices < MOST_SLICES => return,
                None | Some(0) => Outlook::NoDeadEnd { moves: *moves },
                Some(moves_back) => Outlook::LastChance { moves: *moves - moves_back },
            };
        }
    }

    /// Returns the number of moves to undo, if the level can no longer be won.
    pub fn dead_end(&self) -> Option<u32> {
        let Outlook::LastChance { moves } = self.outlook else { return None };
        (self.takes_input() || self.is_stuck()).then(|| self.moves_made() - moves)
    }

    /// Goes back to the last position from which the level could be won.
    pub fn leave_dead_end(&mut self, ui: &mut dyn UserInterface<G>) {
        for _ in 0..self.dead_end().unwrap_or(0) {
            self.undo(ui);
        }
    }
}
