//! The maze picker. It shows a card for each of the player's own files, for each built-in maze, and
//! for a random maze.

use arcade::levels::{FileCards, Slot};
use arcade::{Context, FolderPage, NewGame, Next, Opened, Resuming, Screen, count, pin_medal};
use engine::{Game, Medal, Recordable};
use maze::{MazeError, MazeFile};
use pacman_game::turns::TurnsGame;
use pacman_game::{Course, Ghosts, PacmanGame, Setup};
use profile::{Folder, Profile};
use ui::theme::{CORAL, GAP, NOTE, STRONG};
use ui::{Align2, Cut, Vec2, vec2};

use super::Pacman;
use super::turns::Turns;
use crate::maze_file;
use crate::maze_picture::{MazePicture, sprites};
use crate::themes;

const SMALLEST_CARD: Vec2 = vec2(157.0, 150.0);
const SWITCHES_WIDTH: f32 = 344.0;
const TITLE_HEIGHT: f32 = 22.0;
const NOTE_HEIGHT: f32 = 17.0;
const PICTURE_CORNER: f32 = 5.0;
const PICTURE_MARGIN: f32 = 2.0;
const NEEDS_LEGEND: &str = "Choose this maze to say what its symbols mean.";

/// The settings of the page's two switches.
#[derive(Clone, Copy)]
pub(super) struct Switches {
    pub(super) ghosts: Ghosts,
    pub(super) is_in_turns: bool,
}

impl Switches {
    pub(super) const OFF: Self = Self { ghosts: Ghosts::Classic, is_in_turns: false };

    fn is_restless(self) -> bool {
        self.ghosts == Ghosts::Restless
    }

    fn setup(self, seed: u64, course: Course) -> Setup {
        Setup::new(seed, course).with_ghosts(self.ghosts)
    }

    fn play(self, seed: u64, course: Course, warnings: Vec<String>) -> Box<dyn Screen> {
        // The card of the random maze shows one seed's maze. Any other maze is the same for all.
        let is_random = course.name() == Course::random().name();
        let resuming = if is_random { Resuming::SameSeed } else { Resuming::AnySeed };
        let setup = self.setup(seed, course);
        if self.is_in_turns {
            NewGame::<Turns>::new(setup).resuming(resuming).with_warnings(warnings).start()
        } else {
            NewGame::<Pacman>::new(setup).with_warnings(warnings).start()
        }
    }
}

/// Starts a game on a maze file.
pub(super) fn play_file(name: &str, bytes: &[u8], seed: u64, switches: Switches) -> Opened {
    maze_file::open(name, bytes, "Play", move |name, file| {
        let course = Course::custom(name, &file.maze).map_err(|error| error.to_string())?;
        Ok(switches.play(seed, course, maze_file::warnings(file)))
    })
}

/// What a maze's card shows. A preview is much cheaper than a game, because it needs no table of
/// distances.
struct Preview {
    picture: MazePicture,
    warnings: usize,
    /// The maze's score lists: first against classic ghosts, then against restless ghosts. This is
    /// empty for a file that has never been played.
    lists: Vec<profile::Board>,
}

impl Preview {
    fn of_file(name: &str, bytes: &[u8], profile: &Profile) -> Result<Self, String> {
        let explain =
            |error: MazeError| error.legend().map_or(error.to_string(), |_| NEEDS_LEGEND.into());
        let file = MazeFile::read(bytes).map_err(explain)?;
        let is_played = profile.boards().any(|list| list.mode.starts_with(name));
        let course = is_played.then(|| Course::custom(name, &file.maze).ok()).flatten();
        let lists = course.as_ref().map(lists_of).unwrap_or_default();
        Ok(Self { picture: MazePicture::new(&file.maze), warnings: file.warnings.len(), lists })
    }

    /// Returns the player's medal and best score on this maze, with the switches as they are set.
    fn record(&self, switches: Switches, profile: &Profile) -> (Option<Medal>, Option<u32>) {
        let Some(mut list) = self.lists.get(usize::from(switches.is_restless())).cloned() else {
            return (None, None);
        };
        if switches.is_in_turns {
            list.game = TurnsGame::NAME.into();
        }
        let best = profile.scores(&list).next().map(|entry| entry.score);
        (profile.progress().medal(&list), best)
    }
}

fn lists_of(course: &Course) -> Vec<profile::Board> {
    let setup = |ghosts| Setup::new(0, course.clone()).with_ghosts(ghosts);
    let list = |ghosts| profile::Board::of::<PacmanGame>(&setup(ghosts));
    [Ghosts::Classic, Ghosts::Restless].map(list).into()
}

pub(super) struct Picker {
    seed: u64,
    switches: Switches,
    built_in: Vec<(Course, Preview)>,
    cards: FileCards<Preview>,
}

impl Picker {
    pub(super) fn new(cx: &mut Context) -> Self {
        let seed = cx.fresh_seed();
        let page = FolderPage::new(Folder::Mazes, "Your own maze files go in").with_editor();
        let cards = FileCards::new(page, MazeFile::MAX_BYTES);
        Self { seed, switches: Switches::OFF, built_in: built_in_mazes(seed), cards }
    }

    fn draw_card(&self, slot: &Slot, cx: &mut Context) {
        let (name, preview) = match &slot.file {
            Some(name) => (name.as_str(), self.cards.preview(name)),
            None => (self.built_in[slot.index].0.name(), Some(Ok(&self.built_in[slot.index].1))),
        };
        let canvas = &mut cx.ui.canvas;
        let mut card = slot.cell.shrink(GAP);
        let note = card.cut_bottom(NOTE_HEIGHT);
        canvas.text(card.cut_bottom(TITLE_HEIGHT), Align2::CENTER_BOTTOM, name, STRONG);
        canvas.rect(card, PICTURE_CORNER, canvas.palette.night);
        let preview = match preview {
            None => return,
            Some(Ok(preview)) => preview,
            Some(Err(error)) => {
                let room = card.shrink(PICTURE_CORNER);
                canvas.paragraph(room, Align2::CENTER_CENTER, error, NOTE.colored(CORAL));
                canvas.text(note, Align2::CENTER_CENTER, "cannot be read", NOTE);
                return;
            }
        };
        let Preview { picture, warnings, .. } = preview;
        let (medal, best) = preview.record(self.switches, &cx.profile);
        let (detail, style) = match *warnings {
            0 => (count(picture.actors().len() - 1, "ghost"), NOTE),
            warnings => (count(warnings, "warning"), NOTE.colored(CORAL)),
        };
        let text = match best {
            Some(best) => format!("{detail}, best {best}"),
            None => format!("{}×{}, {detail}", picture.grid.width(), picture.grid.height()),
        };
        canvas.text(note, Align2::CENTER_CENTER, &text, style);
        picture.draw_whole(sprites::wall_color(slot.index), card.shrink(PICTURE_MARGIN), canvas);
        pin_medal(medal, card, canvas);
    }

    fn card(&mut self, slot: &Slot, cx: &mut Context) -> Option<Next> {
        let response = cx.ui.widget(slot.cell, (slot.index, &slot.file));
        cx.ui.plate(slot.cell, response, cx.ui.canvas.palette.panel);
        self.draw_card(slot, cx);
        self.cards.respond(slot, response, cx, |file, _| match file {
            Some((name, bytes)) => play_file(name, bytes, self.seed, self.switches),
            None => Ok(self.switches.play(self.seed, self.built_in[slot.index].0.clone(), vec![])),
        })
    }
}

impl Screen for Picker {
    fn frame(&mut self, cx: &mut Context) -> Option<Next> {
        themes::NEON.draw(&mut cx.ui.canvas);
        let Some(mut room) = self.cards.page.begin("Mazes", cx) else { return Some(Next::Back) };
        let switches = FolderPage::cut_switches(&mut room, SWITCHES_WIDTH, cx);
        self.cards.look(cx);
        let cells = room.cells_of_at_least(SMALLEST_CARD, GAP);
        let slots = self.cards.slots(0, self.built_in.len(), cells);
        self.cards.load_one(&slots, cx, |name, bytes| Preview::of_file(name, bytes, &cx.profile));
        let next = slots.iter().fold(None, |next, slot| self.card(slot, cx).or(next));
        let is_restless = self.switches.is_restless();
        let Switches { ghosts, is_in_turns } = &mut self.switches;
        let [restless, turns] = switches.columns(GAP);
        if cx.ui.switch(restless, "Restless", is_restless) {
            *ghosts = if is_restless { Ghosts::Classic } else { Ghosts::Restless };
        }
        *is_in_turns ^= cx.ui.switch(turns, "In turns", *is_in_turns);
        self.cards.end(cx).or(next)
    }

    fn reappear(&mut self, cx: &mut Context) {
        self.seed = cx.fresh_seed();
        self.built_in = built_in_mazes(self.seed);
        self.cards.forget_previews();
    }
}

/// Returns the built-in mazes, and last the random maze of this seed.
fn built_in_mazes(seed: u64) -> Vec<(Course, Preview)> {
    let with_preview = |course: Course| {
        let game = PacmanGame::new(&Setup::new(seed, course.clone()));
        let lists = lists_of(&course);
        (course, Preview { picture: MazePicture::new(game.maze()), warnings: 0, lists })
    };
    Course::built_in().chain([Course::random()]).map(with_preview).collect()
}
