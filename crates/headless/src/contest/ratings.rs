//! Rates bots by the Bradley-Terry model, in which a bot of strength `a` beats a bot of strength `b`
//! with the probability `a / (a + b)`.
//!
//! The intervals come from the *bootstrap*: the pairs of games are drawn again at random, many times
//! over, and each such sample is rated. The two games of a pair share a seed, so they are drawn
//! together.

use engine::Random;

/// A lead of this many rating points means odds of ten to one, as on Elo's scale.
const POINTS_PER_DECADE: f64 = 400.0;
/// Each bot is credited with this many wins, and as many losses, against a bot of average strength.
/// So a bot that wins or loses every game still has a finite rating.
const PRIOR_GAMES: f64 = 0.5;
const SAMPLES: usize = 400;
/// This many samples lie beyond each end of an interval, which leaves 95% within it.
const TAIL_SAMPLES: usize = SAMPLES / 40;
/// A fit ends once no strength changes by more than this share in a sweep. A sample needs less care.
const TOLERANCE: f64 = 1e-7;
const SAMPLE_TOLERANCE: f64 = 1e-3;
const MOST_SWEEPS: u32 = 2000;

/// The games that two bots played on one seed.
#[derive(Clone, Copy)]
pub(super) struct PairResult {
    /// The two bots, with the lower index first.
    pub(super) bots: [u16; 2],
    /// Each bot's half points: 2 for each win, and 1 for each draw.
    pub(super) half_points: [u8; 2],
}

pub(super) struct Ratings {
    /// Each bot's rating. The mean is 0.
    pub(super) ratings: Vec<f64>,
    /// The bots' ratings in each sample.
    samples: Vec<Vec<f64>>,
}

impl Ratings {
    /// Rates this many bots. The same pairs in the same order always give the same ratings.
    pub(super) fn of(bots: usize, pairs: &[PairResult]) -> Self {
        let mut table =
            Table { bots, wins: vec![[0.0; 2]; bots * bots], priors: vec![[PRIOR_GAMES; 2]; bots] };
        table.fill(pairs.iter().copied());
        let strengths = table.fit(vec![1.0; bots], TOLERANCE);
        let mut random = Random::new(0);
        let sample = |_| {
            // The credited games vary too. Otherwise a bot that won everything would seem certain.
            table.priors.fill_with(|| [(); 2].map(|()| PRIOR_GAMES * exponential(&mut random)));
            table.fill(pairs.iter().map(|_| pairs[random.below(pairs.len() as u32) as usize]));
            to_ratings(&table.fit(strengths.clone(), SAMPLE_TOLERANCE))
        };
        Self { samples: (0..SAMPLES).map(sample).collect(), ratings: to_ratings(&strengths) }
    }

    /// Returns the 95% interval of a bot's rating.
    pub(super) fn interval(&self, bot: usize) -> [f64; 2] {
        let [low, high] = self.middle_of(|ratings| ratings[bot]);
        [low.min(self.ratings[bot]), high.max(self.ratings[bot])]
    }

    /// Returns whether one bot is ahead of another in the whole 95% interval of their difference.
    pub(super) fn is_surely_ahead(&self, one: usize, other: usize) -> bool {
        let [low, _] = self.middle_of(|ratings| ratings[one] - ratings[other]);
        low > 0.0
    }

    fn middle_of(&self, measure: impl Fn(&Vec<f64>) -> f64) -> [f64; 2] {
        let mut values: Vec<f64> = self.samples.iter().map(measure).collect();
        values.sort_by(f64::total_cmp);
        [values[TAIL_SAMPLES - 1], values[SAMPLES - TAIL_SAMPLES]]
    }
}

/// Returns a positive random number whose mean is 1.
fn exponential(random: &mut Random) -> f64 {
    const STEPS: u32 = 1000;
    -((f64::from(random.below(STEPS)) + 0.5) / f64::from(STEPS)).ln()
}

fn to_ratings(strengths: &[f64]) -> Vec<f64> {
    strengths.iter().map(|strength| POINTS_PER_DECADE * strength.log10()).collect()
}

/// How often each bot has beaten each other bot.
struct Table {
    bots: usize,
    /// For each bot and each opponent, the bot's wins and its losses.
    wins: Vec<[f32; 2]>,
    /// Each bot's credited wins and losses.
    priors: Vec<[f64; 2]>,
}

impl Table {
    fn fill(&mut self, pairs: impl Iterator<Item = PairResult>) {
        let bots = self.bots;
        self.wins.fill([0.0; 2]);
        for PairResult { bots: [one, other], half_points } in pairs {
            let cell = &mut self.wins[usize::from(one) * bots + usize::from(other)];
            *cell = [0, 1].map(|side| cell[side] + f32::from(half_points[side]) / 2.0);
        }
        for (one, other) in (0..bots).flat_map(|one| (one + 1..bots).map(move |other| (one, other)))
        {
            let [wins, losses] = self.wins[one * bots + other];
            self.wins[other * bots + one] = [losses, wins];
        }
    }

    /// Improves the strengths until they explain the table best, by the iteration in M. E. J. Newman,
    /// "Efficient computation of rankings from pairwise comparisons" (2023).
    fn fit(&self, mut strengths: Vec<f64>, tolerance: f64) -> Vec<f64> {
        for _ in 0..MOST_SWEEPS {
            let before = strengths.clone();
            for (bot, row) in self.wins.chunks(self.bots.max(1)).enumerate() {
                let own = strengths[bot];
                let [mut upward, mut downward] = self.priors[bot].map(|games| games / (own + 1.0));
                for (&[wins, losses], &opponent) in row.iter().zip(&strengths) {
                    let share = 1.0 / (own + opponent);
                    upward += f64::from(wins) * opponent * share;
                    downward += f64::from(losses) * share;
                }
                strengths[bot] = upward / downward;
            }
            let geometric_mean =
                (strengths.iter().map(|it| it.ln()).sum::<f64>() / self.bots as f64).exp();
            strengths.iter_mut().for_each(|strength| *strength /= geometric_mean);
            if strengths
                .iter()
                .zip(before)
                .all(|(now, before)| (now / before - 1.0).abs() < tolerance)
            {
                break;
            }
        }
        strengths
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn repeated(half_points: [u8; 2], count: usize) -> Vec<PairResult> {
        vec![PairResult { bots: [0, 1], half_points }; count]
    }

    #[test]
    fn odds_of_ten_to_one_are_400_points_and_a_draw_is_half_a_win() {
        let pairs = [repeated([4, 0], 9000), repeated([2, 2], 2000)].concat();
        let ratings = Ratings::of(2, &pairs).ratings;
        assert!(
            (ratings[0] - 200.0).abs() < 0.1 && (ratings[0] + ratings[1]).abs() < 1e-6,
            "{ratings:?}"
        );
    }

    #[test]
    fn a_bot_that_wins_everything_has_a_finite_rating_with_room_for_doubt() {
        let ratings = Ratings::of(2, &repeated([4, 0], 5));
        let [low, high] = ratings.interval(0);
        assert!(0.0 < low && low + 100.0 < high && high < 1000.0, "{low} to {high}");
    }

    #[test]
    fn the_intervals_hold_the_true_ratings_about_95_times_in_100() {
        const TRUTH: [f64; 5] = [-250.0, -60.0, 0.0, 90.0, 220.0];
        const CONTESTS: u32 = 200;
        const PAIRS: usize = 25;
        let mut random = Random::new(1);
        let mut held = 0;
        for _ in 0..CONTESTS {
            let mut pairs = Vec::new();
            for (one, other) in (0..5).flat_map(|one| (one + 1..5).map(move |other| (one, other))) {
                let chance =
                    1.0 / (1.0 + 10_f64.powf((TRUTH[other] - TRUTH[one]) / POINTS_PER_DECADE));
                for _ in 0..PAIRS {
                    let wins = (0..2)
                        .filter(|_| f64::from(random.below(10_000)) < 10_000.0 * chance)
                        .count() as u8;
                    pairs.push(PairResult {
                        bots: [one as u16, other as u16],
                        half_points: [2 * wins, 4 - 2 * wins],
                    });
                }
            }
            let ratings = Ratings::of(TRUTH.len(), &pairs);
            let holds = |&bot: &usize| matches!(ratings.interval(bot), [low, high] if (low..=high).contains(&TRUTH[bot]));
            held += (0..TRUTH.len()).filter(holds).count();
        }
        println!("{held} of 1,000 intervals hold the truth");
        assert!((925..=975).contains(&held), "{held} of 1,000");
    }
}
