//! Heist's rooms as a kind of level in the editor. The grid uses the symbols of a room's file.

use std::sync::Arc;

use arcade::{NewGame, Opened, count};
use engine::Game;
use engine::puzzle::{Level as _, Search, Verdict};
use maze::Position;
use monster_game::Cell;
use monster_game::heist::{self, HeistGame, Input, Room, Setup};
use profile::Folder;
use ui::theme::{GREEN, SKY, rgb};
use ui::{Canvas, Color32, Pos2, Rect, Vec2};
use views::dungeon::monster::{MAGENTA, Sprite};
use views::dungeon::{Dungeon, Light, Pose, sprites, thief};
use views::heist::{Heist, tiles};
use views::maze_picture::center;

use crate::grid::{Grid, Ground, START};
use crate::level_kind::{KindInfo, Level, LevelKind, Piece, Task, sentence};
use crate::solver_check::{Analysis, Step};

const GROUND: Ground = Ground { wall: b'#', floor: b'.' };
const WALL_COLOR: Color32 = rgb(0x474D7C);

pub(crate) struct Rooms;

impl LevelKind for Rooms {
    fn info(&self) -> &'static KindInfo {
        const PIECES: &[Piece] = &[
            Piece::new(GROUND.wall, "Wall", WALL_COLOR),
            Piece::new(GROUND.floor, "Floor", rgb(0x23263F)),
            Piece::new(START, "Player", GREEN),
            Piece::new(b'O', "Treasure", sprites::YELLOW),
            Piece::new(b'M', "Watcher", MAGENTA).with_note("Follows while it sees you"),
            Piece::new(b'R', "Tracker", MAGENTA).with_note("Goes where it last saw you"),
            Piece::new(b'H', "Hound", MAGENTA).with_note("Also smells you nearby"),
            Piece::new(b'X', "Pit", Color32::BLACK).with_note("Swallows one monster"),
            Piece::new(b'_', "Plate", SKY).with_note("Holds all gates open"),
            Piece::new(b'=', "Gate", SKY).with_note("Opened by any plate"),
        ];
        &KindInfo {
            noun: "room",
            folder: Folder::Rooms,
            ground: GROUND,
            pieces: PIECES,
            size: [9, 7],
            longest_side: Room::MAX_SIDE as i32,
            panel_label: "Size…",
        }
    }

    fn built_in(&self, index: usize) -> Option<Level> {
        let setup = Setup::built_in(index as u32 + 1)?;
        Some(Level::new(setup.name(), grid_of(setup.level())))
    }

    fn built_in_count(&self) -> usize {
        Room::BUILT_IN.len()
    }

    fn generator(&self, seed: u64) -> Task<Grid> {
        let mut generator = Room::generator(seed);
        Box::new(move || generator.advance().map(|(room, _par)| grid_of(&room)))
    }

    fn read(&self, name: &str, bytes: &[u8]) -> Result<Level, String> {
        let setup = Setup::read(name, bytes).map_err(|error| error.to_string())?;
        Ok(Level { hint: setup.hint().into(), ..Level::new(setup.name(), grid_of(setup.level())) })
    }

    fn formats(&self) -> Vec<(&'static str, &'static str)> {
        vec![("Room file", "toml")]
    }

    fn write(&self, level: &Level, _: usize) -> Result<String, String> {
        Ok(setup_of(level)?.to_toml())
    }

    fn analyze(&self, grid: &Grid) -> Result<Task<Analysis>, String> {
        let setup = setup_of(&Level::new("", grid.clone()))?;
        let room = Arc::clone(setup.level());
        let lost: Vec<_> = room.out_of_reach().iter().map(|&cell| position(cell, &room)).collect();
        if !lost.is_empty() {
            let text = format!("Not winnable: {} out of reach.", count(lost.len(), "treasure"));
            let analysis = Analysis { out_of_reach: lost, ..Analysis::bad(text) };
            return Ok(Box::new(move || Some(analysis.clone())));
        }
        let mut solver: Box<dyn Search<Found = _>> = Box::new(Arc::clone(&room).solver());
        let mut shortest = None;
        Ok(Box::new(move || match (solver.advance()?, &shortest) {
            (Verdict::Way(way), None) if way.contains(&Input::Toggle) => {
                // The shortest way disappears, but a longer way might not. Search for one next.
                solver = Box::new(Arc::clone(&room).bold_solver());
                shortest = Some(way);
                None
            }
            (Verdict::Way(way), None) => Some(solved(&setup, &way, "No need to disappear.")),
            (Verdict::Unwinnable, None) => Some(Analysis::bad("Not winnable, however you play.")),
            (Verdict::TooLarge, None) => {
                Some(Analysis::warning("The room is too large to solve, so it has no par."))
            }
            (Verdict::Way(_), Some(way)) => Some(solved(&setup, way, "No need to disappear.")),
            (Verdict::Unwinnable, Some(way)) => {
                Some(solved(&setup, way, "You must disappear to win."))
            }
            (Verdict::TooLarge, Some(way)) => {
                Some(solved(&setup, way, "You may have to disappear."))
            }
        }))
    }

    fn trial(&self, level: &Level, _: u64) -> Opened {
        Ok(NewGame::<Heist>::trial(setup_of(level)?))
    }

    fn draw_ground(&self, grid: &Grid, cells: &[Position], canvas: &mut Canvas) {
        // `Dungeon` omits walls that touch no floor, so draw every wall as a plain block first.
        let block =
            |&at: &Position| (Rect::from_center_size(center(at), Vec2::ONE), [WALL_COLOR; 4]);
        canvas.tiles(cells.iter().filter(|&&at| grid.is_wall(at)).map(block));
        let [width, height] = grid.size();
        let is_floor = |x, y| grid.get(Position::new(y, x)).is_some_and(|it| it != GROUND.wall);
        let player = grid.find(START).map_or(Pos2::ZERO, center);
        let light = Light { player, darkness: 0.0, time: 0.0 };
        Dungeon::new(0..width, 0..height, is_floor).draw(light, canvas);
    }

    fn draw_piece(&self, symbol: u8, at: Pos2, canvas: &mut Canvas) {
        let monster = match symbol {
            START => return thief::draw(canvas, Pose::at(at), START.into()),
            b'O' => return sprites::treasure(canvas, at, 1.0),
            b'X' => return tiles::pit(canvas, at),
            b'_' => return tiles::plate(canvas, at, false),
            b'=' => return tiles::gate(canvas, at, 0.0),
            b'R' => heist::Kind::Tracker,
            b'H' => heist::Kind::Hound,
            _ => heist::Kind::Watcher,
        };
        Sprite::at_rest(monster, at).draw(canvas);
    }
}

fn grid_of(room: &Room) -> Grid {
    Grid::from_rows(&room.rows(), GROUND)
}

fn setup_of(level: &Level) -> Result<Setup, String> {
    // The error's advice is left out, because it is for someone who types a room's file.
    let room = Room::from_rows(&level.grid.rows()).map_err(|error| sentence(error.fault()))?;
    Ok(Setup::own(room, &level.name, &level.hint))
}

/// Converts a room's cell to a grid position. A room counts its rows from the bottom.
fn position(cell: Cell, room: &Room) -> Position {
    let (_, height) = room.size();
    Position::new(height - 1 - cell.y, cell.x)
}

/// Returns the analysis of a solved room. It replays the solution to find each step's cells.
fn solved(setup: &Setup, way: &[Input], remark: &str) -> Analysis {
    let mut game = HeistGame::new(setup);
    let step = |&input: &Input| {
        let from = position(game.player().cell(), game.room());
        game.step(input, &mut Vec::new());
        let to = position(game.player().cell(), game.room());
        Step { from, to, is_hidden: !game.player().is_visible() }
    };
    let text = format!("Par is {}. {remark}", count(way.len(), "turn"));
    Analysis { way: way.iter().map(step).collect(), ..Analysis::good(text) }
}
