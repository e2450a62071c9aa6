//! A dialog that the game opens by itself comes while the player is still tapping or firing. So it
//! takes no answer until they have stopped for a moment.

use ui::{Event, Key, Ui};

const SHORTEST_SECONDS: f32 = 0.7;
/// Taps that are further apart than this have no rhythm that could run on.
const SLOWEST_RHYTHM_SECONDS: f32 = 1.5;
/// The player has stopped once this many of their usual gaps have passed without a tap.
const GAPS: f32 = 1.5;

#[derive(Default)]
pub(super) struct Lull {
    /// The time between the last two taps in the game, if they had a rhythm.
    gap_seconds: f32,
    seconds_since_tap: f32,
    /// For how long the dialog has had no answer.
    quiet_seconds: f32,
    has_come: bool,
}

impl Lull {
    /// Call it in each frame that has no such dialog.
    pub(super) fn watch_play(&mut self, ui: &Ui) {
        self.quiet_seconds = 0.0;
        self.has_come = false;
        self.seconds_since_tap += ui.seconds;
        if ui.input.event == Some(Event::Press) {
            let gap = std::mem::take(&mut self.seconds_since_tap);
            self.gap_seconds = if gap <= SLOWEST_RHYTHM_SECONDS { gap } else { 0.0 };
        }
    }

    /// Call it in each frame of the dialog. Once it is true it stays so.
    pub(super) fn has_come(&mut self, ui: &Ui) -> bool {
        let rhythm_has_ended = self.seconds_since_tap >= GAPS * self.gap_seconds;
        self.has_come |= rhythm_has_ended && self.quiet_seconds >= SHORTEST_SECONDS;
        self.quiet_seconds += ui.seconds;
        self.seconds_since_tap += ui.seconds;
        let is_tap = ui.input.event == Some(Event::Press);
        if is_tap {
            self.seconds_since_tap = 0.0;
        }
        if is_tap || is_answering_key(ui.input.event) {
            self.quiet_seconds = 0.0;
        }
        self.has_come
    }
}

fn is_answering_key(event: Option<Event>) -> bool {
    let Some(Event::Key(key, 0)) = event else { return false };
    key == Key::Escape || Key::CHOOSING.contains(&key)
}
