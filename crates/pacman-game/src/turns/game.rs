//! One turn of the game. Pacman moves or passes, and then each ghost moves one field, using the
//! same strategy as in the classic game.

mod ghosts;

use engine::features::Features;
use engine::{Game, Random, Status};
use maze::{Actor, Direction, Meeting, Position};
use rules::{GhostColor, Pacman};

use super::{Board, Input};
use crate::features::{of_direction, of_field};
use crate::ghost::{Activity, Ghost};
use crate::playfield::Playfield;
use crate::sight::GhostMode;
use crate::strategy::{Chase, Phases};
use crate::{Event, GhostView, Ghosts, Pose, Setup};

/// The ghosts' timers count one turn as this many ticks, which is how long Pacman takes to cross a
/// field in the classic game.
const TICKS_PER_TURN: u32 = 8;

/// A game of Turns. Nothing moves until Pacman moves or passes.
#[derive(Debug, PartialEq)]
pub struct TurnsGame {
    board: Board,
    pub(super) ghosts: Vec<Ghost>,
    pub(super) heading: Direction,
    ghost_kind: Ghosts,
    pub(super) random: Random,
    pub(super) phases: Phases,
    /// The first turn in which another ghost may leave its house.
    pub(super) next_release: u32,
    tick: u32,
    turns: u32,
    steps: u32,
}

impl Game for TurnsGame {
    /// If the course is the tour, only its first maze is played.
    type Setup = Setup;
    type Input = Input;
    type Event = Event;

    fn new(setup: &Setup) -> Self {
        let &Setup { tuning, seed, ref course, ghosts, lives } = setup;
        let mut arena = course.first_arena(tuning, seed);
        if ghosts == Ghosts::None {
            arena = arena.without_ghosts().into();
        }
        let mut playfield = Playfield::new(arena, tuning);
        if lives != Setup::LIVES {
            let scoreboard = Pacman::resume(lives, 0, 1, 0, 0, [0; 4]);
            playfield.maze.set_scoreboard(scoreboard.expect("a setup has from 1 to 3 lives"));
        }
        let mut game = Self {
            board: Board::on(playfield),
            ghosts: Vec::new(),
            heading: Direction::Left,
            ghost_kind: ghosts,
            random: Random::new(seed),
            phases: Phases::nth(0, tuning.phase_seconds),
            next_release: 0,
            tick: 0,
            turns: 0,
            steps: 0,
        };
        game.begin_life();
        game
    }

    #[inline]
    fn step(&mut self, input: Input, events: &mut Vec<Event>) {
        if self.status() != Status::Playing {
            return;
        }
        self.tick += 1;
        match input {
            Input::Wait => {}
            Input::Pass => self.play_turn::<true>(None, events),
            Input::Go(way) if self.board.legal_moves(Board::PACMAN).contains(way) => {
                self.play_turn::<true>(Some(way), events);
            }
            Input::Go(_) => events.push(Event::Blocked),
        }
    }

    #[inline]
    fn status(&self) -> Status {
        self.board.status().at_tick(self.tick)
    }

    fn tick(&self) -> u32 {
        self.tick
    }

    fn score(&self) -> u32 {
        self.board.maze().scoreboard().points()
    }
}

impl TurnsGame {
    /// Plays a turn in which Pacman goes this way, or passes if the way is blocked or `None`.
    ///
    /// This is quicker than [`step`](Game::step), because it leaves out the [`Event::Field`]s of
    /// ordinary moves. It is for a caller that reads the board to see where everyone stands.
    #[inline(always)]
    pub fn take_turn_quietly(&mut self, way: Option<Direction>, events: &mut Vec<Event>) {
        if self.status() == Status::Playing {
            self.tick += 1;
            let way = way.filter(|&way| self.board.maze().can_move(Actor::Pacman, way));
            self.play_turn::<false>(way, events);
        }
    }

    /// Plays Pacman's move and then the ghosts' moves. A catch ends the turn, so one turn never
    /// costs two lives.
    #[inline(always)]
    fn play_turn<const REPORTS_MOVES: bool>(
        &mut self,
        way: Option<Direction>,
        events: &mut Vec<Event>,
    ) {
        self.turns += 1;
        let mut has_super_toggled = false;
        if let Some(way) = way {
            self.steps += 1;
            self.heading = way;
            let was_super = self.board.is_super();
            let meeting = self.board.move_pacman::<REPORTS_MOVES>(Some(way), events);
            if meeting.is_some_and(|meeting| self.ends_turn(meeting))
                || self.board.status() != Status::Playing
            {
                return;
            }
            has_super_toggled = self.board.is_super() != was_super;
        } else {
            self.board.move_pacman::<REPORTS_MOVES>(None, events);
        }
        let tuning = self.board.playfield.tuning;
        let is_new_phase = !self.board.is_super() && self.phases.advance_by(TICKS_PER_TURN, tuning);
        if is_new_phase || has_super_toggled {
            self.ghosts.iter_mut().for_each(Ghost::turn_back);
        }
        self.move_ghosts::<REPORTS_MOVES>(events);
    }

    /// Updates the ghosts after the board has settled a meeting. Returns whether the meeting was a
    /// catch, which ends the turn.
    #[cold]
    fn ends_turn(&mut self, meeting: Meeting) -> bool {
        if meeting == Meeting::Ate {
            self.note_eaten();
        } else if self.board.status() == Status::Playing {
            self.begin_life();
        }
        meeting != Meeting::Ate
    }

    fn note_eaten(&mut self) {
        for (number, ghost) in (0..).zip(&mut self.ghosts) {
            if self.board.maze().find(Actor::Ghost(number)).is_none() {
                ghost.activity = Activity::Resting;
                ghost.field = self.board.playfield.arena.spawns[usize::from(number)].home;
            }
        }
    }

    fn begin_life(&mut self) {
        let tuning = self.board.playfield.tuning;
        self.ghosts.clear();
        self.ghosts.extend(self.board.playfield.starting_ghosts());
        self.heading = Direction::Left;
        self.phases = Phases::nth(0, tuning.phase_seconds);
        self.next_release = self.turns + tuning.release_ticks / TICKS_PER_TURN;
    }

    #[inline]
    fn target(&self, number: usize) -> Position {
        let Self { ref board, ref ghosts, heading, phases, .. } = *self;
        Chase { playfield: &board.playfield, ghosts, heading, phases }.target(number)
    }

    /// Returns the current position.
    #[inline]
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Returns the number of turns so far, counting both moves and passes.
    pub fn turns(&self) -> u32 {
        self.turns
    }

    /// Returns the number of fields that Pacman has entered.
    pub fn steps(&self) -> u32 {
        self.steps
    }

    /// Returns where Pacman is.
    pub fn pacman(&self) -> Pose {
        Pose::new(self.board.pacman(), Default::default(), self.heading)
    }

    /// Returns every ghost, in the order of their numbers on the board. An eaten ghost is shown at
    /// its home.
    pub fn ghosts(&self) -> impl ExactSizeIterator<Item = GhostView> {
        self.ghosts.iter().enumerate().map(|(number, ghost)| {
            let is_on_board = self.board.maze().find(Actor::Ghost(number as u8)).is_some();
            let (mode, target) = match ghost.activity {
                _ if !is_on_board => (GhostMode::Eaten, None),
                _ if self.board.is_super() => (GhostMode::Frightened, None),
                Activity::Roaming => (self.phases.mode(), Some(self.target(number))),
                Activity::Leaving => (GhostMode::Leaving, None),
                _ => (GhostMode::Waiting, None),
            };
            let pose = Pose::new(ghost.field, Default::default(), ghost.heading);
            GhostView { color: GhostColor::nth(number), pose, mode, target }
        })
    }

    /// Replaces the game's random numbers from now on. See
    /// [`PacmanGame::reseed`](crate::PacmanGame::reseed).
    pub fn reseed(&mut self, seed: u64) {
        self.random = Random::new(seed);
    }
}

/// The features are the scoreboard, Pacman's field and start, the ghosts' kind and timers, and
/// Pacman's heading. Then come ten features for each ghost.
impl Features for TurnsGame {
    #[inline]
    fn write_features(&self, features: &mut Vec<f32>) {
        let playfield = &self.board.playfield;
        let release_ticks = self.next_release.saturating_sub(self.turns) * TICKS_PER_TURN;
        features.extend(playfield.features());
        features.extend(playfield.timer_features(self.ghost_kind, self.phases, release_ticks));
        features.extend(of_direction(self.heading));
        let grid = playfield.maze.grid();
        for (number, (ghost, spawn)) in (0..).zip(self.ghosts.iter().zip(&playfield.arena.spawns)) {
            let [start_row, start_col] = of_field(spawn.start, grid);
            let is_on_board = playfield.maze.find(Actor::Ghost(number)).is_some();
            features.extend(ghost.features(grid));
            features.extend([start_row, start_col, is_on_board.into()]);
        }
    }
}

/// `Clone` is written by hand so that `clone_from` reuses the game's memory.
impl Clone for TurnsGame {
    fn clone(&self) -> Self {
        Self {
            board: self.board.clone(),
            ghosts: self.ghosts.clone(),
            random: self.random.clone(),
            ..*self
        }
    }

    fn clone_from(&mut self, source: &Self) {
        let Self {
            board,
            ghosts,
            heading,
            ghost_kind,
            random,
            phases,
            next_release,
            tick,
            turns,
            steps,
        } = source;
        self.board.clone_from(board);
        self.ghosts.clone_from(ghosts);
        self.heading = *heading;
        self.ghost_kind = *ghost_kind;
        self.random.clone_from(random);
        self.phases = *phases;
        self.next_release = *next_release;
        self.tick = *tick;
        self.turns = *turns;
        self.steps = *steps;
    }
}
