//! Works out how many pixels make a point, and from that which layout a window gets: wide, tall (an
//! upright phone) or low (a sideways phone).

use epaint::{Vec2, vec2};

use super::Canvas;

/// The comfortable wide and tall layouts, in points. A larger window magnifies one of them.
const ROOMY_LAYOUTS: [Vec2; 2] = [vec2(720.0, 480.0), vec2(400.0, 700.0)];
/// The smallest wide and tall layouts. Every screen fits both.
const SMALLEST_LAYOUTS: [Vec2; 2] = [vec2(640.0, 320.0), vec2(360.0, 560.0)];
/// The size that a finger needs to hit a target, in CSS pixels.
const FINGER_SIZE: f32 = 44.0;
/// The least heights of a list's row and of a button, in points, however large the window is.
const LOWEST_ROW: f32 = 26.0;
const LOWEST_BUTTON: f32 = 36.0;
/// The greatest height of a row or a button, in points, however small the window is.
const HIGHEST_ROW: f32 = 50.0;
/// Allows for rounding, when a window is exactly as large as a layout.
const SLACK: f32 = 0.5;

/// A window's size and pixel density. Screens draw in points, and the scale is chosen so that even
/// a window of one pixel has enough points for a layout.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Viewport {
    /// The window's size in pixels.
    pub pixels: Vec2,
    /// The number of pixels in one of the display's own units, which the web calls a CSS pixel.
    pub density: f32,
}

impl Viewport {
    /// Returns the viewport of a window on a display with a density of 1.
    pub fn plain(pixels: Vec2) -> Self {
        Self { pixels, density: 1.0 }
    }

    /// Returns the number of pixels per point. A phone gets a tighter layout rather than smaller
    /// letters.
    pub(crate) fn scale(self) -> f32 {
        let best_fit = |[wide, tall]: [Vec2; 2]| {
            f32::max((self.pixels / wide).min_elem(), (self.pixels / tall).min_elem())
        };
        self.density.clamp(best_fit(ROOMY_LAYOUTS), best_fit(SMALLEST_LAYOUTS))
    }
}

impl Canvas {
    /// Returns whether the window is shaped like a phone that is held upright.
    pub fn is_tall(&self) -> bool {
        let [wide, _] = SMALLEST_LAYOUTS;
        let size = self.area().size();
        size.x < wide.x - SLACK || size.y > size.x
    }

    /// Returns whether the window is shaped like a phone that is held sideways.
    pub fn is_low(&self) -> bool {
        let [wide, _] = ROOMY_LAYOUTS;
        !self.is_tall() && self.area().height() < wide.y - SLACK
    }

    /// Returns the smallest height and width that a pressable widget may have, in points.
    pub fn row_height(&self) -> f32 {
        (FINGER_SIZE * self.density / self.scale()).clamp(LOWEST_ROW, HIGHEST_ROW)
    }

    /// Returns the usual height of a button, in points.
    pub fn button_height(&self) -> f32 {
        self.row_height().max(LOWEST_BUTTON)
    }
}
