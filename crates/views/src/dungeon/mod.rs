//! The place in which Monsters and Heist are played: stone, torchlight, and those who walk there.
//! Its units are cells, from the top left corner.

pub(crate) mod figures;
mod frame;
pub(crate) mod monster;
pub(crate) mod pads;
pub(crate) mod sounds;
mod stone;

pub(crate) use frame::{Frame, is_in_view};
pub(crate) use stone::{Hall, Light};
