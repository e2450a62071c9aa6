//! Runs the app in macroquad's window. In each frame the loop passes the window's events to the
//! app, lets the app draw on its canvas, and shows that canvas on the GPU.

use std::cell::RefCell;
use std::io::Write;
use std::rc::Rc;

use arcade::{App, Next};
use macroquad::input::{is_quit_requested, prevent_quit};
use macroquad::miniquad;
use ui::{IconShape, Label, Viewport, icon_pixels, vec2};

use crate::events::Events;
use crate::gpu::{self, Gpu};

pub const USUAL_SIZE: [u16; 2] = [1280, 720];
const BYTES_PER_PIXEL: usize = 4;

/// Opens the window, and runs `program` in it.
pub fn open([width, height]: [u16; 2], program: impl Future<Output = ()> + 'static) {
    let miniquad_conf = miniquad::conf::Conf {
        window_title: "Tricade".into(),
        window_width: width.into(),
        window_height: height.into(),
        high_dpi: true,
        icon: Some(miniquad::conf::Icon { small: icon(), medium: icon(), big: icon() }),
        ..Default::default()
    };
    let conf = macroquad::conf::Conf {
        miniquad_conf,
        draw_call_vertex_capacity: gpu::CAPACITY,
        draw_call_index_capacity: gpu::CAPACITY,
        ..Default::default()
    };
    macroquad::Window::from_config(conf, program);
}

fn icon<const BYTES: usize>() -> [u8; BYTES] {
    let side = (BYTES / BYTES_PER_PIXEL).isqrt();
    icon_pixels(side, IconShape::Rounded).try_into().expect("an icon is a square")
}

/// Returns the window's current size and pixel density.
pub fn viewport() -> Viewport {
    let (width, height) = miniquad::window::screen_size();
    Viewport { pixels: vec2(width, height), density: miniquad::window::dpi_scale() }
}

/// The parts of a frame that differ between a desktop's window and a web page.
pub trait Platform {
    /// Returns the window's current size and pixel density.
    fn viewport(&mut self) -> Viewport {
        viewport()
    }

    /// Returns what has happened to the graphics context since the last frame.
    fn graphics(&mut self) -> Graphics {
        Graphics::Working
    }

    fn after_frame(&mut self, app: &mut App);
}

impl<F: FnMut(&mut App)> Platform for F {
    fn after_frame(&mut self, app: &mut App) {
        self(app);
    }
}

/// The state of the graphics context, which a browser may take away at any time.
#[derive(PartialEq)]
pub enum Graphics {
    Working,
    Lost,
    /// The context works again, but has lost its textures and shaders.
    Restored,
}

/// Plays until the app ends. The app is shared, because a page's script also calls it between
/// frames.
pub async fn run(app: Rc<RefCell<App>>, mut platform: impl Platform) {
    prevent_quit();
    let mut gpu = Gpu::new();
    let mut events = Events::subscribe();
    while app.borrow().is_running() {
        let graphics = platform.graphics();
        if graphics != Graphics::Lost {
            let app = &mut *app.borrow_mut();
            if graphics == Graphics::Restored {
                gpu.restore();
                app.cx.ui.canvas.forget_letters();
            }
            events.pass_on(&mut app.cx.ui.input);
            app.frame(platform.viewport(), macroquad::time::get_frame_time());
            gpu.show(app.cx.ui.canvas.finish());
            if is_quit_requested() {
                app.go(Next::Quit);
            }
            platform.after_frame(app);
        }
        macroquad::window::next_frame().await;
    }
    let profile = &mut app.borrow_mut().cx.profile;
    if !profile.flush()
        && let Some(error) = profile.trouble()
    {
        let _ = writeln!(std::io::stderr(), "warning: some data could not be saved: {error}");
    }
}

/// Returns each text on screen with its center, as JSON, for the tests that drive the real window.
pub fn trace(labels: &[Label]) -> String {
    let entry = |label: &Label| {
        let center = label.rect.center();
        (label.text.clone(), center.x as i32, center.y as i32)
    };
    serde_json::json!(labels.iter().map(entry).collect::<Vec<_>>()).to_string()
}
