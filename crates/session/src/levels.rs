//! The extra things that can be done with a game of levels.
//!
//! A session serves every game, so it cannot call the methods of [`Puzzle`], which only some games
//! implement. A game of levels hands over those methods as function pointers instead.

use engine::puzzle::{Attempt, Level, LevelError, Origin, Preparation, Puzzle, Setup};
use engine::{Ranked, Timeline};
use profile::{Board, Day, Folder, Profile};

use crate::dead_end::FindDeadEnd;

/// Checks what a replay claims about its level. Each call does a slice of the work, and the last
/// call returns whether the seed really gives that level, and the level really has that par.
pub type Audit = Box<dyn FnMut() -> Option<bool>>;

type ReadFile<S> = fn(name: &str, bytes: &[u8]) -> Result<S, LevelError>;

/// A group of built-in levels.
pub struct Chapter {
    /// The chapter's name.
    pub name: &'static str,
    /// The numbers of the chapter's levels, in the order in which they teach the game.
    pub levels: &'static [u32],
}

/// The levels of one game.
pub struct Levels<G: Ranked> {
    /// What a level is called, such as `"room"`.
    pub noun: &'static str,
    /// The built-in levels, in the order in which they are played.
    pub chapters: &'static [Chapter],
    /// Where the player's own level files are stored.
    pub folder: Folder,
    /// The size of the largest level file that is read.
    pub max_bytes: usize,
    /// Returns whether a file is meant as one of these levels, even if it has mistakes.
    pub claims_file: fn(&[u8]) -> bool,
    /// Reads a level file.
    pub read_file: ReadFile<G::Setup>,
    /// Returns how a game has gone so far. A level may be won while its last moments still play
    /// out.
    pub attempt: fn(&G) -> Attempt,
    /// Begins to check the setup of a replay.
    pub audit: fn(&G::Setup) -> Audit,
    /// Takes back a move, in a game in which that is allowed without making the game practice.
    pub undo: Option<fn(&mut Timeline<G>)>,
    pub(crate) find_dead_end: Option<FindDeadEnd<G>>,
    pub(crate) seconds_per_turn: Option<f32>,
    pub(crate) origin: fn(&G::Setup) -> Origin,
    pub(crate) is_ready: fn(&G::Setup) -> bool,
    pub(crate) known_par: fn(&G::Setup) -> Option<Option<u32>>,
    /// Returns a function that does a slice of making the level and finding its par.
    pub(crate) prepare: fn(&G::Setup) -> Box<dyn FnMut()>,
    pub(crate) afresh: fn(&G::Setup) -> G::Setup,
    pub(crate) is_same: fn(&G::Setup, &G::Setup) -> bool,
}

impl<G: Puzzle> Levels<G> {
    /// Describes levels in which each move plays out over many ticks, as a ball's flight does.
    pub const fn new(folder: Folder, chapters: &'static [Chapter]) -> Self {
        Self {
            noun: G::Level::NOUN,
            chapters,
            folder,
            max_bytes: Setup::<G::Level>::MAX_BYTES,
            claims_file: Setup::<G::Level>::is_its_file,
            read_file: Setup::read,
            attempt: G::attempt,
            audit,
            undo: None,
            find_dead_end: None,
            seconds_per_turn: None,
            origin: Setup::origin,
            is_ready: Setup::is_ready,
            known_par: Setup::known_par,
            prepare,
            afresh: Setup::afresh,
            is_same: Setup::eq,
        }
    }

    /// Makes each tick of the levels a turn, which `undo` takes back.
    pub const fn in_turns(self, seconds_per_turn: f32, undo: fn(&mut Timeline<G>)) -> Self {
        Self { seconds_per_turn: Some(seconds_per_turn), undo: Some(undo), ..self }
    }

    /// Lets the session tell the player when no win is left. The levels must allow undo.
    pub const fn with_dead_ends(self, find: FindDeadEnd<G>) -> Self {
        Self { find_dead_end: Some(find), ..self }
    }
}

impl<G: Ranked> Levels<G> {
    /// Returns whether the seed decides this level.
    pub fn is_random(&self, setup: &G::Setup) -> bool {
        (self.origin)(setup) == Origin::Random
    }

    /// Returns the mode of the built-in level that follows this one, if there is such a level.
    pub fn next_built_in(&self, setup: &G::Setup) -> Option<String> {
        let Origin::BuiltIn(number) = (self.origin)(setup) else { return None };
        self.numbers().skip_while(|&other| other != number).nth(1).map(built_in_mode)
    }

    /// Returns the score list of each built-in level, in order.
    pub fn built_in_lists(&self) -> Vec<Board> {
        self.numbers().map(|number| Board::new(G::NAME, &built_in_mode(number))).collect()
    }

    fn numbers(&self) -> impl Iterator<Item = u32> {
        self.chapters.iter().flat_map(|chapter| chapter.levels).copied()
    }

    /// Returns whether the player has ever won this level.
    pub(crate) fn has_won(&self, setup: &G::Setup, profile: &Profile) -> bool {
        let list = Board::of::<G>(setup);
        if !self.is_random(setup) {
            return profile.progress().medal(&list).is_some();
        }
        // All random levels share one score list, and only wins enter it.
        let seed = G::seed(setup);
        let daily = Day::of_seed(seed).and_then(|day| profile.progress().daily(day, G::NAME));
        daily.is_some() || profile.scores(&list).any(|entry| entry.seed == seed)
    }
}

fn built_in_mode(number: u32) -> String {
    format!("level-{number}")
}

fn prepare<L: Level>(setup: &Setup<L>) -> Box<dyn FnMut()> {
    let mut preparation = Preparation::new(setup);
    Box::new(move || preparation.advance())
}

fn audit<L: Level>(claimed: &Setup<L>) -> Audit {
    let claimed = claimed.clone();
    let real = claimed.afresh();
    let mut preparation = Preparation::new(&real);
    Box::new(move || {
        preparation.advance();
        let par = real.known_par()?;
        Some(real == claimed && claimed.known_par().is_none_or(|claim| claim == par))
    })
}
