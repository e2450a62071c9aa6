//! One family of games on the menu. Its featured game has a large card, on which the autopilot
//! plays. Its classic game and its game for two each have a smaller tile.

use ui::theme::{CORNER, GAP, GOLD, INK, NOTE, SMALL_GAP, STRONG, TextStyle};
use ui::{Align2, Cut, Rect, Vec2, vec2};

use crate::catalog::ShowDemo;
use crate::game::draw_emblem;
use crate::{AnyGame, Catalog, Context, Next, medal};

const TITLE_SIZE: f32 = 20.0;
const TITLE_HEIGHT: f32 = 26.0;
const REMARK_HEIGHT: f32 = 19.0;
/// A card that is lower than this has no room for a remark under its title.
const LOWEST_WITH_REMARK: f32 = 140.0;
const FRAME_WIDTH: f32 = 2.0;
const PICTURE_MARGIN: f32 = 4.0;
const TILE_HEIGHT: f32 = 44.0;
const TILE_MEDAL_RADIUS: f32 = 6.0;
const TILE_GAP: f32 = 4.0;
const TILE_WORDS_HEIGHT: f32 = 36.0;
/// The tiles' share of the family's width on an upright phone.
const TILE_SHARE: f32 = 0.29;
/// An emblem stands above a tile's words, or else beside them, if it can have at least this size.
const SMALLEST_EMBLEM: f32 = 22.0;
const LARGEST_EMBLEM: f32 = 34.0;
/// The longest title on a tile has this width.
const TILE_WORDS_WIDTH: f32 = 82.0;

pub(super) struct Family {
    featured: &'static dyn AnyGame,
    /// The games that have a tile.
    others: Vec<&'static dyn AnyGame>,
    demo: Option<ShowDemo>,
}

impl Family {
    pub(super) fn new(classic: &'static dyn AnyGame, catalog: &Catalog, cx: &mut Context) -> Self {
        let featured = catalog.featured(classic);
        let others =
            featured.map(|_| classic).into_iter().chain(catalog.for_two(classic)).collect();
        let featured = featured.unwrap_or(classic);
        Self { featured, others, demo: featured.demo(cx.fresh_seed()) }
    }

    /// Shows the card and the tiles in the family's palette, and returns where the player chose to go.
    pub(super) fn show(&mut self, mut rect: Rect, cx: &mut Context) -> Option<Next> {
        let palette = self.featured.about().theme.palette;
        let menu_palette = std::mem::replace(&mut cx.ui.canvas.palette, palette);
        let tiles = cut_tiles(self.others.len(), &mut rect, cx);
        let mut chosen = self.show_card(rect, cx).then_some(self.featured);
        for (&game, tile) in self.others.iter().zip(tiles) {
            if show_tile(game, tile, cx) {
                chosen = Some(game);
            }
        }
        cx.ui.canvas.palette = menu_palette;
        open(chosen?, cx)
    }

    /// Shows the large card, and returns whether the player chose it.
    fn show_card(&mut self, rect: Rect, cx: &mut Context) -> bool {
        let about = self.featured.about();
        let response = cx.ui.widget(rect, about.title);
        let remark_height = if rect.height() >= LOWEST_WITH_REMARK { REMARK_HEIGHT } else { 0.0 };
        let mut picture = rect.shrink(PICTURE_MARGIN);
        let mut words = picture.cut_bottom(TITLE_HEIGHT + remark_height).shrink2(vec2(GAP, 0.0));
        let canvas = &mut cx.ui.canvas;
        let palette = canvas.palette;
        // The demo covers most of the card, and painting twice is slow with no GPU. So only the
        // card's foot and its frame are filled.
        let fill = if response.is_lit { palette.raised } else { palette.panel };
        canvas.rect(rect.with_min_y(picture.bottom() - CORNER), CORNER, fill);
        canvas.rect(picture, 0.0, palette.night);
        canvas.outline(rect, CORNER, PICTURE_MARGIN + 1.0, fill);

        let mut line = words.cut_top(TITLE_HEIGHT);
        let style = TextStyle::bold(TITLE_SIZE, about.color);
        let used = canvas.text(line, Align2::LEFT_BOTTOM, about.title, style);
        line.cut_left(used.width() + SMALL_GAP);
        let lists = self.featured.own_lists();
        let medals = lists.iter().filter_map(|list| cx.profile.progress().medal(list));
        medal::draw_tally(&medals.collect::<Vec<_>>(), line, Align2::RIGHT_CENTER, canvas);
        if remark_height > 0.0 {
            let remark = self.featured.progress_text(&cx.profile).unwrap_or(about.tagline.into());
            canvas.text(words, Align2::LEFT_TOP, &remark, NOTE);
        }
        if let Some(show_demo) = &mut self.demo {
            show_demo(picture, cx);
        }
        if response.is_lit {
            cx.ui.canvas.outline(rect, CORNER, FRAME_WIDTH, GOLD);
        }
        response.is_chosen
    }
}

/// Starts a game. A player who has won one of the game's levels gets to choose among them.
fn open(game: &dyn AnyGame, cx: &mut Context) -> Option<Next> {
    if !game.about().is_for_two()
        && game.own_lists().len() > 1
        && game.progress_text(&cx.profile).is_some()
    {
        return Some(Next::Choose(game.name()));
    }
    game.play(game.about().usual_mode, cx.fresh_seed()).map(Next::Open)
}

/// Cuts the room of `count` tiles off a family's room.
fn cut_tiles(count: usize, room: &mut Rect, cx: &Context) -> Vec<Rect> {
    if count == 0 {
        Vec::new()
    } else if cx.ui.canvas.is_tall() {
        let column = room.cut_right(room.width() * TILE_SHARE);
        room.cut_right(TILE_GAP);
        column.cells(1, count, TILE_GAP)
    } else {
        let row = room.cut_bottom(TILE_HEIGHT.max(cx.ui.canvas.row_height()));
        room.cut_bottom(TILE_GAP);
        row.cells(count, 1, TILE_GAP)
    }
}

/// Shows a game's tile, and returns whether the player chose it.
fn show_tile(game: &dyn AnyGame, rect: Rect, cx: &mut Context) -> bool {
    let about = game.about();
    let response = cx.ui.widget(rect, about.title);
    cx.ui.plate(rect, response, cx.ui.canvas.palette.panel);
    let canvas = &mut cx.ui.canvas;
    let mut words = rect.shrink(TILE_GAP);
    let spare = words.size() - vec2(TILE_WORDS_WIDTH, TILE_WORDS_HEIGHT) - Vec2::splat(TILE_GAP);
    let mut align = Align2::CENTER_CENTER;
    if spare.y >= SMALLEST_EMBLEM {
        let side = spare.y.min(LARGEST_EMBLEM);
        words = words.centered(vec2(words.width(), side + TILE_GAP + TILE_WORDS_HEIGHT));
        draw_emblem(about.emblem, words.cut_top(side), canvas);
    } else if spare.x >= SMALLEST_EMBLEM {
        let emblem = words.cut_left(spare.x.min(LARGEST_EMBLEM));
        draw_emblem(about.emblem, emblem.shrink(TILE_GAP / 2.0), canvas);
        words.cut_left(TILE_GAP);
        align = Align2::LEFT_CENTER;
    }
    let [top, mut bottom] = words.centered(vec2(words.width(), TILE_WORDS_HEIGHT)).rows(0.0);
    canvas.text(top, align, about.title, STRONG.colored(INK));
    let best = game.own_lists().iter().filter_map(|list| cx.profile.progress().medal(list)).max();
    if let Some(best) = best {
        medal::draw(
            best,
            bottom.cut_right(2.0 * TILE_MEDAL_RADIUS).center(),
            TILE_MEDAL_RADIUS,
            canvas,
        );
    }
    let usual = if game.about().is_for_two() { "For two" } else { "Classic" };
    let fits =
        |text: &String| !game.about().is_for_two() && canvas.width_of(text, NOTE) <= bottom.width();
    let remark = game.progress_text(&cx.profile).filter(fits).unwrap_or(usual.into());
    canvas.text(bottom, align, &remark, NOTE);
    response.is_chosen
}
