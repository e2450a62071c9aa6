//! Mazes as a kind of level in the editor. The grid uses the symbols of `Maze::rows`.

use arcade::{NewGame, Opened, count};
use engine::Game;
use engine::puzzle::Search;
use maze::Direction::{Down, Right};
use maze::{Actor, Format, Goal, Item, MAX_GHOSTS, MAX_SIDE, Maze, MazeFile, Position};
use pacman_game::{Course, PacmanGame, Setup};
use profile::Folder;
use rules::GhostColor;
use ui::theme::{CORAL, GOLD, GREEN, NIGHT, rgb};
use ui::{Canvas, Pos2, Rect, Way, vec2};
use views::maze_file;
use views::maze_picture::{center, sprites, walls};
use views::pacman::Pacman;

use crate::grid::{Grid, Ground, START};
use crate::level_kind::{EditLevel, KindInfo, Level, LevelKind, Piece, Task, sentence, stem};
use crate::solver_check::{Analysis, Step};

const GROUND: Ground = Ground { wall: b'%', floor: b' ' };
/// The radius of Pacman and the ghosts, in cells. In play they are larger, and overlap the
/// neighboring cells.
const ACTOR_RADIUS: f32 = 0.45;

pub(crate) struct Mazes;

impl LevelKind for Mazes {
    fn info(&self) -> &'static KindInfo {
        const PIECES: &[Piece] = &[
            Piece::new(GROUND.wall, "Wall", rgb(0x378F93)),
            Piece::new(GROUND.floor, "Floor", NIGHT),
            Piece::new(START, "Pacman", GOLD),
            Piece::new(b'.', "Ball", rgb(0x4D4850)),
            Piece::new(b'o', "Super", sprites::BALL).with_note("Lets Pacman eat ghosts"),
            Piece::new(b'G', "Ghost", rgb(0xB98AFF)),
            Piece::new(b'K', "Key", GOLD).with_note("Collected like a ball"),
            Piece::new(b'E', "Exit", GREEN).with_note("Opens after the last item"),
            Piece::new(b'-', "Door", CORAL).with_note("Only ghosts pass"),
        ];
        &KindInfo {
            noun: "maze",
            folder: Folder::Mazes,
            ground: GROUND,
            pieces: PIECES,
            size: [15, 11],
            longest_side: MAX_SIDE as i32,
            panel_label: "Size…",
        }
    }

    fn built_in(&self, index: usize) -> Option<Level> {
        let course = Course::built_in().nth(index)?;
        Some(Level::new(course.name(), first_maze(course.clone(), 0)))
    }

    fn built_in_count(&self) -> usize {
        Course::built_in().count()
    }

    fn generator(&self, seed: u64) -> Task<Grid> {
        Box::new(move || Some(first_maze(Course::random(), seed)))
    }

    fn read(&self, name: &str, bytes: &[u8]) -> Result<Level, String> {
        let file = MazeFile::read(bytes).map_err(|error| error.to_string())?;
        Ok(Level::new(name, grid_of(&file.maze)))
    }

    fn open(&self, file: &str, bytes: &[u8], edit: EditLevel) -> Opened {
        maze_file::open(file, bytes, "Edit", move |name, file| {
            let level = Level::new(stem(name), grid_of(&file.maze));
            Ok(edit(name, level, maze_file::warnings(file)))
        })
    }

    fn format_of(&self, file: &str, bytes: Option<&[u8]>) -> usize {
        let format = match bytes.map(MazeFile::read) {
            Some(Ok(file)) if !file.is_guessed() || file.format == Format::SoLong => file.format,
            None if file.ends_with(Format::SoLong.extension()) => Format::SoLong,
            _ => Format::Berkeley,
        };
        Format::ALL.iter().position(|&other| other == format).unwrap_or(0)
    }

    fn export_warning(&self, level: &Level, format: usize) -> Option<String> {
        Some(maze_of(&level.grid).ok()?.warning_for(Format::ALL[format])?.to_string())
    }

    fn formats(&self) -> Vec<(&'static str, &'static str)> {
        Format::ALL.iter().map(|format| (format.name(), format.extension())).collect()
    }

    fn write(&self, level: &Level, format: usize) -> Result<String, String> {
        let text = maze_of(&level.grid)?.to_file(Format::ALL[format]);
        text.map_err(|error| sentence(&error.to_string()))
    }

    fn analyze(&self, grid: &Grid) -> Result<Task<Analysis>, String> {
        let maze = maze_of(grid)?;
        let start = maze.find(Actor::Pacman);
        let mut stage = None;
        Ok(Box::new(move || {
            let Some((analysis, search)) = &mut stage else {
                let goal = Goal::of(&maze);
                stage = Some((analysis_without_par(&goal), goal.shortest_way()));
                return None;
            };
            let Some(search) = search else { return Some(analysis.clone()) };
            let fields = search.advance()?;
            let steps = start.iter().chain(&fields).zip(&fields);
            Some(Analysis {
                text: format!("Winnable. Par is {}.", count(fields.len(), "step")),
                way: steps.map(|(&from, &to)| Step { from, to, is_hidden: false }).collect(),
                ..analysis.clone()
            })
        }))
    }

    fn trial(&self, level: &Level, seed: u64) -> Opened {
        let course = Course::custom(&level.name, &maze_of(&level.grid)?);
        Ok(NewGame::<Pacman>::trial(Setup::new(seed, course.map_err(|error| error.to_string())?)))
    }

    fn draw_ground(&self, grid: &Grid, cells: &[Position], canvas: &mut Canvas) {
        let wall = |&at: &Position| {
            (center(at), move |x, y| grid.is_wall(at.toward(Right, x).toward(Down, y)))
        };
        let walls = cells.iter().filter(|&&at| grid.is_wall(at)).map(wall);
        walls::draw_tiles(canvas, walls, sprites::wall_color(0));
    }

    fn draw_piece(&self, symbol: u8, at: Pos2, canvas: &mut Canvas) {
        let item = match symbol {
            START => return sprites::resting_pacman(canvas, at, ACTOR_RADIUS, Way::Right),
            b'G' => return sprites::ghost(canvas, at, ACTOR_RADIUS, GhostColor::Purple, Way::Left),
            b'-' => return draw_door(at, canvas),
            b'o' => Item::SuperBall,
            b'K' => Item::Key,
            b'E' => Item::Exit,
            _ => Item::Ball,
        };
        sprites::item(canvas, item, at, true, 0.0);
    }
}

/// Draws a door as a hatch, which suits both horizontal and vertical walls. The numbers are lengths
/// in cells.
fn draw_door(at: Pos2, canvas: &mut Canvas) {
    canvas.outline(Rect::from_center_size(at, vec2(0.8, 0.8)), 0.15, 0.1, CORAL);
    canvas.line([at - vec2(0.0, 0.35), at + vec2(0.0, 0.35)], 0.1, CORAL);
}

fn first_maze(course: Course, seed: u64) -> Grid {
    grid_of(PacmanGame::new(&Setup::new(seed, course)).maze())
}

fn grid_of(maze: &Maze) -> Grid {
    Grid::from_rows(&maze.rows(), GROUND)
}

/// Converts a grid to a maze. The grid's symbols and size are always valid, so only a missing
/// Pacman or too many ghosts can make this fail.
fn maze_of(grid: &Grid) -> Result<Maze, String> {
    Maze::from_rows(&grid.rows()).map_err(|_| match grid.find(START) {
        Some(_) => format!("The maze has too many ghosts (the limit is {MAX_GHOSTS})."),
        None => "The maze has no Pacman.".into(),
    })
}

/// Returns what is known about a maze without searching for the shortest way.
fn analysis_without_par(goal: &Goal) -> Analysis {
    let out_of_reach: Vec<_> = goal.unreachable().iter().map(|&(at, _)| at).collect();
    let analysis = if goal.is_winnable() {
        let limit = Goal::MAX_PAR_THINGS;
        Analysis::good(format!("Winnable. Too many items for par (the limit is {limit})."))
    } else if out_of_reach.is_empty() {
        Analysis::warning("Add balls, keys or an exit.")
    } else {
        // "As drawn", because in play the items that are out of reach are left out of the goal.
        let items = count(out_of_reach.len(), "item");
        Analysis::bad(format!("Not winnable as drawn: {items} out of reach."))
    };
    Analysis { out_of_reach, ..analysis }
}
