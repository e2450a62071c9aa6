//! The program on a desktop: the command line, the data folder and the sound card.

mod arguments;
mod commands;
mod gallery;
mod host;
#[cfg(target_os = "linux")]
mod keyboard;
mod launch;
mod mixer;
mod speaker;

use std::io::ErrorKind;
use std::process::ExitCode;

use arguments::Arguments;
use clap::{CommandFactory, Parser};
use headless::Error;

pub fn main() -> ExitCode {
    match commands::run(Arguments::parse().command) {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever closed the pipe has all that they want.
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
