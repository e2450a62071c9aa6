//! The program in a page: its address, localStorage, files that the player brings, and Web Audio.

mod bridge;
mod speaker;

use std::cell::{OnceCell, RefCell};
use std::io;
use std::process::ExitCode;
use std::rc::Rc;

use engine::{Replay, ReplayError, decode_text};
use maze::MazeFile;
use pacman_game::{Course, Setup};
use profile::{Folder, Profile, Storage};

use crate::app::App;
use crate::context::Context;
use crate::games::{self, pacman::Pacman};
use crate::screens::{Lab, Next, Play, Screen};
use crate::{sound, window};
use bridge::{call, text};

pub const IS_BROWSER: bool = true;

thread_local! {
    static APP: OnceCell<Rc<RefCell<App>>> = const { OnceCell::new() };
}

pub fn main() -> ExitCode {
    let entropy = macroquad::miniquad::date::now().to_bits();
    let mut app = App::new(Context::new(Profile::open(LocalStorage), entropy));
    app.cx.input.is_touch = text("hasTouch", "").is_some();
    if let Some(game) = text("parameter", "game") {
        let screen = linked(&game, &mut app.cx);
        show(
            screen.ok_or("This link names no game, mode or seed that Tricade has.".into()),
            &mut app,
        );
    }
    if text("parameter", Lab::LINK).is_some() {
        show(Ok(Box::new(Lab::sample())), &mut app);
    }
    let app = APP.with(|shared| Rc::clone(shared.get_or_init(|| Rc::new(RefCell::new(app)))));
    window::open(window::USUAL_SIZE, window::run(app));
    ExitCode::SUCCESS
}

/// The page is going away, which is the last chance to store a score.
fn leave() {
    APP.with(|app| app.get().map(|app| app.borrow_mut().go(Next::Menu)));
}

fn linked(game: &str, cx: &mut Context) -> Option<Box<dyn Screen>> {
    let cabinet = games::named(game)?;
    let seed = text("parameter", "seed").map_or(Some(cx.fresh_seed()), |seed| seed.parse().ok())?;
    cabinet.play(&text("parameter", "mode").unwrap_or(cabinet.poster().usual_mode.into()), seed)
}

fn show(screen: Result<Box<dyn Screen>, String>, app: &mut App) {
    match screen {
        Ok(screen) => [Next::Menu, Next::Open(screen)].into_iter().for_each(|next| app.go(next)),
        Err(error) => app.cx.notices.push(error),
    }
}

/// Opens a replay or a maze, and keeps a copy of it.
fn open_file(
    name: &str,
    bytes: &[u8],
    app: &mut App,
) -> Result<Box<dyn Screen>, Box<dyn std::error::Error>> {
    let (is_in_lab, cx) = (app.link().is_some_and(|link| link == Lab::LINK), &mut app.cx);
    let (folder, screen): (_, Box<dyn Screen>) = match Replay::read(bytes) {
        Err(ReplayError::NotAReplay) if is_in_lab => {
            (Folder::Mazes, Box::new(Lab::on(MazeFile::read(bytes)?.maze)))
        }
        Err(ReplayError::NotAReplay) => {
            let file = MazeFile::read(bytes)?;
            let setup = Setup::new(cx.fresh_seed(), Course::custom(name, &file.maze)?);
            let warnings = file.warnings.iter().map(ToString::to_string).collect();
            (Folder::Mazes, Box::new(Play::<Pacman>::new(setup).with_warnings(warnings)))
        }
        replay => (Folder::Replays, games::watch(&replay?, cx)?),
    };
    if let Err(error) = cx.profile.import(folder, name, decode_text(bytes).as_bytes()) {
        cx.notices.push(format!("No copy of {name} is kept: {error}."));
    }
    Ok(screen)
}

pub struct Host {
    speaker: speaker::Speaker,
    link: Option<String>,
    is_traced: bool,
}

impl Host {
    pub fn new() -> Self {
        text("started", "");
        Self {
            speaker: speaker::Speaker::start(),
            link: None,
            is_traced: text("parameter", "trace").is_some(),
        }
    }

    pub fn end_frame(&mut self, app: &mut App) {
        self.speaker.play(sound::gain(app.cx.settings()), app.cx.sounds.drain(..));
        if let Some(name) = text("nextFileName", "") {
            let bytes = call("takeFile", "", b"").ok().flatten().unwrap_or_default();
            show(open_file(&name, &bytes, app).map_err(|error| format!("{name}: {error}")), app);
        }
        if self.link != app.link() {
            self.link = app.link();
            text("setAddress", self.link.as_deref().unwrap_or_default());
        }
        if self.is_traced {
            text("trace", &window::trace(app.cx.canvas.labels()));
        }
    }
}

pub fn set_fullscreen(is_on: bool) {
    text(if is_on { "enterFullscreen" } else { "leaveFullscreen" }, "");
}

/// Asks through the browser, since only that brings up a phone's keyboard.
pub fn ask(question: &str, usual: &str) -> Option<String> {
    String::from_utf8(call("ask", question, usual.as_bytes()).ok()??).ok()
}

pub fn choose_file() {
    text("chooseFile", "");
}

pub fn download(name: &str, text: &str) {
    let _ = call("download", name, text.as_bytes());
}

struct LocalStorage;

impl Storage for LocalStorage {
    fn read(&self, name: &str, _: usize) -> io::Result<Option<Vec<u8>>> {
        call("read", name, b"")
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        call("write", name, bytes).map(drop)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        call("remove", name, b"").map(drop)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        Ok(serde_json::from_slice(&call("list", folder, b"")?.unwrap_or_default())?)
    }
}
