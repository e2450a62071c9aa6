//! Copying what a friend can open: a share code, or on the site a link that holds it.

use engine::{Recordable, Timeline, share};

use crate::Context;

impl Context {
    /// What a button says that copies a replay.
    pub(crate) fn copy_label(&self) -> &'static str {
        if self.host.is_page() { "Copy link" } else { "Copy code" }
    }

    /// Copies a line of play, up to its current tick.
    pub(crate) fn copy_replay<G: Recordable>(&mut self, timeline: &Timeline<G>, player: &str) {
        match share::replay_code(timeline, player) {
            Ok(code) => self.copy_code(&code),
            Err(error) => self.notices.push(format!("Nothing was copied: {error}.")),
        }
    }

    fn copy_code(&mut self, code: &str) {
        match self.host.site() {
            Some(site) => self.copy(&format!("{site}#{code}"), "Link copied. Send it to a friend."),
            None => self.copy(code, "Code copied. A friend can paste it on the menu."),
        }
    }

    /// The player gets the `notice` once the host says that the text is in the clipboard.
    pub(crate) fn copy(&mut self, text: &str, notice: &'static str) {
        self.copy_notice = notice;
        self.host.copy(text);
    }
}
