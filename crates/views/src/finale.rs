//! The end of a game for two: a clock that ticks in the last seconds, and a banner for the winner.

use arcade::sound::Voice::Bell;
use arcade::sound::{Sound, tune};
use arcade::{Figure, Scene, clock_time, seats};
use engine::seats::TwoPlayer;
use engine::{Status, TICKS_PER_SECOND};
use ui::theme::{CORAL, INK, NIGHT, TextStyle, faded};
use ui::{Align2, Canvas, Cut, Rect, Vec2, vec2};

use crate::sounds::CLEARED;

const SECONDS: f32 = 2.2;
const TICK: Sound = Sound::new(0.16, &[tune(Bell, 0.06, &[88])]);
/// The clock is heard for this long before the end.
const URGENT_TICKS: u32 = 5 * TICKS_PER_SECOND;
/// The banner's size in points, and the share of the finale in which it unrolls.
const BANNER: Vec2 = vec2(270.0, 58.0);
const UNROLLING_SHARE: f32 = 0.12;
const BANNER_MARGIN: f32 = 14.0;
const MARK_RADIUS: f32 = 11.0;
const DIGIT_SIZE: f32 = 120.0;
const CONFETTI: u16 = 60;

/// Returns the clock as a figure for the bar.
pub(crate) fn clock(ticks_left: u32) -> Figure {
    let color = if ticks_left <= URGENT_TICKS { CORAL } else { INK };
    Figure::new("Time", clock_time(ticks_left.next_multiple_of(TICKS_PER_SECOND)), color)
}

/// Returns the clock's sound for this tick.
pub(crate) fn clock_sound(ticks_left: u32) -> Option<Sound> {
    ((1..=URGENT_TICKS).contains(&ticks_left) && ticks_left.is_multiple_of(TICKS_PER_SECOND))
        .then_some(TICK)
}

/// Counts down the last seconds in a large, faint digit, so that nobody has to look at the bar.
pub(crate) fn draw_last_seconds(ticks_left: u32, area: Rect, canvas: &mut Canvas) {
    if (1..=URGENT_TICKS).contains(&ticks_left) {
        let digit = ticks_left.div_ceil(TICKS_PER_SECOND).to_string();
        canvas.glyphs(area, Align2::CENTER_CENTER, &digit, DIGIT_SIZE, faded(INK, 0.3));
    }
}

/// If the game has just ended, plays the finale's sound and returns the finale's length.
pub(crate) fn begin(game: &impl TwoPlayer, sounds: &mut Vec<Sound>) -> Option<f32> {
    let has_ended = game.status() != Status::Playing;
    sounds.extend(has_ended.then_some(CLEARED));
    has_ended.then_some(SECONDS)
}

/// Returns how far the finale has come, from 0 up to 1, while it shows.
pub(crate) fn progress<G: TwoPlayer>(scene: &Scene<G>) -> Option<f32> {
    scene.interlude.filter(|&progress| progress < 1.0 && scene.game.status() != Status::Playing)
}

/// Draws the banner and the confetti, while the finale shows.
pub(crate) fn draw<G: TwoPlayer>(scene: &Scene<G>, canvas: &mut Canvas) {
    let Some(progress) = progress(scene) else { return };
    let winner = scene.game.winner();
    let color = winner.map_or(INK, |seat| seats::COLORS[seat]);
    if let Some(seat) = winner.filter(|_| !scene.is_calm) {
        for piece in (0..CONFETTI).map(f32::from) {
            // Multiples of these two numbers scatter evenly.
            let (across, speed) = ((piece * 0.7549).fract(), 0.7 + (piece * 0.5698).fract());
            let at = scene.area.lerp_inside(vec2(across, 1.6 * progress * speed - 0.2));
            if scene.area.shrink(MARK_RADIUS).contains(at) {
                seats::draw_mark(seat, at, 2.0 + 2.0 * speed, color, canvas);
            }
        }
    }
    let unrolled = if scene.is_calm { 1.0 } else { (progress / UNROLLING_SHARE).min(1.0) };
    let banner = scene.area.centered(vec2(BANNER.x * unrolled, BANNER.y));
    canvas.rect(banner, BANNER_MARGIN, faded(NIGHT, 0.92));
    canvas.outline(banner, BANNER_MARGIN, 2.5, color);
    if unrolled == 1.0 {
        let mut words: Rect = banner.shrink2(vec2(BANNER_MARGIN, 0.0));
        if let Some(seat) = winner {
            seats::draw_mark(
                seat,
                words.cut_left(3.0 * MARK_RADIUS).center(),
                MARK_RADIUS,
                color,
                canvas,
            );
        }
        canvas.lettering(words.center(), seats::headline(scene.game), TextStyle::bold(27.0, color));
    }
}
