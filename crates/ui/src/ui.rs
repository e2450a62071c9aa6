//! Runs one frame of the interface, and provides the three calls that all widgets are built on.
//!
//! [`Ui::surface`] returns the raw presses on an area. [`Ui::pointer_area`] turns presses into
//! clicks. [`Ui::widget`] adds the keyboard focus. Each takes an id, by which the widget is
//! recognized from frame to frame.

use std::hash::Hash;

use epaint::{Pos2, Rect, Vec2};

use crate::{Canvas, Event, Focus, Input, Press, Viewport, Way, hash};

/// A frame that takes longer than this is a stall, and counts as only this long.
const LONGEST_FRAME_SECONDS: f32 = 0.1;
/// A press still counts as on its widget until it has slid this many points off it.
const SLIP: f32 = 6.0;

/// Everything that a widget can use: the canvas, the input and the focus.
#[derive(Default)]
pub struct Ui {
    /// The surface to draw on.
    pub canvas: Canvas,
    /// The player's input in this frame.
    pub input: Input,
    /// The length of this frame, in seconds.
    pub seconds: f32,
    /// The direction of this frame's arrow key. Unless a widget takes it, it moves the focus.
    pub arrow: Option<Way>,
    /// The menu sounds to play. They pile up until the caller takes them.
    pub feedback: Vec<Feedback>,
    /// The text that is being typed into a text field.
    pub(crate) typed_text: String,
    focus: Focus,
    viewport: Viewport,
    /// False after a widget is chosen or the screen changes. Input then waits for one frame, so
    /// that the change is drawn before the next event is aimed at it.
    is_settled: bool,
}

/// Something that a menu makes a sound for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Feedback {
    /// The focus went to another widget.
    Moved,
    /// A widget was chosen.
    Chosen,
}

/// What the player is doing to a widget in this frame.
#[derive(Debug, Clone, Copy, Default)]
pub struct Response {
    /// The widget has the focus or, if it cannot take the focus, the mouse is over it.
    pub is_lit: bool,
    /// A press that began on the widget is still on it.
    pub is_down: bool,
    /// A press has just begun on the widget.
    pub is_pressed: bool,
    /// A press has just begun on the widget, or is held there and repeats in this frame.
    pub is_due: bool,
    /// A press has just ended on the widget, or a key has chosen the widget.
    pub is_chosen: bool,
    /// Where a press on the widget has just begun or been dragged to, even if the press has slid
    /// off the widget. A finger that lies still points at nothing.
    pub pointer: Option<Pos2>,
}

impl Ui {
    /// Starts a frame, `seconds` after the last one.
    pub fn begin(&mut self, viewport: Viewport, seconds: f32) {
        self.seconds = seconds.clamp(0.0, LONGEST_FRAME_SECONDS);
        self.viewport = viewport;
        self.canvas.begin(viewport);
        if self.is_settled {
            self.input.advance(viewport, self.seconds);
        } else {
            self.input.skip();
        }
        self.is_settled = true;
        self.note_arrow();
    }

    /// Drops this frame's event, and takes the next at once. Two players who press in the same frame
    /// are then served in the same frame.
    pub fn next_event(&mut self) {
        self.input.next_event(self.viewport);
        self.note_arrow();
    }

    fn note_arrow(&mut self) {
        self.arrow = match self.input.event {
            Some(Event::Key(key, _)) if !self.input.is_typing => key.arrow(),
            _ => None,
        };
    }

    /// Ends the frame, and moves the focus if an arrow key was pressed.
    pub fn end(&mut self) {
        self.input.pointers.end_frame();
        // An arrow key that a widget or a game has consumed does not move the focus.
        let way = self.arrow.filter(|_| self.input.event.is_some());
        let before = self.focus.current;
        self.focus.end_frame(way);
        // A held key that was steering a game must not repeat in the menu that has just opened.
        if before.is_none() && self.focus.current.is_some() {
            self.input.stop_repeating();
        }
        if self.focus.current != before {
            self.input.is_typing = false;
            self.feedback.extend(way.map(|_| Feedback::Moved));
        }
    }

    /// Switches to another screen's focus, and returns the old screen's focus. No key or pointer
    /// that is held now reaches the new screen's widgets. Call this between frames.
    pub fn change_screen(&mut self, focus: Focus) -> Focus {
        self.is_settled = false;
        self.input.is_typing = false;
        self.input.stop_repeating();
        self.input.pointers.clear();
        std::mem::replace(&mut self.focus, focus)
    }

    /// Gives the focus to the first widget that is drawn in this frame.
    pub fn reset_focus(&mut self) {
        self.focus.current = None;
    }

    /// Returns whether any widget has the focus, in which case the arrows and Enter are in use.
    pub fn is_in_menu(&self) -> bool {
        self.focus.current.is_some()
    }

    /// Returns the text on the focused widget in the frame that has just ended.
    pub fn focused_text(&self) -> String {
        let Some(area) = self.focus.area else { return String::new() };
        let in_pixels = area * self.canvas.scale();
        let inside = self.canvas.labels().iter().filter(|at| in_pixels.contains(at.rect.center()));
        inside.map(|label| label.text.as_str()).collect::<Vec<_>>().join(", ")
    }

    /// Marks what has been drawn in this area so far as hidden: it cannot be read, pressed or
    /// focused.
    pub fn cover(&mut self, area: Rect) {
        self.canvas.cover(area);
        self.disable(area);
    }

    /// Disables the widgets drawn in this area so far: they can be read, but not pressed or
    /// focused.
    pub fn disable(&mut self, area: Rect) {
        self.input.pointers.cover(area);
        self.focus.cover(area);
    }

    /// Returns the rectangle of everything that could be pressed in the frame that has just ended.
    pub fn targets(&self) -> impl Iterator<Item = Rect> {
        self.input.pointers.targets()
    }

    /// Registers an area for gestures, and returns the presses that began on it. The `id` must be
    /// the same in every frame.
    pub fn surface(&mut self, rect: Rect, id: impl Hash) -> Vec<Press> {
        self.input.pointers.register(hash(id), rect)
    }

    /// Returns the mouse's position, if the mouse is over the [`surface`](Self::surface) with this
    /// id.
    pub fn hover(&self, id: impl Hash) -> Option<Pos2> {
        self.input.pointers.mouse.filter(|_| self.input.pointers.is_hovering(hash(id)))
    }

    /// Registers a widget that only pointers can use, for screens where the keys do something else.
    ///
    /// Such a widget lies under the player's hands during a game. So a finger that has rested on
    /// the widget does not choose the widget when the finger lifts.
    pub fn pointer_area(&mut self, rect: Rect, id: impl Hash) -> Response {
        self.follow_presses(rect, hash(id), |press| press.is_released && !press.is_resting())
    }

    fn follow_presses(&mut self, rect: Rect, id: u64, chooses: fn(&Press) -> bool) -> Response {
        let mut response =
            Response { is_lit: self.input.pointers.is_hovering(id), ..Response::default() };
        for press in self.input.pointers.register(id, rect) {
            if press.is_new || press.drag != Vec2::ZERO {
                response.pointer = Some(press.at);
            }
            if rect.expand(SLIP).contains(press.at) {
                response.is_down = true;
                response.is_pressed |= press.is_new;
                response.is_due |= press.is_due;
                response.is_chosen |= chooses(&press);
            }
        }
        if response.is_chosen {
            self.is_settled = false;
        }
        response
    }

    /// Registers a widget that both the keyboard and pointers can use.
    pub fn widget(&mut self, rect: Rect, id: impl Hash) -> Response {
        let id = hash(id);
        let mut response = self.follow_presses(rect, id, |press| press.is_released);
        self.focus.register(id, rect);
        let is_pointed_at = response.is_lit && self.input.pointers.mouse_has_moved;
        if (is_pointed_at || response.is_pressed) && !self.input.is_typing {
            self.focus.current = Some(id);
        }
        response.is_lit = self.focus.current == Some(id);
        if response.is_lit && !self.input.is_typing {
            response.is_chosen |= self.input.take_choice(id);
        }
        if response.is_chosen {
            self.is_settled = false;
            self.feedback.push(Feedback::Chosen);
        }
        response
    }
}
