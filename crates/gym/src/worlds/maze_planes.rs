//! Observes a maze as planes, for Pacman, Rush and Turns.
//!
//! Drawing every field in every step would take far longer than playing the step. So a step only
//! patches the previous planes: it erases and redraws the things that move, and updates the items
//! from the game's events.

use maze::{ChangeKind, Direction, Doors, Field, FieldChange, Grid, Item, Maze, Object, Position};
use pacman_game::Event;
use rules::Pacman;
use serde::Deserialize;
use serde_json::Value;

use super::{action_names, bad_state, read_state};
use crate::frame::{Axis, Frame};
use crate::outputs::Row;
use crate::picture::{Glyph, Picture};
use crate::{Refusal, Space};

const WALLS: usize = 0;
const BALLS: usize = 1;
const SUPER_BALLS: usize = 2;
/// The plane of the exits or, in Rush, of the fruit.
const PRIZES: usize = 3;
const PACMAN: usize = 4;
const GHOSTS: usize = 5;
const FRIGHTENED: usize = 6;
pub(super) const GLYPHS: [Glyph; 7] = [
    Glyph('%', 0x2F7F78, 0),
    Glyph('.', 0xFFE9C2, 3),
    Glyph('o', 0xFFE9C2, 2),
    Glyph('E', 0x5BE37D, 1),
    Glyph('P', 0xFFC233, 1),
    Glyph('G', 0xFF5468, 1),
    Glyph('g', 0x62B6FF, 1),
];
/// The value of a door among the walls of a full observation. In any other, a door is a wall.
const DOOR: u8 = 2;

/// The directions of the first four actions. The fifth action waits or passes.
pub(super) const DIRECTIONS: [Direction; 4] =
    [Direction::Up, Direction::Down, Direction::Left, Direction::Right];

/// The action mask for each set of open ways. The index has a bit for each of [`Direction::ALL`].
const MASKS: [[i8; 5]; 16] = {
    let mut masks = [[1; 5]; 16];
    let mut ways = 0;
    while ways < masks.len() {
        let bits = ways as i8;
        masks[ways] = [bits & 1, bits >> 2 & 1, bits >> 1 & 1, bits >> 3 & 1, 1];
        ways += 1;
    }
    masks
};

/// Where the planes show Pacman and the ghosts. The next step erases them there.
#[derive(Clone, Default)]
pub(crate) struct Marks {
    /// The index of each one's field in the maze.
    pacman: u32,
    ghosts: Vec<u32>,
    /// The index of the first byte of the plane that shows the ghosts.
    ghosts_start: usize,
}

#[inline]
fn ghosts_plane(super_time: u32) -> usize {
    if super_time > 0 { FRIGHTENED } else { GHOSTS }
}

/// Returns Pacman's value, which is 1 plus his remaining super time.
#[inline]
fn pacmans_value(super_time: u32) -> u8 {
    (super_time as u8).wrapping_add(1)
}

/// The things that move in a maze.
pub(super) struct Movers<G, F> {
    pub(super) pacman: Position,
    pub(super) super_time: u32,
    pub(super) ghosts: G,
    pub(super) fruit: F,
}

fn movers<F>(maze: &Maze, fruit: F) -> Movers<impl Iterator<Item = Position>, F> {
    Movers {
        pacman: maze.find(maze::Actor::Pacman).unwrap_or_default(),
        super_time: maze.scoreboard().super_time(),
        ghosts: maze.ghosts().map(|(_, field)| field),
        fruit,
    }
}

#[derive(Clone, Copy)]
pub(super) struct MazePlanes {
    pub(super) frame: Frame,
    pub(super) wraps: bool,
    pub(super) shows_doors: bool,
}

impl MazePlanes {
    pub(super) fn space(self, last_action: &str) -> Space {
        Space {
            planes: self.frame.shape(GLYPHS.len()),
            high: 1 + Pacman::SUPER_BALLS as u8,
            actions: action_names(&["up", "down", "left", "right", last_action]),
            is_patched: !self.frame.is_window,
            ..Space::default()
        }
    }

    pub(super) fn picture(maze: &Maze, fruit: impl Iterator<Item = Position>) -> Picture {
        let frame = Frame::new(None, [size_of_grid(maze.grid())]);
        let mut planes = vec![0; frame.shape(GLYPHS.len()).iter().product()];
        Self { frame, wraps: false, shows_doors: false }.paint(
            maze,
            movers(maze, fruit),
            &mut planes,
        );
        Picture::of_planes(&planes, frame.width, &GLYPHS)
    }

    /// Draws the planes from scratch.
    #[inline(never)]
    pub(super) fn draw(
        &self,
        maze: &Maze,
        fruit: impl Iterator<Item = Position>,
        marks: &mut Marks,
        planes: &mut [u8],
    ) {
        self.paint(maze, movers(maze, fruit), planes);
        let (pacman, ghosts) = maze.actor_indices();
        marks.pacman = pacman;
        ghosts.clone_into(&mut marks.ghosts);
        marks.ghosts_start = self.ghosts_start(maze);
    }

    fn paint(
        &self,
        maze: &Maze,
        movers: Movers<impl Iterator<Item = Position>, impl Iterator<Item = Position>>,
        planes: &mut [u8],
    ) {
        let closed = || size_of_grid(maze.grid()).map(|length| Axis::closed(length as i32));
        let axes = if self.wraps { axes_of(maze.grid()) } else { closed() };
        let mut painter = self.frame.painter(planes, axes, movers.pacman);
        painter.paint_cells(|field| match maze.grid().field(field) {
            Some(Field::Path) => maze.item(field).map(|item| (plane_of(item), 1)),
            Some(Field::Door) if self.shows_doors => Some((WALLS, DOOR)),
            _ => Some((WALLS, 1)),
        });
        painter.paint(PACMAN, movers.pacman, pacmans_value(movers.super_time));
        for field in movers.ghosts {
            painter.paint(ghosts_plane(movers.super_time), field, 1);
        }
        for field in movers.fruit {
            painter.paint(PRIZES, field, 1);
        }
    }

    /// Updates the planes of the whole maze after these events.
    #[inline(always)]
    pub(super) fn patch(
        &self,
        maze: &Maze,
        events: &[Event],
        marks: &mut Marks,
        planes: &mut [u8],
    ) {
        if !events.is_empty() {
            self.patch_events(maze, events, marks, planes);
        }
        // A field's index in the maze is also its index in a plane, unless the planes are wider.
        let width = maze.grid().width();
        match self.frame.width - width {
            0 => self.patch_actors(maze, |index| index, marks, planes),
            padding => {
                self.patch_actors(maze, |index| index + index / width * padding, marks, planes);
            }
        }
    }

    /// Updates the items, and draws a new maze from scratch. If Pacman has become super or has stopped
    /// being super, erases the ghosts from the plane that no longer shows them.
    #[inline(never)]
    fn patch_events(&self, maze: &Maze, events: &[Event], marks: &mut Marks, planes: &mut [u8]) {
        for event in events {
            match *event {
                Event::Field(FieldChange { position, object: Object::Item(item), kind }) => {
                    planes[self.frame.index(plane_of(item), position)] =
                        (kind == ChangeKind::Added).into();
                }
                Event::MazeStarted { .. } => {
                    return self.draw(maze, std::iter::empty(), marks, planes);
                }
                _ => {}
            }
        }
        let ghosts_start = self.ghosts_start(maze);
        if ghosts_start != marks.ghosts_start {
            planes[marks.ghosts_start..][..self.frame.area()].fill(0);
            marks.ghosts_start = ghosts_start;
        }
    }

    fn ghosts_start(&self, maze: &Maze) -> usize {
        ghosts_plane(maze.scoreboard().super_time()) * self.frame.area()
    }

    #[inline(always)]
    fn patch_actors(
        &self,
        maze: &Maze,
        place_of: impl Fn(usize) -> usize,
        marks: &mut Marks,
        planes: &mut [u8],
    ) {
        let (pacman, ghosts) = maze.actor_indices();
        let super_time = maze.scoreboard().super_time();
        // An actor who is not in the maze has an index past the end of the planes, and is skipped.
        let paint = |plane: &mut [u8], index: u32, value| {
            if let Some(byte) = plane.get_mut(place_of(index as usize)) {
                *byte = value;
            }
        };
        let plane = &mut planes[PACMAN * self.frame.area()..];
        paint(plane, std::mem::replace(&mut marks.pacman, pacman), 0);
        paint(plane, pacman, pacmans_value(super_time));

        let plane = &mut planes[marks.ghosts_start..];
        let mut repaint = |old: &[u32], new: &[u32]| {
            old.iter().for_each(|&ghost| paint(plane, ghost, 0));
            new.iter().for_each(|&ghost| paint(plane, ghost, 1));
        };
        // Most mazes have four ghosts, and a loop of a known length needs no counting.
        if let (Ok(old), Ok(&new)) =
            (<&mut [u32; 4]>::try_from(&mut marks.ghosts[..]), <&[u32; 4]>::try_from(ghosts))
        {
            repaint(old, &new);
            *old = new;
        } else {
            repaint(&marks.ghosts, ghosts);
            ghosts.clone_into(&mut marks.ghosts);
        }
    }

    pub(super) fn redraw_fruit(&self, fruit: impl Iterator<Item = Position>, planes: &mut [u8]) {
        planes[PRIZES * self.frame.area()..][..self.frame.area()].fill(0);
        for field in fruit {
            planes[self.frame.index(PRIZES, field)] = 1;
        }
    }

    pub(super) fn draw_state(self, state: &Value, row: &mut Row) -> Result<(), Refusal> {
        let State { maze, pacman, super_time, ghosts, fruit, exits } = read_state(state)?;
        let maze = Maze::from_rows(&maze).map_err(bad_state)?;
        self.frame.check_fit(size_of_grid(maze.grid()))?;
        let ghosts = ghosts.iter().filter(|ghost| ghost.mode != "eaten").map(Piece::field);
        // The rows hide an exit that Pacman stands on, so the exits are drawn with the fruit.
        let fruit = fruit.iter().chain(&exits).map(Piece::field);
        self.paint(&maze, Movers { pacman: pacman.field(), super_time, ghosts, fruit }, row.planes);
        mask_ways(maze.grid().ways(pacman.field(), Doors::Shut), row.mask);
        Ok(())
    }
}

#[derive(Deserialize)]
struct State {
    maze: Vec<String>,
    pacman: Piece,
    super_time: u32,
    ghosts: Vec<Piece>,
    #[serde(default)]
    fruit: Vec<Piece>,
    #[serde(default)]
    exits: Vec<Piece>,
}

/// Anything that has a field in a state.
#[derive(Deserialize)]
struct Piece {
    row: u16,
    col: u16,
    #[serde(default)]
    mode: String,
}

impl Piece {
    fn field(&self) -> Position {
        Position::new(self.row.into(), self.col.into())
    }
}

pub(super) fn size_of_grid(grid: &Grid) -> [usize; 2] {
    [grid.height(), grid.width()]
}

/// Returns a maze's rows and columns, each of which wraps if a tunnel leads through that edge.
pub(super) fn axes_of(grid: &Grid) -> [Axis; 2] {
    let (height, width) = (grid.height() as i32, grid.width() as i32);
    let is_open = |row, col, way| grid.ways(Position::new(row, col), Doors::Shut).contains(way);
    [
        Axis { length: height, wraps: (0..width).any(|col| is_open(0, col, Direction::Up)) },
        Axis { length: width, wraps: (0..height).any(|row| is_open(row, 0, Direction::Left)) },
    ]
}

#[inline]
pub(super) fn mask_ways(ways: maze::Ways, mask: &mut [i8]) {
    let [up, left, down, right] =
        Direction::ALL.map(|direction| usize::from(ways.contains(direction)));
    mask.copy_from_slice(&MASKS[up | left << 1 | down << 2 | right << 3]);
}

fn plane_of(item: Item) -> usize {
    match item {
        Item::SuperBall => SUPER_BALLS,
        Item::Exit => PRIZES,
        _ => BALLS,
    }
}
