//! The ghosts' half of a turn. Each ghost follows its corridor, decides at a junction, or comes from home.

use maze::{Actor, Direction, Doors, Meeting, Move, Position, Ways};

use super::{TICKS_PER_TURN, TurnsGame};
use crate::ghost::{Activity, Ghost};
use crate::playfield::Playfield;
use crate::strategy::Chase;
use crate::turns::Board;
use crate::{Event, Ghosts};

impl TurnsGame {
    #[inline(always)]
    pub(super) fn move_ghosts<const REPORTS_MOVES: bool>(&mut self, events: &mut Vec<Event>) {
        if self.ghost_kind == Ghosts::Uniform {
            self.move_uniform_ghosts::<REPORTS_MOVES>(events);
        } else {
            self.move_each_ghost(|game, number| game.move_ghost::<REPORTS_MOVES>(number, events));
        }
    }

    /// Lets each ghost move, until one catches Pacman.
    #[inline(always)]
    fn move_each_ghost(&mut self, mut move_ghost: impl FnMut(&mut Self, usize) -> Option<Meeting>) {
        let mut number = 0;
        while number < self.ghosts.len() {
            if move_ghost(self, number).is_some_and(|meeting| self.ends_turn(meeting)) {
                return;
            }
            number += 1;
        }
    }

    #[inline(never)]
    fn move_uniform_ghosts<const REPORTS_MOVES: bool>(&mut self, events: &mut Vec<Event>) {
        self.move_each_ghost(|game, number| {
            let way = game.uniform_way(number)?;
            game.step_ghost::<REPORTS_MOVES>(number, way, events)
        });
    }

    #[inline(always)]
    fn move_ghost<const REPORTS_MOVES: bool>(
        &mut self,
        number: usize,
        events: &mut Vec<Event>,
    ) -> Option<Meeting> {
        let ghost = &self.ghosts[number];
        if ghost.activity == Activity::Roaming {
            let ways = self.board.maze().ways(Actor::Ghost(number as u8), Doors::Shut)?;
            match ghost.corridor_way(ways) {
                Some(way) => self.step_ghost::<REPORTS_MOVES>(number, way, events),
                None => self.decide_and_step::<REPORTS_MOVES>(number, ways, events),
            }
        } else if ghost.activity == Activity::Waiting && self.turns < self.next_release {
            None
        } else {
            self.come_from_home::<REPORTS_MOVES>(number, events)
        }
    }

    /// Moves a roaming ghost that has to decide. Most moves only follow a corridor, and those are quicker
    /// if this code is not inlined beside them.
    #[inline(never)]
    fn decide_and_step<const REPORTS_MOVES: bool>(
        &mut self,
        number: usize,
        ways: Ways,
        events: &mut Vec<Event>,
    ) -> Option<Meeting> {
        let way = self.roaming_way(number, self.ghosts[number].choices_among(ways))?;
        self.step_ghost::<REPORTS_MOVES>(number, way, events)
    }

    #[inline(never)]
    fn come_from_home<const REPORTS_MOVES: bool>(
        &mut self,
        number: usize,
        events: &mut Vec<Event>,
    ) -> Option<Meeting> {
        let way = self.way_from_home(number)?;
        self.step_ghost::<REPORTS_MOVES>(number, way, events)
    }

    #[inline(always)]
    fn step_ghost<const REPORTS_MOVES: bool>(
        &mut self,
        number: usize,
        way: Direction,
        events: &mut Vec<Event>,
    ) -> Option<Meeting> {
        let ghost = &mut self.ghosts[number];
        let moved = self.board.move_actor::<REPORTS_MOVES>(Actor::Ghost(number as u8), way, events);
        let Move::Moved { to, meeting } = moved else { return None };
        if meeting.is_some() {
            return note_meeting(ghost, way, to, meeting);
        }
        ghost.head(way);
        ghost.field = to;
        None
    }

    /// Chooses evenly among a ghost's legal moves. Such a ghost never waits in its house.
    fn uniform_way(&mut self, number: usize) -> Option<Direction> {
        let mut ways = self.board.legal_moves(Board::PACMAN + 1 + number);
        if ways.len() == 0 {
            return None;
        }
        self.ghosts[number].activity = Activity::Roaming;
        ways.nth(self.random.below(ways.len() as u32) as usize)
    }

    #[inline(always)]
    fn roaming_way(&mut self, number: usize, mut ways: Ways) -> Option<Direction> {
        if ways.len() <= 1 {
            return ways.next();
        }
        let Self { ref board, ref ghosts, heading, phases, .. } = *self;
        let chase = Chase { playfield: &board.playfield, ghosts, heading, phases };
        chase.way_at_junction(number, ways, self.ghost_kind, &mut self.random)
    }

    /// Advances a ghost that is not roaming, and returns its way if it moves. Coming back to the
    /// board takes a ghost one turn, being released takes another, and then it walks to the door.
    #[inline(always)]
    fn way_from_home(&mut self, number: usize) -> Option<Direction> {
        let Playfield { arena, tuning, .. } = &self.board.playfield;
        let ghost = &mut self.ghosts[number];
        match ghost.activity {
            Activity::Waiting => {
                self.next_release = self.turns + tuning.release_ticks / TICKS_PER_TURN;
                ghost.activity = Activity::Leaving;
            }
            Activity::Leaving => match arena.way_out.way(ghost.field) {
                Some(way) => return Some(way),
                None => {
                    ghost.activity = Activity::Roaming;
                    let ways = ghost.choices(arena.grid());
                    return self.roaming_way(number, ways);
                }
            },
            _ => {
                let field = self.board.maze().find(Actor::Ghost(number as u8))?;
                *ghost = Ghost::new(field, &self.board.playfield);
            }
        }
        None
    }
}

/// Finishes a ghost's move that ends in a meeting. This is a function of its own, so that the usual
/// move is quick.
#[cold]
#[inline(never)]
fn note_meeting(
    ghost: &mut Ghost,
    way: Direction,
    to: Position,
    meeting: Option<Meeting>,
) -> Option<Meeting> {
    ghost.head(way);
    ghost.field = to;
    meeting
}
