//! The page of settings. Each change is stored at once.

pub(crate) mod backup;
pub(crate) mod keys;

use ui::theme::{CORAL, NOTE, SMALL_GAP};
use ui::{Align2, Cut, Rect, vec2};

use crate::parts::folder_page::show_trouble;
use crate::parts::name_field::name_field;
use crate::{Context, Next, Screen, sound};
use backup::BackupPage;
use keys::KeysPage;

const ROWS: u8 = 9;
const WIDEST_COLUMN: f32 = 460.0;
const FULL_SPEED: u32 = 100;
const HALF_SPEED: u32 = 50;

pub(crate) struct SettingsPage;

impl Screen for SettingsPage {
    fn frame(&mut self, cx: &mut Context) -> Option<Next> {
        let Some(mut page) = cx.ui.page("Settings") else { return Some(Next::Back) };
        show_trouble(&mut page, cx);
        let has_fullscreen = cx.host.has_fullscreen();
        let mut rows = rows(page, ROWS, cx).into_iter();
        let old = cx.settings().clone();
        name_field(rows.next()?, cx);
        if let Some(volume) = cx.ui.slider(rows.next()?, "Volume", old.volume, 0..=100) {
            cx.profile.change_settings(|settings| settings.volume = volume);
            cx.sounds.push(sound::CHIME);
        }
        if let Some(music) = cx.ui.slider(rows.next()?, "Music", old.music, 0..=100) {
            cx.profile.change_settings(|settings| settings.music = music);
            cx.sounds.push(sound::CHIME.as_music());
        }
        let row = rows.next()?;
        let [mute, fullscreen] = if has_fullscreen { row.columns(SMALL_GAP) } else { [row; 2] };
        if cx.ui.switch(mute, "Mute", old.muted) {
            cx.profile.change_settings(|settings| settings.muted = !old.muted);
        }
        if has_fullscreen && cx.ui.switch(fullscreen, "Fullscreen", cx.is_fullscreen()) {
            cx.toggle_fullscreen();
        }
        if cx.ui.switch(rows.next()?, "Reduced motion", old.reduced_motion) {
            cx.profile.change_settings(|settings| settings.reduced_motion = !old.reduced_motion);
        }
        if cx.ui.switch(rows.next()?, "Dead-end notice", old.dead_end_notice) {
            cx.profile.change_settings(|settings| settings.dead_end_notice = !old.dead_end_notice);
        }
        let [keys, backup] = rows.next()?.columns(SMALL_GAP);
        let wants_keys = cx.ui.button(keys, "Change the keys");
        let wants_backup = cx.ui.button(backup, "Backup");
        if let Some(speed) =
            cx.ui.slider(rows.next()?, "Game speed", old.speed, HALF_SPEED..=FULL_SPEED)
        {
            cx.profile.change_settings(|settings| settings.speed = speed);
        }
        let style = if old.speed < FULL_SPEED { NOTE.colored(CORAL) } else { NOTE };
        let remark = "Games below 100% speed count as practice.";
        cx.ui.canvas.text(rows.next()?, Align2::CENTER_TOP, remark, style);
        if wants_backup {
            return Some(Next::Open(Box::new(BackupPage)));
        }
        wants_keys.then(|| Next::Open(Box::<KeysPage>::default()))
    }
}

/// Returns the place of each setting. The settings stand in one column, or in two on a low screen.
fn rows(mut page: Rect, count: u8, cx: &Context) -> Vec<Rect> {
    if cx.ui.pads_length(count) <= page.height() {
        let column = page.cut_top(cx.ui.pads_length(count));
        return column.centered(vec2(WIDEST_COLUMN, column.height())).cells(
            1,
            count.into(),
            SMALL_GAP,
        );
    }
    let per_column = count.div_ceil(2);
    let columns: [Rect; 2] = page.cut_top(cx.ui.pads_length(per_column)).columns(2.0 * SMALL_GAP);
    columns.map(|column| column.cells(1, per_column.into(), SMALL_GAP)).concat()
}
