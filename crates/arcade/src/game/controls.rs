//! Turns keys and pointers into a game's inputs.

use engine::seats::Seat;
use ui::{Canvas, Pos2, Press, Rect, Ui, Way};

use super::{InputOf, WindowGame};
use crate::Action;
use crate::sound::Sound;

/// Turns what the player does into one input for each tick. To make the controls forget what they
/// were told, as in a pause, the arcade replaces them with their default.
pub trait Controls<W: WindowGame>: Default {
    /// The rows of on-screen buttons (*pads*) that [`pads`](Self::pads) needs. An upright phone has
    /// room for at most two rows.
    const PAD_ROWS: u8 = 0;
    /// Whether the pads show for keys too. Otherwise they show only for touch.
    const ALWAYS_SHOWS_PADS: bool = false;
    /// The labels of the pads that move to the bar while the others are hidden, so that a mouse can
    /// still do everything.
    const TOOLS: &'static [&'static str] = &[];
    /// Whether the game has a solver that gives advice.
    const HAS_ADVICE: bool = false;

    /// Takes in what the player does in this frame.
    fn listen(&mut self, game: &W::Game, view: &W::View, gestures: &Gestures);

    /// Returns whether the player has asked for anything. If so, a waiting clock starts.
    fn has_input(&self) -> bool;

    /// Returns the input for the next tick.
    fn next_input(&mut self, game: &W::Game) -> InputOf<W>;

    /// Shows the game's own buttons on screen, and takes in presses on them.
    fn pads(&mut self, _game: &W::Game, _view: &W::View, _area: Rect, _ui: &mut Ui) {}

    /// Shows the [`TOOLS`](Self::TOOLS) in these places, and takes in presses on them.
    fn tools(&mut self, _game: &W::Game, _places: &[Rect], _ui: &mut Ui) {}

    /// Asks the game's solver for advice, if it has a solver.
    fn ask_for_advice(&mut self) {}

    /// Draws what the player is about to do, such as the path that a click asked for.
    fn draw_plan(&self, _game: &W::Game, _view: &W::View, _canvas: &mut Canvas) {}

    /// Returns a sound that the controls make by themselves, such as a bump for a click on a wall.
    fn take_sound(&mut self) -> Option<Sound> {
        None
    }

    /// Returns the controls for the next try at a level. They may carry over a setting from this
    /// try.
    fn for_retry(_game: &W::Game) -> Self {
        Self::default()
    }
}

/// What the player does in one frame of a game.
#[derive(Clone)]
pub struct Gestures {
    /// Whose gestures these are. Someone who plays alone has the first seat.
    pub seat: Seat,
    /// The action of this frame's key, and how often the key has repeated. A fresh press has 0.
    pub action: Option<(Action, u32)>,
    /// The direction of the latest steering key that is still down.
    pub held: Option<Way>,
    /// Whether a Shift key is down.
    pub is_shifted: bool,
    /// Where the mouse is, if it is over the play area.
    pub hover: Option<Pos2>,
    /// The length of the frame.
    pub seconds: f32,
    /// The presses of the mouse and of fingers that began on the play area.
    pub presses: Vec<Press>,
    /// How far the mouse wheel has turned. Upward is positive.
    pub notches: i32,
}
