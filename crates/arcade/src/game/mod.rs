//! The traits that put a game in the window. Playing, pausing, rewinding, recording, the viewer and
//! the menu are written once, against these traits.
//!
//! ```text
//! keys and pointers -> Controls -> Input -> Game::step -> Events -> View -> pictures and sounds
//! ```

mod about;
mod controls;
mod figure;
pub mod seats;
mod view;

use engine::puzzle::Attempt;
use engine::{Game, Ranked};
use profile::Board;
use session::{Pace, Rules};
use ui::Color32;

use crate::words::GameTime;
use crate::{Action, Bindings, Context, Opened, Screen, count};
pub use about::{About, Place, Theme};
pub use controls::{Controls, Gestures};
pub(crate) use figure::draw_emblem;
pub use figure::{Emblem, Figure};
pub use view::{Outcome, Scene, View};

pub(crate) type SetupOf<W> = <<W as WindowGame>::Game as Game>::Setup;
pub(crate) type InputOf<W> = <<W as WindowGame>::Game as Game>::Input;
pub(crate) type EventOf<W> = <<W as WindowGame>::Game as Game>::Event;

/// Ties a game's rules to its view, its controls and its words.
pub trait WindowGame: Sized + 'static {
    /// The rules.
    type Game: Ranked;
    /// The picture and the sounds.
    type View: View<Self::Game>;
    /// What keys and pointers do.
    type Controls: Controls<Self>;

    /// How the menu presents the game.
    const ABOUT: About;
    /// How time passes in the game. This picks the screen on which it is played.
    const PACE: Pace<Self::Game> = Pace::RealTime;

    /// Returns how to play with these keys. `keys` is `None` on a touch screen.
    fn help(game: &Self::Game, keys: Option<&Bindings>) -> Help;

    /// Returns a [mode](Ranked::mode) as a person would say it.
    fn mode_title(mode: &str) -> String {
        if Self::PACE.seats().is_some() { seats::mode_title(mode) } else { mode.into() }
    }

    /// Returns the other way to play that the game offers on its first screen and in its pause.
    fn offer(_game: &Self::Game) -> Option<Offer> {
        None
    }

    /// Returns the page on which the game's other modes are chosen, such as a page of levels.
    fn other_modes(_cx: &mut Context) -> Option<Box<dyn Screen>> {
        None
    }

    /// Returns the decision that the game waits for while it has a
    /// [parting input](Ranked::parting_input).
    fn question(_game: &Self::Game) -> Option<Question<InputOf<Self>>> {
        None
    }

    /// Returns the mark that an event leaves on the viewer's timeline.
    fn mark(_event: &EventOf<Self>) -> Option<Mark> {
        None
    }

    /// Returns whether [`open_level`](Self::open_level) can play a file as it is.
    fn is_level(_bytes: &[u8]) -> bool {
        false
    }

    /// Starts a game on a file that the player has brought. A game whose pace is [`Pace::Level`]
    /// needs no such method, because the arcade reads its files.
    fn open_level(_name: &str, _bytes: &[u8], _cx: &mut Context) -> Option<Opened> {
        None
    }
}

/// Returns what a session needs to know about a game.
pub(crate) fn rules<W: WindowGame>() -> Rules<W::Game> {
    Rules { pace: W::PACE, daily_mode: W::ABOUT.daily_mode() }
}

/// Returns a game's result as a person would say it: `120 points`, or for a level `8 turns`.
pub(crate) fn result_text<W: WindowGame>(score: u32, tiebreak: u32) -> String {
    match (W::PACE, Attempt::of_tiebreak(tiebreak)) {
        // A try that was given up is stored with a tiebreak of 0.
        (Pace::Level(_), attempt) if attempt.is_won && attempt.moves > 0 => {
            count(attempt.moves as usize, W::ABOUT.unit)
        }
        (Pace::Level(_), _) => "unsolved".into(),
        // The tiebreak is the other seat's score. A game that enters no list is stored without it.
        (Pace::ForTwo(_), _) if tiebreak > 0 => format!("{score} to {tiebreak}"),
        _ => count(score as usize, W::ABOUT.unit),
    }
}

/// Returns a number of ticks as the game's players count time.
pub(crate) fn game_time<W: WindowGame>(ticks: u32) -> GameTime {
    match W::PACE.seconds_per_turn() {
        Some(_) => GameTime::Moves(ticks),
        None => GameTime::Clock(ticks),
    }
}

/// Returns the name of a score list as a person would say it.
pub(crate) fn list_title<W: WindowGame>(list: &Board) -> String {
    let title = W::mode_title(&list.mode);
    if list.rules == W::Game::latest_rules() {
        return title;
    }
    format!("{title}, rules {}", list.rules)
}

/// A button that leads to another way to play.
pub enum Offer {
    /// The button opens a page of [other modes](WindowGame::other_modes).
    Page {
        /// What the button says.
        label: &'static str,
        /// The name of the game that has the page.
        game: &'static str,
    },
    /// The button starts another mode of the same game.
    Mode {
        /// What the button says.
        label: &'static str,
        /// The mode.
        mode: &'static str,
    },
}

/// How to play a game.
pub struct Help {
    /// The game's special rule, in two or three sentences.
    pub rule: &'static str,
    /// Further details, which the pause dialog shows instead of `rule`. This may be empty.
    pub more: &'static str,
    /// Each key or gesture, and what it does.
    pub controls: Vec<(String, &'static str)>,
}

/// A decision that the game waits for.
pub struct Question<I> {
    /// Why the player is asked.
    pub title: &'static str,
    /// The answers.
    pub choices: [Choice<I>; 2],
}

/// One answer to a [`Question`].
pub struct Choice<I> {
    /// The input that gives this answer to the game.
    pub input: I,
    /// The action whose key chooses this answer.
    pub action: Action,
    /// The answer in a word or two.
    pub title: &'static str,
    /// A sentence on what the answer leads to.
    pub meaning: String,
    /// The color of the answer's card.
    pub color: Color32,
}

/// A kind of moment that the viewer marks on its timeline.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    /// The player scored.
    Hit,
    /// The player reached a new level.
    Level,
    /// The player was caught.
    Catch,
}
