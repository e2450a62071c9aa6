//! The stack of screens, and what lies over all of them.

use std::collections::VecDeque;

use epaint::emath::Align2;
use epaint::{Rect, Vec2, vec2};

use crate::context::Context;
use crate::input::{Event, KeyCode};
use crate::keys::Action;
use crate::screens::{Menu, Next, Screen};
use crate::theme::{BODY, CORAL, CORNER, MARGIN, NIGHT, RAISED, faded};
use crate::ui::Focus;

const TRANSITION_SECONDS: f32 = 0.16;

pub struct App {
    pub cx: Context,
    /// Each screen, with the focus that it had when another opened over it.
    stack: Vec<(Box<dyn Screen>, Focus)>,
    /// The seconds since the screen changed.
    age: f32,
    /// The first is showing, and has been for so many seconds.
    notices: VecDeque<(String, f32)>,
}

impl App {
    pub fn new(cx: Context) -> Self {
        let menu: Box<dyn Screen> = Box::<Menu>::default();
        Self { cx, stack: vec![(menu, Focus::default())], age: 0.0, notices: VecDeque::new() }
    }

    pub fn is_running(&self) -> bool {
        !self.stack.is_empty()
    }

    pub fn frame(&mut self, pixels: Vec2, seconds: f32) {
        let cx = &mut self.cx;
        cx.seconds = seconds.clamp(0.0, 0.1);
        cx.canvas.begin(pixels);
        // A new screen gets a frame to lay out its buttons before the next key is aimed at them.
        if self.age == 0.0 {
            cx.input.skip();
        } else {
            cx.input.advance(cx.seconds, cx.canvas.area(), cx.canvas.scale());
        }
        self.age += cx.seconds.max(f32::EPSILON);
        let Some((screen, _)) = self.stack.last_mut() else { return };
        let is_quitting = cx.input.event == Some(Event::Quit);
        let next = screen.frame(cx);
        let next = if is_quitting { Some(Next::Quit) } else { next };
        self.take_global_keys();
        self.cx.move_focus();
        self.draw_overlays();
        next.into_iter().for_each(|next| self.go(next));
    }

    fn take_global_keys(&mut self) {
        let cx = &mut self.cx;
        if cx.take_action(Action::Mute) {
            let muted = !cx.settings().muted;
            cx.profile.change_settings(|settings| settings.muted = muted);
            self.notices.retain(|(text, _)| !text.starts_with("Sound "));
            cx.notices.push(if muted { "Sound off" } else { "Sound on" }.into());
        }
        if cx.input.take_key(&[KeyCode::F11]) {
            let fullscreen = !cx.settings().fullscreen;
            cx.profile.change_settings(|settings| settings.fullscreen = fullscreen);
        }
    }

    pub fn go(&mut self, next: Next) {
        self.age = 0.0;
        self.cx.input.stop_repeating();
        match next {
            Next::Open(screen) => self.open(screen),
            Next::Replace(screen) => {
                self.close_down_to(self.stack.len().saturating_sub(1));
                self.open(screen);
            }
            Next::Back => self.close_down_to(self.stack.len().saturating_sub(1)),
            Next::Menu => self.close_down_to(1),
            Next::Quit => self.close_down_to(0),
        }
        self.cx.input.is_typing = false;
    }

    fn open(&mut self, screen: Box<dyn Screen>) {
        let focus = std::mem::take(&mut self.cx.focus);
        self.stack.push((screen, focus));
    }

    fn close_down_to(&mut self, depth: usize) {
        for (mut screen, focus) in self.stack.drain(depth.min(self.stack.len())..).rev() {
            screen.leave(&mut self.cx);
            self.cx.focus = focus;
        }
    }

    /// The query of an address that opens the game on screen, if one does.
    #[cfg(target_arch = "wasm32")]
    pub fn link(&self) -> Option<String> {
        self.stack.iter().rev().find_map(|(screen, _)| screen.link())
    }

    fn draw_overlays(&mut self) {
        let Context { canvas, profile, notices, seconds, .. } = &mut self.cx;
        let area = canvas.area();
        if self.age < TRANSITION_SECONDS && !profile.settings().reduced_motion {
            canvas.rect(area, 0.0, faded(NIGHT, 1.0 - self.age / TRANSITION_SECONDS));
        }
        self.notices.extend(
            profile.take_notices().into_iter().chain(notices.drain(..)).map(|text| (text, 0.0)),
        );
        let Some((text, age)) = self.notices.front_mut() else { return };
        let size = canvas.measure(text, BODY, (area.width() - 4.0 * MARGIN).min(460.0));
        // At the top, but clear of the buttons there.
        let top = if canvas.is_tall() {
            area.center_top() + vec2(0.0, 64.0)
        } else {
            area.right_top() + vec2(-2.0 * MARGIN - size.x / 2.0, 18.0)
        };
        let rect = Align2::CENTER_TOP.anchor_size(top, size);
        let frame: Rect = rect.expand2(vec2(MARGIN, 8.0));
        canvas.cover(frame);
        canvas.rect(frame, CORNER, RAISED);
        canvas.outline(frame, CORNER, 1.5, CORAL);
        canvas.paragraph(rect, Align2::CENTER_CENTER, text, BODY);
        *age += *seconds;
        // Long enough to read, at 16 characters a second.
        if *age > 1.0 + text.len().min(160) as f32 / 16.0 {
            self.notices.pop_front();
        }
    }
}
