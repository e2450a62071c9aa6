//! Defines [`Session`]: its state, the ways to begin a session, and when its result is stored.

use std::collections::VecDeque;

use engine::{Clock, Ladder, Ranked, Status, Timeline};
use profile::{Board, DailyResult, Day, Profile, Recording};

use crate::daily::Tally;
use crate::dead_end::Outlook;
use crate::driver::Driver;
use crate::saver::Saver;
use crate::sitting::Opponent;
use crate::{LocalTime, Phase, Resuming, Rival, Rules, Sitting, UserInterface};

/// What a session needs from the program around it.
pub struct Environment<'a> {
    /// Where scores and replays are stored.
    pub profile: &'a mut Profile,
    /// The player's date and time zone.
    pub time: LocalTime,
    /// Sentences to show to the player.
    pub notices: &'a mut Vec<String>,
}

/// Whether a session is stored, and whether it can earn a score.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Stakes {
    /// The replay is stored, and the game can earn a high score and a medal.
    Scored,
    /// The player has taken over a replay. The level and the par in a replay's file may be forged,
    /// so every try at that level is practice.
    TakenOver,
    /// Nothing is stored.
    None,
}

/// Why a session ends.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Leaving {
    /// The player goes to another screen. That ends a game in real time. Any other game is kept, so
    /// that the player can come back to it.
    Screen,
    /// The program ends. Every game that is under way is kept.
    Program,
    /// The player starts again, so the game is not kept.
    ForGood,
}

/// One game, from when the player opens it until they leave. Its inputs come from one *driver*: a
/// person, a bot or a replay.
pub struct Session<G: Ranked> {
    pub(crate) rules: Rules<G>,
    pub(crate) stakes: Stakes,
    pub(crate) phase: Phase,
    pub(crate) driver: Driver<G>,
    /// In a game for two, the bot that plays against the person.
    pub(crate) opponent: Option<Opponent<G>>,
    /// In a game for two, the tally before this game. It is `None` until the players are seated.
    pub(crate) sitting: Option<Sitting>,
    pub(crate) clock: Clock,
    pub(crate) timeline: Timeline<G>,
    /// The game one tick earlier, so that a picture can be drawn between two ticks.
    pub(crate) previous: G,
    /// The latest tick's events. The list is kept so that a tick allocates nothing.
    pub(crate) events: Vec<G::Event>,
    pub(crate) saver: Saver,
    pub(crate) rival: Option<Rival<G>>,
    /// The day on which the player opened the game, for the Daily. A retry after midnight keeps
    /// this day.
    pub(crate) first_day: Option<Day>,
    /// The result that this try has entered in the Daily.
    pub(crate) daily_result: Option<DailyResult>,
    pub(crate) tally: Tally,
    pub(crate) outlook: Outlook,
    pub(crate) resuming: Resuming,
    /// The tries at a level that the player has dropped by retrying, oldest first.
    pub(crate) dropped_tries: Vec<Timeline<G>>,
}

impl<G: Ranked> Session<G> {
    pub(crate) fn new(
        rules: Rules<G>,
        timeline: Timeline<G>,
        driver: Driver<G>,
        stakes: Stakes,
    ) -> Self {
        let mut session = Self {
            opponent: rules.pace.seats().and_then(|seats| (seats.opponent)(timeline.setup())),
            sitting: None,
            rules,
            stakes,
            phase: Phase::Waiting,
            driver,
            clock: Clock::default(),
            previous: timeline.game().clone(),
            events: Vec::new(),
            saver: Saver::new(Board::of::<G>(timeline.setup())),
            timeline,
            rival: None,
            first_day: None,
            daily_result: None,
            tally: Tally::default(),
            outlook: Outlook::Unknown,
            resuming: Resuming::Never,
            dropped_tries: Vec::new(),
        };
        session.stop_clock();
        session
    }

    /// Begins a game that the autopilot plays as a demo.
    pub fn demo(rules: Rules<G>, setup: G::Setup) -> Self {
        let autopilot = Driver::autopilot(&setup);
        Self::new(rules, Timeline::new(setup), autopilot, Stakes::None)
    }

    /// Begins to play a replay from its first tick.
    pub fn watch(rules: Rules<G>, mut timeline: Timeline<G>) -> Self {
        timeline.seek(0);
        Self::new(rules, timeline, Driver::Replay, Stakes::None)
    }

    /// Begins to show a game that is being played elsewhere. Its inputs come through
    /// [`feed`](Self::feed).
    pub fn follow(rules: Rules<G>, setup: G::Setup) -> Self {
        Self::new(rules, Timeline::new(setup), Driver::Feed(VecDeque::new()), Stakes::None)
    }

    /// Adds an input for this many ticks to a game that is [followed](Self::follow).
    pub fn feed(&mut self, input: G::Input, ticks: u32) {
        if let Driver::Feed(inputs) = &mut self.driver {
            inputs.extend(std::iter::repeat_n(input, ticks as usize));
        }
    }

    /// Returns the number of ticks that were fed and are not shown yet.
    pub fn unshown_ticks(&self) -> usize {
        if let Driver::Feed(inputs) = &self.driver { inputs.len() } else { 0 }
    }

    /// Returns a practice game in which the player goes on from this session's current tick.
    pub fn take_over(&self) -> Self {
        let mut timeline = self.timeline.clone();
        timeline.cut();
        timeline.mark_practice();
        Self::new(self.rules.clone(), timeline, Driver::Person, Stakes::TakenOver)
    }

    /// Returns what the session is doing.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// Returns the game at the current tick.
    pub fn game(&self) -> &G {
        self.timeline.game()
    }

    /// Returns the game one tick earlier, and how far the clock has come from that tick to the
    /// current tick, from 0 to 1.
    pub fn previous(&self) -> (&G, f32) {
        (&self.previous, self.clock.fraction() as f32)
    }

    /// Returns the game's setup and all its inputs.
    pub fn timeline(&self) -> &Timeline<G> {
        &self.timeline
    }

    /// Returns what each medal requires, and how far the game has come toward the medals.
    pub fn ladder(&self) -> Ladder {
        self.game().ladder(self.timeline.setup())
    }

    /// Returns the score list in which the game competes.
    pub fn score_list(&self) -> &Board {
        &self.saver.score_list
    }

    /// Returns the replay that the player races against.
    pub fn rival(&self) -> Option<&Rival<G>> {
        self.rival.as_ref()
    }

    /// Returns the recording, which stores the game's replay and score in the profile. Returns
    /// `None` until there is something to store.
    pub fn recording(&self) -> Option<&Recording> {
        self.saver.recording.as_ref()
    }

    /// Returns the game's seed, unless the seed decides nothing, as in a built-in level.
    pub fn deciding_seed(&self) -> Option<u64> {
        let is_fixed_level = self.rules.pace.levels().is_some() && !self.is_random_level();
        (!is_fixed_level).then(|| G::seed(self.timeline.setup()))
    }

    /// Returns whether the game is a level that was made from its seed.
    pub fn is_random_level(&self) -> bool {
        self.rules.pace.levels().is_some_and(|levels| levels.is_random(self.timeline.setup()))
    }

    /// Returns whether the session stores a replay and a score.
    pub fn is_recorded(&self) -> bool {
        self.stakes != Stakes::None
    }

    /// Returns whether the autopilot is playing.
    pub fn has_autopilot(&self) -> bool {
        matches!(self.driver, Driver::Bot { .. })
    }

    /// Returns whether any tick has been played, even if it was rewound since.
    pub fn has_begun(&self) -> bool {
        self.timeline.end() > 0
    }

    /// Returns whether the result is decided. The last interlude may still be showing.
    pub fn is_over(&self) -> bool {
        self.phase == Phase::Ended || self.stopped_phase() == Phase::Ended
    }

    /// Returns whether leaving would end a recorded game before its result is decided.
    pub fn is_under_way(&self) -> bool {
        self.is_recorded() && self.has_begun() && !self.is_over()
    }

    /// Returns whether the game is a level that is lost, even if the player has paused.
    pub fn is_stuck(&self) -> bool {
        self.rules.pace.levels().is_some() && self.game().status() == Status::Over
    }

    /// Returns whether the game is a level for which the solver has found no way to win.
    pub fn has_no_solution(&self) -> bool {
        let levels = self.rules.pace.levels();
        levels.is_some_and(|levels| (levels.known_par)(self.timeline.setup()) == Some(None))
    }

    /// Returns the number of moves made in a level, or of ticks played in any other game.
    pub(crate) fn moves_made(&self) -> u32 {
        let levels = self.rules.pace.levels();
        levels.map_or(self.game().tick(), |levels| (levels.attempt)(self.game()).moves)
    }

    pub(crate) fn has_won_level(&self) -> bool {
        self.rules.pace.levels().is_some_and(|levels| (levels.attempt)(self.game()).is_won)
    }

    /// Notes the day on which the player opens the game. Only the first call counts.
    pub fn note_first_day(&mut self, env: &mut Environment) {
        if self.first_day.is_none() {
            // Another window may have played today's Daily since the profile was read.
            env.profile.refresh();
            self.first_day = Some(env.time.today);
        }
    }

    /// Lets one frame pass at the speed in the player's settings, and stores what was played.
    pub fn update(&mut self, seconds: f32, env: &mut Environment, ui: &mut dyn UserInterface<G>) {
        let speed = env.profile.settings().speed as f32 / 100.0;
        self.advance(seconds, speed, ui);
        if let Some(rival) = &mut self.rival {
            rival.keep_pace(self.timeline.game());
        }
        self.count_try(env);
        if env.profile.settings().dead_end_notice {
            self.look_for_dead_end();
        } else {
            self.outlook = Outlook::Unknown;
        }
        let is_due = self.saver.is_due(self.game().tick(), self.phase == Phase::Running);
        if self.is_over() {
            self.store_result(None, env);
        } else if is_due && self.is_recorded() && self.phase != Phase::Rewinding {
            self.saver.bookmark = self.bookmark_text(env);
            self.saver.follow(&mut self.timeline, env);
        }
    }

    /// Ends the session, and stores the score. If the game is waiting for a decision, this first
    /// plays the game's [parting input](Ranked::parting_input), such as banking the points.
    pub fn leave(&mut self, why: Leaving, env: &mut Environment, ui: &mut dyn UserInterface<G>) {
        if let Some(input) = self.game().parting_input() {
            self.play_tick(Some(input), ui);
        }
        let is_kept = match why {
            Leaving::Screen => !self.rules.pace.is_real_time(),
            Leaving::Program => true,
            Leaving::ForGood => false,
        };
        let bookmark = self.bookmark_text(env).filter(|_| is_kept && self.is_worth_keeping());
        self.store_result(bookmark, env);
    }

    /// Puts the name that is now in the settings on this game's score.
    pub fn sign(&mut self, profile: &mut Profile) {
        if let Some(recording) = &mut self.saver.recording {
            recording.sign(profile);
        }
    }

    /// Stores the score and the medal as they stand. A finished game or a won level is also entered
    /// in the Daily. With a `bookmark`, the game can be continued later.
    pub(crate) fn store_result(&mut self, bookmark: Option<String>, env: &mut Environment) {
        if !self.is_recorded() {
            return;
        }
        self.saver.bookmark = bookmark;
        self.saver.finish(&mut self.timeline, env);
        if self.is_over() || self.has_won_level() {
            self.enter_daily(env.profile);
        }
    }
}
