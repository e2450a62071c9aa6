//! Plays the app from a script, at a fixed frame rate and with no window.

use epaint::{Pos2, Vec2};
use profile::{Day, Memory, Profile};

use crate::app::App;
use crate::canvas::Label;
use crate::context::Context;
use crate::games;
use crate::input::{KeyCode, Raw};
use crate::screens::Next;

pub const FRAME_SECONDS: f32 = 1.0 / 60.0;

pub struct Robot<'a> {
    pub app: App,
    pixels: Vec2,
    pub frame_seconds: f32,
    /// Is shown each frame that a script asks to see, with a name for it.
    pub camera: &'a mut dyn FnMut(&str, &mut App),
}

impl<'a> Robot<'a> {
    pub fn new(storage: Memory, pixels: Vec2, camera: &'a mut dyn FnMut(&str, &mut App)) -> Self {
        let mut cx = Context::new(Profile::open(storage), 1);
        cx.today = Day::at(1_798_200_000);
        let mut robot = Self { app: App::new(cx), pixels, frame_seconds: FRAME_SECONDS, camera };
        robot.frames(2);
        robot
    }

    pub fn frames(&mut self, count: u32) -> &mut Self {
        (0..count).for_each(|_| self.app.frame(self.pixels, self.frame_seconds));
        self
    }

    pub fn wait(&mut self, seconds: f32) -> &mut Self {
        self.frames((seconds / self.frame_seconds).round() as u32)
    }

    pub fn send(&mut self, events: &[Raw]) -> &mut Self {
        events.iter().for_each(|&raw| self.app.cx.input.push(raw));
        self.frames(events.len() as u32 + 1)
    }

    pub fn press(&mut self, key: KeyCode) -> &mut Self {
        self.send(&[Raw::KeyDown(key), Raw::KeyUp(key)])
    }

    pub fn find(&self, text: &str) -> Option<&Label> {
        self.app.cx.canvas.labels().iter().find(|label| label.text.starts_with(text))
    }

    pub fn click_at(&mut self, at: Pos2) -> &mut Self {
        self.send(&[Raw::Move(at), Raw::Press(at), Raw::Release(at)])
    }

    pub fn click(&mut self, text: &str) -> &mut Self {
        let at = self.until(text).find(text).map(|label| label.rect.center());
        self.click_at(at.unwrap_or_default())
    }

    /// Waits for a text, for up to five minutes of the app's time.
    pub fn until(&mut self, text: &str) -> &mut Self {
        let is_shown =
            (0..18_000).any(|_| self.find(text).is_some() || self.frames(1).find(text).is_some());
        assert!(
            is_shown,
            "{text:?} is not among {:?}",
            crate::window::trace(self.app.cx.canvas.labels())
        );
        self
    }

    pub fn start(&mut self, game: &str, mode: &str, seed: u64) -> &mut Self {
        self.app.go(Next::Menu);
        let screen = games::named(game).and_then(|cabinet| cabinet.play(mode, seed));
        self.app.go(Next::Open(screen.expect("scripts name games that exist")));
        self.frames(2)
    }

    pub fn shoot(&mut self, name: &str) -> &mut Self {
        self.wait(0.2);
        (self.camera)(name, &mut self.app);
        self
    }
}
