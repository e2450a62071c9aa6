//! The parts that games with levels share: the page of chapters, and the captions and the results of
//! a level.

mod card;
mod file_cards;
mod page;

use engine::puzzle::{Level, Origin, Puzzle, Setup};
use profile::Folder;
use ui::{Canvas, Rect};

use crate::{Context, Outcome, Screen, WindowGame};
pub use file_cards::{FileCards, Slot};
pub use session::Chapter;

/// A function that draws a small picture of a level in an area.
pub type Picture = Box<dyn Fn(Rect, &mut Canvas)>;

type LevelOf<W> = <<W as WindowGame>::Game as Puzzle>::Level;

/// A game that has a page of levels.
pub trait WindowPuzzle: WindowGame<Game: Puzzle> {
    /// Where the player's own levels are stored.
    const FOLDER: Folder;
    /// The built-in levels, in the order in which they are played.
    const CHAPTERS: &'static [Chapter];

    /// Prepares the picture of a level. This must not ask for the par, which may take a long
    /// search.
    fn picture(setup: &Setup<LevelOf<Self>>) -> Picture;
}

/// Returns a game's page of levels, for [`WindowGame::other_modes`].
pub fn page<W: WindowPuzzle>(cx: &mut Context) -> Box<dyn Screen> {
    Box::new(page::Page::<W>::new(cx))
}

/// Returns the name of the level that has this mode, for [`WindowGame::mode_title`].
pub fn mode_title<W: WindowPuzzle>(mode: &str) -> String {
    if let Some((name, _checksum)) = mode.rsplit_once(" #") {
        return name.into();
    }
    match Setup::named(mode, Setup::<LevelOf<W>>::RULES, 0) {
        Some(setup) if setup.origin() != Origin::Random => card::title::<W>(&setup),
        _ => format!("a {mode} {}", LevelOf::<W>::NOUN),
    }
}

/// Returns the index of a built-in level's chapter, and the level's index within that chapter.
pub fn place_of<W: WindowPuzzle>(origin: Origin) -> Option<(usize, usize)> {
    let Origin::BuiltIn(number) = origin else { return None };
    let index_in = |chapter: &Chapter| chapter.levels.iter().position(|&other| other == number);
    W::CHAPTERS.iter().enumerate().find_map(|(index, chapter)| Some((index, index_in(chapter)?)))
}

/// Returns a level's par as text. Just after a file is opened, its par is still being worked out.
pub fn par_text<L: Level>(setup: &Setup<L>) -> String {
    match setup.known_par() {
        Some(Some(par)) => par.to_string(),
        Some(None) => "none".into(),
        None => "…".into(),
    }
}

/// Returns a level's caption, for [`View::caption`](crate::View::caption).
///
/// A built-in level's hint gives its idea away. So only the `introductions`, which are the numbers
/// of the levels that bring a new piece, have a caption: the first sentence of their hint. A level
/// from a file shows the hint that its author wrote, and any other level shows the `usual` text.
pub fn caption<L: Level>(setup: &Setup<L>, introductions: &[u32], usual: &str) -> String {
    let hint = setup.hint();
    match setup.origin() {
        Origin::BuiltIn(number) if introductions.contains(&number) => {
            hint.split_inclusive('.').next().unwrap_or(hint).into()
        }
        Origin::BuiltIn(_) => String::new(),
        _ if hint.is_empty() => usual.into(),
        _ => hint.into(),
    }
}

/// Returns a built-in level's hint, for [`View::free_hint`](crate::View::free_hint).
pub fn free_hint<L: Level>(setup: &Setup<L>) -> Option<&str> {
    matches!(setup.origin(), Origin::BuiltIn(_)).then(|| setup.hint())
}

/// Returns the results of a level. `unit` is what par counts, in the singular and the plural.
/// `loss` is the headline for a level that was not won.
pub fn outcome<G: Puzzle>(
    game: &G,
    setup: &Setup<G::Level>,
    unit: [&'static str; 2],
    loss: &'static str,
) -> Outcome {
    let moves = game.attempt().moves;
    let win = if setup.known_par() == Some(Some(moves)) { "Right on par!" } else { "Solved!" };
    let headline = if game.status() == engine::Status::Won { win } else { loss };
    Outcome {
        headline,
        figure: moves,
        second_figure: None,
        unit,
        facts: vec![("Par", par_text(setup))],
    }
}
