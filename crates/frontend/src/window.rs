//! Runs the app in macroquad's window.

use std::cell::RefCell;
use std::rc::Rc;

use epaint::{Vec2, pos2, vec2};
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::input::{is_quit_requested, prevent_quit};
use macroquad::miniquad::{self, EventHandler, KeyMods, MouseButton, TouchPhase};
use profile::Day;

use crate::app::App;
use crate::canvas::Label;
use crate::gpu::{self, Gpu};
use crate::host;
use crate::input::{KeyCode, Raw};
use crate::screens::Next;

pub const USUAL_SIZE: [u16; 2] = [1280, 720];

/// Opens the window, and runs `program` in it.
pub fn open(size: [u16; 2], program: impl Future<Output = ()> + 'static) {
    let miniquad_conf = miniquad::conf::Conf {
        window_title: "Tricade".into(),
        window_width: size[0].into(),
        window_height: size[1].into(),
        high_dpi: true,
        icon: Some(icon()),
        ..Default::default()
    };
    let conf = macroquad::conf::Conf {
        miniquad_conf,
        draw_call_vertex_capacity: 2 * gpu::BATCH,
        draw_call_index_capacity: 2 * gpu::BATCH,
        ..Default::default()
    };
    macroquad::Window::from_config(conf, program);
}

/// Three dots in the three games' colors.
fn icon() -> miniquad::conf::Icon {
    use crate::theme::{CORAL, GOLD, GREEN};
    fn paint<const BYTES: usize>() -> [u8; BYTES] {
        let side = (BYTES / 4).isqrt();
        let dots = [(pos2(0.5, 0.28), GOLD), (pos2(0.25, 0.72), GREEN), (pos2(0.75, 0.72), CORAL)];
        std::array::from_fn(|byte| {
            let at =
                pos2((byte / 4 % side) as f32 + 0.5, (byte / 4 / side) as f32 + 0.5) / side as f32;
            let dot = dots.iter().find(|(center, _)| center.distance(at) < 0.23);
            dot.map_or(0, |(_, color)| color.to_array()[byte % 4])
        })
    }
    miniquad::conf::Icon { small: paint(), medium: paint(), big: paint() }
}

pub fn pixels() -> Vec2 {
    let (width, height) = miniquad::window::screen_size();
    vec2(width, height).max(Vec2::splat(1.0))
}

pub fn gpu() -> Gpu {
    Gpu::new().unwrap_or_else(|error| panic!("the graphics driver refuses our shaders: {error}"))
}

/// Plays until the app ends. It is shared, since a page that is being closed must reach it too.
pub async fn run(app: Rc<RefCell<App>>) {
    prevent_quit();
    let (mut gpu, mut host) = (gpu(), host::Host::new());
    let subscriber = register_input_subscriber();
    let mut is_fullscreen = false;
    while app.borrow().is_running() {
        {
            let app = &mut *app.borrow_mut();
            repeat_all_miniquad_input(&mut Listener(app), subscriber);
            app.cx.today = Day::at(miniquad::date::now() as i64);
            app.frame(pixels(), macroquad::time::get_frame_time());
            gpu.show(app.cx.canvas.finish());
            if is_fullscreen != app.cx.settings().fullscreen {
                is_fullscreen = !is_fullscreen;
                host::set_fullscreen(is_fullscreen);
            }
            if is_quit_requested() {
                app.go(Next::Quit);
            }
            host.end_frame(app);
        }
        macroquad::window::next_frame().await;
    }
}

/// What is on screen, as JSON, for tests that drive the real window: each text with its center.
pub fn trace(labels: &[Label]) -> String {
    let entry = |label: &Label| {
        (label.text.clone(), label.rect.center().x as i32, label.rect.center().y as i32)
    };
    serde_json::json!(labels.iter().map(entry).collect::<Vec<_>>()).to_string()
}

struct Listener<'a>(&'a mut App);

impl Listener<'_> {
    fn push(&mut self, raw: Raw) {
        self.0.cx.input.push(raw);
    }
}

impl EventHandler for Listener<'_> {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, key: KeyCode, modifiers: KeyMods, _: bool) {
        match key {
            KeyCode::Q if modifiers.ctrl && !host::IS_BROWSER => self.push(Raw::Quit),
            _ if modifiers.logo => {}
            _ => self.push(Raw::KeyDown(key)),
        }
    }

    fn key_up_event(&mut self, key: KeyCode, _: KeyMods) {
        self.push(Raw::KeyUp(key));
    }

    fn char_event(&mut self, character: char, _: KeyMods, _: bool) {
        self.push(Raw::Char(character));
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.push(Raw::Move(pos2(x, y)));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.push(Raw::Press(pos2(x, y)));
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.push(Raw::Release(pos2(x, y)));
        }
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        // Some systems count notches and others pixels, so an event is a notch at most.
        self.push(Raw::Wheel(y.clamp(-1.0, 1.0)));
    }

    /// macroquad also reports a touch as the mouse.
    fn touch_event(&mut self, _: TouchPhase, _: u64, _: f32, _: f32) {
        self.push(Raw::Touch);
    }

    fn window_minimized_event(&mut self) {
        self.push(Raw::FocusLost);
    }
}
