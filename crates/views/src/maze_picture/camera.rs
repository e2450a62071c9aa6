//! The camera decides how large a maze is on screen, which part of it shows, and whether it is
//! rotated. A maze that is too large to show whole scrolls with Pacman.
//!
//! A position in the maze is measured in fields from the maze's top left corner.

use std::ops::Range;

use maze::{Direction, Grid, Position};
use ui::{Canvas, Pos2, Rect, Vec2, Way, pos2, vec2};

use crate::rotation::{Rotation, for_way};

/// Sizes of a field, in points. A field below `SMALLEST_FIELD` is too small to play on, so the
/// camera zooms in to `FOLLOWING_FIELD` and scrolls.
const SMALLEST_FIELD: f32 = 7.5;
const FOLLOWING_FIELD: f32 = 17.0;
const LARGEST_FIELD: f32 = 64.0;
/// How much larger a close view is than it needs to be to fill its area.
const CLOSE_ZOOM: f32 = 1.15;
/// An area smaller than this is a thumbnail. Nobody plays on a thumbnail, so its fields may be
/// smaller.
const THUMBNAIL_SIDE: f32 = 260.0;
const SMALLEST_THUMBNAIL_FIELD: f32 = 1.5;

/// Returns the center of a field, measured in fields from the maze's top left corner.
pub fn center(field: Position) -> Pos2 {
    pos2(field.col as f32 + 0.5, field.row as f32 + 0.5)
}

/// Returns a grid's width and height.
pub(crate) fn size(grid: &Grid) -> Vec2 {
    vec2(grid.width() as f32, grid.height() as f32)
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Camera {
    pub(crate) rotation: Rotation,
    pub(crate) area: Rect,
    /// The side of a field in points. This is always a whole number of pixels.
    pub(crate) field: f32,
    /// The point of the screen where the top left corner of the rotated maze is.
    origin: Pos2,
}

impl Camera {
    /// Shows the whole maze, as large as fits. `scale` is [`Canvas::scale`].
    fn whole(rotation: Rotation, area: Rect, scale: f32) -> Self {
        let fit = (area.size() / rotation.size()).min_elem();
        Self::looking_at(Pos2::ZERO, rotation, area, scale, fit.min(LARGEST_FIELD))
    }

    /// Shows the whole maze, and never rotates it.
    pub(crate) fn unrotated(grid: &Grid, area: Rect, scale: f32) -> Self {
        Self::whole(Rotation::to_fit(size(grid), None), area, scale)
    }

    /// Shows the whole maze if its fields are then large enough, and otherwise the part around
    /// `focus`.
    pub(crate) fn following(focus: Pos2, rotation: Rotation, area: Rect, scale: f32) -> Self {
        let whole = Self::whole(rotation, area, scale);
        let is_thumbnail = area.size().min_elem() < THUMBNAIL_SIDE;
        let smallest = if is_thumbnail { SMALLEST_THUMBNAIL_FIELD } else { SMALLEST_FIELD };
        if whole.field >= smallest {
            whole
        } else {
            Self::looking_at(focus, rotation, area, scale, FOLLOWING_FIELD)
        }
    }

    /// Fills the area with the part of the maze around `focus`, for a card on the menu.
    pub(crate) fn close(focus: Pos2, rotation: Rotation, area: Rect, scale: f32) -> Self {
        let covering = (area.size() / rotation.size()).max_elem();
        Self::looking_at(focus, rotation, area, scale, CLOSE_ZOOM * covering)
    }

    fn looking_at(focus: Pos2, rotation: Rotation, area: Rect, scale: f32, field: f32) -> Self {
        let field = (field * scale).floor().max(1.0) / scale;
        let half = rotation.size() * field / 2.0;
        let overhang = (half - area.size() / 2.0).max(Vec2::ZERO);
        let shift = (rotation.rotate(focus).to_vec2() * field - half).clamp(-overhang, overhang);
        Self { rotation, area, field, origin: area.center() - half - shift }
    }

    /// Returns the part of the screen that the maze covers.
    pub(crate) fn window(&self) -> Rect {
        Rect::from_min_size(self.origin, self.rotation.size() * self.field).intersect(self.area)
    }

    pub(crate) fn shows_all(&self) -> bool {
        (self.rotation.size() * self.field - self.area.size()).max_elem() < 0.5
    }

    /// Switches the canvas's units to fields of the rotated maze, until [`Canvas::leave`].
    pub(crate) fn enter(&self, canvas: &mut Canvas, shake: Vec2) {
        canvas.enter(self.window(), self.origin + shake, self.field);
    }

    /// Returns where to draw a position of the maze, on a canvas that has entered the camera.
    pub(crate) fn rotate(&self, point: Pos2) -> Pos2 {
        self.rotation.rotate(point)
    }

    /// Returns where to draw the center of a field, on a canvas that has entered the camera.
    pub(crate) fn center_of(&self, field: Position) -> Pos2 {
        self.rotate(center(field))
    }

    /// Tints these fields, each of which is a row and a column.
    pub(crate) fn tint(&self, fields: &[[i32; 2]], canvas: &mut Canvas) {
        self.enter(canvas, Vec2::ZERO);
        crate::frame::tint(
            fields.iter().map(|&[row, col]| self.center_of(Position::new(row, col))),
            canvas,
        );
        canvas.leave();
    }

    /// Returns the places at which to draw an actor, on a canvas that has entered the camera. An
    /// actor in the middle of a tunnel shows at both of the tunnel's ends.
    pub(crate) fn places(&self, at: Pos2) -> impl Iterator<Item = Pos2> + use<> {
        /// An actor that is at most this far past the maze's edge is still drawn there.
        const SEAM_REACH: f32 = 0.45;
        let size = self.rotation.size();
        let near = Rect::from_min_size(Pos2::ZERO, size).expand(SEAM_REACH);
        let wrapped = Way::ALL.map(|way| at + way.unit() * size);
        wrapped.into_iter().chain([at]).filter(move |&place| near.contains(place))
    }

    /// Converts a point of the screen to a position in the maze.
    pub(crate) fn point_at(&self, place: Pos2) -> Pos2 {
        self.rotation.unrotate(((place - self.origin) / self.field).to_pos2())
    }

    /// Converts a direction in the maze to a direction on screen.
    pub(crate) fn way(&self, direction: Direction) -> Way {
        self.rotation.rotate_way(match direction {
            Direction::Up => Way::Up,
            Direction::Left => Way::Left,
            Direction::Down => Way::Down,
            Direction::Right => Way::Right,
        })
    }

    /// Converts a direction on screen to a direction in the maze.
    pub(crate) fn direction(&self, seen: Way) -> Direction {
        for_way(self.rotation.unrotate_way(seen), Direction::ALL)
    }

    /// Returns the rows and the columns that are in view.
    pub(crate) fn visible(&self, grid: &Grid) -> (Range<i32>, Range<i32>) {
        let seen = Rect::from_two_pos(self.point_at(self.area.min), self.point_at(self.area.max));
        let first = seen.min.floor().max(Pos2::ZERO);
        let end = seen.max.ceil().min(size(grid).to_pos2()).max(first);
        (first.y as i32..end.y as i32, first.x as i32..end.x as i32)
    }
}
