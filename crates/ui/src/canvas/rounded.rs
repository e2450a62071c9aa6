//! Rounded rectangles. epaint fills one as a fan of slivers from a single corner, which is slow
//! with no GPU; here each corner is a small fan of its own.

use std::f32::consts::FRAC_PI_2;

use epaint::{Color32, Mesh, Rect, Vec2};

/// Times the root of the radius, the straight pieces that make a corner look round.
const STEPS_FACTOR: f32 = 1.25;
/// The edge fades out from this far inside to this far outside.
const HALF_PIXEL: f32 = 0.5;
const CORNERS: u32 = 4;

/// In pixels.
pub(super) fn rectangle(rect: Rect, radius: f32, color: Color32) -> Mesh {
    let radius = radius.min(rect.size().min_elem() / 2.0).max(HALF_PIXEL);
    let core = rect.shrink(radius);
    let centers = [core.right_bottom(), core.left_bottom(), core.left_top(), core.right_top()];
    let mut mesh = Mesh::default();
    for center in centers {
        mesh.colored_vertex(center, color);
    }
    mesh.add_triangle(0, 1, 2);
    mesh.add_triangle(0, 2, 3);

    // Each point of the edge is two vertices, a pixel apart, between which the color fades out.
    let steps = (STEPS_FACTOR * radius.sqrt()).ceil() as u32;
    let points = CORNERS * (steps + 1);
    let inner_vertex = |point: u32| CORNERS + 2 * (point % points);
    for point in 0..points {
        let corner = point / (steps + 1);
        let step = point % (steps + 1);
        let outward = Vec2::angled((corner as f32 + step as f32 / steps as f32) * FRAC_PI_2);
        let center = centers[corner as usize];
        mesh.colored_vertex(center + outward * (radius - HALF_PIXEL), color);
        mesh.colored_vertex(center + outward * (radius + HALF_PIXEL), Color32::TRANSPARENT);
        let here = inner_vertex(point);
        let next = inner_vertex(point + 1);
        mesh.add_triangle(corner, here, next);
        mesh.add_triangle(here, here + 1, next);
        mesh.add_triangle(here + 1, next + 1, next);
        if step == steps {
            mesh.add_triangle(corner, next, (corner + 1) % CORNERS);
        }
    }
    mesh
}

#[cfg(test)]
mod tests {
    use epaint::{pos2, vec2};

    use super::*;

    #[test]
    fn the_triangles_cover_the_shape_once() {
        let rect = Rect::from_min_size(pos2(3.0, 4.0), vec2(100.0, 40.0));
        let mesh = rectangle(rect, 10.0, Color32::WHITE);
        let area = |corners: &[u32]| {
            let [a, b, c] = [0, 1, 2].map(|index| mesh.vertices[corners[index] as usize].pos);
            (b - a).rot90().dot(c - a).abs() / 2.0
        };
        let expected = 101.0 * 41.0 - (4.0 - std::f32::consts::PI) * 10.5 * 10.5;
        assert!((mesh.indices.chunks(3).map(area).sum::<f32>() - expected).abs() < 12.0);
    }
}
