//! What the environments of Monsters, Heist and Scapegoat share. In these games y increases upward,
//! but in the planes, as on the screen, row 0 is at the top.

use maze::Position;
use monster_game::{Cell, Player};
use serde::Deserialize;

use super::action_names;
use crate::frame::{Axis, Frame, Painter};
use crate::outputs::Row;
use crate::picture::Glyph;
use crate::{Buffers, Picture, Space};

pub(super) const TREASURE: Glyph = Glyph('O', 0xFFE03D, 2);
pub(super) const GOAL: Glyph = Glyph('?', 0xFF8A65, 3);
pub(super) const VISIBLE: Glyph = Glyph('P', 0x5BE37D, 1);
pub(super) const HIDDEN: Glyph = Glyph('p', 0x2A9A52, 2);
pub(super) const WATCHER: Glyph = Glyph('M', 0xFF4FD8, 1);
pub(super) const WALL: Glyph = Glyph('#', 0x585F92, 0);

/// The steps of the first four actions: up, down, left and right.
const STEPS: [(i32, i32); 4] = [(0, 1), (0, -1), (-1, 0), (1, 0)];

/// A cell, as a state has it.
#[derive(Clone, Copy, Deserialize)]
pub(super) struct Spot {
    x: i16,
    y: i16,
}

impl From<Cell> for Spot {
    fn from(Cell { x, y }: Cell) -> Self {
        Self { x: x as i16, y: y as i16 }
    }
}

impl Spot {
    pub(super) fn cell(self) -> Cell {
        Cell { x: self.x.into(), y: self.y.into() }
    }
}

/// A player, as a state has them.
#[derive(Clone, Copy, Deserialize)]
pub(super) struct Figure {
    #[serde(flatten)]
    pub(super) at: Spot,
    pub(super) visible: bool,
}

impl From<&Player> for Figure {
    fn from(player: &Player) -> Self {
        Self { at: player.cell().into(), visible: player.is_visible() }
    }
}

/// The planes of one game: what each plane shows, and how large the floor and the planes are.
#[derive(Clone, Copy)]
pub(super) struct FloorPlanes {
    glyphs: &'static [Glyph],
    size: (i32, i32),
    pub(super) frame: Frame,
}

impl FloorPlanes {
    pub(super) fn new(glyphs: &'static [Glyph], size: (i32, i32), window: Option<usize>) -> Self {
        Self { glyphs, size, frame: Frame::new(window, [[size.1 as usize, size.0 as usize]]) }
    }

    pub(super) fn space(self, high: u8, last_action: &str) -> Space {
        Space {
            planes: self.frame.shape(self.glyphs.len()),
            high,
            actions: action_names(&["up", "down", "left", "right", "toggle", last_action]),
            info_keys: &["caught"],
            ..Space::default()
        }
    }

    /// Clears the planes, and returns a painter for them.
    pub(super) fn painter(self, planes: &mut [u8], player: Spot) -> FloorPainter<'_> {
        let (width, height) = self.size;
        let painter =
            self.frame.painter(planes, [height, width].map(Axis::closed), self.place(player));
        FloorPainter { planes: self, painter }
    }

    pub(super) fn contains(self, Cell { x, y }: Cell) -> bool {
        (0..self.size.0).contains(&x) && (0..self.size.1).contains(&y)
    }

    /// Returns a picture of the whole floor. `draw` draws on the planes that it is given.
    pub(super) fn picture(self, draw: impl FnOnce(Self, &mut Row)) -> Picture {
        let whole = Self::new(self.glyphs, self.size, None);
        let mut buffers = Buffers::new(&whole.space(0, ""), 1);
        draw(whole, &mut buffers.row());
        Picture::of_planes(&buffers.planes, whole.frame.width, self.glyphs)
    }

    fn place(self, spot: Spot) -> Position {
        Position::new(self.size.1 - 1 - spot.cell().y, spot.cell().x)
    }

    fn plane_of(self, glyph: Glyph) -> usize {
        let plane = self.glyphs.iter().position(|&other| other == glyph);
        plane.expect("every glyph of the game has a plane")
    }
}

pub(super) struct FloorPainter<'a> {
    planes: FloorPlanes,
    painter: Painter<'a>,
}

impl FloorPainter<'_> {
    /// Paints what `look` finds in each cell of the frame, even if the cell is outside the floor.
    pub(super) fn paint_cells(&mut self, look: impl Fn(Cell) -> Option<Glyph>) {
        let planes = self.planes;
        let cell = |place: Position| Cell { x: place.col, y: planes.size.1 - 1 - place.row };
        self.painter.paint_cells(|place| Some((planes.plane_of(look(cell(place))?), 1)));
    }

    pub(super) fn paint(&mut self, glyph: Glyph, spot: Spot, value: u8) {
        self.painter.paint(self.planes.plane_of(glyph), self.planes.place(spot), value);
    }

    pub(super) fn paint_player(&mut self, player: Figure, value: u8) {
        self.paint(if player.visible { VISIBLE } else { HIDDEN }, player.at, value);
    }
}

/// Writes the mask of a player who can step onto the cells that are open, and can always toggle or wait.
pub(super) fn mask_steps(player: Spot, is_open: impl Fn(Cell) -> bool, mask: &mut [i8]) {
    let Cell { x, y } = player.cell();
    let [up, down, left, right] =
        STEPS.map(|(across, up)| is_open(Cell { x: x + across, y: y + up }).into());
    mask.copy_from_slice(&[up, down, left, right, 1, 1]);
}
