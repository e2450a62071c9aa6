//! Walls as connected, rounded outlines. A wall's look depends only on its eight neighbors, so the
//! 47 possible tiles are painted once, for the size on screen, and any maze is laid from them.

use std::ops::Range;
use std::sync::LazyLock;

use epaint::{Color32, ColorImage, Pos2, Rect, Vec2, pos2, vec2};
use maze::{Direction, Field, Grid, Position};

use super::board::center;
use crate::canvas::Canvas;
use crate::theme::CORAL;
use crate::ui::unit;

/// Half the thickness of a wall, in fields. Less than a half makes corridors roomy.
const HALF: f32 = 0.27;
const SHEET: [usize; 2] = [8, 6];
/// The corners of a tile, as the side and the top or bottom that meet there.
const CORNERS: [(i32, i32); 4] = [(-1, -1), (1, -1), (-1, 1), (1, 1)];

/// For each corner: whether a wall is beside it, above or below it, and on all three sides of it.
type Tile = [[bool; 3]; 4];

static TILES: LazyLock<Vec<Tile>> = LazyLock::new(|| {
    let bit = |across: i32, down: i32| 1 << (3 * (down + 1) + across + 1);
    let mut tiles: Vec<_> = (0..512).map(|walls| tile(|x, y| walls & bit(x, y) != 0)).collect();
    tiles.sort_unstable();
    tiles.dedup();
    tiles
});

fn tile(is_wall: impl Fn(i32, i32) -> bool) -> Tile {
    CORNERS.map(|(x, y)| {
        let (beside, above) = (is_wall(x, 0), is_wall(0, y));
        [beside, above, beside && above && is_wall(x, y)]
    })
}

/// From a point of a tile, measured from its center, to the wall's outline; below 0 inside.
fn distance(tile: Tile, point: Vec2) -> f32 {
    let Vec2 { x, y } = point.abs();
    match tile[usize::from(point.x > 0.0) + 2 * usize::from(point.y > 0.0)] {
        [_, _, true] => -1.0,
        [true, true, _] => 0.5 - HALF - vec2(0.5 - x, 0.5 - y).length(),
        [true, false, _] => y - HALF,
        [false, true, _] => x - HALF,
        [false, false, _] => point.length() - HALF,
    }
}

/// In gray, to be tinted.
fn paint(side: usize) -> ColorImage {
    let (width, pixels) = (SHEET[0] * side, side as f32);
    let line = (0.085 * pixels).clamp(1.0, 4.0);
    let pixel = |index: usize| {
        let (x, y) = (index % width, index / width);
        let Some(&tile) = TILES.get(y / side * SHEET[0] + x / side) else {
            return Color32::TRANSPARENT;
        };
        let point =
            vec2((x % side) as f32 + 0.5, (y % side) as f32 + 0.5) / pixels - Vec2::splat(0.5);
        let outside = distance(tile, point) * pixels;
        let (cover, on_line) =
            ((0.5 - outside).clamp(0.0, 1.0), (outside + line + 0.5).clamp(0.0, 1.0));
        let light = (255.0 * cover * (0.25 + 0.75 * on_line)) as u8;
        Color32::from_rgba_premultiplied(
            light,
            light,
            light,
            (255.0 * cover * (0.5 + 0.5 * on_line)) as u8,
        )
    };
    ColorImage::new([width, SHEET[1] * side], (0..width * SHEET[1] * side).map(pixel).collect())
}

/// `pixels` is the size of a field on screen.
pub fn draw(
    canvas: &mut Canvas,
    grid: &Grid,
    rows: Range<i32>,
    cols: Range<i32>,
    pixels: f32,
    color: Color32,
) {
    let fields = rows.flat_map(|row| cols.clone().map(move |col| Position::new(row, col)));
    let of_kind = |kind| fields.clone().filter(move |&at| grid.field(at) == Some(kind));
    for door in of_kind(Field::Door) {
        let is_upright = grid.field(door.toward(Direction::Left, 1)) == Some(Field::Path);
        let along =
            unit(if is_upright { Direction::Down } else { Direction::Right }) * (1.0 - HALF);
        canvas.line([center(door) - along, center(door) + along], 0.14, CORAL);
    }
    let sheet = vec2(SHEET[0] as f32, SHEET[1] as f32);
    let parts = of_kind(Field::Wall).filter_map(|at| {
        let is_wall = |x, y| grid.field(Position::new(at.row + y, at.col + x)) == Some(Field::Wall);
        let index = TILES.binary_search(&tile(is_wall)).ok()?;
        let corner: Pos2 =
            pos2((index % SHEET[0]) as f32 / sheet.x, (index / SHEET[0]) as f32 / sheet.y);
        Some((
            Rect::from_center_size(center(at), Vec2::splat(1.0)),
            Rect::from_min_size(corner, Vec2::splat(1.0) / sheet),
        ))
    });
    let side = (pixels.round() as usize).clamp(1, 256);
    canvas.picture(("walls", side), || paint(side), parts, color);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sheet_has_room_for_every_tile() {
        assert_eq!((TILES.len(), SHEET[0] * SHEET[1]), (47, 48));
    }
}
