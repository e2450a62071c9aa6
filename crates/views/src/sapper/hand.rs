//! Draws the hand in the play area's top left corner: a card for each kind of ball that the field
//! deals, with the balls that are left.

use mine_game::sapper::{BallKind, SapperGame};
use ui::theme::{CORNER, DIM, GOLD, NIGHT, TextStyle, faded};
use ui::{Align2, Canvas, Cut, Rect, Vec2, vec2};

use super::{balls, forecast};

const CARD: Vec2 = vec2(62.0, 48.0);
const MARGIN: f32 = 5.0;
const NAME: TextStyle = TextStyle::bold(11.5, DIM);
const NAME_HEIGHT: f32 = 17.0;
const COUNT: TextStyle = TextStyle::bold(14.0, DIM);
const BALL_SIZE: f32 = 0.95;
const LOADED_FRAME: f32 = 2.0;

/// Returns the place of each kind's card. A card keeps its place after its last ball is fired.
pub(super) fn places(game: &SapperGame, play_area: Rect) -> Vec<(BallKind, Rect)> {
    let Some(hand) = game.field().hand() else { return Vec::new() };
    let mut room = play_area.shrink(MARGIN);
    if game.field().is_windy() {
        room.cut_top(forecast::SIZE.y + MARGIN);
    }
    let mut row = room.cut_top(CARD.y);
    hand.kinds().map(|kind| (kind, row.cut_left(CARD.x + MARGIN).cut_left(CARD.x))).collect()
}

pub(super) fn draw(game: &SapperGame, play_area: Rect, canvas: &mut Canvas) {
    for (kind, mut card) in places(game, play_area) {
        let count = game.hand().count(kind);
        let color = if count == 0 { faded(DIM, 0.6) } else { balls::color(kind) };
        canvas.rect(card, CORNER, faded(NIGHT, if count == 0 { 0.5 } else { 0.85 }));
        if kind == game.loaded_ball() && count > 0 {
            canvas.outline(card, CORNER, LOADED_FRAME, GOLD);
            canvas.name(Rect::from_pos(card.min), &format!("loaded {}", kind.name()));
        }
        let name = card.cut_bottom(NAME_HEIGHT);
        canvas.text(name, Align2::CENTER_TOP, &balls::title(kind), NAME.colored(color));
        card.cut_top(MARGIN);
        let [picture, number] = card.shrink2(vec2(MARGIN, 0.0)).columns(0.0);
        canvas.text(number, Align2::CENTER_CENTER, &format!("×{count}"), COUNT.colored(color));
        if count > 0 {
            balls::draw(kind, picture.center(), Vec2::RIGHT, BALL_SIZE, canvas);
        }
    }
}
