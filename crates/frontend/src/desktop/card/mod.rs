//! The sound card of a system that neither sound library builds for.

use super::mixer::Mixer;

pub fn open(_: Mixer) -> Option<()> {
    None
}
