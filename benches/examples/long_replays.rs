//! Writes the two replays whose memory `cargo xtask bench` measures into the given folder.

use benches::{HOUR, wandering_replay};

fn main() -> std::io::Result<()> {
    let folder = std::path::PathBuf::from(std::env::args_os().nth(1).unwrap_or_default());
    std::fs::write(folder.join("day.replay"), wandering_replay(24 * HOUR))?;
    std::fs::write(folder.join("largest.replay"), wandering_replay(HOUR))
}
