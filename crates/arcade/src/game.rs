//! A game's side of the window. Playing, pausing, rewinding, recording, the viewer and the menu are
//! written once, against these traits.
//!
//! ```text
//! keys and pointers -> Controls -> Input -> Game::step -> Events -> View -> pictures and sounds
//! ```

use engine::puzzle::Attempt;
use engine::{ArcadeGame, Game, Ranked, Timeline};
use ui::{Canvas, Color32, Pos2, Press, Rect, Ui, Vec2, Way};

use crate::sound::Sound;
use crate::{Action, AnyLevels, Bindings, Context, Opened, Screen, count};

pub(crate) type SetupOf<W> = <<W as WindowGame>::Game as Game>::Setup;
pub(crate) type InputOf<W> = <<W as WindowGame>::Game as Game>::Input;
pub(crate) type EventOf<W> = <<W as WindowGame>::Game as Game>::Event;

/// Ties a game to its view, its controls and its words.
pub trait WindowGame: Sized + 'static {
    /// The rules.
    type Game: Ranked;
    /// The picture and the sounds.
    type View: View<Self::Game>;
    /// What keys and pointers do.
    type Controls: Controls<Self>;

    /// How the menu presents it.
    const ABOUT: About;
    /// What it has if it is a game of levels.
    const LEVELS: Option<&'static dyn AnyLevels<Self>> = None;
    /// How to take back a move, if that is part of the game. It takes the place of rewinding.
    const UNDO: Option<fn(&mut Timeline<Self::Game>)> = None;
    /// If each tick is a turn, the seconds that a bot or a replay takes for one. The player's own
    /// turns are played at once.
    const TURN_SECONDS: Option<f32> = None;

    /// A [mode](Ranked::mode) as a person would say it.
    fn mode_title(mode: &str) -> String {
        mode.into()
    }

    /// The screen behind its tile on the menu: that of a mode, or of a card's other ways to play.
    fn other_modes(cx: &mut Context) -> Box<dyn Screen>;

    /// How to play, with these keys or, if there are none, with a finger.
    fn help(game: &Self::Game, keys: Option<&Bindings>) -> Help;

    /// The decision that the game waits for while it has a [parting input](Ranked::parting_input).
    fn question(_game: &Self::Game) -> Option<Question<InputOf<Self>>> {
        None
    }

    /// The mark that an event leaves on the viewer's timeline.
    fn mark(_event: &EventOf<Self>) -> Option<Mark> {
        None
    }

    /// Starts a game on a file that the player has brought, if this game has level files.
    fn open_level(_name: &str, _bytes: &[u8], _cx: &mut Context) -> Option<Opened> {
        None
    }
}

/// Events in; pictures and sounds out. It takes no input, and decides nothing about the game.
pub trait View<G: Game>: Sized {
    /// The view of a game at any tick.
    fn new(game: &G) -> Self;

    /// Shows the game at some other tick, without the events between.
    fn jump(&mut self, game: &G) {
        *self = Self::new(game);
    }

    /// Takes in a tick's events. The answer is the seconds of an interlude: the clock is held for
    /// that long, and then until the player's next input.
    fn observe(&mut self, game: &G, events: &[G::Event], sounds: &mut Vec<Sound>) -> Option<f32>;

    /// The share of its usual pace at which the game should run now, for slow motion. It is above 0.
    fn pace(&self, _game: &G) -> f32 {
        1.0
    }

    /// In a game of levels, whether nothing is happening, so that the clock waits for the player.
    fn is_idle(&self) -> bool {
        false
    }

    /// Moves the animations and the camera on, once before each picture.
    fn animate(&mut self, scene: &Scene<G>);

    /// Draws the field.
    fn draw(&self, scene: &Scene<G>, canvas: &mut Canvas);

    /// Draws the player of another game over the field, so that they can be seen through.
    fn draw_rival(&self, scene: &Scene<G>, rival: &Scene<G>, canvas: &mut Canvas);

    /// Draws every figure, on a panel of at least 170 by 150 points.
    fn draw_panel(&self, game: &G, panel: Rect, canvas: &mut Canvas);

    /// What a phone shows instead: the few figures that a player needs, the score first.
    fn summary(&self, game: &G) -> Vec<Figure>;

    /// In a game of levels, the line under the field.
    fn caption(&self, _game: &G) -> String {
        String::new()
    }

    /// What stands there instead when the player has asked for help.
    fn advice(&self, _game: &G) -> Option<String> {
        None
    }

    /// How the game has ended.
    fn outcome(&self, game: &G) -> Outcome;
}

/// Keys and pointers in; the game's input out. A default one has forgotten all that it was told.
pub trait Controls<W: WindowGame>: Default {
    /// The rows of buttons that [`pads`](Self::pads) needs in a column. In a strip it gets two.
    const PAD_ROWS: u8 = 0;

    /// The controls for the next try at a level, which may ask for what was set in this one.
    fn for_retry(_game: &W::Game) -> Self {
        Self::default()
    }

    /// Takes in what the player does in this frame.
    fn listen(&mut self, game: &W::Game, view: &W::View, gestures: &Gestures);

    /// Shows the game's own buttons, and takes in what is done to them.
    fn pads(&mut self, _game: &W::Game, _view: &W::View, _area: Rect, _ui: &mut Ui) {}

    /// Marks on the field what the player has asked for, such as a path.
    fn draw_wishes(&self, _game: &W::Game, _view: &W::View, _canvas: &mut Canvas) {}

    /// A sound that answers the player without the game's help, such as a refusal.
    fn take_sound(&mut self) -> Option<Sound> {
        None
    }

    /// Whether the player has asked for anything, which starts a clock that waits.
    fn has_input(&self) -> bool;

    /// The input for the next tick.
    fn next_input(&mut self, game: &W::Game) -> InputOf<W>;
}

/// What the player does in one frame of a game.
pub struct Gestures {
    /// The action of a key, with how often that has repeated; 0 is a fresh press.
    pub action: Option<(Action, u32)>,
    /// The direction of the latest steering key that is down.
    pub held: Option<Way>,
    /// The action of every key that is down.
    pub held_actions: Vec<Action>,
    /// Where the mouse is, if it is over the field.
    pub hover: Option<Pos2>,
    /// The length of the frame.
    pub seconds: f32,
    /// The pointers that went down on the field.
    pub presses: Vec<Press>,
    /// How far the wheel has turned; up is above 0.
    pub notches: i32,
}

/// The moment to draw, and where.
pub struct Scene<'a, G> {
    /// The game.
    pub game: &'a G,
    /// The game one tick earlier.
    pub previous: &'a G,
    /// How far the picture is from `previous` to `game`, from 0 to 1.
    pub fraction: f32,
    /// The game time that has passed since the last picture.
    pub seconds: f32,
    /// How far an interlude has come, from 0 to 1. It stays at 1 if the game has ended.
    pub interlude: Option<f32>,
    /// The room for the field.
    pub area: Rect,
    /// On an upright phone, the size that `area` has in play. A wide grid may be turned to fit it.
    pub upright_room: Option<Vec2>,
    /// The pixels in a point.
    pub scale: f32,
    /// Whether nothing may shake or flash.
    pub is_calm: bool,
    /// Whether to show what the opponents think.
    pub shows_minds: bool,
}

impl<'a, G> Scene<'a, G> {
    /// The same moment of a game that is a part of this one.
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
        }
    }
}

/// How the menu presents a game.
pub struct About {
    /// Its name.
    pub title: &'static str,
    /// One line that makes a player want to try it.
    pub tagline: &'static str,
    /// Its color.
    pub color: Color32,
    /// What its result counts, in the singular: its score, or in a puzzle its moves.
    pub unit: &'static str,
    /// Where the menu has it.
    pub place: Place,
    /// What it starts with unless a mode is named.
    pub usual_mode: &'static str,
    /// What to say while the clock waits for the player.
    pub prompt: &'static str,
    /// The label of the button for [`Scene::shows_minds`], if the view can.
    pub minds: Option<&'static str>,
}

/// Where the menu has a game.
#[derive(Clone, Copy)]
pub enum Place {
    /// On a card of its own.
    Card {
        /// What the autopilot plays there.
        demo_mode: &'static str,
        /// The label of the tile for [`WindowGame::other_modes`].
        other_modes: &'static str,
    },
    /// On another game's card, and in the Daily.
    Mode {
        /// That game's name.
        family: &'static str,
        /// What the Daily starts.
        daily_mode: &'static str,
        /// Draws its sign, about one unit across and with its middle at zero.
        emblem: fn(&mut Canvas),
    },
    /// Among another game's other ways to play.
    Variant {
        /// That game's name.
        family: &'static str,
    },
}

impl About {
    /// The game that it is a mode of.
    pub(crate) fn family(&self) -> Option<&'static str> {
        match self.place {
            Place::Card { .. } => None,
            Place::Mode { family, .. } | Place::Variant { family } => Some(family),
        }
    }

    pub(crate) fn daily_mode(&self) -> Option<&'static str> {
        match self.place {
            Place::Card { .. } | Place::Variant { .. } => None,
            Place::Mode { daily_mode, .. } => Some(daily_mode),
        }
    }
}

/// A stored score as a person would say it: `120 points`, or in a puzzle `8 turns`.
pub(crate) fn result_text<W: WindowGame>(score: u32, tiebreak: u32) -> String {
    match (W::LEVELS, Attempt::of_tiebreak(tiebreak)) {
        (None, _) => count(score as usize, W::ABOUT.unit),
        (Some(_), attempt) if attempt.is_won => count(attempt.moves as usize, W::ABOUT.unit),
        (Some(_), _) => "unsolved".into(),
    }
}

/// A setup's seed, unless it decides nothing.
pub(crate) fn seed_to_show<W: WindowGame>(setup: &SetupOf<W>) -> Option<u64> {
    W::LEVELS.is_none_or(|levels| levels.is_random(setup)).then(|| W::Game::seed(setup))
}

/// The controls, and the one rule that is special to the game.
pub struct Help {
    /// In two or three sentences.
    pub rule: &'static str,
    /// What the pause shows instead, if there are finer points.
    pub more: &'static str,
    /// What to press, and what it does.
    pub controls: Vec<(String, &'static str)>,
}

/// A value with its caption.
pub struct Figure {
    pub(crate) caption: &'static str,
    pub(crate) value: String,
    pub(crate) color: Color32,
}

impl Figure {
    /// Both texts are a word or two.
    pub fn new(caption: &'static str, value: impl ToString, color: Color32) -> Self {
        Self { caption, value: value.to_string(), color }
    }
}

/// How a game ended.
pub struct Outcome {
    /// In a few words.
    pub headline: &'static str,
    /// The number that matters most, which is usually the score.
    pub figure: u32,
    /// What that counts, in the singular and the plural.
    pub unit: [&'static str; 2],
    /// Captions and values.
    pub facts: Vec<(&'static str, String)>,
}

impl Outcome {
    /// The one that goes with the figure.
    pub(crate) fn unit(&self) -> &'static str {
        let [singular, plural] = self.unit;
        if self.figure == 1 { singular } else { plural }
    }
}

/// A decision that the game waits for.
pub struct Question<I> {
    /// Why it is asked.
    pub title: &'static str,
    /// The answers.
    pub choices: [Choice<I>; 2],
}

/// One answer to a [`Question`].
pub struct Choice<I> {
    /// What it tells the game.
    pub input: I,
    /// The action whose key gives it.
    pub action: Action,
    /// In a word or two.
    pub title: &'static str,
    /// What follows from it.
    pub meaning: String,
    /// Its color.
    pub color: Color32,
}

/// A moment that the viewer's timeline shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    /// Something was won.
    Hit,
    /// A level was reached.
    Level,
    /// The player was caught.
    Catch,
}
