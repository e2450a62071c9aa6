//! A host for tests. A test can set its date and its clipboard, and check the sounds that it was
//! asked to play.

use std::cell::RefCell;
use std::rc::Rc;

use arcade::sound::Sound;
use arcade::{Clipboard, Context, Host, LocalTime, Robot};
use profile::{Day, Memory, Profile, Storage};

use crate::script::DESKTOP;

/// The date on which most tests run.
pub const DAY: u64 = 20261225;

#[derive(Clone)]
pub struct TestHost {
    state: Rc<RefCell<State>>,
    pub downloads: Memory,
}

struct State {
    time: LocalTime,
    site: Option<String>,
    clipboard: String,
    news: Option<Clipboard>,
    sounds: Vec<Sound>,
}

impl TestHost {
    pub fn on(date: u64) -> Self {
        let time = LocalTime::noon(Day::of_seed(date).unwrap());
        let state = State { time, site: None, clipboard: "".into(), news: None, sounds: vec![] };
        Self { state: Rc::new(state.into()), downloads: Memory::default() }
    }

    pub fn at_site(self, site: &str) -> Self {
        self.state.borrow_mut().site = Some(site.into());
        self
    }

    pub fn set_date(&self, date: u64) {
        self.state.borrow_mut().time = LocalTime::noon(Day::of_seed(date).unwrap());
    }

    /// Sets the clock to a moment in UTC, such as `2026-12-25T08:00Z`, and the time zone to a POSIX
    /// rule.
    pub fn set_time(&self, moment: &str, zone: &str) {
        let moment: jiff::Timestamp = moment.parse().unwrap();
        let now = moment.to_zoned_datetime(jiff::tz::TimeZone::posix(zone).unwrap());
        self.state.borrow_mut().time = LocalTime::of(&now);
    }

    pub fn clipboard(&self) -> String {
        self.state.borrow().clipboard.clone()
    }

    pub fn set_clipboard(&self, text: &str) {
        self.state.borrow_mut().clipboard = text.into();
    }

    pub fn first_sound(&self) -> Option<Sound> {
        self.state.borrow().sounds.first().copied()
    }

    /// Opens a window on this host, and returns the robot that plays in the window.
    pub fn open(&self, storage: &Memory) -> Robot {
        let cx = Context::new(Profile::open(storage.clone()), self.clone(), 1);
        Robot::with_context(&frontend::CATALOG, cx, DESKTOP)
    }
}

impl Host for TestHost {
    fn local_time(&self) -> LocalTime {
        self.state.borrow().time
    }

    fn play(&mut self, sounds: &[Sound], _: f32) {
        self.state.borrow_mut().sounds.extend(sounds);
    }

    fn site(&self) -> Option<String> {
        self.state.borrow().site.clone()
    }

    fn downloads(&self) -> Option<&dyn Storage> {
        Some(&self.downloads)
    }

    fn copy(&mut self, text: &str) {
        self.set_clipboard(text);
        self.state.borrow_mut().news = Some(Clipboard::Copied);
    }

    fn paste(&mut self) {
        self.state.borrow_mut().news = Some(Clipboard::Pasted(self.clipboard()));
    }

    fn take_clipboard(&mut self) -> Option<Clipboard> {
        self.state.borrow_mut().news.take()
    }
}
