//! A level file that someone may be editing.

use engine::decode_text;
use profile::Folder;

use crate::Context;

const SECONDS_BETWEEN_LOOKS: f32 = 0.5;

pub(crate) struct Source {
    pub(crate) name: String,
    folder: Folder,
    limit: usize,
    /// What the file held at the last look.
    bytes: Vec<u8>,
    look_in: f32,
}

impl Source {
    pub(super) fn new(folder: Folder, name: &str, bytes: &[u8], limit: usize) -> Self {
        Self { name: name.into(), folder, limit, bytes: bytes.into(), look_in: 0.0 }
    }

    /// The file's bytes, if they have changed since it was opened, or since the last answer.
    pub(crate) fn poll(&mut self, cx: &Context) -> Option<Vec<u8>> {
        self.look_in -= cx.ui.seconds;
        if self.look_in > 0.0 {
            return None;
        }
        self.look_in = SECONDS_BETWEEN_LOOKS;
        // While an editor saves, the file may be missing or empty for a moment.
        let bytes = cx.profile.read(self.folder, &self.name, self.limit).ok();
        let is_news =
            |bytes: &Vec<u8>| !bytes.is_empty() && decode_text(bytes) != decode_text(&self.bytes);
        self.bytes = bytes.filter(is_news)?;
        Some(self.bytes.clone())
    }
}
