//! Wheels and trackpads, which both come down to whole notches.

const PIXELS_PER_NOTCH: f32 = 120.0;
/// One report of this many pixels is a notch, since wheels differ in how many they send.
const SMALLEST_NOTCH_PIXELS: f32 = 48.0;
/// Keeps rounding in a sum of small turns from holding a notch back.
const SLACK: f32 = 1e-3;

/// The notches in one report from a system that counts pixels.
pub fn wheel_notches(pixels: f32) -> f32 {
    let notches = pixels / PIXELS_PER_NOTCH;
    let is_small_notch = (SMALLEST_NOTCH_PIXELS..PIXELS_PER_NOTCH).contains(&pixels.abs());
    if is_small_notch { notches.signum() } else { notches }
}

#[derive(Default)]
pub(super) struct Wheel {
    /// The part of a notch that has been turned and not yet counted.
    rest: f32,
}

impl Wheel {
    /// The whole notches that this turn completes.
    pub(super) fn turn(&mut self, notches: f32) -> i32 {
        let is_reversal = notches * self.rest < 0.0;
        let sum = if is_reversal { notches } else { self.rest + notches };
        let whole = (sum + SLACK.copysign(sum)).trunc();
        self.rest = sum - whole;
        whole as i32
    }
}
