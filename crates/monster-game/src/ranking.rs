//! How games of Monsters are ranked: one list for each first level, by points and then by time.

use engine::Ranked;

use crate::level::Tuning;
use crate::{MonsterGame, Setup};

impl Ranked for MonsterGame {
    const TIEBREAK: &'static str = "less time";

    fn latest_rules() -> u32 {
        Tuning::latest().version
    }

    fn rules(setup: &Setup) -> u32 {
        setup.tuning.version
    }

    /// `level-1` for a game from the first level, and so on.
    fn mode(setup: &Setup) -> String {
        format!("level-{}", setup.level())
    }

    fn named(mode: &str, rules: u32, seed: u64) -> Option<Setup> {
        let tuning = Tuning::of_version(rules)?;
        let number = mode.strip_prefix("level-")?.parse().ok()?;
        Setup::under(tuning, seed).at_level(number).ok()
    }
}
