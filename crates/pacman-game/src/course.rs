//! The setup of a game, and its *course*: the maze or the series of mazes that it is played on.

use std::sync::Arc;

use engine::Random;
use maze::Maze;

use crate::Ghosts;
use crate::arena::Arena;
use crate::built_in::BuiltIn;
use crate::tuning::{Tuning, VERSIONS};

/// Everything chosen before a game's first tick.
#[derive(Debug, Clone, PartialEq)]
pub struct Setup {
    pub(crate) tuning: &'static Tuning,
    pub(crate) seed: u64,
    pub(crate) course: Course,
    pub(crate) ghosts: Ghosts,
    pub(crate) lives: u32,
}

impl Setup {
    /// The lives that a game starts with, unless [`with_lives`](Self::with_lives) gives it fewer.
    pub const LIVES: u32 = 3;

    /// Creates a setup that uses the latest rules. If the course is a built-in maze from an old
    /// replay, and the latest rules no longer have that maze, the setup uses the last version that
    /// had it.
    pub fn new(seed: u64, course: Course) -> Self {
        let tuning = VERSIONS.0.iter().rfind(|tuning| course.exists_under(tuning));
        let tuning = tuning.expect("a course comes from one of the versions");
        Self { tuning, seed, course, ghosts: Ghosts::Classic, lives: Self::LIVES }
    }

    /// Returns the same setup with another kind of ghosts. Each kind has its own score lists.
    pub fn with_ghosts(self, ghosts: Ghosts) -> Self {
        Self { ghosts, ..self }
    }

    /// Returns the same setup on another course.
    pub fn with_course(self, course: Course) -> Self {
        Self { ghosts: self.ghosts, lives: self.lives, ..Self::new(self.seed, course) }
    }

    /// Returns the same setup with another number of lives, or `None` unless that number is from 1
    /// to 3. Only Turns uses the number.
    pub fn with_lives(self, lives: u32) -> Option<Self> {
        (1..=Self::LIVES).contains(&lives).then_some(Self { lives, ..self })
    }

    /// Returns the setup as the classic game plays it, without the choices that only Turns has.
    pub(crate) fn for_classic_game(&self) -> Self {
        let ghosts = if Ghosts::ALL.contains(&self.ghosts) { self.ghosts } else { Ghosts::Random };
        Self { ghosts, lives: Self::LIVES, ..self.clone() }
    }

    /// Returns how the ghosts choose their way.
    pub fn ghosts(&self) -> Ghosts {
        self.ghosts
    }

    /// Returns the seed, which decides the generated mazes and where frightened ghosts wander.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Returns the course that the game is played on.
    pub fn course(&self) -> &Course {
        &self.course
    }
}

/// The mazes of a game: either the endless tour, or a single maze that can be won.
#[derive(Debug, Clone, PartialEq)]
pub struct Course(pub(crate) Kind);

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Kind {
    Tour,
    Random,
    BuiltIn(&'static BuiltIn),
    Custom { name: Arc<str>, maze: Arc<Maze>, arena: Arc<Arena> },
}

/// The error for a maze that has no Pacman, and so cannot be played.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("the maze has no start for Pacman")]
#[non_exhaustive]
pub struct NoStart;

impl Course {
    /// Returns the tour: the built-in mazes in order, followed by endless generated mazes.
    pub fn tour() -> Self {
        Self(Kind::Tour)
    }

    /// Returns a course of one maze, which is generated from the game's seed.
    pub fn random() -> Self {
        Self(Kind::Random)
    }

    /// Returns a course for each built-in maze, in the order of the tour.
    pub fn built_in() -> impl Iterator<Item = Self> {
        Self::built_in_under(VERSIONS.latest())
    }

    fn built_in_under(tuning: &'static Tuning) -> impl Iterator<Item = Self> {
        tuning.mazes.iter().map(|&maze| Self(Kind::BuiltIn(maze)))
    }

    /// Returns the course with this name, which is `"tour"`, `"random"`, or the name of a built-in
    /// maze.
    pub fn named(name: &str) -> Option<Self> {
        Self::named_under(VERSIONS.latest(), name)
    }

    /// Returns the course that has this name in the given version of the rules.
    pub(crate) fn named_under(tuning: &'static Tuning, name: &str) -> Option<Self> {
        let always = [Self::tour(), Self::random()];
        always.into_iter().chain(Self::built_in_under(tuning)).find(|course| course.name() == name)
    }

    /// Returns a course of the player's own maze. The maze is rebuilt from its [rows](Maze::rows),
    /// because the rows are all that a replay stores.
    pub fn custom(name: &str, maze: &Maze) -> Result<Self, NoStart> {
        const LONGEST_NAME: usize = 100;
        let maze = Maze::from_rows(&maze.rows()).map_err(|_| NoStart)?;
        let arena = Arc::new(Arena::of_maze(&maze).ok_or(NoStart)?);
        let name = name.chars().take(LONGEST_NAME).collect::<String>();
        let name = name.replace(char::is_control, " ").trim().into();
        Ok(Self(Kind::Custom { name, maze: Arc::new(maze), arena }))
    }

    /// Returns the course's name: either a name that [`named`](Self::named) accepts, or the name
    /// that was given to [`custom`](Self::custom).
    pub fn name(&self) -> &str {
        match &self.0 {
            Kind::Tour => "tour",
            Kind::Random => "random",
            Kind::BuiltIn(maze) => maze.name,
            Kind::Custom { name, .. } => name,
        }
    }

    /// Returns the maze that was given to [`custom`](Self::custom), or `None` for any other course.
    pub fn custom_maze(&self) -> Option<&Maze> {
        match &self.0 {
            Kind::Custom { maze, .. } => Some(maze),
            _ => None,
        }
    }

    fn exists_under(&self, tuning: &Tuning) -> bool {
        match &self.0 {
            Kind::BuiltIn(maze) => tuning.mazes.contains(maze),
            Kind::Tour | Kind::Random | Kind::Custom { .. } => true,
        }
    }

    pub(crate) fn is_tour(&self) -> bool {
        self.0 == Kind::Tour
    }

    pub(crate) fn first_arena(&self, tuning: &Tuning, seed: u64) -> Arc<Arena> {
        match &self.0 {
            Kind::Tour => tour_arena(tuning, seed, 0),
            Kind::Random => generated_arena(tuning, seed).into(),
            Kind::BuiltIn(maze) => maze.arena(),
            Kind::Custom { arena, .. } => Arc::clone(arena),
        }
    }
}

/// Returns the tour's maze for a round, counted from 0. The maze depends only on the seed, and not
/// on how the game has been played.
pub(crate) fn tour_arena(tuning: &Tuning, seed: u64, round: u32) -> Arc<Arena> {
    match tuning.mazes.get(round as usize) {
        Some(maze) => maze.arena(),
        None => generated_arena(tuning, Random::new(seed).seed().wrapping_add(round.into())).into(),
    }
}

pub(crate) fn generated_arena(tuning: &Tuning, seed: u64) -> Arena {
    let (width, height) = tuning.generated_size;
    let maze = maze::generate(seed, width, height).expect("the size is within the limits");
    Arena::of_maze(&maze).expect("a generated maze has a start")
}
