//! How a game of Turns is seeded, ranked and written to a replay. Turns uses the same setup as the
//! classic game.

use engine::{
    ArcadeGame, Bot, Checksum, Game, Header, Ladder, Medal, Random, Ranked, Recordable,
    ReplayError, Status,
};

use super::{Board, Input, TurnsGame, autopilot};
use crate::{Ghosts, PacmanGame, Setup, medals, ranking, recording};

/// In the name of a mode, this comes before a number of lives that is not the usual one.
const LIVES_IN_MODE: &str = "/lives-";

impl ArcadeGame for TurnsGame {
    fn seed(setup: &Setup) -> u64 {
        setup.seed
    }

    fn with_seed(setup: &Setup, seed: u64) -> Setup {
        PacmanGame::with_seed(setup, seed)
    }

    fn autopilot(seed: u64) -> impl Bot<Self> + 'static {
        let mut random = Random::new(!seed);
        move |game: &Self| autopilot::choose(game, random.seed())
    }

    /// Nothing happens between turns, so this bot makes a legal move in every tick.
    fn random_bot(seed: u64) -> impl Bot<Self> + 'static {
        let mut random = Random::new(!seed);
        move |game: &Self| {
            let mut ways = game.board().legal_moves(Board::PACMAN);
            ways.nth(random.below(ways.len() as u32) as usize).map_or(Input::Pass, Input::Go)
        }
    }
}

impl Recordable for TurnsGame {
    const NAME: &'static str = "turns";

    fn write_setup(setup: &Setup, header: &mut Header) {
        recording::write_setup(setup, header);
        if setup.lives != Setup::LIVES {
            header.push("lives", setup.lives);
        }
    }

    fn read_setup(header: &Header) -> Result<Setup, ReplayError> {
        let setup = recording::read_setup(header, Ghosts::named_in_turns)?;
        if header.all("lives").next().is_none() {
            return Ok(setup);
        }
        setup
            .with_lives(header.get("lives")?)
            .ok_or_else(|| header.error("lives", "a game has 1, 2 or 3 lives"))
    }

    fn checksum(&self, sum: &mut Checksum) {
        let (maze, pacman) = (self.board().maze(), self.board().pacman());
        let scoreboard = maze.scoreboard();
        sum.add([scoreboard.lives(), scoreboard.super_time(), self.turns(), self.steps()]);
        sum.add([self.phases.number, self.phases.ticks_left, self.next_release]);
        sum.add([pacman.row, pacman.col, self.heading as i32]);
        self.random.checksum(sum);
        for ghost in &self.ghosts {
            ghost.checksum(sum);
        }
        sum.add_bytes(maze.item_bytes());
    }
}

impl Ranked for TurnsGame {
    const TIEBREAK: &'static str = PacmanGame::TIEBREAK;

    fn latest_rules() -> u32 {
        PacmanGame::latest_rules()
    }

    fn rules(setup: &Setup) -> u32 {
        PacmanGame::rules(setup)
    }

    /// Returns the same name as the classic game, and then any unusual number of lives, as in
    /// `classic/uniform/lives-1`.
    fn mode(setup: &Setup) -> String {
        match setup.lives {
            Setup::LIVES => ranking::mode(setup),
            lives => format!("{}{LIVES_IN_MODE}{lives}", ranking::mode(setup)),
        }
    }

    fn named(mode: &str, rules: u32, seed: u64) -> Option<Setup> {
        let (mode, lives) = match mode.rsplit_once(LIVES_IN_MODE) {
            Some((mode, lives)) => (mode, lives.parse().ok()?),
            None => (mode, Setup::LIVES),
        };
        ranking::named(mode, rules, seed).filter(|setup| !setup.course.is_tour())?.with_lives(lives)
    }

    fn tiebreak(&self) -> u32 {
        ranking::tiebreak(self.status(), self.steps())
    }

    fn has_scored(&self) -> bool {
        self.score() > 0 || self.status() == Status::Won
    }

    fn ladder(&self, _: &Setup) -> Ladder {
        medals::of_maze(&self.board().playfield, self.status(), self.steps())
    }

    fn medal_of_score(_: &str, _: u32, _: u32, tiebreak: u32) -> Option<Medal> {
        ranking::medal_of_tiebreak(tiebreak)
    }
}
