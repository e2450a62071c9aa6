use epaint::{Color32, Pos2, Rect, Vec2, vec2};
use maze::{Direction, Position};

use crate::canvas::Canvas;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Icon {
    Arrow(Direction),
    /// Two arrows: run that way.
    Double(Direction),
    /// An arrow against a bar: go to that end.
    End(Direction),
    /// A chevron: one step that way.
    Step(Direction),
    Pause,
}

/// One unit in this direction, on a screen whose y grows down.
pub fn unit(direction: Direction) -> Vec2 {
    let Position { row, col } = Position::default().toward(direction, 1);
    vec2(col as f32, row as f32)
}

impl Icon {
    /// `size` is from the center to an edge.
    pub fn draw(self, canvas: &mut Canvas, center: Pos2, size: f32, color: Color32) {
        let corners = |way: Direction, shift: f32, length: f32| {
            let (along, across) = (unit(way) * size, unit(way).rot90() * size);
            let base = center + along * (shift - length / 2.0);
            [base - across, base + along * length, base + across]
        };
        let bar = |canvas: &mut Canvas, shift: f32| {
            let rect =
                Rect::from_center_size(center + vec2(shift * size, 0.0), vec2(0.55, 2.0) * size);
            canvas.rect(rect, 0.15 * size, color);
        };
        match self {
            Self::Arrow(way) => canvas.polygon(corners(way, 0.1, 1.6), color),
            Self::Double(way) => {
                [-0.5, 0.7].into_iter().for_each(|at| canvas.polygon(corners(way, at, 1.2), color));
            }
            Self::End(way) => {
                canvas.polygon(corners(way, -0.3, 1.4), color);
                bar(canvas, 0.8 * unit(way).x);
            }
            Self::Step(way) => canvas.line(corners(way, 0.0, 1.0), 0.36 * size, color),
            Self::Pause => [-0.5, 0.5].into_iter().for_each(|shift| bar(canvas, shift)),
        }
    }
}
