//! The classic game: what happens in one tick, and what ends a life, a maze and the game.

mod ghosts;
mod strides;

use engine::{Game, MAX_TICKS, Random, Status};
use maze::{Actor, Doors, FieldChange, MAX_GHOSTS, Meeting, Move};

use crate::course::tour_arena;
use crate::ghost::Ghost;
use crate::playfield::{Meal, Playfield};
use crate::runner::Runner;
use crate::strategy::Phases;
use crate::tuning::Strides;
use crate::{Event, Ghosts, Input, Setup};

/// A game of Pacman. [`clone_from`](Clone::clone_from) copies one game into another without
/// allocating memory.
#[derive(Debug, PartialEq)]
pub struct PacmanGame {
    pub(crate) playfield: Playfield,
    pub(crate) ghosts: Vec<Ghost>,
    pub(crate) state: State,
}

/// The part of a game's state that owns no heap memory, and so is cheap to copy.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct State {
    pub(crate) seed: u64,
    pub(crate) random: Random,
    pub(crate) ghost_kind: Ghosts,
    pub(crate) is_tour: bool,
    pub(crate) status: Status,
    pub(crate) tick: u32,
    /// The number of the current maze in the tour, counted from 0.
    pub(crate) round: u32,
    pub(crate) steps: u32,
    pub(crate) can_bank: bool,
    /// Whether Pacman has lost his last life, so that the next catch ends the game.
    pub(crate) has_no_lives: bool,
    pub(crate) runner: Runner,
    pub(crate) strides: Strides,
    /// How far each ghost moves in a tick.
    pub(crate) ghost_strides: [i16; MAX_GHOSTS],
    pub(crate) phases: Phases,
    /// The first tick at which another ghost may leave its house.
    pub(crate) next_release: u32,
}

impl Game for PacmanGame {
    type Setup = Setup;
    type Input = Input;
    type Event = Event;

    fn new(setup: &Setup) -> Self {
        let &Setup { tuning, seed, ref course, ghosts, .. } = setup;
        let playfield = Playfield::new(course.first_arena(tuning, seed), tuning);
        let mut game = Self::on(playfield, seed, ghosts);
        game.state.is_tour = course.is_tour();
        game
    }

    #[inline]
    fn step(&mut self, input: Input, events: &mut Vec<Event>) {
        if self.state.status != Status::Playing {
            return;
        }
        if std::mem::take(&mut self.state.can_bank) && input == Input::Bank {
            self.state.tick += 1;
            self.state.status = Status::Over;
            events.push(Event::Banked);
        } else {
            self.play_tick::<true>(input, events);
        }
        self.state.status = self.state.status.at_tick(self.state.tick);
    }

    fn status(&self) -> Status {
        self.state.status
    }

    fn tick(&self) -> u32 {
        self.state.tick
    }

    fn score(&self) -> u32 {
        self.maze().scoreboard().points()
    }
}

impl PacmanGame {
    pub(crate) fn on(playfield: Playfield, seed: u64, ghost_kind: Ghosts) -> Self {
        let tuning = playfield.tuning;
        let state = State {
            seed,
            random: Random::new(seed),
            ghost_kind,
            is_tour: false,
            status: Status::Playing,
            tick: 0,
            round: 0,
            steps: 0,
            can_bank: false,
            has_no_lives: false,
            runner: Runner::new(playfield.arena.ways_at_start()),
            strides: tuning.strides(1),
            ghost_strides: [0; MAX_GHOSTS],
            phases: Phases::nth(0, tuning.phase_seconds),
            next_release: tuning.release_ticks,
        };
        let mut game = Self { ghosts: playfield.starting_ghosts().collect(), playfield, state };
        game.update_strides();
        game
    }

    /// Plays one input for this many ticks, but stops if the game ends or offers to bank. Only
    /// [`step`](Game::step) answers that offer, and until then this method plays nothing.
    ///
    /// This is quicker than calling [`step`](Game::step) for each tick, because it leaves out the
    /// [`Event::Field`]s of ordinary moves. It is for a caller that reads the maze to see where everyone
    /// stands.
    #[inline]
    pub fn hold_quietly(&mut self, input: Input, ticks: u32, events: &mut Vec<Event>) {
        for _ in 0..ticks.min(MAX_TICKS.saturating_sub(self.state.tick)) {
            if self.state.status != Status::Playing || self.state.can_bank {
                break;
            }
            self.play_tick::<false>(input, events);
        }
        self.state.status = self.state.status.at_tick(self.state.tick);
    }

    #[inline(always)]
    fn play_tick<const REPORTS_MOVES: bool>(&mut self, input: Input, events: &mut Vec<Event>) {
        self.state.tick += 1;
        if let Some(by) = self.play::<REPORTS_MOVES>(input, events) {
            self.catch(by, events);
        }
    }

    /// Moves Pacman and then each ghost. Stops at the first catch, and returns the number of the
    /// ghost that caught him. Every change of field is a separate move, so Pacman and a ghost can
    /// never pass through each other.
    ///
    /// For speed, code that runs often is inlined here. `REPORTS_MOVES` says whether an ordinary move
    /// adds events. It is a constant, so the compiler makes one version with them and one without.
    #[inline(always)]
    fn play<const REPORTS_MOVES: bool>(
        &mut self,
        input: Input,
        events: &mut Vec<Event>,
    ) -> Option<u8> {
        if self.run(input) {
            let catcher = self.enter_field::<REPORTS_MOVES>(events);
            if catcher.is_some() {
                return catcher;
            }
            if self.maze().item(self.playfield.pacman()).is_some() {
                self.collect(events);
            }
        }
        if self.playfield.is_cleared() {
            self.clear_maze(events);
            return None;
        }
        self.move_ghosts::<REPORTS_MOVES>(events)
    }

    /// Steers and moves Pacman. Returns whether he crossed into the next field.
    #[inline(always)]
    pub(crate) fn run(&mut self, input: Input) -> bool {
        let tuning = self.playfield.tuning;
        let State { runner, tick, strides, .. } = &mut self.state;
        match input {
            Input::Go(direction) if runner.is_running_straight(direction) => {
                return runner.run_on(strides.pacman);
            }
            Input::Go(direction) => runner.queue_turn(direction, *tick + tuning.tap_ticks),
            Input::Stop => runner.halt(),
            Input::Wait | Input::Bank => {}
        }
        runner.run(strides.pacman, *tick)
    }

    /// Moves Pacman to the next field of the maze. Returns the number of the ghost that catches him
    /// there, if any.
    #[inline(always)]
    pub(crate) fn enter_field<const REPORTS_MOVES: bool>(
        &mut self,
        events: &mut Vec<Event>,
    ) -> Option<u8> {
        let moved = self.playfield.move_actor::<REPORTS_MOVES>(
            Actor::Pacman,
            self.state.runner.heading,
            events,
        );
        let Move::Moved { meeting, .. } = moved else { return None };
        self.state.runner.ways = self.maze().ways(Actor::Pacman, Doors::Shut)?;
        self.state.steps += 1;
        self.catcher(meeting?)
    }

    /// Returns the number of the ghost that caught Pacman in this meeting. If Pacman ate ghosts
    /// instead, sends those ghosts home and returns `None`.
    fn catcher(&mut self, meeting: Meeting) -> Option<u8> {
        match meeting {
            Meeting::Caught { by } => return Some(by),
            Meeting::Ate => self.send_eaten_home(),
        }
        None
    }

    /// Lets Pacman eat the item on the field that he has just entered.
    #[inline(never)]
    fn collect(&mut self, events: &mut Vec<Event>) {
        if let Some(meal) = self.playfield.collect(events) {
            self.react_to(meal);
        }
    }

    /// Speeds everyone up on a new level, and turns the ghosts back when super begins or ends.
    #[inline]
    pub(crate) fn react_to(&mut self, meal: Meal) {
        if meal.raised_level {
            self.state.strides = self.playfield.tuning.strides(self.maze().scoreboard().level());
        }
        if meal.toggled_super {
            self.turn_ghosts_back();
        }
        if meal.raised_level || meal.toggled_super {
            self.update_strides();
        }
    }

    #[inline]
    fn turn_ghosts_back(&mut self) {
        for ghost in &mut self.ghosts {
            ghost.turn_back();
        }
    }

    #[cold]
    fn catch(&mut self, by: u8, events: &mut Vec<Event>) {
        self.playfield.report_catch(by, events);
        if self.state.has_no_lives {
            self.state.status = Status::Over;
            return;
        }
        self.send_everyone_to_start(events);
        self.offer_bank(events);
    }

    pub(crate) fn send_everyone_to_start(&mut self, events: &mut Vec<Event>) {
        self.playfield.send_everyone_to_start(events);
        self.begin_life();
    }

    #[cold]
    fn clear_maze(&mut self, events: &mut Vec<Event>) {
        events.push(Event::MazeCleared);
        if !self.state.is_tour {
            self.state.status = Status::Won;
            return;
        }
        self.state.round += 1;
        let tuning = self.playfield.tuning;
        let scoreboard = self.maze().scoreboard().clone();
        self.playfield =
            Playfield::new(tour_arena(tuning, self.state.seed, self.state.round), tuning);
        self.playfield.maze.set_scoreboard(scoreboard);
        events.push(Event::MazeStarted { round: self.round() });
        let objects = self.maze().objects();
        events.extend(objects.map(|(at, object)| Event::Field(FieldChange::added(at, object))));
        self.begin_life();
        self.offer_bank(events);
    }

    fn begin_life(&mut self) {
        let Self { playfield, ghosts, state } = self;
        ghosts.clear();
        ghosts.extend(playfield.starting_ghosts());
        state.runner = Runner::new(playfield.arena.ways_at_start());
        state.phases = Phases::nth(0, playfield.tuning.phase_seconds);
        state.next_release = state.tick + playfield.tuning.release_ticks;
        self.update_strides();
    }

    fn offer_bank(&mut self, events: &mut Vec<Event>) {
        if self.maze().scoreboard().lives() == 0 {
            self.state.can_bank = true;
            self.state.has_no_lives = true;
            events.push(Event::BankOffered);
        }
    }

    /// Replaces the game's random numbers from now on. A bot that looks ahead calls this on its
    /// copy of the game, so that it cannot learn where frightened ghosts will turn.
    pub fn reseed(&mut self, seed: u64) {
        self.state.seed = seed;
        self.state.random = Random::new(seed);
    }
}

/// `Clone` is written by hand so that `clone_from` reuses the game's memory.
impl Clone for PacmanGame {
    fn clone(&self) -> Self {
        Self {
            playfield: self.playfield.clone(),
            ghosts: self.ghosts.clone(),
            state: self.state.clone(),
        }
    }

    fn clone_from(&mut self, source: &Self) {
        let Self { playfield, ghosts, state } = source;
        self.playfield.clone_from(playfield);
        self.ghosts.clone_from(ghosts);
        self.state.clone_from(state);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Course;

    #[test]
    fn holding_an_input_stops_at_the_time_limit_as_stepping_does() {
        let mut stepped = PacmanGame::new(&Setup::new(1, Course::random()));
        stepped.state.tick = MAX_TICKS - 3;
        let mut held = stepped.clone();
        for _ in 0..8 {
            stepped.step(Input::Wait, &mut Vec::new());
        }
        held.hold_quietly(Input::Wait, 8, &mut Vec::new());
        assert_eq!((held.tick(), held.status()), (MAX_TICKS, Status::Over));
        assert!(held == stepped);
    }
}
