//! The observations of Tag.

use engine::seats::Seat;
use maze::{Doors, Field, Grid, Maze, Position};
use pacman_game::tag::{Event, TagGame};
use serde::Deserialize;
use serde_json::Value;

use super::for_two::Observer;
use super::maze_planes::{self, axes_of, size_of_grid};
use super::{action_names, bad_state, read_state};
use crate::frame::Frame;
use crate::outputs::Row;
use crate::picture::Glyph;
use crate::world::USUAL_TICKS_PER_STEP;
use crate::{Options, Picture, Refusal, Space};

const WALLS: usize = 0;
const BALLS: usize = 1;
const SUPER_BALLS: usize = 2;
const ANNOUNCED_SUPER_BALLS: usize = 3;
const GHOSTS: usize = 4;
/// The planes of the two players, and of each player while that player hunts.
const PLAYERS: [usize; 2] = [5, 6];
const HUNTERS: [usize; 2] = [7, 8];
const GLYPHS: [Glyph; 9] = [
    maze_planes::GLYPHS[WALLS],
    maze_planes::GLYPHS[BALLS],
    maze_planes::GLYPHS[SUPER_BALLS],
    Glyph(':', 0x8A8168, 2),
    Glyph('G', 0xFF5468, 1),
    Glyph('p', 0xFFC233, 1),
    Glyph('r', 0x62B6FF, 1),
    Glyph('P', 0xFFC233, 0),
    Glyph('R', 0x62B6FF, 0),
];
/// A held player's value is 1 plus the ticks of the hold, divided by this number and rounded up.
const HOLD_UNIT_TICKS: u32 = 15;

pub(crate) struct Tag(Frame);

#[derive(Deserialize)]
struct Sight {
    players: [Actor; 2],
    ghosts: [Actor; 2],
    hunter: Option<usize>,
    hunt_balls_left: u8,
    balls: Vec<[u8; 2]>,
    super_balls: Vec<[u8; 2]>,
    super_balls_in: u32,
}

#[derive(Deserialize)]
struct Actor {
    row: u8,
    col: u8,
    /// The ticks for which a player is held, or a ghost is away.
    #[serde(alias = "held_ticks", alias = "away_ticks")]
    idle_ticks: u32,
}

impl Actor {
    fn new(field: Position, idle_ticks: u32) -> Self {
        Self { row: field.row as u8, col: field.col as u8, idle_ticks }
    }

    fn field(&self) -> Position {
        Position::new(self.row.into(), self.col.into())
    }
}

impl Sight {
    fn of(game: &TagGame) -> Self {
        let pair = |field: Position| [field.row as u8, field.col as u8];
        Self {
            players: Seat::BOTH
                .map(|seat| Actor::new(game.pacman(seat).field, game.held_ticks(seat))),
            ghosts: Seat::BOTH
                .map(|side| Actor::new(game.ghost(side).field, game.ghost_away_ticks(side))),
            hunter: game.hunt().map(|hunt| hunt.hunter as usize),
            hunt_balls_left: game.hunt().map_or(0, |hunt| hunt.balls_left as u8),
            balls: game.balls().map(pair).collect(),
            super_balls: game.super_balls().map(pair).collect(),
            super_balls_in: game.warning_ticks(),
        }
    }

    fn paint(&self, grid: &Grid, frame: Frame, planes: &mut [u8]) {
        let mut painter = frame.painter(planes, axes_of(grid), self.players[0].field());
        painter.paint_cells(|field| (grid.field(field) != Some(Field::Path)).then_some((WALLS, 1)));
        let super_plane =
            if self.super_balls_in == 0 { SUPER_BALLS } else { ANNOUNCED_SUPER_BALLS };
        for (plane, balls) in [(BALLS, &self.balls), (super_plane, &self.super_balls)] {
            for &[row, col] in balls {
                painter.paint(plane, Position::new(row.into(), col.into()), 1);
            }
        }
        for ghost in self.ghosts.iter().filter(|ghost| ghost.idle_ticks == 0) {
            painter.paint(GHOSTS, ghost.field(), 1);
        }
        for (seat, player) in self.players.iter().enumerate() {
            let hold = player.idle_ticks.div_ceil(HOLD_UNIT_TICKS) as u8;
            painter.paint(PLAYERS[seat], player.field(), hold.saturating_add(1));
            if self.hunter == Some(seat) {
                painter.paint(HUNTERS[seat], player.field(), self.hunt_balls_left);
            }
        }
    }

    fn draw(&self, grid: &Grid, frame: Frame, row: &mut Row) {
        self.paint(grid, frame, row.planes);
        maze_planes::mask_ways(grid.ways(self.players[0].field(), Doors::Shut), row.mask);
    }
}

impl Observer for Tag {
    type Game = TagGame;

    const OPTIONS: &'static [&'static str] = &["opponent", "window", "wrap"];

    fn new(options: &Options) -> Self {
        let game: TagGame = engine::Game::new(&engine::seats::Setup::new(0));
        Self(Frame::new(options.window, [size_of_grid(game.grid())]))
    }

    fn space(&self) -> Space {
        Space {
            planes: self.0.shape(GLYPHS.len()),
            high: TagGame::HUNT_BALLS as u8,
            actions: action_names(&["up", "down", "left", "right", "wait"]),
            step_ticks: Some(USUAL_TICKS_PER_STEP),
            info_keys: &["caught", "rival_score"],
            ..Space::default()
        }
    }

    fn draw(&self, game: &TagGame, row: &mut Row) {
        Sight::of(game).draw(game.grid(), self.0, row);
    }

    fn draw_state(&self, state: &Value, row: &mut Row) -> Result<(), Refusal> {
        let rows: Vec<String> = read_state(&state["maze"])?;
        // A maze needs a Pacman, although only its walls are used here.
        let rows = rows.join("\n").replacen(' ', "P", 1);
        let maze = Maze::from_rows(&rows.lines().collect::<Vec<_>>()).map_err(bad_state)?;
        read_state(state).map(|sight: Sight| sight.draw(maze.grid(), self.0, row))
    }

    fn picture(&self, game: &TagGame) -> Picture {
        let frame = Frame::new(None, [size_of_grid(game.grid())]);
        let mut planes = vec![0; frame.shape(GLYPHS.len()).iter().product()];
        Sight::of(game).paint(game.grid(), frame, &mut planes);
        Picture::of_planes(&planes, frame.width, &GLYPHS)
    }

    fn is_catch(event: &Event) -> bool {
        matches!(event, Event::Caught(Seat::First) | Event::Tagged { hunter: Seat::Second, .. })
    }
}
