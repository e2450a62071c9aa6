//! Draws a grid and the solver's marks on it. The canvas's units are cells.
//!
//! Large cells are drawn with the game's own sprites. When cells are too small or too many for
//! that, the grid is drawn as an image with one colored dot for each cell.

use maze::Position;
use ui::theme::{CORAL, NIGHT, SKY, TextStyle, rgb};
use ui::{Canvas, Color32, ColorImage, Pos2, Rect, Vec2, hash, pos2, vec2};
use views::dungeon::sprites;
use views::maze_picture::center;

use crate::grid::Grid;
use crate::level_kind::LevelKind;
use crate::solver_check::{Shot, Step};

/// With more cells in view than this, or fewer pixels per cell, each cell is drawn as a dot.
const MOST_CELLS_IN_DETAIL: f32 = 2600.0;
const FEWEST_CELL_PIXELS: f32 = 3.0;
/// The number of cells between grid lines when cells are dots.
const COARSE_LINE_SPACING: usize = 16;
const LINE_COLOR: Color32 = rgb(0x23263F);
/// Dots are easy to overlook, so up to this many unreachable ones are circled. The circle's radius
/// and width are in pixels.
const MOST_RINGS: usize = 20;
const RING_RADIUS: f32 = 8.0;
const RING_WIDTH: f32 = 2.0;
/// The way is drawn this far to the right of the cells' centers, so that both directions show where
/// it doubles back.
const LANE: f32 = 0.13;
const WAY_COLOR: Color32 = rgb(0x2F7DF6);
const HIDDEN_WAY_COLOR: Color32 = rgb(0x55525F);
const WAY_WIDTH: f32 = 0.09;
const HEAD_SIZE: f32 = 0.15;
const STANDING_RADIUS: f32 = 0.4;
/// The size of a shot's label, in points.
const SHOT_LABEL_SIZE: f32 = 12.0;

/// What is drawn in addition to the level itself.
#[derive(Default, Hash)]
pub(crate) struct Marks<'a> {
    pub(crate) has_lines: bool,
    pub(crate) out_of_reach: &'a [Position],
    pub(crate) way: &'a [Step],
}

/// Returns the rectangle that the grid covers, in cells.
pub(crate) fn bounds(grid: &Grid) -> Rect {
    let [width, height] = grid.size();
    Rect::from_min_max(Pos2::ZERO, pos2(width as f32, height as f32))
}

/// Returns whether cells are drawn as sprites rather than as dots.
pub(crate) fn is_in_detail(canvas: &Canvas) -> bool {
    canvas.view().area() <= MOST_CELLS_IN_DETAIL && canvas.in_pixels(1.0) >= FEWEST_CELL_PIXELS
}

pub(crate) fn draw(kind: &dyn LevelKind, grid: &Grid, marks: &Marks, canvas: &mut Canvas) {
    let view = canvas.view().intersect(bounds(grid));
    if !is_in_detail(canvas) {
        draw_dots(kind, grid, marks, canvas);
        if marks.has_lines {
            draw_lines(COARSE_LINE_SPACING, view, canvas);
        }
        return;
    }
    if marks.has_lines {
        draw_lines(1, view, canvas);
    }
    let (first, end) = (view.min.floor(), view.max.ceil());
    let row = |row| (first.x as i32..end.x as i32).map(move |col| Position::new(row, col));
    let cells: Vec<_> = (first.y as i32..end.y as i32).flat_map(row).collect();
    kind.draw_ground(grid, &cells, canvas);
    for &at in cells.iter().filter(|&&at| grid.has_piece(at)) {
        kind.draw_piece(grid.get(at).unwrap_or_default(), center(at), canvas);
    }
    let is_seen = |at: Position| view.expand(1.0).contains(center(at));
    for &step in marks.way.iter().filter(|step| is_seen(step.from)) {
        draw_step(step, canvas);
    }
    for &at in marks.out_of_reach.iter().filter(|&&at| is_seen(at)) {
        sprites::danger(canvas, center(at));
    }
}

/// Draws a line one pixel wide every `spacing` cells. The lines are opaque, because blending many
/// thin lines is slow without a graphics card.
fn draw_lines(spacing: usize, view: Rect, canvas: &mut Canvas) {
    let pixel = 1.0 / canvas.in_pixels(1.0);
    let places = |end: f32| (0..=end as i32).step_by(spacing).skip(1).map(|at| at as f32);
    let columns =
        places(view.right()).map(|x| Rect::from_x_y_ranges(x..=x + pixel, view.y_range()));
    let rows = places(view.bottom()).map(|y| Rect::from_x_y_ranges(view.x_range(), y..=y + pixel));
    let lines = columns.chain(rows).filter(|line| view.contains(line.center()));
    canvas.tiles(lines.map(|line| (line, [LINE_COLOR; 4])));
}

fn draw_step(step: Step, canvas: &mut Canvas) {
    let color = if step.is_hidden { HIDDEN_WAY_COLOR } else { WAY_COLOR };
    let (from, mut way) = (center(step.from), center(step.to) - center(step.from));
    if way == Vec2::ZERO {
        return canvas.ring(from, STANDING_RADIUS, WAY_WIDTH, color);
    }
    // A step through a tunnel comes out at the opposite edge, so its arrow is reversed.
    if way.length() > 1.0 {
        way = -way.normalized();
    }
    let right = -way.rot90();
    let tail = from + right * LANE;
    let neck = tail + way * (0.5 - HEAD_SIZE);
    canvas.line([tail, tail + way], WAY_WIDTH, color);
    let head = [neck + right * HEAD_SIZE, neck + way * 2.0 * HEAD_SIZE, neck - right * HEAD_SIZE];
    canvas.polygon(head, color);
}

/// Draws the path of each shot, and lists the shots in the top left corner of the view.
pub(crate) fn draw_shots(shots: &[Shot], canvas: &mut Canvas) {
    for Shot { color, path, .. } in shots {
        for piece in path.windows(2) {
            canvas.line(piece.iter().copied(), WAY_WIDTH, *color);
        }
    }
    let size = SHOT_LABEL_SIZE * canvas.scale() / canvas.in_pixels(1.0);
    let mut line = Rect::from_min_size(canvas.view().min, vec2(7.5, 1.4) * size);
    for Shot { label, color, .. } in shots {
        canvas.rect(line, 0.0, NIGHT);
        canvas.label(line, label);
        canvas.lettering(line.center(), label, TextStyle::bold(size, *color));
        line = line.translate(Vec2::Y * line.height());
    }
}

fn draw_dots(kind: &dyn LevelKind, grid: &Grid, marks: &Marks, canvas: &mut Canvas) {
    let whole = Rect::from_min_size(Pos2::ZERO, vec2(1.0, 1.0));
    let paint = || dots(kind, grid, marks);
    canvas.picture(hash((grid, marks)), paint, [(bounds(grid), whole)], Color32::WHITE);
    for &at in marks.out_of_reach.iter().take(MOST_RINGS) {
        highlight(at, CORAL, canvas);
    }
}

/// Draws a circle around a cell that is only a dot.
pub(crate) fn highlight(at: Position, color: Color32, canvas: &mut Canvas) {
    let pixel = 1.0 / canvas.in_pixels(1.0);
    canvas.ring(center(at), RING_RADIUS * pixel, RING_WIDTH * pixel, color);
}

fn dots(kind: &dyn LevelKind, grid: &Grid, marks: &Marks) -> ColorImage {
    let mut colors = [NIGHT; 1 << u8::BITS];
    for piece in kind.info().pieces {
        colors[usize::from(piece.symbol)] = piece.color;
    }
    let symbols = grid.rows().concat().into_bytes();
    let pixels = symbols.iter().map(|&symbol| colors[usize::from(symbol)]).collect();
    let mut image = ColorImage::new(grid.size().map(|side| side as usize), pixels);
    let way = marks.way.iter().map(|step| (step.to, SKY));
    for (at, color) in way.chain(marks.out_of_reach.iter().map(|&at| (at, CORAL))) {
        // The marks may be left over from before the grid was made smaller.
        if grid.get(at).is_some() {
            image[(at.col as usize, at.row as usize)] = color;
        }
    }
    image
}
