//! How far each ghost moves in a tick. Every tick needs these strides, and they seldom change. So the
//! game keeps them, and works a stride out again whenever a fact that it depends on has changed.

use maze::Position;

use crate::PacmanGame;
use crate::ghost::{Activity, Ghost};
use crate::tuning::Strides;

/// The stride of a ghost at home for which it may be time to come out. The stride takes the ghost just past
/// the center of its field, where every ghost decides what to do.
const NUDGE: i16 = 1;

impl PacmanGame {
    /// Works out how far a ghost moves in a tick.
    #[inline(always)]
    pub(super) fn update_stride(&mut self, number: usize) {
        let Ghost { field, activity, .. } = self.ghosts[number];
        self.state.ghost_strides[number] = match activity {
            Activity::Roaming | Activity::Leaving => self.stride_on(field),
            Activity::Eaten => self.state.strides.eaten,
            Activity::Waiting if self.state.tick >= self.state.next_release => NUDGE,
            Activity::Resting if !self.is_super() => NUDGE,
            Activity::Waiting | Activity::Resting => 0,
        };
    }

    #[inline(never)]
    pub(super) fn update_strides(&mut self) {
        (0..self.ghosts.len()).for_each(|number| self.update_stride(number));
    }

    /// Returns the stride of a ghost that walks on this field.
    #[inline(always)]
    pub(super) fn stride_on(&self, field: Position) -> i16 {
        let Strides { ghost, frightened, tunnel, .. } = self.state.strides;
        let usual = if self.is_super() { frightened } else { ghost };
        if self.playfield.arena.is_tunnel(field, self.playfield.tuning) { tunnel } else { usual }
    }
}

#[cfg(test)]
mod tests {
    use engine::{Bot, Game};

    use super::*;
    use crate::rush::{self, RushGame};
    use crate::{Autopilot, Course, Setup};

    /// A waiting ghost may keep its nudge for one tick too long, which changes nothing.
    fn assert_strides_are_fresh(game: &PacmanGame) {
        let mut fresh = game.clone();
        fresh.update_strides();
        for (number, ghost) in game.ghosts.iter().enumerate() {
            let [kept, due] = [game, &fresh].map(|game| game.state.ghost_strides[number]);
            let is_spare_nudge = ghost.activity == Activity::Waiting && kept == NUDGE;
            assert!(kept == due || is_spare_nudge, "ghost {number} in tick {}", game.tick());
        }
    }

    #[test]
    fn the_kept_strides_are_right_after_every_tick_of_the_tour() {
        let (mut game, mut bot) =
            (PacmanGame::new(&Setup::new(1, Course::tour())), Autopilot::new(1));
        while game.state.round < 2 {
            game.step(bot.choose(&game), &mut Vec::new());
            assert_strides_are_fresh(&game);
            assert_eq!(game.status(), engine::Status::Playing);
        }
    }

    #[test]
    fn the_kept_strides_are_right_after_every_tick_of_rush() {
        use engine::ArcadeGame;

        let (mut game, mut bot) = (RushGame::new(&rush::Setup::new(1)), RushGame::autopilot(1));
        while game.ticks_left() > 0 {
            game.step(bot.choose(&game), &mut Vec::new());
            assert_strides_are_fresh(game.chase());
        }
        assert!(game.longest_chain() > 0);
    }
}
