//! A position in Turns, the legal moves of each agent, and the position that a move leads to.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use engine::Status;
use maze::{Actor, Direction, Doors, Goal, Maze, Meeting, Move, Position, Ways};

use crate::arena::Arena;
use crate::playfield::Playfield;
use crate::tuning::VERSIONS;
use crate::{Course, Event};

/// A position: who stands where, what is left to collect, and the scoreboard.
///
/// *Agent* 0 is Pacman, and agent 1 is the first ghost. A move is a direction, or `None` to pass. A
/// catch sends everyone back to their start. Losing the last life ends the game, and Pacman keeps
/// his points.
///
/// A `Board` can be a hash key, although clippy warns about it. Its only interior mutability is the
/// cached par, which `Hash` ignores.
#[derive(Debug)]
pub struct Board {
    pub(super) playfield: Playfield,
    /// The number of ghosts that are off the board.
    eaten_ghosts: u32,
    status: Status,
}

impl Board {
    /// Pacman's agent number.
    pub const PACMAN: usize = 0;

    /// Creates the starting position of a course's first maze. The seed is used if that maze is
    /// random.
    pub fn new(course: &Course, seed: u64) -> Self {
        let tuning = VERSIONS.latest();
        Self::on(Playfield::new(course.first_arena(tuning, seed), tuning))
    }

    pub(super) fn on(playfield: Playfield) -> Self {
        Self { playfield, eaten_ghosts: 0, status: Status::Playing }
    }

    /// Creates a board in the middle of a game. `start` is the maze with everyone at their start,
    /// and `now` is the current maze.
    ///
    /// Returns `None` unless both mazes have Pacman and the same walls, and every ghost in `now` is
    /// also in `start`.
    pub fn resume(start: &Maze, now: Maze) -> Option<Self> {
        let arena = Arc::new(Arena::of_maze(start)?);
        let ghosts = arena.spawns.len();
        now.find(Actor::Pacman)?;
        if start.grid() != now.grid() || now.ghosts().any(|(at, _)| usize::from(at) >= ghosts) {
            return None;
        }
        let things_left = Goal::of(&now).things().len() as u32;
        let mut board =
            Self::on(Playfield { arena, tuning: VERSIONS.latest(), maze: now, things_left });
        board.count_eaten_ghosts();
        if board.maze().scoreboard().lives() == 0 {
            board.status = Status::Over;
        } else if board.playfield.is_cleared() {
            board.status = Status::Won;
        }
        Some(board)
    }

    /// Returns the maze as it is now, including the scoreboard. Eaten ghosts are not in the maze.
    #[inline]
    pub fn maze(&self) -> &Maze {
        &self.playfield.maze
    }

    /// Returns the maze with everyone at their start.
    pub fn starting_maze(&self) -> &Maze {
        &self.playfield.arena.maze
    }

    /// Returns whether the game is still being played, is won, or is over.
    #[inline]
    pub fn status(&self) -> Status {
        self.status
    }

    /// Returns the number of agents: Pacman and all the ghosts, including eaten ghosts.
    pub fn agents(&self) -> usize {
        1 + self.playfield.arena.spawns.len()
    }

    /// Returns Pacman's field.
    #[inline]
    pub fn pacman(&self) -> Position {
        self.playfield.pacman()
    }

    /// Returns whether Pacman is super, and so can eat ghosts.
    #[inline]
    pub fn is_super(&self) -> bool {
        self.playfield.is_super()
    }

    /// Returns the number of reachable balls, super balls and keys that are left to collect.
    pub fn things_left(&self) -> u32 {
        self.playfield.things_left
    }

    /// Returns the fewest steps that win from the start if there are no ghosts. See [`Goal::par`].
    pub fn par(&self) -> Option<u32> {
        self.playfield.arena.par()
    }

    /// Returns the directions in which an agent can move. An agent can also pass, as long as the
    /// game has not ended. A ghost can leave its house through the door, but cannot go back in.
    #[inline(always)]
    pub fn legal_moves(&self, agent: usize) -> Ways {
        let Some(actor) = self.actor(agent).filter(|_| self.status == Status::Playing) else {
            return Ways::default();
        };
        let is_behind_door = |field| self.playfield.arena.is_behind_door(field);
        let is_housed =
            agent != Self::PACMAN && self.maze().find(actor).is_some_and(is_behind_door);
        self.maze()
            .ways(actor, if is_housed { Doors::Open } else { Doors::Shut })
            .unwrap_or_default()
    }

    /// Returns the board after an agent's move, or `None` if the move is not legal.
    pub fn successor(&self, agent: usize, way: Option<Direction>) -> Option<Self> {
        let is_legal = match way {
            Some(way) => self.legal_moves(agent).contains(way),
            None => agent < self.agents() && self.status == Status::Playing,
        };
        if !is_legal {
            return None;
        }
        let mut after = self.clone();
        let events = &mut Vec::new();
        if agent == Self::PACMAN {
            after.move_pacman::<false>(way, events);
        } else if let Some(way) = way {
            after.move_actor::<false>(self.actor(agent)?, way, events);
        }
        Some(after)
    }

    #[inline]
    fn actor(&self, agent: usize) -> Option<Actor> {
        match agent.checked_sub(1) {
            None => Some(Actor::Pacman),
            Some(ghost) => u8::try_from(ghost).ok().map(Actor::Ghost),
        }
    }

    /// Plays a legal move for Pacman, and returns his meeting with a ghost, if any.
    #[inline(always)]
    pub(super) fn move_pacman<const REPORTS_MOVES: bool>(
        &mut self,
        way: Option<Direction>,
        events: &mut Vec<Event>,
    ) -> Option<Meeting> {
        let mut meeting = None;
        if let Some(way) = way
            && let Move::Moved { to, meeting: met } =
                self.move_actor::<REPORTS_MOVES>(Actor::Pacman, way, events)
        {
            meeting = met;
            if matches!(meeting, Some(Meeting::Caught { .. })) {
                return meeting;
            }
            if self.maze().item(to).is_some() {
                self.collect(events);
            }
        }
        if self.eaten_ghosts > 0 {
            self.bring_eaten_back(events);
        }
        meeting
    }

    /// Moves Pacman or a ghost, and applies the result of any meeting.
    #[inline(always)]
    pub(super) fn move_actor<const REPORTS_MOVES: bool>(
        &mut self,
        actor: Actor,
        way: Direction,
        events: &mut Vec<Event>,
    ) -> Move {
        let moved = self.playfield.move_actor::<REPORTS_MOVES>(actor, way, events);
        if let Move::Moved { meeting: Some(meeting), .. } = moved {
            match meeting {
                Meeting::Caught { by } => self.catch(by, events),
                Meeting::Ate => self.count_eaten_ghosts(),
            }
        }
        moved
    }

    #[inline(never)]
    fn collect(&mut self, events: &mut Vec<Event>) {
        self.playfield.collect(events);
        if self.playfield.is_cleared() {
            self.status = Status::Won;
            events.push(Event::MazeCleared);
        }
    }

    #[cold]
    fn count_eaten_ghosts(&mut self) {
        self.eaten_ghosts =
            (self.playfield.arena.spawns.len() - self.maze().ghosts().count()) as u32;
    }

    /// Puts each eaten ghost back at its home, unless Pacman is super or near that home.
    #[cold]
    fn bring_eaten_back(&mut self, events: &mut Vec<Event>) {
        if self.is_super() {
            return;
        }
        for number in 0..self.playfield.arena.spawns.len() {
            let home = self.playfield.arena.spawns[number].home;
            let is_eaten = self.maze().find(Actor::Ghost(number as u8)).is_none();
            if is_eaten && !self.playfield.is_near_pacman(home) {
                self.playfield.return_ghost(number, home, events);
                self.eaten_ghosts -= 1;
            }
        }
    }

    #[cold]
    fn catch(&mut self, by: u8, events: &mut Vec<Event>) {
        self.playfield.report_catch(by, events);
        if self.maze().scoreboard().lives() == 0 {
            self.status = Status::Over;
        } else {
            self.playfield.send_everyone_to_start(events);
            self.eaten_ghosts = 0;
        }
    }

    fn starts(&self) -> impl Iterator<Item = Position> {
        let arena = &self.playfield.arena;
        [arena.start].into_iter().chain(arena.spawns.iter().map(|spawn| spawn.start))
    }
}

/// `Clone` is written by hand so that `clone_from` reuses the board's memory.
impl Clone for Board {
    fn clone(&self) -> Self {
        Self { playfield: self.playfield.clone(), ..*self }
    }

    fn clone_from(&mut self, source: &Self) {
        let Self { playfield, eaten_ghosts, status } = source;
        self.playfield.clone_from(playfield);
        (self.eaten_ghosts, self.status) = (*eaten_ghosts, *status);
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.maze() == other.maze() && self.starts().eq(other.starts())
    }
}

impl Eq for Board {}

/// The hash leaves out the walls, which are slow to hash and stay the same throughout a search.
impl Hash for Board {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write(self.maze().item_bytes());
        self.pacman().hash(state);
        self.maze().ghosts().for_each(|ghost| ghost.hash(state));
        self.maze().scoreboard().hash(state);
    }
}
