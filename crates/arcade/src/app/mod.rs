//! The stack of screens, and what lies over all of them.

mod arrivals;

use ui::theme::{NIGHT, faded};
use ui::{Event, Feedback, Focus, Key, Modifiers, Viewport};

use crate::lobby::Menu;
use crate::notices::Notices;
use crate::{Action, Catalog, Context, Next, Screen, sound};

const FADE_IN_SECONDS: f32 = 0.16;
const SOUND_OFF: &str = "Sound off";
const SOUND_ON: &str = "Sound on";

/// The whole arcade.
pub struct App {
    /// What its screens work with.
    pub cx: Context,
    catalog: &'static Catalog,
    /// Each screen, with the focus of the one under it.
    stack: Vec<(Box<dyn Screen>, Focus)>,
    seconds_on_screen: f32,
    notices: Notices,
    /// What the host was last told.
    address: String,
    is_fullscreen: bool,
}

impl App {
    /// Opens on the menu.
    pub fn new(catalog: &'static Catalog, cx: Context) -> Self {
        Self {
            cx,
            catalog,
            stack: vec![(Box::new(Menu::new(catalog)), Focus::default())],
            seconds_on_screen: 0.0,
            notices: Notices::default(),
            address: String::new(),
            is_fullscreen: false,
        }
    }

    /// False once the player has quit.
    pub fn is_running(&self) -> bool {
        !self.stack.is_empty()
    }

    /// Takes in the next input, lets `seconds` pass, and draws.
    pub fn frame(&mut self, viewport: Viewport, seconds: f32) {
        self.cx.begin_frame(viewport, seconds);
        let wants_to_quit = self.cx.ui.input.take(Event::Shortcut(Key::Q, Modifiers::CTRL));
        let Some((screen, _)) = self.stack.last_mut() else { return };
        let next = screen.frame(&mut self.cx);
        self.take_global_keys();
        self.cx.ui.end();
        self.draw_overlays();
        if let Some(next) = next {
            self.go(next);
        }
        if wants_to_quit && !self.cx.host.is_page() {
            self.go(Next::Quit);
        }
        if let Some((name, bytes)) = self.cx.host.take_file() {
            self.open_file(&name, &bytes);
        }
        self.update_host();
    }

    /// Changes the screen.
    pub fn go(&mut self, next: Next) {
        let under_top = self.stack.len().saturating_sub(1);
        match next {
            Next::Open(screen) => self.open(screen),
            Next::Replace(screen) => {
                self.close_down_to(under_top);
                self.open(screen);
            }
            Next::Watch(name, replay) => match self.catalog.watch(&replay, &mut self.cx) {
                Ok(viewer) => self.open(viewer),
                Err(error) => self.cx.notices.push(format!("{name}: {error}")),
            },
            Next::Back => self.close_down_to(under_top),
            Next::Menu => self.close_down_to(1),
            Next::Quit => self.close_down_to(0),
        }
    }

    fn open(&mut self, screen: Box<dyn Screen>) {
        let focus_under = self.cx.ui.change_screen(Focus::default());
        self.stack.push((screen, focus_under));
        self.seconds_on_screen = 0.0;
    }

    fn close_down_to(&mut self, depth: usize) {
        while self.stack.len() > depth
            && let Some((mut screen, focus_under)) = self.stack.pop()
        {
            screen.leave(&mut self.cx);
            self.cx.ui.change_screen(focus_under);
            self.seconds_on_screen = 0.0;
        }
    }

    fn take_global_keys(&mut self) {
        let cx = &mut self.cx;
        if cx.take_action(Action::Mute) {
            let muted = !cx.settings().muted;
            cx.profile.change_settings(|settings| settings.muted = muted);
            self.notices.withdraw(&[SOUND_OFF, SOUND_ON]);
            cx.notices.push(if muted { SOUND_OFF } else { SOUND_ON }.into());
        }
        if cx.ui.input.take_key(&[Key::F11]) {
            let fullscreen = !cx.settings().fullscreen;
            cx.profile.change_settings(|settings| settings.fullscreen = fullscreen);
        }
    }

    fn draw_overlays(&mut self) {
        let Context { ui, profile, notices, .. } = &mut self.cx;
        self.seconds_on_screen += ui.seconds;
        let darkness = 1.0 - self.seconds_on_screen / FADE_IN_SECONDS;
        if darkness > 0.0 && !profile.settings().reduced_motion {
            ui.canvas.rect(ui.canvas.area(), 0.0, faded(NIGHT, darkness));
        }
        self.notices.add(profile.take_notices());
        self.notices.add(notices.drain(..));
        self.notices.draw(&mut ui.canvas);
        self.notices.pass_time(ui.seconds);
    }

    fn update_host(&mut self) {
        let Context { ui, profile, host, sounds, .. } = &mut self.cx;
        sounds.extend(ui.feedback.drain(..).map(|feedback| match feedback {
            Feedback::Moved => sound::MOVE,
            Feedback::Chosen => sound::CHOOSE,
        }));
        host.play(sounds, sound::gain(profile.settings()));
        sounds.clear();

        if self.is_fullscreen != profile.settings().fullscreen {
            self.is_fullscreen = profile.settings().fullscreen;
            host.set_fullscreen(self.is_fullscreen);
        }
        let address = self.stack.iter().rev().find_map(|(screen, _)| screen.link());
        let address = address.unwrap_or_default();
        if self.address != address {
            self.address = address.into();
            host.set_address(address);
        }
    }
}
