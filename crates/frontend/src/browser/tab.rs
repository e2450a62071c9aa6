//! What a page does in each frame: it follows the browser's state, and mirrors the texts.

use arcade::App;
use ui::Viewport;

use super::bridge::{call, text};
use crate::window::{self, Graphics, Platform};

const SECONDS_BETWEEN_MIRRORS: f32 = 0.2;

pub struct Tab {
    is_traced: bool,
    mirror_in: f32,
}

impl Tab {
    pub fn new() -> Self {
        Self { is_traced: text("parameter", "trace").is_some(), mirror_in: 0.0 }
    }
}

impl Platform for Tab {
    /// miniquad reads the pixel ratio only once.
    fn viewport(&mut self) -> Viewport {
        let density = text("fitCanvas", "").and_then(|ratio| ratio.parse().ok());
        Viewport { density: density.unwrap_or(1.0), ..window::viewport() }
    }

    fn graphics(&mut self) -> Graphics {
        match text("graphics", "").as_deref() {
            Some("lost") => Graphics::Lost,
            Some("restored") => Graphics::Restored,
            _ => Graphics::Working,
        }
    }

    fn after_frame(&mut self, app: &mut App) {
        let ui = &app.cx.ui;
        if self.is_traced {
            text("trace", &window::trace(ui.canvas.labels()));
        }
        self.mirror_in -= ui.seconds;
        if self.mirror_in <= 0.0 {
            self.mirror_in = SECONDS_BETWEEN_MIRRORS;
            let texts: Vec<_> = ui.canvas.labels().iter().map(|label| &label.text).collect();
            let json = serde_json::json!(texts).to_string();
            let _ = call("mirror", &ui.focused_text(), json.as_bytes());
        }
    }
}
