//! A game that another program plays from outside. The game takes actions, and reports its state as
//! lines of JSON. `drive`, `sim`, `match` and `verify` all write their states through this module.

use std::io::{self, Write};

use engine::Status;
use serde::Serialize;
use serde_json::Value;

use crate::console::write_json;
use crate::playable::Playable;
use crate::request::{Action, MAX_REQUEST_TICKS};

/// A game, with what its next line of JSON has to report.
pub(crate) struct RemoteGame<G: Playable> {
    pub(crate) game: G,
    /// The events since the last line was written.
    events: Vec<Value>,
    /// Whether the next line has the full state.
    in_full: bool,
    /// Whether `sim` is stopping the game here, although the game has not ended.
    pub(crate) is_cut_off: bool,
    /// Whether the next line has the game's features. The first line has them, because no request
    /// could ask for them.
    pub(crate) wants_features: bool,
}

#[derive(Serialize)]
struct Line<'a, S> {
    tick: u32,
    status: &'static str,
    score: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<u64>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    cut_off: bool,
    #[serde(flatten)]
    state: S,
    events: &'a [Value],
    #[serde(skip_serializing_if = "Vec::is_empty")]
    features: Vec<f32>,
}

impl<G: Playable> RemoteGame<G> {
    pub(crate) fn new(game: G) -> Self {
        Self { game, events: Vec::new(), in_full: true, is_cut_off: false, wants_features: true }
    }

    /// Plays an action, but not beyond `last_tick`. Returns the input of the first tick and the
    /// input of the remaining ticks. If the action is refused, nothing changes.
    pub(crate) fn act(&mut self, action: &Action, last_tick: u32) -> Result<[G::Input; 2], String> {
        if self.game.status() != Status::Playing {
            return Err("the game has ended; only save, load and reset are accepted".into());
        }
        if !G::IS_FOR_TWO && !action.seats.is_empty() {
            return Err(format!("`seats` is for a game for two, and {} is for one", G::NAME));
        }
        let [first, held] = self.game.inputs(action)?;
        let is_over = match (&action.until, G::UNTIL) {
            (None, _) => None,
            (Some(until), Some(word)) if until == word => Some(self.game.until()),
            (_, Some(word)) => return Err(format!(r#"`until` must be "{word}""#)),
            (_, None) => return Err(format!("{} does not take `until`; give `ticks`", G::NAME)),
        };
        let ticks =
            if is_over.is_some() || G::IS_FOR_TWO { MAX_REQUEST_TICKS } else { action.ticks };
        self.wants_features = action.wants_features;
        let mut events = Vec::new();
        for tick in 0..ticks {
            let input = if tick == 0 { first } else { held };
            events.clear();
            self.game.step(input, &mut events);
            self.keep_events(&events);
            if self.game.status() != Status::Playing
                || self.game.tick() >= last_tick
                || self.game.awaits_decision()
                || is_over.as_ref().is_some_and(|is_over| is_over(&self.game))
            {
                break;
            }
        }
        Ok([first, held])
    }

    /// Keeps these events for the next line.
    pub(crate) fn keep_events(&mut self, events: &[G::Event]) {
        self.in_full |= events.iter().any(G::needs_full_state);
        self.events.extend(events.iter().filter_map(G::event));
    }

    /// Returns the state and the kept events as one line of JSON, for a program that is not told the
    /// seed.
    pub(crate) fn state_line(&mut self) -> Vec<u8> {
        let mut line = Vec::new();
        self.write_state(None, &mut line).expect("a state is JSON, and memory can be written");
        line
    }

    /// Writes the state and the kept events as one line of JSON.
    pub(crate) fn write_state(&mut self, seed: Option<u64>, out: &mut dyn Write) -> io::Result<()> {
        let mut features = Vec::new();
        if std::mem::take(&mut self.wants_features) {
            self.game.write_features(&mut features);
        }
        let line = Line {
            tick: self.game.tick(),
            status: self.game.status().name(),
            score: self.game.score(),
            seed,
            cut_off: self.is_cut_off,
            state: self.game.state(std::mem::take(&mut self.in_full)),
            events: &std::mem::take(&mut self.events),
            features,
        };
        write_json(out, &line)
    }
}
