//! How games of Mines are ranked: one list for each mode, by score and then by fewer misses.

use engine::Ranked;

use crate::physics::Tuning;
use crate::{MineGame, Setup};

impl Ranked for MineGame {
    const TIEBREAK: &'static str = "fewer misses";

    fn latest_rules() -> u32 {
        Tuning::latest().version
    }

    fn rules(setup: &Setup) -> u32 {
        setup.tuning.version
    }

    /// `endless` or `challenge`.
    fn mode(setup: &Setup) -> String {
        let name = if setup.is_challenge { "challenge" } else { "endless" };
        name.to_owned()
    }

    fn named(mode: &str, rules: u32, seed: u64) -> Option<Setup> {
        let tuning = Tuning::of_version(rules)?;
        let is_challenge = match mode {
            "endless" => false,
            "challenge" => true,
            _ => return None,
        };
        Some(Setup { tuning, seed, is_challenge })
    }

    fn tiebreak(&self) -> u32 {
        self.misses()
    }

    fn is_endless(&self) -> bool {
        self.shots_left().is_none()
    }
}
