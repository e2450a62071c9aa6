//! What the environments of Mines, Sapper and Duel share. An action is a speed. A step fires one shot
//! at that speed, and lasts until everything is at rest.

use geometry::Point;
use mine_game::sapper::{Cell, Grid, Heading, Piece};
use mine_game::{Cannon, Input, Physics};
use serde::Deserialize;

use crate::picture::Glyph;
use crate::world::Action;
use crate::{Picture, Space};

/// The side of a picture's cell, in the game's units.
const CELL: f64 = 20.0;
/// The number of cells of sky above the ground.
const SKY_CELLS: i32 = 18;
const GROUND: Glyph = Glyph('=', 0x3F9E5A, 0);
pub(super) const CANNON: Glyph = Glyph('/', 0xFFC233, 0);
pub(super) const MINE: Glyph = Glyph('*', 0xFF5468, 1);
const COLUMNS: usize = Grid::SIZE.0;
const ROWS: usize = Grid::SIZE.1;
/// The pieces that a grid can hold at rest. Each has its own plane of values.
const PIECES: [(Piece, Glyph); 7] = [
    (Piece::Rock, Glyph('#', 0x8583BA, 0)),
    (Piece::Spring, Glyph('S', 0x62B6FF, 0)),
    (Piece::Crate, Glyph('C', 0xB0754C, 0)),
    (Piece::Mine, MINE),
    (Piece::Armored, Glyph('A', 0xD5DEEE, 1)),
    (Piece::Crawler(Heading::Left), Glyph('<', 0xFF8A65, 1)),
    (Piece::Crawler(Heading::Right), Glyph('>', 0xFF8A65, 1)),
];
/// The number of values that show a grid.
pub(super) const GRID_VALUES: usize = PIECES.len() * ROWS * COLUMNS;
pub(super) const SPEEDS: Action = Cannon::MAX_SPEED as Action + 1;
/// The number of balls left is observed as a fraction of this number.
pub(super) const MOST_BALLS: f64 = 20.0;

pub(super) fn space(values: usize) -> Space {
    let actions = (0..SPEEDS).map(|speed| format!("fire at {speed}")).collect();
    Space { values, actions, ..Space::default() }
}

/// Returns the input for one tick of a shot, or `None` once the shot is over.
pub(super) fn shot(speed: Action, fire: Input, tick: u32, is_at_rest: bool) -> Option<Input> {
    match tick {
        0 => Some(Input::Speed(speed as u8)),
        1 => Some(fire),
        _ => (!is_at_rest).then_some(Input::Wait),
    }
}

pub(super) fn write(numbers: impl IntoIterator<Item = f64>, values: &mut [f32]) {
    for (number, value) in numbers.into_iter().zip(values) {
        *value = number.clamp(-1.0, 1.0) as f32;
    }
}

/// Writes a plane for each kind of piece, with row 0 at the top. Returns the values that follow.
pub(super) fn write_grid(
    pieces: impl Iterator<Item = (Cell, Piece)>,
    values: &mut [f32],
) -> &mut [f32] {
    let (planes, rest) = values.split_at_mut(GRID_VALUES);
    planes.fill(0.0);
    for (cell, piece) in pieces {
        let (row, column) = (cell.row as usize, cell.column as usize);
        if let Some(plane) = PIECES.iter().position(|&(other, _)| other == piece)
            && row < ROWS
            && column < COLUMNS
        {
            planes[(plane * ROWS + ROWS - 1 - row) * COLUMNS + column] = 1.0;
        }
    }
    rest
}

pub(super) fn wind_share(wind: i32, physics: &Physics) -> f64 {
    f64::from(wind) / f64::from(physics.strongest_wind)
}

/// The keys of a state that give the pieces.
#[derive(Deserialize)]
pub(super) struct StatePieces {
    mines: Vec<StatePiece>,
    blocks: Vec<StatePiece>,
}

/// A mine is located by its center. A block is located by its corner, and has a width.
#[derive(Deserialize)]
struct StatePiece {
    kind: String,
    x: f64,
    y: f64,
    #[serde(default)]
    width: f64,
    heading: Option<String>,
}

impl StatePieces {
    pub(super) fn pieces(&self) -> impl Iterator<Item = (Cell, Piece)> {
        self.mines.iter().chain(&self.blocks).filter_map(|sent| {
            let heading = if sent.heading.as_deref() == Some("left") {
                Heading::Left
            } else {
                Heading::Right
            };
            let (piece, _) = PIECES.into_iter().find(|(piece, _)| piece.name() == sent.kind)?;
            let piece = if let Piece::Crawler(_) = piece { Piece::Crawler(heading) } else { piece };
            let half = sent.width / 2.0;
            Some((Cell::at(Point::new(sent.x + half, sent.y + half)), piece))
        })
    }
}

/// Draws the ground, the cannon, and each of `things` at its point in the game.
pub(super) fn picture(
    physics: &Physics,
    width: f64,
    things: impl Iterator<Item = (Point, Glyph)>,
) -> Picture {
    let columns = (width / CELL) as i32;
    let mut picture = Picture::new(columns as usize, SKY_CELLS as usize + 1);
    for column in 0..columns {
        picture.put(column, SKY_CELLS, GROUND);
    }
    for (at, glyph) in things.chain([(physics.muzzle, CANNON)]) {
        let height = ((physics.ground - at.y) / CELL) as i32;
        picture.put((at.x / CELL) as i32, SKY_CELLS - 1 - height, glyph);
    }
    picture
}

/// Returns what a picture shows of a grid. Each piece covers two by two cells of the picture.
pub(super) fn things_of(grid: &Grid) -> impl Iterator<Item = (Point, Glyph)> {
    grid.pieces().flat_map(|(cell, piece)| {
        let entry = PIECES.iter().find(|&&(other, _)| other == piece);
        let glyph = entry.map_or(MINE, |&(_, glyph)| glyph);
        let Point { x, y } = cell.center();
        let reach = CELL / 2.0;
        [(-reach, -reach), (reach, -reach), (-reach, reach), (reach, reach)]
            .map(|(across, down)| (Point::new(x + across, y + down), glyph))
    })
}
