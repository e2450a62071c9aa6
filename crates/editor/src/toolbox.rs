//! The buttons around the grid, and their keys. A bar of commands runs along the top. The tools and
//! pieces are at the left or, on an upright screen, at the bottom.

use arcade::TRIAL_KEY;
use ui::theme::{BORDER, CORNER, DIM, GOLD, INK, LIT, SMALL_GAP, TextStyle, faded};
use ui::{Align2, Cut, Event, Key, Modifiers, Pos2, Rect, Ui, Vec2, vec2};

use crate::brush::Tool;
use crate::level_kind::{LevelKind, Piece};

/// The number of places for buttons: six for tools, ten for pieces, and two for zooming.
const CELLS: usize = 18;
const TOOL_CELLS: usize = 6;
const ZOOM_CELLS: usize = 2;
const COLUMNS_BESIDE: usize = 3;
const COLUMNS_UNDER: usize = 6;
const CELL_GAP: f32 = 4.0;
const LOWEST_CELL: f32 = 42.0;
const TALLEST_CELL: f32 = 58.0;
const SIDE_WIDTH: f32 = 180.0;
const WIDEST_BAR: f32 = 480.0;
const CAPTION: TextStyle = TextStyle { size: 11.5, is_bold: false, color: INK };
const LABEL: TextStyle = TextStyle::bold(13.0, INK);
const KEY_HINT: TextStyle = TextStyle { size: 9.5, is_bold: false, color: DIM };
const KEY_MARGIN: Vec2 = vec2(5.0, 3.0);
const CAPTION_HEIGHT: f32 = 18.0;
const ICON_SIDE: f32 = 22.0;
const PIECE_KEYS: [Key; 10] = {
    use Key::*;
    [Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9, Key0]
};

/// What a button or a shortcut tells the editor to do.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Command {
    Back,
    Undo,
    Redo,
    Play,
    OpenSaveDialog,
    Save,
    Share,
    SelectTool(Tool),
    SelectPiece(u8),
    Mirror,
    Way,
    OpenPanel,
    ZoomOut,
    ZoomIn,
}

/// A command, its label and its keys. The button shows the first key.
type Button = (Command, &'static str, &'static [Key]);

const BAR: [Button; 6] = [
    (Command::Back, "Back", &[Key::Escape]),
    (Command::Undo, "Undo", &[Key::U, Key::Backspace]),
    (Command::Redo, "Redo", &[Key::Y]),
    (Command::Play, "Play", &[TRIAL_KEY]),
    (Command::Share, "Share", &[Key::C]),
    (Command::OpenSaveDialog, "Save…", &[Key::Enter, Key::KpEnter]),
];
const TOOLS: [Button; TOOL_CELLS] = [
    (Command::SelectTool(Tool::Draw), "Draw", &[Key::B]),
    (Command::SelectTool(Tool::Fill), "Fill", &[Key::F]),
    (Command::SelectTool(Tool::Move), "Move", &[Key::V]),
    (Command::Mirror, "Mirror", &[Key::X]),
    (Command::Way, "Way", &[Key::H]),
    // Each kind of level has its own label for this button.
    (Command::OpenPanel, "", &[Key::R]),
];
const ZOOMS: [Button; ZOOM_CELLS] = [
    (Command::ZoomOut, "Zoom −", &[Key::O, Key::Minus, Key::KpSubtract]),
    (Command::ZoomIn, "Zoom +", &[Key::I, Key::Equal, Key::KpAdd]),
];

/// How a button is shown.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum ButtonState {
    Plain,
    On,
    /// The command would do nothing now, so its label is dimmed.
    Disabled,
}

/// Cuts the buttons' places out of `area`, and draws every button. Returns the command whose
/// button, key or shortcut was pressed.
pub(crate) fn show(
    area: &mut Rect,
    kind: &dyn LevelKind,
    state: impl Fn(Command) -> ButtonState,
    takes_keys: bool,
    ui: &mut Ui,
) -> Option<Command> {
    let height = ui.canvas.button_height();
    let (columns, cell_height) = if ui.canvas.is_tall() {
        (COLUMNS_UNDER, height.max(LOWEST_CELL) + CELL_GAP)
    } else {
        (COLUMNS_BESIDE, TALLEST_CELL)
    };
    let rows = CELLS / columns;
    let panel = ui.cut_panel(area, vec2(SIDE_WIDTH, rows as f32 * cell_height));
    let cells = panel.cells(columns, rows, CELL_GAP);
    let bar = area.cut_top(height).centered(vec2(WIDEST_BAR, height)).cells(BAR.len(), 1, CELL_GAP);
    area.cut_top(SMALL_GAP);

    let (tools, rest) = cells.split_at(TOOL_CELLS);
    let (pieces, zooms) = rest.split_at(rest.len() - ZOOM_CELLS);
    let places = bar.iter().chain(tools).chain(zooms);
    let mut chosen = None;
    for (&(command, label, keys), &rect) in BAR.iter().chain(&TOOLS).chain(&ZOOMS).zip(places) {
        let label = if command == Command::OpenPanel { kind.info().panel_label } else { label };
        let is_pressed = blank_button(rect, label, keys[0], state(command), ui);
        let color = if state(command) == ButtonState::Disabled { faded(DIM, 0.6) } else { INK };
        let offset = if ui.input.is_touch { 0.0 } else { KEY_MARGIN.y };
        let label_area = rect.translate(Vec2::Y * offset);
        ui.canvas.text(label_area, Align2::CENTER_CENTER, label, LABEL.colored(color));
        let is_key_pressed = takes_keys && take_key(command, keys, ui);
        chosen = chosen.or((is_pressed || is_key_pressed).then_some(command));
    }
    for ((piece, &rect), key) in kind.info().pieces.iter().zip(pieces).zip(PIECE_KEYS) {
        let command = Command::SelectPiece(piece.symbol);
        let is_pressed = blank_button(rect, piece.name, key, state(command), ui);
        draw_piece(kind, piece, rect, ui);
        let is_key_pressed = takes_keys && ui.input.take_key(&[key]);
        chosen = chosen.or((is_pressed || is_key_pressed).then_some(command));
    }
    chosen.or_else(|| shortcut(ui).filter(|_| takes_keys))
}

fn take_key(command: Command, keys: &[Key], ui: &mut Ui) -> bool {
    match command {
        Command::Undo | Command::Redo => keys.iter().any(|&key| ui.input.take_repeating(key)),
        _ => ui.input.take_key(keys),
    }
}

/// Returns the command for Ctrl+Z, Ctrl+Shift+Z, Ctrl+Y or Ctrl+S. Meta works like Ctrl.
fn shortcut(ui: &Ui) -> Option<Command> {
    let Some(Event::Shortcut(key, Modifiers::CTRL | Modifiers::META)) = ui.input.event else {
        return None;
    };
    match key {
        Key::Z if !ui.input.is_shifted() => Some(Command::Undo),
        Key::Z | Key::Y => Some(Command::Redo),
        Key::S => Some(Command::Save),
        _ => None,
    }
}

/// Draws a button with its key but without its label. Returns whether the button was pressed.
fn blank_button(rect: Rect, name: &str, key: Key, state: ButtonState, ui: &mut Ui) -> bool {
    let response = ui.blank_pad(rect, name);
    if state == ButtonState::On {
        ui.canvas.rect(rect, CORNER, LIT);
        ui.canvas.outline(rect, CORNER, BORDER, GOLD);
    }
    if !ui.input.is_touch {
        let caption = key.caption();
        let size = vec2(ui.canvas.width_of(&caption, KEY_HINT), KEY_HINT.size);
        let corner = Align2::LEFT_TOP.align_size_within_rect(size, rect.shrink2(KEY_MARGIN));
        ui.canvas.lettering(corner.center(), &caption, KEY_HINT);
    }
    response.is_chosen
}

/// Draws a piece's icon and name on its button. The numbers are lengths in cells.
fn draw_piece(kind: &dyn LevelKind, piece: &Piece, mut rect: Rect, ui: &mut Ui) {
    let canvas = &mut ui.canvas;
    canvas.text(rect.cut_bottom(CAPTION_HEIGHT), Align2::CENTER_TOP, piece.name, CAPTION);
    canvas.enter(rect, rect.center() + Vec2::Y, ICON_SIDE);
    let ground = kind.info().ground;
    if [ground.wall, ground.floor].contains(&piece.symbol) {
        let square = Rect::from_center_size(Pos2::ZERO, Vec2::splat(0.85));
        let edge = if piece.symbol == ground.wall { INK } else { DIM };
        canvas.rect(square.expand(0.05), 0.2, edge);
        canvas.rect(square, 0.15, piece.color);
    } else {
        kind.draw_piece(piece.symbol, Pos2::ZERO, canvas);
    }
    canvas.leave();
}
