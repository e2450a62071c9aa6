//! The header and the footer of any list of the player's files. They let the player turn pages, add
//! a file and delete a file. In each frame, a screen calls `begin`, draws its list, and calls
//! `end`.

use profile::Folder;
use ui::theme::{BORDER, CORAL, CORNER, GAP, NOTE, SMALL_GAP};
use ui::{Align2, Cut, Key, Pages, Rect, Response, Ui};

use super::confirm::Confirm;
use crate::words::LONGEST_NAME;
use crate::words::with_advice;
use crate::{Context, Next, shortened};

/// The height of three lines of text, which a folder's path takes on an upright screen.
const PATH_HEIGHT: f32 = 54.0;
const BUTTON_WIDTH: f32 = 120.0;
/// The Draw button takes at most this share of the row that also holds the "Open a file" button.
const DRAW_SHARE: f32 = 0.38;
const SECONDS_BETWEEN_LOOKS: f32 = 1.0;
const SCORES_STAY: &str = "Its high scores and their replays are kept.";

/// The header and the footer around a list of files.
pub struct FolderPage {
    /// The page of the list that is showing.
    pub pages: Pages,
    pub(crate) folder: Folder,
    /// The words that the footer shows in front of the folder's path.
    path_label: &'static str,
    /// Whether choosing a file deletes it.
    is_deleting: bool,
    footer: Rect,
    /// The seconds until the folder is listed again.
    seconds_to_next_look: f32,
    has_editor: bool,
}

impl FolderPage {
    /// Makes a page for a folder. The footer shows `path_label`, followed by the folder's path.
    pub fn new(folder: Folder, path_label: &'static str) -> Self {
        Self {
            pages: Pages::default(),
            folder,
            path_label,
            is_deleting: false,
            footer: Rect::ZERO,
            seconds_to_next_look: 0.0,
            has_editor: false,
        }
    }

    /// Sets whether the footer has a Draw button, which opens the editor.
    pub fn with_editor(self) -> Self {
        Self { has_editor: true, ..self }
    }

    /// Call this in each frame. Once a second, this method returns the names of the folder's files,
    /// which may have changed.
    pub fn look(&mut self, cx: &Context) -> Option<Vec<String>> {
        self.seconds_to_next_look -= cx.ui.seconds;
        if self.seconds_to_next_look > 0.0 {
            return None;
        }
        self.seconds_to_next_look = SECONDS_BETWEEN_LOOKS;
        Some(cx.profile.files(self.folder))
    }

    /// Draws the header, and returns the rectangle for the list. Returns `None` if the player goes
    /// back.
    pub fn begin(&mut self, title: &str, cx: &mut Context) -> Option<Rect> {
        if self.is_deleting && cx.ui.input.take_key(&[Key::Escape]) {
            self.is_deleting = false;
        }
        let mut page = cx.ui.page(if self.is_deleting { "Pick to delete" } else { title })?;
        show_trouble(&mut page, cx);
        let path_height = if has_path_below(cx) { PATH_HEIGHT } else { 0.0 };
        self.footer = page.cut_bottom(cx.ui.canvas.button_height() + path_height);
        page.cut_bottom(GAP);
        Some(page)
    }

    /// Returns the rectangle for a row of switches. The row is in the header and `width` wide. On
    /// an upright screen the header is too narrow, so the row is cut off the top of `list`.
    pub fn cut_switches(list: &mut Rect, width: f32, cx: &Context) -> Rect {
        if cx.ui.canvas.is_tall() {
            let row = list.cut_top(cx.ui.canvas.button_height());
            list.cut_top(GAP);
            return row;
        }
        let corner = cx.ui.page_corner();
        corner.with_max_x(corner.left() - GAP).with_min_x(corner.left() - GAP - width)
    }

    /// Returns whether choosing a file deletes it. The screen should then offer nothing else.
    pub fn is_deleting(&self) -> bool {
        self.is_deleting
    }

    /// Makes the page list its folder again in the next frame, as files may have come or gone.
    pub fn expect_changes(&mut self) {
        self.seconds_to_next_look = 0.0;
    }

    /// Call this for each file that is shown. Returns whether the player has picked that file to
    /// delete.
    pub fn is_picked(&self, cell: Rect, response: Response, ui: &mut Ui) -> bool {
        if self.is_deleting && !response.is_lit {
            ui.canvas.outline(cell, CORNER, BORDER, CORAL);
        }
        let is_picked = self.is_deleting && response.is_chosen;
        let is_delete_pressed = response.is_lit && ui.input.take_key(&[Key::Delete]);
        is_picked || is_delete_pressed
    }

    /// Asks the player whether to delete a file. `name` is the file's name, and `known_as` is the
    /// name that the player sees in the question.
    pub fn ask_to_delete(&mut self, name: &str, known_as: &str) -> Next {
        self.expect_changes();
        let (folder, name) = (self.folder, name.to_owned());
        let (title, scores) = match folder {
            Folder::Replays => ("Delete this replay?", "Any high score that it set is kept."),
            Folder::Rooms => ("Delete this room?", SCORES_STAY),
            Folder::Fields => ("Delete this field?", SCORES_STAY),
            Folder::Drawings => ("Delete this drawing?", "Any file saved from it is kept."),
            _ => ("Delete this maze?", SCORES_STAY),
        };
        let text =
            format!("{} will be deleted for good. {scores}", shortened(known_as, LONGEST_NAME));
        Confirm::ask(title, text, "Delete it", move |cx| {
            if let Err(error) = cx.profile.delete(folder, &name) {
                cx.refuse(format!("{name} cannot be deleted: {error}."));
            }
            Next::Back
        })
    }

    /// Draws the footer. If there are files, this also draws the button that starts and ends
    /// deleting.
    pub fn end(&mut self, has_files: bool, cx: &mut Context) -> Option<Next> {
        let mut path = self.footer;
        let mut buttons = path.cut_top(cx.ui.canvas.button_height());
        let page_buttons = buttons.cut_right(Pages::WIDTH + SMALL_GAP);
        let next = self.draw_button(&mut buttons, cx);
        if let Some(location) = cx.profile.location(self.folder) {
            let room = if has_path_below(cx) { path } else { buttons };
            let text = format!("{} {location}", self.path_label);
            cx.ui.canvas.paragraph(room, Align2::LEFT_CENTER, &text, NOTE);
        } else if cx.host.is_page() {
            let button = buttons.cut_left(BUTTON_WIDTH.min(buttons.width()));
            if cx.ui.button(button, "Open a file") {
                cx.host.choose_file();
            }
        }
        self.pages.turn(&mut cx.ui, page_buttons);

        let label = if self.is_deleting { "Done" } else { "Delete" };
        if !has_files {
            self.is_deleting = false;
        } else if cx.ui.button_as(cx.ui.page_corner(), label, "deleting") {
            self.is_deleting = !self.is_deleting;
            self.pages = Pages::default();
        }
        next
    }

    fn draw_button(&mut self, row: &mut Rect, cx: &mut Context) -> Option<Next> {
        if !self.has_editor {
            return None;
        }
        let button = row.cut_left(BUTTON_WIDTH.min(DRAW_SHARE * row.width()));
        row.cut_left(SMALL_GAP);
        let next = cx.ui.button(button, "Draw").then_some(Next::Editor(self.folder))?;
        self.expect_changes();
        Some(next)
    }
}

fn has_path_below(cx: &Context) -> bool {
    cx.ui.canvas.is_tall() && !cx.host.is_page()
}

/// While saving fails, shows the reason at the top of the page.
pub(crate) fn show_trouble(page: &mut Rect, cx: &mut Context) {
    let Some(error) = cx.profile.trouble() else { return };
    let text = format!("Some data is not saved: {}", with_advice(error));
    let style = NOTE.colored(CORAL);
    let height = cx.ui.canvas.measure(&text, style, page.width()).y;
    cx.ui.canvas.paragraph(page.cut_top(height + GAP), Align2::LEFT_TOP, &text, style);
}
