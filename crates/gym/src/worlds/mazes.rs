//! The environments of Pacman, Rush and Turns.

use std::iter::empty;

use engine::{Game, Status};
use maze::{Direction, Maze, Position, Ways};
use pacman_game::rush::{self, RushGame};
use pacman_game::turns::{self, Board, TurnsGame};
use pacman_game::{Course, Event, Input, PacmanGame, Setup};

use super::DEFAULT_TICKS_PER_STEP;
use crate::planes::{Marks, Planes};
use crate::world::{Action, End, World, end_of};
use crate::{Options, Picture, Space};

/// The directions of the first four actions. The fifth action waits or passes.
const DIRECTIONS: [Direction; 4] =
    [Direction::Up, Direction::Down, Direction::Left, Direction::Right];

pub(crate) struct Pacman {
    planes: Planes,
    ticks: u32,
    starts_alike: bool,
}

pub(crate) struct Rush(Pacman);

pub(crate) struct Turns(Pacman);

impl World for Pacman {
    type Game = PacmanGame;
    type Marks = Marks;

    const OPTIONS: &'static [&'static str] = &["ticks_per_step", "window"];

    fn new(setup: &Setup, options: &Options) -> Self {
        let mut courses = vec![setup.course().clone()];
        if *setup.course() == Course::tour() {
            courses.extend(Course::built_in().chain([Course::random()]));
        }
        let mazes = courses.iter().map(|course| Board::new(course, 0).maze().clone());
        Self::on(mazes, *setup.course() != Course::random(), options)
    }

    fn space(&self) -> Space {
        self.planes.space("wait")
    }

    #[inline]
    fn input(&self, _: &PacmanGame, action: Action, tick: u32) -> Option<Input> {
        self.steer(action, tick)
    }

    #[inline]
    fn mask(&self, game: &PacmanGame, mask: &mut [i8]) {
        mask_ways(game.moves(), mask);
    }

    /// The episode ends with the last life, before a further catch can wipe the points.
    #[inline]
    fn end(game: &PacmanGame) -> Option<End> {
        if game.can_bank() { Some(End::Terminated) } else { end_of(game) }
    }

    fn draw(&self, game: &PacmanGame, marks: &mut Marks, bytes: &mut [u8]) {
        self.planes.draw(game.maze(), field_of(game), empty(), marks, bytes);
    }

    #[inline]
    fn patch(&self, game: &PacmanGame, events: &[Event], marks: &mut Marks, bytes: &mut [u8]) {
        self.planes.patch(game.maze(), field_of(game), empty(), events, marks, bytes);
    }

    fn starts_alike(&self) -> bool {
        self.starts_alike
    }

    fn picture(&self, game: &PacmanGame) -> Picture {
        Planes::picture(game.maze(), field_of(game), empty())
    }
}

impl Pacman {
    fn on(mazes: impl IntoIterator<Item = Maze>, starts_alike: bool, options: &Options) -> Self {
        let ticks = options.ticks_per_step.unwrap_or(DEFAULT_TICKS_PER_STEP);
        Self { planes: Planes::new(options.window, mazes), ticks, starts_alike }
    }

    #[inline]
    fn steer(&self, action: Action, tick: u32) -> Option<Input> {
        let direction = DIRECTIONS.get(usize::from(action));
        (tick < self.ticks)
            .then(|| direction.map_or(Input::Wait, |&direction| Input::Go(direction)))
    }
}

impl World for Rush {
    type Game = RushGame;
    type Marks = Marks;

    const OPTIONS: &'static [&'static str] = Pacman::OPTIONS;

    fn new(setup: &rush::Setup, options: &Options) -> Self {
        Self(Pacman::on([RushGame::new(setup).chase().maze().clone()], false, options))
    }

    fn space(&self) -> Space {
        self.0.space()
    }

    fn input(&self, _: &RushGame, action: Action, tick: u32) -> Option<Input> {
        self.0.steer(action, tick)
    }

    fn mask(&self, game: &RushGame, mask: &mut [i8]) {
        self.0.mask(game.chase(), mask);
    }

    /// Rush ends only when its time is up.
    fn end(game: &RushGame) -> Option<End> {
        (game.status() != Status::Playing).then_some(End::Truncated)
    }

    fn draw(&self, game: &RushGame, marks: &mut Marks, bytes: &mut [u8]) {
        self.0.planes.draw(game.chase().maze(), field_of(game.chase()), fruit(game), marks, bytes);
    }

    fn patch(&self, game: &RushGame, events: &[Event], marks: &mut Marks, bytes: &mut [u8]) {
        let chase = game.chase();
        self.0.planes.patch(chase.maze(), field_of(chase), fruit(game), events, marks, bytes);
    }

    fn picture(&self, game: &RushGame) -> Picture {
        Planes::picture(game.chase().maze(), field_of(game.chase()), fruit(game))
    }
}

impl World for Turns {
    type Game = TurnsGame;
    /// The marks, and the number of items that were left at the last observation.
    type Marks = (Marks, u32);

    const OPTIONS: &'static [&'static str] = &["window"];

    fn new(setup: &Setup, options: &Options) -> Self {
        Self(Pacman::new(setup, options))
    }

    fn space(&self) -> Space {
        self.0.planes.space("pass")
    }

    /// A move into a wall becomes a pass, so that every step is a turn.
    #[inline]
    fn input(&self, game: &TurnsGame, action: Action, tick: u32) -> Option<turns::Input> {
        (tick == 0).then(|| match DIRECTIONS.get(usize::from(action)) {
            Some(&way) if game.board().legal_moves(Board::PACMAN).contains(way) => {
                turns::Input::Go(way)
            }
            _ => turns::Input::Pass,
        })
    }

    #[inline]
    fn mask(&self, game: &TurnsGame, mask: &mut [i8]) {
        mask_ways(game.board().legal_moves(Board::PACMAN), mask);
    }

    fn draw(&self, game: &TurnsGame, (marks, things): &mut Self::Marks, bytes: &mut [u8]) {
        let board = game.board();
        *things = board.things_left();
        self.0.planes.draw(board.maze(), board.pacman(), empty(), marks, bytes);
    }

    /// In most turns no item changes, and the events can then be skipped.
    #[inline]
    fn patch(
        &self,
        game: &TurnsGame,
        events: &[Event],
        (marks, things): &mut Self::Marks,
        bytes: &mut [u8],
    ) {
        let board = game.board();
        let events = if *things == board.things_left() { &[] } else { events };
        *things = board.things_left();
        self.0.planes.patch(board.maze(), board.pacman(), empty(), events, marks, bytes);
    }

    fn starts_alike(&self) -> bool {
        self.0.starts_alike
    }

    fn picture(&self, game: &TurnsGame) -> Picture {
        Planes::picture(game.board().maze(), game.board().pacman(), empty())
    }
}

#[inline]
fn mask_ways(ways: Ways, mask: &mut [i8]) {
    let [up, down, left, right] = DIRECTIONS.map(|direction| ways.contains(direction).into());
    mask.copy_from_slice(&[up, down, left, right, 1]);
}

#[inline]
fn field_of(game: &PacmanGame) -> Position {
    game.maze().find(maze::Actor::Pacman).unwrap_or_default()
}

fn fruit(game: &RushGame) -> impl Iterator<Item = Position> + Clone {
    game.fruit().map(|fruit| fruit.pose().field)
}
