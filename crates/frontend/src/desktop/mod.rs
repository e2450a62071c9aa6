//! The program on a desktop: the command line, the data folder and the sound card.

mod arguments;
mod batches;
mod commands;
mod files;
mod gallery;
mod host;
#[cfg(target_os = "linux")]
mod keyboard;
mod launch;
mod signals;
#[cfg(windows)]
mod windows;

// The code for the sound card differs by system. Any other system gets the silent `card/mod.rs`.
#[cfg_attr(any(windows, target_os = "macos"), path = "card/cpal.rs")]
#[cfg_attr(
    all(
        target_os = "linux",
        target_env = "gnu",
        any(target_arch = "x86", target_arch = "x86_64", target_arch = "aarch64")
    ),
    path = "card/maudio.rs"
)]
mod card;

use std::io::ErrorKind;
use std::process::ExitCode;

use arguments::Arguments;
use clap::{CommandFactory, Parser};
pub use commands::play;
use headless::Error;

/// Runs the command that the program's arguments name.
pub fn main() -> ExitCode {
    #[cfg(windows)]
    let words = windows::arguments();
    #[cfg(not(windows))]
    let words = std::env::args_os();
    match commands::run(Arguments::parse_from(words).command) {
        Ok(()) => ExitCode::SUCCESS,
        // A reader such as `head` closes the pipe once it has enough. That is not an error.
        Err(Error::Output(error)) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(Error::Usage(cause)) => {
            Arguments::command().error(clap::error::ErrorKind::ArgumentConflict, cause).exit()
        }
        Err(error) => {
            launch::report(&error.to_string());
            ExitCode::FAILURE
        }
    }
}
