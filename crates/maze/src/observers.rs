use std::collections::BTreeMap;

use crate::{Actor, Direction, FieldChange, Item, Maze, Meeting, Move, Object, Position, PutError};

/// Something that hears of a field's changes. Any closure that takes a [`FieldChange`] is one.
/// It is given no access to the maze, so it cannot change it.
pub trait Observer {
    /// Called once for each object added to the field or removed from it.
    fn notify(&mut self, change: FieldChange);
}

impl<F: FnMut(FieldChange)> Observer for F {
    fn notify(&mut self, change: FieldChange) {
        self(change);
    }
}

/// The receipt for an added observer, with which it can be removed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct ObserverId(Position, u64);

/// The observers of each field. They live apart from the [`Maze`], so that a copy of a game
/// notifies nobody: whoever plays the game passes its changes on to [`notify`](Self::notify).
#[derive(Default)]
pub struct Observers {
    observers: BTreeMap<ObserverId, Box<dyn Observer>>,
    added: u64,
}

impl Observers {
    /// Adds an observer to a field.
    pub fn add(&mut self, position: Position, observer: impl Observer + 'static) -> ObserverId {
        self.added += 1;
        let id = ObserverId(position, self.added);
        self.observers.insert(id, Box::new(observer));
        id
    }

    /// Removes an observer from its field, and says whether it was there.
    pub fn remove(&mut self, id: ObserverId) -> bool {
        self.observers.remove(&id).is_some()
    }

    /// Tells the observers of the changed field, in the order that they were added.
    pub fn notify(&mut self, change: FieldChange) {
        let field = ObserverId(change.position, 0)..=ObserverId(change.position, u64::MAX);
        self.observers.range_mut(field).for_each(|(_, observer)| observer.notify(change));
    }
}

/// A [`Maze`] that has notified the observers of its fields by the time that a change returns.
pub struct ObservedMaze {
    maze: Maze,
    observers: Observers,
}

impl ObservedMaze {
    /// Wraps a maze, with no observers yet.
    pub fn new(maze: Maze) -> Self {
        Self { maze, observers: Observers::default() }
    }

    /// The maze, for asking questions.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// Adds an observer to a field. `None` if the field is outside the maze.
    pub fn observe(
        &mut self,
        position: Position,
        observer: impl Observer + 'static,
    ) -> Option<ObserverId> {
        self.maze.grid().field(position).map(|_| self.observers.add(position, observer))
    }

    /// Removes an observer from its field, and says whether it was there.
    pub fn unobserve(&mut self, id: ObserverId) -> bool {
        self.observers.remove(id)
    }

    /// As [`Maze::put`].
    pub fn put(
        &mut self,
        position: Position,
        object: impl Into<Object>,
    ) -> Result<Option<Meeting>, PutError> {
        self.change(|maze, changes| maze.put(position, object, changes))
    }

    /// As [`Maze::remove`].
    pub fn remove(&mut self, position: Position, object: impl Into<Object>) -> bool {
        self.change(|maze, changes| maze.remove(position, object, changes))
    }

    /// As [`Maze::move_actor`].
    pub fn move_actor(&mut self, actor: Actor, direction: Direction) -> Move {
        self.change(|maze, changes| maze.move_actor(actor, direction, changes))
    }

    /// As [`Maze::collect`].
    pub fn collect(&mut self) -> Option<Item> {
        self.change(|maze, changes| maze.collect(changes))
    }

    fn change<T>(&mut self, act: impl FnOnce(&mut Maze, &mut Vec<FieldChange>) -> T) -> T {
        let mut changes = Vec::new();
        let answer = act(&mut self.maze, &mut changes);
        changes.into_iter().for_each(|change| self.observers.notify(change));
        answer
    }
}
