//! Internal to Tricade: nothing here is a public API, and any of it may change.
//!
//! The level editor. Mazes, rooms and fields share all of its code, except for a [`LevelKind`] each.
//!
//! The `StartPage` opens a level as a `Document`, and the `EditorScreen` edits it. In each frame
//! the `Brush` turns input into edits of the document's `Grid`, the `SolverCheck` analyzes the
//! grid, and the `picture` module draws both through the `Camera`:
//!
//! ```text
//! keys and pointers -> Brush -> Grid -> SolverCheck -> Analysis
//!                                 \-> picture <----------/
//! ```
//!
//! The editor holds no game rules. It asks each game's crate whether and how a level can be won.

mod brush;
mod camera;
mod document;
mod fields;
mod grid;
mod history;
mod level_kind;
mod mazes;
mod output;
mod picture;
mod rooms;
mod save_dialog;
mod screen;
mod size_panel;
mod solver_check;
mod start_page;
mod toolbox;

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::rc::Rc;

use arcade::{Extra, Opened, Screen};
use document::Document;
use engine::share::SharedFile;
use level_kind::{KINDS, LevelKind};
use maze::MazeFile;
use mazes::Mazes;
use profile::{Folder, Storage};
use start_page::StartPage;

/// The editor's entry in the menu, and the name of its link.
pub const EXTRA: Extra =
    Extra { label: "Create", link: "edit", is_on_menu: true, open: follow_link };

/// Returns the editor's start page, set to the kind of level that is stored in `folder`.
pub fn start_page(folder: Folder) -> Box<dyn Screen> {
    Box::new(StartPage::new(kind_for(folder).unwrap_or(&Mazes)))
}

/// Opens the link `edit=VALUE`. The value is a kind of level (`room`) or a drawing (`room-3`).
fn follow_link(value: &str) -> Box<dyn Screen> {
    let kind = Document::kind_of(value).unwrap_or(&Mazes);
    let file = format!("{value}.json");
    StartPage::opening(kind, move |profile| Document::resume(&file, profile).ok())
}

/// Opens the editor on a file, a share code or a link. With no argument, opens the newest drawing.
/// Exports go to `folder`, if one is given.
pub fn open_editor(argument: Option<&Path>, folder: Option<impl Storage + 'static>) -> Opened {
    let Some(path) = argument else {
        return Ok(StartPage::opening(&Mazes, |profile| Document::unsaved(profile).next()));
    };
    let (name, bytes) = read(path)?;
    let in_file = |cause: String| format!("{name}: {cause}");
    let kind = kind_for(folder_for(&bytes));
    let kind = kind.ok_or_else(|| in_file("the editor does not draw this kind of level".into()))?;
    let folder = folder.map(|folder| Rc::new(folder) as Rc<dyn Storage>);
    let edit = move |opened: Document| {
        let folder = folder.clone();
        StartPage::opening(kind, |profile| {
            let resumed = Document::unsaved(profile).find(|it| it.has_same_origin(&opened));
            let mut document = resumed.unwrap_or(opened);
            document.export_folder = folder;
            Some(document)
        })
    };
    Document::open_file(kind, &name, &bytes, edit).map_err(in_file)
}

/// Returns the folder for a level's file. A file that no game claims is taken for a maze.
fn folder_for(bytes: &[u8]) -> Folder {
    views::GAMES.iter().find_map(|game| game.folder_for(bytes)).unwrap_or(Folder::Mazes)
}

fn kind_for(folder: Folder) -> Option<&'static dyn LevelKind> {
    KINDS.into_iter().find(|kind| kind.info().folder == folder)
}

/// Returns the name and bytes of the file at `path`, or of the file inside a share code or link.
fn read(path: &Path) -> Result<(String, Vec<u8>), String> {
    if let Some(shared) = SharedFile::in_argument(path).map_err(|error| error.to_string())? {
        return Ok((shared.name, shared.text.into()));
    }
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MazeFile::MAX_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| format!("{}: this file cannot be read: {error}", path.display()))?;
    Ok((path.file_name().unwrap_or_default().display().to_string(), bytes))
}
