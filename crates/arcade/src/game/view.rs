//! Turns a game's state and events into pictures and sounds.

use engine::{Game, Status};
use ui::theme::INK;
use ui::{Canvas, Rect, Vec2};

use super::Figure;
use crate::sound::Sound;

/// Draws a game and chooses its sounds. A view takes no input, and decides nothing about the game.
pub trait View<G: Game>: Sized {
    /// Whether the picture has nothing important at its bottom, so that a caption may lie on it.
    const HAS_ROOM_FOR_CAPTION: bool = false;

    /// Returns the view of a game, which may be at any tick.
    fn new(game: &G) -> Self;

    /// Draws the game in `scene.area`.
    fn draw(&self, scene: &Scene<G>, canvas: &mut Canvas);

    /// Takes in a tick's events, and adds their sounds.
    ///
    /// To start an *interlude*, return its length in seconds. The clock then stands still for that
    /// long, and then waits for the player's next input.
    fn observe(
        &mut self,
        _game: &G,
        _events: &[G::Event],
        _sounds: &mut Vec<Sound>,
    ) -> Option<f32> {
        None
    }

    /// Shows the game at another tick, without the events between, as after a rewind.
    fn jump(&mut self, game: &G) {
        *self = Self::new(game);
    }

    /// Moves the animations and the camera on. This is called once before each picture.
    fn animate(&mut self, _scene: &Scene<G>) {}

    /// Returns the share of its usual speed at which the game should run now. The share is above 0.
    fn slow_motion(&self, _game: &G) -> f32 {
        1.0
    }

    /// Returns whether a level has come to rest, so that its clock can wait for the next move.
    fn is_idle(&self) -> bool {
        true
    }

    /// Draws a race's rival over the game, pale enough to see through.
    fn draw_rival(&self, _scene: &Scene<G>, _rival: &Scene<G>, _canvas: &mut Canvas) {}

    /// Tints the cells that a bot has marked, over the last picture. A cell of a maze is its row and
    /// its column, and any other cell is its x and its y.
    fn draw_marks(&self, _cells: &[[i32; 2]], _canvas: &mut Canvas) {}

    /// Returns the three or four figures that a player acts on, with the score first.
    fn figures(&self, game: &G) -> Vec<Figure> {
        vec![Figure::new("Points", game.score(), INK)]
    }

    /// Returns the line of text under a level, which must not give the level's idea away.
    fn caption(&self, _game: &G) -> String {
        String::new()
    }

    /// Returns the hint that a level gives first, at no cost.
    fn free_hint<'a>(&self, _game: &'a G) -> Option<&'a str> {
        None
    }

    /// Returns urgent advice, which takes the caption's place. The solver's advice is of this kind.
    fn advice(&self, _game: &G) -> Option<String> {
        None
    }

    /// Returns how the game has ended, for the results. The pause dialog shows its facts too.
    fn outcome(&self, game: &G) -> Outcome {
        let headline = if game.status() == Status::Won { "You win!" } else { "Game over" };
        Outcome::points(headline, game.score(), Vec::new())
    }
}

/// The moment to draw, and where to draw it.
pub struct Scene<'a, G> {
    /// The game.
    pub game: &'a G,
    /// The game one tick earlier.
    pub previous: &'a G,
    /// How far the picture is from `previous` to `game`, from 0 to 1.
    pub fraction: f32,
    /// The game time that has passed since the last picture.
    pub seconds: f32,
    /// How far an interlude has come, from 0 to 1. After a game's last interlude this stays at 1.
    pub interlude: Option<f32>,
    /// The part of the screen to draw in.
    pub area: Rect,
    /// On an upright phone, the size that `area` has in play. A wide grid may be rotated to fit it.
    pub upright_room: Option<Vec2>,
    /// The number of pixels in a point.
    pub scale: f32,
    /// Whether nothing may shake or flash.
    pub is_calm: bool,
    /// Whether to show what the opponents think.
    pub shows_minds: bool,
    /// Whether the picture is a card on the menu, which it should fill with the action close up.
    pub is_demo: bool,
}

impl<'a, G> Scene<'a, G> {
    /// Returns the same scene for a game that this game contains, as Rush contains a Pacman game.
    pub fn of<P>(&self, part: fn(&G) -> &P) -> Scene<'a, P> {
        Scene {
            game: part(self.game),
            previous: part(self.previous),
            fraction: self.fraction,
            seconds: self.seconds,
            interlude: self.interlude,
            area: self.area,
            upright_room: self.upright_room,
            scale: self.scale,
            is_calm: self.is_calm,
            shows_minds: self.shows_minds,
            is_demo: self.is_demo,
        }
    }
}

/// How a game ended.
pub struct Outcome {
    /// The ending in a few words.
    pub headline: &'static str,
    /// The number that matters most, which is usually the score.
    pub figure: u32,
    /// In a game for two, the second seat's score.
    pub second_figure: Option<u32>,
    /// What that number counts, in the singular and in the plural.
    pub unit: [&'static str; 2],
    /// Lesser facts, each as a caption and a value.
    pub facts: Vec<(&'static str, String)>,
}

impl Outcome {
    /// Returns the outcome of a game that is played for points.
    pub fn points(headline: &'static str, figure: u32, facts: Vec<(&'static str, String)>) -> Self {
        Self { headline, figure, second_figure: None, unit: ["point", "points"], facts }
    }

    /// Returns the facts and the seed as one text.
    pub(crate) fn facts_text(&self, seed: Option<u64>) -> String {
        let facts = self.facts.iter().map(|(caption, value)| format!("{caption} {value}"));
        let all: Vec<_> = facts.chain(seed.map(|seed| format!("Seed {seed}"))).collect();
        all.join("  ·  ")
    }

    /// Returns the form of the unit that suits the figure.
    pub(crate) fn unit(&self) -> &'static str {
        let [singular, plural] = self.unit;
        if self.figure == 1 { singular } else { plural }
    }
}
