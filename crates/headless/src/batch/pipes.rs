//! The two threads that talk to a program. One writes each state and reads the request that answers
//! it. The other keeps the end of what the program writes to standard error.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::ChildStdin;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use super::process::{self, Process};
use super::program::Protocol;
use crate::request::{Action, Request, Requests};

const KEPT_ERROR_BYTES: usize = 64 << 10;
/// How long to wait for the rest of an ended program's standard error.
const COPYING_TIME: Duration = Duration::from_millis(500);

/// A program's standard input. Either thread can close the input by setting it to `None`.
type Input = Arc<Mutex<Option<ChildStdin>>>;

/// A program's answer to a state.
pub(super) struct Reply {
    /// The request, or what is wrong with it.
    pub(super) request: Result<Action, String>,
    /// The time from when the state was sent.
    pub(super) time: Duration,
}

enum Message {
    Ask(Vec<u8>),
    /// The program gets this last state, which needs no answer.
    Tell(Vec<u8>),
}

pub(super) struct Pipes {
    messages: Option<Sender<Message>>,
    /// The channel is disconnected once the program has closed its output.
    pub(super) replies: Receiver<Reply>,
    input: Input,
    errors: Arc<Mutex<VecDeque<u8>>>,
    /// Gets a message once standard error has ended.
    errors_end: Receiver<()>,
}

impl Pipes {
    pub(super) fn connect(process: &mut Process, protocol: Protocol) -> io::Result<Self> {
        let (input, output, error_pipe) = process.take_pipes();
        let (input, errors) = (Input::new(Mutex::new(Some(input))), Arc::default());
        let (messages, inbox) = mpsc::channel();
        let (outbox, replies) = mpsc::channel();
        let (ending, errors_end) = mpsc::channel();
        let (shared_input, shared_errors) = (Arc::clone(&input), Arc::clone(&errors));
        let requests = Requests::new(BufReader::new(output), protocol.is_for_one_seat);
        thread::Builder::new().spawn(move || talk(&shared_input, requests, inbox, outbox))?;
        thread::Builder::new().spawn(move || {
            keep_errors(error_pipe, &shared_errors, protocol.echoes_errors);
            ending.send(())
        })?;
        Ok(Self { messages: Some(messages), replies, input, errors, errors_end })
    }

    pub(super) fn ask(&self, state: Vec<u8>) {
        self.messages.as_ref().inspect(|messages| _ = messages.send(Message::Ask(state)));
    }

    /// Closes the program's input, after any last state.
    pub(super) fn close(&mut self, last_state: Option<Vec<u8>>) {
        let messages = self.messages.take();
        if let Some((messages, state)) = messages.zip(last_state) {
            let _ = messages.send(Message::Tell(state));
        } else if let Ok(mut input) = self.input.try_lock() {
            // The talking thread may be waiting for a request that never comes.
            *input = None;
        }
    }

    /// Returns whether the program's input is so full that a state cannot be written to it.
    pub(super) fn is_stuck_writing(&self) -> bool {
        self.input.try_lock().is_err()
    }

    pub(super) fn has_unread_input(&self) -> bool {
        self.input
            .try_lock()
            .map_or(true, |input| input.as_ref().is_some_and(process::has_unread_input))
    }

    /// Returns the end of what the program wrote to standard error. The program must have ended.
    pub(super) fn into_errors(self) -> Vec<u8> {
        let _ = self.errors_end.recv_timeout(COPYING_TIME);
        self.errors.lock().map(|mut errors| std::mem::take(&mut *errors).into()).unwrap_or_default()
    }
}

fn talk(
    input: &Input,
    mut requests: Requests<impl BufRead>,
    inbox: Receiver<Message>,
    outbox: Sender<Reply>,
) {
    for message in inbox {
        let start = Instant::now();
        let (Message::Ask(state) | Message::Tell(state)) = &message;
        // Ignore a failed write: a program that has stopped reading may already have sent more
        // requests.
        if let Ok(Some(pipe)) = input.lock().as_deref_mut() {
            let _ = pipe.write_all(state);
        }
        let Message::Ask(_) = message else { break };
        let Some(request) = next_action(&mut requests) else { break };
        let _ = outbox.send(Reply { request, time: start.elapsed() });
    }
    drop(outbox);
    if let Ok(mut input) = input.lock() {
        *input = None;
    }
    // Keep reading until the program exits, so that writing a last request does not crash it.
    while let Ok(Some(_)) = requests.next() {}
}

/// Reads the next request. Returns `None` if the program has closed its output.
fn next_action(requests: &mut Requests<impl BufRead>) -> Option<Result<Action, String>> {
    Some(match requests.next().ok()?? {
        Ok(Request::Act(action)) => Ok(action),
        Ok(_) => Err("save, load and reset are not allowed in sim".into()),
        Err(cause) => Err(match requests.stray_line() {
            Some(line) => format!(
                "the line {line:?} is no JSON object; print everything but requests to standard error"
            ),
            None => cause,
        }),
    })
}

fn keep_errors(pipe: impl Read, errors: &Mutex<VecDeque<u8>>, echoes: bool) {
    let mut pipe = BufReader::new(pipe);
    while let Ok(bytes @ [_, ..]) = pipe.fill_buf() {
        if echoes {
            let _ = io::stderr().write_all(bytes);
        }
        if let Ok(mut errors) = errors.lock() {
            errors.extend(bytes);
            let surplus = errors.len().saturating_sub(KEPT_ERROR_BYTES);
            errors.drain(..surplus);
        }
        let length = bytes.len();
        pipe.consume(length);
    }
}
