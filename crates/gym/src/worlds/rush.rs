//! The environment of Rush.

use std::cmp::Reverse;

use engine::{ArcadeGame, Game, Status};
use maze::{Direction, Position};
use pacman_game::rush::{self, RushGame};
use pacman_game::{Event, Input};
use serde_json::Value;

use super::maze_planes::{DIRECTIONS, Marks, MazePlanes, mask_ways, size_of_grid};
use super::pacman::{Pacman, WAIT, action_of_way};
use crate::outputs::Row;
use crate::world::{Action, End, Standing, World};
use crate::{Options, Picture, Refusal, Space};

/// How far the expert looks beyond its step.
const LOOKAHEAD_TICKS: u32 = 3 * engine::TICKS_PER_SECOND;

pub(crate) struct Rush {
    chase: Pacman,
    /// How the end of the three minutes counts. It is a time limit to an agent that cannot see the clock.
    end_of_time: End,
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
            engine::play(&mut copy, &mut RushGame::autopilot(seed), step_end + LOOKAHEAD_TICKS);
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

fn fruit(game: &RushGame) -> impl Iterator<Item = Position> + Clone {
    game.fruit().map(|fruit| fruit.pose().field)
}
