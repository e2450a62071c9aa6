//! The arguments of `sim` and `match`, and how those two commands are run and watched.

use std::ffi::OsString;
use std::io;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc;
use std::time::Duration;

use clap::{Args, value_parser};
use headless::{Console, Entrant, Error, Part, Player, Simulation, Style};

use super::arguments::{Setup, seconds};
use super::{commands, signals};

/// The games run at most this many messages ahead of the window.
const BROADCASTS_AHEAD: usize = 32;

#[derive(Args)]
pub struct Sim {
    #[command(flatten)]
    pub setup: Setup,
    /// How many games each bot plays. Game number i uses the seed plus i
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u32).range(1..))]
    pub games: u32,
    /// Stop each game at this tick. There are 60 ticks in a second
    #[arg(long, value_name = "N", default_value_t = 36_000)]
    pub max_ticks: u32,
    #[command(flatten)]
    pub batch: Batch,
}

#[derive(Args)]
pub struct Match {
    /// The game to play: tag, scapegoat or duel
    pub game: String,
    /// The first pair's seed [default: a new seed]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// How many pairs each two bots play. A pair is one seed, played from both seats
    #[arg(long, value_name = "N", default_value_t = 50, value_parser = value_parser!(u32).range(1..))]
    pub pairs: u32,
    #[command(flatten)]
    pub batch: Batch,
}

#[derive(Args)]
pub struct Batch {
    /// A bot, and you may give several. NAME=COMMAND is a program, which is run with no shell. The
    /// built-in bots are auto and random, and in a match also easy, good and hard
    #[arg(long, value_name = "BOT")]
    bot: Vec<Entrant>,
    /// A folder with a subfolder for each bot. The program after -- runs in each subfolder
    #[arg(long, value_name = "FOLDER", requires = "program")]
    bots: Option<PathBuf>,
    /// How many games run at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    /// The seconds that a program may take for one answer. 0 means no limit
    #[arg(long, value_name = "N", default_value = "5", value_parser = seconds)]
    move_seconds: Duration,
    /// The seconds that a program may take for all its answers in one game. 0 means no limit
    #[arg(long, value_name = "N", default_value = "0", value_parser = seconds)]
    game_seconds: Duration,
    /// The seconds that a program gets for its first answer, on top of the other limits
    #[arg(long, value_name = "N", default_value = "15", value_parser = seconds)]
    start_seconds: Duration,
    /// Write one row for each game to this file, as CSV, or as JSON lines if the file's name ends
    /// in .jsonl
    #[arg(long, value_name = "FILE")]
    results: Option<PathBuf>,
    /// Keep the rows of the results file, and play only the games that it lacks. Give the same
    /// --seed as before, which is the lowest seed in the file
    #[arg(long, requires = "results", requires = "seed")]
    resume: bool,
    /// Play only the Kth of N shares of the games
    #[arg(long, value_name = "K/N", requires = "seed")]
    part: Option<Part>,
    /// Keep each game's replay in this folder, with what its programs wrote to standard error
    #[arg(long, value_name = "FOLDER")]
    record: Option<PathBuf>,
    /// Show the games in the window, one at a time
    #[arg(long)]
    watch: bool,
    /// Print the summary as JSON
    #[arg(long)]
    json: bool,
    /// A program that plays, and its arguments. The program must speak the `drive` protocol
    #[arg(last = true)]
    program: Vec<OsString>,
}

impl Batch {
    pub fn simulation(&self, games: u32) -> Result<Simulation, Error> {
        let mut sim = Simulation::default();
        sim.bots.clone_from(&self.bot);
        let program = self
            .program
            .split_first()
            .map(|(name, rest)| Player::Program(name.clone(), rest.to_vec()));
        match (program, &self.bots, &self.bot[..]) {
            (Some(program), Some(folder), _) => {
                sim.bots.extend(Entrant::in_subfolders(folder, &program)?);
            }
            (Some(program), None, []) => sim.player = program,
            (Some(program), None, _) => sim.bots.push(Entrant::new("program", program)),
            // A lone built-in bot needs no name in the names of its files.
            (None, _, [only]) if only.name.parse().as_ref() == Ok(only) => {
                sim.player = sim.bots.remove(0).player;
            }
            (None, ..) => {}
        }
        sim.games = games;
        sim.jobs = self.jobs.unwrap_or(0).into();
        sim.shows_progress = true;
        sim.move_time = Some(self.move_seconds).filter(|time| !time.is_zero());
        sim.game_time = Some(self.game_seconds).filter(|time| !time.is_zero());
        sim.start_time = self.start_seconds;
        sim.results.clone_from(&self.results);
        sim.resumes = self.resume;
        sim.part = self.part.unwrap_or(Part::WHOLE);
        sim.record.clone_from(&self.record);
        Ok(sim)
    }

    /// Runs the games until they are played, or until the user stops them. A window needs the main
    /// thread, so games that are watched run in another.
    pub fn run(
        &self,
        play: impl FnOnce(&mut Console, Style, &AtomicBool) -> Result<(), Error> + Send,
    ) -> Result<(), Error> {
        static IS_STOPPED: AtomicBool = AtomicBool::new(false);
        let style = if self.json { Style::Json } else { Style::Text };
        if !self.watch {
            signals::on_request_to_end(|| IS_STOPPED.store(true, Ordering::Relaxed));
            return play(
                &mut Console::new(&mut io::stdout(), &mut io::stderr()),
                style,
                &IS_STOPPED,
            );
        }
        let (spectator, broadcasts) = mpsc::sync_channel(BROADCASTS_AHEAD);
        std::thread::scope(|scope| {
            let games = scope.spawn(|| {
                play(
                    &mut Console::new(&mut io::stdout(), &mut io::stderr()).watched_by(spectator),
                    style,
                    &IS_STOPPED,
                )
            });
            // If the games cannot begin, the error needs no window.
            if let Ok(first) = broadcasts.recv() {
                commands::open_alone(arcade::watch_live(&crate::CATALOG, first, broadcasts));
            }
            IS_STOPPED.store(true, Ordering::Relaxed);
            games.join().expect("no thread panics")
        })
    }
}
