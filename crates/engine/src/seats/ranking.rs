//! The setup of a game for two, and how every such game is recorded and ranked.

use super::{Pair, Seat, SeatBot, TwoPlayer, random_bot};
use crate::{
    ArcadeGame, Bot, Checksum, Header, Ladder, Medal, Ranked, Recordable, ReplayError, Status, Task,
};

/// Every game for two has only this version of its rules.
const RULES: u32 = 1;
/// The mode of a game with no opponent in its setup.
const TWO_PLAYERS: &str = "two";

/// How well a built-in bot plays. The easy and the good bot have a person's limits.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Skill {
    /// Beating this bot earns bronze.
    Easy,
    /// Beating this bot earns silver.
    Good,
    /// Beating this bot earns gold.
    Hard,
}

impl Skill {
    /// All skills, from the lowest to the highest.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Good, Self::Hard];

    /// Returns `"easy"`, `"good"` or `"hard"`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Good => "good",
            Self::Hard => "hard",
        }
    }

    /// Returns the skill that has this [`name`](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|skill| skill.name() == name)
    }

    /// Returns the medal for beating a bot of this skill.
    pub fn medal(self) -> Medal {
        Medal::ALL[self as usize]
    }
}

/// Everything chosen before the first tick of a game for two.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The seed, which decides everything random.
    pub seed: u64,
    /// The bot that a person plays against, which has the second seat. The opponent decides the
    /// score list and the medal, and changes no rule. With `None`, the game enters no score list.
    pub opponent: Option<Skill>,
}

impl Setup {
    /// Returns a setup with no opponent.
    pub fn new(seed: u64) -> Self {
        Self { seed, opponent: None }
    }

    /// Returns the same setup with another opponent.
    pub fn against(self, opponent: Option<Skill>) -> Self {
        Self { opponent, ..self }
    }
}

impl<G: TwoPlayer> Recordable for G {
    const NAME: &'static str = G::ID;

    fn write_setup(setup: &Setup, header: &mut Header) {
        header.push("rules", RULES);
        header.push("seed", setup.seed);
        header.push("mode", G::mode(setup));
    }

    fn read_setup(header: &Header) -> Result<Setup, ReplayError> {
        let rules = header.rules(RULES)?;
        let setup = G::named(&header.get::<String>("mode")?, rules, header.get("seed")?);
        setup.ok_or_else(|| header.error("mode", "expected two, easy, good or hard"))
    }

    fn checksum(&self, sum: &mut Checksum) {
        sum.add(self.scores());
        self.add_to_checksum(sum);
    }
}

impl<G: TwoPlayer> ArcadeGame for G {
    fn seed(setup: &Setup) -> u64 {
        setup.seed
    }

    fn with_seed(setup: &Setup, seed: u64) -> Setup {
        Setup { seed, ..*setup }
    }

    /// Returns the hard bot in both seats.
    fn autopilot(seed: u64) -> impl Bot<Self> + 'static {
        in_both_seats(Seat::BOTH.map(|seat| G::bot(Skill::Hard, seat, seed)))
    }

    fn random_bot(seed: u64) -> impl Bot<Self> + 'static {
        in_both_seats(Seat::BOTH.map(|seat| random_bot::<G>(seat, seed)))
    }
}

fn in_both_seats<G: TwoPlayer>(mut bots: [SeatBot<G>; 2]) -> impl Bot<G> {
    move |game: &G| Pair(bots.each_mut().map(|bot| bot(game)))
}

impl<G: TwoPlayer> Ranked for G {
    const TIEBREAK: &'static str = "fewer points for the bot";

    fn mode(setup: &Setup) -> String {
        setup.opponent.map_or(TWO_PLAYERS, Skill::name).into()
    }

    fn named(mode: &str, rules: u32, seed: u64) -> Option<Setup> {
        let opponent = if mode == TWO_PLAYERS { None } else { Some(Skill::named(mode)?) };
        (rules == RULES).then_some(Setup { seed, opponent })
    }

    fn tiebreak(&self) -> u32 {
        self.scores()[Seat::Second]
    }

    /// Only a win against a bot enters a score list.
    fn has_scored(&self) -> bool {
        self.setup().opponent.is_some() && self.status() == Status::Won
    }

    fn ladder(&self, setup: &Setup) -> Ladder {
        let win = Task::Win { is_won: self.status() == Status::Won };
        let rungs = setup.opponent.map_or(0, |skill| skill as usize + 1);
        Ladder::new(std::iter::repeat_n(win, rungs))
    }
}
