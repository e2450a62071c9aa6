//! The facts about a maze that never change during play. They are computed once, and shared by
//! every copy of a game.

use std::sync::OnceLock;

use maze::{
    Actor, Direction, Distances, Doors, FieldChange, Goal, Grid, Item, Maze, Position, Ways,
};

use crate::tuning::Tuning;

/// The tunnel depth of a field that is not in a tunnel.
const NO_TUNNEL: u8 = u8::MAX;

/// A maze with its precomputed facts. Nothing here depends on the rules version, so all versions
/// can share an `Arena`.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Arena {
    /// The maze as it is at the start of a round.
    pub(crate) maze: Maze,
    /// The field where Pacman starts.
    pub(crate) start: Position,
    /// The number of balls, super balls and keys that Pacman must collect.
    pub(crate) things: u32,
    pub(crate) has_exit: bool,
    /// Whether Pacman can reach a super ball.
    pub(crate) has_super_ball: bool,
    par: LazyPar,
    /// The start and the home of each ghost, by ghost number.
    pub(crate) spawns: Vec<Spawn>,
    /// The distance from each field, through doors, to the nearest field that Pacman can reach.
    pub(crate) way_out: Distances,
    /// For each field, how deep inside a tunnel it lies, counted from the edge of the maze.
    tunnel_depths: Vec<u8>,
    rows_wrap: bool,
    columns_wrap: bool,
}

/// The maze's par, computed on first use because it is slow to find and seldom needed. The par
/// follows from the maze, so it is ignored when arenas are compared.
#[derive(Debug, Default, Eq)]
struct LazyPar(OnceLock<Option<u32>>);

impl PartialEq for LazyPar {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

/// Where a ghost starts, and where it goes after being eaten.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Spawn {
    pub(crate) start: Position,
    pub(crate) home: Position,
    pub(crate) way_home: Distances,
}

impl Arena {
    /// Computes the facts about a maze. Returns `None` if the maze has no Pacman.
    pub(crate) fn of_maze(maze: &Maze) -> Option<Self> {
        let start = maze.find(Actor::Pacman)?;
        let maze = Goal::of(maze).playable_maze();
        let goal = Goal::of(&maze);
        let grid = maze.grid();
        let outside = grid.positions().filter(|&field| goal.can_reach(field));
        let way_out = Distances::to(outside, grid, Doors::Open);
        let starts: Vec<_> = maze.ghosts().map(|(_, start)| start).collect();
        let spawns = starts.iter().map(|&start| {
            let home = home(start, &starts, &way_out);
            Spawn { start, home, way_home: Distances::to([home], grid, Doors::Open) }
        });
        let is_open = |row, col, way| grid.ways(Position::new(row, col), Doors::Shut).contains(way);
        let is_super_ball = |&field: &Position| maze.item(field) == Some(Item::SuperBall);
        Some(Self {
            start,
            rows_wrap: (0..grid.width() as i32).any(|col| is_open(0, col, Direction::Up)),
            columns_wrap: (0..grid.height() as i32).any(|row| is_open(row, 0, Direction::Left)),
            things: goal.things().len() as u32,
            has_exit: !goal.exits().is_empty(),
            has_super_ball: goal.things().iter().any(is_super_ball),
            par: LazyPar::default(),
            spawns: spawns.collect(),
            tunnel_depths: tunnel_depths(grid),
            way_out,
            maze,
        })
    }

    pub(crate) fn without_ghosts(&self) -> Self {
        let mut maze = self.maze.clone();
        for (number, field) in self.maze.ghosts() {
            maze.remove(field, Actor::Ghost(number), &mut Vec::<FieldChange>::new());
        }
        Self::of_maze(&maze).expect("the maze still has its Pacman")
    }

    pub(crate) fn par(&self) -> Option<u32> {
        *self.par.0.get_or_init(|| Goal::of(&self.maze).par())
    }

    pub(crate) fn grid(&self) -> &Grid {
        self.maze.grid()
    }

    pub(crate) fn ways_at_start(&self) -> Ways {
        self.grid().ways(self.start, Doors::Shut)
    }

    pub(crate) fn is_behind_door(&self, field: Position) -> bool {
        self.way_out.steps(field) > Some(0)
    }

    #[inline]
    pub(crate) fn is_tunnel(&self, field: Position, tuning: &Tuning) -> bool {
        let index = self.grid().index(field);
        index.is_some_and(|index| self.tunnel_depths[index] < tuning.tunnel_fields)
    }

    /// Returns the distance between two fields in rows or in columns, whichever is larger. The
    /// distance wraps around an open edge of the maze if that is shorter.
    pub(crate) fn gap(&self, a: Position, b: Position) -> i32 {
        let least = |gap: i32, size: usize, wraps: bool| {
            if wraps { gap.min(size as i32 - gap) } else { gap }
        };
        let rows = least((a.row - b.row).abs(), self.grid().height(), self.rows_wrap);
        let columns = least((a.col - b.col).abs(), self.grid().width(), self.columns_wrap);
        rows.max(columns)
    }
}

/// Returns a ghost's home, which is usually its start. A ghost that starts outside uses the nearest
/// start inside a ghost house, if there is any.
fn home(start: Position, starts: &[Position], way_out: &Distances) -> Position {
    let starts_outside = way_out.steps(start) == Some(0);
    if !starts_outside {
        return start;
    }
    let housed = starts.iter().copied().filter(|&other| way_out.steps(other) > Some(0));
    let nearest =
        housed.min_by_key(|other| (other.row - start.row).abs() + (other.col - start.col).abs());
    nearest.unwrap_or(start)
}

/// Returns the tunnel depth of each field. An open field on the maze's edge has depth 0, and the
/// depth grows by one for each field of the straight corridor that leads inward from there.
fn tunnel_depths(grid: &Grid) -> Vec<u8> {
    let mut depths = vec![NO_TUNNEL; grid.width() * grid.height()];
    for (edge_index, edge) in grid.positions().enumerate() {
        let leaves = |&way: &Direction| grid.index(edge.toward(way, 1)).is_none();
        for outward in grid.ways(edge, Doors::Shut).filter(leaves) {
            depths[edge_index] = 0;
            let inward = outward.opposite();
            for depth in 0..NO_TUNNEL {
                let field = edge.toward(inward, depth.into());
                let ways = grid.ways(field, Doors::Shut);
                let is_straight = ways.len() == 2 && ways.contains(inward);
                match grid.index(field) {
                    Some(index) if is_straight => depths[index] = depths[index].min(depth),
                    _ => break,
                }
            }
        }
    }
    depths
}
