//! How a game of Heist is seeded, ranked and written to a replay.

use engine::puzzle::{Attempt, Puzzle};
use engine::{
    ArcadeGame, Bot, Checksum, Game, Header, Ladder, Medal, Random, Ranked, Recordable,
    ReplayError, Status,
};

use super::autopilot::Autopilot;
use super::{HeistGame, Input, Room, Setup};

impl ArcadeGame for HeistGame {
    fn seed(setup: &Setup) -> u64 {
        setup.seed()
    }

    fn with_seed(setup: &Setup, seed: u64) -> Setup {
        setup.with_seed(seed)
    }

    fn autopilot(_: u64) -> impl Bot<Self> + 'static {
        Autopilot::default()
    }

    /// Nothing happens between turns, so it acts in every tick.
    fn random_bot(seed: u64) -> impl Bot<Self> + 'static {
        let mut random = Random::new(!seed);
        move |_: &Self| Input::ACTIONS[random.below(Input::ACTIONS.len() as u32) as usize]
    }
}

impl Recordable for HeistGame {
    const NAME: &'static str = "heist";

    fn write_setup(setup: &Setup, header: &mut Header) {
        setup.write_header(header);
    }

    fn read_setup(header: &Header) -> Result<Setup, ReplayError> {
        Setup::read_header(header)
    }

    fn checksum(&self, sum: &mut Checksum) {
        sum.add([self.turns(), self.position.gone]);
        sum.add([self.player().is_visible(), self.is_hinted]);
        let monsters = self.monsters().iter().map(|monster| monster.cell());
        let cells = monsters.chain([self.player().cell(), self.position.last_seen()]);
        sum.add(cells.flat_map(|cell| [cell.x, cell.y]));
    }
}

impl Ranked for HeistGame {
    const TIEBREAK: &'static str = "fewer turns";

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
        self.attempt().at_best().ladder::<Room>(setup.known_par().flatten())
    }

    fn medal_of_score(mode: &str, _: u32, _: u32, tiebreak: u32) -> Option<Medal> {
        Setup::medal_of_score(mode, tiebreak)
    }
}

impl Puzzle for HeistGame {
    type Level = Room;

    fn attempt(&self) -> Attempt {
        let is_won = self.status() == Status::Won;
        Attempt { moves: self.turns(), is_won, is_hinted: self.is_hinted }
    }
}
