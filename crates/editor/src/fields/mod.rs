//! Sapper's fields as a kind of level in the editor. The grid always has a field's full size, and
//! uses the symbols of a field's file. The wind and the hand are the grid's options.

mod analysis;
mod supplies;

use arcade::{NewGame, Opened};
use engine::puzzle::{Level as _, Search};
use maze::Position;
use mine_game::sapper::{self, Field, Setup};
use profile::Folder;
use ui::theme::{CORAL, GOLD, GREEN, SKY, rgb};
use ui::{Canvas, Color32, Pos2, Rect, Vec2, vec2};
use views::maze_picture::center;
use views::sapper::{Sapper, pieces};

use crate::grid::{Grid, Ground};
use crate::level_kind::{KindInfo, Level, LevelKind, Panel, Piece, Task, sentence};
use crate::solver_check::Analysis;
use supplies::{Supplies, SuppliesPanel};

const GROUND: Ground = Ground { wall: b'#', floor: b'.' };
const COLUMNS: usize = sapper::Grid::SIZE.0;
const ROWS: usize = sapper::Grid::SIZE.1;
const AIR_COLOR: Color32 = rgb(0x9CC3E6);
/// Every other cell of air has this color, so that cells can be counted.
const PALE_AIR_COLOR: Color32 = rgb(0xA9CDEC);
const GRASS_COLOR: Color32 = rgb(0x3F9E5A);
/// The height of the grass, in cells.
const GRASS_HEIGHT: f32 = 0.1;

pub(crate) struct Fields;

impl LevelKind for Fields {
    fn info(&self) -> &'static KindInfo {
        const PIECES: &[Piece] = &[
            Piece::new(GROUND.wall, "Rock", rgb(0x55577E)).with_note("Stops a blast"),
            Piece::new(GROUND.floor, "Air", AIR_COLOR),
            Piece::new(b'*', "Mine", CORAL).with_note("The cannon is to the left"),
            Piece::new(b'A', "Armored", SKY).with_note("Takes two blasts"),
            Piece::new(b'C', "Crate", rgb(0xD9955B)).with_note("A blast breaks it"),
            Piece::new(b'S', "Spring", GREEN).with_note("Balls bounce off it"),
            Piece::new(b'<', "Crawl «", GOLD).with_note("Steps after each shot"),
            Piece::new(b'>', "Crawl »", GOLD).with_note("Steps after each shot"),
        ];
        &KindInfo {
            noun: "field",
            folder: Folder::Fields,
            ground: GROUND,
            pieces: PIECES,
            size: [COLUMNS as i32, ROWS as i32],
            longest_side: COLUMNS as i32,
            panel_label: "Balls…",
        }
    }

    fn empty(&self) -> Grid {
        padded(&[])
    }

    fn panel(&self, _: &Grid) -> Box<dyn Panel> {
        Box::new(SuppliesPanel)
    }

    fn built_in(&self, index: usize) -> Option<Level> {
        let setup = Setup::built_in(index as u32 + 1)?;
        Some(Level::new(setup.name(), grid_of(setup.level())))
    }

    fn built_in_count(&self) -> usize {
        Field::BUILT_IN.len()
    }

    fn generator(&self, seed: u64) -> Task<Grid> {
        let mut generator = Field::generator(seed);
        Box::new(move || generator.advance().map(|(field, _par)| grid_of(&field)))
    }

    fn read(&self, name: &str, bytes: &[u8]) -> Result<Level, String> {
        let setup = Setup::read(name, bytes).map_err(|error| error.to_string())?;
        Ok(Level { hint: setup.hint().into(), ..Level::new(setup.name(), grid_of(setup.level())) })
    }

    fn formats(&self) -> Vec<(&'static str, &'static str)> {
        vec![("Field file", "toml")]
    }

    fn write(&self, level: &Level, _: usize) -> Result<String, String> {
        Ok(setup_of(level)?.to_toml())
    }

    fn analyze(&self, grid: &Grid) -> Result<Task<Analysis>, String> {
        analysis::begin(grid)
    }

    fn trial(&self, level: &Level, _: u64) -> Opened {
        Ok(NewGame::<Sapper>::trial(setup_of(level)?))
    }

    fn draw_ground(&self, grid: &Grid, cells: &[Position], canvas: &mut Canvas) {
        let air = |&at: &Position| {
            let color = if (at.row + at.col) % 2 == 0 { AIR_COLOR } else { PALE_AIR_COLOR };
            (Rect::from_center_size(center(at), Vec2::ONE), [color; 4])
        };
        let grass = Rect::from_min_size(
            Pos2::new(0.0, ROWS as f32 - GRASS_HEIGHT),
            vec2(COLUMNS as f32, GRASS_HEIGHT),
        );
        canvas.tiles(cells.iter().map(air).chain([(grass, [GRASS_COLOR; 4])]));
        for &at in cells.iter().filter(|&&at| grid.is_wall(at)) {
            let is_bare = !grid.is_wall(Position::new(at.row - 1, at.col));
            pieces::draw_in_cell(sapper::Piece::Rock, center(at), is_bare, canvas);
        }
    }

    fn draw_piece(&self, symbol: u8, at: Pos2, canvas: &mut Canvas) {
        if let Some(piece) = sapper::Piece::of_symbol(symbol.into()) {
            pieces::draw_in_cell(piece, at, true, canvas);
        }
    }
}

/// Returns a grid of the full size, with these rows in its bottom left corner.
fn padded(rows: &[String]) -> Grid {
    let air = std::iter::repeat_n("", ROWS - rows.len());
    let all = air.chain(rows.iter().map(String::as_str));
    Grid::from_rows(&all.map(|row| format!("{row:.<COLUMNS$}")).collect::<Vec<_>>(), GROUND)
}

fn grid_of(field: &Field) -> Grid {
    padded(&field.rows()).with_options(&Supplies::of(field).to_options())
}

fn setup_of(level: &Level) -> Result<Setup, String> {
    let text = format!("{}field = {:?}", level.grid.options, level.grid.rows());
    // The error's advice is left out, because it is for someone who types a field's file.
    let read = Setup::read("", text.as_bytes()).map_err(|error| sentence(error.fault()))?;
    Ok(Setup::own(Field::clone(read.level()), &level.name, &level.hint))
}
