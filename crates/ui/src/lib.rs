//! Internal to Tricade: nothing here is a public API, and any of it may change.
//!
//! An immediate-mode user interface: the canvas, widgets, keys, gamepads and pointers. It needs no display
//! and knows no game.
//!
//! In each frame, the window queues [`Raw`] input, and [`Ui::begin`] takes the next event from the
//! queue. The screen then draws all of its widgets, and each call returns what the player did to
//! that widget. Finally, [`Ui::end`] moves the focus.
//!
//! ```
//! use ui::{Key, Raw, Ui, Viewport, vec2};
//!
//! let mut ui = Ui::default();
//! ui.input.push(Raw::key_down(Key::Enter));
//! let mut frame = || {
//!     ui.begin(Viewport::plain(vec2(720.0, 480.0)), 1.0 / 60.0);
//!     let is_chosen = ui.button(ui.canvas.area(), "Play");
//!     ui.end();
//!     is_chosen
//! };
//! // The first frame shows the button, and the second gives it the key.
//! assert_eq!([frame(), frame()], [false, true]);
//! ```

mod canvas;
mod cut;
mod focus;
mod gamepad;
mod glyphs;
mod input;
mod key;
mod letters;
mod logo;
mod raster;
pub mod theme;
mod ui;
mod way;
mod widgets;

pub use canvas::{Canvas, Drawing, Label, OPAQUE, Viewport, hash};
pub use cut::Cut;
pub use epaint::emath::Align2;
pub use epaint::{Color32, ColorImage, Pos2, Rect, Vec2, pos2, vec2};
pub use focus::Focus;
pub use gamepad::{Brand, Button};
pub use glyphs::glyphs_width;
pub use input::{
    Event, GamepadId, GamepadReport, Input, Modifiers, Phase, Pointer, Press, Raw, wheel_notches,
};
pub use key::Key;
pub use letters::key_of_letter;
pub use logo::{IconShape, icon_pixels};
pub use raster::Rasterizer;
pub use ui::{Feedback, Response, Ui};
pub use way::Way;
pub use widgets::{Icon, Pages, Typing};
