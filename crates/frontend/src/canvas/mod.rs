//! Collects a frame's shapes, with smooth edges. It needs no display: `gpu` shows the result.
//!
//! Screens draw in points. A point is as many pixels as leave room for a wide layout of 720 by 480
//! points, or for a tall one of 400 by 700, whichever makes it larger.

mod rounded;
mod text;

use std::collections::BTreeMap;
use std::f32::consts::TAU;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

use epaint::emath::{GuiRounding, TSTransform};
use epaint::{
    ClippedPrimitive, ClippedShape, Color32, ColorImage, Fonts, ImageDelta, Mesh, Pos2, Rect,
    Shape, Stroke, StrokeKind, Tessellator, TextureId, Vec2, vec2,
};
pub use text::Label;

const WIDE: Vec2 = vec2(720.0, 480.0);
const TALL: Vec2 = vec2(400.0, 700.0);
/// Marks shapes that hide what is behind them, which are much cheaper to draw without a GPU.
pub const OPAQUE: TextureId = TextureId::Managed(1);

/// From this size on, it pays to draw a rectangle's inside as [`OPAQUE`] and only its edge smooth.
const LARGE_PIXELS: f32 = 100.0;

/// epaint draws circles up to this radius, in pixels, from a picture.
const LARGEST_DISC: f32 = 6.5;

pub struct Canvas {
    fonts: Fonts,
    shapes: Vec<ClippedShape>,
    /// Each with whether this frame has used it.
    pictures: BTreeMap<u64, (Rc<ColorImage>, bool)>,
    screen: View,
    view: View,
    labels: Vec<Label>,
}

/// A finished frame.
pub struct Drawing {
    pub triangles: Vec<ClippedPrimitive>,
    /// What has changed in the texture of the letters since the last drawing.
    pub new_letters: Option<ImageDelta>,
    pub pictures: BTreeMap<u64, Rc<ColorImage>>,
}

#[derive(Clone, Copy)]
struct View {
    to_pixels: TSTransform,
    clip: Rect,
}

pub fn hash(key: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    key.hash(&mut hasher);
    hasher.finish()
}

impl Canvas {
    pub fn new() -> Self {
        let view = View { to_pixels: TSTransform::IDENTITY, clip: Rect::ZERO };
        let (shapes, pictures, labels) = Default::default();
        Self { fonts: text::fonts(), shapes, pictures, screen: view, view, labels }
    }

    pub fn begin(&mut self, pixels: Vec2) {
        let scale = (pixels / WIDE).min_elem().max((pixels / TALL).min_elem()).max(0.01);
        let clip = Rect::from_min_size(Pos2::ZERO, pixels);
        self.screen = View { to_pixels: TSTransform::from_scaling(scale), clip };
        self.view = self.screen;
        self.shapes.clear();
        self.pictures.retain(|_, (_, is_used)| std::mem::take(is_used));
        self.begin_text();
    }

    pub fn finish(&mut self) -> Drawing {
        let atlas = self.fonts.texture_atlas();
        let mut tessellator =
            Tessellator::new(1.0, Default::default(), atlas.size(), atlas.prepared_discs());
        let triangles = tessellator.tessellate_shapes(std::mem::take(&mut self.shapes));
        let pictures = self.pictures.iter().map(|(&key, (image, _))| (key, Rc::clone(image)));
        Drawing {
            triangles,
            new_letters: self.fonts.font_image_delta(),
            pictures: pictures.collect(),
        }
    }

    /// The pixels in a point.
    pub fn scale(&self) -> f32 {
        self.screen.to_pixels.scaling
    }

    /// The whole window.
    pub fn area(&self) -> Rect {
        self.screen.clip / self.scale()
    }

    pub fn is_tall(&self) -> bool {
        let size = self.area().size();
        size.x < WIDE.x - 0.5 || size.y > size.x
    }

    /// Until [`leave`](Self::leave), draws only inside `clip`, in units of `zoom` points from `origin`.
    pub fn enter(&mut self, clip: Rect, origin: Pos2, zoom: f32) {
        let (scale, clip) = (self.scale(), clip * self.scale());
        self.view = View {
            to_pixels: TSTransform::new((origin.to_vec2() * scale).round(), zoom * scale),
            clip: Rect::from_min_max(clip.min.round(), clip.max.round())
                .intersect(self.screen.clip),
        };
    }

    pub fn leave(&mut self) {
        self.view = self.screen;
    }

    /// The nearest point at which something that reaches this far from it is not cut off.
    pub fn kept_in_view(&self, point: Pos2, reach: Vec2) -> Pos2 {
        let room = (self.view.to_pixels.inverse() * self.view.clip).shrink2(reach);
        point.max(room.min).min(room.max)
    }

    fn add(&mut self, shape: Shape) {
        self.shapes.push(ClippedShape { clip_rect: self.view.clip, shape });
    }

    fn length(&self, length: f32) -> f32 {
        length * self.view.to_pixels.scaling
    }

    fn points(&self, points: impl IntoIterator<Item = Pos2>) -> Vec<Pos2> {
        points.into_iter().map(|point| self.view.to_pixels * point).collect()
    }

    pub fn rect(&mut self, rect: Rect, corner: f32, color: Color32) {
        if color.is_opaque() && self.length(rect.size().min_elem() - 2.0 * corner) > LARGE_PIXELS {
            self.gradient(rect.shrink(corner / 2.0 + 0.5), color, color);
            self.outline(rect, corner, corner / 2.0 + 2.0, color);
        } else {
            let pixels = self.view.to_pixels * rect;
            // Whole pixels keep edges crisp, but would make something small wobble as it moves.
            let is_small = pixels.size().max_elem() < 40.0;
            let pixels = if is_small { pixels } else { pixels.round_to_pixels(1.0) };
            if pixels.is_positive() {
                self.add(Shape::mesh(rounded::rectangle(pixels, self.length(corner), color)));
            }
        }
    }

    pub fn outline(&mut self, rect: Rect, corner: f32, width: f32, color: Color32) {
        let (rect, stroke) = (self.view.to_pixels * rect, Stroke::new(self.length(width), color));
        self.add(Shape::rect_stroke(rect, self.length(corner), stroke, StrokeKind::Inside));
    }

    pub fn circle(&mut self, center: Pos2, radius: f32, color: Color32) {
        if self.length(radius) > LARGEST_DISC {
            self.ellipse(center, Vec2::splat(radius), color);
        } else {
            self.add(Shape::circle_filled(
                self.view.to_pixels * center,
                self.length(radius),
                color,
            ));
        }
    }

    pub fn ring(&mut self, center: Pos2, radius: f32, width: f32, color: Color32) {
        let (center, inner) = (self.view.to_pixels * center, self.length(radius - width / 2.0));
        self.add(Shape::circle_stroke(center, inner, Stroke::new(self.length(width), color)));
    }

    pub fn ellipse(&mut self, center: Pos2, radii: Vec2, color: Color32) {
        // As few corners as stay within a fifth of a pixel of the curve.
        let corners = (5.0 * self.length(radii.max_elem()).sqrt()).clamp(8.0, 128.0).ceil();
        let on_edge = |step: u8| center + radii * Vec2::angled(f32::from(step) * TAU / corners);
        self.polygon((0..corners as u8).map(on_edge), color);
    }

    pub fn line(&mut self, points: impl IntoIterator<Item = Pos2>, width: f32, color: Color32) {
        self.add(Shape::line(self.points(points), Stroke::new(self.length(width), color)));
    }

    /// Every corner must be in sight of the first.
    pub fn polygon(&mut self, points: impl IntoIterator<Item = Pos2>, color: Color32) {
        self.add(Shape::convex_polygon(self.points(points), color, Stroke::NONE));
    }

    /// An opaque rectangle whose color changes from top to bottom.
    pub fn gradient(&mut self, rect: Rect, top: Color32, bottom: Color32) {
        let mut mesh = Mesh::with_texture(OPAQUE);
        mesh.add_rect_with_uv(self.view.to_pixels * rect, Rect::ZERO, top);
        mesh.vertices[2..].iter_mut().for_each(|vertex| vertex.color = bottom);
        self.add(Shape::mesh(mesh));
    }

    /// An opaque shape between a line that runs from left to right and the level `base`.
    pub fn skyline(&mut self, line: impl Iterator<Item = Pos2> + Clone, base: f32, color: Color32) {
        let mut mesh = Mesh::with_texture(OPAQUE);
        let corners = self.points(line.clone().flat_map(|top| [top, Pos2::new(top.x, base)]));
        corners
            .iter()
            .for_each(|&pos| mesh.vertices.push(epaint::Vertex { pos, uv: Pos2::ZERO, color }));
        (2..corners.len() as u32).for_each(|last| mesh.add_triangle(last - 2, last - 1, last));
        self.add(Shape::mesh(mesh));
        self.line(line, 1.5 / self.length(1.0), color);
    }

    /// Draws parts of a picture, each given as where it goes and which part of the unit square it
    /// is. `paint` is called only if the last frame had no picture with this key.
    pub fn picture(
        &mut self,
        key: impl Hash,
        paint: impl FnOnce() -> ColorImage,
        parts: impl IntoIterator<Item = (Rect, Rect)>,
        tint: Color32,
    ) {
        let key = hash(key);
        self.pictures.entry(key).or_insert_with(|| (Rc::new(paint()), true)).1 = true;
        let mut mesh = Mesh::with_texture(TextureId::User(key));
        for (rect, part) in parts {
            mesh.add_rect_with_uv(self.view.to_pixels * rect, part, tint);
        }
        self.add(Shape::mesh(mesh));
    }
}
