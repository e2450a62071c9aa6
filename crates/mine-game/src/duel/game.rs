//! A game of Duel, which goes round its [`Stage`]s once for each volley.

use engine::features::{Features, fraction, open_ended};
use engine::seats::{self, Pair, Seat, SeatBot, Setup, Skill, TwoPlayer};
use engine::{Checksum, Game, Random, Status};
use geometry::Point;

use super::tuning::{AIMING_TICKS, STRONGEST_WIND, VOLLEYS, WEAK_PHYSICS};
use super::volley::Volley;
use super::{Event, Input, bot, field};
use crate::Cannon;
use crate::sapper::shot::MOVE_TICKS;
use crate::sapper::{self, Grid};

/// A game of Duel.
#[derive(Debug, Clone, PartialEq)]
pub struct DuelGame {
    setup: Setup,
    pub(super) grid: Grid,
    cannons: [Cannon; 2],
    stage: Stage,
    volley: u32,
    /// The wind of this volley, and of the next.
    pub(super) winds: [i32; 2],
    /// The points of the volleys that are over.
    banked: [u32; 2],
    random: Random,
    tick: u32,
}

#[derive(Debug, Clone, PartialEq)]
enum Stage {
    Aiming {
        ticks_left: u32,
        is_locked: [bool; 2],
    },
    Flying(Box<Volley>),
    /// Pieces fall, and missed balls become mines. The stage lasts for this many more ticks.
    Settling(u32),
    /// New mines drop in. The stage lasts for this many more ticks.
    Dropping(u32),
    Ended,
}

const BEGIN_AIMING: Stage = Stage::Aiming { ticks_left: AIMING_TICKS, is_locked: [false; 2] };

impl Game for DuelGame {
    type Setup = Setup;
    type Input = Pair<Input>;
    type Event = Event;

    fn new(setup: &Setup) -> Self {
        let mut random = Random::new(setup.seed);
        Self {
            setup: *setup,
            grid: field::lay_out(&mut random),
            cannons: [Cannon::new(&WEAK_PHYSICS); 2],
            stage: BEGIN_AIMING,
            volley: 1,
            // The first volley is calm, so that a new player can learn the range.
            winds: [0, other_wind(0, &mut random)],
            banked: [0; 2],
            random,
            tick: 0,
        }
    }

    fn step(&mut self, Pair(inputs): Pair<Input>, events: &mut Vec<Event>) {
        match &mut self.stage {
            Stage::Ended => return,
            Stage::Aiming { .. } => self.aim(inputs, events),
            Stage::Flying(volley) if volley.is_over() => {
                volley.settle(&mut self.grid, &mut |event| events.push(Event::Field(event)));
                self.banked = self.scores();
                self.stage = Stage::Settling(MOVE_TICKS);
            }
            Stage::Flying(volley) => volley.tick(&mut self.grid, events),
            Stage::Settling(0) if self.volley == VOLLEYS => self.stage = Stage::Ended,
            Stage::Settling(0) => self.prepare_next_volley(events),
            Stage::Dropping(0) => {
                events.push(Event::Field(sapper::Event::Rested));
                self.stage = BEGIN_AIMING;
            }
            Stage::Settling(ticks) | Stage::Dropping(ticks) => *ticks -= 1,
        }
        self.tick += 1;
    }

    fn status(&self) -> Status {
        seats::status(matches!(self.stage, Stage::Ended), self.banked)
    }

    fn tick(&self) -> u32 {
        self.tick
    }

    fn score(&self) -> u32 {
        self.scores()[Seat::First]
    }
}

impl DuelGame {
    /// The number of volleys in a game.
    pub const VOLLEYS: u32 = VOLLEYS;
    /// The ticks that the players have to lock in their speeds.
    pub const AIMING_TICKS: u32 = AIMING_TICKS;

    fn aim(&mut self, inputs: [Input; 2], events: &mut Vec<Event>) {
        let Stage::Aiming { ticks_left, is_locked } = &mut self.stage else { return };
        for seat in Seat::BOTH {
            if is_locked[seat] {
                continue;
            }
            let speed = self.cannons[seat].speed();
            self.cannons[seat] = self.cannons[seat].with_speed(match inputs[seat] {
                Input::Faster => speed + 1,
                Input::Slower => speed.saturating_sub(1),
                Input::FireAt(speed) => speed.into(),
                Input::Fire | Input::Wait => speed,
            });
            is_locked[seat] = matches!(inputs[seat], Input::Fire | Input::FireAt(_));
            events.extend(is_locked[seat].then_some(Event::Locked(seat)));
        }
        *ticks_left -= 1;
        if *ticks_left == 0 || *is_locked == [true; 2] {
            let arcs = self.cannons.map(|cannon| cannon.fire(self.wind()));
            self.stage = Stage::Flying(Box::new(Volley::new(arcs, &self.grid)));
            events.push(Event::Field(sapper::Event::Fired));
        }
    }

    fn prepare_next_volley(&mut self, events: &mut Vec<Event>) {
        self.volley += 1;
        let [_, wind] = self.winds;
        self.winds = [wind, other_wind(wind, &mut self.random)];
        field::drop_stacks(&mut self.grid, &mut self.random, &mut |event| {
            events.push(Event::Field(event));
        });
        self.stage = Stage::Dropping(MOVE_TICKS);
    }

    /// Returns the pieces. A piece that is falling is already in the cell where it will end up.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Returns the number of this volley, counted from 1.
    pub fn volley(&self) -> u32 {
        self.volley
    }

    /// Returns this volley's wind. A positive wind blows from both sides toward the middle, and so
    /// carries both balls further.
    pub fn wind(&self) -> i32 {
        self.winds[0]
    }

    /// Returns the next volley's wind, or `None` in the last volley.
    pub fn next_wind(&self) -> Option<i32> {
        (self.volley < VOLLEYS).then_some(self.winds[1])
    }

    /// Returns the ticks that are left for aiming, or `None` once the balls have been fired.
    pub fn aiming_ticks_left(&self) -> Option<u32> {
        if let Stage::Aiming { ticks_left, .. } = self.stage { Some(ticks_left) } else { None }
    }

    /// Returns the speed of a seat's cannon. A locked speed is hidden until the balls fly.
    pub fn speed(&self, seat: Seat) -> Option<u32> {
        let is_hidden = matches!(self.stage, Stage::Aiming { is_locked, .. } if is_locked[seat]);
        (!is_hidden).then(|| self.cannons[seat].speed())
    }

    /// Returns the points for a chain of this many mines: 1 + 2 + 3 and so on.
    pub fn chain_points(mines: u32) -> u32 {
        mines * (mines + 1) / 2
    }

    /// Returns a cannon with this speed, as the first seat has it. Use it to study arcs.
    pub fn cannon(speed: u32) -> Cannon {
        Cannon::new(&WEAK_PHYSICS).with_speed(speed)
    }

    /// Returns where a seat's ball flies, or where it lies after a miss.
    pub fn ball(&self, seat: Seat) -> Option<Point> {
        if let Stage::Flying(volley) = &self.stage { volley.ball(seat) } else { None }
    }
}

/// Returns a random wind that differs from the last.
fn other_wind(last: i32, random: &mut Random) -> i32 {
    let wind = random.below(2 * STRONGEST_WIND as u32) as i32 - STRONGEST_WIND;
    if wind >= last { wind + 1 } else { wind }
}

impl TwoPlayer for DuelGame {
    type SeatInput = Input;

    const ID: &'static str = "duel";

    fn setup(&self) -> &Setup {
        &self.setup
    }

    fn scores(&self) -> [u32; 2] {
        let Stage::Flying(volley) = &self.stage else { return self.banked };
        Seat::BOTH.map(|seat| self.banked[seat] + Self::chain_points(volley.chains[seat]))
    }

    fn mirrored(input: Input) -> Input {
        input
    }

    fn begins_step(&self) -> bool {
        self.aiming_ticks_left() == Some(AIMING_TICKS)
    }

    fn actions() -> Vec<Input> {
        (0..=Cannon::MAX_SPEED as u8).map(Input::FireAt).collect()
    }

    fn bot(skill: Skill, seat: Seat, seed: u64) -> SeatBot<Self> {
        bot::new(bot::Style::of(skill), seat, seed)
    }

    /// Returns the hard bot, except that it never plants a mine on purpose.
    fn naive_bot(seat: Seat, seed: u64) -> SeatBot<Self> {
        bot::new(bot::Style { plants: false, ..bot::Style::of(Skill::Hard) }, seat, seed)
    }

    fn reseed(&mut self, seed: u64) {
        self.random = Random::new(seed);
    }

    fn add_to_checksum(&self, sum: &mut Checksum) {
        sum.add(self.cannons.map(|cannon| cannon.speed()));
        for (cell, piece) in self.grid.pieces() {
            sum.add([cell.column, cell.row]);
            sum.add_bytes(piece.name().as_bytes());
        }
        self.random.checksum(sum);
    }
}

/// The features are each seat's score and last speed. A locked speed shows as 0.
impl Features for DuelGame {
    fn write_features(&self, features: &mut Vec<f32>) {
        for seat in Seat::BOTH {
            let speed = fraction(self.speed(seat).unwrap_or(0), Cannon::MAX_SPEED);
            features.extend([open_ended(self.scores()[seat]), speed]);
        }
    }
}
