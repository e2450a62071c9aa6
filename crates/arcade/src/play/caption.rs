//! The line of text under a level. It introduces a new piece, gives a hint, or says how to go on
//! after a loss.

use session::Levels;
use ui::theme::{BODY, CORAL, GAP, SKY, STRONG, TextStyle};
use ui::{Align2, Canvas, Cut, Rect, vec2};

use super::Play;
use crate::parts::layout::Layout;
use crate::{Action, Context, Controls, View, WindowGame};

/// The caption's place has this height even while it is empty, so that a usual caption can come and
/// go without changing the game's size. A longer caption gets up to `TALLEST`.
const USUAL_HEIGHT: f32 = 23.0;
const UPRIGHT_HEIGHT: f32 = 42.0;
const TALLEST: f32 = 80.0;
const PADDING: f32 = 4.0;
const COST_OF_ADVICE: &str = "(Another hint limits you to bronze.)";

pub(super) struct Caption {
    text: String,
    style: TextStyle,
}

impl Caption {
    /// Returns the caption for this moment. `free_hint` is the level's hint, once it is asked for.
    pub(super) fn of<W: WindowGame>(
        play: &Play<W>,
        levels: &Levels<W::Game>,
        free_hint: Option<&str>,
        cx: &Context,
    ) -> Self {
        let (game, view) = (play.session.game(), &play.ui.view);
        let (text, style) = match (view.advice(game), free_hint) {
            (Some(advice), _) => (advice, STRONG.colored(SKY)),
            _ if play.session.is_stuck() => {
                let headline = view.outcome(game).headline;
                let way_out = way_out(levels.undo.is_some(), cx);
                let hint = free_hint.filter(|_| levels.undo.is_none()).unwrap_or_default();
                (format!("{headline} {way_out} {hint}").trim_end().into(), STRONG.colored(CORAL))
            }
            _ if play.session.dead_end().is_some() => ("No win is left from here.".into(), BODY),
            _ if play.session.can_undo_retry() && free_hint.is_none() => {
                ("A fresh start. Undo brings your last try back.".into(), BODY)
            }
            (None, Some(hint)) if W::Controls::HAS_ADVICE => {
                (format!("{hint} {COST_OF_ADVICE}"), BODY.colored(SKY))
            }
            (None, Some(hint)) => (hint.into(), BODY.colored(SKY)),
            _ => (view.caption(game), BODY),
        };
        Self { text, style }
    }

    /// Returns the caption's place. That is beside the play area or at its bottom, where the
    /// caption either lies on the picture or has a strip of its own.
    pub(super) fn place<W: WindowGame>(&self, layout: &mut Layout, canvas: &mut Canvas) -> Rect {
        if let Some(room) = layout.above_pads
            && canvas.measure(&self.text, self.style, room.width()).y <= room.height()
        {
            return room;
        }
        let usual = if canvas.is_tall() { UPRIGHT_HEIGHT } else { USUAL_HEIGHT };
        let floating_pads = layout.pads.filter(|&pads| layout.play_area.contains_rect(pads));
        let right = floating_pads.map_or(layout.play_area.right(), |pads| pads.left());
        let width = right - layout.play_area.left() - 2.0 * GAP;
        let needed = canvas.measure(&self.text, self.style, width).y + PADDING;
        let mut rest = layout.play_area;
        let place = rest.cut_bottom(needed.clamp(usual, TALLEST));
        // On a sideways phone no picture has room to spare.
        if !W::View::HAS_ROOM_FOR_CAPTION || canvas.is_low() {
            layout.play_area = rest;
        }
        place.with_max_x(right).shrink2(vec2(GAP, 0.0))
    }

    pub(super) fn draw(&self, place: Rect, canvas: &mut Canvas) {
        if self.text.is_empty() {
            return;
        }
        let size = canvas.measure(&self.text, self.style, place.width());
        let plate = place.centered(size).expand2(vec2(GAP, PADDING / 2.0));
        canvas.rect(plate, GAP, canvas.palette.night);
        canvas.paragraph(place, Align2::CENTER_CENTER, &self.text, self.style);
    }
}

/// Says how to go on in a level that is lost.
fn way_out(has_undo: bool, cx: &Context) -> String {
    let undo = cx.with_key("Undo", Action::Rewind);
    let retry = cx.with_key("Retry", Action::Restart);
    if has_undo {
        format!("{undo} takes back the turn, and {retry} starts again.")
    } else {
        format!("{retry} starts again.")
    }
}
