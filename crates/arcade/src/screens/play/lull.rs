//! A dialog that the game opens by itself comes while the player is still tapping or firing. So it
//! takes no answer until they have stopped for a moment.

use ui::{Event, Key, Ui};

const SECONDS: f32 = 0.7;

#[derive(Default)]
pub(super) struct Lull {
    quiet_seconds: f32,
}

impl Lull {
    /// Call it in each frame of the dialog. Once it is true it stays so.
    pub(super) fn has_come(&mut self, ui: &Ui) -> bool {
        if self.quiet_seconds >= SECONDS {
            return true;
        }
        let would_answer = match ui.input.event {
            Some(Event::Press) => true,
            Some(Event::Key(key, 0)) => key == Key::Escape || Key::CHOOSING.contains(&key),
            _ => false,
        };
        self.quiet_seconds = if would_answer { 0.0 } else { self.quiet_seconds + ui.seconds };
        false
    }
}
