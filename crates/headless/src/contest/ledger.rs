//! Collects the games of a contest in a compact form, from rows that may come in any order.

use std::collections::{BTreeMap, HashMap};

use super::row::{Ending, MatchRow, Winner};
use crate::batch::MOST_BOTS;
use crate::request::shortened;

/// A bot's index in the list of names.
pub(super) type BotIndex = u16;

/// One game. Sorting games puts those of one pair side by side, and any twins side by side too.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Game {
    /// The two bots, with the lower index first.
    pub(super) pairing: [BotIndex; 2],
    pub(super) seed: u64,
    /// The bot in each seat.
    pub(super) seats: [BotIndex; 2],
    pub(super) ending: Ending,
    pub(super) winner: Winner,
}

#[derive(Default)]
pub(super) struct Ledger {
    /// The name of the game that is played.
    pub(super) game_name: String,
    indices: HashMap<String, BotIndex>,
    games: Vec<Game>,
    /// The closest game that each two bots have played to its end.
    closest: HashMap<[BotIndex; 2], MatchRow>,
    /// For each bot that has forfeited, the reason that comes first by seed.
    reasons: BTreeMap<String, (u64, String)>,
}

/// A ledger whose contents no longer depend on the order of its rows.
pub(super) struct Sorted {
    /// The bots' names, in the order of their indices, which is alphabetical.
    pub(super) names: Vec<String>,
    /// Each game once.
    pub(super) games: Vec<Game>,
    pub(super) closest: Vec<MatchRow>,
    /// A reason for each bot that has forfeited, by the bot's name.
    pub(super) reasons: BTreeMap<String, String>,
    /// The number of rows that were left out because another row gives their game another result.
    pub(super) conflicts: usize,
}

fn pairing([one, other]: [BotIndex; 2]) -> [BotIndex; 2] {
    [one.min(other), one.max(other)]
}

/// Returns a key by which the closest game comes first.
fn closeness(row: &MatchRow) -> (u32, u64, &str) {
    (row.first_score.abs_diff(row.second_score), row.seed, &row.first)
}

impl Ledger {
    /// Adds a game, or returns why its row does not belong with the others.
    pub(super) fn add(&mut self, row: &MatchRow) -> Result<(), String> {
        if self.games.is_empty() {
            self.game_name.clone_from(&row.game);
        } else if row.game != self.game_name {
            let [game, earlier] = [&row.game, &self.game_name].map(|name| shortened(name));
            return Err(format!(
                "this row is of {game:?}, and earlier rows of {earlier:?}; rank each game by itself"
            ));
        }
        if row.first == row.second {
            return Err("this row has the same bot in both seats".into());
        }
        let seats = [self.index(&row.first)?, self.index(&row.second)?];
        self.games.push(Game {
            pairing: pairing(seats),
            seed: row.seed,
            seats,
            ending: row.ending,
            winner: row.result,
        });
        if row.code.is_some() && self.is_closest(row) {
            self.closest.insert(pairing(seats), row.clone());
        }
        if let Some(reason) = &row.reason {
            let loser = if row.result == Winner::First { &row.second } else { &row.first };
            // A reason that is about both bots is kept only if there is no other.
            let key =
                (if row.result == Winner::Neither { u64::MAX } else { row.seed }, reason.clone());
            let kept = self.reasons.entry(loser.clone()).or_insert_with(|| key.clone());
            *kept = key.min(kept.clone());
        }
        Ok(())
    }

    fn index(&mut self, name: &str) -> Result<BotIndex, String> {
        if let Some(&index) = self.indices.get(name) {
            return Ok(index);
        }
        let index = self.indices.len();
        if index == MOST_BOTS {
            return Err("this row's bot is past the limit of 1,000 bots".into());
        }
        self.indices.insert(name.into(), index as BotIndex);
        Ok(index as BotIndex)
    }

    /// Returns whether a game was played to its end, and no game with a code between its two bots
    /// was closer.
    pub(super) fn is_closest(&self, row: &MatchRow) -> bool {
        let seats = self.indices.get(&row.first).zip(self.indices.get(&row.second));
        let kept = seats.and_then(|(&first, &second)| self.closest.get(&pairing([first, second])));
        row.ending == Ending::Played && kept.is_none_or(|kept| closeness(row) <= closeness(kept))
    }

    pub(super) fn sorted(self) -> Sorted {
        let by_name: BTreeMap<String, BotIndex> = self.indices.into_iter().collect();
        let mut new_indices = vec![0; by_name.len()];
        for (new, &old) in (0..).zip(by_name.values()) {
            new_indices[usize::from(old)] = new;
        }
        let mut games = self.games;
        for game in &mut games {
            game.seats = game.seats.map(|old| new_indices[usize::from(old)]);
            game.pairing = pairing(game.seats);
        }
        games.sort_unstable();
        games.dedup();
        let different_rows = games.len();
        games.dedup_by_key(|game| (game.seed, game.seats));
        let conflicts = different_rows - games.len();
        let mut closest: Vec<_> = self.closest.into_values().collect();
        closest.sort_by_cached_key(|row| (closeness(row).0, row.first.clone(), row.second.clone()));
        let reasons = self.reasons.into_iter().map(|(bot, (_, reason))| (bot, reason)).collect();
        Sorted { names: by_name.into_keys().collect(), games, closest, reasons, conflicts }
    }
}
