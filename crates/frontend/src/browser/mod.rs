//! The program in a page. `web/tricade.js` is its other half.

mod bridge;
mod host;
mod storage;

use std::cell::{OnceCell, RefCell};
use std::process::ExitCode;
use std::rc::Rc;

use arcade::{App, Context, Next};
use bridge::text;
use profile::Profile;

use crate::window;

thread_local! {
    static APP: OnceCell<Rc<RefCell<App>>> = const { OnceCell::new() };
}

pub fn main() -> ExitCode {
    let entropy = macroquad::miniquad::date::now().to_bits();
    let profile = Profile::open(storage::LocalStorage);
    let mut app = App::new(&views::CATALOG, Context::new(profile, host::Page::default(), entropy));
    app.cx.ui.input.is_touch = text("hasTouch", "").is_some();
    app.follow_link(|name| text("parameter", name));
    let app = APP.with(|shared| Rc::clone(shared.get_or_init(|| Rc::new(RefCell::new(app)))));

    let is_traced = text("parameter", "trace").is_some();
    let after_frame = move |app: &mut App| {
        if is_traced {
            text("trace", &window::trace(app.cx.ui.canvas.labels()));
        }
    };
    window::open(window::USUAL_SIZE, async move {
        text("started", "");
        window::run(app, after_frame).await;
    });
    ExitCode::SUCCESS
}

/// The script calls this when the page is going away, which is the last chance to store a score.
#[expect(unsafe_code, reason = "the script finds it by this name")]
#[unsafe(no_mangle)]
extern "C" fn tricade_leave() {
    APP.with(|app| {
        if let Some(app) = app.get() {
            app.borrow_mut().go(Next::Menu);
        }
    });
}
