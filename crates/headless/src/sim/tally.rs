//! Adds up the outcomes of many games, and formats the totals as text or JSON.

use std::cmp::Reverse;

use serde::Serialize;
use serde_json::json;

use super::outcome::{Ending, Outcome};

#[derive(Clone, Default)]
pub(super) struct Tally {
    first_seed: u64,
    pub(super) games: u64,
    /// The number of games with each ending, in the order of [`Ending::ALL`].
    endings: [u64; Ending::ALL.len()],
    score: u64,
    ticks: u64,
    shots: Option<[u64; 2]>,
    /// The best score and its seed. Among equal scores, both `best` and `worst` keep the lowest
    /// seed.
    best: Option<(u32, Reverse<u64>)>,
    worst: Option<Reverse<(u32, u64)>>,
    pub(super) failures: Vec<Failure>,
}

/// A game in which the program failed. Failures are sorted by bot, then by setup, then by seed.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(super) struct Failure {
    pub(super) bot: String,
    pub(super) setup: String,
    pub(super) seed: u64,
    pub(super) reason: String,
}

impl Tally {
    pub(super) fn of(game: &Outcome) -> Self {
        let Outcome { seed, score, .. } = *game;
        let failure = |reason: &String| Failure {
            bot: game.bot.clone(),
            setup: game.setup.clone(),
            seed,
            reason: reason.clone(),
        };
        Self {
            first_seed: seed,
            games: 1,
            endings: Ending::ALL.map(|ending| (ending == game.ending).into()),
            score: score.into(),
            ticks: game.ticks.into(),
            shots: game.shots,
            best: Some((score, Reverse(seed))),
            worst: Some(Reverse((score, seed))),
            failures: game.reason.iter().map(failure).collect(),
        }
    }

    pub(super) fn add(&mut self, later: &Self) {
        self.games += later.games;
        for (count, more) in self.endings.iter_mut().zip(later.endings) {
            *count += more;
        }
        self.score += later.score;
        self.ticks += later.ticks;
        if let Some([hits, misses]) = later.shots {
            let [all_hits, all_misses] = self.shots.get_or_insert_default();
            *all_hits += hits;
            *all_misses += misses;
        }
        self.best = self.best.max(later.best);
        self.worst = self.worst.max(later.worst);
        self.failures.extend(later.failures.iter().cloned());
    }

    /// Adds up tallies whose games began at this seed.
    pub(super) fn sum<'a>(first_seed: u64, tallies: impl IntoIterator<Item = &'a Self>) -> Self {
        let mut sum = Self { first_seed, ..Self::default() };
        tallies.into_iter().for_each(|tally| sum.add(tally));
        sum.failures.sort();
        sum
    }

    pub(super) fn won(&self) -> u64 {
        self.endings[Ending::Won as usize]
    }

    fn endings(&self) -> impl Iterator<Item = (&'static str, u64)> {
        Ending::ALL.map(Ending::name).into_iter().zip(self.endings)
    }

    pub(super) fn endings_text(&self) -> String {
        let endings = self.endings().filter(|&(_, count)| count > 0);
        endings.map(|(name, count)| format!("{count} {name}")).collect::<Vec<_>>().join(", ")
    }

    /// Returns the short summary of one setup, for the list of setups.
    pub(super) fn brief_json(&self, setup: &str) -> serde_json::Value {
        json!({ "setup": setup, "games": self.games, "won": self.won(), "mean_score": self.mean_score() })
    }

    pub(super) fn brief_line(&self, setup: &str) -> String {
        let (won, games, mean) = (self.won(), self.games, self.mean_score());
        format!("{setup}: won {won} of {games}, mean score {mean:.1}")
    }

    pub(super) fn mean_score(&self) -> f64 {
        self.score as f64 / self.games.max(1) as f64
    }

    fn best_and_worst(&self) -> [(u32, u64); 2] {
        let (score, Reverse(seed)) = self.best.unwrap_or_default();
        [(score, seed), self.worst.unwrap_or_default().0]
    }

    pub(super) fn json(&self, seconds: f64) -> serde_json::Value {
        let [best, worst] =
            self.best_and_worst().map(|(score, seed)| json!({ "score": score, "seed": seed }));
        let mut summary = json!({
            "seed": self.first_seed,
            "games": self.games,
            "won": self.won(),
            "endings": serde_json::Value::from_iter(self.endings()),
            "mean_score": self.mean_score(),
            "ticks": self.ticks,
            "seconds": seconds,
            "ticks_per_second": self.ticks as f64 / seconds,
            "best": best,
            "worst": worst,
            "failures": self.failures,
        });
        if let Some([hits, misses]) = self.shots {
            summary["hits"] = hits.into();
            summary["misses"] = misses.into();
        }
        summary
    }

    pub(super) fn lines(&self, seconds: f64) -> Vec<String> {
        let Self { games, ticks, first_seed, .. } = *self;
        let won = self.won();
        let [(best, best_seed), (worst, worst_seed)] = self.best_and_worst();
        let mut lines = vec![
            format!("games       {games}, from seed {first_seed}"),
            format!("won         {won} ({:.1}%)", 100.0 * won as f64 / games.max(1) as f64),
            format!("endings     {}", self.endings_text()),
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
