//! What `sim` and `match` share. Both play a *batch* of numbered games on several threads. They
//! start, time and end programs in one way (`program.rs`), record games in one way (`tape.rs`), and
//! keep their results in one way (`results.rs`).

mod entrant;
mod pipes;
mod process;
pub(crate) mod program;
pub(crate) mod results;
mod settings;
pub(crate) mod table;
pub(crate) mod tape;

use std::collections::BTreeSet;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::mpsc::SyncSender;
use std::thread;

use engine::{Broadcast, Recordable, Recorder};
use indicatif::{ProgressBar, ProgressStyle};

use crate::{Console, Error};
pub use entrant::{Entrant, Player};
pub(crate) use entrant::{MOST_BOTS, check_entrants, file_stems};
use results::Results;
pub use settings::{Part, Simulation};
use table::Row;
use tape::Tape;

/// Options that a program is unlikely to have, and that are easily typed after its command.
const OWN_OPTIONS: [&str; 5] = ["--resume", "--results", "--record", "--watch", "--part"];
const PROGRESS_TEMPLATE: &str = "{wide_bar} {pos} of {len} games, {eta} left";

pub(crate) struct Batch<'a> {
    pub(crate) sim: &'a Simulation,
    pub(crate) stop: &'a AtomicBool,
    pub(crate) spectator: Option<SyncSender<Broadcast>>,
    /// Why the first file that could not be written failed. The games go on without that file.
    recording_error: OnceLock<Error>,
    /// Whether any program has started, and why the first that could not be started failed.
    has_started: AtomicBool,
    start_error: OnceLock<String>,
}

/// The games of a batch, which are numbered from 0.
pub(crate) struct Plan {
    pub(crate) games: u64,
    /// This many games in a row always go to the same [`Part`].
    pub(crate) games_per_share: u64,
}

impl Plan {
    /// Returns whether a game belongs to the part of the batch that is to be played.
    pub(crate) fn includes(&self, number: u64, part: Part) -> bool {
        number < self.games && part.includes(number / self.games_per_share)
    }

    fn games_in(&self, part: Part) -> u64 {
        part.share_of(self.games / self.games_per_share) * self.games_per_share
    }
}

impl<'a> Batch<'a> {
    pub(crate) fn new(
        sim: &'a Simulation,
        stop: &'a AtomicBool,
        console: &mut Console,
    ) -> Result<Self, Error> {
        warn_of_late_options(sim, console);
        if let Some(folder) = &sim.record {
            std::fs::create_dir_all(folder).map_err(|error| Error::in_file(folder, error))?;
        }
        Ok(Self {
            sim,
            stop,
            spectator: console.spectator.clone(),
            recording_error: OnceLock::new(),
            has_started: AtomicBool::new(false),
            start_error: OnceLock::new(),
        })
    }

    /// Fails if programs were to be started and none could be, which is taken for a typing mistake.
    pub(crate) fn check_starts(&self) -> Result<(), Error> {
        let error = self.start_error.get().filter(|_| !self.has_started.load(Ordering::Relaxed));
        error.map_or(Ok(()), |error| Err(Error::Input(error.clone())))
    }

    pub(crate) fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    /// Calls `play` with the number of each game that is not `done` yet, until the batch is stopped
    /// or `play` fails.
    pub(crate) fn play_all(
        &self,
        plan: &Plan,
        done: &BTreeSet<u64>,
        play: impl Fn(u64) -> Result<(), Error> + Sync,
    ) -> Result<(), Error> {
        let bar = self.progress_bar(plan.games_in(self.sim.part).saturating_sub(done.len() as u64));
        let (next_number, failure) = (AtomicU64::new(0), OnceLock::new());
        let work = || {
            while !self.is_stopped() && failure.get().is_none() {
                let number = next_number.fetch_add(1, Ordering::Relaxed);
                if number >= plan.games {
                    break;
                }
                if plan.includes(number, self.sim.part) && !done.contains(&number) {
                    play(number).unwrap_or_else(|error| _ = failure.set(error));
                    bar.as_ref().inspect(|bar| bar.inc(1));
                }
            }
        };
        thread::scope(|scope| {
            // A thread that cannot be started only makes the batch slower.
            (1..self.jobs()).for_each(|_| _ = thread::Builder::new().spawn_scoped(scope, work));
            work();
        });
        bar.inspect(ProgressBar::finish_and_clear);
        failure.into_inner().map_or(Ok(()), Err)?;
        if done.is_empty() { self.check_starts() } else { Ok(()) }
    }

    fn jobs(&self) -> usize {
        match self.sim.jobs {
            _ if self.spectator.is_some() => 1,
            0 => thread::available_parallelism().map_or(1, Into::into),
            jobs => jobs,
        }
    }

    fn progress_bar(&self, games: u64) -> Option<ProgressBar> {
        let style = ProgressStyle::with_template(PROGRESS_TEMPLATE).ok()?;
        let bar = self.sim.shows_progress.then(|| ProgressBar::new(games).with_style(style));
        bar.filter(|bar| !bar.is_hidden())
    }

    /// Keeps a game's replay as `STEM.replay`, if games are recorded.
    pub(crate) fn keep_replay<G: Recordable>(&self, stem: &str, tape: &Tape<G>) {
        let Some(folder) = &self.sim.record else { return };
        let path = folder.join(format!("{stem}.replay"));
        let replay = Recorder::default().finish(&mut tape.timeline());
        if let Err(error) =
            Recorder::create_file(&path).and_then(|mut file| replay.apply_to_file(&mut file))
        {
            self.recording_error.get_or_init(|| Error::in_file(&path, error));
        }
    }

    /// Keeps what a program wrote to standard error as `STEM.stderr.txt`, if games are recorded. If
    /// the program wrote nothing, an earlier run's file is removed.
    pub(crate) fn keep_errors(&self, stem: &str, errors: &[u8]) {
        let Some(folder) = &self.sim.record else { return };
        let path = folder.join(format!("{stem}.stderr.txt"));
        if errors.is_empty() {
            let _ = std::fs::remove_file(path);
        } else if let Err(error) = std::fs::write(&path, errors) {
            self.recording_error.get_or_init(|| Error::in_file(&path, error));
        }
    }

    /// Writes the results, and returns how the batch went. `finished` of its games have a result.
    pub(crate) fn finish<R: Row>(
        self,
        plan: &Plan,
        finished: u64,
        results: Option<Results<R>>,
    ) -> Result<(), Error> {
        let wanted = plan.games_in(self.sim.part);
        let is_interrupted = finished < wanted && self.is_stopped();
        let path = results.map(|results| results.finish(!is_interrupted)).transpose()?;
        if is_interrupted {
            let place = path
                .filter(|_| finished > 0)
                .map(|path| format!(", whose rows are in {}", path.display()));
            return Err(Error::Input(format!(
                "interrupted after {finished} of {wanted} games{}",
                place.unwrap_or_default()
            )));
        }
        self.recording_error.into_inner().map_or(Ok(()), Err)
    }
}

fn warn_of_late_options(sim: &Simulation, console: &mut Console) {
    let players = || sim.bots.iter().map(|bot| &bot.player).chain([&sim.player]);
    for option in OWN_OPTIONS {
        let has_option = |player: &Player| matches!(player, Player::Program(_, arguments) if arguments.iter().any(|word| word == option));
        if players().any(has_option) {
            console.print_note(
                "warning",
                format!(
                    "{option} goes to the program; if it is meant for tricade, put it before the --"
                ),
            );
        }
    }
}
