//! Measures every figure in `docs/performance.md`. If a measurement needs a tool that is missing,
//! the measurement is skipped, and the output says so.

mod contests;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::workspace::{Workspace, cargo, json, output, run};

/// How many times throughput is measured with one job and then with two jobs.
const THROUGHPUT_PAIRS: usize = 21;
const ROUND_TRIP_RUNS: usize = 5;
const CLIP_RUNS: usize = 3;

type Rows = Vec<(String, String)>;

struct Bench<'a> {
    workspace: &'a Workspace,
    scratch: tempfile::TempDir,
}

pub fn run_all(workspace: &Workspace, only_contests: bool) -> Result<()> {
    run(&mut cargo("build --release --package frontend"))?;
    let bench = Bench { workspace, scratch: tempfile::tempdir()? };
    if only_contests {
        print_table(&bench.contests()?);
        return Ok(());
    }
    let mut rows =
        [bench.criterion()?, bench.autopilots()?, bench.throughput()?, bench.clips()?].concat();
    let optional = [
        ("Instructions (needs valgrind)", bench.instructions()),
        ("Contests (needs Linux and GNU time)", bench.contests()),
        ("Round trips (needs python3)", bench.round_trips()),
        ("Frames (needs a display)", bench.frames()),
        ("Memory (needs Linux and a display)", bench.memory()),
    ];
    for (name, measured) in optional {
        rows.extend(measured.unwrap_or_else(|error| {
            eprintln!("{name}: {error:#}");
            vec![(name.into(), "not measured".into())]
        }));
    }
    print_table(&rows);
    Ok(())
}

fn print_table(rows: &Rows) {
    let width = rows.iter().map(|(name, _)| name.len()).max().unwrap_or(0);
    println!("\n| {:width$} | Figure |\n|-{}-|---|", "Measure", "-".repeat(width));
    for (name, figure) in rows {
        println!("| {name:width$} | {figure} |");
    }
}

fn number(value: &Value) -> Result<f64> {
    value.as_f64().context("a figure is missing")
}

fn median(mut figures: Vec<f64>) -> f64 {
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}

impl Bench<'_> {
    fn program(&self) -> PathBuf {
        self.workspace.target.join("release").join("tricade")
    }

    fn tricade(&self, arguments: &str) -> Command {
        let mut command = Command::new(self.program());
        command.args(arguments.split(' ')).env("TRICADE_DATA_DIR", self.scratch.path());
        command
    }

    fn sim(&self, arguments: &str) -> Result<Value> {
        json(&mut self.tricade(&format!("sim {arguments} --seed 1 --json")))
    }

    /// Writes a generated square maze into the scratch folder.
    fn write_maze(&self, name: &str, side: u32) -> Result<()> {
        let maze = output(&mut self.tricade(&format!("generate --seed 1 --size {side}x{side}")))?;
        Ok(fs::write(self.scratch.path().join(name), maze)?)
    }

    fn criterion(&self) -> Result<Rows> {
        let home = self.scratch.path().join("criterion");
        run(cargo("bench --package benches --bench figures").env("CRITERION_HOME", &home))?;
        let mut rows = Rows::new();
        for folder in fs::read_dir(home)? {
            let folder = folder?.path().join("new");
            let read = |name| -> Result<Value> {
                Ok(serde_json::from_slice(&fs::read(folder.join(name))?)?)
            };
            let time = number(&read("estimates.json")?["median"]["point_estimate"])?;
            let figure = match time {
                ..1e4 => format!("{time:.1} ns"),
                _ => format!("{:.2} ms", time / 1e6),
            };
            let title = read("benchmark.json")?["title"].as_str().unwrap_or_default().into();
            rows.push((title, figure));
        }
        rows.sort();
        Ok(rows)
    }

    fn autopilots(&self) -> Result<Rows> {
        let mazes = ["classic", "crossroads", "river", "rings", "plaza", "random"];
        let setups = mazes.map(|maze| format!("pacman --maze {maze}")).into_iter();
        let row = |setup: String| {
            let sum = self.sim(&format!("{setup} --games 200"))?;
            let result = match &sum["misses"] {
                Value::Null => format!("{} won", sum["won"]),
                misses => format!("{} hits, {misses} misses", sum["hits"]),
            };
            let figure = format!("{result}, in {:.1} s", number(&sum["seconds"])?);
            Ok((format!("Autopilot, 200 games of `{setup}`"), figure))
        };
        setups.chain(["monsters".into(), "mines --challenge".into()]).map(row).collect()
    }

    /// Measures throughput. Runs with one job alternate with runs with two jobs, so that any other
    /// load on the machine affects both alike.
    fn throughput(&self) -> Result<Rows> {
        let rate = |jobs| {
            let setup = format!("pacman --maze classic --bot random --games 8000 --jobs {jobs}");
            number(&self.sim(&setup)?["ticks_per_second"])
        };
        let pairs =
            (0..THROUGHPUT_PAIRS).map(|_| Ok((rate(1)?, rate(2)?))).collect::<Result<Vec<_>>>()?;
        let one = median(pairs.iter().map(|&(one, _)| one).collect());
        let gain = median(pairs.iter().map(|(one, two)| two / one).collect());
        Ok(vec![
            ("Pacman ticks a second, one job".into(), format!("{:.1} million", one / 1e6)),
            ("Two jobs against one".into(), format!("{gain:.2} times")),
        ])
    }

    /// Measures the time and the size of each game's usual clip, in the autopilot's play.
    fn clips(&self) -> Result<Rows> {
        let scores = ["pacman --maze classic", "rush", "monsters", "mines --challenge"];
        let row = |setup: &str| {
            let folder = tempfile::tempdir()?;
            output(
                self.tricade(&format!("sim {setup} --seed 7 --games 1 --record"))
                    .arg(folder.path()),
            )?;
            let replay = fs::read_dir(&folder)?.next().context("no replay was recorded")??.path();
            let gif = folder.path().join("clip.gif");
            let time = |_| {
                let start = Instant::now();
                run(self.tricade("film").arg(&replay).arg(&gif))?;
                Ok(start.elapsed().as_secs_f64())
            };
            let seconds = median((0..CLIP_RUNS).map(time).collect::<Result<_>>()?);
            let megabytes = fs::metadata(&gif)?.len() as f64 / 1e6;
            Ok((format!("Clip of `{setup}`"), format!("{seconds:.1} s, {megabytes:.2} MB")))
        };
        scores.into_iter().chain(["heist --level 24", "sapper --level 24"]).map(row).collect()
    }

    /// Runs a command under callgrind. Returns the number of instructions that the command
    /// executed, and the JSON that it printed.
    fn callgrind(&self, arguments: &str) -> Result<(f64, Value)> {
        let mut valgrind = Command::new("valgrind");
        valgrind.args(["--quiet", "--tool=callgrind", "--callgrind-out-file=profile"]);
        valgrind.arg(self.program()).args(arguments.split(' ')).current_dir(&self.scratch);
        let result = json(&mut valgrind)?;
        let profile = fs::read_to_string(self.scratch.path().join("profile"))?;
        let total = profile.lines().find_map(|line| line.strip_prefix("summary: "));
        Ok((total.context("callgrind gave no summary")?.parse()?, result))
    }

    fn instructions(&self) -> Result<Rows> {
        let sim = "sim pacman --maze classic --bot random --jobs 1 --games 1000 --seed 1 --json";
        let (total, sum) = self.callgrind(sim)?;
        let per_tick = total / number(&sum["ticks"])?;
        let check = |side| -> Result<f64> {
            self.write_maze("maze", side)?;
            Ok(self.callgrind("check --json maze")?.0)
        };
        let growth = format!("{:.1} times", check(256)? / check(81)?);
        Ok(vec![
            ("Instructions for a Pacman tick".into(), format!("{per_tick:.0}")),
            ("Read and check, in instructions: 256x256 against 81x81".into(), growth),
        ])
    }

    fn round_trips(&self) -> Result<Rows> {
        let mut python = Command::new("python3");
        python.arg("crates/headless/bots/nearest_ball.py").arg(self.program());
        python.args("drive pacman --maze classic --seed 0".split(' '));
        let rate =
            |_| Ok(output(&mut python)?.split(' ').next().unwrap_or_default().parse::<f64>()?);
        let rate = median((0..ROUND_TRIP_RUNS).map(rate).collect::<Result<_>>()?);
        Ok(vec![("`drive` round trips a second, from the Python bot".into(), rate.to_string())])
    }

    fn frames(&self) -> Result<Rows> {
        let times = json(&mut self.tricade("frames"))?;
        let mut rows = vec![("First frame".into(), format!("{:.0} ms", number(&times["first"])?))];
        for (name, times) in
            times.as_object().into_iter().flatten().filter(|(name, _)| *name != "first")
        {
            let figure =
                format!("{:.1} ms ({:.1} ms)", number(&times["median"])?, number(&times["p99"])?);
            rows.push((format!("Median frame (99th percentile), {name}"), figure));
        }
        Ok(rows)
    }

    fn memory(&self) -> Result<Rows> {
        let folder = self.scratch.path();
        run(cargo("run --quiet --release --package benches --example long_replays").arg(folder))?;
        self.write_maze("largest.lay", 256)?;
        let cases = [
            ("a usual game", "play pacman"),
            ("a game on 256x256", "play pacman --maze largest.lay"),
            ("viewing an hour on 256x256", "watch largest.replay"),
            ("viewing 24 hours on 256x256", "watch day.replay"),
        ];
        let row = |(name, arguments)| {
            let peak =
                peak_memory(self.tricade(arguments).current_dir(folder), &folder.join("trace"))?;
            Ok((format!("Peak memory, {name}"), format!("{:.0} MB", peak / 1e6)))
        };
        cases.into_iter().map(row).collect()
    }
}

/// Returns the command's peak memory use in bytes, two seconds after its window shows the game.
fn peak_memory(command: &mut Command, trace: &Path) -> Result<f64> {
    let _ = fs::remove_file(trace);
    let mut child = command.env("TRICADE_TRACE", trace).stdin(Stdio::null()).spawn()?;
    let shows_game = || fs::read_to_string(trace).is_ok_and(|texts| texts.contains("Points"));
    while !shows_game() {
        ensure!(child.try_wait()?.is_none(), "the window did not open");
        std::thread::sleep(Duration::from_millis(50));
    }
    std::thread::sleep(Duration::from_secs(2));
    let status = fs::read_to_string(format!("/proc/{}/status", child.id()));
    child.kill()?;
    child.wait()?;
    let kibibytes =
        |line: &str| line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse::<f64>().ok();
    Ok(1024.0 * status?.lines().find_map(kibibytes).context("the system does not report it")?)
}
