//! The games of the arcade. Each has a [`Stage`], and a line in [`ALL`].

pub mod mines;
pub mod monsters;
pub mod pacman;

use std::marker::PhantomData;

use engine::{Recordable, Replay, ReplayError};

use crate::context::Context;
use crate::screens::{Demo, Play, Screen, Showing, Viewer};
use crate::stage::{Poster, Stage};

pub const ALL: &[&dyn Cabinet] = &[
    &PhantomData::<pacman::Pacman>,
    &PhantomData::<monsters::Monsters>,
    &PhantomData::<mines::Mines>,
];

/// A game, for screens that deal with all of them.
pub trait Cabinet {
    fn name(&self) -> &'static str;
    fn poster(&self) -> Poster;
    fn play(&self, mode: &str, seed: u64) -> Option<Box<dyn Screen>>;
    fn other_modes(&self, cx: &mut Context) -> Box<dyn Screen>;
    fn watch(&self, replay: &Replay, cx: &mut Context) -> Result<Box<dyn Screen>, ReplayError>;
    fn demo(&self, seed: u64) -> Option<Box<dyn Showing>>;
}

impl<S: Stage> Cabinet for PhantomData<S> {
    fn name(&self) -> &'static str {
        S::Game::NAME
    }

    fn poster(&self) -> Poster {
        S::POSTER
    }

    fn play(&self, mode: &str, seed: u64) -> Option<Box<dyn Screen>> {
        Some(Box::new(Play::<S>::new(S::setup(mode, seed)?)))
    }

    fn other_modes(&self, cx: &mut Context) -> Box<dyn Screen> {
        S::other_modes(cx)
    }

    fn watch(&self, replay: &Replay, cx: &mut Context) -> Result<Box<dyn Screen>, ReplayError> {
        Ok(Box::new(Viewer::<S>::open(replay, cx)?))
    }

    fn demo(&self, seed: u64) -> Option<Box<dyn Showing>> {
        Some(Box::new(Demo::<S>::new(S::setup(S::POSTER.demo_mode, seed)?)))
    }
}

pub fn named(name: &str) -> Option<&'static dyn Cabinet> {
    ALL.iter().copied().find(|cabinet| cabinet.name() == name)
}

/// The viewer for a replay of any game.
pub fn watch(replay: &Replay, cx: &mut Context) -> Result<Box<dyn Screen>, ReplayError> {
    named(replay.game()).ok_or_else(|| replay.unknown_game())?.watch(replay, cx)
}

/// A point of a game, as one of the canvas.
fn place(point: geometry::Point) -> epaint::Pos2 {
    epaint::pos2(point.x as f32, point.y as f32)
}

fn count(number: usize, thing: &str) -> String {
    format!("{number} {thing}{}", if number == 1 { "" } else { "s" })
}
