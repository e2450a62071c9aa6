//! What wins a maze, whether that can be done, and in how few steps.

use crate::{Actor, Distances, Doors, Field, Item, Maze, Position};

/// What it takes to win a maze: collect everything, and then stand on an exit if there is one.
#[derive(Debug, Clone)]
pub struct Goal {
    start: Option<Position>,
    from_start: Distances,
    maze: Maze,
    things: Vec<Position>,
    exits: Vec<Position>,
    unreachable: Vec<(Position, Item)>,
}

impl Goal {
    /// The most things to collect for which [`par`](Self::par) is worked out.
    pub const MAX_PAR_THINGS: usize = 16;

    /// The goal of a maze as it now stands.
    pub fn of(maze: &Maze) -> Self {
        let start = maze.find(Actor::Pacman);
        let from_start = Distances::to(start, maze.grid(), Doors::Shut);
        let mut things = Vec::new();
        let mut exits = Vec::new();
        let mut unreachable = Vec::new();
        for (position, item) in maze.items() {
            match from_start.steps(position) {
                None => unreachable.push((position, item)),
                Some(_) if item.is_collectible() => things.push(position),
                Some(_) => exits.push(position),
            }
        }
        Self { start, from_start, maze: maze.clone(), things, exits, unreachable }
    }

    /// The balls and keys that Pacman can reach.
    pub fn things(&self) -> &[Position] {
        &self.things
    }

    /// The exits that Pacman can reach.
    pub fn exits(&self) -> &[Position] {
        &self.exits
    }

    /// Whether Pacman can reach this field.
    pub fn can_reach(&self, position: Position) -> bool {
        self.from_start.steps(position).is_some()
    }

    /// Whether there is something to win, and all of it can be reached.
    pub fn is_winnable(&self) -> bool {
        let spare = |&(_, item): &(Position, Item)| item == Item::Exit && !self.exits.is_empty();
        !self.is_empty() && self.unreachable.iter().all(spare)
    }

    /// The maze as it is played. With nothing to collect and no exit within reach, it has a ball on
    /// every floor field that Pacman can walk to.
    pub fn playable_maze(&self) -> Maze {
        let mut maze = self.maze.clone();
        if self.is_empty() {
            let is_floor = |&at: &Position| self.maze.grid().field(at) == Some(Field::Path);
            for position in self.maze.grid().positions().filter(is_floor) {
                if self.can_reach(position) && Some(position) != self.start {
                    maze.place(position, Item::Ball.into())
                        .expect("the floor within reach is empty");
                }
            }
        }
        maze
    }

    /// The fewest steps that win, ignoring ghosts. `None` if the maze is not
    /// [winnable](Self::is_winnable), or has more than [`MAX_PAR_THINGS`](Self::MAX_PAR_THINGS).
    pub fn par(&self) -> Option<u32> {
        if !self.is_winnable() || self.things.len() > Self::MAX_PAR_THINGS {
            return None;
        }
        let grid = self.maze.grid();
        let to_exit = Distances::to(self.exits.iter().copied(), grid, Doors::Shut);
        let finish = |from| to_exit.steps(from).unwrap_or(0);
        if self.things.is_empty() {
            return self.start.map(finish);
        }
        let to_each = |from: &Distances| -> Vec<u32> {
            self.things.iter().filter_map(|&thing| from.steps(thing)).collect()
        };
        let between: Vec<_> = self
            .things
            .iter()
            .map(|&thing| to_each(&Distances::to([thing], grid, Doors::Shut)))
            .collect();
        let tours = shortest_tours(&to_each(&self.from_start), &between);
        self.things.iter().zip(tours).map(|(&last, steps)| steps + finish(last)).min()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.things.is_empty() && self.exits.is_empty()
    }

    pub(crate) fn unreachable(&self) -> &[(Position, Item)] {
        &self.unreachable
    }
}

/// For each thing, the fewest steps that visit all and end on that one (Held and Karp's method).
fn shortest_tours(from_start: &[u32], between: &[Vec<u32>]) -> Vec<u32> {
    const NEVER: u32 = u32::MAX / 2;
    let count = from_start.len();
    // One row for each set of things visited, written as bits; one column for the last of them.
    let sets = 1_usize << count;
    let mut best = vec![NEVER; sets * count];
    for visited in 1..sets {
        for last in (0..count).filter(|last| visited & (1 << last) != 0) {
            let before = visited ^ (1 << last);
            let tours = &best[before * count..][..count];
            let mut least = NEVER;
            for (tour, leg) in tours.iter().zip(&between[last]) {
                least = least.min(tour + leg);
            }
            best[visited * count + last] = if before == 0 { from_start[last] } else { least };
        }
    }
    // The last row is the set of all things.
    best.split_off(best.len() - count)
}
