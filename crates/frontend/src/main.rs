//! The `tricade` program. It hands the games of `views` to the screens of `arcade`, and connects
//! those to a platform. No rule, widget or screen lives here.
//!
//! [`window`] runs the app in macroquad's window, [`events`] feeds it, and [`gpu`] shows what it
//! draws. [`platform`] is a desktop or a page.

mod events;
mod gpu;
mod letters;
mod window;

#[cfg_attr(target_arch = "wasm32", path = "browser/mod.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop/mod.rs")]
mod platform;

fn main() -> std::process::ExitCode {
    platform::main()
}
