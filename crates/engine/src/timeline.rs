//! Rewind. No game can step backward, so a timeline keeps every input and a copy of the game every
//! few seconds, and reaches an earlier tick by playing on from the copy before it.

use crate::{Checksum, MAX_TICKS, Recordable, Status, TICKS_PER_SECOND};

/// A line of play: a game together with every input that led to it, so that it can be taken to any
/// of its ticks, forward or backward.
#[derive(Clone)]
pub struct Timeline<G: Recordable> {
    setup: G::Setup,
    game: G,
    inputs: Vec<G::Input>,
    /// The checksum at the end of each whole second.
    checksums: Vec<u32>,
    /// The game at every multiple of `spacing` ticks. A seek plays on from the one before it.
    snapshots: Vec<G>,
    spacing: u32,
    practice: bool,
    /// The inputs before this tick are as the recorder last saw them.
    recorded: u32,
}

const FIRST_SPACING: u32 = 4 * TICKS_PER_SECOND;
/// At this many, every other snapshot is dropped, so memory does not grow with a game's length.
const MAX_SNAPSHOTS: usize = 1024;

impl<G: Recordable> Timeline<G> {
    /// A new game, at tick 0.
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

    /// What the game started from.
    pub fn setup(&self) -> &G::Setup {
        &self.setup
    }

    /// The game at the current tick.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// The last tick that the timeline can [`seek`](Self::seek) to.
    pub fn end(&self) -> u32 {
        self.inputs.len() as u32
    }

    /// Whether the player had help, so that the game stays out of the high scores.
    pub fn is_practice(&self) -> bool {
        self.practice
    }

    /// Marks the game as practice, for good.
    pub fn mark_practice(&mut self) {
        self.practice = true;
    }

    /// Plays one new tick from the current one, and forgets what came after it. Does nothing once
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

    /// Plays the next stored tick again. False at the end of the timeline.
    pub fn advance(&mut self, events: &mut Vec<G::Event>) -> bool {
        let Some(&input) = self.inputs.get(self.game.tick() as usize) else { return false };
        self.game.step(input, events);
        true
    }

    /// Takes the game to `tick`, or to the end if that comes first.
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

    /// Forgets everything after the current tick.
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

    /// The inputs up to the current tick.
    pub(crate) fn inputs(&self) -> &[G::Input] {
        &self.inputs[..self.game.tick() as usize]
    }

    /// The checksum at `tick`, which is a whole second or else the current tick.
    pub(crate) fn checksum(&self, tick: u32) -> u32 {
        if tick > 0 && tick.is_multiple_of(TICKS_PER_SECOND) {
            self.checksums[(tick / TICKS_PER_SECOND - 1) as usize]
        } else {
            Checksum::of(&self.game)
        }
    }

    /// How many ticks are unchanged since the last call.
    pub(crate) fn take_recorded(&mut self) -> u32 {
        let tick = self.game.tick();
        let unchanged = self.recorded.min(tick);
        self.recorded = tick;
        unchanged
    }
}
