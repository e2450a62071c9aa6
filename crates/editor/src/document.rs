//! The level that is open in the editor: its name, its undo history, and the file it came from.
//!
//! While the level has unsaved changes, the profile stores it as a [`Drawing`], so that the player
//! can resume it later. This module converts between the two.

use std::rc::Rc;

use arcade::{Opened, Screen};
use profile::{Autosave, Drawing, Profile, Storage};

use crate::grid::{Grid, START};
use crate::history::History;
use crate::level_kind::{KINDS, Level, LevelKind};

pub(crate) struct Document {
    pub(crate) kind: &'static dyn LevelKind,
    pub(crate) name: String,
    pub(crate) history: History,
    /// The level as it was when it was opened or last saved.
    pub(crate) saved: Level,
    /// The name of the file that holds `saved`, if there is one.
    pub(crate) file: Option<String>,
    /// The folder of the file that was given to `tricade edit`. Exports go there.
    pub(crate) export_folder: Option<Rc<dyn Storage>>,
    /// What was odd about the file, until the player has been told.
    pub(crate) warnings: Vec<String>,
    pub(crate) autosave: Autosave,
    /// The level as it was last given to the autosave, or `None` if nothing was unsaved then.
    autosaved: Option<Level>,
}

impl Document {
    pub(crate) fn new(kind: &'static dyn LevelKind, level: Level) -> Self {
        Self {
            kind,
            name: level.name.clone(),
            history: History::new(level.grid.clone()),
            saved: level,
            file: None,
            export_folder: None,
            warnings: Vec::new(),
            autosave: Autosave::begin(),
            autosaved: None,
        }
    }

    /// Reads a file, and returns the screen that `edit` makes for its document. A page that asks
    /// about the file may come first.
    pub(crate) fn open_file(
        kind: &'static dyn LevelKind,
        file: &str,
        bytes: &[u8],
        edit: impl Fn(Self) -> Box<dyn Screen> + 'static,
    ) -> Opened {
        let edit_level = move |file: &str, level, warnings| {
            edit(Self { file: Some(file.into()), warnings, ..Self::new(kind, level) })
        };
        kind.open(file, bytes, Box::new(edit_level))
    }

    /// Returns the same level as unsaved work, for a level that could not be opened again.
    pub(crate) fn into_unsaved(self) -> Self {
        let saved = Level { grid: self.kind.empty(), ..self.saved };
        Self { saved, file: None, ..self }
    }

    /// Returns the name of the level's file, unless the level has been renamed since.
    pub(crate) fn own_file(&self) -> Option<&str> {
        self.file.as_deref().filter(|_| self.name == self.saved.name)
    }

    /// Returns the kind of level that a drawing's file name, or a link to the drawing, starts with.
    pub(crate) fn kind_of(file: &str) -> Option<&'static dyn LevelKind> {
        KINDS.into_iter().find(|kind| file.starts_with(kind.info().noun))
    }

    /// Continues the drawing in a file. The saved level does not become an undo step, because one
    /// undo too many would then discard the whole drawing.
    pub(crate) fn resume(file: &str, profile: &Profile) -> Result<Self, String> {
        let kind = Self::kind_of(file).ok_or("the drawing is no maze, room or field")?;
        let drawing = profile.drawing(file).map_err(|error| error.to_string())?;
        let autosave = Autosave::resume(file, drawing.clone());
        let Drawing {
            name, hint, rows, file, saved_name, saved_rows, options, saved_options, ..
        } = drawing;
        let saved_grid = checked_grid(&saved_rows, kind)?.with_options(&saved_options);
        let saved = Level { name: saved_name, hint, grid: saved_grid };
        let history = History::new(checked_grid(&rows, kind)?.with_options(&options));
        let mut document = Self { name, history, file, autosave, ..Self::new(kind, saved) };
        document.autosaved = Some(document.level());
        Ok(document)
    }

    /// Returns the drawings that can be resumed, newest first.
    pub(crate) fn unsaved(profile: &Profile) -> impl Iterator<Item = Self> {
        profile.drawings().into_iter().filter_map(|file| Self::resume(&file, profile).ok())
    }

    /// Returns whether both documents were opened from the same file with the same contents.
    pub(crate) fn has_same_origin(&self, other: &Self) -> bool {
        self.file == other.file && self.saved == other.saved
    }

    /// Returns the level as of the last finished edit.
    pub(crate) fn level(&self) -> Level {
        let grid = self.history.committed().clone();
        Level { name: self.name.clone(), hint: self.saved.hint.clone(), grid }
    }

    pub(crate) fn has_changed(&self) -> bool {
        self.level() != self.saved
    }

    /// Stores the drawing if the level has changed since the last call.
    pub(crate) fn autosave_if_edited(&mut self, profile: &mut Profile) {
        if self.autosaved != self.has_changed().then(|| self.level()) {
            self.autosave_now(profile);
        }
    }

    /// Stores the drawing, or removes it if nothing is unsaved.
    pub(crate) fn autosave_now(&mut self, profile: &mut Profile) {
        self.autosaved = self.has_changed().then(|| self.level());
        let drawing = self.has_changed().then(|| self.to_drawing());
        self.autosave.update(profile, drawing).expect("a kind's noun is a word");
    }

    fn to_drawing(&self) -> Drawing {
        let mut drawing = Drawing::default();
        drawing.kind = self.kind.info().noun.into();
        drawing.name = self.name.clone();
        drawing.hint = self.saved.hint.clone();
        drawing.rows = self.history.committed().rows();
        drawing.file = self.file.clone();
        drawing.saved_name = self.saved.name.clone();
        drawing.saved_rows = self.saved.grid.rows();
        drawing.options = self.history.committed().options.to_string();
        drawing.saved_options = self.saved.grid.options.to_string();
        drawing
    }
}

/// Turns stored rows into a grid, after checking that the editor could have drawn them.
fn checked_grid(rows: &[String], kind: &dyn LevelKind) -> Result<Grid, String> {
    let info = kind.info();
    let sides = 1..=info.longest_side as usize;
    let is_piece = |symbol: u8| info.pieces.iter().any(|piece| piece.symbol == symbol);
    let is_row = |row: &String| row.len() == rows[0].len() && row.bytes().all(is_piece);
    let is_grid = sides.contains(&rows.len()) && sides.contains(&rows[0].len());
    let starts = rows.concat().matches(char::from(START)).count();
    if is_grid && rows.iter().all(is_row) && starts <= 1 {
        Ok(Grid::from_rows(rows, info.ground))
    } else {
        Err(format!("the rows do not make a valid {}", info.noun))
    }
}
