//! `generate`: prints a new maze.

use crate::{Console, Error};

impl Console<'_> {
    /// Prints a new maze, in the `berkeley` format.
    pub fn generate(&mut self, seed: u64, width: usize, height: usize) -> Result<(), Error> {
        let maze =
            maze::generate(seed, width, height).map_err(|error| Error::Input(error.to_string()))?;
        write!(self.out, "{maze}")?;
        Ok(())
    }
}
