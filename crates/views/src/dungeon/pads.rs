//! The room for the five buttons, and a click on the grid as one of them.

use monster_game::Player;
use ui::theme::SMALL_GAP;
use ui::{Cut, Pos2, Rect, Ui, Way};

pub(crate) const ROWS: u8 = 3;
/// In a strip, the share of its width that Disappear takes.
const TOGGLE_SHARE: f32 = 0.36;

/// Cuts the room for Disappear off the area, and leaves that for the arrows.
pub(crate) fn cut_toggle(area: &mut Rect, ui: &Ui) -> Rect {
    // On an upright phone, each thumb gets its own side.
    if ui.canvas.is_tall() {
        let toggle = area.cut_left(area.width() * TOGGLE_SHARE);
        area.cut_left(2.0 * SMALL_GAP);
        toggle
    } else {
        let [.., toggle] = area.rows::<{ ROWS as usize }>(SMALL_GAP);
        area.cut_bottom(toggle.height() + SMALL_GAP);
        toggle
    }
}

pub(crate) fn toggle_label(player: &Player) -> &'static str {
    if player.is_visible() { "Disappear" } else { "Reappear" }
}

/// The way from the middle of the player's cell toward a point. `None` within that cell.
pub(crate) fn way_toward(point: Pos2, player: Pos2) -> Option<Way> {
    let between = point - player;
    (between.abs().max_elem() > 0.5).then(|| Way::of(between))
}
