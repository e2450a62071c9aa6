//! Converts one player's keys and fingers to an input for each tick. Left and right move the place
//! where the ball lands, and so mean opposite things to the two cannons. Up is faster for both.

use std::cmp::Ordering;

use arcade::seats::SeatControls;
use arcade::{Action, Gestures};
use engine::seats::Seat;
use mine_game::Cannon;
use mine_game::duel::{DuelGame, Input};
use ui::Vec2;

use crate::range::{DRAG_PER_STEP, key_step};

#[derive(Default)]
pub(crate) struct Aiming {
    /// The speed that the player has asked for. The cannon follows it by one step in each tick.
    wanted: Option<f32>,
    fires: bool,
}

impl SeatControls<DuelGame> for Aiming {
    fn listen(&mut self, game: &DuelGame, gestures: &Gestures) {
        let Some(speed) = game.speed(gestures.seat).filter(|_| game.aiming_ticks_left().is_some())
        else {
            *self = Self::default();
            return;
        };
        let forward = [Vec2::RIGHT, Vec2::LEFT][gestures.seat];
        let further = |motion: Vec2| motion.dot(forward + Vec2::UP);
        let mut change = gestures.notches as f32;
        match gestures.action {
            Some((Action::Steer(way), repeats)) => {
                change += further(way.unit()) * key_step(repeats) as f32;
            }
            Some((Action::Act, 0)) => self.fires = true,
            _ => {}
        }
        for press in &gestures.presses {
            change += further(press.drag) / DRAG_PER_STEP;
            self.fires |= press.is_tap();
        }
        self.wanted = Some(
            (self.wanted.unwrap_or(speed as f32) + change).clamp(0.0, Cannon::MAX_SPEED as f32),
        );
    }

    fn next_input(&mut self, game: &DuelGame, seat: Seat) -> Input {
        let Some((wanted, speed)) = self.wanted.zip(game.speed(seat)) else { return Input::Wait };
        let wanted = wanted.round() as u32;
        match wanted.cmp(&speed) {
            _ if std::mem::take(&mut self.fires) => Input::FireAt(wanted as u8),
            Ordering::Greater => Input::Faster,
            Ordering::Less => Input::Slower,
            Ordering::Equal => Input::Wait,
        }
    }
}
