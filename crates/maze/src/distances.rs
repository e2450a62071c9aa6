//! Shortest paths. One breadth-first search from the goals finds every field's distance in steps. A
//! shortest path then always moves to a neighbor that is one step nearer.

use crate::{Direction, Doors, Grid, Position};

/// The number of steps from every field to the nearest of some goals.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Distances {
    grid: Grid,
    doors: Doors,
    steps: Vec<u16>,
}

const UNREACHABLE: u16 = u16::MAX;

impl Distances {
    /// Finds the distance from every field to the nearest goal. Goals outside the grid are ignored.
    pub fn to(goals: impl IntoIterator<Item = Position>, grid: &Grid, doors: Doors) -> Self {
        let mut steps = vec![UNREACHABLE; grid.area()];
        let mut queue: Vec<_> = goals.into_iter().filter(|&at| grid.index(at).is_some()).collect();
        for &goal in &queue {
            steps[grid.offset(goal)] = 0;
        }
        let mut visited = 0;
        while let Some(&position) = queue.get(visited) {
            visited += 1;
            let further = steps[grid.offset(position)] + 1;
            for direction in grid.ways(position, doors) {
                let next = grid.beside(position, direction);
                let slot = &mut steps[grid.offset(next)];
                if *slot == UNREACHABLE {
                    *slot = further;
                    queue.push(next);
                }
            }
        }
        Self { grid: grid.clone(), doors, steps }
    }

    /// Returns the number of steps from a field to the nearest goal, or `None` if no goal can be
    /// reached.
    #[inline]
    pub fn steps(&self, from: Position) -> Option<u32> {
        let steps = self.steps[self.grid.index(from)?];
        (steps != UNREACHABLE).then_some(steps.into())
    }

    /// Returns the first direction of a shortest path. Returns `None` on a goal, and on a field
    /// from which no goal can be reached.
    #[inline]
    pub fn way(&self, from: Position) -> Option<Direction> {
        let nearer = self.steps(from)?.checked_sub(1)?;
        let cell = self.grid.cell(self.grid.offset(from) as u32)?;
        cell.ways(self.doors)
            .find(|&way| u32::from(self.steps[cell.neighbor(way) as usize]) == nearer)
    }

    /// Returns the fields of a shortest path, from the first step to the goal.
    pub fn path(&self, from: Position) -> impl Iterator<Item = Position> {
        let next = |&at: &Position| self.way(at).map(|way| self.grid.beside(at, way));
        std::iter::successors(next(&from), next)
    }
}
