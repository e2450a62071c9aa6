//! Plays the app from a script, at a fixed frame rate and with no window. Tests and screenshots use
//! it. Places are in pixels.

use profile::{Profile, Storage};
use ui::{Key, Label, Phase, Pointer, Pos2, Raw, Vec2, Viewport};

use crate::{App, Catalog, Context, Next, NoHost};

/// How long the robot waits for a text: five minutes of the app's time.
const PATIENCE_FRAMES: u32 = 18_000;
/// Between two clicks that are not meant as a double click.
const CLICK_PAUSE_SECONDS: f32 = 0.55;

/// A player made of a script.
pub struct Robot {
    /// What it plays.
    pub app: App,
    /// The window.
    pub viewport: Viewport,
    /// The length of each frame.
    pub frame_seconds: f32,
    /// What it clicks with.
    pub pointer: Pointer,
    catalog: &'static Catalog,
    seconds_since_click: f32,
}

impl Robot {
    /// The usual length of a frame.
    pub const FRAME_SECONDS: f32 = 1.0 / 60.0;

    /// On the menu, in a window of so many pixels.
    pub fn new(catalog: &'static Catalog, storage: impl Storage + 'static, pixels: Vec2) -> Self {
        Self::with_context(catalog, Context::new(Profile::open(storage), NoHost, 1), pixels)
    }

    /// The same, with a host of the caller's choice.
    pub fn with_context(catalog: &'static Catalog, cx: Context, pixels: Vec2) -> Self {
        let mut robot = Self {
            app: App::new(catalog, cx),
            viewport: Viewport::plain(pixels),
            frame_seconds: Self::FRAME_SECONDS,
            pointer: Pointer::Mouse,
            catalog,
            seconds_since_click: CLICK_PAUSE_SECONDS,
        };
        robot.frames(2);
        robot
    }

    /// Lets so many frames pass.
    pub fn frames(&mut self, count: u32) -> &mut Self {
        for _ in 0..count {
            self.app.frame(self.viewport, self.frame_seconds);
            self.seconds_since_click += self.frame_seconds;
        }
        self
    }

    /// Lets so much time pass.
    pub fn wait(&mut self, seconds: f32) -> &mut Self {
        self.frames((seconds / self.frame_seconds).round() as u32)
    }

    /// Reports all of this at once, and gives the app the frames to take it in.
    pub fn send(&mut self, reports: &[Raw]) -> &mut Self {
        for &raw in reports {
            self.app.cx.ui.input.push(raw);
        }
        self.frames(reports.len() as u32 + 1)
    }

    /// Presses a key and lets it go.
    pub fn press(&mut self, key: Key) -> &mut Self {
        self.send(&[Raw::key_down(key), Raw::KeyUp(key)])
    }

    /// Clicks or taps at once.
    pub fn click_at(&mut self, at: Pos2) -> &mut Self {
        self.send(&[Phase::Down, Phase::Up].map(|phase| Raw::Pointer(self.pointer, phase, at)));
        self.seconds_since_click = 0.0;
        self
    }

    /// Clicks or taps a text, once it is there and the last click is well past.
    pub fn click(&mut self, text: &str) -> &mut Self {
        self.wait((CLICK_PAUSE_SECONDS - self.seconds_since_click).max(0.0));
        let at = self.place(text);
        self.click_at(at)
    }

    /// All that can be read.
    pub fn labels(&self) -> &[Label] {
        self.app.cx.ui.canvas.labels()
    }

    /// The first text that begins so.
    pub fn find(&self, text: &str) -> Option<&Label> {
        self.labels().iter().find(|label| label.text.starts_with(text))
    }

    /// Waits for a text, and gives its center.
    #[track_caller]
    pub fn place(&mut self, text: &str) -> Pos2 {
        for _ in 0..PATIENCE_FRAMES {
            if let Some(label) = self.find(text) {
                return label.rect.center();
            }
            self.frames(1);
        }
        let texts: Vec<_> = self.labels().iter().map(|label| &label.text).collect();
        panic!("{text:?} is not among {texts:?}");
    }

    /// Waits for a text.
    #[track_caller]
    pub fn until(&mut self, text: &str) -> &mut Self {
        self.place(text);
        self
    }

    /// Leaves what is on screen, and starts a game.
    pub fn start(&mut self, game: &str, mode: &str, seed: u64) -> &mut Self {
        let screen = self.catalog.game(game).and_then(|game| game.play(mode, seed));
        self.app.go(Next::Menu);
        self.app.go(Next::Open(screen.expect("scripts name games that exist")));
        self.frames(2)
    }
}
