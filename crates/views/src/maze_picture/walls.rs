//! Draws walls as connected, rounded outlines. A wall's look depends only on its eight neighbors,
//! which gives 47 possible tiles. The tiles are painted once on a sprite sheet, at the size that
//! they have on screen, and every maze is drawn from that sheet.

use std::sync::LazyLock;

use maze::{Direction, Field, Grid, Position};
use ui::theme::CORAL;
use ui::{Canvas, Color32, ColorImage, Pos2, Rect, Vec2, Way, vec2};

use super::camera::Camera;

/// Half the thickness of a wall, in fields. Walls are thinner than a field, so that corridors look
/// wide.
const HALF_THICKNESS: f32 = 0.27;
/// The widths of a wall's outline and of a door, in fields.
const OUTLINE_WIDTH: f32 = 0.085;
const DOOR_WIDTH: f32 = 0.14;
const WIDEST_OUTLINE_PIXELS: f32 = 4.0;
const LARGEST_TILE_PIXELS: usize = 256;
/// The brightness and the opacity of a wall's inside, relative to its outline.
const INSIDE_LIGHT: f32 = 0.16;
const INSIDE_OPACITY: f32 = 0.9;
/// The layout of the tiles on the sprite sheet.
const SHEET_COLUMNS: usize = 8;
const SHEET_ROWS: usize = 6;
/// The four corners of a tile, each as its direction from the center in x and y.
const CORNERS: [(i32, i32); 4] = [(-1, -1), (1, -1), (-1, 1), (1, 1)];

/// The neighbors that one corner of a wall has.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Corner {
    Free,
    WallBeside,
    WallAboveOrBelow,
    /// There are walls on both sides of the corner, but none diagonally across it.
    Hollow,
    Buried,
}

type Tile = [Corner; 4];

/// Every possible tile, sorted for binary search.
static TILES: LazyLock<Vec<Tile>> = LazyLock::new(|| {
    // Each number from 0 to 511 stands for one way to put walls on three by three fields.
    let bit = |across: i32, down: i32| 1 << (3 * (down + 1) + across + 1);
    let mut tiles: Vec<_> = (0..512).map(|walls| tile(|x, y| walls & bit(x, y) != 0)).collect();
    tiles.sort_unstable();
    tiles.dedup();
    tiles
});

/// Returns the tile for a wall. `is_wall(x, y)` says whether the field `x` to the right and `y`
/// down is a wall.
fn tile(is_wall: impl Fn(i32, i32) -> bool) -> Tile {
    CORNERS.map(|(x, y)| match (is_wall(x, 0), is_wall(0, y)) {
        (false, false) => Corner::Free,
        (true, false) => Corner::WallBeside,
        (false, true) => Corner::WallAboveOrBelow,
        (true, true) if is_wall(x, y) => Corner::Buried,
        (true, true) => Corner::Hollow,
    })
}

/// Returns the distance from a point to the wall's outline, which is negative inside the wall. The
/// point is measured from the tile's center.
fn distance(tile: Tile, point: Vec2) -> f32 {
    let Vec2 { x, y } = point.abs();
    match tile[usize::from(point.x > 0.0) + 2 * usize::from(point.y > 0.0)] {
        Corner::Buried => -1.0,
        Corner::Hollow => 0.5 - HALF_THICKNESS - vec2(0.5 - x, 0.5 - y).length(),
        Corner::WallBeside => y - HALF_THICKNESS,
        Corner::WallAboveOrBelow => x - HALF_THICKNESS,
        Corner::Free => point.length() - HALF_THICKNESS,
    }
}

/// Paints the sprite sheet, with tiles of `side` pixels. The sheet is gray, and is tinted when
/// drawn.
fn paint(side: usize) -> ColorImage {
    let [width, height] = [SHEET_COLUMNS * side, SHEET_ROWS * side];
    let pixel = |index: usize| {
        let [x, y] = [index % width, index / width];
        let Some(&tile) = TILES.get(y / side * SHEET_COLUMNS + x / side) else {
            return Color32::TRANSPARENT;
        };
        let in_tile = vec2((x % side) as f32 + 0.5, (y % side) as f32 + 0.5) / side as f32;
        shade(distance(tile, in_tile - Vec2::splat(0.5)) * side as f32, side)
    };
    ColorImage::new([width, height], (0..width * height).map(pixel).collect())
}

/// Returns the color of a pixel that is `outside` pixels outside a wall.
fn shade(outside: f32, side: usize) -> Color32 {
    let outline = (OUTLINE_WIDTH * side as f32).clamp(1.0, WIDEST_OUTLINE_PIXELS);
    let covered = (0.5 - outside).clamp(0.0, 1.0);
    let on_outline = (outside + outline + 0.5).clamp(0.0, 1.0);
    let level = |inside: f32| (255.0 * covered * (inside + (1.0 - inside) * on_outline)) as u8;
    let light = level(INSIDE_LIGHT);
    Color32::from_rgba_premultiplied(light, light, light, level(INSIDE_OPACITY))
}

/// Draws the walls and the doors that are in view. The canvas must have entered the camera.
pub(crate) fn draw(canvas: &mut Canvas, camera: &Camera, grid: &Grid, color: Color32) {
    let (rows, cols) = camera.visible(grid);
    let fields = rows.flat_map(|row| cols.clone().map(move |col| Position::new(row, col)));
    let of_kind = |kind| fields.clone().filter(move |&field| grid.field(field) == Some(kind));
    for door in of_kind(Field::Door) {
        let is_upright = grid.field(door.toward(Direction::Left, 1)) == Some(Field::Path);
        let way = camera.way(if is_upright { Direction::Down } else { Direction::Right });
        let along = way.unit() * (1.0 - HALF_THICKNESS);
        let middle = camera.center_of(door);
        canvas.line([middle - along, middle + along], DOOR_WIDTH, CORAL);
    }

    let [across, down] = [Way::Right, Way::Down].map(|way| camera.direction(way));
    let is_wall = |wall: Position, x, y| {
        grid.field(wall.toward(across, x).toward(down, y)) == Some(Field::Wall)
    };
    let walls =
        of_kind(Field::Wall).map(|wall| (camera.center_of(wall), move |x, y| is_wall(wall, x, y)));
    draw_tiles(canvas, walls, color);
}

/// Draws walls on a canvas whose units are fields. Each wall is given as its center and a function.
/// That function says whether the field `x` to the right and `y` down is a wall too.
pub fn draw_tiles(
    canvas: &mut Canvas,
    walls: impl Iterator<Item = (Pos2, impl Fn(i32, i32) -> bool)>,
    color: Color32,
) {
    let side = (canvas.in_pixels(1.0).round() as usize).clamp(1, LARGEST_TILE_PIXELS);
    // Without a GPU, every rectangle and every pixel takes time, even a transparent pixel. So crop
    // each tile, and merge equal tiles in a row.
    let mut parts: Vec<(Rect, Rect)> = Vec::new();
    for (middle, is_wall) in walls {
        let tile = tile(is_wall);
        let painted = painted_part(tile, side);
        let (place, part) = (painted.translate(middle.to_vec2()), on_sheet(tile, painted));
        match parts.last_mut() {
            Some((run, last)) if *last == part && continues(tile, *run, place) => {
                run.max = place.max;
            }
            _ => parts.push((place, part)),
        }
    }
    canvas.picture(("walls", side), || paint(side), parts, color);
}

/// Returns the part of a tile that is not transparent, measured from the tile's center.
fn painted_part([top_left, _, _, bottom_right]: Tile, side: usize) -> Rect {
    let free = (HALF_THICKNESS + 1.0 / side as f32).min(0.5);
    let reach = |corner| match corner {
        Corner::Free => vec2(free, free),
        Corner::WallBeside => vec2(0.5, free),
        Corner::WallAboveOrBelow => vec2(free, 0.5),
        Corner::Hollow | Corner::Buried => vec2(0.5, 0.5),
    };
    Rect::from_min_max(Pos2::ZERO - reach(top_left), Pos2::ZERO + reach(bottom_right))
}

/// Returns the texture coordinates of a part of a tile on the sprite sheet.
fn on_sheet(tile: Tile, part: Rect) -> Rect {
    let index = TILES.binary_search(&tile).expect("every tile is listed");
    let center = vec2((index % SHEET_COLUMNS) as f32 + 0.5, (index / SHEET_COLUMNS) as f32 + 0.5);
    let sheet = vec2(SHEET_COLUMNS as f32, SHEET_ROWS as f32);
    let point = |at: Pos2| ((center + at.to_vec2()) / sheet).to_pos2();
    Rect::from_min_max(point(part.min), point(part.max))
}

/// Returns whether `run`, a row of this tile, can be stretched to cover `next` as well.
fn continues(tile: Tile, run: Rect, next: Rect) -> bool {
    let is_even = tile.iter().all(|corner| matches!(corner, Corner::WallBeside | Corner::Buried));
    is_even && run.right_top() == next.left_top()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sheet_has_room_for_every_tile() {
        assert_eq!((TILES.len(), SHEET_COLUMNS * SHEET_ROWS), (47, 48));
    }
}
