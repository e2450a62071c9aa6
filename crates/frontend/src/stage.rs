//! What the screens need from a game in order to show it. Playing, pausing, rewinding, recording,
//! the viewer and the menu are written once, against this trait.

use engine::{ArcadeGame, Game};
use epaint::{Color32, Rect};

use crate::context::Context;
use crate::screens::Screen;
use crate::sound::Sound;

pub type SetupOf<S> = <<S as Stage>::Game as Game>::Setup;
pub type InputOf<S> = <<S as Stage>::Game as Game>::Input;
pub type EventOf<S> = <<S as Stage>::Game as Game>::Event;

/// How the menu presents a game.
pub struct Poster {
    pub title: &'static str,
    pub tagline: &'static str,
    pub color: Color32,
    pub usual_mode: &'static str,
    pub daily_mode: &'static str,
    /// What the autopilot plays on the game's card.
    pub demo_mode: &'static str,
    /// The label of the button for [`Stage::other_modes`].
    pub other_modes: &'static str,
    /// What to say while the clock waits for the player.
    pub prompt: &'static str,
    /// What [`Stage::tiebreak`] prefers.
    pub tiebreak: &'static str,
}

/// The controls, and the one rule that is special to the game.
pub struct Card {
    pub rule: &'static str,
    /// What to press, and what it does.
    pub controls: Vec<(String, &'static str)>,
}

/// How a game ended.
pub struct Outcome {
    pub headline: &'static str,
    /// What the score counts, in the singular and the plural.
    pub unit: [&'static str; 2],
    pub facts: Vec<(&'static str, String)>,
}

/// A moment that the viewer's timeline shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    Hit,
    Level,
    Catch,
}

/// The moment to draw.
pub struct Scene<'a, G> {
    pub game: &'a G,
    /// The game one tick earlier.
    pub previous: &'a G,
    /// How far the picture is from `previous` to `game`, from 0 to 1.
    pub fraction: f32,
    /// The game time that has passed since the last picture.
    pub seconds: f32,
    /// How far an interlude has come, from 0 to 1. It stays at 1 if the game has ended.
    pub interlude: Option<f32>,
}

pub trait Stage: Sized + 'static {
    type Game: ArcadeGame;
    const POSTER: Poster;

    /// The setup that has this [`mode`](Self::mode), if any does.
    fn setup(mode: &str, seed: u64) -> Option<SetupOf<Self>>;
    /// The name of the setup's high scores. It is stored, and is part of a link.
    fn mode(setup: &SetupOf<Self>) -> String;
    fn other_modes(cx: &mut Context) -> Box<dyn Screen>;
    fn card(game: &Self::Game, cx: &Context) -> Card;
    fn outcome(&self, game: &Self::Game) -> Outcome;
    fn mark(_: &EventOf<Self>) -> Option<Mark> {
        None
    }

    /// What decides between equal scores, where less is better. `None` if leaving the game now
    /// forfeits its score.
    fn tiebreak(game: &Self::Game) -> Option<u32> {
        Some(game.tick())
    }

    /// Whether the game has come to anything that belongs in the high scores.
    fn has_scored(game: &Self::Game) -> bool {
        game.score() > 0
    }

    /// Whether the game goes on until the player says that it is finished.
    fn is_endless(_: &Self::Game) -> bool {
        false
    }

    fn new(game: &Self::Game) -> Self;

    /// Shows the game at some other tick, without the events between.
    fn jump(&mut self, game: &Self::Game) {
        *self = Self::new(game);
    }

    /// Takes in a tick's events. The answer is the seconds of an interlude: the clock is held for
    /// that long, and then until the player's next input.
    fn observe(
        &mut self,
        game: &Self::Game,
        events: &[EventOf<Self>],
        sounds: &mut Vec<Sound>,
    ) -> Option<f32>;

    fn draw(&mut self, scene: &Scene<Self::Game>, area: Rect, cx: &mut Context);

    /// Draws the figures in two blocks of at least 160 by 160 points.
    fn draw_panels(&mut self, game: &Self::Game, blocks: [Rect; 2], cx: &mut Context);

    /// Takes in this frame's key or pointer event.
    fn listen(&mut self, game: &Self::Game, area: Rect, cx: &mut Context);
    fn has_input(&self) -> bool;
    fn forget_input(&mut self);

    /// The player's input for the next tick.
    fn input(&mut self, game: &Self::Game, cx: &Context) -> InputOf<Self>;

    /// If the game waits for a decision, the one that leaving makes.
    fn parting_answer(game: &Self::Game) -> Option<InputOf<Self>> {
        let _ = game;
        None
    }

    /// Shows that decision, and gives the answer once there is one.
    fn ask(game: &Self::Game, cx: &mut Context) -> Option<InputOf<Self>> {
        let _ = (game, cx);
        None
    }
}
