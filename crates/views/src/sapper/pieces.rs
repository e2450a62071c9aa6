//! Draws the pieces of Sapper. Each kind has its own shape. The numbers in each function are
//! coordinates from the center of a cell, which is 40 units wide.

use std::f32::consts::FRAC_PI_4;

use mine_game::sapper::{Cell, Heading, Piece};
use ui::theme::{GOLD, INK, faded, mixed, rgb};
use ui::{Canvas, Color32, Pos2, Vec2, vec2};

use crate::range::sprites::{FUSE, IRON};
use crate::rect_at;

const ROCK: Color32 = rgb(0x55577E);
const ROCK_TOP: Color32 = rgb(0x9193BE);
const ROCK_CRACK: Color32 = rgb(0x3B3C5E);
pub(super) const WOOD: Color32 = rgb(0xD9955B);
const DARK_WOOD: Color32 = rgb(0x74401F);
pub(super) const RUBBER: Color32 = rgb(0x2FE0A0);
const DARK_RUBBER: Color32 = rgb(0x0F5A48);
pub(super) const STEEL: Color32 = rgb(0xB9C6DC);
const DARK_STEEL: Color32 = rgb(0x4F5C7A);
/// No piece reaches further than this from the center of its cell.
const REACH: Vec2 = Vec2::splat(24.0);

/// Draws a piece. `is_bare` means that no piece of the same kind stands on top of this piece.
pub(super) fn draw(piece: Piece, at: Pos2, is_bare: bool, canvas: &mut Canvas) {
    match piece {
        Piece::Rock => rock(at, is_bare, canvas),
        _ => canvas.stamp(piece, at, REACH, |canvas| draw_shapes(piece, Pos2::ZERO, canvas)),
    }
}

/// Like [`draw`], on a canvas whose units are cells.
pub fn draw_in_cell(piece: Piece, at: Pos2, is_bare: bool, canvas: &mut Canvas) {
    canvas.zoomed(at, 1.0 / Cell::SIDE as f32, |canvas| draw(piece, Pos2::ZERO, is_bare, canvas));
}

fn draw_shapes(piece: Piece, at: Pos2, canvas: &mut Canvas) {
    match piece {
        Piece::Spring => spring(at, canvas),
        Piece::Crate => wooden_crate(at, canvas),
        Piece::Armored => armored(at, canvas),
        Piece::Crawler(heading) => crawler(at, heading, canvas),
        Piece::Lit => {
            canvas.circle(at, 23.0, faded(GOLD, 0.6));
            canvas.circle(at, 16.0, Color32::WHITE);
        }
        _ => mine(at, canvas),
    }
}

fn rock(at: Pos2, is_bare: bool, canvas: &mut Canvas) {
    let mut tiles = vec![(rect_at(at, [-20.0, -20.0, 20.0, 20.0]), ROCK)];
    let cracks = [
        [-20.0, -1.0, 20.0, 1.0],
        [-20.0, 18.0, 20.0, 20.0],
        [-8.0, -20.0, -6.0, 0.0],
        [10.0, 0.0, 12.0, 20.0],
    ];
    tiles.extend(cracks.map(|crack| (rect_at(at, crack), ROCK_CRACK)));
    tiles.extend(is_bare.then(|| (rect_at(at, [-20.0, -20.0, 20.0, -15.0]), ROCK_TOP)));
    canvas.tiles(tiles.into_iter().map(|(rect, color)| (rect, [color; 4])));
}

/// Draws a spring as a coil in a frame, because a ball bounces off every side of a spring.
fn spring(at: Pos2, canvas: &mut Canvas) {
    canvas.rect(rect_at(at, [-20.0, -20.0, 20.0, 20.0]), 9.0, RUBBER);
    canvas.rect(rect_at(at, [-15.0, -15.0, 15.0, 15.0]), 5.0, DARK_RUBBER);
    let coil = [(-10.0, -12.0), (10.0, -6.0), (-10.0, 0.0), (10.0, 6.0), (-10.0, 12.0)];
    for turn in coil.windows(2) {
        canvas.line(turn.iter().map(|&(x, y)| at + vec2(x, y)), 3.5, INK);
    }
}

fn wooden_crate(at: Pos2, canvas: &mut Canvas) {
    canvas.rect(rect_at(at, [-19.5, -19.5, 19.5, 20.0]), 2.0, DARK_WOOD);
    canvas.rect(rect_at(at, [-15.5, -15.5, 15.5, 16.0]), 0.0, WOOD);
    for slant in [vec2(16.0, 16.0), vec2(16.0, -16.0)] {
        canvas.line([at - slant, at + slant], 4.5, DARK_WOOD);
    }
}

/// Draws a mine. Its pale rim makes it visible against a dark sky.
fn mine(at: Pos2, canvas: &mut Canvas) {
    let at = at + vec2(0.0, 3.0);
    canvas.circle(at, 16.5, faded(INK, 0.75));
    for spike in 0..5_u8 {
        let way = Vec2::angled(-FRAC_PI_4 * f32::from(spike));
        canvas.line([at, at + way * 20.5], 5.0, IRON);
    }
    canvas.circle(at, 15.0, IRON);
    canvas.circle(at, 6.5, FUSE);
}

/// Draws an armored mine: an eight-sided shell with a slit.
fn armored(at: Pos2, canvas: &mut Canvas) {
    let shell = |radius: f32| {
        (0..8_u8)
            .map(move |corner| at + Vec2::angled(FRAC_PI_4 * (f32::from(corner) + 0.5)) * radius)
    };
    canvas.polygon(shell(21.5), IRON);
    canvas.polygon(shell(18.5), STEEL);
    canvas.rect(rect_at(at, [-12.0, -4.5, 12.0, 4.5]), 4.0, IRON);
    canvas.circle(at, 3.8, FUSE);
    for (x, y) in [(-7.0, -11.0), (7.0, -11.0), (-7.0, 11.0), (7.0, 11.0)] {
        canvas.circle(at + vec2(x, y), 2.2, DARK_STEEL);
    }
}

/// Draws a crawler: a low mine on legs, whose eye looks where it is going.
fn crawler(at: Pos2, heading: Heading, canvas: &mut Canvas) {
    let forward = if heading == Heading::Left { -1.0 } else { 1.0 };
    let rim = mixed(GOLD, INK, 0.3);
    for (width, color) in [(6.0, rim), (3.0, IRON)] {
        for x in [-1.0, -0.35, 0.35, 1.0] {
            let leg = [(8.0 * x, 0.0), (17.0 * x, 7.0), (18.0 * x, 20.0)];
            canvas.line(leg.map(|(x, y)| at + vec2(x, y)), width, color);
        }
    }
    canvas.ellipse(at - vec2(0.0, 3.0), vec2(18.0, 13.5), rim);
    canvas.ellipse(at - vec2(0.0, 3.0), vec2(16.0, 11.5), IRON);
    canvas.circle(at + vec2(7.0 * forward, -3.0), 5.8, FUSE);
}

/// Marks the cell that a crawler will step to.
pub(super) fn footstep(from: Pos2, to: Pos2, canvas: &mut Canvas) {
    let way = (to - from).normalized();
    let head = |size: f32| {
        [way, way.rot90() - way * 0.5, -way.rot90() - way * 0.5]
            .map(|corner| to + vec2(0.0, 6.0) + corner * size)
    };
    canvas.polygon(head(13.0), IRON);
    canvas.polygon(head(9.0), GOLD);
}
