//! Measures `match` and `rank`.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use super::{Bench, Rows, median};
use crate::workspace::output;

const RUNS: usize = 3;
const DUEL_PAIRS: u32 = 500;
const TAG_PAIRS: u32 = 20;
/// A game of Tag lasts 90 seconds, and a step is 8 ticks.
const TAG_STEPS: u32 = 90 * 60 / 8;
/// A program that answers at once.
const IDLE_BOT: &str = r#"sed -u 's/.*/{"action": "wait"}/'"#;
const RANKED_BOTS: u64 = 200;

impl Bench<'_> {
    pub(super) fn contests(&self) -> Result<Rows> {
        let mut rows = Rows::new();
        for bots in [["easy", "good"], ["good", "hard"], ["hard", "twin=hard"]] {
            let [seconds, _] = self.usage(&contest("duel", DUEL_PAIRS, bots))?;
            let name = format!("Games of Duel a second, `{}` against `{}`", bots[0], bots[1]);
            rows.push((name, format!("{:.0}", f64::from(2 * DUEL_PAIRS) / seconds)));
        }
        rows.push((
            "A step of Tag between two programs, for the referee".into(),
            self.step_time()?,
        ));
        for games in [100_000, 1_000_000] {
            write_results(&self.scratch.path().join("results.csv"), games)?;
            let [seconds, kibibytes] = self.usage(&["rank".into(), "results.csv".into()])?;
            let figure = format!("{seconds:.2} s, {:.0} MB", kibibytes * 1024.0 / 1e6);
            rows.push((format!("`rank`, {games} rows of {RANKED_BOTS} bots"), figure));
        }
        Ok(rows)
    }

    /// Returns the median seconds and the median peak memory of a `tricade` command.
    fn usage(&self, arguments: &[String]) -> Result<[f64; 2]> {
        let (mut times, mut peaks) = (Vec::new(), Vec::new());
        for _ in 0..RUNS {
            let mut command = Command::new("time");
            command.args(["--format=%M", "--output=peak"]).arg(self.program()).args(arguments);
            let start = Instant::now();
            output(command.current_dir(&self.scratch))?;
            times.push(start.elapsed().as_secs_f64());
            peaks.push(fs::read_to_string(self.scratch.path().join("peak"))?.trim().parse()?);
        }
        Ok([median(times), median(peaks)])
    }

    /// Returns the processor time that the referee's own process spends on a step. Linux keeps that
    /// time for a process that has ended, until its parent has waited for it.
    fn step_time(&self) -> Result<String> {
        const CLOCK_TICKS_PER_SECOND: f64 = 100.0;
        let bots = ["one", "other"].map(|name| format!("{name}={IDLE_BOT}"));
        let mut command = Command::new(self.program());
        command.args(contest("tag", TAG_PAIRS, [&bots[0], &bots[1]]));
        let mut child = command.stdout(Stdio::null()).spawn()?;
        let status = loop {
            let status = fs::read_to_string(format!("/proc/{}/stat", child.id()))?;
            if let Some((_, fields)) = status.split_once(") Z ") {
                break fields.to_owned();
            }
            std::thread::sleep(Duration::from_millis(50));
        };
        ensure!(child.wait()?.success(), "the match failed");
        // After the state come ten other fields, and then the user time and the system time.
        let ticks = status.split(' ').skip(10).take(2).map(|field| field.parse::<f64>().ok());
        let seconds = ticks.sum::<Option<f64>>().context("no times")? / CLOCK_TICKS_PER_SECOND;
        Ok(format!("{:.0} µs", 1e6 * seconds / f64::from(2 * TAG_PAIRS * TAG_STEPS)))
    }
}

fn contest(game: &str, pairs: u32, [one, other]: [&str; 2]) -> Vec<String> {
    let options = format!("match {game} --pairs {pairs} --seed 1 --jobs 1");
    options.split(' ').chain(["--bot", one, "--bot", other]).map(String::from).collect()
}

/// Writes the results of a made-up round robin, in which a bot with a higher number is stronger.
fn write_results(path: &Path, games: usize) -> Result<()> {
    /// Multiples of this number, modulo 1, are spread evenly.
    const GOLDEN_RATIO: f64 = 1.618_033_988_749_895;
    let mut file = BufWriter::new(File::create(path)?);
    writeln!(file, "game,seed,first,second,first_score,second_score,result,ending,reason")?;
    let pairings = || (0..RANKED_BOTS).flat_map(|one| (0..one).map(move |other| (one, other)));
    let pairs = (0..).flat_map(|seed: u64| pairings().map(move |pairing| (seed, pairing)));
    let seatings = pairs.flat_map(|(seed, (one, other))| [(seed, one, other), (seed, other, one)]);
    for (number, (seed, first, second)) in seatings.take(games).enumerate() {
        let chance = (1 + first) as f64 / (2 + first + second) as f64;
        let first_wins = (number as f64 * GOLDEN_RATIO).fract() < chance;
        let result = if first_wins { "9,1,first" } else { "1,9,second" };
        writeln!(file, "duel,{seed},bot{first},bot{second},{result},played,")?;
    }
    Ok(file.flush()?)
}
