//! Lets another program play one game, without letting a stuck program hold up the batch.
//!
//! Reading and writing pipes can block, so separate threads do that (`pipes.rs`). The thread that
//! plays the game waits for the program's answers, and enforces the time limits.

use std::io;
use std::process::ExitStatus;
use std::sync::atomic::Ordering;
use std::sync::mpsc::RecvTimeoutError;
use std::thread;
use std::time::{Duration, Instant};

use super::pipes::{Pipes, Reply};
use super::process::Process;
use super::settings::DEFAULT_MOVE_TIME;
use super::{Batch, Entrant, Player};
use crate::request::Action;

/// How long a program gets to exit by itself after its input is closed.
const GRACE: Duration = Duration::from_secs(2);
/// Time is counted in waits of this length. A wait that takes far longer means that the batch was
/// suspended, which is not the program's fault.
const WAIT: Duration = Duration::from_millis(20);
const LONGEST_COUNTED_WAIT: Duration = Duration::from_millis(100);
/// A reason quotes at most this many characters of the last line of standard error.
const LONGEST_QUOTE: usize = 500;

/// The ways in which a program can fail.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fault {
    TooSlow,
    Exited,
    BadRequest,
}

/// Why a game stopped before its end.
pub(crate) enum Stop {
    /// The program failed, and so lost the game. The text gives the reason.
    Failed(Fault, String),
    /// The whole batch was told to stop.
    Interrupted,
}

impl Stop {
    pub(crate) fn bad_request(cause: String) -> Self {
        Self::Failed(Fault::BadRequest, format!("bad request: {cause}"))
    }
}

/// How a program is spoken to.
#[derive(Clone, Copy)]
pub(crate) struct Protocol {
    /// Whether the program plays one seat of a game for two.
    pub(crate) is_for_one_seat: bool,
    /// Whether what the program writes to standard error also goes to our own.
    pub(crate) echoes_errors: bool,
}

/// A running program.
pub(crate) struct Program<'a> {
    batch: &'a Batch<'a>,
    process: Process,
    pipes: Pipes,
    answers: u32,
    /// The time that the program has used so far in this game.
    game_time: Duration,
}

impl<'a> Program<'a> {
    /// Starts an entrant's program. Returns `None` for a built-in bot.
    pub(crate) fn start(
        entrant: &Entrant,
        protocol: Protocol,
        batch: &'a Batch<'a>,
    ) -> Result<Option<Self>, Stop> {
        let Player::Program(name, arguments) = &entrant.player else { return Ok(None) };
        let start = || -> io::Result<Self> {
            let mut process = Process::start(name, arguments, entrant.folder.as_deref())?;
            let pipes = Pipes::connect(&mut process, protocol)?;
            Ok(Self { batch, process, pipes, answers: 0, game_time: Duration::ZERO })
        };
        match start() {
            Ok(program) => {
                batch.has_started.store(true, Ordering::Relaxed);
                Ok(Some(program))
            }
            Err(error) => {
                let place = entrant
                    .folder
                    .as_ref()
                    .map(|folder| format!(" in the folder {}", folder.display()));
                let reason = format!(
                    "cannot start {}{}: {error}",
                    name.display(),
                    place.unwrap_or_default()
                );
                batch.start_error.get_or_init(|| reason.clone());
                Err(Stop::Failed(Fault::Exited, reason))
            }
        }
    }

    /// Sends a state, and returns without waiting for the answer.
    pub(crate) fn ask(&mut self, state: Vec<u8>) {
        self.pipes.ask(state);
    }

    /// Waits for the answer to the last state. `waited` is the time since that state was sent, and
    /// this method adds to it. Two programs that think at the same time share one `waited`.
    pub(crate) fn answer(&mut self, waited: &mut Duration) -> Result<Action, Stop> {
        loop {
            if self.batch.is_stopped() {
                return Err(Stop::Interrupted);
            }
            let start = Instant::now();
            let received = self.pipes.replies.recv_timeout(WAIT);
            *waited += counted_since(start);
            match received {
                // The answer may have come while the other program was being waited for.
                Ok(Reply { request, time }) => {
                    self.check_time(time.min(*waited), false)?;
                    self.game_time += self.beyond_start(time.min(*waited));
                    self.answers += 1;
                    return request.map_err(Stop::bad_request);
                }
                Err(RecvTimeoutError::Disconnected) => return Err(exited(self.wait_for_exit())),
                Err(RecvTimeoutError::Timeout) => self.check_time(*waited, true)?,
            }
        }
    }

    /// Returns the part of an answer's time that is not covered by the time for starting.
    fn beyond_start(&self, time: Duration) -> Duration {
        if self.answers == 0 { time.saturating_sub(self.batch.sim.start_time) } else { time }
    }

    /// Fails the game if an answer that takes this long is too slow. A program that has exited gets
    /// the time for a move too, because it may have left a child process to play.
    fn check_time(&mut self, time: Duration, is_silent: bool) -> Result<(), Stop> {
        let (sim, counted) = (self.batch.sim, self.beyond_start(time));
        if let Some(limit) = sim.game_time.filter(|&limit| self.game_time + counted > limit) {
            return Err(Stop::Failed(
                Fault::TooSlow,
                format!("the program took over {} for the game", in_words(limit)),
            ));
        }
        if is_silent
            && counted >= sim.move_time.unwrap_or(DEFAULT_MOVE_TIME)
            && let Some(status) = self.process.exit_status()
        {
            return Err(exited(Some(status)));
        }
        match sim.move_time.filter(|&limit| counted > limit) {
            Some(limit) => Err(Stop::Failed(Fault::TooSlow, self.reason_for_slowness(limit))),
            None => Ok(()),
        }
    }

    fn reason_for_slowness(&self, limit: Duration) -> String {
        const READING: &str = "a bot must read one line of its input before each request";
        let first_limit = in_words(limit.saturating_add(self.batch.sim.start_time));
        match self.answers {
            0 if self.pipes.has_unread_input() => format!(
                "the program had not read its first state after {first_limit}; {READING}, and if it only starts slowly, raise --start-seconds"
            ),
            0 => format!(
                "the program read its first state, but gave no answer in {first_limit}; a bot must flush its output after each line, as Python's print(..., flush=True) does, and if it only thinks for long, raise --start-seconds"
            ),
            _ if self.pipes.is_stuck_writing() => {
                format!("the program does not read the states that it is sent; {READING}")
            }
            answers => format!(
                "the program took over {} for move {}; make it quicker, or raise --move-seconds",
                in_words(limit),
                answers + 1
            ),
        }
    }

    /// Closes the program's input, after sending the game's last state if the game has one.
    pub(crate) fn dismiss(&mut self, last_state: Option<Vec<u8>>) {
        self.pipes.close(last_state);
    }

    /// Ends a program that was dismissed, and returns the end of what it wrote to standard error.
    /// The reason for a crash gains the last line of that.
    pub(crate) fn end(mut self, stop: Option<&mut Stop>) -> Vec<u8> {
        let crash = match stop {
            Some(Stop::Failed(Fault::Exited, reason)) => Some(reason),
            _ => None,
        };
        if crash.is_none() {
            self.wait_for_exit();
        }
        drop(self.process);
        let errors = self.pipes.into_errors();
        let text = String::from_utf8_lossy(&errors);
        if let Some((reason, line)) =
            crash.zip(text.lines().map(str::trim).rfind(|line| !line.is_empty()))
        {
            reason.push_str(": ");
            reason.extend(line.chars().take(LONGEST_QUOTE));
        }
        errors
    }

    /// Gives the program some time to exit by itself. Returns its exit status if it did.
    fn wait_for_exit(&mut self) -> Option<ExitStatus> {
        let mut waited = Duration::ZERO;
        while waited < GRACE && self.process.exit_status().is_none() {
            let start = Instant::now();
            thread::sleep(Duration::from_millis(1));
            waited += counted_since(start);
        }
        self.process.exit_status()
    }
}

fn counted_since(start: Instant) -> Duration {
    start.elapsed().min(LONGEST_COUNTED_WAIT)
}

fn exited(status: Option<ExitStatus>) -> Stop {
    let action = status.map_or("closed its output".into(), |status| format!("exited ({status})"));
    Stop::Failed(Fault::Exited, format!("the program {action} before the game's end"))
}

fn in_words(time: Duration) -> String {
    if time == DEFAULT_MOVE_TIME {
        "five seconds".into()
    } else {
        format!("{} s", time.as_secs_f64())
    }
}
