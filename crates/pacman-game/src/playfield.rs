//! The maze in play, and the rules for eating, meeting and starting over on it.
//!
//! Pacman, Rush and Turns differ in when everyone moves. What a move leads to is the same in all
//! three, and is written here.

use std::sync::Arc;

use maze::{Actor, ChangeKind, Direction, Item, Maze, Meeting, Move, Object, Position};
use rules::{Ball, BallType, GhostColor, Pacman, State};

use crate::Event;
use crate::arena::Arena;
use crate::ghost::Ghost;
use crate::tuning::Tuning;

/// Who stands where, what is left to collect, and the scoreboard.
#[derive(Debug, PartialEq)]
pub(crate) struct Playfield {
    pub(crate) arena: Arc<Arena>,
    pub(crate) tuning: &'static Tuning,
    pub(crate) maze: Maze,
    /// The number of balls, super balls and keys that Pacman must still collect.
    pub(crate) things_left: u32,
}

/// What changed on the scoreboard when Pacman ate an item.
#[derive(Clone, Copy)]
pub(crate) struct Meal {
    pub(crate) raised_level: bool,
    /// Whether the super state began or ended.
    pub(crate) toggled_super: bool,
}

impl Playfield {
    pub(crate) fn new(arena: Arc<Arena>, tuning: &'static Tuning) -> Self {
        Self { maze: arena.maze.clone(), things_left: arena.things, arena, tuning }
    }

    #[inline]
    pub(crate) fn pacman(&self) -> Position {
        self.maze.find(Actor::Pacman).unwrap_or(self.arena.start)
    }

    #[inline]
    pub(crate) fn is_super(&self) -> bool {
        self.maze.scoreboard().state() == State::Super
    }

    /// Returns whether everything is collected and, if the maze has exits, Pacman is on an exit.
    #[inline]
    pub(crate) fn is_cleared(&self) -> bool {
        self.things_left == 0
            && (!self.arena.has_exit || self.maze.item(self.pacman()) == Some(Item::Exit))
    }

    /// Returns the fields of the items that are left to collect or, after the last item, the exits.
    pub(crate) fn goals(&self) -> impl Iterator<Item = Position> {
        let is_goal = |&(_, item): &(_, Item)| item.is_collectible() == (self.things_left > 0);
        self.maze.items().filter(is_goal).map(|(field, _)| field)
    }

    /// Returns whether a field is too close to Pacman for an eaten ghost to come back there.
    pub(crate) fn is_near_pacman(&self, field: Position) -> bool {
        self.arena.gap(field, self.pacman()) <= self.tuning.safe_fields
    }

    /// Returns each ghost as it is at the start of a life.
    pub(crate) fn starting_ghosts(&self) -> impl Iterator<Item = Ghost> {
        self.arena.spawns.iter().map(|spawn| Ghost::new(spawn.start, self))
    }

    /// Moves Pacman or a ghost by one field, and reports any ghosts that Pacman eats as a result.
    #[inline(always)]
    pub(crate) fn move_actor<const REPORTS_MOVES: bool>(
        &mut self,
        actor: Actor,
        way: Direction,
        events: &mut Vec<Event>,
    ) -> Move {
        let moved = if REPORTS_MOVES {
            self.maze.move_actor(actor, way, events)
        } else {
            self.maze.move_actor_quietly(actor, way, events)
        };
        if let Move::Moved { meeting: Some(Meeting::Ate), .. } = moved {
            report_eaten_ghosts(events);
        }
        moved
    }

    /// Lets Pacman eat the item on his field. Returns `None` if there is nothing to eat.
    #[inline]
    pub(crate) fn collect(&mut self, events: &mut Vec<Event>) -> Option<Meal> {
        let before = self.maze.scoreboard().clone();
        let item = self.maze.collect(events)?;
        Some(self.report_meal(item, self.pacman(), &before, events))
    }

    /// Lets Pacman eat the ball on any field. In Rush he touches a ball before he enters its field.
    pub(crate) fn eat_ball(&mut self, item: Item, at: Position, events: &mut Vec<Event>) -> Meal {
        let before = self.maze.scoreboard().clone();
        let mut after = before.clone();
        let ball_type = if item == Item::SuperBall { BallType::Super } else { BallType::Regular };
        after.eat_ball(Ball::new(ball_type));
        self.maze.remove(at, item, events);
        self.maze.set_scoreboard(after);
        self.report_meal(item, at, &before, events)
    }

    /// Counts an item as collected, and reports how the scoreboard differs from `before`.
    #[inline(always)]
    fn report_meal(
        &mut self,
        item: Item,
        at: Position,
        before: &Pacman,
        events: &mut Vec<Event>,
    ) -> Meal {
        let level = self.maze.scoreboard().level();
        let was_super = before.state() == State::Super;
        let meal = Meal {
            raised_level: level != before.level(),
            toggled_super: was_super != self.is_super(),
        };
        self.things_left -= 1;
        events.push(Event::Ate { item, at });
        if meal.raised_level {
            events.push(Event::LevelUp { level });
        }
        if meal.toggled_super && was_super {
            events.push(Event::SuperEnded);
        }
        if self.things_left == 0 && self.arena.has_exit {
            events.push(Event::ExitOpened);
        }
        meal
    }

    /// Reports that ghost number `by` caught Pacman. The maze has already taken his life.
    pub(crate) fn report_catch(&self, by: u8, events: &mut Vec<Event>) {
        let lives_left = self.maze.scoreboard().lives();
        events.push(Event::Caught { by: GhostColor::nth(by.into()), lives_left });
    }

    /// Puts Pacman and all the ghosts, including eaten ones, back on their starting fields.
    pub(crate) fn send_everyone_to_start(&mut self, events: &mut Vec<Event>) {
        let ghosts = (0..).map(Actor::Ghost).zip(self.arena.spawns.iter().map(|spawn| spawn.start));
        let everyone = [(Actor::Pacman, self.arena.start)].into_iter().chain(ghosts);
        // Take everyone off first, so that nobody is put on a field where an enemy still stands.
        for (actor, _) in everyone.clone() {
            if let Some(field) = self.maze.find(actor) {
                self.maze.remove(field, actor, events);
            }
        }
        for (actor, start) in everyone {
            let put = self.maze.put(start, actor, events);
            debug_assert_eq!(put, Ok(None), "no ghost starts on Pacman's field");
        }
    }

    /// Puts an eaten ghost back on the board, on a field where Pacman is not.
    pub(crate) fn return_ghost(&mut self, number: usize, field: Position, events: &mut Vec<Event>) {
        let put = self.maze.put(field, Actor::Ghost(number as u8), events);
        debug_assert_eq!(put, Ok(None), "a ghost appears on a free path, away from Pacman");
        events.push(Event::GhostReturned { color: GhostColor::nth(number) });
    }
}

/// Adds an [`Event::GhostEaten`] for each ghost that the last move ate. The maze has just reported
/// the removal of each eaten ghost, and the event before those is never a removal.
#[cold]
fn report_eaten_ghosts(events: &mut Vec<Event>) {
    let is_removal = |event: &&Event| match event {
        Event::Field(change) => change.kind == ChangeKind::Removed,
        _ => false,
    };
    let removals = events.iter().rev().take_while(is_removal).count();
    for index in events.len() - removals..events.len() {
        if let Event::Field(change) = events[index]
            && let Object::Actor(Actor::Ghost(number)) = change.object
        {
            let color = GhostColor::nth(number.into());
            events.push(Event::GhostEaten { color, at: change.position });
        }
    }
}

/// `Clone` is written by hand so that `clone_from` reuses the maze's memory.
impl Clone for Playfield {
    fn clone(&self) -> Self {
        Self { arena: Arc::clone(&self.arena), maze: self.maze.clone(), ..*self }
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        let Self { arena, tuning, maze, things_left } = source;
        // Changing a reference count is slow, especially when threads share the count.
        if !Arc::ptr_eq(&self.arena, arena) {
            self.arena = Arc::clone(arena);
        }
        self.tuning = tuning;
        self.maze.clone_from(maze);
        self.things_left = *things_left;
    }
}
