//! Copying what a friend can open: a share code, or on the site a link that holds it.

use engine::share::{self, ShareError};
use engine::{Recordable, Timeline};

use crate::Context;

impl Context {
    /// What a button says that copies a replay.
    pub(crate) fn copy_label(&self) -> &'static str {
        if self.host.is_page() { "Copy link" } else { "Copy code" }
    }

    /// Copies a line of play, up to its current tick.
    pub(crate) fn copy_replay<G: Recordable>(&mut self, timeline: &Timeline<G>, player: &str) {
        self.copy_code(share::replay_code(timeline, player));
    }

    /// Copies the level that has this file.
    pub fn copy_level(&mut self, file_name: &str, text: &str) {
        self.copy_code(share::level_code(file_name, text));
    }

    fn copy_code(&mut self, code: Result<String, ShareError>) {
        let code = match code {
            Ok(code) => code,
            Err(error) => return self.notices.push(format!("Nothing was copied: {error}.")),
        };
        match self.host.site() {
            Some(site) => self.copy(&format!("{site}#{code}"), "Link copied. Send it to a friend."),
            None => self.copy(&code, "Code copied. A friend can paste it on the menu."),
        }
    }

    /// The player gets the `notice` once the host says that the text is in the clipboard.
    pub(crate) fn copy(&mut self, text: &str, notice: &'static str) {
        self.copy_notice = notice;
        self.host.copy(text);
    }
}
