//! Notes a game's inputs as it is played, and passes them on to a spectator if there is one.

use std::sync::mpsc::SyncSender;

use engine::{Broadcast, Recordable, Recorder, Timeline};

use super::Batch;

/// The inputs of one game. Noting them is much cheaper than keeping a [`Timeline`], and most games
/// never need one.
pub(crate) struct Tape<'a, G: Recordable> {
    setup: G::Setup,
    /// Each input, with the number of ticks in a row that had it.
    runs: Vec<(G::Input, u32)>,
    spectator: Option<&'a SyncSender<Broadcast>>,
}

impl<'a, G: Recordable> Tape<'a, G> {
    /// Begins the tape of a game. `title` tells a spectator who plays.
    pub(crate) fn begin(
        setup: &G::Setup,
        title: impl FnOnce() -> String,
        batch: &'a Batch,
    ) -> Self {
        let tape =
            Self { setup: setup.clone(), runs: Vec::new(), spectator: batch.spectator.as_ref() };
        tape.broadcast(|| {
            let mut replay = String::new();
            Recorder::default().finish(&mut tape.timeline()).apply_to_text(&mut replay);
            Broadcast::Began { replay, title: title() }
        });
        tape
    }

    /// Notes that an input was played for this many ticks.
    pub(crate) fn note(&mut self, input: G::Input, ticks: u32) {
        match self.runs.last_mut() {
            Some((last, length)) if *last == input => *length += ticks,
            _ => self.runs.push((input, ticks)),
        }
        self.broadcast(|| Broadcast::Played { input: input.to_string(), ticks });
    }

    /// Sends news to the spectator. A spectator who has left stops nothing.
    pub(crate) fn broadcast(&self, news: impl FnOnce() -> Broadcast) {
        self.spectator.inspect(|spectator| _ = spectator.send(news()));
    }

    /// Shows the spectator the marks of a request, if the request has any.
    pub(crate) fn show_marks(&self, marks: Option<Vec<[i32; 2]>>) {
        if let Some(marks) = marks {
            self.broadcast(|| Broadcast::Marked(marks));
        }
    }

    /// Plays the game again, and returns its timeline.
    pub(crate) fn timeline(&self) -> Timeline<G> {
        let (mut timeline, mut events) = (Timeline::new(self.setup.clone()), Vec::new());
        for input in
            self.runs.iter().flat_map(|&(input, ticks)| std::iter::repeat_n(input, ticks as usize))
        {
            events.clear();
            timeline.play(input, &mut events);
        }
        timeline
    }
}
