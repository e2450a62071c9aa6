//! The maze picker: the built-in mazes, a random one, and the player's own files.

use arcade::{Context, Next, Play, Screen, count, folder_bar};
use engine::Game;
use maze::{Actor, MazeFile};
use pacman_game::{Course, PacmanGame, Setup};
use profile::Folder;
use rules::GhostColor;
use ui::theme::{CORAL, GAP, NIGHT, NOTE, PANEL, STRONG};
use ui::{Align2, Canvas, Color32, Cut, Pages, Rect, Vec2, Way, vec2};

use super::Pacman;
use crate::board::{Board, Camera, size, sprites};
use crate::turn::Turn;

const SMALLEST_CARD: Vec2 = vec2(157.0, 150.0);
const TITLE_HEIGHT: f32 = 22.0;
const NOTE_HEIGHT: f32 = 17.0;
const PICTURE_CORNER: f32 = 5.0;
const PICTURE_MARGIN: f32 = 2.0;
/// With fewer pixels to a field, a maze is shown as dots.
const FEWEST_FIELD_PIXELS: f32 = 2.5;
/// In fields.
const GHOST_RADIUS: f32 = 0.55;
const SECONDS_BETWEEN_LOOKS: f32 = 1.0;

/// A maze that can be played.
pub(super) struct Level {
    course: Course,
    board: Board,
    warnings: Vec<String>,
}

impl Level {
    fn built_in(course: Course, seed: u64) -> Self {
        let game = PacmanGame::new(&Setup::new(seed, course.clone()));
        Self { course, board: Board::new(game.maze()), warnings: Vec::new() }
    }

    pub(super) fn read(name: &str, bytes: &[u8]) -> Result<Self, String> {
        let file = MazeFile::read(bytes).map_err(|error| error.to_string())?;
        Ok(Self {
            course: Course::custom(name, &file.maze).map_err(|error| error.to_string())?,
            board: Board::new(&file.maze),
            warnings: file.warnings.iter().map(ToString::to_string).collect(),
        })
    }

    fn stored(name: &str, cx: &Context) -> Result<Self, String> {
        let bytes = cx.profile.read(Folder::Mazes, name, MazeFile::MAX_BYTES);
        Self::read(name, &bytes.map_err(|error| error.to_string())?)
    }

    pub(super) fn play(&self, seed: u64) -> Box<dyn Screen> {
        let play = Play::<Pacman>::new(Setup::new(seed, self.course.clone()));
        Box::new(play.with_warnings(self.warnings.clone()))
    }
}

pub(super) struct Picker {
    seed: u64,
    built_in: Vec<Level>,
    /// Each is read when its page is first shown.
    files: Vec<(String, Option<Result<Level, String>>)>,
    pages: Pages,
    /// The seconds until the folder is looked at again.
    look_in: f32,
}

impl Picker {
    pub(super) fn new(cx: &mut Context) -> Self {
        let seed = cx.fresh_seed();
        let courses = Course::built_in().chain([Course::random()]);
        let built_in = courses.map(|course| Level::built_in(course, seed)).collect();
        Self { seed, built_in, files: Vec::new(), pages: Pages::default(), look_in: 0.0 }
    }

    fn look_at_folder(&mut self, cx: &Context) {
        self.look_in -= cx.ui.seconds;
        if self.look_in > 0.0 {
            return;
        }
        self.look_in = SECONDS_BETWEEN_LOOKS;
        let names = cx.profile.files(Folder::Mazes);
        if !names.iter().eq(self.files.iter().map(|(name, _)| name)) {
            self.files = names.into_iter().map(|name| (name, None)).collect();
        }
    }

    fn draw_card(&mut self, index: usize, card: Rect, cx: &mut Context) {
        let color = sprites::wall_color(index);
        if let Some(level) = self.built_in.get(index) {
            return draw_card(level.course.name(), Ok(level), color, card, &mut cx.ui.canvas);
        }
        let (name, level) = &mut self.files[index - self.built_in.len()];
        let level = level.get_or_insert_with(|| Level::stored(name, cx));
        draw_card(name, level.as_ref(), color, card, &mut cx.ui.canvas);
    }

    fn choose(&mut self, index: usize, cx: &mut Context) -> Option<Box<dyn Screen>> {
        if let Some(level) = self.built_in.get(index) {
            return Some(level.play(self.seed));
        }
        let (name, shown) = &mut self.files[index - self.built_in.len()];
        // It may have been edited since it was shown.
        match shown.insert(Level::stored(name, cx)) {
            Ok(level) => Some(level.play(self.seed)),
            Err(error) => {
                cx.notices.push(format!("{name}: {error}"));
                None
            }
        }
    }
}

impl Screen for Picker {
    fn frame(&mut self, cx: &mut Context) -> Option<Next> {
        let Some(mut page) = cx.ui.page("Mazes") else { return Some(Next::Back) };
        self.look_at_folder(cx);
        let bar = folder_bar::cut(&mut page, cx);
        let cells = page.cells_of_at_least(SMALLEST_CARD, GAP);
        let mut chosen = None;
        for (index, cell) in self.pages.show(self.built_in.len() + self.files.len(), cells) {
            let response = cx.ui.widget(cell, index);
            cx.ui.plate(cell, response, PANEL);
            self.draw_card(index, cell.shrink(GAP), cx);
            if response.is_chosen {
                chosen = Some(index);
            }
        }
        folder_bar::show(Folder::Mazes, "Your own maze files go in", &mut self.pages, bar, cx);
        self.choose(chosen?, cx).map(Next::Replace)
    }
}

fn draw_card(
    name: &str,
    level: Result<&Level, &String>,
    color: Color32,
    mut card: Rect,
    canvas: &mut Canvas,
) {
    let note = card.cut_bottom(NOTE_HEIGHT);
    canvas.text(card.cut_bottom(TITLE_HEIGHT), Align2::CENTER_BOTTOM, name, STRONG);
    canvas.rect(card, PICTURE_CORNER, NIGHT);
    let Level { board, warnings, .. } = match level {
        Ok(level) => level,
        Err(error) => {
            let room = card.shrink(PICTURE_CORNER);
            canvas.paragraph(room, Align2::CENTER_CENTER, error, NOTE.colored(CORAL));
            canvas.text(note, Align2::CENTER_CENTER, "cannot be read", NOTE);
            return;
        }
    };
    let (detail, style) = match warnings.len() {
        0 => (count(board.actors().len() - 1, "ghost"), NOTE),
        warnings => (count(warnings, "warning"), NOTE.colored(CORAL)),
    };
    let text = format!("{}×{}, {detail}", board.grid.width(), board.grid.height());
    canvas.text(note, Align2::CENTER_CENTER, &text, style);
    draw_maze(board, color, card.shrink(PICTURE_MARGIN), canvas);
}

fn draw_maze(board: &Board, color: Color32, area: Rect, canvas: &mut Canvas) {
    let camera = Camera::whole(Turn::to_fit(size(&board.grid), None), area, canvas.scale());
    if camera.field * canvas.scale() < FEWEST_FIELD_PIXELS {
        board.sketch(canvas, camera.turn, area, color);
        return;
    }
    camera.enter(canvas, Vec2::ZERO);
    board.draw(canvas, &camera, color, false, 0.0);
    for (actor, field) in board.actors() {
        let at = camera.show_field(field);
        match actor {
            Actor::Pacman => {
                sprites::pacman(canvas, at, sprites::RADIUS, Way::Left, sprites::RESTING_GAPE);
            }
            Actor::Ghost(number) => {
                canvas.circle(at, GHOST_RADIUS, sprites::color(GhostColor::nth(number.into())));
            }
        }
    }
    canvas.leave();
}
