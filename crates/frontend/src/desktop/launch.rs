//! Opens the window on a desktop, and looks after it there.

use std::cell::RefCell;
use std::io::Write;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use arcade::{App, Next};

use crate::window;

/// Without vsync the loop would spin. This is above the refresh rate of nearly every screen.
const SHORTEST_FRAME: Duration = Duration::from_millis(4);

static HAS_WINDOW: AtomicBool = AtomicBool::new(false);
/// Any thread may set this, and the app quits after its next frame.
pub static IS_SIGNALED: AtomicBool = AtomicBool::new(false);

/// Writes an error as one line.
pub fn report(error: &str) {
    let _ = writeln!(std::io::stderr(), "error: {}", error.replace(char::is_control, " "));
}

/// macroquad panics where it cannot open a window, which this turns into one clear line.
pub fn open_window(size: [u16; 2], program: impl Future<Output = ()> + 'static) {
    let usual_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if HAS_WINDOW.load(Ordering::Relaxed) {
            return usual_hook(panic);
        }
        let cause = panic.payload_as_str().unwrap_or("unknown cause");
        report(&format!("cannot open a window; this needs a display with OpenGL ({cause})"));
        std::process::exit(1);
    }));
    window::open(size, async {
        HAS_WINDOW.store(true, Ordering::Relaxed);
        program.await;
    });
}

/// Plays until the player quits.
pub fn run(app: App) {
    // Ctrl+C and a shutdown store the score, as closing the window does. A second one does not wait.
    let _ = ctrlc::set_handler(|| {
        if IS_SIGNALED.swap(true, Ordering::Relaxed) {
            std::process::exit(1);
        }
    });
    let mut trace = std::env::var_os("TRICADE_TRACE").map(|path| Trace::new(path.into()));
    let mut last_frame = Instant::now();
    let after_frame = move |app: &mut App| {
        if IS_SIGNALED.load(Ordering::Relaxed) {
            app.go(Next::Quit);
        }
        if let Some(trace) = &mut trace {
            trace.update(app);
        }
        std::thread::sleep(SHORTEST_FRAME.saturating_sub(last_frame.elapsed()));
        last_frame = Instant::now();
    };
    open_window(window::USUAL_SIZE, async {
        #[cfg(windows)]
        super::windows::prepare_to_play();
        window::run(Rc::new(RefCell::new(app)), after_frame).await;
    });
}

/// A file that says what is on screen.
struct Trace {
    path: PathBuf,
    written: String,
}

impl Trace {
    fn new(path: PathBuf) -> Self {
        Self { path, written: String::new() }
    }

    fn update(&mut self, app: &App) {
        let text = window::trace(app.cx.ui.canvas.labels());
        if text != self.written && std::fs::write(&self.path, &text).is_ok() {
            self.written = text;
        }
    }
}
