//! The [`Host`] for a web page. Each method calls a service of the page's script, which handles the
//! address, the player's files, the clipboard and Web Audio.

use arcade::sound::Sound;
use arcade::{Clipboard, Host, LocalTime};
use profile::Day;
use ui::{Brand, Button, GamepadId, GamepadReport, vec2};

use super::bridge::{call, is_true, text};

#[derive(Default)]
pub struct Page {
    /// The sounds whose clips the script has been given, in the script's order.
    sounds: Vec<Sound>,
    gain: Option<f32>,
}

impl Page {
    /// Returns the number by which the script knows a sound's clip. A new sound's clip is sent
    /// first.
    fn clip_number(&mut self, sound: Sound) -> usize {
        if let Some(number) = self.sounds.iter().position(|&other| other == sound) {
            return number;
        }
        let bytes: Vec<u8> = sound.clip().into_iter().flat_map(f32::to_le_bytes).collect();
        let _ = call("addClip", &arcade::sound::SAMPLE_RATE.to_string(), &bytes);
        self.sounds.push(sound);
        self.sounds.len() - 1
    }
}

impl Host for Page {
    fn local_time(&self) -> LocalTime {
        let answer = text("localTime", "").and_then(|json| serde_json::from_str(&json).ok());
        let (date, utc_offset, seconds_left) = answer.unwrap_or_default();
        LocalTime { today: Day::of_seed(date).unwrap_or(Day::at(0)), utc_offset, seconds_left }
    }

    fn is_page(&self) -> bool {
        true
    }

    fn poll_gamepads(&mut self) -> Vec<(GamepadId, GamepadReport)> {
        let json = text("gamepadChanges", "").unwrap_or_default();
        let changes: Vec<(GamepadId, String, f32, f32)> =
            serde_json::from_str(&json).unwrap_or_default();
        let report = |kind: &str, one: f32, other: f32| match kind {
            "connected" => Some(GamepadReport::Connected(Brand::of_vendor(one as u16))),
            "disconnected" => Some(GamepadReport::Disconnected),
            "stick" => Some(GamepadReport::Stick(vec2(one, other))),
            _ => Some(GamepadReport::Button(
                (*Button::STANDARD_LAYOUT.get(one as usize)?)?,
                other > 0.0,
            )),
        };
        changes
            .into_iter()
            .filter_map(|(id, kind, one, other)| Some((id, report(&kind, one, other)?)))
            .collect()
    }

    fn play(&mut self, sounds: &[Sound], gain: f32) {
        if self.gain != Some(gain) {
            self.gain = Some(gain);
            text("setGain", &gain.to_string());
        }
        for &sound in sounds {
            text("playClip", &self.clip_number(sound).to_string());
        }
    }

    fn has_fullscreen(&self) -> bool {
        is_true("hasFullscreen")
    }

    fn set_fullscreen(&mut self, is_on: bool) {
        text(if is_on { "enterFullscreen" } else { "leaveFullscreen" }, "");
    }

    fn is_fullscreen(&self) -> Option<bool> {
        Some(is_true("isFullscreen"))
    }

    fn set_address(&mut self, ending: &str, depth: usize) {
        let _ = call("setAddress", ending, depth.to_string().as_bytes());
    }

    fn ask(&mut self, question: &str, usual: &str) -> Option<String> {
        String::from_utf8(call("ask", question, usual.as_bytes()).ok()??).ok()
    }

    fn choose_file(&mut self) {
        text("chooseFile", "");
    }

    fn take_file(&mut self) -> Option<(String, Vec<u8>)> {
        let name = text("nextFileName", "")?;
        Some((name, call("takeFile", "", b"").ok()??))
    }

    fn download(&mut self, name: &str, bytes: &[u8]) {
        let _ = call("download", name, bytes);
    }

    fn has_share_sheet(&self) -> bool {
        is_true("hasShareSheet")
    }

    fn send_text(&mut self, words: &str) {
        text("sendText", words);
    }

    fn send_file(&mut self, name: &str, bytes: &[u8]) {
        let _ = call("sendFile", name, bytes);
    }

    fn may_delete_storage(&mut self) -> bool {
        is_true("mayDeleteStorage")
    }

    fn take_storage_reminder(&mut self) -> bool {
        is_true("takeStorageReminder")
    }

    fn site(&self) -> Option<String> {
        text("site", "")
    }

    fn copy(&mut self, words: &str) {
        text("copy", words);
    }

    fn paste(&mut self) {
        text("paste", "");
    }

    fn take_clipboard(&mut self) -> Option<Clipboard> {
        let news = text("takeClipboardNews", "")?;
        Some(match news.split_once(' ')? {
            ("copied", _) => Clipboard::Copied,
            ("pasted", words) => Clipboard::Pasted(words.into()),
            ("followed", ending) => Clipboard::Followed(ending.into()),
            (_, message) => Clipboard::Failed(message.into()),
        })
    }
}
