//! Lets another program play one game, without letting it hold up the rest.

use std::ffi::{OsStr, OsString};
use std::io::{self, BufReader};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use engine::Status;

use crate::Error;
use crate::playable::Playable;
use crate::request::{Request, Requests};
use crate::session::Session;

const PATIENCE: Duration = Duration::from_secs(5);
/// How long a program has to leave by itself once its input is closed.
const GRACE: Duration = Duration::from_millis(500);

enum News<G> {
    Played(G),
    HungUp,
    BadRequest(String),
}

/// Plays `game` to its end or to `max_ticks`. If the program fails before that, gives the reason.
pub(crate) fn play<G: Playable>(
    game: &mut G,
    name: &OsStr,
    arguments: &[OsString],
    max_ticks: u32,
) -> Result<Option<String>, Error> {
    let mut command = Command::new(name);
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let cannot_start = |error| Error::Input(format!("cannot start {}: {error}", name.display()));
    let mut child = command.spawn().map_err(cannot_start)?;
    let input = child.stdin.take().expect("it is piped");
    let output = child.stdout.take().expect("it is piped");
    let mut errors = child.stderr.take().expect("it is piped");

    // Neither thread is joined: something that the program started may keep its pipes open.
    let (sender, news) = mpsc::channel();
    let (copying, copied) = mpsc::channel();
    let session = Session::new(game.clone());
    let talk = move || converse(session, input, output, max_ticks, &sender);
    let copy = move || copying.send(io::copy(&mut errors, &mut io::stderr()).is_ok());
    let started = thread::Builder::new().spawn(talk).and(thread::Builder::new().spawn(copy));

    let mut has_hung_up = false;
    let mut failure = loop {
        match news.recv_timeout(PATIENCE) {
            Ok(News::Played(played)) => *game = played,
            Ok(News::HungUp) => has_hung_up = true,
            Ok(News::BadRequest(cause)) => break Some(format!("bad request: {cause}")),
            Err(RecvTimeoutError::Timeout) if is_running(game, max_ticks) => {
                break Some("the program was silent for five seconds".into());
            }
            Err(_) => break None,
        }
    };
    let ending = end(&mut child);
    if has_hung_up {
        failure = Some(format!("the program {ending} before the game's end"));
    }
    let _ = copied.recv_timeout(GRACE);
    started.map_err(cannot_start)?;
    Ok(failure)
}

fn is_running(game: &impl Playable, max_ticks: u32) -> bool {
    game.status() == Status::Playing && game.tick() < max_ticks
}

fn converse<G: Playable>(
    mut session: Session<G>,
    mut input: ChildStdin,
    output: ChildStdout,
    max_ticks: u32,
    news: &Sender<News<G>>,
) {
    let mut requests = Requests::new(BufReader::new(output));
    loop {
        // A program that has stopped reading may still have requests on their way.
        let _ = session.answer(None, &mut input);
        if !is_running(&session.game, max_ticks) {
            // Its output stays open until it has left, so that a last request does not crash it.
            drop(input);
            thread::spawn(move || while let Ok(Some(_)) = requests.next() {});
            return;
        }
        let played = match requests.next() {
            Ok(Some(Ok(Request::Act(action)))) => session.act(&action, max_ticks).map(drop),
            Ok(Some(Ok(_))) => Err("save, load and reset are not allowed in sim".into()),
            Ok(Some(Err(cause))) => Err(cause),
            Ok(None) | Err(_) => {
                let _ = news.send(News::HungUp);
                return;
            }
        };
        let is_bad = played.is_err();
        let item = match played {
            Ok(()) => News::Played(session.game.clone()),
            Err(cause) => News::BadRequest(cause),
        };
        if news.send(item).is_err() || is_bad {
            return;
        }
    }
}

/// Sees that the program is gone, and says how it went.
fn end(child: &mut Child) -> String {
    let start = Instant::now();
    while start.elapsed() < GRACE {
        if let Ok(Some(status)) = child.try_wait() {
            return format!("exited ({status})");
        }
        thread::sleep(Duration::from_millis(1));
    }
    let _ = child.kill();
    let _ = child.wait();
    "closed its output".into()
}
