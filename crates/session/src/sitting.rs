//! The rules around a game for two: who has the second seat, when the game starts, and the tally of
//! the *sitting*, which is all the games that the same two play in a row.
//!
//! A game for two has no rewind, no autopilot and no race.

use engine::seats::{Pair, Seat, Setup, Skill, TwoPlayer};
use engine::{Game, Ranked, TICKS_PER_SECOND, Timeline};
use profile::Board;

use crate::driver::Driver;
use crate::phase::Interlude;
use crate::{Phase, Session};

/// The countdown before a game, so that both players can get ready.
pub const COUNTDOWN_SECONDS: f32 = 2.4;
/// The lead is noted this often.
const LEAD_TICKS: u32 = TICKS_PER_SECOND / 2;

/// A bot in the second seat. It is given the people's input, and returns the input of both seats.
pub(crate) type Opponent<G> = Box<dyn FnMut(&G, <G as Game>::Input) -> <G as Game>::Input>;

/// What a session can ask of a game for two. The session's own code is written for any game, and so
/// cannot call [`TwoPlayer`] directly.
pub struct Seats<G: Game> {
    scores: fn(&G) -> [u32; 2],
    skill: fn(&G::Setup) -> Option<Skill>,
    /// Returns a setup with another opponent.
    pub against: fn(&G::Setup, Option<Skill>) -> G::Setup,
    pub(crate) opponent: fn(&G::Setup) -> Option<Opponent<G>>,
}

impl<G: TwoPlayer> Seats<G> {
    /// The answers for the game `G`.
    pub const NEW: Self = Self {
        scores: G::scores,
        skill: |setup| setup.opponent,
        against: |setup, skill| setup.against(skill),
        opponent: opponent::<G>,
    };
}

fn opponent<G: TwoPlayer>(setup: &Setup) -> Option<Opponent<G>> {
    let mut bot = G::bot(setup.opponent?, Seat::Second, setup.seed);
    Some(Box::new(move |game, Pair([person, _])| Pair([person, bot(game)])))
}

/// The games of a sitting that have been played to their end.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Sitting {
    /// The number of games that each seat has won.
    pub wins: [u32; 2],
    /// The number of drawn games.
    pub draws: u32,
}

impl<G: Ranked> Session<G> {
    /// Returns the skill of the bot that has the second seat, if a bot has it.
    pub fn opponent(&self) -> Option<Skill> {
        (self.rules.pace.seats()?.skill)(self.timeline.setup())
    }

    /// Returns whether this is a game for two whose players are still being chosen.
    pub fn is_seating(&self) -> bool {
        self.rules.pace.seats().is_some() && self.sitting.is_none() && !self.has_begun()
    }

    /// Gives the second seat to a bot of this skill, or with `None` to a person.
    pub fn choose_opponent(&mut self, skill: Option<Skill>) {
        let Some(seats) = self.rules.pace.seats().filter(|_| self.is_seating()) else { return };
        let setup = (seats.against)(self.timeline.setup(), skill);
        self.opponent = (seats.opponent)(&setup);
        self.saver.score_list = Board::of::<G>(&setup);
        self.timeline = Timeline::new(setup);
    }

    /// Ends the seating, and starts the countdown.
    pub fn start_sitting(&mut self) {
        self.count_down(Sitting::default());
    }

    pub(crate) fn count_down(&mut self, sitting: Sitting) {
        self.sitting = Some(sitting);
        self.phase =
            Phase::Interlude(Interlude { seconds_passed: 0.0, seconds: COUNTDOWN_SECONDS });
    }

    /// Returns the tally of the sitting, with this game if it has ended.
    pub fn sitting(&self) -> Sitting {
        let mut sitting = self.sitting.unwrap_or_default();
        if let Some(seats) = self.rules.pace.seats().filter(|_| self.is_over()) {
            match Seat::leader((seats.scores)(self.game())) {
                Some(winner) => sitting.wins[winner] += 1,
                None => sitting.draws += 1,
            }
        }
        sitting
    }

    /// Returns the sitting's next game, which has the same players and this seed. The caller should
    /// then [leave](Self::leave) the old session for good.
    pub fn rematch(&self, seed: u64) -> Self {
        let timeline = Timeline::new(G::with_seed(self.timeline.setup(), seed));
        let mut next = Self::new(self.rules.clone(), timeline, Driver::Person, self.stakes);
        next.count_down(self.sitting());
        next
    }

    /// Returns the first seat's lead at each half second of the game, and at its end.
    pub fn leads(&self) -> Vec<i64> {
        let Some(seats) = self.rules.pace.seats() else { return Vec::new() };
        let mut timeline = self.timeline.clone();
        let ticks = (0..timeline.end()).step_by(LEAD_TICKS as usize).chain([timeline.end()]);
        let lead_at = |tick| {
            timeline.seek(tick);
            let [first, second] = (seats.scores)(timeline.game());
            i64::from(first) - i64::from(second)
        };
        ticks.map(lead_at).collect()
    }
}
