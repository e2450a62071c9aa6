//! The sky, the hills and the grass. The numbers in a drawing are its coordinates, in the game's
//! own units.

use ui::theme::{faded, mixed, rgb};
use ui::{Canvas, Color32, Cut, Rect, pos2, vec2};

const ZENITH: Color32 = rgb(0x232A6E);
const DUSK: Color32 = rgb(0x8560A8);
const HORIZON: Color32 = rgb(0xFFB98A);
const SUN: Color32 = rgb(0xFFE3B0);
const CLOUD: Color32 = rgb(0xD9B8E0);
const FAR_GRASS: Color32 = rgb(0x4DB868);
const NEAR_GRASS: Color32 = rgb(0x17503F);
const TUFT: Color32 = rgb(0x9BE58A);
/// The landscape reaches this far past the view, so that shaking shows no edge.
const OVERHANG: f32 = 12.0;
/// The share of the sky that glows.
const GLOW_SHARE: f32 = 0.42;

/// Where each starts, how far down the sky it is, and its size.
const CLOUDS: [(f32, f32, f32); 3] = [(120.0, 0.22, 1.0), (520.0, 0.4, 0.7), (860.0, 0.14, 0.85)];
/// A cloud drifts along a track this long, which starts this far left of the field.
const CLOUD_TRACK: f32 = 1300.0;
const CLOUD_LEAD: f32 = 150.0;
/// Each one's middle, reach to either side, height and color.
const HILLS: [(f32, f32, f32, Color32); 3] = [
    (330.0, 330.0, 105.0, rgb(0xC98FA6)),
    (880.0, 300.0, 88.0, rgb(0xC98FA6)),
    (600.0, 280.0, 52.0, rgb(0xDDA59B)),
];
const HILL_STEPS: i8 = 10;
/// There is a tuft for about each so many units of grass, from the horizon to the near edge.
const DEPTH_PER_TUFT: f32 = 12.0;
const FEWEST_TUFTS: f32 = 26.0;
/// A tuft this far from the horizon is twice as large as one on it.
const DOUBLING_DEPTH: f32 = 260.0;

/// `view` is all that can be seen, and `drift` is how far the wind has carried the clouds.
pub(super) fn landscape(canvas: &mut Canvas, view: Rect, ground: f32, drift: f32) {
    let (sky, grass) = view.expand(OVERHANG).split_top_bottom_at_y(ground);
    let mut high = sky;
    canvas.gradient(high.cut_bottom(GLOW_SHARE * sky.height()), DUSK, HORIZON);
    canvas.gradient(high, ZENITH, DUSK);
    canvas.circle(pos2(610.0, ground - 48.0), 44.0, SUN);
    draw_clouds(canvas, sky, drift);
    draw_hills(canvas, ground);
    canvas.gradient(grass, FAR_GRASS, NEAR_GRASS);
    draw_tufts(canvas, grass);
}

fn draw_clouds(canvas: &mut Canvas, sky: Rect, drift: f32) {
    for (start, depth, size) in CLOUDS {
        let x = (start + drift * size).rem_euclid(CLOUD_TRACK) - CLOUD_LEAD;
        let at = pos2(x, sky.top() + depth * sky.height());
        let color = mixed(ZENITH, CLOUD, 0.25 + depth);
        canvas.rect(Rect::from_center_size(at, vec2(170.0, 26.0) * size), 13.0 * size, color);
        canvas.circle(at + vec2(-22.0, -14.0) * size, 26.0 * size, color);
        canvas.circle(at + vec2(20.0, -8.0) * size, 20.0 * size, color);
    }
}

fn draw_hills(canvas: &mut Canvas, ground: f32) {
    // Just under the horizon, so that no gap shows.
    let foot = ground + 1.0;
    for (middle, reach, height, color) in HILLS {
        let on_top = |step: i8| {
            let across = f32::from(step) / f32::from(HILL_STEPS);
            pos2(middle + reach * across, foot - height * (1.0 - across * across).powi(2))
        };
        canvas.skyline((-HILL_STEPS..=HILL_STEPS).map(on_top), foot, color);
    }
}

fn draw_tufts(canvas: &mut Canvas, grass: Rect) {
    let room = grass.shrink2(vec2(OVERHANG, 16.0));
    for tuft in 0..(grass.height() / DEPTH_PER_TUFT).max(FEWEST_TUFTS) as u16 {
        // Multiples of these two numbers scatter evenly, and with no pattern to be seen.
        let place = vec2((f32::from(tuft) * 0.7549).fract(), (f32::from(tuft) * 0.5698).fract());
        let foot = room.lerp_inside(place);
        let size = 1.0 + (foot.y - grass.top()) / DOUBLING_DEPTH;
        let blade = [vec2(-2.5, 0.0), vec2(2.0, -11.0), vec2(2.5, 0.0)];
        canvas.polygon(blade.map(|corner| foot + corner * size), faded(TUFT, 0.4));
    }
}
