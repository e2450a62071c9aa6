//! Turns keys and the five buttons into one input for each tick.

use std::collections::VecDeque;

use arcade::{Action, Controls, Gestures};
use monster_game::{Input, MonsterGame};
use ui::theme::SMALL_GAP;
use ui::{Cut, Rect, Ui, Way};

use super::Monsters;
use super::view::MonstersView;

/// In a strip, the share of its width that Disappear takes.
const TOGGLE_SHARE: f32 = 0.36;

#[derive(Default)]
pub(crate) struct Buttons {
    /// Each gets a tick of its own.
    presses: VecDeque<Input>,
}

impl Buttons {
    fn step(&mut self, seen: Way, view: &MonstersView) {
        self.presses.push_back(match view.turn.unshow_way(seen) {
            Way::Up => Input::Up,
            Way::Left => Input::Left,
            Way::Down => Input::Down,
            Way::Right => Input::Right,
        });
    }
}

impl Controls<Monsters> for Buttons {
    const PAD_ROWS: u8 = 3;

    fn listen(&mut self, _: &MonsterGame, view: &MonstersView, gestures: &Gestures) {
        match gestures.action {
            Some((Action::Steer(way), _)) => self.step(way, view),
            Some((Action::Act, 0)) => self.presses.push_back(Input::Toggle),
            _ => {}
        }
    }

    fn pads(&mut self, game: &MonsterGame, view: &MonstersView, mut area: Rect, ui: &mut Ui) {
        // On an upright phone, each thumb gets its own side.
        let toggle = if ui.canvas.is_tall() {
            let toggle = area.cut_left(area.width() * TOGGLE_SHARE);
            area.cut_left(2.0 * SMALL_GAP);
            toggle
        } else {
            let toggle = area.cut_bottom((area.height() - 2.0 * SMALL_GAP) / 3.0);
            area.cut_bottom(SMALL_GAP);
            toggle
        };
        let label = if game.player().is_visible() { "Disappear" } else { "Reappear" };
        if ui.pad(toggle, label, "toggle").is_pressed {
            self.presses.push_back(Input::Toggle);
        }
        for way in ui.arrow_pads(area) {
            self.step(way, view);
        }
    }

    fn has_input(&self) -> bool {
        !self.presses.is_empty()
    }

    fn next_input(&mut self, _: &MonsterGame) -> Input {
        self.presses.pop_front().unwrap_or_default()
    }
}
