//! The card of a game's controls and its special rule.

use epaint::emath::Align2;
use epaint::{Rect, Vec2, vec2};

use crate::context::Context;
use crate::keys::Action;
use crate::stage::{Card, Stage};
use crate::theme::{BODY, CORAL, CORNER, GAP, INK, LIT, MARGIN, NOTE, PANEL, Type};
use crate::ui::Cut;

const KEY: Type = Type::bold(12.5, INK);
const ROW: f32 = 27.0;

/// The game's own card, with the keys that every game has.
pub fn in_full<S: Stage>(game: &S::Game, cx: &Context) -> Card {
    let mut card = S::card(game, cx);
    let shared = [
        (Action::Rewind, "Hold to rewind"),
        (Action::Autopilot, "Autopilot"),
        (Action::Mute, "Mute"),
    ];
    if !cx.input.is_touch {
        card.controls.extend(shared.map(|(action, meaning)| (cx.hint(action), meaning)));
    }
    card
}

/// Where each control goes, from the corner of a card of this width, and its key's width.
fn flow(card: &Card, width: f32, cx: &mut Context) -> Vec<(Vec2, f32)> {
    let mut next = vec2(0.0, cx.canvas.measure(card.rule, BODY, width).y + GAP);
    let places = card.controls.iter().map(|(key, meaning)| {
        let key_width = cx.canvas.measure(key, KEY, f32::INFINITY).x + 14.0;
        let whole = key_width + 6.0 + cx.canvas.measure(meaning, NOTE, f32::INFINITY).x;
        if next.x > 0.0 && next.x + whole > width {
            next = vec2(0.0, next.y + ROW);
        }
        let place = next;
        next.x += whole + 14.0;
        (place, key_width)
    });
    places.collect()
}

pub fn draw(card: &Card, rect: Rect, cx: &mut Context) {
    cx.canvas.paragraph(rect, Align2::LEFT_TOP, card.rule, BODY);
    for ((key, meaning), (place, key_width)) in
        card.controls.iter().zip(flow(card, rect.width(), cx))
    {
        let mut row =
            Rect::from_min_size(rect.min + place, vec2(rect.width() - place.x, ROW - 5.0));
        let cap = row.cut_left(key_width);
        cx.canvas.rect(cap, 5.0, LIT);
        cx.canvas.text(cap, Align2::CENTER_CENTER, key, KEY);
        row.cut_left(6.0);
        cx.canvas.text(row, Align2::LEFT_CENTER, meaning, NOTE);
    }
}

/// Draws the card at the top of the field, with what is odd about the maze, and gives its height.
pub fn introduce(card: &Card, warnings: &[String], field: Rect, cx: &mut Context) -> f32 {
    const SHOWN: usize = 2;
    let width = (field.width() - 2.0 * MARGIN).min(640.0);
    let height = flow(card, width, cx).last().map_or(0.0, |(place, _)| place.y) + ROW - 5.0;
    let mut lines: Vec<_> =
        warnings.iter().take(SHOWN).map(|text| format!("Warning: {text}")).collect();
    lines.extend((warnings.len() > SHOWN).then(|| format!("And {} more.", warnings.len() - SHOWN)));
    let heights: Vec<f32> =
        lines.iter().map(|line| cx.canvas.measure(line, NOTE, width).y.min(34.0) + 4.0).collect();
    let size = vec2(width + 2.0 * MARGIN, height + heights.iter().sum::<f32>() + 2.0 * GAP);
    let frame = Align2::CENTER_TOP.align_size_within_rect(size, field);
    cx.canvas.rect(frame, CORNER, PANEL);
    cx.canvas.outline(frame, CORNER, 1.5, LIT);
    let mut inside = frame.shrink2(vec2(MARGIN, GAP));
    draw(card, inside.cut_top(height), cx);
    for (line, height) in lines.iter().zip(heights) {
        cx.canvas.paragraph(inside.cut_top(height), Align2::LEFT_BOTTOM, line, NOTE.colored(CORAL));
    }
    size.y + GAP
}
