//! A ghost's life: waiting, leaving the house, roaming, being eaten and coming back.

use engine::Checksum;
use maze::{Actor, Direction, Doors, Grid, Meeting, Move, Position, Ways};
use rules::GhostColor;

use crate::arena::Arena;
use crate::strategy::{self, Chase};
use crate::tuning::{FIELD, HALF_FIELD, Tuning};
use crate::{Event, PacmanGame};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Ghost {
    /// The same as on the board, except while it is eaten and so not on it.
    pub(crate) field: Position,
    /// How far it is past the field's center, along its heading.
    pub(crate) progress: i32,
    pub(crate) heading: Direction,
    pub(crate) life: Life,
    turn: Turn,
    in_tunnel: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Life {
    Roaming,
    Leaving,
    Eaten,
    Waiting,
    /// Eaten, and at home.
    Resting,
}

/// What the ghost may do at the next center.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Turn {
    Onward,
    Back,
    Any,
}

impl Ghost {
    pub(crate) fn new(field: Position, arena: &Arena, tuning: &Tuning) -> Self {
        Self {
            field,
            progress: 0,
            heading: Direction::Up,
            life: if arena.is_behind_door(field) { Life::Waiting } else { Life::Roaming },
            turn: Turn::Any,
            in_tunnel: arena.is_tunnel(field, tuning),
        }
    }

    pub(crate) fn is_on_board(&self) -> bool {
        !matches!(self.life, Life::Eaten | Life::Resting)
    }

    pub(crate) fn turn_back(&mut self) {
        if self.life == Life::Roaming && self.turn == Turn::Onward {
            self.turn = Turn::Back;
        }
    }

    /// The ways that a roaming ghost may take from the center of its field.
    #[inline]
    pub(crate) fn choices(&self, grid: &Grid) -> Ways {
        let ways = grid.ways(self.field, Doors::Shut);
        let back = self.heading.opposite();
        let onward = ways.without(back);
        if self.turn == Turn::Onward && onward != Ways::default() {
            onward
        } else if self.turn == Turn::Back && ways.contains(back) {
            only(back, ways)
        } else {
            ways
        }
    }

    pub(crate) fn head(&mut self, heading: Direction) {
        self.heading = heading;
        self.turn = Turn::Onward;
    }

    /// Stands at the center of its field, to begin another part of its life from there.
    fn begin(&mut self, life: Life) {
        self.life = life;
        self.progress = 0;
    }

    pub(crate) fn checksum(&self, sum: &mut Checksum) {
        sum.add([self.field.row, self.field.col, self.progress]);
        sum.add([self.heading as u8, self.life as u8, self.turn as u8]);
    }
}

/// The set with every way but `kept` taken out.
#[inline]
fn only(kept: Direction, mut ways: Ways) -> Ways {
    for way in Direction::ALL {
        if way != kept {
            ways = ways.without(way);
        }
    }
    ways
}

impl PacmanGame {
    /// Moves one ghost for a tick, and tells whether that made it meet Pacman. `usual` is the
    /// stride of one that is on the board and not in a tunnel.
    #[inline]
    pub(crate) fn move_ghost(
        &mut self,
        number: usize,
        usual: i32,
        events: &mut Vec<Event>,
    ) -> Option<Meeting> {
        let strides = &self.state.strides;
        let ghost = &mut self.ghosts[number];
        let stride = match ghost.life {
            Life::Roaming | Life::Leaving if ghost.in_tunnel => strides.tunnel,
            Life::Roaming | Life::Leaving => usual,
            Life::Waiting if self.state.tick < self.state.next_release => return None,
            Life::Eaten => strides.eaten,
            Life::Waiting | Life::Resting => {
                self.wait_at_home(number, events);
                return None;
            }
        };
        let before = ghost.progress;
        ghost.progress += stride;
        if ghost.progress > HALF_FIELD {
            return self.enter_next_field(number, events);
        }
        if before <= 0 && ghost.progress > 0 {
            self.leave_center(number);
        }
        None
    }

    fn wait_at_home(&mut self, number: usize, events: &mut Vec<Event>) {
        let Ghost { field, life, .. } = self.ghosts[number];
        if life == Life::Waiting {
            self.state.next_release = self.state.tick + self.state.tuning.release_ticks;
            self.ghosts[number].life = Life::Leaving;
        } else if !self.is_super()
            && self.arena.gap(field, self.pacman_field()) > self.state.tuning.safe_fields
        {
            self.put_ghost(number, field, events);
            events.push(Event::GhostReturned { color: GhostColor::nth(number) });
        }
    }

    /// Puts each eaten ghost on the board again where its eyes are, or at home if Pacman is near.
    pub(crate) fn bring_eaten_back(&mut self, events: &mut Vec<Event>) {
        for number in 0..self.ghosts.len() {
            let ghost = self.ghosts[number];
            if !ghost.is_on_board() {
                let is_near = self.arena.gap(ghost.field, self.pacman_field())
                    <= self.state.tuning.safe_fields;
                let field = if is_near { self.arena.dens[number].home } else { ghost.field };
                self.put_ghost(number, field, events);
                events.push(Event::GhostReturned { color: GhostColor::nth(number) });
            }
        }
    }

    pub(crate) fn put_ghost(&mut self, number: usize, field: Position, events: &mut Vec<Event>) {
        self.ghosts[number] = Ghost::new(field, &self.arena, self.state.tuning);
        let put = self.maze.put(field, Actor::Ghost(number as u8), events);
        debug_assert_eq!(put, Ok(None), "a ghost appears on a free path, away from Pacman");
    }

    fn leave_center(&mut self, number: usize) {
        let Ghost { field, life, .. } = self.ghosts[number];
        let way = match life {
            Life::Eaten => self.arena.dens[number].way_home.way(field),
            Life::Leaving => self.arena.way_out.way(field),
            _ => self.roaming_way(number),
        };
        let ghost = &mut self.ghosts[number];
        match (way, life) {
            (Some(way), _) => ghost.head(way),
            (None, Life::Eaten) => ghost.begin(Life::Resting),
            (None, Life::Leaving) => ghost.begin(Life::Roaming),
            (None, _) => ghost.progress = 0,
        }
    }

    fn roaming_way(&mut self, number: usize) -> Option<Direction> {
        let ghost = &self.ghosts[number];
        let mut ways = ghost.choices(self.maze.grid());
        if ways.len() <= 1 {
            ways.next()
        } else if self.is_super() || self.state.temper.strays(&mut self.state.random) {
            ways.nth(self.state.random.below(ways.len() as u32) as usize)
        } else {
            strategy::nearest_way(self.maze.grid(), ghost.field, ways, self.target(number))
        }
    }

    /// Where a roaming ghost that is not frightened wants to be.
    pub(crate) fn target(&self, number: usize) -> Position {
        let heading = self.state.runner.heading;
        let chase = Chase { pacman: self.pacman_field(), heading, ghosts: &self.ghosts };
        chase.target(number, self.state.phases, self.maze.grid(), self.state.tuning)
    }

    #[inline(never)]
    fn enter_next_field(&mut self, number: usize, events: &mut Vec<Event>) -> Option<Meeting> {
        let ghost = &mut self.ghosts[number];
        ghost.progress -= FIELD;
        if ghost.life == Life::Eaten {
            ghost.field = self.maze.grid().beside(ghost.field, ghost.heading);
            return None;
        }
        let moved = self.maze.move_actor(Actor::Ghost(number as u8), ghost.heading, events);
        let Move::Moved { to, meeting } = moved else { return None };
        ghost.field = to;
        ghost.in_tunnel = self.arena.is_tunnel(to, self.state.tuning);
        meeting
    }

    /// Sends home every ghost that the maze has just taken off the board.
    pub(crate) fn send_eaten_home(&mut self, events: &mut Vec<Event>) {
        for (number, ghost) in self.ghosts.iter_mut().enumerate() {
            if ghost.is_on_board() && self.maze.find(Actor::Ghost(number as u8)).is_none() {
                // From the center of this field, so that it sets off the shortest way at once.
                ghost.begin(Life::Eaten);
                events.push(Event::GhostEaten { color: GhostColor::nth(number), at: ghost.field });
            }
        }
    }
}
