//! Widgets. A screen draws them afresh in every frame, and each tells it at once what was done.

mod cut;
mod icon;
mod pages;
mod widgets;

pub use cut::Cut;
use epaint::{Rect, Vec2};
pub use icon::{Icon, unit};
pub use pages::Pages;

use crate::canvas::hash;
use crate::context::Context;
use crate::input::{Event, KeyCode};
use crate::sound::Sound;

/// The widget that the keyboard acts on.
#[derive(Default)]
pub struct Focus {
    current: Option<u64>,
    /// This frame's widgets. The first gets the focus if the one that had it is gone.
    widgets: Vec<(u64, Rect)>,
    /// Set while drawing what lies under a dialog.
    pub is_blocked: bool,
    /// The text that is being typed.
    draft: String,
}

impl Focus {
    pub fn is_in_menu(&self) -> bool {
        self.current.is_some()
    }
}

#[derive(Clone, Copy, Default)]
pub struct Response {
    /// It has the focus or, if it cannot have that, the pointer.
    pub is_lit: bool,
    pub is_down: bool,
    pub is_chosen: bool,
}

impl Context {
    /// A widget for both the keyboard and the pointer. The `id` is the same in every frame.
    pub fn widget(&mut self, rect: Rect, id: impl std::hash::Hash) -> Response {
        let (id, pointed) = (hash(id), self.pointer_area(rect));
        self.focus.widgets.push((id, rect));
        if self.input.has_moved
            && rect.contains(self.input.pointer)
            && !self.input.is_typing
            && (pointed.is_down || self.input.press.is_none())
        {
            self.focus.current = Some(id);
        }
        let is_lit = self.focus.current == Some(id);
        let keys = [KeyCode::Enter, KeyCode::KpEnter, KeyCode::Space];
        let is_chosen =
            pointed.is_chosen || is_lit && !self.input.is_typing && self.input.take_key(&keys);
        self.sounds.extend(is_chosen.then_some(Sound::Choose));
        Response { is_lit, is_chosen, ..pointed }
    }

    /// A widget for the pointer alone, where the keys have other work.
    pub fn pointer_area(&mut self, rect: Rect) -> Response {
        let is_over = rect.contains(self.input.pointer) && !self.focus.is_blocked;
        let is_down = is_over && self.input.press_in(rect).is_some();
        let is_chosen =
            self.input.event.take_if(|event| is_down && *event == Event::Release).is_some();
        Response { is_lit: is_over && !self.input.is_touch, is_down, is_chosen }
    }

    /// Ends a frame. A direction that no widget has used moves the focus to the nearest that way.
    pub fn move_focus(&mut self) {
        let widgets = std::mem::take(&mut self.focus.widgets);
        let Some(&(_, from)) = widgets.iter().find(|(id, _)| Some(*id) == self.focus.current)
        else {
            self.focus.current = widgets.first().map(|&(id, _)| id);
            self.input.is_typing = false;
            return;
        };
        let Some(way) = self.menu_direction().map(unit) else { return };
        let ahead = widgets.iter().filter_map(|&(id, to)| Some((effort(from, to, way)?, id)));
        if let Some((_, id)) = ahead.min_by(|a, b| a.0.total_cmp(&b.0)) {
            self.focus.current = Some(id);
            self.sounds.push(Sound::Move);
        }
    }
}

/// How far `to` is in the direction `way`, where straying sideways counts for much more.
fn effort(from: Rect, to: Rect, way: Vec2) -> Option<f32> {
    let (between, reach) = (to.center() - from.center(), (from.size() + to.size()) / 2.0);
    let ahead = between.dot(way) - reach.dot(way.abs());
    let offset = between.dot(way.rot90()).abs();
    let aside = (offset - reach.dot(way.rot90().abs()) + 4.0).max(0.0);
    (ahead > -1.0).then_some(ahead + 20.0 * aside + 0.01 * offset)
}
