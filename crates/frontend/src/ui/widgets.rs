use std::ops::RangeInclusive;

use epaint::emath::Align2;
use epaint::{Color32, Rect, pos2, vec2};
use maze::Direction;
use profile::Settings;

use super::{Cut, Icon, Response, unit};
use crate::context::Context;
use crate::host;
use crate::input::{Event, KeyCode};
use crate::theme::{
    BODY, BUTTON_HEIGHT, CORNER, DIM, GAP, GOLD, HEADING, INK, LIT, MARGIN, NIGHT, NOTE, PANEL,
    RAISED, STRONG, Type, faded,
};

impl Context {
    /// The background of a widget that can have the focus, which a frame shows as well as a color.
    pub fn plate(&mut self, rect: Rect, response: Response, color: Color32) {
        self.canvas.rect(
            rect,
            CORNER,
            if response.is_down {
                LIT
            } else if response.is_lit {
                RAISED
            } else {
                color
            },
        );
        if response.is_lit {
            self.canvas.outline(rect, CORNER, 2.0, GOLD);
        }
    }

    pub fn button(&mut self, rect: Rect, label: &str) -> bool {
        self.button_as(rect, label, label)
    }

    /// A button whose label changes, or is another's too.
    pub fn button_as(&mut self, rect: Rect, label: &str, id: impl std::hash::Hash) -> bool {
        let response = self.widget(rect, id);
        let (fill, ink) = if response.is_lit { (GOLD, NIGHT) } else { (RAISED, INK) };
        self.canvas.rect(rect.shrink(if response.is_down { 1.5 } else { 0.0 }), CORNER, fill);
        self.canvas.text(
            rect.shrink2(vec2(3.0, 0.0)),
            Align2::CENTER_CENTER,
            label,
            STRONG.colored(ink),
        );
        response.is_chosen
    }

    fn pad_plate(&mut self, rect: Rect) -> Response {
        let response = self.pointer_area(rect);
        let color = if response.is_lit || response.is_down { LIT } else { RAISED };
        self.canvas.rect(rect.shrink(if response.is_down { 1.5 } else { 0.0 }), CORNER, color);
        response
    }

    /// A button for the pointer alone.
    pub fn pad(&mut self, rect: Rect, label: &str) -> Response {
        let response = self.pad_plate(rect);
        self.canvas.text(rect, Align2::CENTER_CENTER, label, Type::bold(13.0, INK));
        response
    }

    /// A button for the pointer alone. Its `name` is not drawn, but can be looked up as text can.
    pub fn icon_pad(&mut self, rect: Rect, icon: Icon, name: &str) -> Response {
        let response = self.pad_plate(rect);
        icon.draw(&mut self.canvas, rect.center(), 7.0, INK);
        self.canvas.name(rect, name);
        response
    }

    /// Whether a pad has just been pressed, or is held and repeats.
    pub fn fires(&self, response: Response) -> bool {
        response.is_down && matches!(self.input.event, Some(Event::Press | Event::Hold))
    }

    /// Four arrows, laid out as on a keyboard. The answer is the one that fires.
    pub fn arrow_pads(&mut self, rect: Rect) -> Option<Direction> {
        let cells = rect.cells(3, 2, 6.0);
        let pads = Direction::ALL.into_iter().zip([1, 3, 4, 5]).filter(|&(way, cell)| {
            let response = self.icon_pad(cells[cell], Icon::Arrow(way), way.name());
            self.fires(response)
        });
        pads.last().map(|(way, _)| way)
    }

    /// The top of a page, with its way back. The answer is the rest of it, or `None` to go back.
    pub fn page(&mut self, title: &str) -> Option<Rect> {
        let area = self.canvas.area().shrink(MARGIN);
        let mut page = Rect::from_center_size(area.center(), area.size().min(vec2(860.0, 900.0)));
        let mut bar = page.cut_top(BUTTON_HEIGHT);
        page.cut_top(MARGIN);
        let back =
            self.pad(bar.cut_left(84.0), if self.input.is_touch { "Back" } else { "Back (Esc)" });
        bar.cut_left(MARGIN);
        self.canvas.text(bar, Align2::LEFT_CENTER, title, HEADING);
        let leaves =
            back.is_chosen || !self.input.is_typing && self.input.take_key(&[KeyCode::Escape]);
        (!leaves).then_some(page)
    }

    /// Dims the screen, and gives the inside of a panel of this size at its center.
    pub fn dialog(&mut self, size: epaint::Vec2) -> Rect {
        let area = self.canvas.area();
        let rect = Rect::from_center_size(area.center(), size.min(area.shrink(GAP).size()));
        self.canvas.cover(area);
        self.canvas.rect(area, 0.0, faded(NIGHT, 0.7));
        self.canvas.rect(rect, 1.6 * CORNER, PANEL);
        self.canvas.outline(rect, 1.6 * CORNER, 1.5, LIT);
        rect.shrink(1.5 * MARGIN)
    }

    /// A caption at the left and a value at the right.
    pub fn fact(&mut self, mut rect: Rect, caption: &str, value: &str) {
        let used = self.canvas.text(rect, Align2::LEFT_CENTER, caption, NOTE);
        rect.cut_left(used.width() + 4.0);
        self.canvas.text(rect, Align2::RIGHT_CENTER, value, STRONG);
    }

    /// A large number under its caption.
    pub fn figure(&mut self, mut rect: Rect, caption: &str, value: u32, color: Color32) {
        self.canvas.text(rect.cut_top(16.0), Align2::LEFT_CENTER, caption, NOTE);
        let size = if rect.width() / value.to_string().len() as f32 > 18.0 { 30.0 } else { 16.0 };
        self.canvas.text(rect, Align2::LEFT_CENTER, &value.to_string(), Type::bold(size, color));
    }

    pub fn bar(&mut self, rect: Rect, share: f32, color: Color32) {
        self.canvas.rect(rect, rect.height(), NIGHT);
        if share > 0.0 {
            let width = (rect.width() * share.min(1.0)).max(rect.height());
            self.canvas.rect(rect.with_max_x(rect.left() + width), rect.height(), color);
        }
    }

    /// The plate and caption of a setting. The answer has the room for its value.
    fn setting(&mut self, rect: Rect, caption: &str) -> (Response, Rect) {
        let response = self.widget(rect, caption);
        self.plate(rect, response, PANEL);
        if !response.is_lit {
            self.canvas.outline(rect, CORNER, 1.0, RAISED);
        }
        let mut inside = rect.shrink2(vec2(MARGIN, 0.0));
        self.canvas.text(inside.cut_left(112.0), Align2::LEFT_CENTER, caption, BODY);
        (response, inside)
    }

    /// Whether it was flipped.
    pub fn switch(&mut self, rect: Rect, caption: &str, is_on: bool) -> bool {
        let (response, mut room) = self.setting(rect, caption);
        let track = Rect::from_center_size(room.cut_right(38.0).center(), vec2(38.0, 20.0));
        self.canvas.rect(track, 10.0, if is_on { GOLD } else { LIT });
        let knob = track.center() + vec2(if is_on { 9.0 } else { -9.0 }, 0.0);
        self.canvas.circle(knob, 7.0, if is_on { NIGHT } else { DIM });
        room.cut_right(GAP);
        self.canvas.text(room, Align2::RIGHT_CENTER, if is_on { "On" } else { "Off" }, STRONG);
        response.is_chosen
    }

    /// A percentage, in steps of ten. The answer is the new value, if it changed.
    pub fn slider(
        &mut self,
        rect: Rect,
        caption: &str,
        value: u32,
        range: RangeInclusive<u32>,
    ) -> Option<u32> {
        let (response, mut room) = self.setting(rect, caption);
        self.canvas.text(room.cut_right(52.0), Align2::RIGHT_CENTER, &format!("{value}%"), STRONG);
        let track = Rect::from_center_size(room.center(), vec2(room.width() - 8.0, 6.0));
        let (least, most) = (*range.start() as f32, *range.end() as f32);
        let share = (value as f32 - least) / (most - least);
        self.bar(track, share, GOLD);
        self.canvas.circle(pos2(track.left() + share * track.width(), track.center().y), 7.0, INK);
        let step = self.menu_direction().map_or(0.0, |way| unit(way).x);
        let wanted = if self.input.press_in(room.expand2(vec2(GAP, 0.0))).is_some() {
            least + (most - least) * (self.input.pointer.x - track.left()) / track.width()
        } else if response.is_lit && step != 0.0 {
            self.input.event = None;
            value as f32 + 10.0 * step
        } else {
            return None;
        };
        Some((wanted.clamp(least, most) / 10.0).round() as u32 * 10).filter(|&new| new != value)
    }

    /// Shows the player's name, and lets them change it. True when they have.
    pub fn name_field(&mut self, rect: Rect) -> bool {
        let was_typing = self.input.is_typing;
        let (response, mut room) = self.setting(rect, "Your name");
        let mut entered = None;
        if was_typing {
            entered = self.type_name();
        } else if response.is_chosen && self.input.is_touch {
            entered = host::ask("Your name", &self.settings().name);
        } else if response.is_chosen {
            (self.input.is_typing, self.focus.draft) = (true, String::new());
        }
        let (name, draft) = (&self.profile.settings().name, &self.focus.draft);
        match (self.input.is_typing, draft.is_empty()) {
            (true, true) => {
                self.canvas.text(room, Align2::RIGHT_CENTER, "Type it, then Enter", NOTE)
            }
            (true, false) => self.canvas.text(
                room,
                Align2::RIGHT_CENTER,
                &format!("{draft}|"),
                STRONG.colored(GOLD),
            ),
            (false, _) => {
                let change = room.cut_right(58.0);
                self.canvas.text(room, Align2::RIGHT_CENTER, name, STRONG);
                self.canvas.text(change, Align2::RIGHT_CENTER, "Change", NOTE.colored(GOLD))
            }
        };
        let entered = entered.map(|name| name.trim().to_owned()).filter(|name| !name.is_empty());
        entered
            .map(|name| self.profile.change_settings(|settings| settings.name.clone_from(&name)))
            .is_some()
    }

    fn type_name(&mut self) -> Option<String> {
        let draft = &mut self.focus.draft;
        match self.input.event.take()? {
            Event::Char(typed)
                if !typed.is_control() && draft.chars().count() < Settings::MAX_NAME =>
            {
                // Not the space that opened the field.
                draft.extend((typed != ' ' || !draft.is_empty()).then_some(typed));
            }
            Event::Key(KeyCode::Backspace, _) => _ = draft.pop(),
            Event::Key(KeyCode::Escape, 0) => self.input.is_typing = false,
            Event::Key(KeyCode::Enter | KeyCode::KpEnter, 0) | Event::Press => {
                self.input.is_typing = false;
                return Some(std::mem::take(draft));
            }
            _ => {}
        }
        None
    }
}
