//! The methods through which a view or a bot looks at a game.

use engine::Status;
use geometry::Point;
use maze::{Direction, Maze, Position, Ways};
use rules::GhostColor;

use crate::PacmanGame;
use crate::ghost::{Activity, Ghost};
use crate::strategy::nearest_way;
use crate::tuning::FIELD;

/// The position and direction of Pacman, a ghost or a fruit.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Pose {
    /// The field that contains the center.
    pub field: Position,
    /// The center, measured in fields from the maze's top left corner. `x` grows to the right and
    /// `y` grows down.
    pub center: Point,
    /// The direction that Pacman, the ghost or the fruit faces.
    pub direction: Direction,
}

/// What a ghost is doing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum GhostMode {
    /// The ghost heads for its own corner.
    Scatter,
    /// The ghost hunts Pacman.
    Chase,
    /// Pacman is super, and can eat the ghost.
    Frightened,
    /// The ghost is off the board. It is on its way home, or resting there.
    Eaten,
    /// The ghost waits behind a door for its turn to leave.
    Waiting,
    /// The ghost is on its way out of the house.
    Leaving,
}

/// A snapshot of one ghost.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct GhostView {
    /// The ghost's color, which decides how it hunts.
    pub color: GhostColor,
    /// Where the ghost is.
    pub pose: Pose,
    /// What the ghost is doing.
    pub mode: GhostMode,
    /// The field that the ghost heads for. The target may be a wall, or lie outside the maze.
    pub target: Option<Position>,
}

impl GhostMode {
    /// Returns the variant's name in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Scatter => "scatter",
            Self::Chase => "chase",
            Self::Frightened => "frightened",
            Self::Eaten => "eaten",
            Self::Waiting => "waiting",
            Self::Leaving => "leaving",
        }
    }
}

impl Pose {
    /// Creates a pose. `offset` is measured from the field's center, in the same units as
    /// [`FIELD`].
    pub(crate) fn new(field: Position, offset: Position, direction: Direction) -> Self {
        let along =
            |field: i32, offset: i32| f64::from(field) + 0.5 + f64::from(offset) / f64::from(FIELD);
        let center = Point::new(along(field.col, offset.col), along(field.row, offset.row));
        Self { field, center, direction }
    }
}

impl PacmanGame {
    /// Returns the maze as it is now, including the scoreboard.
    #[inline]
    pub fn maze(&self) -> &Maze {
        &self.playfield.maze
    }

    /// Returns the maze as it was at the start of this round.
    pub fn starting_maze(&self) -> &Maze {
        &self.playfield.arena.maze
    }

    /// Returns the number of the current maze in the tour, counted from 1.
    pub fn round(&self) -> u32 {
        self.state.round + 1
    }

    /// Returns the name of the tour's current maze, which is a built-in name or `"random"`. Returns
    /// `None` if the game is not a tour.
    pub fn tour_maze(&self) -> Option<&'static str> {
        let built_in = self.playfield.tuning.mazes.get(self.state.round as usize);
        self.state.is_tour.then(|| built_in.map_or("random", |maze| maze.name))
    }

    /// Returns whether the maze is won by reaching an exit, and not by collecting the last ball or
    /// key.
    pub fn has_exit(&self) -> bool {
        self.playfield.arena.has_exit
    }

    /// Returns whether only ghosts can reach a field.
    pub fn is_behind_door(&self, field: Position) -> bool {
        self.playfield.arena.is_behind_door(field)
    }

    /// Returns the fewest steps that win this maze if there are no ghosts. See [`maze::Goal::par`].
    pub fn par(&self) -> Option<u32> {
        self.playfield.arena.par()
    }

    /// Returns the number of fields that Pacman has entered in this game.
    pub fn steps(&self) -> u32 {
        self.state.steps
    }

    /// Returns the number of reachable balls, super balls and keys that are left to collect.
    pub fn things_left(&self) -> u32 {
        self.playfield.things_left
    }

    /// Returns whether Pacman is super, and so can eat ghosts.
    #[inline]
    pub fn is_super(&self) -> bool {
        self.playfield.is_super()
    }

    /// Returns whether the player may play [`Input::Bank`](crate::Input::Bank) in the next tick.
    #[inline]
    pub fn can_bank(&self) -> bool {
        self.state.can_bank && self.state.status == Status::Playing
    }

    /// Returns whether the player has chosen to play on with no lives. Leaving such a game forfeits
    /// the points.
    pub fn is_at_stake(&self) -> bool {
        self.state.has_no_lives && !self.state.can_bank && self.state.status == Status::Playing
    }

    /// Returns where Pacman is.
    pub fn pacman(&self) -> Pose {
        let runner = &self.state.runner;
        Pose::new(self.playfield.pacman(), runner.offset(), runner.heading)
    }

    /// Returns whether Pacman is moving, and not standing at the center of a field.
    pub fn is_moving(&self) -> bool {
        self.state.runner.is_moving()
    }

    /// Returns the turn that Pacman will take if he reaches an opening soon enough.
    pub fn queued_turn(&self) -> Option<Direction> {
        self.state.runner.queued_turn()
    }

    /// Returns the directions that are open from Pacman's field.
    pub fn moves(&self) -> Ways {
        self.state.runner.ways
    }

    /// Returns whether ghosts that are not frightened scatter or chase, and for how many more
    /// ticks. The ticks are `None` in the final chase, which never ends.
    pub fn phase(&self) -> (GhostMode, Option<u32>) {
        let phases = self.state.phases;
        (phases.mode(), (phases.ticks_left > 0).then_some(phases.ticks_left))
    }

    /// Returns every ghost, including eaten ghosts, in the order of their numbers on the board.
    pub fn ghosts(&self) -> impl ExactSizeIterator<Item = GhostView> {
        self.ghosts.iter().enumerate().map(|(number, ghost)| {
            let (mode, target) = match ghost.activity {
                Activity::Eaten | Activity::Resting => {
                    (GhostMode::Eaten, Some(self.playfield.arena.spawns[number].home))
                }
                _ if self.is_super() => (GhostMode::Frightened, None),
                Activity::Waiting => (GhostMode::Waiting, None),
                Activity::Leaving => (GhostMode::Leaving, None),
                Activity::Roaming => (self.state.phases.mode(), Some(self.target(number))),
            };
            let offset = Position::default().toward(ghost.heading, ghost.progress.into());
            let pose = Pose::new(ghost.field, offset, ghost.heading);
            GhostView { color: GhostColor::nth(number), pose, mode, target }
        })
    }

    /// Returns the fields that a ghost will enter if its target does not move. A roaming ghost's
    /// path never ends. A frightened ghost's path stops at the first junction.
    pub fn ghost_path(&self, number: usize) -> impl Iterator<Item = Position> {
        let grid = self.maze().grid();
        let next = move |ghost: &Ghost| {
            let ways = ghost.choices(grid);
            let way = match ghost.activity {
                _ if ghost.progress > 0 => Some(ghost.heading),
                Activity::Waiting | Activity::Resting => None,
                Activity::Eaten => self.playfield.arena.spawns[number].way_home.way(ghost.field),
                Activity::Leaving => self.playfield.arena.way_out.way(ghost.field),
                Activity::Roaming if self.is_super() && ways.len() > 1 => None,
                Activity::Roaming => nearest_way(grid, ghost.field, ways, self.target(number)),
            }?;
            let mut moved = *ghost;
            if ghost.progress <= 0 {
                moved.head(way);
            }
            moved.field = grid.beside(ghost.field, way);
            moved.progress = 0;
            Some(moved)
        };
        let now = self.ghosts.get(number).copied();
        std::iter::successors(now, next).skip(1).map(|ghost| ghost.field)
    }
}
