//! A game of Sapper: the field, the cannon, the hand of balls, and the shot in progress.

use engine::features::{Features, fraction, open_ended};
use engine::{Game, Status};
use geometry::Point;

use super::choices::Position;
use super::shot::{MOVE_TICKS, Shot};
use super::{BallKind, Event, Field, Grid, Hand, PHYSICS, Setup};
use crate::{Cannon, Input};

/// If the field deals no hand, the player gets this many plain balls more than par.
const SPARE_BALLS: u32 = 3;
/// If the field has no par, this many balls per mine are counted instead, because an armored mine
/// takes two.
const BALLS_PER_MINE: u32 = 2;

/// A game of Sapper.
#[derive(Debug, Clone, PartialEq)]
pub struct SapperGame {
    setup: Setup,
    grid: Grid,
    cannon: Cannon,
    shot: Option<Shot>,
    shots: u32,
    hand: Hand,
    /// The kind of the next ball.
    loaded: BallKind,
    /// The kind of the ball that was fired last.
    fired: BallKind,
    status: Status,
    tick: u32,
}

impl Game for SapperGame {
    type Setup = Setup;
    type Input = Input;
    type Event = Event;

    fn new(setup: &Setup) -> Self {
        let grid = setup.level().grid.clone();
        let plain_balls = || setup.par().unwrap_or(BALLS_PER_MINE * grid.mines()) + SPARE_BALLS;
        let hand = setup.level().hand.unwrap_or_else(|| Hand::of_plain_balls(plain_balls()));
        Self {
            hand,
            loaded: hand.kinds().next().unwrap_or_default(),
            fired: BallKind::default(),
            setup: setup.clone(),
            grid,
            cannon: Cannon::new(&PHYSICS),
            shot: None,
            shots: 0,
            status: Status::Playing,
            tick: 0,
        }
    }

    fn step(&mut self, input: Input, events: &mut Vec<Event>) {
        if self.status != Status::Playing {
            return;
        }
        self.tick += 1;
        match input {
            Input::Fire => self.fire(self.loaded, events),
            Input::LoadAndFire(kind) => self.fire(kind, events),
            Input::Load(kind) => self.load(kind),
            Input::Speed(speed) => self.cannon = self.cannon.with_speed(speed.into()),
            Input::Wait => {}
        }
        if let Some(shot) = &mut self.shot
            && !shot.tick(&mut self.grid, &mut |event| events.push(event))
        {
            self.come_to_rest(events);
        }
        self.status = self.status.at_tick(self.tick);
    }

    fn status(&self) -> Status {
        self.status
    }

    fn tick(&self) -> u32 {
        self.tick
    }

    /// Returns how many mines fewer the field has than at the start, so that planting a mine and
    /// clearing it again scores nothing.
    fn score(&self) -> u32 {
        self.field().grid.mines().saturating_sub(self.grid.mines())
    }
}

impl SapperGame {
    /// The number of ticks that a piece takes to fall, or a crawler takes to step.
    pub const MOVE_TICKS: u32 = MOVE_TICKS;

    /// Loads a ball of this kind, if the hand has one.
    fn load(&mut self, kind: BallKind) {
        if self.hand.count(kind) > 0 {
            self.loaded = kind;
        }
    }

    fn fire(&mut self, kind: BallKind, events: &mut Vec<Event>) {
        if !self.is_at_rest() || self.hand.count(kind) == 0 {
            return events.push(Event::Blocked);
        }
        self.shot = Some(Shot::new(self.cannon.fire(self.wind()), kind, &self.grid));
        self.shots += 1;
        self.fired = kind;
        self.hand = self.hand.without(kind);
        // The cannon loads the same kind again if it can, and otherwise the hand's first kind.
        self.loaded = self.hand.kinds().next().unwrap_or(kind);
        self.load(kind);
        events.push(Event::Fired);
    }

    /// Returns the position for the solver. The game must be at rest.
    pub(super) fn position(&self) -> Position {
        Position::new(self.field(), self.grid.clone(), self.shots, self.hand)
    }

    fn come_to_rest(&mut self, events: &mut Vec<Event>) {
        self.shot = None;
        events.push(Event::Rested);
        if self.grid.mines() == 0 {
            self.status = Status::Won;
        } else if self.shots_left() == 0 {
            self.status = Status::Over;
        }
    }

    /// Returns the setup that the game started from, which has the field's name and par.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Returns the field as it was before the first shot.
    pub fn field(&self) -> &Field {
        self.setup.level()
    }

    /// Returns the pieces as they are now. A piece that is falling or crawling is already in the
    /// cell where it will end up.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Returns the cannon, which has the speed of the next ball.
    pub fn cannon(&self) -> Cannon {
        self.cannon
    }

    /// Returns the wind for the next ball.
    pub fn wind(&self) -> i32 {
        self.field().wind(self.shots)
    }

    /// Returns the number of balls that have been fired.
    pub fn shots(&self) -> u32 {
        self.shots
    }

    /// Returns the number of balls that are left to fire.
    pub fn shots_left(&self) -> u32 {
        self.hand.size()
    }

    /// Returns the balls that are left to fire.
    pub fn hand(&self) -> Hand {
        self.hand
    }

    /// Returns the kind of ball that [`Input::Fire`] would fire.
    pub fn loaded_ball(&self) -> BallKind {
        self.loaded
    }

    /// Returns the kind of the ball that is in the air, or was fired last.
    pub fn fired_ball(&self) -> BallKind {
        self.fired
    }

    /// Returns the ball's position, or `None` if no ball is in the air.
    pub fn ball(&self) -> Option<Point> {
        self.shot?.ball()
    }

    /// Returns whether nothing is moving, so that the next ball can be fired.
    pub fn is_at_rest(&self) -> bool {
        self.shot.is_none()
    }
}

/// The features are the mines at the start, the number of winds, and the next twelve winds. Then come,
/// for each kind of ball, how many are left and whether that kind is loaded.
impl Features for SapperGame {
    fn write_features(&self, features: &mut Vec<f32>) {
        let (field, most_winds) = (self.field(), Field::MOST_WINDS as u32);
        features.push(open_ended(field.grid.mines()));
        features.push(fraction(field.winds().len() as u32, most_winds));
        for ahead in 0..most_winds {
            features.push(fraction(field.wind(self.shots + ahead), PHYSICS.strongest_wind));
        }
        for &kind in BallKind::ALL {
            features.extend([open_ended(self.hand.count(kind)), (self.loaded == kind).into()]);
        }
    }
}
