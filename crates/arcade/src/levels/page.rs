//! A game's page of levels. Each chapter has a tab. The last tab has a random level and the
//! player's own files.

use engine::puzzle::{Level, Preparation, Setup};
use profile::Board;
use ui::theme::{CORNER, DIM, GAP, STRONG};
use ui::{Align2, Cut, Rect, Ui, Vec2, vec2};

use super::card::{self, Card};
use super::{FileCards, LevelOf, Slot, WindowPuzzle};
use crate::{Context, FolderPage, Levels, NewGame, Next, Screen, medal};

const LAST_TAB: &str = "More";
const TAB_GAP: f32 = 4.0;
/// A tab of at least this width has larger letters.
const WIDE_TAB: f32 = 76.0;
const TAB_HEIGHT: f32 = 44.0;
/// The room for each medal on a tab.
const MEDAL_ROOM: Vec2 = vec2(11.0, 17.0);
const MEDAL_RADIUS: f32 = 4.6;
const NO_MEDAL_RADIUS: f32 = 2.0;
const SMALLEST_CARD: Vec2 = vec2(150.0, 130.0);
const DRAW_WIDTH: f32 = 60.0;

pub(super) struct Page<W: WindowPuzzle> {
    /// The cards of each chapter.
    chapters: Vec<Vec<Card<W>>>,
    /// The index of the chapter that is showing. The number of chapters stands for the last tab.
    tab: usize,
    /// The player's own levels, each with the search for its par.
    own: FileCards<(Card<W>, Preparation<LevelOf<W>>)>,
}

impl<W: WindowPuzzle> Page<W> {
    /// Opens the page at the chapter of the first level that has no medal.
    pub(super) fn new(cx: &mut Context) -> Self {
        let chapters = built_in_cards(cx);
        let is_won = |cards: &&Vec<Card<W>>| cards.iter().all(|card| card.medal.is_some());
        let tab = chapters.iter().take_while(is_won).count();
        let page = FolderPage::new(W::FOLDER, "Your own level files go in");
        let own = FileCards::new(page.with_editor(), Setup::<LevelOf<W>>::MAX_BYTES);
        Self { chapters, tab, own }
    }

    fn tabs(&mut self, cells: Vec<Rect>, cx: &mut Context) {
        let names = W::CHAPTERS.iter().map(|chapter| chapter.name).chain([LAST_TAB]);
        for (tab, (name, mut cell)) in names.zip(cells).enumerate() {
            let response = cx.ui.widget(cell, ("tab", tab));
            cx.ui.plate(cell, response, cx.ui.canvas.palette.panel);
            let canvas = &mut cx.ui.canvas;
            let is_shown = tab == self.tab;
            if is_shown && !response.is_lit {
                canvas.rect(cell, CORNER, canvas.palette.lit);
            }
            let cards = self.chapters.get(tab).map_or(&[][..], Vec::as_slice);
            if !cards.is_empty() {
                let size = MEDAL_ROOM * vec2(cards.len() as f32, 1.0);
                let medals = cell.cut_bottom(size.y).centered(size);
                for (card, spot) in cards.iter().zip(medals.cells(cards.len(), 1, 0.0)) {
                    match card.medal {
                        Some(earned) => medal::draw(earned, spot.center(), MEDAL_RADIUS, canvas),
                        None => canvas.circle(spot.center(), NO_MEDAL_RADIUS, DIM),
                    }
                }
            }
            let style = if cell.width() < WIDE_TAB { Ui::PAD_LABEL } else { STRONG };
            let color = if is_shown { W::ABOUT.color } else { DIM };
            canvas.text(cell, Align2::CENTER_CENTER, name, style.colored(color));
            if response.is_chosen {
                self.tab = tab;
            }
        }
    }

    fn chapter(&self, room: Rect, cx: &mut Context) -> Option<Next> {
        let cards = &self.chapters[self.tab];
        let columns = if cx.ui.canvas.is_tall() { 2 } else { cards.len().div_ceil(2) };
        let cells = room.cells(columns, cards.len().div_ceil(columns), GAP);
        let mut cards: Vec<_> = cards.iter().enumerate().zip(cells).collect();
        // The first widget gets the focus, so start with the first level that is not won yet.
        let won = cards.iter().take_while(|((_, card), _)| card.medal.is_some()).count();
        cards.rotate_left(won);
        let mut next = None;
        for ((index, card), cell) in cards {
            let response = cx.ui.widget(cell, (self.tab, index));
            cx.ui.plate(cell, response, cx.ui.canvas.palette.panel);
            card.draw(cell, &mut cx.ui.canvas);
            if response.is_chosen {
                next = Some(Next::Open(NewGame::<W>::new(card.setup.clone()).start()));
            }
        }
        if cx.ui.button(cx.ui.page_corner().cut_right(DRAW_WIDTH), "Draw") {
            next = Some(Next::Editor(W::FOLDER));
        }
        next
    }

    fn more(&mut self, room: Rect, cx: &mut Context) -> Option<Next> {
        if self.own.look(cx) {
            self.own.reload();
        }
        let slots = self.own.slots(1, 0, room.cells_of_at_least(SMALLEST_CARD, GAP));
        let has_loaded = self.own.load_one(&slots, cx, |name, bytes| {
            let setup = Setup::read(name, bytes).map_err(|error| error.to_string())?;
            let preparation = Preparation::new(&setup);
            Ok((Card::of(setup, &cx.profile), preparation))
        });
        // A frame either reads a file or searches for a par, so that no frame is long.
        let lacking_par =
            self.own.previews_mut().find(|(card, _)| card.setup.known_par().is_none());
        if let Some((_, preparation)) = lacking_par.filter(|_| !has_loaded) {
            preparation.advance();
        }
        let next = slots.iter().fold(None, |next, slot| self.extra_card(slot, cx).or(next));
        self.own.end(cx).or(next)
    }

    /// Shows a card of the last tab: the random level, or one of the player's files.
    fn extra_card(&mut self, slot: &Slot, cx: &mut Context) -> Option<Next> {
        let response = cx.ui.widget(slot.cell, ("file", &slot.file));
        cx.ui.plate(slot.cell, response, cx.ui.canvas.palette.panel);
        let canvas = &mut cx.ui.canvas;
        match slot.file.as_ref().map(|name| (name, self.own.preview(name))) {
            None => card::draw_random(slot.cell, W::ABOUT.color, canvas),
            Some((_, Some(Ok((card, _))))) => card.draw(slot.cell, canvas),
            Some((name, Some(Err(error)))) => card::draw_unreadable(slot.cell, name, error, canvas),
            Some((_, None)) => {}
        }
        self.own.respond(slot, response, cx, |file, cx| match file {
            Some((name, bytes)) => {
                NewGame::<W>::start_file(&Levels::new(W::FOLDER, W::CHAPTERS), name, bytes)
            }
            None => Ok(NewGame::<W>::new(Setup::random(cx.fresh_seed())).start()),
        })
    }
}

impl<W: WindowPuzzle> Screen for Page<W> {
    fn frame(&mut self, cx: &mut Context) -> Option<Next> {
        W::ABOUT.theme.draw(&mut cx.ui.canvas);
        let chapter = W::CHAPTERS.get(self.tab);
        let room = match chapter {
            Some(chapter) => cx.ui.page(&format!("{}: {}", W::ABOUT.title, chapter.name)),
            None => self.own.page.begin(&format!("More {}s", LevelOf::<W>::NOUN), cx),
        };
        let Some(mut room) = room else { return Some(Next::Back) };
        let rows = if cx.ui.canvas.is_tall() { 2 } else { 1 };
        let bar = room.cut_top(rows as f32 * (TAB_HEIGHT + TAB_GAP) - TAB_GAP);
        room.cut_top(GAP);
        let next = if chapter.is_some() { self.chapter(room, cx) } else { self.more(room, cx) };
        self.tabs(bar.cells((W::CHAPTERS.len() + 1).div_ceil(rows), rows, TAB_GAP), cx);
        next
    }

    /// Shows the new results, and turns to the chapter that the player has reached.
    fn reappear(&mut self, cx: &mut Context) {
        self.chapters = built_in_cards(cx);
        self.own.forget_previews();
        let latest = cx.profile.shelf().next().map(|entry| &entry.board);
        let is_latest = |card: &Card<W>| Some(&Board::of::<W::Game>(&card.setup)) == latest;
        let next_chapter = self.chapters.iter().position(|cards| cards.iter().any(is_latest));
        if self.tab < W::CHAPTERS.len() {
            self.tab = self.tab.max(next_chapter.unwrap_or(0));
            cx.ui.reset_focus();
        }
    }
}

fn built_in_cards<W: WindowPuzzle>(cx: &Context) -> Vec<Vec<Card<W>>> {
    let card = |&number: &u32| Some(Card::of(Setup::built_in(number)?, &cx.profile));
    W::CHAPTERS.iter().map(|chapter| chapter.levels.iter().filter_map(card).collect()).collect()
}
