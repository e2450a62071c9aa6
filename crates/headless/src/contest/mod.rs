//! `match` plays bots against each other at a game for two, and `rank` rates the bots of results
//! files.
//!
//! `referee` plays one game, which gives a `row`. The `ledger` collects rows, `ratings` does the
//! statistics, and the `standings` are printed or made into a `page`.

mod ledger;
mod page;
mod ratings;
mod referee;
mod row;
mod standings;

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::atomic::AtomicBool;

use engine::seats::Setup;
use mine_game::duel::DuelGame;
use monster_game::scapegoat::ScapegoatGame;
use pacman_game::tag::TagGame;

use crate::batch::results::Results;
use crate::batch::table::read_rows;
use crate::batch::{Batch, Plan, check_entrants, file_stems};
use crate::for_two::Seated;
use crate::{Console, Entrant, Error, GameSetup, Simulation, Style};
use ledger::Ledger;
pub use page::ReportPage;
use row::MatchRow;
use standings::Standings;

impl Console<'_> {
    /// Plays a round robin between the simulation's `bots`, and prints their ratings. If another
    /// thread sets `stop`, this method reports the finished games, and returns an error.
    pub fn contest(
        &mut self,
        setup: &GameSetup,
        sim: &Simulation,
        style: Style,
        stop: &AtomicBool,
    ) -> Result<(), Error> {
        match setup {
            GameSetup::Tag(setup) => self.round_robin::<TagGame>(setup, sim, style, stop),
            GameSetup::Scapegoat(setup) => {
                self.round_robin::<ScapegoatGame>(setup, sim, style, stop)
            }
            GameSetup::Duel(setup) => self.round_robin::<DuelGame>(setup, sim, style, stop),
            _ => Err(Error::Usage(format!(
                "{} is for one player; match plays tag, scapegoat and duel",
                setup.name()
            ))),
        }
    }

    fn round_robin<G: Seated>(
        &mut self,
        setup: &Setup,
        sim: &Simulation,
        style: Style,
        stop: &AtomicBool,
    ) -> Result<(), Error> {
        let schedule = Schedule::new(setup.seed, sim)?;
        let plan =
            Plan { games: 2 * schedule.pairs * schedule.pairings.len() as u64, games_per_share: 2 };
        let mut results = Results::open(sim, |row: &mut MatchRow| {
            schedule.number_of(row).filter(|_| row.game == G::ID)
        })?;
        let batch = Batch::new(sim, stop, self)?;
        results.iter_mut().for_each(|results| results.report_kept(self));
        let (mut ledger, mut done) = (Ledger::default(), BTreeSet::new());
        for (number, row) in results.iter_mut().flat_map(|results| results.rows().iter()) {
            if number.is_some_and(|it| plan.includes(it, sim.part) && done.insert(it)) {
                ledger.add(row).map_err(Error::Input)?;
            }
        }

        let ledger = Mutex::new(ledger);
        let lock = || ledger.lock().expect("no thread panics");
        let played = batch.play_all(&plan, &done, |number| {
            let (seed, seats) = schedule.game(number);
            let stem = format!("{}.{}.{seed}", schedule.stems[seats[0]], schedule.stems[seats[1]]);
            let Some((mut row, tape)) =
                referee::play::<G>(seed, seats.map(|it| &schedule.entrants[it]), &stem, &batch)
            else {
                return Ok(());
            };
            // Only the closest game of each two bots needs a code, and making a code is slow.
            if results.is_some() && lock().is_closest(&row) {
                row.code = engine::share::replay_code(&tape.timeline(), "").ok();
            }
            lock().add(&row).map_err(Error::Input)?;
            results.as_ref().inspect(|results| results.add(number, row));
            Ok(())
        });
        played.inspect_err(|_| results.take().into_iter().for_each(Results::abandon))?;
        let ledger = ledger.into_inner().expect("no thread panics");
        for (number, row) in results.iter_mut().flat_map(Results::rows) {
            if number.is_some_and(|it| plan.includes(it, sim.part)) && !ledger.is_closest(row) {
                row.code = None;
            }
        }
        let standings = Standings::of(ledger);
        let finished = batch.finish(&plan, standings.games, results);
        finished.and(standings.print(style, self))
    }

    /// Rates the bots in the results files of contests, and prints the ratings. A game that stands
    /// twice counts once.
    pub fn rank(
        &mut self,
        files: &[PathBuf],
        page: Option<&ReportPage>,
        style: Style,
    ) -> Result<(), Error> {
        let mut ledger = Ledger::default();
        for path in files {
            let text = engine::decode_text(
                &std::fs::read(path).map_err(|error| Error::in_file(path, error))?,
            );
            read_rows(path, &text, |row| ledger.add(&row))?;
        }
        let standings = Standings::of(ledger);
        if standings.games == 0 {
            return Err(Error::Input("the results hold no games".into()));
        }
        standings.warn_of_gaps(self);
        page.map_or(Ok(()), |page| page.write(&standings))?;
        standings.print(style, self)
    }
}

/// Numbers the games of a round robin. The bots are sorted by name, so that the numbers do not
/// depend on the order in which the bots were given. All pairings play the first seed before any
/// plays the second, so that a contest which is stopped early is still fair.
struct Schedule {
    entrants: Vec<Entrant>,
    stems: Vec<String>,
    /// Each two bots, as their indices, with the lower index first.
    pairings: Vec<[usize; 2]>,
    indices: BTreeMap<String, usize>,
    first_seed: u64,
    pairs: u64,
}

impl Schedule {
    fn new(first_seed: u64, sim: &Simulation) -> Result<Self, Error> {
        check_entrants(&sim.bots)?;
        if sim.bots.len() < 2 {
            return Err(Error::Usage(
                "a match needs at least two bots, such as --bot easy --bot good".into(),
            ));
        }
        let mut entrants = sim.bots.clone();
        entrants.sort_by(|one, other| one.name.cmp(&other.name));
        let count = entrants.len();
        Ok(Self {
            stems: file_stems(entrants.iter().map(|entrant| entrant.name.as_str())),
            pairings: (0..count)
                .flat_map(|one| (one + 1..count).map(move |other| [one, other]))
                .collect(),
            indices: entrants.iter().map(|entrant| entrant.name.clone()).zip(0..).collect(),
            entrants,
            first_seed,
            pairs: sim.games.into(),
        })
    }

    /// Returns a game's seed, and the index of the bot in each seat.
    fn game(&self, number: u64) -> (u64, [usize; 2]) {
        let (pair, pairings) = (number / 2, self.pairings.len() as u64);
        let [one, other] = self.pairings[(pair % pairings) as usize];
        let seats = if number.is_multiple_of(2) { [one, other] } else { [other, one] };
        (self.first_seed.wrapping_add(pair / pairings), seats)
    }

    fn number_of(&self, row: &MatchRow) -> Option<u64> {
        let [first, second] = [*self.indices.get(&row.first)?, *self.indices.get(&row.second)?];
        let pairing = self.pairings.binary_search(&[first.min(second), first.max(second)]).ok()?;
        let offset =
            Some(row.seed.wrapping_sub(self.first_seed)).filter(|&offset| offset < self.pairs)?;
        Some(2 * (offset * self.pairings.len() as u64 + pairing as u64) + u64::from(first > second))
    }
}
