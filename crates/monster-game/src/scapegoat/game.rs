//! A game of Scapegoat: the floor, the supply of treasures, and the clock.

use engine::features::{Features, fraction, open_ended};
use engine::seats::{self, Pair, Seat, SeatBot, Setup, Skill, TwoPlayer};
use engine::{Checksum, Game, Random, Status};

use super::floor::Floor;
use super::treasures::Supply;
use super::tuning::{
    BEAT_TICKS, FASTEST, GAME_BEATS, GEM_RUSH_BEATS, HEIGHT, ONE_STEP, REST_BEATS, SLOWEST, WIDTH,
};
use super::{Event, Input, Thief, Treasure, bot};
use crate::Cell;
use crate::features::of_cell;

const GAME_TICKS: u32 = GAME_BEATS * BEAT_TICKS;
const GEM_RUSH_TICKS: u32 = GEM_RUSH_BEATS * BEAT_TICKS;

/// A game of Scapegoat.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ScapegoatGame {
    setup: Setup,
    pub(super) floor: Floor,
    supply: Supply,
    tick: u32,
}

impl Game for ScapegoatGame {
    type Setup = Setup;
    type Input = Pair<Input>;
    type Event = Event;

    fn new(setup: &Setup) -> Self {
        let mut floor = Floor::new();
        let supply = Supply::new(setup.seed, &mut floor);
        Self { setup: *setup, floor, supply, tick: 0 }
    }

    fn step(&mut self, Pair(inputs): Pair<Input>, events: &mut Vec<Event>) {
        if self.tick == GAME_TICKS {
            return;
        }
        if self.begins_step() {
            let has_taken = self.floor.play_beat(inputs, &mut |event| events.push(event));
            self.supply.replace(has_taken, self.is_gem_rush(), &mut self.floor);
        }
        self.tick += 1;
        events.extend((self.ticks_left() == GEM_RUSH_TICKS).then_some(Event::GemRushBegan));
    }

    fn status(&self) -> Status {
        seats::status(self.tick == GAME_TICKS, self.scores())
    }

    fn tick(&self) -> u32 {
        self.tick
    }

    fn score(&self) -> u32 {
        self.scores()[Seat::First]
    }
}

impl ScapegoatGame {
    /// The floor's width and height.
    pub const SIZE: (i32, i32) = (WIDTH, HEIGHT);
    /// The number of ticks in a beat.
    pub const BEAT_TICKS: u32 = BEAT_TICKS;
    /// The monsters' lowest [`speed`](Self::speed).
    pub const SLOWEST: u32 = SLOWEST;
    /// The [`speed`](Self::speed) of one step in each beat, which is a thief's speed.
    pub const ONE_STEP: u32 = ONE_STEP;

    /// Returns the ticks until the game ends.
    pub fn ticks_left(&self) -> u32 {
        GAME_TICKS - self.tick
    }

    /// Returns whether every new treasure is a gem, as in the game's last ten seconds.
    pub fn is_gem_rush(&self) -> bool {
        self.ticks_left() <= GEM_RUSH_TICKS
    }

    /// Returns a seat's thief.
    pub fn thief(&self, seat: Seat) -> &Thief {
        &self.floor.thieves[seat]
    }

    /// Returns the treasures on the floor.
    pub fn treasures(&self) -> &[Treasure] {
        &self.floor.treasures
    }

    /// Returns the monsters' cells, in the order in which the monsters step.
    pub fn monsters(&self) -> [Cell; 2] {
        self.floor.monsters
    }

    /// Returns the seat that each monster chases.
    pub fn quarries(&self) -> [Option<Seat>; 2] {
        self.floor
            .monsters
            .map(|monster| self.floor.quarry(monster).filter(|_| self.rest_beats() == 0))
    }

    /// Returns the monsters' speed, in thousandths of a step for each beat.
    pub fn speed(&self) -> u32 {
        self.floor.speed
    }

    /// Returns how far the monsters are toward their next step. Each beat adds their speed, and they
    /// step each time that the sum passes [`ONE_STEP`](Self::ONE_STEP).
    pub fn progress(&self) -> u32 {
        self.floor.progress
    }

    /// Returns the beats for which the monsters still stay at home after a catch.
    pub fn rest_beats(&self) -> u32 {
        self.floor.rest_beats
    }
}

impl TwoPlayer for ScapegoatGame {
    type SeatInput = Input;

    const ID: &'static str = "scapegoat";

    fn setup(&self) -> &Setup {
        &self.setup
    }

    fn scores(&self) -> [u32; 2] {
        self.floor.thieves.map(|thief| thief.score)
    }

    fn mirrored(input: Input) -> Input {
        match input {
            Input::Left => Input::Right,
            Input::Right => Input::Left,
            _ => input,
        }
    }

    fn begins_step(&self) -> bool {
        self.tick.is_multiple_of(BEAT_TICKS)
    }

    fn actions() -> Vec<Input> {
        Input::ALL.into()
    }

    fn bot(skill: Skill, seat: Seat, seed: u64) -> SeatBot<Self> {
        bot::new(bot::Style::of(skill), seat, seed)
    }

    /// Returns the hard bot, except that it never hides.
    fn naive_bot(seat: Seat, seed: u64) -> SeatBot<Self> {
        bot::new(bot::Style { hides: false, ..bot::Style::of(Skill::Hard) }, seat, seed)
    }

    fn reseed(&mut self, seed: u64) {
        self.supply = Supply::drawing_from(Random::new(seed));
    }

    fn add_to_checksum(&self, sum: &mut Checksum) {
        let Floor { thieves, treasures, monsters, speed, progress, rest_beats } = &self.floor;
        let cells =
            self.floor.cells().into_iter().chain(*monsters).chain(treasures.iter().map(|it| it.at));
        sum.add(cells.flat_map(|cell| [cell.x, cell.y]));
        sum.add(thieves.iter().flat_map(|thief| [thief.charge, thief.player.is_visible().into()]));
        sum.add([*speed, *progress, *rest_beats]);
        self.supply.checksum(sum);
    }
}

/// The features are the time left, and the monsters' speed, progress and rest. Then come each seat's
/// score and cell, and the monsters' cells in the order in which the monsters step.
impl Features for ScapegoatGame {
    fn write_features(&self, features: &mut Vec<f32>) {
        features.extend([
            fraction(self.ticks_left(), GAME_TICKS),
            fraction(self.speed(), FASTEST),
            fraction(self.progress(), ONE_STEP),
            fraction(self.rest_beats(), REST_BEATS),
        ]);
        for thief in self.floor.thieves {
            features.push(open_ended(thief.score));
            features.extend(of_cell(Some(thief.player.cell()), Self::SIZE));
        }
        for monster in self.monsters() {
            features.extend(of_cell(Some(monster), Self::SIZE));
        }
    }
}
