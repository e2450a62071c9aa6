//! The title screen, with a living card for each game.

use ui::theme::{GAP, HEADING, HUGE, MARGIN, NIGHT, NOTE, PANEL, SMALL_GAP};
use ui::{Align2, Canvas, Cut, Rect, Vec2, vec2};

use super::replays::Replays;
use super::scores::Scores;
use crate::screens::{AnyDemo, SettingsPage};
use crate::{About, AnyGame, Catalog, Context, Next, Screen};

const LARGEST_WIDE: Vec2 = vec2(900.0, 500.0);
const LARGEST_TALL: Vec2 = vec2(620.0, 860.0);
const NAME_HEIGHT: f32 = 46.0;
const MOTTO_HEIGHT: f32 = 28.0;
/// The dots beside the name: the first one, and how each next one differs.
const FIRST_DOT_REACH: f32 = 22.0;
const DOT_SPACING: f32 = 19.0;
const FIRST_DOT_RADIUS: f32 = 7.0;
const DOT_SHRINKING: f32 = 1.2;
/// High scores, Replays and Settings.
const USUAL_BUTTONS: usize = 3;
const TOP_ROW_BUTTONS: usize = 2;
/// On a card.
const TITLE_HEIGHT: f32 = 30.0;
const TAGLINE_HEIGHT: f32 = 18.0;
const PICTURE_CORNER: f32 = 5.0;
const PICTURE_MARGIN: f32 = 3.0;
/// Beside the words, a picture is at most so many times as wide as it is high.
const WIDEST_PICTURE: f32 = 1.55;

pub(crate) struct Menu {
    catalog: &'static Catalog,
    /// One for each game, from the first frame on.
    demos: Vec<Option<Box<dyn AnyDemo>>>,
}

impl Menu {
    pub(crate) fn new(catalog: &'static Catalog) -> Self {
        Self { catalog, demos: Vec::new() }
    }

    fn draw_name(&self, rect: Rect, canvas: &mut Canvas) {
        let name = canvas.text(rect, Align2::CENTER_CENTER, "TRICADE", HUGE);
        for (index, game) in self.catalog.families().into_iter().enumerate() {
            let reach = vec2(FIRST_DOT_REACH + DOT_SPACING * index as f32, 0.0);
            let radius = FIRST_DOT_RADIUS - DOT_SHRINKING * index as f32;
            for center in [name.left_center() - reach, name.right_center() + reach] {
                canvas.circle(center, radius, game.about().color);
            }
        }
    }

    fn footer(&self, rect: Rect, cx: &mut Context) -> Option<Next> {
        let can_quit = !cx.host.is_page();
        let count = USUAL_BUTTONS + self.catalog.extras.len() + usize::from(can_quit);
        let cells = if cx.ui.canvas.is_tall() {
            let [top, bottom] = rect.rows(SMALL_GAP);
            let top = top.cells(TOP_ROW_BUTTONS, 1, SMALL_GAP);
            [top, bottom.cells(count - TOP_ROW_BUTTONS, 1, SMALL_GAP)].concat()
        } else {
            rect.cells(count, 1, GAP)
        };
        let mut cells = cells.into_iter();
        let mut button = |label: &str, cx: &mut Context| {
            cells.next().is_some_and(|cell| cx.ui.button(cell, label))
        };
        let mut next = None;
        if button("High scores", cx) {
            next = Some(Next::Open(Box::new(Scores::new(self.catalog, cx))));
        }
        if button("Replays", cx) {
            next = Some(Next::Open(Box::new(Replays::new(self.catalog))));
        }
        for extra in self.catalog.extras {
            if button(extra.label, cx) {
                next = Some(Next::Open((extra.open)()));
            }
        }
        if button("Settings", cx) {
            next = Some(Next::Open(Box::new(SettingsPage)));
        }
        if can_quit && button("Quit", cx) {
            next = Some(Next::Quit);
        }
        next
    }
}

impl Screen for Menu {
    fn frame(&mut self, cx: &mut Context) -> Option<Next> {
        let games = self.catalog.families();
        if self.demos.is_empty() {
            self.demos = games.iter().map(|game| game.demo(cx.fresh_seed())).collect();
        }
        let canvas = &mut cx.ui.canvas;
        let is_tall = canvas.is_tall();
        let gap = if canvas.is_low() { GAP } else { MARGIN };
        let largest = if is_tall { LARGEST_TALL } else { LARGEST_WIDE };
        let mut page = canvas.area().shrink(gap).centered(largest);
        self.draw_name(page.cut_top(NAME_HEIGHT), canvas);
        if !canvas.is_low() {
            let motto = "Three games. Every one can be rewound.";
            canvas.text(page.cut_top(MOTTO_HEIGHT), Align2::CENTER_TOP, motto, NOTE);
        }
        let footer = page.cut_bottom(cx.ui.pads_length(if is_tall { 2 } else { 1 }));
        page.cut_bottom(gap);

        let cells =
            if is_tall { page.cells(1, games.len(), gap) } else { page.cells(games.len(), 1, gap) };
        let mut chosen = None;
        for ((&game, demo), cell) in games.iter().zip(&mut self.demos).zip(cells) {
            chosen = card(game, &self.catalog.modes_of(game), demo, cell, cx).or(chosen);
        }
        let from_footer = self.footer(footer, cx);
        chosen.map(Next::Open).or(from_footer)
    }
}

/// A game's card, with its buttons under it. The answer is the screen that was chosen.
fn card(
    game: &dyn AnyGame,
    modes: &[&dyn AnyGame],
    demo: &mut Option<Box<dyn AnyDemo>>,
    mut rect: Rect,
    cx: &mut Context,
) -> Option<Box<dyn Screen>> {
    let about = game.about();
    let row = rect.cut_bottom(cx.ui.canvas.button_height());
    rect.cut_bottom(SMALL_GAP);
    let response = cx.ui.widget(rect, about.title);
    cx.ui.plate(rect, response, PANEL);
    let picture = draw_words(&about, rect.shrink(GAP), &mut cx.ui.canvas);
    cx.ui.canvas.rect(picture, PICTURE_CORNER, NIGHT);
    if let Some(demo) = demo {
        demo.show(picture.shrink(PICTURE_MARGIN), cx);
    }

    let titles = modes.iter().map(|mode| mode.about().title);
    let labels: Vec<_> = titles.chain(["Daily", about.other_modes]).collect();
    let chosen = cx.ui.button_row(row, &labels, about.title);
    if response.is_chosen {
        return game.play(about.usual_mode, cx.fresh_seed());
    }
    let chosen = chosen?;
    match modes.get(chosen) {
        Some(mode) => Some(mode.other_modes(cx)),
        None if chosen == modes.len() => game.play(about.daily_mode, cx.host.today().seed()),
        None => Some(game.other_modes(cx)),
    }
}

/// Draws a card's title and tagline, and gives the room that is left for its picture.
fn draw_words(about: &About, mut inside: Rect, canvas: &mut Canvas) -> Rect {
    let picture = if canvas.is_tall() {
        let width = (inside.height() * WIDEST_PICTURE).min(inside.width() / 2.0);
        inside.cut_left(width)
    } else {
        let tagline_height = if canvas.is_low() { 0.0 } else { TAGLINE_HEIGHT + SMALL_GAP };
        inside.cut_top(inside.height() - TITLE_HEIGHT - tagline_height)
    };
    let tagline_width = inside.width() - SMALL_GAP;
    let tagline_height = canvas.measure(about.tagline, NOTE, tagline_width).y;
    let has_tagline = TITLE_HEIGHT + tagline_height <= inside.height();
    let height = TITLE_HEIGHT + if has_tagline { tagline_height } else { 0.0 };
    let mut words = inside.centered(vec2(tagline_width, height));
    let style = HEADING.colored(about.color);
    canvas.text(words.cut_top(TITLE_HEIGHT), Align2::CENTER_CENTER, about.title, style);
    if has_tagline {
        canvas.paragraph(words, Align2::CENTER_TOP, about.tagline, NOTE);
    }
    picture
}
