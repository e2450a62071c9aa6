//! The foot of a list of files, which says how to add to it.

use epaint::Rect;
use epaint::emath::Align2;
use profile::Folder;

use crate::context::Context;
use crate::host;
use crate::theme::{BUTTON_HEIGHT, GAP, NOTE};
use crate::ui::{Cut, Pages};

pub fn height(cx: &Context) -> f32 {
    if cx.canvas.is_tall() && !host::IS_BROWSER { BUTTON_HEIGHT + 54.0 } else { BUTTON_HEIGHT }
}

/// The answer is the room for the list's page buttons.
pub fn draw(folder: Folder, lead: &str, mut bar: Rect, cx: &mut Context) -> Rect {
    let room = if bar.height() > BUTTON_HEIGHT + 1.0 {
        bar.cut_top(BUTTON_HEIGHT)
    } else {
        bar.cut_right(Pages::WIDTH + GAP)
    };
    if let Some(location) = cx.profile.location(folder) {
        cx.canvas.paragraph(bar, Align2::LEFT_CENTER, &format!("{lead} {location}"), NOTE);
    } else if host::IS_BROWSER && cx.button(bar.cut_left(130.0), "Open a file") {
        host::choose_file();
    }
    room
}
