//! `sim`: lets one bot or a whole class play many games, and prints a summary.
//!
//! `game` plays each game, which gives an `outcome`. `tally` adds the outcomes up, and `summary`
//! prints the sums.

mod game;
mod outcome;
mod summary;
mod tally;

use std::collections::BTreeSet;
use std::sync::Mutex;
use std::sync::atomic::AtomicBool;
use std::time::Instant;

use engine::ArcadeGame;

use crate::batch::results::Results;
use crate::batch::{Batch, Plan, check_entrants, file_stems};
use crate::games::with_game;
use crate::playable::Playable;
use crate::{Console, Entrant, Error, GameSetup, Player, Simulation, Style};
use game::Fixture;
use outcome::Outcome;
use summary::Summary;
use tally::Tally;

/// The least time that is reported, so that a rate never divides by zero.
const LEAST_SECONDS: f64 = 1e-9;

impl Console<'_> {
    /// Plays the games and prints a summary. Only the summary's timings depend on the number of
    /// jobs.
    pub fn sim(&mut self, setup: &GameSetup, sim: &Simulation, style: Style) -> Result<(), Error> {
        self.sim_each(&[(setup.mode(), setup.clone())], sim, style, &AtomicBool::new(false))
    }

    /// Does the same as [`sim`](Self::sim) for several setups, each with its name for the results.
    /// If another thread sets `stop`, this method ends the bot programs, reports the finished
    /// games, and returns an error.
    pub fn sim_each(
        &mut self,
        setups: &[(String, GameSetup)],
        sim: &Simulation,
        style: Style,
        stop: &AtomicBool,
    ) -> Result<(), Error> {
        let schedule = Schedule::new(setups, sim)?;
        let plan = Plan { games: schedule.groups() as u64 * schedule.games, games_per_share: 1 };
        let mut results = Results::open(sim, |row| schedule.number_of(row))?;
        let batch = Batch::new(sim, stop, self)?;
        results.iter_mut().for_each(|results| results.report_kept(self));
        for (_, setup) in setups {
            with_game!(setup, |G, setup| G::prepare(setup, self));
        }
        let mut tallies = vec![Tally::default(); schedule.groups()];
        let mut done = BTreeSet::new();
        for (number, row) in results.iter_mut().flat_map(|results| results.rows().iter()) {
            if let Some(number) =
                number.filter(|&it| plan.includes(it, sim.part) && done.insert(it))
            {
                tallies[schedule.group_of(number)].add(&Tally::of(row));
            }
        }

        let (start, tallies) = (Instant::now(), Mutex::new(tallies));
        let played = batch.play_all(&plan, &done, |number| {
            let Some(outcome) = schedule.play(number, &batch) else { return Ok(()) };
            // With a lone program, there is no need to wait and see whether another one starts.
            if schedule.entrants.len() == 1 {
                batch.check_starts()?;
            }
            tallies.lock().expect("no thread panics")[schedule.group_of(number)]
                .add(&Tally::of(&outcome));
            results.as_ref().inspect(|results| results.add(number, outcome));
            Ok(())
        });
        played.inspect_err(|_| results.take().into_iter().for_each(Results::abandon))?;
        let summary = Summary {
            bots: schedule.entrants.iter().map(|entrant| entrant.name.as_str()).collect(),
            setups: setups.iter().map(|(name, _)| name.as_str()).collect(),
            tallies: tallies.into_inner().expect("no thread panics"),
            first_seed: setups.first().map_or(0, |(_, setup)| seed_of(setup)),
            seconds: start.elapsed().as_secs_f64().max(LEAST_SECONDS),
        };
        let finished = batch.finish(&plan, summary.games(), results);
        finished.and(summary.print(style, self))
    }
}

fn seed_of(setup: &GameSetup) -> u64 {
    with_game!(setup, |G, setup| G::seed(setup))
}

/// Numbers the games of a simulation. Each bot's games on each setup form a *group*.
struct Schedule<'a> {
    entrants: Vec<Entrant>,
    setups: &'a [(String, GameSetup)],
    /// The number of games in a group.
    games: u64,
    /// The start of the names of each group's files.
    stems: Vec<String>,
}

impl<'a> Schedule<'a> {
    fn new(setups: &'a [(String, GameSetup)], sim: &Simulation) -> Result<Self, Error> {
        let mut entrants = sim.bots.clone();
        let mut stems = file_stems(setups.iter().map(|(name, _)| name.as_str()));
        if entrants.is_empty() {
            entrants.push(Entrant::new(sim.player.usual_name(), sim.player.clone()));
        } else {
            let bots = file_stems(entrants.iter().map(|entrant| entrant.name.as_str()));
            stems = bots
                .iter()
                .flat_map(|bot| stems.iter().map(move |setup| format!("{bot}.{setup}")))
                .collect();
        }
        check_entrants(&entrants)?;
        if entrants.iter().any(|entrant| matches!(entrant.player, Player::Skilled(_))) {
            return Err(Error::Usage(
                "easy, good and hard play only in match; sim has auto and random".into(),
            ));
        }
        Ok(Self { entrants, setups, games: sim.games.into(), stems })
    }

    fn groups(&self) -> usize {
        self.entrants.len() * self.setups.len()
    }

    fn group_of(&self, number: u64) -> usize {
        (number / self.games) as usize
    }

    /// Returns the number of the game that a kept row is about.
    fn number_of(&self, row: &mut Outcome) -> Option<u64> {
        if let ([only], "") = (&self.entrants[..], row.bot.as_str()) {
            row.bot.clone_from(&only.name);
        }
        let bot = self.entrants.iter().position(|entrant| entrant.name == row.bot)?;
        let setup = self.setups.iter().position(|(name, _)| name.trim() == row.setup.trim())?;
        let offset = row.seed.wrapping_sub(seed_of(&self.setups[setup].1));
        (offset < self.games)
            .then(|| (bot * self.setups.len() + setup) as u64 * self.games + offset)
    }

    fn play(&self, number: u64, batch: &Batch) -> Option<Outcome> {
        let group = self.group_of(number);
        let (setup_name, setup) = &self.setups[group % self.setups.len()];
        let entrant = &self.entrants[group / self.setups.len()];
        let fixture = Fixture {
            entrant,
            setup_name,
            offset: number % self.games,
            stem: &self.stems[group],
            batch,
        };
        with_game!(setup, |G, setup| fixture.play::<G>(setup))
    }
}
