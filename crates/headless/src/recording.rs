//! Keeps a replay file that leads to the current state of `drive`, even after a `load`.
//!
//! Loading a saved state and playing on starts a new branch, so the requests form a tree. The
//! replay is the path from the root to the current node. A jump to another node rewinds the replay
//! to the common ancestor, and then plays forward along the other branch.

use std::fs::File;
use std::path::{Path, PathBuf};

use engine::{Recorder, Timeline};

use crate::Error;
use crate::playable::Playable;

/// The index of a node in the tree of requests. `None` is the start of a game.
pub(crate) type NodeId = Option<usize>;

pub(crate) struct Recording<G: Playable> {
    path: PathBuf,
    file: File,
    recorder: Recorder,
    timeline: Timeline<G>,
    /// Every request so far. A node always comes after its parent.
    tree: Vec<Node<G::Input>>,
    /// The node that leads to the current state.
    pub(crate) current: NodeId,
}

/// One request that was played.
struct Node<I> {
    parent: NodeId,
    inputs: [I; 2],
    last_tick: u32,
}

impl<G: Playable> Recording<G> {
    pub(crate) fn create(path: &Path, setup: &G::Setup) -> Result<Self, Error> {
        Ok(Self {
            path: path.into(),
            file: Recorder::create_file(path).map_err(|error| Error::in_file(path, error))?,
            recorder: Recorder::default(),
            timeline: Timeline::new(setup.clone()),
            tree: Vec::new(),
            current: None,
        })
    }

    /// Records a request as a child of the current node.
    pub(crate) fn extend(&mut self, inputs: [G::Input; 2], last_tick: u32) {
        self.tree.push(Node { parent: self.current, inputs, last_tick });
        self.play(self.tree.len() - 1);
    }

    /// Rewinds to the common ancestor of the current node and `target`, and then plays forward to
    /// `target`.
    pub(crate) fn jump(&mut self, setup: &G::Setup, mut target: NodeId) {
        if G::seed(setup) != G::seed(self.timeline.setup()) {
            self.timeline = Timeline::new(setup.clone());
            self.recorder = Recorder::default();
            self.current = None;
        }
        let mut ahead = Vec::new();
        while self.current != target
            && let Some(later) = self.current.max(target)
        {
            if target == Some(later) {
                ahead.push(later);
                target = self.tree[later].parent;
            } else {
                self.current = self.tree[later].parent;
            }
        }
        self.timeline.seek(self.current.map_or(0, |index| self.tree[index].last_tick));
        self.timeline.cut();
        for index in ahead.into_iter().rev() {
            self.play(index);
        }
    }

    fn play(&mut self, index: usize) {
        let Node { inputs, last_tick, .. } = self.tree[index];
        record_request(&mut self.timeline, inputs, last_tick);
        self.current = Some(index);
    }

    /// Brings the file up to date, including its end line, so that the replay is complete whenever
    /// the bot stops.
    pub(crate) fn write(&mut self) -> Result<(), Error> {
        let edit = self.recorder.finish(&mut self.timeline);
        edit.apply_to_file(&mut self.file).map_err(|error| Error::in_file(&self.path, error))
    }
}

/// Adds one request to a timeline: `first` for one tick, and then `held` up to `last_tick`.
fn record_request<G: Playable>(
    timeline: &mut Timeline<G>,
    [first, held]: [G::Input; 2],
    last_tick: u32,
) {
    let first_tick = timeline.end();
    let mut events = Vec::new();
    for tick in first_tick..last_tick {
        events.clear();
        timeline.play(if tick == first_tick { first } else { held }, &mut events);
    }
}
