//! Draws *stamps*. A stamp is a group of shapes that is painted into a picture once, and then costs
//! only two triangles wherever it is drawn. Without a GPU, triangles are what makes a frame slow.

use std::hash::Hash;

use epaint::emath::TSTransform;
use epaint::{Color32, ColorImage, Mesh, Pos2, Rect, TessellationOptions, Tessellator, Vec2, pos2};

use super::{Canvas, Projection, hash};
use crate::raster::paint_plain_mesh;

/// The room around a stamp's shapes, for their smoothed edges.
const MARGIN_PIXELS: f32 = 1.0;
const WHOLE_PICTURE: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));

impl Canvas {
    /// Draws a stamp, centered on the pixel corner that is nearest to `at`.
    ///
    /// `draw` draws the shapes around (0, 0), and must stay within `reach` of that point on each
    /// axis. It may draw no text and no picture. It is called only if the last frame had no stamp
    /// with this key and size.
    pub fn stamp(&mut self, key: impl Hash, at: Pos2, reach: Vec2, draw: impl FnOnce(&mut Self)) {
        let Projection { to_pixels, .. } = self.projection;
        let key = hash((key, to_pixels.scaling.to_bits()));
        let half_size = (reach * to_pixels.scaling).ceil() + Vec2::splat(MARGIN_PIXELS);
        if !self.keep_picture(key) {
            let picture = self.paint_stamp(half_size, draw);
            self.pictures.insert(key, picture.into());
        }
        let place = Rect::from_center_size((to_pixels * at).round(), 2.0 * half_size);
        self.add_picture(key, [(place, WHOLE_PICTURE)], Color32::WHITE);
    }

    fn paint_stamp(&mut self, half_size: Vec2, draw: impl FnOnce(&mut Self)) -> ColorImage {
        let usual_projection = self.projection;
        let first_shape = self.shapes.len();
        self.projection = Projection {
            to_pixels: TSTransform::new(half_size, self.in_pixels(1.0)),
            clip: Rect::EVERYTHING,
        };
        draw(self);
        self.projection = usual_projection;

        // Prepared discs would need the letters' texture.
        let options = TessellationOptions { prerasterized_discs: false, ..Default::default() };
        let mut tessellator = Tessellator::new(1.0, options, [1, 1], Vec::new());
        let size = [half_size.x, half_size.y].map(|half| 2 * half as usize);
        let mut picture = ColorImage::filled(size, Color32::TRANSPARENT);
        for clipped in self.shapes.drain(first_shape..) {
            let mut mesh = Mesh::default();
            tessellator.tessellate_shape(clipped.shape, &mut mesh);
            paint_plain_mesh(&mesh, &mut picture);
        }
        picture
    }
}
