//! Draws a level's card: a picture, the level's name, its par and the player's best result.

use engine::Medal;
use engine::puzzle::{Attempt, Level, Setup};
use profile::{Board, Profile};
use ui::theme::{CORAL, GAP, NOTE, STRONG, TextStyle};
use ui::{Align2, Canvas, Color32, Cut, Rect, vec2};

use super::{LevelOf, Picture, WindowPuzzle, place_of};
use crate::{count, pin_medal};

const TITLE_HEIGHT: f32 = 22.0;
const LONG_TITLE_SIZE: f32 = 12.0;
const NOTE_HEIGHT: f32 = 17.0;
/// If a card's width is more than `WIDE_CARD` times its height, the words stand beside the picture.
/// They then take `WORDS_SHARE` of the width, up to `WIDEST_WORDS`.
const WIDE_CARD: f32 = 2.2;
const WORDS_SHARE: f32 = 0.55;
const WIDEST_WORDS: f32 = 140.0;
const PICTURE_CORNER: f32 = 5.0;
const PICTURE_MARGIN: f32 = 3.0;
const QUESTION_MARK_SIZE: f32 = 54.0;

pub(super) struct Card<W: WindowPuzzle> {
    pub(super) setup: Setup<LevelOf<W>>,
    picture: Picture,
    /// The fewest moves in which the player has won the level.
    best: Option<u32>,
    pub(super) medal: Option<Medal>,
}

impl<W: WindowPuzzle> Card<W> {
    pub(super) fn of(setup: Setup<LevelOf<W>>, profile: &Profile) -> Self {
        let list = Board::of::<W::Game>(&setup);
        let attempts = profile.scores(&list).map(|entry| Attempt::of_tiebreak(entry.tiebreak));
        let best = attempts.filter(|attempt| attempt.is_won).map(|win| win.moves).min();
        Self { picture: W::picture(&setup), setup, best, medal: profile.progress().medal(&list) }
    }

    pub(super) fn draw(&self, cell: Rect, canvas: &mut Canvas) {
        let par = self.setup.known_par().flatten().map(|par| format!("par {par}"));
        let moves = |moves: u32| count(moves as usize, LevelOf::<W>::MOVE_NOUN);
        let best = self.best.map(|best| format!("best {}", moves(best)));
        let facts: Vec<String> = par.into_iter().chain(best).collect();
        let picture = draw_blank(cell, &title::<W>(&self.setup), &facts.join(", "), canvas);
        (self.picture)(picture.shrink(PICTURE_MARGIN), canvas);
        pin_medal(self.medal, picture, canvas);
    }
}

pub(super) fn draw_random(cell: Rect, color: Color32, canvas: &mut Canvas) {
    let picture = draw_blank(cell, "Random", "a new one each time", canvas);
    canvas.lettering(picture.center(), "?", TextStyle::bold(QUESTION_MARK_SIZE, color));
}

pub(super) fn draw_unreadable(cell: Rect, name: &str, error: &str, canvas: &mut Canvas) {
    let inside = draw_blank(cell, name, "cannot be read", canvas).shrink(PICTURE_MARGIN);
    canvas.paragraph(inside, Align2::CENTER_CENTER, error, NOTE.colored(CORAL));
}

/// Draws a card's title, its note and an empty picture. Returns the picture's rectangle.
fn draw_blank(cell: Rect, title: &str, note: &str, canvas: &mut Canvas) -> Rect {
    let mut picture = cell.shrink(GAP);
    let height = TITLE_HEIGHT + NOTE_HEIGHT;
    let mut words = if cell.aspect_ratio() > WIDE_CARD {
        let side = picture.cut_right((picture.width() * WORDS_SHARE).min(WIDEST_WORDS));
        side.centered(vec2(side.width(), height))
    } else {
        picture.cut_bottom(height)
    };
    let fits = canvas.width_of(title, STRONG) <= words.width();
    let style = if fits { STRONG } else { TextStyle { size: LONG_TITLE_SIZE, ..STRONG } };
    canvas.text(words.cut_top(TITLE_HEIGHT), Align2::CENTER_BOTTOM, title, style);
    canvas.text(words, Align2::CENTER_CENTER, note, NOTE);
    canvas.rect(picture, PICTURE_CORNER, canvas.palette.night);
    picture
}

/// Returns a level's name. A built-in level has its chapter and its place there in front, as in
/// `2-1 Mind your step`.
pub(super) fn title<W: WindowPuzzle>(setup: &Setup<LevelOf<W>>) -> String {
    match place_of::<W>(setup.origin()) {
        Some((chapter, index)) => format!("{}-{} {}", chapter + 1, index + 1, setup.name()),
        None => setup.name().into(),
    }
}
