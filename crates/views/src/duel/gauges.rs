//! Draws what a player of Duel aims by: each cannon's speed, where its ball would land in calm air,
//! and the wind. Lengths are in the game's units, and `size` enlarges them on a small screen.

use arcade::Figure;
use arcade::seats::{self, COLORS};
use engine::seats::Seat;
use mine_game::duel::{DuelGame, WIDTH, point_for_seat};
use mine_game::sapper::PHYSICS;
use ui::theme::{DIM, INK, NIGHT, SKY, TextStyle, faded};
use ui::{Align2, Canvas, Icon, Rect, Vec2, Way, pos2, vec2};

use crate::place;

const GROUND: f32 = PHYSICS.ground as f32;
const PLATE: Vec2 = vec2(104.0, 30.0);
/// The aiming arc has a dot at every this many ticks of the flight.
const DOT_TICKS: usize = 4;
/// The first volleys that have wind show a note about it.
const WIND_LESSON_VOLLEYS: [u32; 2] = [2, 3];

/// Draws a seat's speed under its cannon, or that it is locked in.
pub(super) fn draw_speed(seat: Seat, game: &DuelGame, size: f32, canvas: &mut Canvas) {
    let from_edge = (8.0 + PLATE.x / 2.0) * size;
    let x = [from_edge, WIDTH as f32 - from_edge][seat];
    let plate = Rect::from_center_size(pos2(x, GROUND + 40.0 * size), PLATE * size);
    canvas.rect(plate, 8.0 * size, NIGHT);
    seats::draw_mark(
        seat,
        plate.left_center() + Vec2::X * 17.0 * size,
        7.5 * size,
        COLORS[seat],
        canvas,
    );
    let words = plate.center() + Vec2::X * 12.0 * size;
    match game.speed(seat) {
        Some(speed) => {
            canvas.glyphs(
                Rect::from_pos(words),
                Align2::CENTER_CENTER,
                &speed.to_string(),
                18.0 * size,
                INK,
            );
            canvas.name(Rect::from_pos(plate.center()), &format!("speed {speed}"));
        }
        None => {
            canvas.lettering(words, "Ready", TextStyle::bold(18.0 * size, COLORS[seat]));
            canvas.name(Rect::from_pos(plate.center()), "ready");
        }
    }
}

/// Draws the arc that a seat's ball would take in calm air, with an arrow where it would land.
pub(super) fn draw_aim(seat: Seat, speed: u32, size: f32, canvas: &mut Canvas) {
    let ball = DuelGame::cannon(speed).fire(0);
    let at = |ticks: f64| place(point_for_seat(seat, ball.position_at(ticks)));
    for ticks in (DOT_TICKS..ball.flight_time() as usize).step_by(DOT_TICKS) {
        canvas.circle(at(ticks as f64), 4.4 * size, NIGHT);
        canvas.circle(at(ticks as f64), 3.0 * size, COLORS[seat]);
    }
    let below = at(ball.flight_time()) + Vec2::Y * 11.0 * size;
    Icon::Arrow(Way::Up).draw(canvas, below, 12.0 * size, NIGHT);
    Icon::Arrow(Way::Up).draw(canvas, below, 8.5 * size, COLORS[seat]);
}

/// Draws this volley's wind and the next, as a pair of arrows each. Lengths are in points.
pub(super) fn draw_winds(game: &DuelGame, area: Rect, canvas: &mut Canvas) {
    const SIZE: Vec2 = vec2(132.0, 26.0);
    let winds = [("Wind", Some(game.wind()), SKY), ("Next", game.next_wind(), DIM)];
    for ((caption, wind, color), side) in winds.into_iter().zip([-1.0, 1.0]) {
        let Some(wind) = wind else { continue };
        let plate =
            Rect::from_center_size(area.center_top() + vec2(side * 0.52, 0.75) * SIZE, SIZE);
        if !area.contains_rect(plate) {
            continue;
        }
        canvas.rect(plate, SIZE.y / 2.0, faded(NIGHT, 0.8));
        let at = |share: f32| plate.lerp_inside(vec2(share, 0.5));
        canvas.lettering(at(0.21), caption, TextStyle::bold(12.5, color));
        let strength = if wind == 0 { "calm".into() } else { wind.abs().to_string() };
        canvas.lettering(at(0.67), &strength, TextStyle::bold(14.5, color));
        let [inward, outward] = [[Way::Right, Way::Left], [Way::Left, Way::Right]];
        for (way, share) in (if wind > 0 { inward } else { outward }).into_iter().zip([0.52, 0.82])
        {
            if wind != 0 {
                Icon::Double(way).draw(canvas, at(share), 5.5, color);
            }
        }
        canvas.name(Rect::from_pos(plate.center()), &format!("{caption} {wind} toward the middle"));
    }
    let note = area.center_top() + vec2(0.0, 1.8 * SIZE.y);
    if WIND_LESSON_VOLLEYS.contains(&game.volley()) && area.width() > 2.0 * SIZE.x {
        canvas.rect(
            Rect::from_center_size(note, vec2(1.7, 0.85) * SIZE),
            SIZE.y / 2.0,
            faded(NIGHT, 0.8),
        );
        canvas.lettering(note, "The arc leaves out the wind", TextStyle::bold(12.5, INK));
    }
}

pub(super) fn volley_figure(game: &DuelGame) -> Figure {
    Figure::new("Volley", format!("{}/{}", game.volley(), DuelGame::VOLLEYS), INK)
}
