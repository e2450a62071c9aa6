//! The fewest turns that win from each position of a room.
//!
//! The solver stops at its first win, so it knows only the start's distance. This module first finds
//! every position that can be reached, and then searches backward from the wins.

use std::hash::{DefaultHasher, Hash, Hasher};

use engine::puzzle::MAX_POSITIONS;
use engine::{Game, Status};
use indexmap::{IndexMap, IndexSet};
use rustc_hash::FxBuildHasher;

use super::position::{Position, Turn};
use super::{HeistGame, Input, Room};

/// A table of the fewest turns that win from each position of one room.
///
/// The table covers the [`MAX_POSITIONS`] positions that are nearest to the start. In a room that
/// has more, a way that leaves those positions is not found.
///
/// ```
/// use engine::Game;
/// use monster_game::heist::{HeistGame, Input, Setup, TurnsToWin};
///
/// let setup = Setup::read("hall", b"rows = ['.P.O']")?;
/// let table = TurnsToWin::of(setup.level());
/// let mut game = HeistGame::new(&setup);
/// assert_eq!(table.get(&game), Some(2));
/// game.step(Input::Left, &mut Vec::new());
/// assert_eq!(table.get(&game), Some(3));
/// # Ok::<(), engine::puzzle::LevelError>(())
/// ```
#[derive(Debug, Clone)]
pub struct TurnsToWin {
    /// The fingerprint of each position that can be won, in ascending order. A fingerprint takes an
    /// eighth of a position's memory.
    fingerprints: Vec<u64>,
    /// The turns from each of those positions.
    turns: Vec<u16>,
}

/// The positions of a room, and the turns between them. A position is known by its index.
struct Graph {
    positions: IndexSet<Position, FxBuildHasher>,
    /// The position after each turn and the position before that turn, in ascending order.
    turns: Vec<(u32, u32)>,
    /// The positions from which one turn wins.
    last_positions: Vec<u32>,
}

impl TurnsToWin {
    /// Works out the table. The largest rooms take a few seconds.
    pub fn of(room: &Room) -> Self {
        let graph = Graph::of(room);
        // The order of the entries is also the queue of the backward search.
        let mut found: IndexMap<u32, u16, FxBuildHasher> =
            graph.last_positions.iter().map(|&index| (index, 1)).collect();
        let mut visited = 0;
        while let Some((&index, &turns)) = found.get_index(visited) {
            visited += 1;
            for before in graph.positions_before(index) {
                found.entry(before).or_insert(turns.saturating_add(1));
            }
        }
        let entry = |(index, turns)| (fingerprint(&graph.positions[index as usize]), turns);
        let mut entries: Vec<_> = found.into_iter().map(entry).collect();
        entries.sort_unstable();
        let (fingerprints, turns) = entries.into_iter().unzip();
        Self { fingerprints, turns }
    }

    /// Returns the fewest turns that win a game in the table's room, or `None` if the game can no
    /// longer be won.
    pub fn get(&self, game: &HeistGame) -> Option<u32> {
        match game.status() {
            Status::Playing => {
                let index = self.fingerprints.binary_search(&fingerprint(&game.position)).ok()?;
                Some(self.turns[index].into())
            }
            Status::Won => Some(0),
            Status::Over => None,
        }
    }
}

/// Returns a hash that is so long that two positions of one room practically never share it.
fn fingerprint(position: &Position) -> u64 {
    let mut hasher = DefaultHasher::new();
    position.hash(&mut hasher);
    hasher.finish()
}

impl Graph {
    fn of(room: &Room) -> Self {
        let mut positions = IndexSet::from_iter([room.start.clone()]);
        let (mut turns, mut last_positions) = (Vec::new(), Vec::new());
        let mut index = 0;
        while positions.len() <= MAX_POSITIONS && (index as usize) < positions.len() {
            for action in Input::ACTIONS {
                let mut next = positions[index as usize].clone();
                match next.play(room, action, &mut |_| {}) {
                    Turn::Won => last_positions.push(index),
                    Turn::Played => turns.push((positions.insert_full(next).0 as u32, index)),
                    Turn::Blocked | Turn::Caught => {}
                }
            }
            index += 1;
        }
        turns.sort_unstable();
        Self { positions, turns, last_positions }
    }

    /// Returns the positions from which one turn leads to this position.
    fn positions_before(&self, index: u32) -> impl Iterator<Item = u32> {
        let first = self.turns.partition_point(|&(after, _)| after < index);
        let turns = self.turns[first..].iter().take_while(move |&&(after, _)| after == index);
        turns.map(|&(_, before)| before)
    }
}
