//! The Daily's card on the menu: its date, the streak, and how today's games went.

use ui::theme::{MARGIN, NOTE, PANEL, SKY, STRONG, TextStyle, mixed};
use ui::{Align2, Cut, Rect, vec2};

use crate::lobby::daily::{draw_result, streak_text};
use crate::words::short_date;
use crate::{Catalog, Context};

const TITLE: TextStyle = TextStyle { size: 17.0, color: SKY, ..STRONG };
const TAGLINE: &str = "The same for everyone";
/// The share of the Daily's color in the card's background.
const TINT: f32 = 0.18;
const WORDS_HEIGHT: f32 = 38.0;
const TITLE_WIDTH: f32 = 52.0;
const SLOT_WIDTH: f32 = 20.0;
const SLOT_RADIUS: f32 = 8.5;

/// Shows the card, and returns whether the player chose it.
pub(super) fn show(catalog: &Catalog, rect: Rect, cx: &mut Context) -> bool {
    let today = cx.host.today();
    let games = catalog.daily_games();
    if games.is_empty() {
        return false;
    }
    let response = cx.ui.widget(rect, "daily");
    cx.ui.plate(rect, response, mixed(PANEL, SKY, TINT));
    let progress = cx.profile.progress();
    let canvas = &mut cx.ui.canvas;
    let words = rect.centered(vec2(rect.width() - 2.0 * MARGIN, WORDS_HEIGHT));
    let [mut top, bottom] = words.rows(0.0);
    let slots = top.cut_right(SLOT_WIDTH * games.len() as f32).cells(games.len(), 1, 0.0);
    canvas.text(top.cut_left(TITLE_WIDTH), Align2::LEFT_CENTER, "Daily", TITLE);
    canvas.text(top, Align2::LEFT_CENTER, &short_date(today), STRONG);
    let remark = streak_text(progress, cx.host.local_time()).unwrap_or(TAGLINE.into());
    canvas.text(bottom, Align2::LEFT_CENTER, &remark, NOTE);
    for (game, slot) in games.into_iter().zip(slots) {
        draw_result(progress.daily(today, game.name()), slot.center(), SLOT_RADIUS, canvas);
    }
    response.is_chosen
}
