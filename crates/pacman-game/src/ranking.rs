//! How games of Pacman are ranked. Each course has its own score list, which is ordered by points
//! and then by fewer steps.

use engine::{Game, Ladder, Medal, Ranked, Status};

use crate::medals;
use crate::tuning::VERSIONS;
use crate::{Course, Ghosts, Input, PacmanGame, Setup};

/// Added to the steps of a game that was not won. Otherwise, stopping just before the exit would
/// rank above a win.
const NOT_WON_PENALTY: u32 = 1_000_000_000;

impl Ranked for PacmanGame {
    const TIEBREAK: &'static str = "fewer steps";

    fn latest_rules() -> u32 {
        VERSIONS.latest().version
    }

    fn rules(setup: &Setup) -> u32 {
        setup.tuning.version
    }

    /// Returns the course's name. A custom maze adds a checksum, as in `own.txt #8bfe8a42`, so that
    /// an edited maze gets a new score list. If the ghosts are not classic, their kind follows a
    /// slash, as in `plaza/restless`.
    fn mode(setup: &Setup) -> String {
        mode(&setup.for_classic_game())
    }

    fn named(mode: &str, rules: u32, seed: u64) -> Option<Setup> {
        named(mode, rules, seed).filter(|setup| Ghosts::ALL.contains(&setup.ghosts))
    }

    fn tiebreak(&self) -> u32 {
        tiebreak(self.status(), self.steps())
    }

    /// A win always counts, because a maze with only an exit is won with no points.
    fn has_scored(&self) -> bool {
        self.score() > 0 || self.status() == Status::Won
    }

    fn leaving_forfeits(&self) -> bool {
        self.is_at_stake()
    }

    fn parting_input(&self) -> Option<Input> {
        self.can_bank().then_some(Input::Bank)
    }

    fn ladder(&self, _: &Setup) -> Ladder {
        if self.state.is_tour {
            return medals::of_tour(self.score());
        }
        medals::of_maze(&self.playfield, self.status(), self.steps())
    }

    fn medal_of_score(mode: &str, rules: u32, score: u32, tiebreak: u32) -> Option<Medal> {
        if Self::named(mode, rules, 0).is_some_and(|setup| setup.course.is_tour()) {
            return medals::of_tour(score).medal();
        }
        medal_of_tiebreak(tiebreak)
    }
}

pub(crate) fn mode(setup: &Setup) -> String {
    let name = setup.course.name();
    let course = match setup.course.custom_maze() {
        Some(maze) => {
            let checksum = crc32fast::hash(maze.to_string().as_bytes());
            format!("{name} #{checksum:08x}")
        }
        None => name.to_owned(),
    };
    match setup.ghosts {
        Ghosts::Classic => course,
        ghosts => format!("{course}/{}", ghosts.name()),
    }
}

pub(crate) fn named(mode: &str, rules: u32, seed: u64) -> Option<Setup> {
    let tuning = VERSIONS.get(rules)?;
    let (course, ghosts) = mode.split_once('/').unwrap_or((mode, Ghosts::Classic.name()));
    let course = Course::named_under(tuning, course)?;
    Some(Setup {
        tuning,
        seed,
        course,
        ghosts: Ghosts::named_in_turns(ghosts)?,
        lives: Setup::LIVES,
    })
}

pub(crate) fn tiebreak(status: Status, steps: u32) -> u32 {
    if status == Status::Won { steps } else { steps + NOT_WON_PENALTY }
}

/// Returns the medal that a tiebreak proves on a single maze. A tiebreak shows only whether the
/// maze was won, so the medal is at most bronze.
pub(crate) fn medal_of_tiebreak(tiebreak: u32) -> Option<Medal> {
    (tiebreak < NOT_WON_PENALTY).then_some(Medal::Bronze)
}
