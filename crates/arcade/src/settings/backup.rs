//! The Backup page, which saves everything in one file, and merges such a file in.

use std::cmp::Reverse;

use profile::{Backup, Folder, Profile};
use ui::theme::{BODY, CORAL, GAP, MARGIN, NOTE, SMALL_GAP, TextStyle};
use ui::{Align2, Cut, Pages, Rect, vec2};

use super::WIDEST_COLUMN;
use crate::words::LONGEST_NAME;
use crate::{Confirm, Context, Next, Screen, shortened};

const PURPOSE: &str = "A backup is one file with your scores, medals, streak, replays, levels and \
                       settings. Restore it on another device to take them all with you.";
const MERGING: &str = "Restoring keeps the better score and medal, and removes nothing.";
const RISK: &str = "This browser may delete your progress. Safari does so after a week away. Save a \
                    backup, or add Tricade to the Home Screen and restore the backup there.";
const REMINDER: &str = "This browser may delete your progress. You can save a backup in Settings.";
const SECONDS_BETWEEN_LOOKS: f32 = 1.0;

pub(super) struct BackupPage;

impl Screen for BackupPage {
    fn frame(&mut self, cx: &mut Context) -> Option<Next> {
        let Some(page) = cx.ui.page("Backup") else { return Some(Next::Back) };
        let mut column = page.centered(vec2(WIDEST_COLUMN, page.height()));
        write_paragraph(PURPOSE, BODY, &mut column, cx);
        let [save, restore] = column.cut_top(cx.ui.canvas.button_height()).columns(SMALL_GAP);
        column.cut_top(GAP);
        write_paragraph(MERGING, NOTE, &mut column, cx);
        if is_at_risk(cx) {
            write_paragraph(RISK, BODY.colored(CORAL), &mut column, cx);
        }
        if cx.ui.button(save, "Save a backup") {
            match cx.profile.backup() {
                Ok(zip) => cx.save_download(&format!("tricade-{}.zip", cx.host.today()), &zip),
                Err(error) => cx.refuse(format!("No backup was made: {error}.")),
            }
        }
        if cx.ui.button(restore, "Restore a backup") {
            if cx.host.downloads().is_some() {
                return Some(Next::Open(Box::<BackupList>::default()));
            }
            cx.host.choose_file();
        }
        None
    }
}

fn write_paragraph(text: &str, style: TextStyle, column: &mut Rect, cx: &mut Context) {
    let height = cx.ui.canvas.measure(text, style, column.width()).y;
    cx.ui.canvas.paragraph(column.cut_top(height + MARGIN), Align2::LEFT_TOP, text, style);
}

/// The backups among the player's downloads, on a platform that has no file picker.
#[derive(Default)]
struct BackupList {
    names: Vec<String>,
    pages: Pages,
    seconds_to_next_look: f32,
}

impl Screen for BackupList {
    fn frame(&mut self, cx: &mut Context) -> Option<Next> {
        let Some(page) = cx.ui.page("Restore a backup") else { return Some(Next::Back) };
        let folder = cx.host.downloads()?;
        self.seconds_to_next_look -= cx.ui.seconds;
        if self.seconds_to_next_look <= 0.0 {
            self.seconds_to_next_look = SECONDS_BETWEEN_LOOKS;
            self.names = folder.list("").unwrap_or_default();
            self.names.retain(|name| is_named_like_backup(name));
            self.names.sort_by_cached_key(|name| Reverse(numbers_in(name)));
        }
        let place = folder.location("").unwrap_or("your downloads".into());
        let advice =
            format!("To list a backup here, put it in {place} and keep \"tricade\" in its name.");
        let mut column = page.centered(vec2(WIDEST_COLUMN, page.height()));
        write_paragraph(&advice, BODY, &mut column, cx);

        let row = vec2(column.width(), cx.ui.canvas.button_height());
        let footer = column.cut_bottom(row.y);
        column.cut_bottom(GAP);
        let mut chosen = None;
        for (index, cell) in
            self.pages.show(self.names.len(), column.cells_of_at_least(row, SMALL_GAP))
        {
            if cx.ui.button(cell, &self.names[index]) {
                chosen = Some(&self.names[index]);
            }
        }
        self.pages.turn(&mut cx.ui, footer);
        let name = chosen?;
        let bytes = cx.host.downloads()?.read(name, Backup::MAX_BYTES);
        offer_restore(name, &cx.report(name, bytes)??, cx)
    }
}

/// Returns the numbers in a backup's name: its date, and then its number within that day.
fn numbers_in(name: &str) -> Vec<u32> {
    name.split(|sign: char| !sign.is_ascii_digit()).filter_map(|word| word.parse().ok()).collect()
}

fn is_named_like_backup(name: &str) -> bool {
    let name = name.to_lowercase();
    name.contains("tricade") && name.ends_with(".zip")
}

/// Asks whether to restore a backup, or else tells the player what is wrong with the file.
pub(crate) fn offer_restore(name: &str, zip: &[u8], cx: &mut Context) -> Option<Next> {
    let name = shortened(name, LONGEST_NAME);
    let read = Backup::read(zip).map_err(|error| format!("{error}. Nothing was restored."));
    let backup = cx.report(&name, read)?;
    let text = format!("{name} holds {backup}. {MERGING}");
    Some(Confirm::ask("Restore this backup?", text, "Restore it", move |cx| {
        match cx.profile.restore(&backup) {
            Ok(restored) => cx.notices.push(restored.to_string()),
            Err(error) => cx.refuse(format!("The restore is not complete: {error}")),
        }
        Next::Back
    }))
}

/// Now and then, tells a player whose progress may be deleted how to keep it.
pub(crate) fn remind_of_risk(cx: &mut Context) {
    if is_at_risk(cx) && cx.host.take_storage_reminder() {
        cx.notices.push(REMINDER.into());
    }
}

/// Returns whether the player has something to lose, and the browser has refused to keep it. The
/// browser is asked no earlier than that, because Firefox passes the question on to the player.
fn is_at_risk(cx: &mut Context) -> bool {
    cx.host.is_page() && has_something_to_lose(&cx.profile) && cx.host.may_delete_storage()
}

fn has_something_to_lose(profile: &Profile) -> bool {
    let has_files = |folder| !profile.files(folder).is_empty();
    profile.boards().next().is_some()
        || profile.progress().medals().next().is_some()
        || [Folder::Mazes, Folder::Rooms, Folder::Fields, Folder::Drawings]
            .into_iter()
            .any(has_files)
}

#[cfg(test)]
mod tests {
    use super::numbers_in;

    #[test]
    fn a_later_backup_has_higher_numbers() {
        let endings = ["25.zip", "25 (2).zip", "25 (10).zip", "26.zip"];
        let numbers = endings.map(|ending| numbers_in(&format!("tricade-2026-12-{ending}")));
        assert!(numbers.is_sorted_by(|earlier, later| earlier < later));
    }
}
