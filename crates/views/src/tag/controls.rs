//! Converts one player's keys and swipes to an input for each tick.

use arcade::seats::SeatControls;
use arcade::{Action, Gestures};
use engine::seats::Seat;
use maze::Direction;
use pacman_game::tag::{Input, TagGame};

use crate::rotation::for_way;

#[derive(Default)]
pub(crate) struct Steering {
    /// The latest key press or swipe. It lasts until Pacman has made the turn, so a player who is
    /// watching the rival can ask for a turn early.
    wish: Option<Direction>,
    held: Option<Direction>,
}

impl SeatControls<TagGame> for Steering {
    fn listen(&mut self, _: &TagGame, gestures: &Gestures) {
        let direction = |way| for_way(way, Direction::ALL);
        self.held = gestures.held.map(direction);
        if let Some((Action::Steer(way), 0)) = gestures.action {
            self.wish = Some(direction(way));
        }
        if let Some(way) = gestures.presses.iter().find_map(|press| press.swipe) {
            self.wish = Some(direction(way));
        }
    }

    fn next_input(&mut self, game: &TagGame, seat: Seat) -> Input {
        self.wish.take_if(|&mut wish| wish == game.pacman(seat).direction && game.is_moving(seat));
        self.wish.or(self.held).map_or(Input::Wait, Input::Go)
    }
}
