//! A level on its page: a picture, its name, and the player's best.

use engine::Medal;
use engine::puzzle::{Attempt, Level, Origin, Setup};
use profile::{Board, Profile};
use ui::theme::{CORAL, GAP, NIGHT, NOTE, STRONG, TextStyle};
use ui::{Align2, Canvas, Cut, Rect, vec2};

use super::{LevelOf, WindowPuzzle};
use crate::{count, pin_medal};

const TITLE_HEIGHT: f32 = 22.0;
const LONG_TITLE_SIZE: f32 = 12.0;
const NOTE_HEIGHT: f32 = 17.0;
/// A card that is this many times as wide as high has its words beside its picture, in this share.
const WIDE_CARD: f32 = 2.2;
const WORDS_SHARE: f32 = 0.42;
const PICTURE_CORNER: f32 = 5.0;
const PICTURE_MARGIN: f32 = 3.0;
const QUESTION_MARK_SIZE: f32 = 54.0;

pub(super) enum Card<W: WindowPuzzle> {
    Level { setup: Setup<LevelOf<W>>, picture: W::Picture, best: Best },
    Random,
    Unreadable { name: String, error: String },
}

/// The player's best on a level that they have won.
#[derive(Clone, Copy, Default)]
pub(super) struct Best {
    moves: Option<u32>,
    pub(super) medal: Option<Medal>,
}

impl<W: WindowPuzzle> Card<W> {
    pub(super) fn of(setup: Setup<LevelOf<W>>, profile: &Profile) -> Self {
        let board = Board::of::<W::Game>(&setup);
        let attempts = profile.scores(&board).map(|entry| Attempt::of_tiebreak(entry.tiebreak));
        let moves = attempts.filter(|attempt| attempt.is_won).map(|win| win.moves).min();
        let best = Best { moves, medal: profile.progress().medal(&board) };
        Self::Level { picture: W::picture(&setup), setup, best }
    }

    pub(super) fn medal(&self) -> Option<Medal> {
        match self {
            Self::Level { best, .. } => best.medal,
            _ => None,
        }
    }

    pub(super) fn draw(&self, cell: Rect, canvas: &mut Canvas) {
        let mut picture = cell.shrink(GAP);
        let height = TITLE_HEIGHT + NOTE_HEIGHT;
        let mut words = if cell.aspect_ratio() > WIDE_CARD {
            let side = picture.cut_right(picture.width() * WORDS_SHARE);
            side.centered(vec2(side.width(), height))
        } else {
            picture.cut_bottom(height)
        };
        let (title, note) = self.words();
        let fits = canvas.width_of(&title, STRONG) <= words.width();
        let style = if fits { STRONG } else { TextStyle { size: LONG_TITLE_SIZE, ..STRONG } };
        canvas.text(words.cut_top(TITLE_HEIGHT), Align2::CENTER_BOTTOM, &title, style);
        canvas.text(words, Align2::CENTER_CENTER, &note, NOTE);
        canvas.rect(picture, PICTURE_CORNER, NIGHT);
        let inside = picture.shrink(PICTURE_MARGIN);
        match self {
            Self::Level { picture, .. } => W::draw_picture(picture, inside, canvas),
            Self::Random => {
                let style = TextStyle::bold(QUESTION_MARK_SIZE, W::ABOUT.color);
                canvas.lettering(inside.center(), "?", style);
            }
            Self::Unreadable { error, .. } => {
                canvas.paragraph(inside, Align2::CENTER_CENTER, error, NOTE.colored(CORAL));
            }
        }
        pin_medal(self.medal(), picture, canvas);
    }

    /// The title, and the line under it.
    fn words(&self) -> (String, String) {
        let (setup, best) = match self {
            Self::Level { setup, best, .. } => (setup, best),
            Self::Random => return ("Random".into(), "a new one each time".into()),
            Self::Unreadable { name, .. } => return (name.clone(), "cannot be read".into()),
        };
        let par = setup.known_par().flatten().map(|par| format!("par {par}"));
        let moves = |moves: u32| count(moves as usize, LevelOf::<W>::MOVE_NOUN);
        let best = best.moves.map(|best| format!("best {}", moves(best)));
        let facts: Vec<String> = par.into_iter().chain(best).collect();
        (title(setup), facts.join(", "))
    }
}

/// A level's name, after its number if it has one.
pub(super) fn title<L: Level>(setup: &Setup<L>) -> String {
    match setup.origin() {
        Origin::BuiltIn(number) => format!("{number}. {}", setup.name()),
        _ => setup.name().into(),
    }
}
