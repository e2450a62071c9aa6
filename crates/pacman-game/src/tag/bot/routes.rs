//! Weighs the routes that a bot could take, by a depth-first search. Worth is measured in points,
//! and what lies further along a route counts for less.

use engine::seats::Seat;
use maze::{Direction, Doors, Position};

use super::{Glance, Style};
use crate::tag::TagGame;
use crate::tag::court::Court;
use crate::tag::tuning::{GHOST_STRIDE, HUNTER_STRIDE, PACMAN_STRIDE};
use crate::tuning::FIELD;

/// What is one field further along counts for this share.
const DISCOUNT: f32 = 0.9;
/// The worth of being one field nearer to a ball, to a super ball that is wanted, and to the prey.
const BALL_PULL: f32 = 0.3;
const SUPER_PULL: f32 = 0.5;
const PREY_PULL: f32 = 1.5;
/// The worth of a ball to the prey, and to the hunter. To anyone else it is worth its point.
const PREY_BALL: f32 = 2.0;
const HUNTER_BALL: f32 = -0.7;
const TAG_WORTH: f32 = 25.0;
const ESCAPE_WORTH: f32 = 8.0;
const GHOST_WORTH: f32 = 4.0;
const CATCH_COST: f32 = 7.0;
/// The worth to the prey of each field between it and the hunter.
const FLEE_PULL: f32 = 0.3;
/// The worth of a super ball that turns a hunt around, or that the prey is kept from.
const COUNTER_WORTH: f32 = 20.0;
/// The worth of a super ball to a bot that does not time it.
const UNTIMED_WORTH: f32 = 8.0;
/// A hunt is worth starting if the chase is no longer than `EASY_CHASE` fields, plus `TRAIL_SHARE`
/// of the prey's way to a trail. Each field to spare is worth `SPARE_FIELD_WORTH`.
const EASY_CHASE: f32 = 3.0;
const TRAIL_SHARE: f32 = 0.8;
const SPARE_FIELD_WORTH: f32 = 0.6;
const WASTED_SUPER_COST: f32 = 10.0;
/// While it waits for its moment, a bot stays within this many fields of a super ball.
const LEASH: u32 = 7;

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Free,
    Hunter,
    /// The prey, which is safe after eating this many balls.
    Prey(u32),
}

pub(super) struct Routes<'a> {
    game: &'a TagGame,
    court: &'a Court,
    glance: Glance,
    style: Style,
    role: Role,
    balls: Vec<Position>,
    /// Each super ball, with the worth of eating it now.
    super_balls: Vec<(Position, f32)>,
}

impl<'a> Routes<'a> {
    pub(super) fn new(game: &'a TagGame, seat: Seat, glance: Glance, style: Style) -> Self {
        let role = match glance.hunt {
            None => Role::Free,
            Some((hunter, _)) if hunter == seat => Role::Hunter,
            Some((_, balls_left)) => Role::Prey(balls_left),
        };
        let (court, balls) = (&*game.court, game.balls().collect());
        let mut routes = Self { game, court, glance, style, role, balls, super_balls: Vec::new() };
        routes.super_balls = game.super_balls().map(|it| (it, routes.super_worth(it))).collect();
        routes
    }

    /// Returns the worth of the best route that leaves a field this way.
    pub(super) fn best_worth(&self, from: Position, way: Direction) -> f32 {
        self.worth_of_step(from, way, 1, 0)
    }

    /// Returns the worth of a route's step with this number, and of the best route on from there.
    /// Before the step, the route has `eaten` balls.
    fn worth_of_step(&self, from: Position, way: Direction, number: u32, eaten: u32) -> f32 {
        let field = self.court.grid.beside(from, way);
        let has_ball = self.game.food.balls.contains(field);
        let eaten = eaten + u32::from(has_ball);
        let mut worth = if has_ball { self.ball_worth() } else { 0.0 };
        worth += self.ghosts_worth(field, number);
        if let Some(ending) = self.ending_worth(field, number, eaten) {
            return worth + ending;
        }
        if number == self.style.depth {
            return worth + self.outlook(field);
        }
        let onward = self.court.grid.ways(field, Doors::Shut).without(way.opposite());
        let rest = onward.map(|way| self.worth_of_step(field, way, number + 1, eaten));
        worth + DISCOUNT * rest.fold(f32::MIN, f32::max)
    }

    fn ball_worth(&self) -> f32 {
        match self.role {
            Role::Free => 1.0,
            Role::Hunter => HUNTER_BALL,
            Role::Prey(_) => PREY_BALL,
        }
    }

    /// Returns the worth of the ghosts that could be on a field when the route gets there.
    fn ghosts_worth(&self, field: Position, number: u32) -> f32 {
        // A ghost may go several ways, so far ahead it is only feared near where it is now.
        const FARTHEST_REACH: u32 = 3;
        let reach =
            (number * GHOST_STRIDE as u32).div_ceil(PACMAN_STRIDE as u32).min(FARTHEST_REACH);
        let mut ghosts = self.glance.ghosts.into_iter().flatten();
        match self.role {
            Role::Hunter if ghosts.any(|ghost| ghost == field) => GHOST_WORTH,
            Role::Hunter => 0.0,
            _ if ghosts.any(|ghost| self.court.steps(ghost, field) <= reach) => -CATCH_COST / 2.0,
            _ => 0.0,
        }
    }

    /// Returns the worth of what would end the route on this field, if anything would.
    fn ending_worth(&self, field: Position, number: u32, eaten: u32) -> Option<f32> {
        let rivals_steps = self.court.steps(self.glance.rival, field);
        match self.role {
            Role::Hunter if rivals_steps == 0 => return Some(TAG_WORTH),
            Role::Prey(_)
                if rivals_steps * PACMAN_STRIDE as u32 <= number * HUNTER_STRIDE as u32 =>
            {
                return Some(-TAG_WORTH);
            }
            Role::Prey(balls_left) if eaten >= balls_left => return Some(ESCAPE_WORTH),
            _ => {}
        }
        let has_appeared = self.game.warning_ticks() <= number * (FIELD / PACMAN_STRIDE) as u32;
        let super_ball = self.super_balls.iter().find(|&&(place, _)| place == field);
        super_ball.filter(|_| has_appeared).map(|&(_, worth)| worth)
    }

    /// Returns the worth of ending a route on this field, by what is near the field.
    fn outlook(&self, field: Position) -> f32 {
        if self.role == Role::Hunter {
            return -PREY_PULL * self.court.steps(field, self.glance.rival) as f32;
        }
        let to_super_ball = self.super_balls.iter().map(|&(place, worth)| {
            let slack = if worth > 0.0 { 0 } else { LEASH };
            self.court.steps(field, place).saturating_sub(slack)
        });
        let to_super_ball = to_super_ball.min().unwrap_or(0);
        let lead =
            if self.role == Role::Free { 0 } else { self.court.steps(field, self.glance.rival) };
        FLEE_PULL * lead as f32
            - BALL_PULL * self.steps_to_ball(field) as f32
            - SUPER_PULL * to_super_ball as f32
    }

    fn steps_to_ball(&self, field: Position) -> u32 {
        self.balls.iter().map(|&ball| self.court.steps(field, ball)).min().unwrap_or(0)
    }

    /// Returns the worth of eating a super ball now. This is the game's special idea: a hunt pays
    /// only if the rival is near, is far from any trail, and cannot reach the other super ball.
    fn super_worth(&self, place: Position) -> f32 {
        match self.role {
            Role::Free if !self.style.times_super_balls => return UNTIMED_WORTH,
            Role::Prey(_) if !self.style.times_super_balls => return COUNTER_WORTH,
            Role::Hunter => return COUNTER_WORTH,
            Role::Free | Role::Prey(_) => {}
        }
        let rival = self.glance.rival;
        let chase = self.court.steps(place, rival);
        let mut others = self.game.super_balls().filter(|&other| other != place);
        if others.any(|other| self.court.steps(rival, other) < chase) {
            return -WASTED_SUPER_COST;
        }
        let spare_fields =
            EASY_CHASE + TRAIL_SHARE * self.steps_to_ball(rival) as f32 - chase as f32;
        (SPARE_FIELD_WORTH * spare_fields).clamp(-WASTED_SUPER_COST, TAG_WORTH)
    }
}
