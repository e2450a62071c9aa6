//! The picture of a maze. What stands on each field is known only from that field's notifications.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

use epaint::{Color32, ColorImage, Pos2, Rect, Vec2, pos2, vec2};
use maze::{Actor, ChangeKind, Field, FieldChange, Grid, Item, Maze, Object, Observer, Position};

use super::{sprites, walls};
use crate::canvas::{Canvas, hash};
use crate::theme::{CORAL, INK, NIGHT, PANEL, faded, mixed};

/// Fields smaller than this, in points, are too small to play on.
const SMALLEST_FIELD: f32 = 7.5;
const FOLLOWING_FIELD: f32 = 17.0;
const LARGEST_FIELD: f32 = 64.0;

/// The last few balls glow, since they are easy to overlook.
const FEW_ITEMS: usize = 8;

pub fn center(field: Position) -> Pos2 {
    pos2(field.col as f32 + 0.5, field.row as f32 + 0.5)
}

pub struct Board {
    pub grid: Grid,
    /// Tells the pictures of different grids apart.
    fingerprint: u64,
    contents: Rc<RefCell<Contents>>,
}

#[derive(Default)]
struct Contents {
    items: BTreeMap<Position, Item>,
    actors: BTreeMap<Actor, Position>,
}

impl Board {
    pub fn new(maze: &Maze) -> Self {
        let grid = maze.grid().clone();
        let fields: Vec<_> = grid.positions().map(|at| grid.field(at)).collect();
        let board =
            Self { fingerprint: hash((grid.width(), fields)), grid, contents: Rc::default() };
        board.refill(maze);
        board
    }

    /// Starts again from the maze as it stands.
    pub fn refill(&self, maze: &Maze) {
        let pacman = maze.find(Actor::Pacman).map(|at| (Actor::Pacman, at));
        let ghosts = maze.ghosts().map(|(number, at)| (Actor::Ghost(number), at));
        let actors = ghosts.chain(pacman).collect();
        self.contents.replace(Contents { items: maze.items().collect(), actors });
    }

    /// An observer that keeps this board up to date. Add one to every field.
    pub fn observer(&self) -> impl Observer + 'static {
        let contents = Rc::clone(&self.contents);
        move |change: FieldChange| {
            let Contents { items, actors } = &mut *contents.borrow_mut();
            match (change.object, change.kind) {
                (Object::Item(item), ChangeKind::Added) => _ = items.insert(change.position, item),
                (Object::Item(_), ChangeKind::Removed) => _ = items.remove(&change.position),
                (Object::Actor(actor), ChangeKind::Added) => {
                    _ = actors.insert(actor, change.position);
                }
                (Object::Actor(actor), ChangeKind::Removed) => _ = actors.remove(&actor),
            }
        }
    }

    pub fn find(&self, actor: Actor) -> Option<Position> {
        self.contents.borrow().actors.get(&actor).copied()
    }

    pub fn actors(&self) -> Vec<(Actor, Position)> {
        self.contents.borrow().actors.iter().map(|(&actor, &at)| (actor, at)).collect()
    }

    /// Draws the walls and items that the lens shows, on a canvas that has entered it.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        lens: &Lens,
        color: Color32,
        exits_open: bool,
        time: f32,
    ) {
        let (rows, cols) = lens.visible(&self.grid);
        walls::draw(
            canvas,
            &self.grid,
            rows.clone(),
            cols.clone(),
            lens.field * canvas.scale(),
            color,
        );
        let contents = self.contents.borrow();
        for row in rows {
            let in_view = Position::new(row, cols.start)..Position::new(row, cols.end);
            for (&field, &item) in contents.items.range(in_view) {
                if contents.items.len() <= FEW_ITEMS && item == Item::Ball {
                    canvas.circle(center(field), 0.36 + 0.06 * (5.0 * time).sin(), faded(INK, 0.2));
                }
                sprites::item(canvas, item, center(field), exits_open, time);
            }
        }
    }

    /// Draws the whole maze at one dot to a field, and gives the room that it took.
    pub fn sketch(&self, canvas: &mut Canvas, area: Rect, color: Color32) -> Rect {
        let size = size(&self.grid);
        let rect = Rect::from_center_size(area.center(), size * (area.size() / size).min_elem());
        let contents = self.contents.borrow();
        let dot = |at| match self.grid.field(at) {
            Some(Field::Wall) => mixed(PANEL, color, 0.55),
            Some(Field::Door) => CORAL,
            _ if contents.items.contains_key(&at) => mixed(NIGHT, INK, 0.75),
            _ => NIGHT,
        };
        let paint = || {
            ColorImage::new(
                [self.grid.width(), self.grid.height()],
                self.grid.positions().map(dot).collect(),
            )
        };
        // A large maze is painted again less often, so that no frame pays for it every time.
        let progress = contents.items.len() / (1 + contents.items.len() / 1000);
        let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
        canvas.picture(
            (self.fingerprint, progress, color),
            paint,
            [(rect, whole)],
            faded(Color32::WHITE, 0.95),
        );
        rect
    }
}

/// Where a maze is on screen.
#[derive(Debug, Clone, Copy)]
pub struct Lens {
    pub area: Rect,
    origin: Pos2,
    /// The points in a field, which make a whole number of pixels.
    pub field: f32,
}

impl Lens {
    /// All of the maze, as large as fits.
    pub fn whole(grid: &Grid, area: Rect, scale: f32) -> Self {
        let fit = (area.size() / size(grid)).min_elem();
        Self::centered(grid, area, scale, fit.min(LARGEST_FIELD), Pos2::ZERO)
    }

    /// All of the maze if that can be read, and else the part around `focus`.
    pub fn following(grid: &Grid, area: Rect, scale: f32, focus: Pos2) -> Self {
        let is_small = area.size().min_elem() < 240.0;
        Some(Self::whole(grid, area, scale))
            .filter(|whole| whole.field >= SMALLEST_FIELD || is_small && whole.field > 3.0)
            .unwrap_or_else(|| Self::centered(grid, area, scale, FOLLOWING_FIELD, focus))
    }

    fn centered(grid: &Grid, area: Rect, scale: f32, field: f32, focus: Pos2) -> Self {
        let field = (field * scale).floor().max(1.0) / scale;
        let slack = ((size(grid) * field - area.size()) / 2.0).max(Vec2::ZERO);
        let shift = ((focus.to_vec2() - size(grid) / 2.0) * field).clamp(-slack, slack);
        Self { area, origin: area.center() - size(grid) * field / 2.0 - shift, field }
    }

    /// The part of the area that the maze covers.
    pub fn frame(&self, grid: &Grid) -> Rect {
        Rect::from_min_size(self.origin, size(grid) * self.field).intersect(self.area)
    }

    pub fn shows_all(&self, grid: &Grid) -> bool {
        (size(grid) * self.field - self.area.size()).max_elem() < 0.5
    }

    /// From here on the canvas's units are fields.
    pub fn enter(&self, canvas: &mut Canvas, grid: &Grid, jolt: Vec2) {
        canvas.enter(self.frame(grid), self.origin + jolt, self.field);
    }

    pub fn unproject(&self, point: Pos2) -> Pos2 {
        ((point - self.origin) / self.field).to_pos2()
    }

    /// The rows and the columns.
    fn visible(&self, grid: &Grid) -> (Range<i32>, Range<i32>) {
        let first = self.unproject(self.area.min).floor().max(Pos2::ZERO);
        let end = self.unproject(self.area.max).ceil().min(size(grid).to_pos2()).max(first);
        (first.y as i32..end.y as i32, first.x as i32..end.x as i32)
    }
}

pub fn size(grid: &Grid) -> Vec2 {
    vec2(grid.width() as f32, grid.height() as f32)
}
