//! What can be on a field, and the change that a field reports when one comes or goes.

use std::fmt;

use crate::Position;

/// An object that moves.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Actor {
    /// There is at most one.
    Pacman,
    /// A ghost, by its number. A maze numbers its ghosts from 0 in reading order.
    Ghost(u8),
}

/// An object that lies still. A field holds at most one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Item {
    /// A regular ball.
    Ball,
    /// A ball that makes Pacman super.
    SuperBall,
    /// It scores as a regular ball.
    Key,
    /// Where Pacman ends the maze, once everything is collected.
    Exit,
}

impl Item {
    /// Whether Pacman picks it up, as he does all but exits.
    pub const fn is_collectible(self) -> bool {
        !matches!(self, Self::Exit)
    }
}

/// Anything that can be on a field.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Object {
    /// Pacman or a ghost.
    Actor(Actor),
    /// A ball, a key or an exit.
    Item(Item),
}

impl From<Actor> for Object {
    fn from(actor: Actor) -> Self {
        Self::Actor(actor)
    }
}

impl From<Item> for Object {
    fn from(item: Item) -> Self {
        Self::Item(item)
    }
}

impl fmt::Display for Object {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Actor(Actor::Pacman) => f.write_str("Pacman"),
            Self::Actor(Actor::Ghost(number)) => write!(f, "ghost {number}"),
            Self::Item(Item::Ball) => f.write_str("a ball"),
            Self::Item(Item::SuperBall) => f.write_str("a super ball"),
            Self::Item(Item::Key) => f.write_str("a key"),
            Self::Item(Item::Exit) => f.write_str("an exit"),
        }
    }
}

/// Whether an object came or went.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum ChangeKind {
    /// It is now on the field.
    Added,
    /// It has left the field.
    Removed,
}

/// What a field tells its observers.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct FieldChange {
    /// The field.
    pub position: Position,
    /// The object that came or went.
    pub object: Object,
    /// Which of the two.
    pub kind: ChangeKind,
}

impl FieldChange {
    /// `object` has come to the field.
    #[inline]
    pub fn added(position: Position, object: impl Into<Object>) -> Self {
        Self { position, object: object.into(), kind: ChangeKind::Added }
    }

    /// `object` has left the field.
    #[inline]
    pub fn removed(position: Position, object: impl Into<Object>) -> Self {
        Self { position, object: object.into(), kind: ChangeKind::Removed }
    }
}

impl fmt::Display for FieldChange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verb = match self.kind {
            ChangeKind::Added => "gained",
            ChangeKind::Removed => "lost",
        };
        write!(f, "{} {verb} {}", self.position, self.object)
    }
}
