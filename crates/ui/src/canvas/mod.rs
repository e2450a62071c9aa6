//! Collects a frame's shapes and texts, and turns them into triangles. The canvas needs no display:
//! the window shows the resulting [`Drawing`].
//!
//! Screens draw in *points*, which the [`Viewport`] scales to pixels. Between [`Canvas::enter`] and
//! [`Canvas::leave`], a game draws in units of its own, such as the cells of a maze.

mod rounded;
mod shapes;
mod stamp;
mod text;
mod viewport;

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

use epaint::emath::TSTransform;
use epaint::{
    ClippedPrimitive, ClippedShape, Color32, ColorImage, Fonts, ImageDelta, Mesh, Pos2, Primitive,
    Rect, Shape, TessellationOptions, Tessellator, TextureId, Vec2,
};
pub use text::Label;
pub use viewport::Viewport;

use crate::theme::Palette;

/// The texture id that marks opaque shapes, which are much cheaper to draw without a GPU.
pub const OPAQUE: TextureId = TextureId::Managed(1);
/// Without a GPU, switching to opaque shapes and back takes as long as blending this many pixels.
const SMALL_AREA: f32 = 12_000.0;

/// The surface that screens draw on.
pub struct Canvas {
    /// The palette for this frame's background and widgets. Each frame starts with the plain one.
    pub palette: Palette,
    /// The [`Viewport::density`] of this frame.
    density: f32,
    /// The projection for drawing on the whole window, in points.
    screen: Projection,
    /// The projection that is in use now.
    projection: Projection,
    fonts: Fonts,
    shapes: Vec<ClippedShape>,
    /// The pictures that this frame has drawn, and those that the last frame drew.
    pictures: BTreeMap<u64, Rc<ColorImage>>,
    last_pictures: BTreeMap<u64, Rc<ColorImage>>,
    labels: Vec<Label>,
}

/// A finished frame.
pub struct Drawing {
    /// The color behind everything.
    pub background: Color32,
    /// The triangles, in pixels, ordered from back to front.
    pub triangles: Vec<ClippedPrimitive>,
    /// The changes to the font texture since the last drawing.
    pub new_letters: Option<ImageDelta>,
    /// The other textures, by the number in their `TextureId::User`.
    pub pictures: BTreeMap<u64, Rc<ColorImage>>,
}

/// The transform from drawing units to pixels, and the pixels that may be drawn on.
#[derive(Clone, Copy)]
struct Projection {
    to_pixels: TSTransform,
    clip: Rect,
}

/// Returns a hash of a value. It stays the same only within one run of the program.
pub fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// Lets a small opaque mesh be drawn along with the blended shapes around it.
fn blend_if_small(clipped: &mut ClippedPrimitive) {
    let Primitive::Mesh(mesh) = &mut clipped.primitive else { return };
    let area = |corners: &[u32]| {
        let [a, b, c] = [0, 1, 2].map(|corner| mesh.vertices[corners[corner] as usize].pos);
        (b - a).rot90().dot(c - a).abs() / 2.0
    };
    if mesh.texture_id == OPAQUE && mesh.indices.chunks(3).map(area).sum::<f32>() < SMALL_AREA {
        mesh.texture_id = TextureId::default();
    }
}

impl Default for Canvas {
    fn default() -> Self {
        let screen = Projection { to_pixels: TSTransform::IDENTITY, clip: Rect::ZERO };
        Self {
            palette: Palette::PLAIN,
            density: 1.0,
            screen,
            projection: screen,
            fonts: text::fonts(),
            shapes: Vec::new(),
            pictures: BTreeMap::new(),
            last_pictures: BTreeMap::new(),
            labels: Vec::new(),
        }
    }
}

impl Canvas {
    pub(crate) fn begin(&mut self, viewport: Viewport) {
        let viewport = Viewport { pixels: viewport.pixels.max(Vec2::ONE), ..viewport };
        self.palette = Palette::PLAIN;
        self.density = viewport.density;
        self.screen = Projection {
            to_pixels: TSTransform::from_scaling(viewport.scale()),
            clip: Rect::from_min_size(Pos2::ZERO, viewport.pixels),
        };
        self.projection = self.screen;
        self.shapes.clear();
        self.last_pictures = std::mem::take(&mut self.pictures);
        self.begin_text();
    }

    /// Returns everything that has been drawn in this frame.
    pub fn finish(&mut self) -> Drawing {
        let atlas = self.fonts.texture_atlas();
        let options = TessellationOptions::default();
        let mut tessellator = Tessellator::new(1.0, options, atlas.size(), atlas.prepared_discs());
        let mut triangles = tessellator.tessellate_shapes(std::mem::take(&mut self.shapes));
        triangles.iter_mut().for_each(blend_if_small);
        Drawing {
            background: self.palette.night,
            triangles,
            new_letters: self.fonts.font_image_delta(),
            pictures: self.pictures.clone(),
        }
    }

    /// Makes the next drawing include the whole font texture again. Call this between frames.
    pub fn forget_letters(&mut self) {
        // The first change that new fonts report is their whole texture.
        self.fonts = text::fonts();
    }

    /// Returns the number of pixels per point.
    pub fn scale(&self) -> f32 {
        self.screen.to_pixels.scaling
    }

    /// Returns the rectangle of the whole window, in points.
    pub fn area(&self) -> Rect {
        self.screen.clip / self.scale()
    }

    /// Switches to other units until [`leave`](Self::leave) is called. One unit is `zoom` points,
    /// (0, 0) is at `origin`, and nothing is drawn outside `clip`.
    pub fn enter(&mut self, clip: Rect, origin: Pos2, zoom: f32) {
        let scale = self.scale();
        let clip = Rect::from_min_max((clip.min * scale).round(), (clip.max * scale).round());
        self.projection = Projection {
            to_pixels: TSTransform::new((origin.to_vec2() * scale).round(), zoom * scale),
            clip: clip.intersect(self.screen.clip),
        };
    }

    /// Switches back to drawing on the whole window, in points.
    pub fn leave(&mut self) {
        self.projection = self.screen;
    }

    /// Calls `draw` with other units: (0, 0) is at `origin`, and one unit is `zoom` current units.
    pub fn zoomed(&mut self, origin: Pos2, zoom: f32, draw: impl FnOnce(&mut Self)) {
        let usual = self.projection;
        self.projection.to_pixels = usual.to_pixels * TSTransform::new(origin.to_vec2(), zoom);
        draw(self);
        self.projection = usual;
    }

    /// Returns the area that may be drawn on, in the current units.
    pub fn view(&self) -> Rect {
        self.projection.to_pixels.inverse() * self.projection.clip
    }

    /// Moves a point just far enough that something extending `reach` from it is wholly in view.
    pub fn kept_in_view(&self, point: Pos2, reach: Vec2) -> Pos2 {
        let room = self.view().shrink2(reach);
        point.max(room.min).min(room.max)
    }

    /// Draws parts of a picture. Each part is a destination and a source rectangle, where the
    /// source is within the unit square. `paint` is called only if the last frame had no picture
    /// with this key.
    pub fn picture(
        &mut self,
        key: impl Hash,
        paint: impl FnOnce() -> ColorImage,
        parts: impl IntoIterator<Item = (Rect, Rect)>,
        tint: Color32,
    ) {
        let key = hash(key);
        if !self.keep_picture(key) {
            self.pictures.insert(key, Rc::new(paint()));
        }
        let to_pixels = self.projection.to_pixels;
        self.add_picture(key, parts.into_iter().map(|(rect, part)| (to_pixels * rect, part)), tint);
    }

    /// Keeps the last frame's picture for this frame. Returns whether this frame has the picture.
    fn keep_picture(&mut self, key: u64) -> bool {
        self.pictures.extend(self.last_pictures.remove_entry(&key));
        self.pictures.contains_key(&key)
    }

    /// Draws parts of one of this frame's pictures. The destinations are in pixels.
    fn add_picture(
        &mut self,
        key: u64,
        parts: impl IntoIterator<Item = (Rect, Rect)>,
        tint: Color32,
    ) {
        let mut mesh = Mesh::with_texture(TextureId::User(key));
        for (pixels, part) in parts {
            mesh.add_rect_with_uv(pixels, part, tint);
        }
        self.add(Shape::mesh(mesh));
    }

    fn add(&mut self, shape: Shape) {
        if self.projection.clip.is_positive() {
            self.shapes.push(ClippedShape { clip_rect: self.projection.clip, shape });
        }
    }

    /// Converts a length from the current units to pixels.
    pub fn in_pixels(&self, length: f32) -> f32 {
        length * self.projection.to_pixels.scaling
    }
}
