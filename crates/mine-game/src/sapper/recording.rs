//! How a game of Sapper is seeded, ranked and written to a replay.

use engine::puzzle::{Attempt, Puzzle};
use engine::{ArcadeGame, Bot, Checksum, Game, Ladder, Random, Ranked, Recordable};

use super::autopilot::Autopilot;
use super::{Field, SapperGame, Setup};
use crate::Input;

impl ArcadeGame for SapperGame {
    engine::puzzle_methods!(ArcadeGame);

    fn autopilot(_: u64) -> impl Bot<Self> + 'static {
        Autopilot::default()
    }

    fn random_bot(seed: u64) -> impl Bot<Self> + 'static {
        let mut bot = crate::input::random_bot(seed);
        let mut random = Random::new(!seed);
        move |game: &Self| match bot.choose(game) {
            Input::Fire if game.hand().kinds().count() > 1 => {
                let index = random.below(game.shots_left()) as usize;
                game.hand().balls().nth(index).map_or(Input::Fire, Input::LoadAndFire)
            }
            input => input,
        }
    }
}

impl Recordable for SapperGame {
    const NAME: &'static str = "sapper";

    engine::puzzle_methods!(Recordable);

    fn checksum(&self, sum: &mut Checksum) {
        sum.add([self.shots(), self.shots_left(), self.cannon().speed(), self.is_at_rest().into()]);
        for (cell, piece) in self.grid().pieces() {
            sum.add([cell.column, cell.row]);
            sum.add_bytes(piece.name().as_bytes());
        }
        sum.add(self.ball().into_iter().flat_map(|at| [at.x, at.y].map(|n| n.to_bits() as i64)));
        if self.field().hand().is_some() {
            sum.add(self.hand().balls().chain([self.loaded_ball()]).map(|kind| kind as u32));
        }
    }
}

impl Ranked for SapperGame {
    const TIEBREAK: &'static str = "fewer balls";

    engine::puzzle_methods!(Ranked);

    fn has_scored(&self) -> bool {
        self.setup().has_scored(self.score(), self.attempt())
    }

    fn ladder(&self, setup: &Setup) -> Ladder {
        let attempt = if self.is_at_rest() { self.attempt().at_best() } else { self.attempt() };
        attempt.ladder::<Field>(setup.known_par().flatten())
    }
}

impl Puzzle for SapperGame {
    type Level = Field;

    /// The field counts as won once no mine is left, even if the player leaves while the last mines
    /// are still blowing up.
    fn attempt(&self) -> Attempt {
        let is_won = self.grid().mines() == 0;
        Attempt { moves: self.shots(), is_won, is_hinted: false }
    }
}
