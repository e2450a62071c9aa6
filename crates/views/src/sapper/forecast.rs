//! Draws the wind forecast of a windy Sapper field.

use mine_game::sapper::SapperGame;
use ui::theme::{DIM, NIGHT, NOTE, SKY, STRONG, faded};
use ui::{Align2, Canvas, Cut, Icon, Rect, Vec2, vec2};

use crate::range::wind_way;

const SHOTS: u32 = 3;
pub(super) const SIZE: Vec2 = vec2(224.0, 26.0);
const MARGIN: f32 = 5.0;
const CAPTION_WIDTH: f32 = 42.0;
const ARROW_SIZE: f32 = 5.5;

/// Draws the wind for the next shot, and more dimly for the shots after it, in the play area's top
/// left corner.
pub(super) fn draw(game: &SapperGame, play_area: Rect, canvas: &mut Canvas) {
    let mut strip = Align2::LEFT_TOP.align_size_within_rect(SIZE, play_area.shrink(MARGIN));
    if !game.field().is_windy() || !play_area.contains_rect(strip) {
        return;
    }
    canvas.rect(strip, strip.height() / 2.0, faded(NIGHT, 0.8));
    strip.cut_left(MARGIN);
    canvas.text(strip.cut_left(CAPTION_WIDTH), Align2::CENTER_CENTER, "Wind", NOTE);
    let width = (strip.width() - CAPTION_WIDTH) / SHOTS as f32;
    for ahead in 0..SHOTS {
        if ahead == 1 {
            canvas.text(strip.cut_left(CAPTION_WIDTH), Align2::CENTER_CENTER, "then", NOTE);
        }
        let cell = strip.cut_left(width);
        let wind = game.field().wind(game.shots() + ahead);
        let color = if ahead == 0 { SKY } else { faded(DIM, 0.8) };
        let [arrow, number] = cell.columns(0.0);
        if wind != 0 {
            Icon::Double(wind_way(wind)).draw(canvas, arrow.center(), ARROW_SIZE, color);
        }
        canvas.text(number, Align2::LEFT_CENTER, &wind.abs().to_string(), STRONG.colored(color));
    }
}
