//! Turns clicks, drags, the wheel and keys into one input for each tick.

use std::collections::VecDeque;

use epaint::Rect;
use mine_game::{Cannon, Input, MineGame};

use crate::context::Context;
use crate::input::Event;
use crate::keys::Action;
use crate::ui::unit;

/// How far to drag for one step of speed, in points.
const DRAG_PER_STEP: f32 = 3.0;

#[derive(Default)]
pub struct Controls {
    pub queue: VecDeque<Input>,
    /// The height at which the drag last changed the speed.
    drag_height: f32,
    /// The part of a notch that a smooth wheel has turned.
    wheel: f32,
}

impl Controls {
    pub fn listen(&mut self, game: &MineGame, area: Rect, cx: &mut Context) {
        match cx.action() {
            Some((Action::Act, 0)) => self.queue.push_back(Input::Fire),
            // A held key speeds up, or the bar would take twelve seconds from end to end.
            Some((Action::Steer(way), repeats)) => {
                self.nudge(
                    game,
                    (unit(way).x - unit(way).y) as i32 * (1 + repeats.min(8) as i32 / 3),
                );
            }
            _ => {}
        }
        self.wheel += cx.input.wheel;
        self.nudge(game, self.wheel as i32);
        self.wheel = self.wheel.fract();
        if cx.input.event == Some(Event::Press) {
            self.drag_height = cx.input.pointer.y;
        } else if cx.input.is_click_in(area) {
            self.queue.push_back(Input::Fire);
        } else if cx.input.press_in(area).is_some_and(|press| press.is_drag) {
            let steps = ((self.drag_height - cx.input.pointer.y) / DRAG_PER_STEP).trunc();
            self.drag_height -= steps * DRAG_PER_STEP;
            self.nudge(game, steps as i32);
        }
    }

    pub fn nudge(&mut self, game: &MineGame, steps: i32) {
        if steps == 0 {
            return;
        }
        let asked = self.queue.iter().rev().find_map(|input| match *input {
            Input::Speed(speed) => Some(speed.into()),
            _ => None,
        });
        self.aim(asked.unwrap_or(game.cannon().speed()).saturating_add_signed(steps));
    }

    pub fn aim(&mut self, speed: u32) {
        self.queue.pop_back_if(|input| matches!(input, Input::Speed(_)));
        self.queue.push_back(Input::Speed(speed.min(Cannon::MAX_SPEED) as u8));
    }
}
