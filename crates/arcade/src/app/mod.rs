//! The app, which is a stack of screens with the menu at the bottom.
//!
//! In each frame the top screen takes the input, draws itself, and may ask to go to another screen.
//! The app then obeys the keys that work everywhere, draws the notices on top, and passes the
//! frame's sounds to the host.

mod arrivals;
mod links;
mod stack;
mod trail;

use session::Backlog;
use ui::theme::faded;
use ui::{Event, Feedback, Key, Modifiers, Viewport};

use crate::lobby::Menu;
use crate::notices::{Notices, Topic};
use crate::refusals::Refusals;
use crate::{Action, Catalog, Context, Next, sound};
use stack::Layer;

const FADE_IN_SECONDS: f32 = 0.16;
const SECONDS_BETWEEN_REFRESHES: f32 = 1.0;

/// The whole arcade.
pub struct App {
    /// Everything that the screens work with.
    pub cx: Context,
    pub(crate) catalog: &'static Catalog,
    /// The open screens, with the menu first.
    stack: Vec<Layer>,
    /// Whether the top screen has just been uncovered.
    has_come_back: bool,
    /// The depth of the stack while the player is asked whether to quit.
    quit_question_depth: Option<usize>,
    seconds_on_screen: f32,
    seconds_since_refresh: f32,
    notices: Notices,
    refusals: Refusals,
    backlog: Backlog,
    /// The address and the depth that were last given to the host, or `None` before the first frame.
    address: Option<(String, usize)>,
}

impl App {
    /// Returns an app that shows the menu.
    pub fn new(catalog: &'static Catalog, mut cx: Context) -> Self {
        let scorers = catalog.games.iter().map(|game| game.scorer()).collect();
        Self {
            backlog: Backlog::new(scorers, &mut cx.profile),
            stack: vec![Layer::bottom(Box::new(Menu::new(catalog, &mut cx)))],
            cx,
            catalog,
            has_come_back: false,
            quit_question_depth: None,
            seconds_on_screen: 0.0,
            seconds_since_refresh: 0.0,
            notices: Notices::default(),
            refusals: Refusals::default(),
            address: None,
        }
    }

    /// Returns `false` once the player has quit.
    pub fn is_running(&self) -> bool {
        !self.stack.is_empty()
    }

    /// Takes in the next input, lets `seconds` pass, and draws.
    pub fn frame(&mut self, viewport: Viewport, seconds: f32) {
        self.cx.begin_frame(viewport, seconds);
        self.backlog.advance(&mut self.cx.profile);
        let wants_to_quit = self.cx.ui.input.take(Event::Shortcut(Key::Q, Modifiers::CTRL));
        self.follow_other_windows();
        self.refusals.take_key(&mut self.cx.ui);
        let Some(Layer { screen, .. }) = self.stack.last_mut() else { return };
        if std::mem::take(&mut self.has_come_back) {
            screen.reappear(&mut self.cx);
        }
        let next = screen.frame(&mut self.cx);
        self.take_global_keys();
        self.refusals.add(self.cx.refusals.drain(..));
        self.refusals.show(&mut self.cx.ui);
        self.cx.ui.end();
        self.draw_overlays();
        if let Some(next) = next {
            self.go(next);
        }
        if wants_to_quit && !self.cx.host.is_page() {
            self.go(Next::Quit);
        }
        let is_asking = self.stack.last().is_some_and(|top| top.screen.is_question());
        if !is_asking {
            self.take_arrivals();
        }
        self.update_host();
    }

    /// Picks up the scores and medals that other windows have stored. A game that is under way is
    /// spared the time that this takes.
    fn follow_other_windows(&mut self) {
        self.seconds_since_refresh += self.cx.ui.seconds;
        if self.seconds_since_refresh >= SECONDS_BETWEEN_REFRESHES && !self.is_under_way() {
            self.seconds_since_refresh = 0.0;
            self.cx.profile.refresh();
        }
    }

    fn take_global_keys(&mut self) {
        let cx = &mut self.cx;
        if let Some(Event::Plugged(is_in)) = cx.ui.input.event {
            let text = if is_in { "A gamepad is connected" } else { "A gamepad was disconnected" };
            self.notices.replace(Topic::Gamepad, text);
        }
        if cx.take_action(Action::Mute) {
            let muted = !cx.settings().muted;
            cx.profile.change_settings(|settings| settings.muted = muted);
            let text = if muted { "Sound off" } else { "Sound on" };
            let warning =
                if cx.profile.trouble().is_some() { ", but this is not saved" } else { "" };
            self.notices.replace(Topic::Sound, &format!("{text}{warning}"));
        }
        // A browser has its own use for the keys below, such as F11.
        if cx.host.is_page() {
            return;
        }
        if cx.ui.input.take_key(&[Key::F11]) {
            cx.toggle_fullscreen();
        }
        let pastes = [Modifiers::CTRL, Modifiers::META].map(|held| Event::Shortcut(Key::V, held));
        if pastes.into_iter().any(|paste| cx.ui.input.take(paste)) {
            cx.host.paste();
        }
    }

    fn draw_overlays(&mut self) {
        let Context { ui, profile, notices, .. } = &mut self.cx;
        self.seconds_on_screen += ui.seconds;
        let darkness = 1.0 - self.seconds_on_screen / FADE_IN_SECONDS;
        if darkness > 0.0 && !profile.settings().reduced_motion {
            ui.canvas.rect(ui.canvas.area(), 0.0, faded(ui.canvas.palette.night, darkness));
        }
        self.notices.add(profile.take_notices().into_iter().chain(notices.drain(..)));
        self.notices.draw(&mut ui.canvas);
        self.notices.pass_time(ui.seconds);
    }

    fn update_host(&mut self) {
        let Context { ui, profile, host, sounds, .. } = &mut self.cx;
        sounds.extend(ui.feedback.drain(..).map(|feedback| match feedback {
            Feedback::Moved => sound::MOVE,
            Feedback::Chosen => sound::CHOOSE,
        }));
        let balanced: Vec<_> =
            sounds.drain(..).filter_map(|sound| sound.balanced(profile.settings())).collect();
        host.play(&balanced, sound::gain(profile.settings()));

        let is_first_frame = self.address.is_none();
        if is_first_frame && profile.settings().fullscreen && !host.is_page() {
            self.cx.set_fullscreen(true);
        }
        let ending = self.stack.iter().rev().find_map(Layer::address).unwrap_or_default();
        let depth = self.stack.len();
        if self.address.as_ref().is_none_or(|known| (known.0.as_str(), known.1) != (ending, depth))
        {
            self.address = Some((ending.into(), depth));
            self.cx.host.set_address(ending, depth);
        }
    }
}
