//! `sim`: many games at once, summed up.

use std::cmp::Reverse;
use std::ffi::OsString;
use std::time::Instant;

use engine::{Status, play};
use indicatif::ProgressBar;
use rayon::prelude::*;
use serde_json::json;

use crate::console::write_json;
use crate::playable::{Job, Playable};
use crate::{Console, Error, GameSetup, Style, program};

/// Small batches, so that no job is left alone with a long tail of games.
const BATCHES_PER_JOB: usize = 200;
/// Keeps a rate from dividing by zero.
const LEAST_SECONDS: f64 = 1e-9;

/// Who plays the games of a [`Simulation`].
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Player {
    /// The game's own autopilot.
    Autopilot,
    /// A new random action every eight ticks.
    Random,
    /// A program with its arguments. It is started for each game, and speaks the `drive` protocol.
    Program(OsString, Vec<OsString>),
}

/// How many games to play, and how. Start from the default and set what differs.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Simulation {
    /// By default the autopilot.
    pub player: Player,
    /// By default 100. Game i has the setup's seed plus i.
    pub games: u32,
    /// The games that run at once. The default, 0, is one for each core.
    pub jobs: usize,
    /// The tick at which a game is stopped. By default 36,000, which is ten minutes.
    pub max_ticks: u32,
    /// Whether to show a progress bar, if standard error is a terminal. By default not.
    pub shows_progress: bool,
}

impl Default for Simulation {
    fn default() -> Self {
        let player = Player::Autopilot;
        Self { player, games: 100, jobs: 0, max_ticks: 36_000, shows_progress: false }
    }
}

impl Console<'_> {
    /// Plays the games and writes a summary. Only its timings depend on the number of jobs.
    pub fn sim(&mut self, setup: &GameSetup, sim: &Simulation, style: Style) -> Result<(), Error> {
        let threads = rayon::ThreadPoolBuilder::new().num_threads(sim.jobs).build();
        let threads =
            threads.map_err(|error| Error::Input(format!("cannot start the jobs: {error}")))?;
        let start = Instant::now();
        let tally = threads.install(|| setup.run(sim))?;
        let seconds = start.elapsed().as_secs_f64().max(LEAST_SECONDS);
        for (seed, reason) in &tally.failures {
            self.remark("warning", format_args!("the game with seed {seed} is lost: {reason}"));
        }
        match style {
            Style::Json => write_json(self.out, &tally.json(seconds))?,
            Style::Text => {
                for line in tally.lines(seconds) {
                    self.say(line)?;
                }
            }
        }
        Ok(())
    }
}

impl Job for &Simulation {
    type Output = Result<Tally, Error>;

    fn run<G: Playable>(self, setup: &G::Setup) -> Self::Output {
        let bar = self.shows_progress.then(|| ProgressBar::new(self.games.into()));
        let bar = bar.filter(|bar| !bar.is_hidden());
        let one_game = |index: u32| {
            let seed = G::seed(setup).wrapping_add(index.into());
            let mut game = G::new(&G::with_seed(setup, seed));
            let mut failure = None;
            match &self.player {
                Player::Autopilot => play(&mut game, &mut G::autopilot(seed), self.max_ticks),
                Player::Random => play(&mut game, &mut G::random_bot(seed), self.max_ticks),
                Player::Program(name, arguments) => {
                    failure = program::play(&mut game, name, arguments, self.max_ticks)?;
                }
            }
            if let Some(bar) = &bar {
                bar.inc(1);
            }
            Ok(Tally::of(&game, seed, failure))
        };
        let batch = self.games as usize / (BATCHES_PER_JOB * rayon::current_num_threads());
        let games = (0..self.games).into_par_iter().with_max_len(batch.max(1)).map(one_game);
        let tally = games.try_reduce(Tally::default, |a, b| Ok(a.plus(b)));
        if let Some(bar) = &bar {
            bar.finish_and_clear();
        }
        tally.map(|tally| Tally { first_seed: G::seed(setup), ..tally })
    }
}

#[derive(Default)]
pub(crate) struct Tally {
    first_seed: u64,
    games: u64,
    won: u64,
    score: u64,
    ticks: u64,
    shots: Option<[u64; 2]>,
    /// A score and its seed. Among equal scores, both keep the lowest seed.
    best: Option<(u32, Reverse<u64>)>,
    worst: Option<Reverse<(u32, u64)>>,
    failures: Vec<(u64, String)>,
}

impl Tally {
    fn of(game: &impl Playable, seed: u64, failure: Option<String>) -> Self {
        let score = if failure.is_some() { 0 } else { game.score() };
        Self {
            first_seed: seed,
            games: 1,
            won: (game.status() == Status::Won).into(),
            score: score.into(),
            ticks: game.tick().into(),
            shots: game.shots(),
            best: Some((score, Reverse(seed))),
            worst: Some(Reverse((score, seed))),
            failures: failure.map(|reason| (seed, reason)).into_iter().collect(),
        }
    }

    fn plus(mut self, later: Self) -> Self {
        self.games += later.games;
        self.won += later.won;
        self.score += later.score;
        self.ticks += later.ticks;
        if let Some([hits, misses]) = later.shots {
            let [all_hits, all_misses] = self.shots.get_or_insert_default();
            *all_hits += hits;
            *all_misses += misses;
        }
        self.best = self.best.max(later.best);
        self.worst = self.worst.max(later.worst);
        self.failures.extend(later.failures);
        self
    }

    fn mean_score(&self) -> f64 {
        self.score as f64 / self.games.max(1) as f64
    }

    fn best_and_worst(&self) -> [(u32, u64); 2] {
        let (score, Reverse(seed)) = self.best.unwrap_or_default();
        [(score, seed), self.worst.unwrap_or_default().0]
    }

    fn json(&self, seconds: f64) -> serde_json::Value {
        let [best, worst] =
            self.best_and_worst().map(|(score, seed)| json!({ "score": score, "seed": seed }));
        let failure = |(seed, reason): &(u64, String)| json!({ "seed": seed, "reason": reason });
        let mut summary = json!({
            "seed": self.first_seed,
            "games": self.games,
            "won": self.won,
            "mean_score": self.mean_score(),
            "ticks": self.ticks,
            "seconds": seconds,
            "ticks_per_second": self.ticks as f64 / seconds,
            "best": best,
            "worst": worst,
            "failures": self.failures.iter().map(failure).collect::<Vec<_>>(),
        });
        if let Some([hits, misses]) = self.shots {
            summary["hits"] = hits.into();
            summary["misses"] = misses.into();
        }
        summary
    }

    fn lines(&self, seconds: f64) -> Vec<String> {
        let Self { games, won, ticks, first_seed, .. } = *self;
        let [(best, best_seed), (worst, worst_seed)] = self.best_and_worst();
        let mut lines = vec![
            format!("games       {games}, from seed {first_seed}"),
            format!("won         {won} ({:.1}%)", 100.0 * won as f64 / games.max(1) as f64),
            format!("mean score  {:.1}", self.mean_score()),
            format!("best        {best} (seed {best_seed})"),
            format!("worst       {worst} (seed {worst_seed})"),
        ];
        if let Some([hits, misses]) = self.shots {
            lines.push(format!("hits        {hits}, misses {misses}"));
        }
        if !self.failures.is_empty() {
            lines.push(format!("bot failed  {}, each scored 0", self.failures.len()));
        }
        let rate = ticks as f64 / seconds;
        lines.push(format!("ticks       {ticks} in {seconds:.2} s ({rate:.0} a second)"));
        lines
    }
}
