//! One tick of Tag. Both Pacmen move, and both eat. Then the ghosts move, touches are settled, and
//! the food grows. Each stage looks at both seats before it changes anything.

use std::sync::Arc;

use engine::seats::{self, Pair, Seat, SeatBot, Setup, Skill, TwoPlayer};
use engine::{Checksum, Game, Random, Status};
use maze::Direction;

use super::actors::{Chaser, Pacman};
use super::court::{Court, direction_for_seat, for_seat};
use super::food::Food;
use super::tuning::{
    ESCAPE_POINTS, GAME_TICKS, GHOST_POINTS, HEAD_START_TICKS, HOLD_TICKS, HUNT_BALLS,
    HUNTER_STRIDE, PACMAN_STRIDE, STEP_TICKS, TAG_POINTS, TAP_TICKS,
};
use super::{Event, Input, bot};

/// A game of Tag.
#[derive(Debug, Clone, PartialEq)]
pub struct TagGame {
    setup: Setup,
    pub(super) court: Arc<Court>,
    pub(super) pacmen: [Pacman; 2],
    pub(super) chasers: [Chaser; 2],
    pub(super) food: Food,
    pub(super) hunt: Option<Hunt>,
    pub(super) scores: [u32; 2],
    tick: u32,
}

/// A hunt that is under way.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hunt {
    /// The seat that hunts.
    pub hunter: Seat,
    /// The hunt ends once either seat has eaten this many more balls.
    pub balls_left: u32,
    /// The ticks for which the hunter still stands and cannot tag, so that the prey has a head start.
    pub head_start_ticks: u32,
}

impl Game for TagGame {
    type Setup = Setup;
    type Input = Pair<Input>;
    type Event = Event;

    fn new(setup: &Setup) -> Self {
        let court = Court::new(setup.seed);
        let mut seeds = Random::new(setup.seed);
        let ghosts_random = Random::new(seeds.seed());
        Self {
            setup: *setup,
            pacmen: Seat::BOTH.map(|seat| Pacman::at_start(seat, &court)),
            chasers: Seat::BOTH.map(|side| Chaser::new(side, &court, ghosts_random.clone())),
            food: Food::new(&court, seeds),
            court: Arc::new(court),
            hunt: None,
            scores: [0; 2],
            tick: 0,
        }
    }

    fn step(&mut self, Pair(inputs): Pair<Input>, events: &mut Vec<Event>) {
        if self.tick == GAME_TICKS {
            return;
        }
        self.tick += 1;
        for seat in Seat::BOTH {
            self.move_pacman(seat, inputs[seat]);
        }
        self.eat_balls(events);
        self.eat_super_balls(events);
        for side in Seat::BOTH {
            let target = self.pacmen[self.quarry(side)].field;
            self.chasers[side].chase(target, &self.court);
        }
        self.meet_ghosts(events);
        self.tag(events);
        self.food.grow(self.tick, &self.court, events);
    }

    fn status(&self) -> Status {
        seats::status(self.tick == GAME_TICKS, self.scores)
    }

    fn tick(&self) -> u32 {
        self.tick
    }

    fn score(&self) -> u32 {
        self.scores[Seat::First]
    }
}

impl TagGame {
    /// Returns the seat that a ghost chases: the leader, or in a tie the seat of the ghost's side.
    pub(super) fn quarry(&self, side: Seat) -> Seat {
        Seat::leader(self.scores).unwrap_or(side)
    }

    fn move_pacman(&mut self, seat: Seat, input: Input) {
        let pacman = &mut self.pacmen[seat];
        if let Input::Go(direction) = input {
            pacman.runner.queue_turn(direction, self.tick + TAP_TICKS);
        }
        match &mut self.hunt {
            Some(hunt) if hunt.hunter == seat && hunt.head_start_ticks > 0 => {
                hunt.head_start_ticks -= 1;
            }
            Some(hunt) if hunt.hunter == seat => pacman.run(HUNTER_STRIDE, self.tick, &self.court),
            _ => pacman.run(PACMAN_STRIDE, self.tick, &self.court),
        }
    }

    /// A ball that both reach at once scores for both, and counts once toward the hunt's end.
    fn eat_balls(&mut self, events: &mut Vec<Event>) {
        let has_ball = self.pacmen.each_ref().map(|it| self.food.balls.contains(it.field));
        let mut eaten = 0;
        for seat in Seat::BOTH.into_iter().filter(|&seat| has_ball[seat]) {
            eaten += u32::from(self.food.balls.remove(self.pacmen[seat].field));
            self.scores[seat] += 1;
            events.push(Event::Ate(seat));
        }
        if let Some(hunt) = &mut self.hunt {
            hunt.balls_left = hunt.balls_left.saturating_sub(eaten);
        }
        if let Some(hunt) = self.hunt.take_if(|hunt| hunt.balls_left == 0) {
            self.scores[hunt.hunter.other()] += ESCAPE_POINTS;
            events.push(Event::Escaped(hunt.hunter.other()));
        }
    }

    fn eat_super_balls(&mut self, events: &mut Vec<Event>) {
        let fields = self.pacmen.each_ref().map(|pacman| pacman.field);
        let hunter = match fields.map(|field| self.food.has_super_ball(field)) {
            [false, false] => return,
            [true, false] => Some(Seat::First),
            [false, true] => Some(Seat::Second),
            [true, true] => None,
        };
        for field in fields {
            self.food.remove_super_ball(field);
        }
        self.hunt = hunter.map(|hunter| Hunt {
            hunter,
            balls_left: HUNT_BALLS,
            head_start_ticks: HEAD_START_TICKS,
        });
        events.push(hunter.map_or(Event::HuntCancelled, Event::HuntBegan));
    }

    /// The hunter eats each ghost that he touches. A ghost that is not eaten catches anyone else.
    fn meet_ghosts(&mut self, events: &mut Vec<Event>) {
        let spots = self.pacmen.each_ref().map(Pacman::spot);
        let is_free = self.pacmen.each_ref().map(|pacman| pacman.held_ticks == 0);
        for side in Seat::BOTH {
            if self.chasers[side].away_ticks > 0 {
                continue;
            }
            let ghost = self.chasers[side].spot();
            let meets = Seat::BOTH.map(|seat| is_free[seat] && spots[seat].touches(ghost));
            if let Some(Hunt { hunter, .. }) = self.hunt.filter(|hunt| meets[hunt.hunter]) {
                self.scores[hunter] += GHOST_POINTS;
                events.push(Event::GhostEaten(hunter));
            } else {
                for seat in Seat::BOTH.into_iter().filter(|&seat| meets[seat]) {
                    self.pacmen[seat].held_ticks = HOLD_TICKS;
                    events.push(Event::Caught(seat));
                }
            }
            if meets.contains(&true) {
                self.chasers[side].send_home(&self.court);
            }
        }
    }

    /// If the hunter touches the prey, the prey starts again from the start that is further away.
    fn tag(&mut self, events: &mut Vec<Event>) {
        let [first, second] = &self.pacmen;
        let is_tag =
            |hunt: &mut Hunt| hunt.head_start_ticks == 0 && first.spot().touches(second.spot());
        let Some(Hunt { hunter, .. }) = self.hunt.take_if(is_tag) else { return };
        let prey = hunter.other();
        self.scores[hunter] += TAG_POINTS;
        events.push(Event::Tagged { hunter, at: self.pacmen[prey].field });
        let distance =
            |side| self.court.steps(self.pacmen[hunter].field, for_seat(side, self.court.start));
        let side = if distance(hunter) > distance(prey) { hunter } else { prey };
        self.pacmen[prey] = Pacman::at_start(side, &self.court);
    }
}

impl TwoPlayer for TagGame {
    type SeatInput = Input;

    const ID: &'static str = "tag";

    fn setup(&self) -> &Setup {
        &self.setup
    }

    fn scores(&self) -> [u32; 2] {
        self.scores
    }

    fn mirrored(input: Input) -> Input {
        match input {
            Input::Go(direction) => Input::Go(direction_for_seat(Seat::Second, direction)),
            Input::Wait => Input::Wait,
        }
    }

    fn begins_step(&self) -> bool {
        self.tick.is_multiple_of(STEP_TICKS)
    }

    fn actions() -> Vec<Input> {
        use Direction::{Down, Left, Right, Up};
        [Up, Down, Left, Right].map(Input::Go).into_iter().chain([Input::Wait]).collect()
    }

    fn bot(skill: Skill, seat: Seat, seed: u64) -> SeatBot<Self> {
        bot::new(bot::Style::of(skill), seat, seed)
    }

    /// Returns the hard bot, except that it eats each super ball as soon as it can.
    fn naive_bot(seat: Seat, seed: u64) -> SeatBot<Self> {
        bot::new(bot::Style { times_super_balls: false, ..bot::Style::of(Skill::Hard) }, seat, seed)
    }

    fn reseed(&mut self, seed: u64) {
        let mut seeds = Random::new(seed);
        let ghosts_random = Random::new(seeds.seed());
        for chaser in &mut self.chasers {
            chaser.random = ghosts_random.clone();
        }
        self.food.random = seeds;
    }

    fn add_to_checksum(&self, sum: &mut Checksum) {
        for (pacman, chaser) in self.pacmen.iter().zip(&self.chasers) {
            sum.add([pacman.field.row, pacman.field.col]);
            pacman.runner.checksum(sum);
            chaser.ghost.checksum(sum);
            sum.add([pacman.held_ticks, chaser.away_ticks]);
        }
        sum.add(
            self.hunt
                .into_iter()
                .flat_map(|hunt| [hunt.hunter as u32, hunt.balls_left, hunt.head_start_ticks]),
        );
        self.food.checksum(sum);
    }
}
