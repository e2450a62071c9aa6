//! How a game of Sapper is seeded, ranked and written to a replay.

use engine::puzzle::{Attempt, Puzzle};
use engine::{
    ArcadeGame, Bot, Checksum, Game, Header, Ladder, Medal, Ranked, Recordable, ReplayError,
};

use super::autopilot::Autopilot;
use super::{Field, SapperGame, Setup};

impl ArcadeGame for SapperGame {
    fn seed(setup: &Setup) -> u64 {
        setup.seed()
    }

    fn with_seed(setup: &Setup, seed: u64) -> Setup {
        setup.with_seed(seed)
    }

    fn autopilot(_: u64) -> impl Bot<Self> + 'static {
        Autopilot::default()
    }

    fn random_bot(seed: u64) -> impl Bot<Self> + 'static {
        crate::input::random_bot(seed)
    }
}

impl Recordable for SapperGame {
    const NAME: &'static str = "sapper";

    fn write_setup(setup: &Setup, header: &mut Header) {
        setup.write_header(header);
    }

    fn read_setup(header: &Header) -> Result<Setup, ReplayError> {
        Setup::read_header(header)
    }

    fn checksum(&self, sum: &mut Checksum) {
        sum.add([self.shots(), self.shots_left(), self.cannon().speed(), self.is_at_rest().into()]);
        for (cell, piece) in self.grid().pieces() {
            sum.add([cell.column, cell.row]);
            sum.add_bytes(piece.name().as_bytes());
        }
        sum.add(self.ball().into_iter().flat_map(|at| [at.x, at.y].map(|n| n.to_bits() as i64)));
    }
}

impl Ranked for SapperGame {
    const TIEBREAK: &'static str = "fewer balls";

    fn latest_rules() -> u32 {
        Setup::RULES
    }

    fn rules(_: &Setup) -> u32 {
        Setup::RULES
    }

    fn mode(setup: &Setup) -> String {
        setup.mode()
    }

    fn named(mode: &str, rules: u32, seed: u64) -> Option<Setup> {
        Setup::named(mode, rules, seed)
    }

    fn tiebreak(&self) -> u32 {
        self.attempt().tiebreak()
    }

    fn has_scored(&self) -> bool {
        self.setup().has_scored(self.score(), self.attempt())
    }

    fn ladder(&self, setup: &Setup) -> Ladder {
        let attempt = if self.is_at_rest() { self.attempt().at_best() } else { self.attempt() };
        attempt.ladder::<Field>(setup.known_par().flatten())
    }

    fn medal_of_score(mode: &str, _: u32, _: u32, tiebreak: u32) -> Option<Medal> {
        Setup::medal_of_score(mode, tiebreak)
    }
}

impl Puzzle for SapperGame {
    type Level = Field;

    /// A player who leaves while the last mines are blowing up has won all the same.
    fn attempt(&self) -> Attempt {
        let is_won = self.grid().mines() == 0;
        Attempt { moves: self.shots(), is_won, is_hinted: false }
    }
}
