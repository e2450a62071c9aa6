//! What the views of all games for two share: the seats' names, colors and marks, and the way that
//! one seat's controls are doubled.

use engine::seats::{Pair, Seat, Skill, TwoPlayer};
use ui::theme::rgb;
use ui::{Canvas, Color32, Pos2, Way};

use super::{Controls, Figure, Gestures, Outcome, WindowGame};

/// Each seat's color. People with any kind of color blindness can tell orange from blue.
pub const COLORS: [Color32; 2] = [rgb(0xFFA53D), rgb(0x5AC8FF)];
/// The mode that starts unless another is named.
pub const USUAL_MODE: &str = Skill::Easy.name();

/// Returns what each seat is called, when this bot has the second seat.
pub fn names(opponent: Option<Skill>) -> [&'static str; 2] {
    if opponent.is_some() { ["You", "Bot"] } else { ["Orange", "Blue"] }
}

/// Draws a seat's mark in a color: a disc for the first seat, and a diamond for the second.
pub fn draw_mark(seat: Seat, at: Pos2, radius: f32, color: Color32, canvas: &mut Canvas) {
    /// A diamond must reach this much further than a disc to look as large.
    const DIAMOND_REACH: f32 = 1.25;
    let corners = [Way::Up, Way::Right, Way::Down, Way::Left];
    match seat {
        Seat::First => canvas.circle(at, radius, color),
        Seat::Second => {
            canvas.polygon(corners.map(|way| at + way.unit() * radius * DIAMOND_REACH), color);
        }
    }
}

/// Returns a mode as a person would say it.
pub(crate) fn mode_title(mode: &str) -> String {
    Skill::named(mode).map_or("two players".into(), |skill| format!("{} bot", skill.name()))
}

/// Returns each seat's score as a figure for the bar.
pub fn figures(game: &impl TwoPlayer) -> Vec<Figure> {
    let names = names(game.setup().opponent);
    Seat::BOTH.map(|seat| Figure::new(names[seat], game.scores()[seat], COLORS[seat])).into()
}

/// Returns the words that announce a game's result.
pub fn headline(game: &impl TwoPlayer) -> &'static str {
    match (game.winner(), game.setup().opponent) {
        (None, _) => "A draw!",
        (Some(Seat::First), Some(_)) => "You win!",
        (Some(Seat::Second), Some(_)) => "The bot wins",
        (Some(Seat::First), None) => "Orange wins!",
        (Some(Seat::Second), None) => "Blue wins!",
    }
}

/// Returns how a game has ended.
pub fn outcome(game: &impl TwoPlayer) -> Outcome {
    let [first, second] = game.scores();
    Outcome { second_figure: Some(second), ..Outcome::points(headline(game), first, Vec::new()) }
}

/// Turns what one of two players does into that seat's input for each tick.
pub trait SeatControls<G: TwoPlayer>: Default {
    /// Takes in one of the seat's keys, and its presses on the play area. In a frame with several
    /// keys, this is called once for each.
    fn listen(&mut self, game: &G, gestures: &Gestures);

    /// Returns the seat's input for the next tick.
    fn next_input(&mut self, game: &G, seat: Seat) -> G::SeatInput;
}

/// The controls of a game for two, which are the same [`SeatControls`] for each seat.
#[derive(Default)]
pub struct BothSeats<C>([C; 2]);

impl<W, G, C> Controls<W> for BothSeats<C>
where
    W: WindowGame<Game = G>,
    G: TwoPlayer,
    C: SeatControls<G>,
{
    fn listen(&mut self, game: &G, _: &W::View, gestures: &Gestures) {
        self.0[gestures.seat].listen(game, gestures);
    }

    /// A game for two starts after its countdown, and never waits for an input.
    fn has_input(&self) -> bool {
        false
    }

    fn next_input(&mut self, game: &G) -> Pair<G::SeatInput> {
        Pair(Seat::BOTH.map(|seat| self.0[seat].next_input(game, seat)))
    }
}
