//! The controls of Mines, which are aiming and nothing else.

use arcade::{Controls, Gestures};
use mine_game::{Input, MineGame};
use ui::{Rect, Ui};

use super::Mines;
use super::view::MinesView;
use crate::range::Aiming;

impl Controls<Mines> for Aiming {
    const PAD_ROWS: u8 = 1;

    fn listen(&mut self, game: &MineGame, _: &MinesView, gestures: &Gestures) {
        Aiming::listen(self, game.cannon(), gestures, true);
    }

    fn pads(&mut self, game: &MineGame, _: &MinesView, area: Rect, ui: &mut Ui) {
        Aiming::pads(self, game.cannon(), area, ui);
    }

    fn has_input(&self) -> bool {
        Aiming::has_input(self)
    }

    fn next_input(&mut self, _: &MineGame) -> Input {
        Aiming::next_input(self)
    }
}
