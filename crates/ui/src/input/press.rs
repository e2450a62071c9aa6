//! Follows one pointer from going down to coming up, and recognizes taps, holds, drags and swipes.

use epaint::{Pos2, Vec2};

use super::repeat::Repeat;
use crate::Way;

/// How far a press may move and still be a tap, in CSS pixels.
const MOUSE_SLOP: f32 = 6.0;
const FINGER_SLOP: f32 = 12.0;
/// A finger that stays down for longer than this is resting, and does not tap when it lifts.
const LONGEST_TAP_SECONDS: f32 = 0.6;
/// The length of a stroke that makes a swipe, in points.
const SWIPE_LENGTH: f32 = 16.0;
/// The rate per second at which a stroke's start catches up with the pointer, so that a slowly
/// creeping thumb neither swipes nor drags.
const STROKE_FADING: f32 = 1.5;

/// The mouse, or one finger.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pointer {
    /// The mouse, with its main button.
    Mouse,
    /// A finger, with the number that the system gives it.
    Finger(u64),
}

/// A pointer that is down, or has come up in this frame.
#[derive(Debug, Clone, Copy)]
pub struct Press {
    /// The pointer's position, in points.
    pub at: Pos2,
    /// Where the press began.
    pub origin: Pos2,
    /// How far the pointer was dragged in this frame. A slight tremble does not count as a drag.
    pub drag: Vec2,
    /// The swipe that was completed in this frame, if any. One press can make many swipes.
    pub swipe: Option<Way>,
    /// Whether the press began in this frame.
    pub is_new: bool,
    /// Whether the press began or repeats in this frame. A held press repeats like a held key.
    pub is_due: bool,
    /// Whether the pointer came up in this frame.
    pub is_released: bool,
    pub(super) pointer: Pointer,
    /// The widget on which the press began, for as long as that widget is on screen.
    pub(super) owner: Option<u64>,
    pub(super) repeat: Repeat,
    start: Pos2,
    stroke_start: Pos2,
    /// How far the press may move before it is a drag, in points.
    slop: f32,
    is_drag: bool,
    seconds: f32,
}

impl Press {
    /// Begins a press. `unit` is the number of points in a CSS pixel.
    pub(super) fn begin(pointer: Pointer, at: Pos2, owner: Option<u64>, unit: f32) -> Self {
        let slop = if pointer == Pointer::Mouse { MOUSE_SLOP } else { FINGER_SLOP };
        Self {
            at,
            origin: at,
            drag: Vec2::ZERO,
            swipe: None,
            is_new: true,
            is_due: true,
            is_released: false,
            pointer,
            owner,
            repeat: Repeat::START,
            start: at,
            stroke_start: at,
            slop: slop * unit.max(1.0),
            is_drag: false,
            seconds: 0.0,
        }
    }

    /// Returns whether the press has just ended as a click or a tap.
    pub fn is_tap(&self) -> bool {
        self.is_released && !self.is_drag && !self.is_resting()
    }

    pub(crate) fn is_resting(&self) -> bool {
        self.pointer != Pointer::Mouse && self.seconds > LONGEST_TAP_SECONDS
    }

    pub(super) fn begin_frame(&mut self) {
        self.drag = Vec2::ZERO;
        self.swipe = None;
        self.is_new = false;
        self.is_due = false;
    }

    pub(super) fn pass_time(&mut self, seconds: f32) {
        self.seconds += seconds;
        let fading = (STROKE_FADING * seconds).min(1.0);
        self.stroke_start = self.stroke_start.lerp(self.at, fading);
        if self.is_resting() {
            self.start = self.start.lerp(self.at, fading);
        }
        self.repeat.pass_time(seconds);
        self.is_due = self.repeat.take_due().is_some();
    }

    pub(super) fn move_to(&mut self, to: Pos2) {
        if self.is_drag {
            self.drag += to - self.at;
        } else if self.start.distance(to) > self.slop {
            self.is_drag = true;
            self.drag = to - self.start;
            if self.pointer != Pointer::Mouse {
                // Leave the slop out of the drag, because a finger's slop is long enough to feel
                // like a jump.
                self.drag -= self.drag.normalized() * self.slop;
            }
        }
        self.at = to;
        let stroke = to - self.stroke_start;
        if self.is_drag && stroke.length() > SWIPE_LENGTH {
            self.swipe = Some(Way::of(stroke));
            self.stroke_start = to;
        }
    }
}
