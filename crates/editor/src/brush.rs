//! Turns keys, the mouse and fingers into edits of the grid and moves of the camera.
//!
//! Keys and pointers both make *strokes*. A stroke begins on a cell, moves across other cells, and
//! is one step of undo.

use maze::Position;
use ui::{Event, Key, Pos2, Press, Rect, Ui, Vec2};

use crate::camera::Camera;
use crate::grid::{self, Grid, START};
use crate::history::History;

const SURFACE: &str = "grid";
const PAINT_KEY: Key = Key::Space;
/// The number of cells that an arrow key moves the cursor while Shift is held.
const SHIFT_STEP: i32 = 8;
const ZOOM_PER_NOTCH: f32 = 1.3;

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Tool {
    #[default]
    Draw,
    Fill,
    /// Drags a piece. On a cell with no piece, it pans the camera.
    Move,
}

/// The symmetry with which a stroke is repeated in other parts of the grid.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Mirror {
    #[default]
    Off,
    LeftAndRight,
    FourWays,
}

impl Mirror {
    pub(crate) fn next(self) -> Self {
        match self {
            Self::Off => Self::LeftAndRight,
            Self::LeftAndRight => Self::FourWays,
            Self::FourWays => Self::Off,
        }
    }
}

/// What the current stroke does as it moves.
#[derive(Clone, Copy)]
enum Stroke {
    Painting,
    /// The right mouse button is down, and paints floor.
    Erasing,
    Dragging {
        from: Position,
    },
    Panning,
    /// The stroke has made its edit or was cancelled, so moving does nothing more.
    Finished,
}

/// The selected tool and piece, the cursor, and the stroke in progress.
#[derive(Default)]
pub(crate) struct Brush {
    pub(crate) tool: Tool,
    /// The symbol of the piece that the brush paints.
    pub(crate) symbol: u8,
    pub(crate) mirror: Mirror,
    pub(crate) cursor: Position,
    pub(crate) shows_cursor: bool,
    stroke: Option<Stroke>,
    /// The mouse's position in the last frame.
    mouse: Option<Pos2>,
    /// The point of the grid that the wheel zooms in on, until the mouse moves. It is remembered
    /// because near an edge the camera cannot keep the point under the mouse.
    wheel_target: Option<Pos2>,
    /// The positions of two pinching fingers in the last frame.
    fingers: Option<[Pos2; 2]>,
}

impl Brush {
    pub(crate) fn new(grid: &Grid) -> Self {
        let cursor = grid.find(START).unwrap_or_default();
        Self { symbol: grid.ground.wall, cursor, ..Self::default() }
    }

    /// Handles this frame's input. `area` is the part of the screen that shows the grid.
    pub(crate) fn handle_input(
        &mut self,
        area: Rect,
        history: &mut History,
        camera: &mut Camera,
        ui: &mut Ui,
    ) {
        let presses = ui.surface(area, SURFACE);
        let fingers = self.fingers.take();
        match presses[..] {
            [] if self.is_erasing(ui) => self.erase(history, camera, ui),
            [] => self.follow_keys(history, camera, ui),
            [press] => self.follow_pointer(press, history, camera),
            [one, other, ..] => {
                // A second finger means a pinch, so undo what the first finger painted.
                history.revert();
                self.stroke = Some(Stroke::Finished);
                self.fingers = Some([one.at, other.at]);
                pinch(fingers.unwrap_or([one.at, other.at]), [one.at, other.at], camera);
            }
        }
        self.follow_mouse(ui.hover(SURFACE), &history.grid, camera, ui);
    }

    /// Selects a piece. This also switches from Move to Draw, since Move cannot place a piece.
    pub(crate) fn choose(&mut self, symbol: u8) {
        self.symbol = symbol;
        if self.tool == Tool::Move {
            self.tool = Tool::Draw;
        }
    }

    /// Ends the stroke, if there is one, and makes it a step of undo.
    pub(crate) fn end_stroke(&mut self, history: &mut History) {
        self.stroke = None;
        history.commit();
    }

    fn follow_pointer(&mut self, press: Press, history: &mut History, camera: &mut Camera) {
        let cell = camera.cell_at(press.at);
        if press.is_new {
            self.cursor = cell;
            self.begin(history);
        } else if let Some(Stroke::Panning) = self.stroke {
            camera.pan(press.drag);
        } else {
            self.go_to(cell, history);
        }
        if press.is_released {
            self.end_stroke(history);
        }
    }

    fn is_erasing(&self, ui: &Ui) -> bool {
        matches!(self.stroke, Some(Stroke::Erasing))
            || ui.input.event == Some(Event::RightButton(true))
    }

    /// Paints floor along the mouse's path, until the right button comes up or the mouse leaves.
    fn erase(&mut self, history: &mut History, camera: &Camera, ui: &Ui) {
        let is_over = matches!(ui.input.event, Some(Event::RightButton(false) | Event::FocusLost));
        let Some(mouse) = ui.hover(SURFACE) else { return self.end_stroke(history) };
        let cell = camera.cell_at(mouse);
        let from = if self.stroke.replace(Stroke::Erasing).is_some() { self.cursor } else { cell };
        for at in grid::line(from, cell) {
            self.paint(at, history.grid.ground.floor, &mut history.grid);
        }
        self.cursor = cell;
        if is_over {
            self.end_stroke(history);
        }
    }

    fn follow_mouse(&mut self, mouse: Option<Pos2>, grid: &Grid, camera: &mut Camera, ui: &Ui) {
        // A mouse that was already resting here when the editor opened must not move the cursor.
        let has_moved = self.mouse.is_some() && mouse != self.mouse;
        if has_moved && self.stroke.is_none() {
            let cell = mouse.map(|at| camera.cell_at(at)).filter(|&cell| grid.get(cell).is_some());
            self.shows_cursor = cell.is_some();
            self.cursor = cell.unwrap_or(self.cursor);
        }
        if has_moved {
            self.wheel_target = None;
        }
        self.mouse = mouse;
        self.shows_cursor &= !ui.input.is_touch;
        if let Some(at) = mouse.filter(|_| ui.input.notches != 0) {
            let target = *self.wheel_target.get_or_insert(camera.frame.point_at(at));
            camera.zoom(ZOOM_PER_NOTCH.powi(ui.input.notches), target);
        }
    }

    fn follow_keys(&mut self, history: &mut History, camera: &mut Camera, ui: &mut Ui) {
        let is_held = |keys: &[Key]| ui.input.held_keys().any(|key| keys.contains(&key));
        let reach = if ui.input.is_shifted() { SHIFT_STEP } else { 1 };
        if self.stroke.is_some() && !is_held(&[PAINT_KEY]) {
            self.end_stroke(history);
        }
        self.cursor = nearest_cell(self.cursor, &history.grid);
        if let Some(way) = ui.arrow.take() {
            let Vec2 { x, y } = way.unit();
            let Position { row, col } = self.cursor;
            let ahead = Position::new(row + y as i32 * reach, col + x as i32 * reach);
            self.go_to(nearest_cell(ahead, &history.grid), history);
        } else if ui.input.take(Event::Key(PAINT_KEY, 0)) {
            self.begin(history);
        } else if ui.input.take_key(&[Key::Delete]) {
            let floor = history.grid.ground.floor;
            self.paint(self.cursor, floor, &mut history.grid);
            self.end_stroke(history);
        } else {
            return;
        }
        self.shows_cursor = true;
        self.wheel_target = None;
        camera.bring_into_view(self.cursor);
    }

    /// Begins a stroke at the cursor.
    fn begin(&mut self, history: &mut History) {
        history.commit();
        let grid = &mut history.grid;
        self.stroke = Some(match self.tool {
            Tool::Draw => {
                self.paint(self.cursor, self.symbol, grid);
                Stroke::Painting
            }
            Tool::Fill => {
                self.fill(grid);
                Stroke::Finished
            }
            Tool::Move if grid.has_piece(self.cursor) => Stroke::Dragging { from: self.cursor },
            Tool::Move => Stroke::Panning,
        });
    }

    /// Moves the cursor to a cell, and continues the stroke if there is one.
    fn go_to(&mut self, cell: Position, history: &mut History) {
        match self.stroke {
            // Reverting first keeps a dragged piece or start from leaving a trail of floor.
            Some(Stroke::Dragging { from }) => {
                history.revert();
                history.grid.move_piece(from, cell);
            }
            Some(Stroke::Painting) if self.symbol == START => {
                history.revert();
                history.grid.paint(cell, START);
            }
            Some(Stroke::Painting) => {
                for at in grid::line(self.cursor, cell) {
                    self.paint(at, self.symbol, &mut history.grid);
                }
            }
            _ => {}
        }
        self.cursor = cell;
    }

    /// Paints a cell and its reflections. A reflection never covers the start.
    fn paint(&self, at: Position, symbol: u8, grid: &mut Grid) {
        grid.paint(at, symbol);
        for cell in self.reflections(at, symbol, grid) {
            if grid.get(cell) != Some(START) {
                grid.paint(cell, symbol);
            }
        }
    }

    /// Fills the area at the cursor. In the area's reflections, only the cells that were like the
    /// area's own cells are painted.
    fn fill(&self, grid: &mut Grid) {
        let old = grid.get(self.cursor);
        for at in grid.fill(self.cursor, self.symbol) {
            for cell in self.reflections(at, self.symbol, grid) {
                if grid.get(cell) == old {
                    grid.paint(cell, self.symbol);
                }
            }
        }
    }

    /// Returns the other cells that the mirror paints. The start is never reflected.
    fn reflections(&self, at: Position, symbol: u8, grid: &Grid) -> Vec<Position> {
        let (beside, opposite) = (grid.mirror_column(at), grid.mirror_row(at));
        match self.mirror {
            _ if symbol == START => Vec::new(),
            Mirror::Off => Vec::new(),
            Mirror::LeftAndRight => vec![beside],
            Mirror::FourWays => vec![beside, opposite, grid.mirror_row(beside)],
        }
    }
}

fn nearest_cell(at: Position, grid: &Grid) -> Position {
    let [width, height] = grid.size();
    Position::new(at.row.clamp(0, height - 1), at.col.clamp(0, width - 1))
}

/// Zooms and pans so that the grid stays under two moving fingers.
fn pinch(before: [Pos2; 2], now: [Pos2; 2], camera: &mut Camera) {
    let middle = |[one, other]: [Pos2; 2]| one.lerp(other, 0.5);
    let spread = |[one, other]: [Pos2; 2]| one.distance(other).max(1.0);
    camera.pan(middle(now) - middle(before));
    camera.zoom(spread(now) / spread(before), camera.frame.point_at(middle(before)));
}
