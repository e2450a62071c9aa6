//! The random numbers that a game holds as part of its state.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

use crate::Checksum;

/// Random numbers that are the same for a seed on every platform and in every version.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Random(Pcg32);

impl Random {
    /// The generator for this seed.
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    /// A number from 0 up to, but not including, `bound`; 0 if `bound` is 0.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        // Scales 32 random bits down to the bound, which is quicker than a remainder.
        ((u64::from(self.0.next_u32()) * u64::from(bound)) >> 32) as u32
    }

    /// A seed for another generator.
    pub fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// Adds the generator's state to `sum`, without using up a number.
    pub fn checksum(&self, sum: &mut Checksum) {
        sum.add([self.clone().seed() as i64]);
    }
}
