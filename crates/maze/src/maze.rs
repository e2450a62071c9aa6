//! Keeps track of where the objects are. Each put, remove and move is checked against the grid and
//! reported as data. When Pacman and a ghost meet, the outcome is decided at once.

use std::hash::{Hash, Hasher};

use rules::{Ball, BallType, Ghost, GhostColor, Pacman, State};

use crate::grid::Cell;
use crate::items::Items;
use crate::{
    Actor, Direction, Doors, Field, FieldChange, Grid, Item, MAX_GHOSTS, Object, Position, Ways,
};

/// Stands for the field of an actor who is not in the maze. No field has this index.
const ABSENT: u32 = u32::MAX;

/// A grid, the objects on it, and Pacman's scoreboard.
///
/// Each method that changes the maze appends a [`FieldChange`] to a list for each object that
/// entered or left a field. The list may hold any type that a change converts to, such as a game's
/// own events.
///
/// A maze displays as the rows that [`from_rows`](Self::from_rows) reads.
#[derive(Debug, PartialEq, Eq)]
pub struct Maze {
    grid: Grid,
    items: Items,
    /// The [index](Grid::index) of Pacman's field. With indices, a move needs no arithmetic.
    pacman: u32,
    /// The index of each ghost's field, by ghost number. The last entry is never [`ABSENT`], so that
    /// mazes with the same ghosts compare equal.
    ghosts: Vec<u32>,
    scoreboard: Pacman,
}

/// The outcome when Pacman and one or more ghosts share a field.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Meeting {
    /// A ghost caught Pacman, and the scoreboard has counted the catch.
    Caught {
        /// The ghost's number.
        by: u8,
    },
    /// Pacman was super. Each ghost that he ate has been scored and removed.
    Ate,
}

/// The outcome of a move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Move {
    /// The actor could not move, and nothing changed.
    Blocked,
    /// The actor moved one field.
    Moved {
        /// The field that the actor entered.
        to: Position,
        /// The outcome on that field, if Pacman and a ghost met there.
        meeting: Option<Meeting>,
    },
}

/// Why an object cannot be put on a field.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PutError {
    /// There is no such field.
    #[error("{0} is outside the maze")]
    Outside(Position),
    /// A wall holds nothing.
    #[error("{0} is a wall, which holds nothing")]
    Wall(Position),
    /// A door holds only ghosts.
    #[error("{0} is a door, which holds only ghosts")]
    Door(Position),
    /// The actor is already in the maze, or the field already has an item.
    #[error("{1} is already at {0}; remove it first")]
    Taken(Position, Object),
    /// The ghost's number is past the limit.
    #[error("a maze holds at most {MAX_GHOSTS} ghosts, numbered from 0")]
    TooManyGhosts,
}

impl Maze {
    pub(crate) fn empty(grid: Grid) -> Self {
        let items = Items::new(grid.area());
        Self { grid, items, pacman: ABSENT, ghosts: Vec::new(), scoreboard: Pacman::new() }
    }

    /// Returns the maze's walls, paths and doors.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Returns the scoreboard, with Pacman's lives, points and state.
    pub fn scoreboard(&self) -> &Pacman {
        &self.scoreboard
    }

    /// Replaces the scoreboard, for example to carry a score over from another maze.
    pub fn set_scoreboard(&mut self, scoreboard: Pacman) {
        self.scoreboard = scoreboard;
    }

    /// Returns an actor's field, or `None` if the actor is not in the maze.
    #[inline]
    pub fn find(&self, actor: Actor) -> Option<Position> {
        self.cell_of(actor).map(Cell::position)
    }

    /// Returns the directions in which an actor can leave their field, or `None` if the actor is not in
    /// the maze.
    #[inline]
    pub fn ways(&self, actor: Actor, doors: Doors) -> Option<Ways> {
        self.cell_of(actor).map(|cell| cell.ways(doors))
    }

    #[inline]
    fn cell_of(&self, actor: Actor) -> Option<&Cell> {
        self.grid.cell(match actor {
            Actor::Pacman => self.pacman,
            Actor::Ghost(number) => *self.ghosts.get(usize::from(number))?,
        })
    }

    /// Returns the number and the field of each ghost in the maze.
    #[inline]
    pub fn ghosts(&self) -> impl Iterator<Item = (u8, Position)> {
        let slots = self.ghosts.iter().enumerate();
        slots.filter_map(|(number, &index)| Some((number as u8, self.grid.cell(index)?.position())))
    }

    /// Returns the [index](Grid::index) of Pacman's field, and of each ghost's field by ghost number.
    /// An actor who is not in the maze has the index `u32::MAX`. The list ends with the last ghost that is
    /// in the maze.
    #[inline]
    pub fn actor_indices(&self) -> (u32, &[u32]) {
        (self.pacman, &self.ghosts)
    }

    /// Returns the item on a field, if there is one.
    #[inline]
    pub fn item(&self, position: Position) -> Option<Item> {
        self.items.get(self.grid.index(position)?)
    }

    /// Returns every item with its field, in reading order.
    pub fn items(&self) -> impl Iterator<Item = (Position, Item)> {
        let fields = self.grid.positions().enumerate();
        fields.filter_map(|(index, position)| Some((position, self.items.get(index)?)))
    }

    /// Returns the items as opaque bytes, for checksums. The same items give the same bytes in
    /// every version.
    pub fn item_bytes(&self) -> &[u8] {
        &self.items.0
    }

    /// Returns every object with its field: first the items, then Pacman, then the ghosts.
    pub fn objects(&self) -> impl Iterator<Item = (Position, Object)> {
        let items = self.items().map(|(position, item)| (position, item.into()));
        let pacman = self.find(Actor::Pacman).map(|position| (position, Actor::Pacman.into()));
        let ghosts =
            self.ghosts().map(|(number, position)| (position, Actor::Ghost(number).into()));
        items.chain(pacman).chain(ghosts)
    }

    /// Returns the objects on one field: first its item, then Pacman, then the ghosts. There are no
    /// objects on a wall or outside the maze.
    ///
    /// ```
    /// use maze::{Actor, Direction, FieldChange, Maze, Position};
    ///
    /// let mut maze = Maze::from_rows(&["P.G"])?;
    /// maze.move_actor(Actor::Ghost(0), Direction::Left, &mut Vec::<FieldChange>::new());
    /// let objects = maze.objects_at(Position::new(0, 1));
    /// assert_eq!(objects.map(|object| object.to_string()).collect::<Vec<_>>(), ["a ball", "ghost 0"]);
    /// # Ok::<(), maze::MazeError>(())
    /// ```
    pub fn objects_at(&self, position: Position) -> impl Iterator<Item = Object> {
        let item = self.item(position).map(Object::Item);
        let pacman =
            (self.find(Actor::Pacman) == Some(position)).then_some(Object::Actor(Actor::Pacman));
        let ghosts_here = self.ghosts().filter(move |&(_, field)| field == position);
        let ghosts = ghosts_here.map(|(number, _)| Object::Actor(Actor::Ghost(number)));
        item.into_iter().chain(pacman).chain(ghosts)
    }

    /// Puts an object on a field. If Pacman and a ghost meet there, the outcome is the same as
    /// after a move.
    pub fn put(
        &mut self,
        position: Position,
        object: impl Into<Object>,
        changes: &mut Vec<impl From<FieldChange>>,
    ) -> Result<Option<Meeting>, PutError> {
        let object = object.into();
        self.place(position, object)?;
        changes.push(FieldChange::added(position, object).into());
        Ok(match object {
            Object::Actor(actor) => self.meet(actor, self.grid.offset(position) as u32, changes),
            Object::Item(_) => None,
        })
    }

    /// Puts an object on a field like [`put`](Self::put), but reports no change and starts no
    /// meeting.
    pub(crate) fn place(&mut self, position: Position, object: Object) -> Result<(), PutError> {
        match (self.grid.field(position), object) {
            (None, _) => return Err(PutError::Outside(position)),
            (Some(Field::Wall), _) => return Err(PutError::Wall(position)),
            (_, Object::Actor(Actor::Ghost(number))) if usize::from(number) >= MAX_GHOSTS => {
                return Err(PutError::TooManyGhosts);
            }
            (Some(Field::Path), _) | (_, Object::Actor(Actor::Ghost(_))) => {}
            (Some(Field::Door), _) => return Err(PutError::Door(position)),
        }
        match object {
            Object::Actor(actor) => match self.find(actor) {
                Some(elsewhere) => return Err(PutError::Taken(elsewhere, object)),
                None => *self.slot(actor) = self.grid.offset(position) as u32,
            },
            Object::Item(item) => match self.item(position) {
                Some(other) => return Err(PutError::Taken(position, other.into())),
                None => self.items.set(self.grid.offset(position), Some(item)),
            },
        }
        Ok(())
    }

    /// Removes an object from a field. Returns whether the object was there.
    pub fn remove(
        &mut self,
        position: Position,
        object: impl Into<Object>,
        changes: &mut Vec<impl From<FieldChange>>,
    ) -> bool {
        let object = object.into();
        match object {
            Object::Actor(actor) if self.find(actor) == Some(position) => {
                *self.slot(actor) = ABSENT;
                while self.ghosts.last() == Some(&ABSENT) {
                    self.ghosts.pop();
                }
            }
            Object::Item(item) if self.item(position) == Some(item) => {
                self.items.set(self.grid.offset(position), None);
            }
            _ => return false,
        }
        changes.push(FieldChange::removed(position, object).into());
        true
    }

    /// Returns whether an actor is in the maze and can move one field in this direction. Only
    /// ghosts can pass doors.
    #[inline]
    pub fn can_move(&self, actor: Actor, direction: Direction) -> bool {
        self.ways(actor, doors_for(actor)).is_some_and(|ways| ways.contains(direction))
    }

    /// Moves an actor one field in this direction, unless the way is blocked.
    #[inline(always)]
    pub fn move_actor(
        &mut self,
        actor: Actor,
        direction: Direction,
        changes: &mut Vec<impl From<FieldChange>>,
    ) -> Move {
        let Some([from, to]) = self.shift(actor, direction) else { return Move::Blocked };
        let [left, entered] = [from, to].map(|index| self.position_at(index));
        changes.extend([
            FieldChange::removed(left, actor).into(),
            FieldChange::added(entered, actor).into(),
        ]);
        Move::Moved { to: entered, meeting: self.meet(actor, to, changes) }
    }

    /// Does the same as [`move_actor`](Self::move_actor), but does not report the move itself. The
    /// removal of an eaten ghost is still reported. This is quicker, for a caller with no observers.
    #[inline(always)]
    pub fn move_actor_quietly(
        &mut self,
        actor: Actor,
        direction: Direction,
        changes: &mut Vec<impl From<FieldChange>>,
    ) -> Move {
        let Some([_, to]) = self.shift(actor, direction) else { return Move::Blocked };
        Move::Moved { to: self.position_at(to), meeting: self.meet(actor, to, changes) }
    }

    /// Moves an actor unless the way is blocked, and returns the indices of the old and the new field.
    #[inline(always)]
    fn shift(&mut self, actor: Actor, direction: Direction) -> Option<[u32; 2]> {
        let slot = match actor {
            Actor::Pacman => &mut self.pacman,
            Actor::Ghost(number) => self.ghosts.get_mut(usize::from(number))?,
        };
        let cell = self.grid.cell(*slot)?;
        if !cell.ways(doors_for(actor)).contains(direction) {
            return None;
        }
        let from = std::mem::replace(slot, cell.neighbor(direction));
        Some([from, *slot])
    }

    #[inline]
    fn position_at(&self, index: u32) -> Position {
        self.grid.cell(index).expect("an actor's field is in the grid").position()
    }

    /// Lets Pacman pick up the ball or key on his field. Scores the item and returns it.
    pub fn collect(&mut self, changes: &mut Vec<impl From<FieldChange>>) -> Option<Item> {
        let position = self.find(Actor::Pacman)?;
        let item = self.item(position).filter(|item| item.is_collectible())?;
        self.remove(position, item, changes);
        let ball_type = if item == Item::SuperBall { BallType::Super } else { BallType::Regular };
        self.scoreboard.eat_ball(Ball::new(ball_type));
        Some(item)
    }

    #[inline]
    fn slot(&mut self, actor: Actor) -> &mut u32 {
        let Actor::Ghost(number) = actor else { return &mut self.pacman };
        let number = usize::from(number);
        if number >= self.ghosts.len() {
            self.ghosts.resize(number + 1, ABSENT);
        }
        &mut self.ghosts[number]
    }

    /// Decides the meeting, if there is one, now that `actor` has arrived on the field with this index.
    #[inline]
    fn meet(
        &mut self,
        actor: Actor,
        field: u32,
        changes: &mut Vec<impl From<FieldChange>>,
    ) -> Option<Meeting> {
        let first = match actor {
            Actor::Ghost(number) => (self.pacman == field).then_some(number),
            Actor::Pacman => self.ghost_on(field),
        }?;
        Some(self.settle(first, field, changes))
    }

    #[cold]
    fn settle(
        &mut self,
        first: u8,
        field: u32,
        changes: &mut Vec<impl From<FieldChange>>,
    ) -> Meeting {
        let ghost = |number: u8| Ghost::new(GhostColor::nth(number.into()));
        if self.scoreboard.state() == State::Regular {
            self.scoreboard.eat_ghost(ghost(first));
            return Meeting::Caught { by: first };
        }
        while let Some(number) = self.ghost_on(field) {
            self.scoreboard.eat_ghost(ghost(number));
            self.remove(self.position_at(field), Actor::Ghost(number), changes);
        }
        Meeting::Ate
    }

    #[inline]
    fn ghost_on(&self, field: u32) -> Option<u8> {
        // Most mazes have four ghosts, and a loop of a known length needs no counting.
        let find = |ghosts: &[u32]| ghosts.iter().position(|&ghost| ghost == field);
        let number = match <&[u32; 4]>::try_from(&self.ghosts[..]) {
            Ok(four) => find(four),
            Err(_) => find(&self.ghosts),
        };
        number.map(|number| number as u8)
    }
}

#[inline]
fn doors_for(actor: Actor) -> Doors {
    if actor == Actor::Pacman { Doors::Shut } else { Doors::Open }
}

/// Equal mazes have equal hashes, so a search can keep the mazes that it has seen in a set.
impl Hash for Maze {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let Self { grid, items, pacman, ghosts, scoreboard } = self;
        grid.width().hash(state);
        for position in grid.positions() {
            grid.field(position).hash(state);
        }
        items.0.hash(state);
        pacman.hash(state);
        ghosts.hash(state);
        scoreboard.hash(state);
    }
}

impl Clone for Maze {
    fn clone(&self) -> Self {
        Self {
            grid: self.grid.clone(),
            items: self.items.clone(),
            pacman: self.pacman,
            ghosts: self.ghosts.clone(),
            scoreboard: self.scoreboard.clone(),
        }
    }

    /// Copies `source` into this maze's memory. The derived version would allocate new memory.
    #[inline]
    fn clone_from(&mut self, source: &Self) {
        let Self { grid, items, pacman, ghosts, scoreboard } = source;
        self.grid.share(grid);
        self.items.0.clone_from(&items.0);
        self.pacman = *pacman;
        self.ghosts.clone_from(ghosts);
        self.scoreboard.clone_from(scoreboard);
    }
}
