//! A game's state as one number, by which a replay shows that it still plays the same.

use crate::Recordable;

/// A CRC-32 of numbers, each taken as eight little-endian bytes, so the same on every platform.
#[derive(Debug, Clone)]
pub struct Checksum(crc32fast::Hasher);

impl Checksum {
    /// The checksum of a game's state.
    pub fn of<G: Recordable>(game: &G) -> u32 {
        let mut sum = Self(crc32fast::Hasher::new());
        sum.add([game.tick(), game.score(), game.status() as u32]);
        game.checksum(&mut sum);
        sum.0.finalize()
    }

    /// Adds whole numbers, in order.
    pub fn add<N: Into<i64>>(&mut self, numbers: impl IntoIterator<Item = N>) {
        for number in numbers {
            self.0.update(&number.into().to_le_bytes());
        }
    }

    /// Adds bytes as they are.
    pub fn add_bytes(&mut self, bytes: &[u8]) {
        self.0.update(bytes);
    }
}
