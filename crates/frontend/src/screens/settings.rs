//! The settings, which are stored as they are changed.

use epaint::Rect;
use epaint::emath::Align2;

use super::{Next, Screen};
use crate::context::Context;
use crate::input::{Event, KeyCode};
use crate::keys::{Action, BINDINGS, caption};
use crate::sound::Sound;
use crate::theme::{BODY, CORAL, GAP, NOTE};
use crate::ui::Cut;

#[derive(Default)]
pub struct SettingsPage {
    /// The binding and the slot that wait for a key.
    listening: Option<(usize, usize)>,
}

impl Screen for SettingsPage {
    fn frame(&mut self, cx: &mut Context) -> Option<Next> {
        self.take_new_key(cx);
        let Some(mut page) = cx.page("Settings") else { return Some(Next::Back) };
        let mut page =
            page.cut_top(page.height().min(if cx.canvas.is_tall() { 760.0 } else { 440.0 }));
        let [general, keys] = if cx.canvas.is_tall() {
            [page.cut_top(page.height() * 0.4), page]
        } else {
            page.columns(3.0 * GAP)
        };
        draw_general(general, cx);
        self.draw_keys(keys, cx);
        None
    }
}

fn draw_general(mut area: Rect, cx: &mut Context) {
    let mut area = area.cut_top(area.height().min(300.0));
    let note = area.cut_bottom(26.0);
    let [name, volume, mute, fullscreen, motion, speed] = area.rows(4.0);
    let old = cx.settings().clone();
    cx.name_field(name);
    if let Some(volume) = cx.slider(volume, "Volume", old.volume, 0..=100) {
        cx.profile.change_settings(|settings| settings.volume = volume);
        cx.sounds.push(Sound::Treasure);
    }
    if cx.switch(mute, "Mute", old.muted) {
        cx.profile.change_settings(|settings| settings.muted = !old.muted);
    }
    if cx.switch(fullscreen, "Fullscreen", old.fullscreen) {
        cx.profile.change_settings(|settings| settings.fullscreen = !old.fullscreen);
    }
    if cx.switch(motion, "Reduced motion", old.reduced_motion) {
        cx.profile.change_settings(|settings| settings.reduced_motion = !old.reduced_motion);
    }
    if let Some(speed) = cx.slider(speed, "Game speed", old.speed, 50..=100) {
        cx.profile.change_settings(|settings| settings.speed = speed);
    }
    let style = if old.speed < 100 { NOTE.colored(CORAL) } else { NOTE };
    cx.canvas.text(note, Align2::CENTER_CENTER, "Games below 100% speed count as practice.", style);
}

impl SettingsPage {
    fn take_new_key(&mut self, cx: &mut Context) {
        let Some((binding, slot)) = self.listening else { return };
        match cx.input.event.take() {
            Some(Event::Key(KeyCode::Escape, 0)) if BINDINGS[binding].action != Action::Pause => {}
            Some(Event::Press) => {}
            Some(Event::Key(KeyCode::Unknown, 0)) => {
                cx.notices.push("That key has no name here. Try another.".into());
            }
            Some(Event::Key(key, 0)) => {
                let mut changed = cx.settings().clone();
                match BINDINGS[binding].rebind(slot, key, &mut changed) {
                    Ok(other) => {
                        cx.profile
                            .change_settings(|settings| settings.keys.clone_from(&changed.keys));
                        cx.notices.extend(
                            other.map(|title| format!("That key was taken from \"{title}\".")),
                        );
                    }
                    Err(other) => cx.notices.push(format!("That is the only key for \"{other}\".")),
                }
            }
            _ => return,
        }
        self.listening = None;
        cx.input.stop_repeating();
    }

    fn draw_keys(&mut self, area: Rect, cx: &mut Context) {
        let rows = area.cells(1, BINDINGS.len() + 1, 3.0);
        for ((index, binding), &(mut row)) in BINDINGS.iter().enumerate().zip(&rows) {
            let keys: Vec<_> = binding.keys(cx.settings()).into_iter().map(caption).collect();
            for (slot, cell) in row.cut_right(206.0).columns::<2>(4.0).into_iter().enumerate() {
                let is_listening = self.listening == Some((index, slot));
                let label = if is_listening {
                    "Press a key"
                } else {
                    keys.get(slot).map_or("–", String::as_str)
                };
                if cx.button_as(cell, label, (index, slot)) {
                    self.listening = Some((index, slot));
                }
            }
            cx.canvas.text(row, Align2::LEFT_CENTER, binding.title, BODY);
        }
        if cx.button({ rows[BINDINGS.len()] }.cut_right(206.0), "Reset keys") {
            cx.profile.change_settings(|settings| settings.keys.clear());
        }
    }
}
