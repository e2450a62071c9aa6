//! The [`Seated`] trait, which tells the commands what they need to know about a game for two. Any
//! such game is then [`Playable`], one step at a time.

use engine::features::Features;
use engine::seats::{Pair, Seat, Setup, TwoPlayer};
use serde::Serialize;
use serde_json::Value;

use crate::playable::{Playable, SetupResult, unknown_action};
use crate::request::{Action, SEATS_ADVICE};
use crate::{Console, SetupOptions};

/// The side of the JSON protocol of a game for two.
pub(crate) trait Seated: TwoPlayer + Features {
    /// The names of the game's actions besides `wait`, in the order of [`TwoPlayer::actions`].
    const ACTION_NAMES: &'static [&'static str];

    /// Returns the input for one seat's action, or the reason why the action is refused.
    fn seat_input(action: &Action) -> Result<Self::SeatInput, String> {
        let mut names = Self::ACTION_NAMES.iter().chain(&["wait"]);
        let index = names.position(|&name| name == action.name);
        index
            .map(|index| Self::actions()[index])
            .ok_or_else(|| unknown_action(&action.name, Self::ID, Self::ACTION_NAMES))
    }

    /// Returns one seat's entry in the state's `players`.
    fn player(&self, seat: Seat) -> impl Serialize;

    /// Returns the state's other keys. `in_full` adds those that never change.
    fn board(&self, in_full: bool) -> impl Serialize;

    /// Returns an event as JSON, or `None` if the event is of no use to a bot.
    fn json_event(event: &Self::Event) -> Option<Value>;
}

#[derive(Serialize)]
struct State<P, B> {
    scores: [u32; 2],
    winner: Option<u8>,
    players: [P; 2],
    #[serde(flatten)]
    board: B,
}

impl<G: Seated> Playable for G {
    const OPTIONS: &'static [&'static str] = &[];
    const ACTIONS: &'static [&'static str] = G::ACTION_NAMES;
    const IS_FOR_TWO: bool = true;

    fn setup(options: &SetupOptions, _: &mut Console) -> SetupResult<Setup> {
        Ok((Setup::new(options.seed), Vec::new()))
    }

    fn inputs(&self, action: &Action) -> Result<[G::Input; 2], String> {
        let [first, second] = &action.seats[..] else { return Err(SEATS_ADVICE.into()) };
        Ok([Pair([G::seat_input(first)?, G::seat_input(second)?]), Pair::default()])
    }

    fn state(&self, in_full: bool) -> impl Serialize {
        State {
            scores: self.scores(),
            winner: self.winner().map(|seat| seat as u8),
            players: Seat::BOTH.map(|seat| self.player(seat)),
            board: self.board(in_full),
        }
    }

    fn event(event: &G::Event) -> Option<Value> {
        G::json_event(event)
    }

    fn awaits_decision(&self) -> bool {
        self.begins_step()
    }
}
