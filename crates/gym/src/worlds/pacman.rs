//! The environment of Pacman, on which those of Rush and Turns build.

use std::iter::empty;

use engine::Game;
use maze::{Direction, Goal};
use pacman_game::turns::Board;
use pacman_game::{Autopilot, Course, Event, Input, PacmanGame, Setup};
use serde_json::Value;

use super::maze_planes::{DIRECTIONS, Marks, MazePlanes, mask_ways, size_of_grid};
use crate::frame::Frame;
use crate::outputs::Row;
use crate::world::{Action, End, Standing, USUAL_TICKS_PER_STEP, World, end_of};
use crate::{Options, Picture, Refusal, Space};

/// The action that waits or passes.
pub(super) const WAIT: Action = DIRECTIONS.len() as Action;

pub(crate) struct Pacman {
    pub(super) planes: MazePlanes,
    pub(super) ticks: u32,
}

impl World for Pacman {
    type Game = PacmanGame;
    type Extra = ();
    type Marks = Marks;

    const OPTIONS: &'static [&'static str] =
        &["ticks_per_step", "window", "wrap", "num_levels", "start_level"];

    fn new(setups: &[Setup], options: &Options) -> Result<Self, Refusal> {
        Ok(Self::for_sizes(setups.iter().flat_map(sizes_of_mazes), options))
    }

    fn space(&self) -> Space {
        let info_keys = &["lives", "caught"];
        Space { step_ticks: Some(self.ticks), info_keys, ..self.planes.space("wait") }
    }

    fn check(&self, setup: &Setup) -> Result<(), Refusal> {
        sizes_of_mazes(setup).into_iter().try_for_each(|size| self.planes.frame.check_fit(size))
    }

    fn boards_of(setup: &Setup) -> Vec<Setup> {
        let mut boards = vec![setup.clone()];
        if *setup.course() == Course::tour() {
            let courses = Course::built_in().chain([Course::random()]);
            boards.extend(courses.map(|course| setup.clone().with_course(course)));
        }
        boards
    }

    fn starts_by_seed(setup: &Setup) -> bool {
        *setup.course() == Course::random()
    }

    /// The maze becomes a maze of the player's own, so that each episode's seed moves only the ghosts.
    fn generate(&self, random_setup: &Setup, level_seed: u64) -> Setup {
        let board = Board::new(&Course::random(), level_seed);
        let course = Course::custom(&format!("random {level_seed}"), board.maze());
        random_setup.clone().with_course(course.expect("a generated maze has a start"))
    }

    fn par(setup: &Setup, start: &PacmanGame) -> Option<u32> {
        let has_par = may_have_par(start.things_left()) && *setup.course() != Course::tour();
        has_par.then(|| start.par())?
    }

    fn reseed(&self, game: &mut PacmanGame, _: &mut (), seed: u64) {
        game.reseed(seed);
    }

    #[inline]
    fn input(&self, _: &PacmanGame, _: &mut (), action: Action, tick: u32) -> Option<Input> {
        let direction = DIRECTIONS.get(usize::from(action));
        (tick < self.ticks)
            .then(|| direction.map_or(Input::Wait, |&direction| Input::Go(direction)))
    }

    #[inline(always)]
    fn play_step(
        &self,
        game: &mut PacmanGame,
        extra: &mut (),
        action: Action,
        events: &mut Vec<Event>,
    ) {
        if let Some(input) = self.input(game, extra, action, 0) {
            game.hold_quietly(input, self.ticks, events);
        }
    }

    #[inline]
    fn standing(game: &PacmanGame, _: &mut (), _: &[Event]) -> Standing {
        with_lives(game, game.maze().scoreboard().lives())
    }

    /// The episode ends with the last life, before a further catch can wipe the points.
    #[inline]
    fn end(&self, game: &PacmanGame) -> Option<End> {
        if game.can_bank() { Some(End::Terminated) } else { end_of(game) }
    }

    fn draw(&self, game: &PacmanGame, marks: &mut Marks, row: &mut Row) {
        self.planes.draw(game.maze(), empty(), marks, row.planes);
        mask_ways(game.moves(), row.mask);
    }

    #[inline(always)]
    fn patch(
        &self,
        game: &PacmanGame,
        events: &[Event],
        marks: &mut Marks,
        planes: &mut [u8],
        mask: &mut [i8],
    ) {
        self.planes.patch(game.maze(), events, marks, planes);
        mask_ways(game.moves(), mask);
    }

    fn draw_state(&self, state: &Value, row: &mut Row) -> Result<(), Refusal> {
        self.planes.draw_state(state, row)
    }

    fn picture(&self, game: &PacmanGame) -> Picture {
        MazePlanes::picture(game.maze(), empty())
    }

    fn expert(&self, game: &PacmanGame, seed: u64) -> Action {
        Autopilot::new(seed).way_to_hold(game, self.ticks).map_or(WAIT, action_of_way)
    }

    fn action_of(&self, _: &PacmanGame, input: Input, _: &PacmanGame) -> Option<Action> {
        if let Input::Go(way) = input { Some(action_of_way(way)) } else { None }
    }

    fn is_step_over(&self, _: &PacmanGame, ticks: u32, _: bool) -> bool {
        ticks == self.ticks
    }
}

impl Pacman {
    pub(super) fn for_sizes(
        sizes: impl IntoIterator<Item = [usize; 2]>,
        options: &Options,
    ) -> Self {
        let planes = MazePlanes {
            frame: Frame::new(options.window, sizes),
            wraps: options.wrap,
            shows_doors: options.is_full,
        };
        Self { planes, ticks: options.ticks_per_step.unwrap_or(USUAL_TICKS_PER_STEP) }
    }
}

/// Returns the height and width of each maze that a setup can lead to.
fn sizes_of_mazes(setup: &Setup) -> Vec<[usize; 2]> {
    let size = |setup: &Setup| size_of_grid(Board::new(setup.course(), 0).maze().grid());
    Pacman::boards_of(setup).iter().map(size).collect()
}

/// Returns whether a maze with this many items is small enough for a par. Asking first is quicker.
pub(super) fn may_have_par(things: u32) -> bool {
    things as usize <= Goal::MAX_PAR_THINGS
}

#[inline]
pub(super) fn with_lives(game: &impl Game, lives: u32) -> Standing {
    Standing { lives, catches: Setup::LIVES - lives, ..Standing::by_score(game) }
}

pub(super) fn action_of_way(way: Direction) -> Action {
    DIRECTIONS.iter().position(|&other| other == way).map_or(WAIT, |index| index as Action)
}
