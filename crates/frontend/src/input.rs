//! Keys, mouse and touch, in the order in which they happened.
//!
//! A frame gets at most one [`Event`], and the rest wait their turn. So a tap shorter than a frame
//! is never lost, and two presses in one frame count as two.

use std::collections::VecDeque;

use epaint::{Pos2, Rect};
pub use macroquad::input::KeyCode;

const REPEAT_DELAY: f32 = 0.25;
const REPEAT_INTERVAL: f32 = 0.125;
/// A press that strays less far than this, in points, is still a click.
const TREMOR: f32 = 6.0;

/// What the system reports. Positions are in pixels.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Raw {
    KeyDown(KeyCode),
    KeyUp(KeyCode),
    Char(char),
    Move(Pos2),
    Press(Pos2),
    Release(Pos2),
    Touch,
    /// In notches; up is above 0.
    Wheel(f32),
    FocusLost,
    Quit,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Event {
    /// With how often it has repeated while held; 0 is a fresh press.
    Key(KeyCode, u32),
    Char(char),
    Press,
    /// The pointer is still pressed. It repeats as a key does.
    Hold,
    Release,
    FocusLost,
    Quit,
}

#[derive(Debug, Clone, Copy)]
pub struct Press {
    pub start: Pos2,
    pub is_drag: bool,
}

#[derive(Default)]
pub struct Input {
    queue: VecDeque<Raw>,
    pub event: Option<Event>,
    /// Oldest first.
    pub held: Vec<KeyCode>,
    pub pointer: Pos2,
    pub has_moved: bool,
    /// From the frame of the press to that of the release.
    pub press: Option<Press>,
    pub wheel: f32,
    /// Whether the player last used a touch screen.
    pub is_touch: bool,
    /// Whether typed characters are wanted.
    pub is_typing: bool,
    is_released: bool,
    is_outside: bool,
    /// What repeats next, and in how many seconds.
    repeat: Option<(Event, f32)>,
}

impl Input {
    pub fn push(&mut self, raw: Raw) {
        self.queue.push_back(raw);
    }

    /// Starts a frame in which nothing happens.
    pub fn skip(&mut self) {
        (self.event, self.has_moved, self.wheel) = (None, false, 0.0);
        if std::mem::take(&mut self.is_released) {
            self.press = None;
        }
    }

    /// Starts a frame, in a window of `area` points of `scale` pixels each.
    pub fn advance(&mut self, seconds: f32, area: Rect, scale: f32) {
        self.skip();
        while self.event.is_none()
            && let Some(raw) = self.queue.pop_front()
        {
            self.event = self.take(raw, area, scale);
        }
        if let Some((event, due)) = &mut self.repeat
            && self.event.is_none()
        {
            *due -= seconds;
            if *due <= 0.0 {
                if let Event::Key(_, repeats) = event {
                    *repeats += 1;
                }
                (self.event, *due) = (Some(*event), (*due + REPEAT_INTERVAL).max(0.0));
            }
        }
    }

    fn take(&mut self, raw: Raw, area: Rect, scale: f32) -> Option<Event> {
        match raw {
            // The system's own repeats are dropped: their pace varies, and X11 mislabels some.
            Raw::KeyDown(key) if !self.held.contains(&key) => {
                self.held.push(key);
                (self.repeat, self.is_touch) = (Some((Event::Key(key, 0), REPEAT_DELAY)), false);
                return Some(Event::Key(key, 0));
            }
            Raw::KeyUp(key) => {
                self.held.retain(|&other| other != key);
                self.repeat.take_if(|(event, _)| matches!(*event, Event::Key(at, _) if at == key));
            }
            Raw::Char(character) if self.is_typing => return Some(Event::Char(character)),
            Raw::Move(to) => {
                self.move_to(to / scale);
                self.is_outside = !area.contains(self.pointer);
            }
            Raw::Press(at) => {
                (self.pointer, self.has_moved, self.is_outside) = (at / scale, true, false);
                self.press = Some(Press { start: self.pointer, is_drag: false });
                self.repeat = Some((Event::Hold, REPEAT_DELAY));
                return Some(Event::Press);
            }
            // A drag that comes back into the window is reported as a release.
            Raw::Release(at) if self.is_outside && area.contains(at / scale) => {
                self.is_outside = false;
            }
            Raw::Release(at) if self.press.is_some() => {
                self.move_to(at / scale);
                self.repeat.take_if(|(event, _)| *event == Event::Hold);
                self.is_released = true;
                return Some(Event::Release);
            }
            Raw::Quit => return Some(Event::Quit),
            Raw::Touch => self.is_touch = true,
            Raw::Wheel(notches) => self.wheel += notches,
            Raw::FocusLost => {
                (self.held, self.press, self.repeat) = (Vec::new(), None, None);
                return Some(Event::FocusLost);
            }
            Raw::KeyDown(_) | Raw::Char(_) | Raw::Release(_) => {}
        }
        None
    }

    fn move_to(&mut self, to: Pos2) {
        self.has_moved |= to != self.pointer;
        self.pointer = to;
        if let Some(press) = &mut self.press {
            press.is_drag |= press.start.distance(to) > TREMOR;
        }
    }

    /// Whatever is held now does nothing more until it is pressed again.
    pub fn stop_repeating(&mut self) {
        self.repeat = None;
    }

    /// The press that is going on, if it began in `area`.
    pub fn press_in(&self, area: Rect) -> Option<Press> {
        self.press.filter(|press| area.contains(press.start))
    }

    /// Whether a press in `area` has just ended without becoming a drag.
    pub fn is_click_in(&self, area: Rect) -> bool {
        self.event == Some(Event::Release)
            && self.press_in(area).is_some_and(|press| !press.is_drag)
    }

    /// Uses up a fresh press of one of the keys.
    pub fn take_key(&mut self, keys: &[KeyCode]) -> bool {
        self.event
            .take_if(|event| matches!(event, Event::Key(key, 0) if keys.contains(key)))
            .is_some()
    }

    /// Uses up a press or a repeat of the key.
    pub fn take_repeating(&mut self, key: KeyCode) -> bool {
        self.event.take_if(|event| matches!(*event, Event::Key(other, _) if other == key)).is_some()
    }
}
