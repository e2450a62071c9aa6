//! The `tricade` program: the window, drawing, input and sound. No rule of any game lives here.
//!
//! [`app::App`] turns input events into shapes and sounds without touching the system, so tests run
//! it without a display. [`window`] connects it to macroquad, and [`host`] to a desktop or a page.

mod app;
mod canvas;
mod context;
mod effects;
mod games;
mod gpu;
mod input;
mod keys;
mod screens;
mod sound;
mod stage;
mod theater;
mod theme;
mod ui;
mod window;

#[cfg_attr(target_arch = "wasm32", path = "browser/mod.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop/mod.rs")]
mod host;

fn main() -> std::process::ExitCode {
    host::main()
}
