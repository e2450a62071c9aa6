//! What games of levels share in the window: the page of chapters, the way from one level to the
//! next, and the player's own files.

mod card;
mod making;
mod page;
mod source;

use std::marker::PhantomData;

use engine::Game;
use engine::puzzle::{Attempt, Level, Origin, Puzzle, Setup};
use profile::Folder;
use ui::{Canvas, Rect};

use crate::game::SetupOf;
use crate::{Context, Opened, Outcome, Screen, WindowGame};
use making::Making;
use page::Page;
pub(crate) use source::Source;

/// The levels in a chapter.
pub const CHAPTER_LENGTH: u32 = 4;

type LevelOf<W> = <<W as WindowGame>::Game as Puzzle>::Level;

/// A game of levels. Its [`WindowGame::LEVELS`] is [`Levels::ALL`].
pub trait WindowPuzzle: WindowGame<Game: Puzzle> {
    /// Where the player's own levels are.
    const FOLDER: Folder;
    /// The name of each chapter.
    const CHAPTERS: &'static [&'static str];

    /// What a level's card shows.
    type Picture;

    /// The picture of a level. It must not ask for the par.
    fn picture(setup: &Setup<LevelOf<Self>>) -> Self::Picture;

    /// Draws it.
    fn draw_picture(picture: &Self::Picture, area: Rect, canvas: &mut Canvas);
}

/// What the screens that serve every game ask of one with levels.
pub trait AnyLevels<W: WindowGame> {
    /// What a level is called.
    fn noun(&self) -> &'static str;
    /// Whether the seed decides this level.
    fn is_random(&self, setup: &SetupOf<W>) -> bool;
    /// Whether a game is won, even if its last moments are still playing out.
    fn is_won(&self, game: &W::Game) -> bool;
    /// The screen that plays it, or that first waits for it to be made.
    fn start(&self, setup: SetupOf<W>) -> Box<dyn Screen>;
    /// What follows it, and what the button for that says.
    fn after(&self, setup: &SetupOf<W>) -> (String, String);
    /// The folder for a file that the player has brought, if that is meant as a level.
    fn folder_for(&self, bytes: &[u8]) -> Option<Folder>;
    /// Starts a game on a file of that folder, and again whenever the file is saved.
    fn open(&self, name: &str, bytes: &[u8]) -> Opened;
}

/// The shared parts of a [`WindowPuzzle`].
pub struct Levels<W>(PhantomData<W>);

impl<W: WindowPuzzle> Levels<W> {
    /// For [`WindowGame::LEVELS`].
    pub const ALL: Option<&'static dyn AnyLevels<W>> = Some(&Self(PhantomData));

    /// For [`WindowGame::other_modes`].
    pub fn page(cx: &mut Context) -> Box<dyn Screen> {
        Box::new(Page::<W>::new(cx))
    }

    /// For [`WindowGame::mode_title`].
    pub fn mode_title(mode: &str) -> String {
        if let Some((name, _checksum)) = mode.rsplit_once(" #") {
            return name.into();
        }
        let setup = Setup::<LevelOf<W>>::named(mode, Setup::<LevelOf<W>>::RULES, 0);
        match setup.as_ref().map(|setup| (setup, setup.origin())) {
            Some((setup, Origin::BuiltIn(number))) => format!("{number}. {}", setup.name()),
            _ => format!("a {mode} {}", LevelOf::<W>::NOUN),
        }
    }

    /// Par as a figure. It is still being looked for just after a file is opened.
    pub fn par_text(setup: &Setup<LevelOf<W>>) -> String {
        match setup.known_par() {
            Some(Some(par)) => par.to_string(),
            Some(None) => "none".into(),
            None => "…".into(),
        }
    }

    /// The results of a level that was won. `unit` is what par counts, singular and plural.
    pub fn outcome(game: &W::Game, setup: &Setup<LevelOf<W>>, unit: [&'static str; 2]) -> Outcome {
        let attempt = game.attempt();
        let par = setup.known_par().flatten();
        let mut facts = vec![("Par, for gold", Self::par_text(setup))];
        facts.extend(par.and_then(|par| Self::remark(attempt, par)));
        let headline = if Some(attempt.moves) == par { "Right on par!" } else { "Solved!" };
        let medal = attempt.medal::<LevelOf<W>>(par);
        Outcome { headline, figure: attempt.moves, unit, medal, facts }
    }

    /// Why a win earned only bronze.
    fn remark(attempt: Attempt, par: u32) -> Option<(&'static str, String)> {
        let silver = LevelOf::<W>::silver(par);
        if attempt.is_hinted {
            return Some(("With a hint", "bronze at most".into()));
        }
        (attempt.moves > silver).then(|| ("For silver", silver.to_string()))
    }
}

impl<W: WindowPuzzle> AnyLevels<W> for Levels<W> {
    fn noun(&self) -> &'static str {
        LevelOf::<W>::NOUN
    }

    fn is_random(&self, setup: &<W::Game as Game>::Setup) -> bool {
        setup.origin() == Origin::Random
    }

    fn is_won(&self, game: &W::Game) -> bool {
        game.attempt().is_won
    }

    fn start(&self, setup: SetupOf<W>) -> Box<dyn Screen> {
        Making::<W>::start(setup, None)
    }

    fn after(&self, setup: &SetupOf<W>) -> (String, String) {
        let noun = self.noun();
        match setup.origin() {
            Origin::BuiltIn(number) if (number as usize) < LevelOf::<W>::BUILT_IN.len() => {
                (format!("level-{}", number + 1), format!("Next {noun}"))
            }
            Origin::Random => ("random".into(), format!("Next {noun}")),
            _ => ("random".into(), format!("Random {noun}")),
        }
    }

    fn folder_for(&self, bytes: &[u8]) -> Option<Folder> {
        Setup::<LevelOf<W>>::is_its_file(bytes).then_some(W::FOLDER)
    }

    fn open(&self, name: &str, bytes: &[u8]) -> Opened {
        let setup = Setup::read(name, bytes).map_err(|error| error.to_string())?;
        let source = Source::new(W::FOLDER, name, bytes, Setup::<LevelOf<W>>::MAX_BYTES);
        Ok(Making::<W>::start(setup, Some(source)))
    }
}
