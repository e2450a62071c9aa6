//! The maze picker: the built-in mazes, a random one, and the player's own files.

use engine::Game;
use epaint::emath::Align2;
use epaint::{Rect, Vec2};
use maze::{Actor, Direction, Maze, MazeFile};
use pacman_game::{Course, PacmanGame, Setup};
use profile::Folder;
use rules::GhostColor;

use super::board::{Board, Lens, center};
use super::view::wall_color;
use super::{Pacman, sprites};
use crate::context::Context;
use crate::games::count;
use crate::screens::{Next, Play, Screen, folder_bar};
use crate::theme::{CORAL, GAP, NIGHT, NOTE, PANEL, STRONG};
use crate::ui::{Cut, Pages};

pub struct Picker {
    seed: u64,
    /// A file is read when its page is first shown.
    choices: Vec<(String, Option<Result<Choice, String>>)>,
    files: Vec<String>,
    pages: Pages,
    /// The seconds until the folder is looked at again.
    look_in: f32,
}

struct Choice {
    course: Course,
    board: Board,
    warnings: Vec<String>,
}

impl Choice {
    fn new(course: Course, maze: &Maze, warnings: Vec<String>) -> Self {
        Self { course, board: Board::new(maze), warnings }
    }

    fn read(name: &str, cx: &Context) -> Result<Self, String> {
        let bytes = cx
            .profile
            .read(Folder::Mazes, name, MazeFile::MAX_BYTES)
            .map_err(|no| no.to_string())?;
        let file = MazeFile::read(&bytes).map_err(|error| error.to_string())?;
        let course = Course::custom(name, &file.maze).map_err(|error| error.to_string())?;
        Ok(Self::new(course, &file.maze, file.warnings.iter().map(ToString::to_string).collect()))
    }
}

impl Picker {
    pub fn new(cx: &mut Context) -> Self {
        let seed = cx.fresh_seed();
        let choices = Course::built_in().chain([Course::random()]).map(|course| {
            let game = PacmanGame::new(&Setup::new(seed, course.clone()));
            (course.name().to_owned(), Some(Ok(Choice::new(course, game.maze(), Vec::new()))))
        });
        Self {
            seed,
            choices: choices.collect(),
            files: Vec::new(),
            pages: Pages::default(),
            look_in: 0.0,
        }
    }

    fn look_at_folder(&mut self, cx: &Context) {
        self.look_in -= cx.seconds;
        if self.look_in < 0.0 {
            self.look_in = 1.0;
            let files = cx.profile.files(Folder::Mazes);
            if files != self.files {
                self.choices.truncate(self.choices.len() - self.files.len());
                self.choices.extend(files.iter().map(|name| (name.clone(), None)));
                self.files = files;
            }
        }
    }

    fn choose(&mut self, index: usize, cx: &mut Context) -> Option<Next> {
        let is_file = index >= self.choices.len() - self.files.len();
        let (name, choice) = &mut self.choices[index];
        if is_file {
            // It may have been edited since it was shown.
            *choice = Some(Choice::read(name, cx));
        }
        match choice.as_ref()? {
            Ok(Choice { course, warnings, .. }) => {
                let play = Play::<Pacman>::new(Setup::new(self.seed, course.clone()));
                Some(Next::Replace(Box::new(play.with_warnings(warnings.clone()))))
            }
            Err(error) => {
                cx.notices.push(format!("{name}: {error}"));
                None
            }
        }
    }
}

impl Screen for Picker {
    fn frame(&mut self, cx: &mut Context) -> Option<Next> {
        let Some(mut page) = cx.page("Mazes") else { return Some(Next::Back) };
        self.look_at_folder(cx);
        let bar = page.cut_bottom(folder_bar::height(cx));
        page.cut_bottom(GAP);
        let columns = (page.width() / 165.0) as usize;
        let cells = page.cells(columns, ((page.height() / 170.0) as usize).max(2), GAP);
        let mut chosen = None;
        for (index, &cell) in self.pages.range(self.choices.len(), cells.len()).zip(&cells) {
            let response = cx.widget(cell, index);
            cx.plate(cell, response, PANEL);
            let (name, choice) = &mut self.choices[index];
            draw_card(
                name,
                choice.get_or_insert_with(|| Choice::read(name, cx)),
                index,
                cell.shrink(GAP),
                cx,
            );
            chosen = chosen.or(response.is_chosen.then_some(index));
        }
        let room = folder_bar::draw(Folder::Mazes, "Your own maze files go in", bar, cx);
        self.pages.turn(cx, room, self.choices.len(), cells.len());
        self.choose(chosen?, cx)
    }
}

fn draw_card(
    name: &str,
    choice: &Result<Choice, String>,
    index: usize,
    mut card: Rect,
    cx: &mut Context,
) {
    let (note, title) = (card.cut_bottom(17.0), card.cut_bottom(22.0));
    cx.canvas.text(title, Align2::CENTER_BOTTOM, name, STRONG);
    cx.canvas.rect(card, 5.0, NIGHT);
    let Choice { board, warnings, .. } = match choice {
        Ok(choice) => choice,
        Err(error) => {
            cx.canvas.paragraph(
                card.shrink(5.0),
                Align2::CENTER_CENTER,
                error,
                NOTE.colored(CORAL),
            );
            cx.canvas.text(note, Align2::CENTER_CENTER, "cannot be read", NOTE);
            return;
        }
    };
    let (grid, actors, canvas) = (&board.grid, board.actors(), &mut cx.canvas);
    let (detail, style) = match warnings.len() {
        0 => (count(actors.len() - 1, "ghost"), NOTE),
        warnings => (count(warnings, "warning"), NOTE.colored(CORAL)),
    };
    canvas.text(
        note,
        Align2::CENTER_CENTER,
        &format!("{}×{}, {detail}", grid.width(), grid.height()),
        style,
    );
    let (lens, color) =
        (Lens::whole(grid, card.shrink(2.0), canvas.scale()), wall_color(index as u32 + 1));
    if lens.field * canvas.scale() < 2.5 {
        board.sketch(canvas, card.shrink(2.0), color);
        return;
    }
    lens.enter(canvas, grid, Vec2::ZERO);
    board.draw(canvas, &lens, color, false, 0.0);
    for (actor, field) in actors {
        match actor {
            Actor::Pacman => {
                sprites::pacman(canvas, center(field), sprites::RADIUS, Direction::Left, 0.2);
            }
            Actor::Ghost(number) => {
                canvas.circle(center(field), 0.55, sprites::color(GhostColor::nth(number.into())));
            }
        }
    }
    canvas.leave();
}
