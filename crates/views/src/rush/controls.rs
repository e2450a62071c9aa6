//! The classic game's steering, on the maze of Rush.

use arcade::sound::Sound;
use arcade::{Controls, Gestures};
use pacman_game::Input;
use pacman_game::rush::RushGame;
use ui::Canvas;

use super::Rush;
use super::view::RushView;
use crate::pacman::Steering;

#[derive(Default)]
pub(crate) struct RushSteering(Steering);

impl Controls<Rush> for RushSteering {
    fn listen(&mut self, game: &RushGame, view: &RushView, gestures: &Gestures) {
        self.0.listen(game.chase(), &view.maze, gestures);
    }

    fn draw_wishes(&self, game: &RushGame, view: &RushView, canvas: &mut Canvas) {
        self.0.draw_wishes(game.chase(), &view.maze, canvas);
    }

    fn take_sound(&mut self) -> Option<Sound> {
        self.0.take_sound()
    }

    fn has_input(&self) -> bool {
        self.0.has_input()
    }

    fn next_input(&mut self, game: &RushGame) -> Input {
        self.0.next_input(game.chase())
    }
}
