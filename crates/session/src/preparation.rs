//! Prepares a new game for its first tick.
//!
//! Most games can begin at once. A random level must be made first, and some levels need their par.
//! That work is done in slices, so that the window can keep drawing.

use std::fs::File;

use engine::{Ranked, Timeline};
use profile::Profile;

use crate::driver::Driver;
use crate::session::Stakes;
use crate::{Levels, Resuming, Rival, Rules, Session};

/// Random levels are small, so a frame has time for more than one slice of the work on them.
const SLICES_FOR_RANDOM_LEVEL: u32 = 2;

/// A game that a person is about to play.
pub struct Preparation<G: Ranked> {
    rules: Rules<G>,
    setup: G::Setup,
    rival: Option<Rival<G>>,
    record_file: Option<File>,
    resuming: Resuming,
    stakes: Stakes,
    /// Does a slice of the work on the level.
    work: Option<Box<dyn FnMut()>>,
}

impl<G: Ranked> Preparation<G> {
    /// Prepares a game with this setup.
    pub fn new(rules: Rules<G>, setup: G::Setup) -> Self {
        let work = rules.pace.levels().map(|levels| (levels.prepare)(&setup));
        let (resuming, stakes) = (Resuming::SameSeed, Stakes::Scored);
        Self { rules, setup, rival: None, record_file: None, resuming, stakes, work }
    }

    /// Prepares a *trial*, which is a test play of a level from the editor. Nothing is stored.
    pub fn trial(rules: Rules<G>, setup: G::Setup) -> Self {
        Self { resuming: Resuming::Never, stakes: Stakes::None, ..Self::new(rules, setup) }
    }

    /// Prepares a race against a replay. The `name` of its player may be empty.
    pub fn race(rules: Rules<G>, replay: Timeline<G>, name: &str, profile: &Profile) -> Self {
        // A race can earn a medal, so do not trust the level and the par that the replay claims.
        let setup = match rules.pace.levels() {
            Some(levels) => (levels.afresh)(replay.setup()),
            None => replay.setup().clone(),
        };
        let rival = Rival::new(&rules, replay, name, profile);
        Self { rival: Some(rival), resuming: Resuming::Never, ..Self::new(rules, setup) }
    }

    /// Makes the game record its replay to this file, as well as to the shelf.
    pub fn recording_to(self, record_file: Option<File>) -> Self {
        Self { record_file, ..self }
    }

    /// Says which unfinished try the game goes on with. The usual choice is the same seed's try.
    pub fn resuming(self, resuming: Resuming) -> Self {
        Self { resuming, ..self }
    }

    /// Returns whether the game can begin.
    pub fn is_ready(&self) -> bool {
        self.rules.pace.levels().is_none_or(|levels| (levels.is_ready)(&self.setup))
    }

    /// Returns the game's levels, if the level to play is being made from its seed.
    pub fn random_level(&self) -> Option<&'static Levels<G>> {
        self.rules.pace.levels().filter(|levels| levels.is_random(&self.setup))
    }

    /// Does one frame's share of the work. The error is a sentence for the player.
    pub fn advance(&mut self) -> Result<(), String> {
        let slices = if self.random_level().is_some() { SLICES_FOR_RANDOM_LEVEL } else { 1 };
        if let Some(work) = &mut self.work {
            (0..slices).for_each(|_| work());
        }
        if let (Some(levels), Some(rival)) = (self.random_level(), &self.rival)
            && self.is_ready()
            && !(levels.is_same)(rival.setup(), &self.setup)
        {
            let noun = levels.noun;
            return Err(format!("This replay cannot be raced: its seed gives another {noun}."));
        }
        Ok(())
    }

    /// Begins the game. Call this once, when the game [is ready](Self::is_ready).
    pub fn begin(&mut self) -> Session<G> {
        let timeline = Timeline::new(self.setup.clone());
        let mut session = Session::new(self.rules.clone(), timeline, Driver::Person, self.stakes);
        session.rival = self.rival.take();
        session.resuming = self.resuming;
        session.saver.record_file = self.record_file.take();
        session
    }
}
