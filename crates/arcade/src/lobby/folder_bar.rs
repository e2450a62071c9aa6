//! The foot of a list of files, which turns its pages and says how to add to it.

use profile::Folder;
use ui::theme::{GAP, NOTE};
use ui::{Align2, Cut, Pages, Rect};

use crate::Context;

/// Three lines, for a folder's path on an upright screen.
const PATH_HEIGHT: f32 = 54.0;
const OPEN_WIDTH: f32 = 120.0;

/// Cuts the bar's room off a page.
pub fn cut(page: &mut Rect, cx: &Context) -> Rect {
    let path_height = if has_path_below(cx) { PATH_HEIGHT } else { 0.0 };
    let bar = page.cut_bottom(cx.ui.canvas.button_height() + path_height);
    page.cut_bottom(GAP);
    bar
}

/// `lead` is the start of a sentence that the folder's path ends.
pub fn show(folder: Folder, lead: &str, pages: &mut Pages, mut bar: Rect, cx: &mut Context) {
    let room = if has_path_below(cx) {
        bar.cut_top(cx.ui.canvas.button_height())
    } else {
        bar.cut_right(Pages::WIDTH + GAP)
    };
    if let Some(location) = cx.profile.location(folder) {
        cx.ui.canvas.paragraph(bar, Align2::LEFT_CENTER, &format!("{lead} {location}"), NOTE);
    } else if cx.host.is_page() && cx.ui.button(bar.cut_left(OPEN_WIDTH), "Open a file") {
        cx.host.choose_file();
    }
    pages.turn(&mut cx.ui, room);
}

fn has_path_below(cx: &Context) -> bool {
    cx.ui.canvas.is_tall() && !cx.host.is_page()
}
