//! Converts one player's keys and fingers to an input for each beat. A finger works like a stick:
//! the thief walks in the direction of the latest swipe until the finger lifts.

use std::collections::VecDeque;

use arcade::seats::SeatControls;
use arcade::{Action, Gestures};
use engine::seats::{Seat, TwoPlayer};
use monster_game::scapegoat::{Input, ScapegoatGame};
use ui::Way;

use crate::rotation::for_way;

/// With more presses waiting, the thief would lag behind the player.
const MOST_WAITING: usize = 2;

#[derive(Default)]
pub(crate) struct Sneaking {
    /// The presses since the last beat. Each gets a beat of its own.
    presses: VecDeque<Input>,
    held: Option<Way>,
    dragged: Option<Way>,
}

impl SeatControls<ScapegoatGame> for Sneaking {
    fn listen(&mut self, _: &ScapegoatGame, gestures: &Gestures) {
        self.held = gestures.held;
        match gestures.action {
            Some((Action::Steer(way), 0)) => self.add(step(way)),
            Some((Action::Act, 0)) => self.add(Input::Toggle),
            _ => {}
        }
        for press in &gestures.presses {
            if let Some(way) = press.swipe.filter(|&way| self.dragged != Some(way)) {
                self.dragged = Some(way);
                self.add(step(way));
            }
            if press.is_tap() {
                self.add(Input::Toggle);
            }
        }
        // Gestures that carry a key carry no presses of a seat that shares the screen.
        if gestures.action.is_none() && gestures.presses.iter().all(|press| press.is_released) {
            self.dragged = None;
        }
    }

    fn next_input(&mut self, game: &ScapegoatGame, _: Seat) -> Input {
        if !game.begins_step() {
            return Input::Wait;
        }
        self.presses.pop_front().or(self.held.or(self.dragged).map(step)).unwrap_or_default()
    }
}

impl Sneaking {
    /// Queues a press. The cloak is urgent, so it goes before any step.
    fn add(&mut self, input: Input) {
        if input == Input::Toggle {
            self.presses.push_front(input);
        } else {
            self.presses.push_back(input);
        }
        self.presses.truncate(MOST_WAITING);
    }
}

fn step(way: Way) -> Input {
    for_way(way, [Input::Up, Input::Left, Input::Down, Input::Right])
}
