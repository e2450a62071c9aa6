//! Rewind. A game cannot step backward, so a timeline keeps every input, and a snapshot of the game
//! every few seconds. To reach an earlier tick, the timeline restores the last snapshot before that
//! tick and plays forward.

use crate::{Checksum, MAX_TICKS, Recordable, Status, TICKS_PER_SECOND};

/// A game together with every input that led to it. A timeline can move its game to any tick that
/// has been played, forward or backward.
#[derive(Clone)]
pub struct Timeline<G: Recordable> {
    setup: G::Setup,
    game: G,
    inputs: Vec<G::Input>,
    /// The checksum at the end of each whole second.
    checksums: Vec<u32>,
    /// A copy of the game at every multiple of `spacing` ticks.
    snapshots: Vec<G>,
    spacing: u32,
    practice: bool,
    /// The inputs before this tick have not changed since the recorder last saw them.
    recorded: u32,
}

const FIRST_SPACING: u32 = 4 * TICKS_PER_SECOND;
/// Above this many snapshots, every second snapshot is dropped. That keeps the snapshots' memory
/// from growing with the length of the game.
const MAX_SNAPSHOTS: usize = 1024;

impl<G: Recordable> Timeline<G> {
    /// Creates a timeline with a new game at tick 0.
    pub fn new(setup: G::Setup) -> Self {
        let game = G::new(&setup);
        Self {
            setup,
            snapshots: vec![game.clone()],
            game,
            inputs: Vec::new(),
            checksums: Vec::new(),
            spacing: FIRST_SPACING,
            practice: false,
            recorded: 0,
        }
    }

    /// Returns the setup that the game started from.
    pub fn setup(&self) -> &G::Setup {
        &self.setup
    }

    /// Returns the game at the current tick.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// Returns the last tick that the timeline can [`seek`](Self::seek) to.
    pub fn end(&self) -> u32 {
        self.inputs.len() as u32
    }

    /// Returns whether the game is practice. A game is practice if the player had help, and it then
    /// stays out of the score lists.
    pub fn is_practice(&self) -> bool {
        self.practice
    }

    /// Marks the game as practice. This cannot be undone.
    pub fn mark_practice(&mut self) {
        self.practice = true;
    }

    /// Plays one new tick, and discards any stored ticks after the current tick. Does nothing once
    /// the game has ended.
    pub fn play(&mut self, input: G::Input, events: &mut Vec<G::Event>) {
        if self.game.status() != Status::Playing || self.game.tick() >= MAX_TICKS {
            return;
        }
        self.cut();
        self.game.step(input, events);
        self.inputs.push(input);
        if self.end().is_multiple_of(TICKS_PER_SECOND) {
            self.checksums.push(Checksum::of(&self.game));
        }
        if self.end().is_multiple_of(self.spacing) {
            self.take_snapshot();
        }
    }

    /// Plays the next stored tick again. Returns `false` at the end of the timeline.
    pub fn advance(&mut self, events: &mut Vec<G::Event>) -> bool {
        let Some(&input) = self.inputs.get(self.game.tick() as usize) else { return false };
        self.game.step(input, events);
        true
    }

    /// Moves the game to `tick`, or to the end of the timeline if that comes first.
    pub fn seek(&mut self, tick: u32) {
        let tick = tick.min(self.end());
        let snapshot = &self.snapshots[(tick / self.spacing) as usize];
        if !(snapshot.tick()..=tick).contains(&self.game.tick()) {
            self.game.clone_from(snapshot);
        }
        let mut events = Vec::new();
        for &input in &self.inputs[self.game.tick() as usize..tick as usize] {
            events.clear();
            self.game.step(input, &mut events);
        }
    }

    /// Discards everything after the current tick.
    pub fn cut(&mut self) {
        let tick = self.game.tick();
        if tick < self.end() {
            self.inputs.truncate(tick as usize);
            self.checksums.truncate((tick / TICKS_PER_SECOND) as usize);
            self.snapshots.truncate((tick / self.spacing) as usize + 1);
            self.recorded = self.recorded.min(tick);
        }
    }

    fn take_snapshot(&mut self) {
        self.snapshots.push(self.game.clone());
        if self.snapshots.len() > MAX_SNAPSHOTS {
            self.spacing *= 2;
            self.snapshots.retain(|snapshot| snapshot.tick().is_multiple_of(self.spacing));
        }
    }

    /// Returns the inputs up to the current tick.
    pub fn inputs(&self) -> &[G::Input] {
        &self.inputs[..self.game.tick() as usize]
    }

    /// Returns the checksum at `tick`, which must be the end of a whole second or the current tick.
    pub(crate) fn checksum(&self, tick: u32) -> u32 {
        if tick > 0 && tick.is_multiple_of(TICKS_PER_SECOND) {
            self.checksums[(tick / TICKS_PER_SECOND - 1) as usize]
        } else {
            Checksum::of(&self.game)
        }
    }

    /// Returns how many ticks, counted from the start, have not changed since the previous call.
    pub(crate) fn take_unchanged_ticks(&mut self) -> u32 {
        let tick = self.game.tick();
        let unchanged = self.recorded.min(tick);
        self.recorded = tick;
        unchanged
    }
}
