//! How a ghost moves: it waits in the house, leaves, roams the maze, gets eaten, and comes back.

use engine::Checksum;
use engine::features::fraction;
use maze::{Actor, Direction, Doors, Grid, Meeting, Move, Position, Ways};

use crate::features::{of_direction, of_field};
use crate::playfield::Playfield;
use crate::strategy::Chase;
use crate::tuning::{self, GhostStrides};
use crate::{Event, PacmanGame};

/// The lengths of a field and of half a field. A ghost counts in `i16`, which keeps it small.
pub(crate) const FIELD: i16 = tuning::FIELD as i16;
pub(crate) const HALF_FIELD: i16 = FIELD / 2;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Ghost {
    /// The ghost's field. An eaten ghost is not on the board, but still has a field here.
    pub(crate) field: Position,
    /// How far the ghost is past the center of its field, along its heading.
    pub(crate) progress: i16,
    pub(crate) heading: Direction,
    pub(crate) activity: Activity,
    turn: Turn,
    in_tunnel: bool,
    /// The progress past which the ghost next has something to do: the center of its field, or the edge.
    /// There is nothing to do at the center of a straight corridor.
    milestone: i16,
}

/// What a ghost is doing. Checksums depend on the order of the variants.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Activity {
    /// The ghost moves freely through the maze.
    Roaming,
    /// The ghost is on its way out of the house.
    Leaving,
    /// The ghost has been eaten, and its eyes are on their way home.
    Eaten,
    /// The ghost is in the house, and waits for its turn to leave.
    Waiting,
    /// The ghost has been eaten and has reached its home, but is not back on the board yet.
    Resting,
}

/// Which ways a ghost may take when it next reaches the center of a field.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Turn {
    /// Any way except back, unless the field is a dead end.
    Onward,
    /// Only back, if that way is open.
    Back,
    /// Any open way.
    Any,
}

impl Ghost {
    pub(crate) fn new(field: Position, playfield: &Playfield) -> Self {
        let Playfield { arena, tuning, .. } = playfield;
        let activity =
            if arena.is_behind_door(field) { Activity::Waiting } else { Activity::Roaming };
        Self { activity, in_tunnel: arena.is_tunnel(field, tuning), ..Self::roaming(field) }
    }

    /// Returns a ghost that roams from the center of a field.
    pub(crate) fn roaming(field: Position) -> Self {
        let (heading, activity) = (Direction::Up, Activity::Roaming);
        Self {
            field,
            progress: 0,
            heading,
            activity,
            turn: Turn::Any,
            in_tunnel: false,
            milestone: 0,
        }
    }

    pub(crate) fn is_on_board(&self) -> bool {
        !matches!(self.activity, Activity::Eaten | Activity::Resting)
    }

    /// Moves the ghost for one tick. Returns whether it has passed its milestone.
    #[inline(always)]
    pub(crate) fn advance(&mut self, strides: &GhostStrides) -> bool {
        self.progress += self.stride(strides);
        self.progress > self.milestone
    }

    #[inline(always)]
    pub(crate) fn stride(&self, strides: &GhostStrides) -> i16 {
        strides[self.activity as usize][usize::from(self.in_tunnel)]
    }

    pub(crate) fn turn_back(&mut self) {
        if self.activity == Activity::Roaming && self.turn == Turn::Onward {
            self.turn = Turn::Back;
            self.aim_at_next_milestone();
        }
    }

    /// Sets the milestone to the center of the field or, if the ghost is past that, to the edge.
    #[inline]
    fn aim_at_next_milestone(&mut self) {
        self.milestone = if self.progress > 0 { HALF_FIELD } else { 0 };
    }

    /// Returns the ways that a roaming ghost may take from the center of its field.
    #[inline]
    pub(crate) fn choices(&self, grid: &Grid) -> Ways {
        self.choices_among(grid.ways(self.field, Doors::Shut))
    }

    /// Does the same as [`choices`](Self::choices), given the ways out of the ghost's field.
    #[inline]
    pub(crate) fn choices_among(&self, ways: Ways) -> Ways {
        let onward = ways.without(self.heading.opposite());
        match self.turn {
            Turn::Onward if onward != Ways::default() => onward,
            Turn::Back if onward != ways => only(self.heading.opposite(), ways),
            _ => ways,
        }
    }

    /// Returns the way on, if the ghost simply follows a corridor with these ways.
    #[inline(always)]
    pub(crate) fn corridor_way(&self, ways: Ways) -> Option<Direction> {
        if self.turn == Turn::Onward { ways.only_way_on(self.heading) } else { None }
    }

    pub(crate) fn head(&mut self, heading: Direction) {
        self.heading = heading;
        self.turn = Turn::Onward;
    }

    /// Puts the ghost at the center of its field, and starts another activity from there.
    fn begin(&mut self, activity: Activity) {
        self.activity = activity;
        self.progress = 0;
        self.milestone = 0;
    }

    /// Returns the features of the ghost's place and heading, of what it does, and of how it may turn.
    #[inline]
    pub(crate) fn features(&self, grid: &Grid) -> [f32; 7] {
        let [row, col] = of_field(self.field, grid);
        let [down, right] = of_direction(self.heading);
        let activity = fraction(self.activity as u8, Activity::Resting as u8);
        let turn = fraction(self.turn as u8, Turn::Any as u8);
        [row, col, fraction(self.progress, HALF_FIELD), down, right, activity, turn]
    }

    pub(crate) fn checksum(&self, sum: &mut Checksum) {
        sum.add([self.field.row, self.field.col, self.progress.into()]);
        sum.add([self.heading as u8, self.activity as u8, self.turn as u8]);
    }
}

/// Returns `ways` with every direction except `kept` removed.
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
    /// Lets a ghost act that has just passed a milestone. Returns its meeting with Pacman, if any.
    #[inline(always)]
    pub(crate) fn pass_milestone<const REPORTS_MOVES: bool>(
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
            (None, Activity::Eaten) => ghost.begin(Activity::Resting),
            (None, Activity::Leaving) => ghost.begin(Activity::Roaming),
            (None, _) => ghost.progress = 0,
        }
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
        ghost.in_tunnel = self.playfield.arena.is_tunnel(to, self.playfield.tuning);
        let ways = self.playfield.maze.ways(actor, Doors::Shut).unwrap_or_default();
        let goes_straight = (ghost.corridor_way(ways) == Some(ghost.heading))
            & (ghost.activity == Activity::Roaming);
        ghost.milestone = if goes_straight { HALF_FIELD } else { 0 };
        meeting
    }

    /// Sends home every ghost that the maze has just taken off the board.
    pub(crate) fn send_eaten_home(&mut self) {
        for (number, ghost) in self.ghosts.iter_mut().enumerate() {
            if ghost.is_on_board() && self.playfield.maze.find(Actor::Ghost(number as u8)).is_none()
            {
                // The ghost starts from the center of this field, so that it takes the shortest way
                // home at once.
                ghost.begin(Activity::Eaten);
            }
        }
    }
}
