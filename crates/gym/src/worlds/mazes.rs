//! The environments of Pacman, Rush and Turns.

use std::cmp::Reverse;
use std::iter::empty;

use engine::{ArcadeGame, Game, Status};
use maze::{Direction, Goal, Position};
use pacman_game::rush::{self, RushGame};
use pacman_game::turns::{self, Board, TurnsGame};
use pacman_game::{Autopilot, Course, Event, Input, PacmanGame, Setup};
use serde_json::Value;

use super::autopilots_action;
use super::maze_planes::{DIRECTIONS, Marks, MazePlanes, mask_ways, size_of_grid};
use crate::frame::Frame;
use crate::outputs::Row;
use crate::world::{Action, End, Standing, USUAL_TICKS_PER_STEP, World, end_of};
use crate::{Options, Picture, Refusal, Space};

/// The action that waits or passes.
const WAIT: Action = DIRECTIONS.len() as Action;

/// How far the expert of Rush looks beyond its step.
const RUSH_LOOKAHEAD_TICKS: u32 = 3 * engine::TICKS_PER_SECOND;

pub(crate) struct Pacman {
    planes: MazePlanes,
    ticks: u32,
}

pub(crate) struct Rush {
    chase: Pacman,
    /// How the end of the three minutes counts. It is a time limit to an agent that cannot see the clock.
    end_of_time: End,
}

pub(crate) struct Turns(Pacman);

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
    fn for_sizes(sizes: impl IntoIterator<Item = [usize; 2]>, options: &Options) -> Self {
        let planes = MazePlanes {
            frame: Frame::new(options.window, sizes),
            wraps: options.wrap,
            shows_doors: options.is_full,
        };
        Self { planes, ticks: options.ticks_per_step.unwrap_or(USUAL_TICKS_PER_STEP) }
    }
}

impl World for Rush {
    type Game = RushGame;
    type Extra = ();
    type Marks = Marks;

    const OPTIONS: &'static [&'static str] = &["ticks_per_step", "window", "wrap"];

    fn new(setups: &[rush::Setup], options: &Options) -> Result<Self, Refusal> {
        let sizes =
            setups.iter().map(|setup| size_of_grid(RushGame::new(setup).chase().maze().grid()));
        let end_of_time = if options.is_full { End::Terminated } else { End::Truncated };
        Ok(Self { chase: Pacman::for_sizes(sizes, options), end_of_time })
    }

    fn space(&self) -> Space {
        Space { info_keys: &["caught"], ..self.chase.space() }
    }

    fn reseed(&self, game: &mut RushGame, _: &mut (), seed: u64) {
        game.reseed(seed);
    }

    fn input(&self, game: &RushGame, extra: &mut (), action: Action, tick: u32) -> Option<Input> {
        self.chase.input(game.chase(), extra, action, tick)
    }

    fn standing(game: &RushGame, _: &mut (), _: &[Event]) -> Standing {
        Standing { catches: game.catches(), ..Standing::by_score(game) }
    }

    fn end(&self, game: &RushGame) -> Option<End> {
        (game.status() != Status::Playing).then_some(self.end_of_time)
    }

    fn draw(&self, game: &RushGame, marks: &mut Marks, row: &mut Row) {
        self.chase.planes.draw(game.chase().maze(), fruit(game), marks, row.planes);
        mask_ways(game.chase().moves(), row.mask);
    }

    fn patch(
        &self,
        game: &RushGame,
        events: &[Event],
        marks: &mut Marks,
        planes: &mut [u8],
        mask: &mut [i8],
    ) {
        self.chase.patch(game.chase(), events, marks, planes, mask);
        self.chase.planes.redraw_fruit(fruit(game), planes);
    }

    fn draw_state(&self, state: &Value, row: &mut Row) -> Result<(), Refusal> {
        self.chase.draw_state(state, row)
    }

    fn picture(&self, game: &RushGame) -> Picture {
        MazePlanes::picture(game.chase().maze(), fruit(game))
    }

    /// The autopilot can turn in any tick. The expert tries each direction for a step, lets the
    /// autopilot play on from there, and takes the direction that turns out best. Among equals, it takes
    /// the direction that ends nearest to where the autopilot would be after the step.
    fn expert(&self, game: &RushGame, seed: u64) -> Action {
        let mut imagined = game.clone();
        imagined.reseed(seed);
        let step_end = game.tick() + self.chase.ticks;
        let mut wanted = imagined.clone();
        engine::play(&mut wanted, &mut RushGame::autopilot(seed), step_end);
        let wanted = wanted.chase().pacman().center;
        let rating = |&way: &Direction| {
            let mut copy = imagined.clone();
            engine::play(&mut copy, &mut |_: &RushGame| Input::Go(way), step_end);
            let center = copy.chase().pacman().center;
            let gap = (center.x - wanted.x).abs() + (center.y - wanted.y).abs();
            engine::play(
                &mut copy,
                &mut RushGame::autopilot(seed),
                step_end + RUSH_LOOKAHEAD_TICKS,
            );
            let is_open = game.chase().moves().contains(way);
            // The bits of a float that is not negative are in the same order as its values.
            (Reverse(copy.catches()), copy.score(), Reverse(gap.to_bits()), is_open)
        };
        DIRECTIONS.into_iter().max_by_key(rating).map_or(WAIT, action_of_way)
    }

    fn action_of(&self, before: &RushGame, input: Input, after: &RushGame) -> Option<Action> {
        self.chase.action_of(before.chase(), input, after.chase())
    }

    fn is_step_over(&self, _: &RushGame, ticks: u32, _: bool) -> bool {
        ticks == self.chase.ticks
    }
}

impl World for Turns {
    type Game = TurnsGame;
    type Extra = ();
    type Marks = Marks;

    const OPTIONS: &'static [&'static str] = &["window", "wrap", "num_levels", "start_level"];

    fn new(setups: &[Setup], options: &Options) -> Result<Self, Refusal> {
        Pacman::new(setups, options).map(Self)
    }

    fn space(&self) -> Space {
        Space { info_keys: &["lives", "caught"], ..self.0.planes.space("pass") }
    }

    fn check(&self, setup: &Setup) -> Result<(), Refusal> {
        self.0.check(setup)
    }

    fn starts_by_seed(setup: &Setup) -> bool {
        Pacman::starts_by_seed(setup)
    }

    fn generate(&self, random_setup: &Setup, level_seed: u64) -> Setup {
        self.0.generate(random_setup, level_seed)
    }

    fn par(_: &Setup, start: &TurnsGame) -> Option<u32> {
        may_have_par(start.board().things_left()).then(|| start.board().par())?
    }

    fn reseed(&self, game: &mut TurnsGame, _: &mut (), seed: u64) {
        game.reseed(seed);
    }

    /// A move into a wall becomes a pass, so that every step is a turn.
    #[inline]
    fn input(
        &self,
        game: &TurnsGame,
        _: &mut (),
        action: Action,
        tick: u32,
    ) -> Option<turns::Input> {
        (tick == 0).then(|| match DIRECTIONS.get(usize::from(action)) {
            Some(&way) if game.board().legal_moves(Board::PACMAN).contains(way) => {
                turns::Input::Go(way)
            }
            _ => turns::Input::Pass,
        })
    }

    #[inline(always)]
    fn play_step(&self, game: &mut TurnsGame, _: &mut (), action: Action, events: &mut Vec<Event>) {
        game.take_turn_quietly(DIRECTIONS.get(usize::from(action)).copied(), events);
    }

    #[inline]
    fn standing(game: &TurnsGame, _: &mut (), _: &[Event]) -> Standing {
        with_lives(game, game.board().maze().scoreboard().lives())
    }

    fn draw(&self, game: &TurnsGame, marks: &mut Marks, row: &mut Row) {
        self.0.planes.draw(game.board().maze(), empty(), marks, row.planes);
        mask_ways(game.board().legal_moves(Board::PACMAN), row.mask);
    }

    #[inline(always)]
    fn patch(
        &self,
        game: &TurnsGame,
        events: &[Event],
        marks: &mut Marks,
        planes: &mut [u8],
        mask: &mut [i8],
    ) {
        mask_ways(game.board().legal_moves(Board::PACMAN), mask);
        self.0.planes.patch(game.board().maze(), events, marks, planes);
    }

    fn draw_state(&self, state: &Value, row: &mut Row) -> Result<(), Refusal> {
        self.0.draw_state(state, row)
    }

    fn picture(&self, game: &TurnsGame) -> Picture {
        MazePlanes::picture(game.board().maze(), empty())
    }

    fn expert(&self, game: &TurnsGame, seed: u64) -> Action {
        autopilots_action(self, game, seed).unwrap_or(WAIT)
    }

    fn action_of(
        &self,
        before: &TurnsGame,
        input: turns::Input,
        after: &TurnsGame,
    ) -> Option<Action> {
        let action = if let turns::Input::Go(way) = input { action_of_way(way) } else { WAIT };
        (after.turns() > before.turns()).then_some(action)
    }
}

/// Returns the height and width of each maze that a setup can lead to.
fn sizes_of_mazes(setup: &Setup) -> Vec<[usize; 2]> {
    let mut courses = vec![setup.course().clone()];
    if *setup.course() == Course::tour() {
        courses.extend(Course::built_in().chain([Course::random()]));
    }
    courses.iter().map(|course| size_of_grid(Board::new(course, 0).maze().grid())).collect()
}

/// Returns whether a maze with this many items is small enough for a par. Asking first is quicker.
fn may_have_par(things: u32) -> bool {
    things as usize <= Goal::MAX_PAR_THINGS
}

#[inline]
fn with_lives(game: &impl Game, lives: u32) -> Standing {
    Standing { lives, catches: Setup::LIVES - lives, ..Standing::by_score(game) }
}

fn action_of_way(way: Direction) -> Action {
    DIRECTIONS.iter().position(|&other| other == way).map_or(WAIT, |index| index as Action)
}

fn fruit(game: &RushGame) -> impl Iterator<Item = Position> + Clone {
    game.fruit().map(|fruit| fruit.pose().field)
}
