//! The ghosts' half of a tick. A ghost waits in the house, leaves, roams the maze, gets eaten, and comes back.

use maze::{Actor, Direction, Doors, MAX_GHOSTS, Meeting, Move, Position, Ways};

use crate::ghost::{Activity, FIELD, Ghost, HALF_FIELD};
use crate::strategy::Chase;
use crate::{Event, PacmanGame};

impl PacmanGame {
    /// Moves each ghost. Stops at the first catch, and returns the number of the ghost that caught
    /// Pacman.
    #[inline(always)]
    pub(crate) fn move_ghosts<const REPORTS_MOVES: bool>(
        &mut self,
        events: &mut Vec<Event>,
    ) -> Option<u8> {
        if !self.is_super() && self.state.phases.advance_by(1, self.playfield.tuning) {
            self.turn_ghosts_back();
        }
        // From this tick on, a waiting ghost may leave its house.
        if self.state.tick == self.state.next_release {
            self.update_strides();
        }
        // Everyone advances before anyone acts, because a loop with no decision in it is quick.
        let mut at_milestones = advance_all(&mut self.ghosts, &self.state.ghost_strides);
        while at_milestones != 0 {
            let number = at_milestones.trailing_zeros() as usize;
            at_milestones &= at_milestones - 1; // clears that ghost's bit
            if let Some(meeting) = self.pass_milestone::<REPORTS_MOVES>(number, events)
                && let Some(catcher) = self.catcher(meeting)
            {
                // A catch ends the tick, so the later ghosts do not move in it.
                for later in number + 1..self.ghosts.len() {
                    self.ghosts[later].progress -= self.state.ghost_strides[later];
                }
                return Some(catcher);
            }
        }
        None
    }

    /// Lets a ghost act that has just passed a milestone. Returns its meeting with Pacman, if any.
    #[inline(always)]
    fn pass_milestone<const REPORTS_MOVES: bool>(
        &mut self,
        number: usize,
        events: &mut Vec<Event>,
    ) -> Option<Meeting> {
        if self.ghosts[number].progress > HALF_FIELD {
            return self.enter_next_field::<REPORTS_MOVES>(number, events);
        }
        self.leave_center(number, events);
        self.ghosts[number].aim_at_next_milestone();
        None
    }

    #[cold]
    fn wait_at_home(&mut self, number: usize, events: &mut Vec<Event>) {
        let Ghost { field, activity, .. } = self.ghosts[number];
        self.ghosts[number].progress = 0;
        if activity == Activity::Waiting {
            // An earlier ghost may have been released in this very tick.
            if self.state.tick >= self.state.next_release {
                self.state.next_release = self.state.tick + self.playfield.tuning.release_ticks;
                self.ghosts[number].activity = Activity::Leaving;
            }
            self.update_stride(number);
        } else if !self.is_super() && !self.playfield.is_near_pacman(field) {
            self.return_ghost(number, field, events);
        }
    }

    /// Puts each eaten ghost back on the board where its eyes are, or at its home if Pacman is near
    /// the eyes.
    pub(crate) fn bring_eaten_back(&mut self, events: &mut Vec<Event>) {
        for number in 0..self.ghosts.len() {
            let ghost = self.ghosts[number];
            if !ghost.is_on_board() {
                let home = self.playfield.arena.spawns[number].home;
                let field =
                    if self.playfield.is_near_pacman(ghost.field) { home } else { ghost.field };
                self.return_ghost(number, field, events);
            }
        }
    }

    fn return_ghost(&mut self, number: usize, field: Position, events: &mut Vec<Event>) {
        self.ghosts[number] = Ghost::new(field, &self.playfield);
        self.update_stride(number);
        self.playfield.return_ghost(number, field, events);
    }

    /// Chooses the way that a ghost takes from the center of its field.
    #[inline(always)]
    fn leave_center(&mut self, number: usize, events: &mut Vec<Event>) {
        let ghost = &mut self.ghosts[number];
        let ways = self.playfield.maze.ways(Actor::Ghost(number as u8), Doors::Shut);
        match ways.and_then(|ways| ghost.corridor_way(ways)) {
            Some(way) if ghost.activity == Activity::Roaming => ghost.head(way),
            _ => self.choose_way(number, events),
        }
    }

    #[inline(never)]
    fn choose_way(&mut self, number: usize, events: &mut Vec<Event>) {
        let Ghost { field, activity, .. } = self.ghosts[number];
        let way = match activity {
            Activity::Eaten => self.playfield.arena.spawns[number].way_home.way(field),
            Activity::Leaving => self.playfield.arena.way_out.way(field),
            Activity::Roaming => self.roaming_way(number),
            Activity::Waiting | Activity::Resting => return self.wait_at_home(number, events),
        };
        let ghost = &mut self.ghosts[number];
        match (way, activity) {
            (Some(way), _) => ghost.head(way),
            (None, Activity::Eaten) => self.begin_activity(number, Activity::Resting),
            (None, Activity::Leaving) => self.begin_activity(number, Activity::Roaming),
            (None, _) => ghost.progress = 0,
        }
    }

    /// Puts a ghost at the center of its field, and starts another activity from there.
    #[cold]
    fn begin_activity(&mut self, number: usize, activity: Activity) {
        let ghost = &mut self.ghosts[number];
        (ghost.activity, ghost.progress, ghost.milestone) = (activity, 0, 0);
        self.update_stride(number);
    }

    fn roaming_way(&mut self, number: usize) -> Option<Direction> {
        let mut ways = self.ghosts[number].choices(self.playfield.maze.grid());
        if ways.len() <= 1 { ways.next() } else { self.way_at_junction(number, ways) }
    }

    fn way_at_junction(&mut self, number: usize, ways: Ways) -> Option<Direction> {
        let Self { playfield, ghosts, state } = self;
        let chase =
            Chase { playfield, ghosts, heading: state.runner.heading, phases: state.phases };
        chase.way_at_junction(number, ways, state.ghost_kind, &mut state.random)
    }

    /// Returns the field that a roaming ghost heads for while it is not frightened.
    pub(crate) fn target(&self, number: usize) -> Position {
        let Self { playfield, ghosts, state } = self;
        Chase { playfield, ghosts, heading: state.runner.heading, phases: state.phases }
            .target(number)
    }

    #[inline(always)]
    fn enter_next_field<const REPORTS_MOVES: bool>(
        &mut self,
        number: usize,
        events: &mut Vec<Event>,
    ) -> Option<Meeting> {
        let ghost = &mut self.ghosts[number];
        ghost.progress -= FIELD;
        ghost.milestone = 0;
        if ghost.activity == Activity::Eaten {
            ghost.field = self.playfield.maze.grid().beside(ghost.field, ghost.heading);
            return None;
        }
        let actor = Actor::Ghost(number as u8);
        let moved = self.playfield.move_actor::<REPORTS_MOVES>(actor, ghost.heading, events);
        let Move::Moved { to, meeting } = moved else { return None };
        ghost.field = to;
        let ways = self.playfield.maze.ways(actor, Doors::Shut).unwrap_or_default();
        let goes_straight = (ghost.corridor_way(ways) == Some(ghost.heading))
            & (ghost.activity == Activity::Roaming);
        ghost.milestone = if goes_straight { HALF_FIELD } else { 0 };
        self.state.ghost_strides[number] = self.stride_on(to);
        meeting
    }

    /// Sends home every ghost that the maze has just taken off the board.
    pub(crate) fn send_eaten_home(&mut self) {
        for number in 0..self.ghosts.len() {
            let is_gone = self.playfield.maze.find(Actor::Ghost(number as u8)).is_none();
            if is_gone && self.ghosts[number].is_on_board() {
                // The ghost starts from the center of this field, so that it takes the shortest way
                // home at once.
                self.begin_activity(number, Activity::Eaten);
            }
        }
    }
}

/// Moves each ghost by its stride. Returns a bit for each ghost that has passed its milestone.
#[inline(always)]
fn advance_all(ghosts: &mut [Ghost], strides: &[i16; MAX_GHOSTS]) -> u64 {
    const { assert!(MAX_GHOSTS <= u64::BITS as usize, "each ghost needs a bit") };
    let advance = |ghosts: &mut [Ghost]| {
        let mut at_milestones = 0;
        for (number, (ghost, stride)) in ghosts.iter_mut().zip(strides).enumerate() {
            ghost.progress += stride;
            at_milestones |= u64::from(ghost.progress > ghost.milestone) << number;
        }
        at_milestones
    };
    // Most mazes have four ghosts, and a loop of a known length needs no counting.
    match <&mut [Ghost; 4]>::try_from(&mut *ghosts) {
        Ok(four) => advance(four),
        Err(_) => advance(ghosts),
    }
}
