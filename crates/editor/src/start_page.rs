//! The editor's start page. It shows a card for each unsaved drawing, and for each level that a new
//! drawing can start from.

use std::collections::BTreeMap;

use arcade::{Context, FolderPage, Next, Opened, Screen};
use maze::MazeFile;
use profile::{Folder, Profile};
use ui::theme::{
    CORAL, CORNER, DIM, GAP, GOLD, INK, LIT, NIGHT, NOTE, PANEL, SMALL_GAP, STRONG, TextStyle,
};
use ui::{Align2, Canvas, Cut, Rect, Vec2, vec2};
use views::frame::Frame;

use crate::document::Document;
use crate::grid::Grid;
use crate::level_kind::{KINDS, Level, LevelKind, Task, stem};
use crate::picture::{self, Marks, bounds};
use crate::screen::EditorScreen;
use crate::{EXTRA, folder_for, kind_for};

const SMALLEST_CARD: Vec2 = vec2(150.0, 130.0);
const TABS_WIDTH: f32 = 270.0;
const TITLE_HEIGHT: f32 = 22.0;
const NOTE_HEIGHT: f32 = 17.0;
const LARGEST_CELL: f32 = 20.0;
const QUESTION_MARK: TextStyle = TextStyle::bold(44.0, GOLD);

/// The level that a card opens. Drawings and files are identified by their file names.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Source {
    Drawing(String),
    Empty,
    Generated,
    File(String),
    BuiltIn(usize),
}

/// Finds the document to open in the page's next frame. If it finds none, the page stays open.
type DocumentFinder = Box<dyn FnOnce(&Profile) -> Option<Document>>;

pub(crate) struct StartPage {
    kind: &'static dyn LevelKind,
    sources: Vec<Source>,
    /// The level, or the error, of each card that is showing.
    previews: BTreeMap<Source, Result<Level, String>>,
    page: FolderPage,
    generator: Option<Task<Grid>>,
    pending: Option<DocumentFinder>,
    link: String,
}

impl StartPage {
    pub(crate) fn new(kind: &'static dyn LevelKind) -> Self {
        Self {
            kind,
            sources: Vec::new(),
            previews: BTreeMap::new(),
            page: FolderPage::new(Folder::Drawings, "Unsaved drawings are kept in"),
            generator: None,
            pending: None,
            link: format!("{}={}", EXTRA.link, kind.info().noun),
        }
    }

    /// Returns a start page that at once opens the document that `pending` finds. Going back from
    /// the editor then leads to the start page.
    pub(crate) fn opening(
        kind: &'static dyn LevelKind,
        pending: impl FnOnce(&Profile) -> Option<Document> + 'static,
    ) -> Box<dyn Screen> {
        Box::new(Self { pending: Some(Box::new(pending)), ..Self::new(kind) })
    }

    /// Opens a pasted or dropped file in the editor. Returns `None` if the editor cannot draw that
    /// kind of file. See [`Screen::open_level`].
    pub(crate) fn on_file(folder: Folder, name: &str, bytes: &[u8]) -> Option<Opened> {
        let edit = |document: Document| Self::opening(document.kind, |_| Some(document));
        Some(Document::open_file(kind_for(folder)?, name, bytes, edit))
    }

    /// Opens a level that was pasted as text. See [`Screen::open_text`].
    pub(crate) fn on_text(text: &str) -> Option<Opened> {
        let kind = kind_for(folder_for(text.as_bytes()))?;
        let name = format!("Pasted {}", kind.info().noun);
        let edit = move |document: Document| Self::opening(kind, |_| Some(document.into_unsaved()));
        let opened = Document::open_file(kind, &name, text.as_bytes(), edit);
        Some(opened.map_err(|error| format!("The pasted text is no share code, and {error}.")))
    }

    /// Opens the editor, and resets this page for when the player comes back.
    fn open(&mut self, document: Document) -> Next {
        *self = Self::new(document.kind);
        Next::Open(EditorScreen::open(document))
    }

    fn refresh_sources(&mut self, cx: &Context) {
        if self.page.look(cx).is_none() {
            return;
        }
        let info = self.kind.info();
        let mut drawings = cx.profile.drawings();
        drawings.retain(|drawing| drawing.starts_with(info.noun));
        self.sources = drawings.into_iter().map(Source::Drawing).collect();
        self.sources.extend([Source::Empty, Source::Generated]);
        self.sources.extend(cx.profile.files(info.folder).into_iter().map(Source::File));
        self.sources.extend((0..self.kind.built_in_count()).map(Source::BuiltIn));
    }

    fn read_file(&self, name: &str, profile: &Profile) -> Result<Vec<u8>, String> {
        let bytes = profile.read(self.kind.info().folder, name, MazeFile::MAX_BYTES);
        bytes.map_err(|error| error.to_string())
    }

    fn preview(&self, source: &Source, profile: &Profile) -> Result<Level, String> {
        match source {
            Source::Drawing(name) => Ok(Document::resume(name, profile)?.level()),
            Source::File(name) => self.kind.read(stem(name), &self.read_file(name, profile)?),
            Source::BuiltIn(index) => self.kind.built_in(*index).ok_or("there is no level".into()),
            Source::Empty | Source::Generated => Ok(Level::new("", self.kind.empty())),
        }
    }

    /// Returns the editor for a card. A generated level takes several frames, and is opened later.
    fn editor_for(&self, source: &Source, profile: &Profile) -> Opened {
        Ok(EditorScreen::open(match source {
            Source::File(name) => {
                let bytes = self.read_file(name, profile)?;
                return Document::open_file(self.kind, name, &bytes, EditorScreen::open);
            }
            Source::Drawing(name) => Document::resume(name, profile)?,
            Source::BuiltIn(_) => Document::new(self.kind, self.preview(source, profile)?),
            Source::Empty | Source::Generated => self.new_document(self.kind.empty(), profile),
        }))
    }

    /// Returns a new document, with a name that none of the player's files or drawings has.
    fn new_document(&self, grid: Grid, profile: &Profile) -> Document {
        let info = self.kind.info();
        let files = profile.files(info.folder);
        let stems = files.iter().map(|file| stem(file).to_owned());
        let taken: Vec<_> =
            stems.chain(Document::unsaved(profile).map(|document| document.name)).collect();
        let mut names = (1..).map(|number| format!("My {} {number}", info.noun));
        let name = names.find(|name| !taken.contains(name)).unwrap_or_default();
        Document::new(self.kind, Level::new(&name, grid))
    }

    /// Reads one missing preview. Reading only one in each frame keeps the frames short.
    fn read_previews(&mut self, shown: &[Source], profile: &Profile) {
        self.previews.retain(|source, _| shown.contains(source));
        if let Some(source) = shown.iter().find(|source| !self.previews.contains_key(source)) {
            self.previews.insert(source.clone(), self.preview(source, profile));
        }
    }

    fn card(&mut self, source: &Source, cell: Rect, cx: &mut Context) -> Option<Next> {
        let response = cx.ui.widget(cell, source);
        cx.ui.plate(cell, response, PANEL);
        self.draw_card(source, cell.shrink(GAP), &mut cx.ui.canvas);
        if let Source::Drawing(name) = source
            && self.page.is_picked(cell, response, &mut cx.ui)
        {
            return Some(self.page.ask_to_delete(name, "This drawing"));
        }
        if response.is_chosen && *source == Source::Generated {
            self.generator = Some(self.kind.generator(cx.fresh_seed()));
        } else if response.is_chosen {
            let editor = self.editor_for(source, &cx.profile);
            return cx.report("This level cannot be read", editor).map(Next::Open);
        }
        None
    }

    fn draw_card(&self, source: &Source, mut card: Rect, canvas: &mut Canvas) {
        let Some(preview) = self.previews.get(source) else { return };
        let (title, note) = match (source, preview) {
            (Source::Drawing(name) | Source::File(name), Err(_)) => {
                (name.as_str(), "cannot be read")
            }
            (Source::Drawing(_), Ok(level)) => (level.name.as_str(), "not saved: continue"),
            (Source::File(name), _) => (name.as_str(), "your own file"),
            (Source::BuiltIn(_), Ok(level)) => (level.name.as_str(), "start from a copy"),
            (Source::Generated, _) if self.generator.is_some() => ("Generated", "generating…"),
            (Source::Generated, _) => ("Generated", "different each time"),
            _ => ("Empty", "start from nothing"),
        };
        let color = if matches!(source, Source::Drawing(_)) { GOLD } else { DIM };
        canvas.text(card.cut_bottom(NOTE_HEIGHT), Align2::CENTER_CENTER, note, NOTE.colored(color));
        let line = card.cut_bottom(TITLE_HEIGHT);
        let fits = canvas.width_of(title, STRONG) <= line.width();
        let style = if fits { STRONG } else { TextStyle::bold(NOTE.size, INK) };
        canvas.text(line, Align2::CENTER_BOTTOM, title, style);
        canvas.rect(card, SMALL_GAP, NIGHT);
        match preview {
            _ if *source == Source::Generated => {
                canvas.lettering(card.center(), "?", QUESTION_MARK);
            }
            Ok(Level { grid, .. }) => {
                Frame::fit(bounds(grid), card, LARGEST_CELL, canvas.scale())
                    .enter(Vec2::ZERO, canvas);
                picture::draw(self.kind, grid, &Marks::default(), canvas);
                canvas.leave();
            }
            Err(error) => {
                canvas.paragraph(card, Align2::CENTER_CENTER, error, NOTE.colored(CORAL));
            }
        }
    }

    fn tabs(&mut self, bar: Rect, cx: &mut Context) {
        for (kind, cell) in KINDS.into_iter().zip(bar.cells(KINDS.len(), 1, SMALL_GAP)) {
            let noun = kind.info().noun;
            let response = cx.ui.widget(cell, noun);
            cx.ui.plate(cell, response, PANEL);
            let is_shown = noun == self.kind.info().noun;
            if is_shown && !response.is_lit {
                cx.ui.canvas.rect(cell, CORNER, LIT);
            }
            let style = STRONG.colored(if is_shown { GOLD } else { DIM });
            cx.ui.canvas.text(cell, Align2::CENTER_CENTER, &format!("A {noun}"), style);
            if response.is_chosen {
                *self = Self::new(kind);
            }
        }
    }
}

impl Screen for StartPage {
    fn frame(&mut self, cx: &mut Context) -> Option<Next> {
        if let Some(grid) = self.generator.as_mut().and_then(|generator| generator()) {
            let document = self.new_document(grid, &cx.profile).into_unsaved();
            return Some(self.open(document));
        }
        if let Some(document) = self.pending.take().and_then(|pending| pending(&cx.profile)) {
            return Some(self.open(document));
        }

        let Some(mut area) = self.page.begin("Draw", cx) else { return Some(Next::Back) };
        let tabs = FolderPage::cut_switches(&mut area, TABS_WIDTH, cx);
        self.refresh_sources(cx);
        let cells = area.cells_of_at_least(SMALLEST_CARD, GAP);
        // The drawings come first, and only they can be deleted here.
        let drawings = self.sources.iter().filter(|it| matches!(it, Source::Drawing(_))).count();
        let offered = if self.page.is_deleting() { drawings } else { self.sources.len() };
        let cards = self.page.pages.show(offered, cells);
        let shown: Vec<_> = cards.iter().map(|&(index, _)| self.sources[index].clone()).collect();
        self.read_previews(&shown, &cx.profile);
        let mut next = None;
        for (source, (_, cell)) in shown.iter().zip(cards) {
            next = self.card(source, cell, cx).or(next);
        }
        self.page.end(drawings > 0, cx);
        self.tabs(tabs, cx);
        next
    }

    fn link(&self) -> Option<&str> {
        Some(&self.link)
    }

    fn open_level(&self, folder: Folder, name: &str, bytes: &[u8]) -> Option<Opened> {
        Self::on_file(folder, name, bytes)
    }

    fn open_text(&self, text: &str) -> Option<Opened> {
        Self::on_text(text)
    }

    fn reappear(&mut self, _: &mut Context) {
        self.previews.clear();
        self.page.expect_changes();
    }
}
