//! The program on a desktop: the command line, the data folder and the sound card.

mod arguments;
mod commands;
mod gallery;
mod robot;
mod speaker;
#[cfg(test)]
mod tests;

use std::cell::RefCell;
use std::io::{ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use clap::Parser;
use headless::Error;

use crate::app::App;
use crate::{sound, window};

pub const IS_BROWSER: bool = false;
/// Without vsync the loop would spin. This is above the refresh rate of nearly every screen.
const SHORTEST_FRAME: Duration = Duration::from_millis(4);

static HAS_WINDOW: AtomicBool = AtomicBool::new(false);
static IS_SIGNALED: AtomicBool = AtomicBool::new(false);

pub fn main() -> ExitCode {
    match commands::run(arguments::Arguments::parse().command) {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever closed the pipe has all that they want.
        Err(Error::Output(error)) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            report(&error.to_string());
            ExitCode::FAILURE
        }
    }
}

fn report(error: &str) {
    let _ = writeln!(std::io::stderr(), "error: {}", error.replace(char::is_control, " "));
}

/// Opens the window. macroquad panics where it cannot, which this turns into one clear line.
fn open_window(size: [u16; 2], program: impl Future<Output = ()> + 'static) {
    let usual_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if HAS_WINDOW.load(Ordering::Relaxed) {
            return usual_hook(panic);
        }
        let cause = panic.payload_as_str().unwrap_or("unknown cause");
        report(&format!("cannot open a window; this needs a display with OpenGL ({cause})"));
        std::process::exit(1);
    }));
    window::open(size, program);
}

fn run(app: App) {
    open_window(window::USUAL_SIZE, window::run(Rc::new(RefCell::new(app))));
}

pub struct Host {
    speaker: speaker::Speaker,
    last_frame: Instant,
    /// The file that `TRICADE_TRACE` names, and what it holds.
    trace: Option<(PathBuf, String)>,
}

impl Host {
    pub fn new() -> Self {
        HAS_WINDOW.store(true, Ordering::Relaxed);
        // Ctrl+C and a shutdown store the score, as closing the window does. A second one does not wait.
        let _ = ctrlc::set_handler(|| {
            if IS_SIGNALED.swap(true, Ordering::Relaxed) {
                std::process::exit(1);
            }
        });
        let trace = std::env::var_os("TRICADE_TRACE").map(|path| (path.into(), String::new()));
        Self { speaker: speaker::Speaker::start(), last_frame: Instant::now(), trace }
    }

    pub fn end_frame(&mut self, app: &mut App) {
        if IS_SIGNALED.load(Ordering::Relaxed) {
            app.go(crate::screens::Next::Quit);
        }
        self.speaker.play(sound::gain(app.cx.settings()), app.cx.sounds.drain(..));
        if let Some((path, written)) = &mut self.trace {
            let trace = window::trace(app.cx.canvas.labels());
            if trace != *written && std::fs::write(path, &trace).is_ok() {
                *written = trace;
            }
        }
        std::thread::sleep(SHORTEST_FRAME.saturating_sub(self.last_frame.elapsed()));
        self.last_frame = Instant::now();
    }
}

pub fn set_fullscreen(is_on: bool) {
    macroquad::window::set_fullscreen(is_on);
}

/// A desktop has a keyboard, so nothing needs asking in another way.
pub fn ask(_question: &str, _usual: &str) -> Option<String> {
    None
}

/// On a desktop, files are shared through the data folder, and no screen offers these two.
pub fn choose_file() {}

pub fn download(_name: &str, _text: &str) {}
