//! The environment of any game for two. The agent has the first seat.
//!
//! The second seat is either a built-in bot, or is played by the caller too. In that case an action is
//! `own + count * rival`, where `rival` is the second seat's action as that seat sees the game.

use engine::features::Features;
use engine::seats::{self, Pair, Seat, SeatBot, Setup, Skill, TwoPlayer};
use serde_json::Value;

use crate::outputs::Row;
use crate::world::{Action, EventOf, InputOf, Standing, World};
use crate::{Options, Picture, Refusal, Space};

/// How one game for two is observed, always from the first seat.
pub(crate) trait Observer: Send + Sync + 'static {
    type Game: TwoPlayer<Event: Send + Sync> + Features + Sync;

    const OPTIONS: &'static [&'static str];

    fn new(options: &Options) -> Self;
    fn space(&self) -> Space;
    fn draw(&self, game: &Self::Game, row: &mut Row);
    fn draw_state(&self, state: &Value, row: &mut Row) -> Result<(), Refusal>;
    fn picture(&self, game: &Self::Game) -> Picture;

    /// Returns whether the first seat is caught in this event.
    fn is_catch(_event: &<Self::Game as engine::Game>::Event) -> bool {
        false
    }

    /// Returns the first seat's action that a recorded tick stands for, given that seat's input.
    fn seat_action(
        _before: &Self::Game,
        input: <Self::Game as TwoPlayer>::SeatInput,
        _after: &Self::Game,
    ) -> <Self::Game as TwoPlayer>::SeatInput {
        input
    }
}

pub(crate) struct ForTwo<O: Observer> {
    observer: O,
    actions: Vec<<O::Game as TwoPlayer>::SeatInput>,
    opponent: Opponent,
}

#[derive(Clone, Copy)]
enum Opponent {
    Skilled(Skill),
    Random,
    Caller,
}

/// The bot in the second seat, and how often the first seat has been caught.
#[derive(Clone)]
pub(crate) struct Table<G: TwoPlayer> {
    bot: Option<SeatBot<G>>,
    catches: u32,
}

impl<G: TwoPlayer> Default for Table<G> {
    fn default() -> Self {
        Self { bot: None, catches: 0 }
    }
}

impl<O: Observer> ForTwo<O> {
    fn bot(&self, seed: u64) -> Option<SeatBot<O::Game>> {
        match self.opponent {
            Opponent::Skilled(skill) => Some(O::Game::bot(skill, Seat::Second, seed)),
            Opponent::Random => Some(seats::random_bot(Seat::Second, seed)),
            Opponent::Caller => None,
        }
    }

    fn index_of(&self, input: <O::Game as TwoPlayer>::SeatInput) -> Option<Action> {
        self.actions.iter().position(|&action| action == input).map(|index| index as Action)
    }
}

impl<O: Observer> World for ForTwo<O> {
    type Game = O::Game;
    type Extra = Table<O::Game>;
    type Marks = ();

    const OPTIONS: &'static [&'static str] = O::OPTIONS;

    fn new(_: &[Setup], options: &Options) -> Result<Self, Refusal> {
        let opponent = match options.opponent.as_deref() {
            _ if options.plays_both_seats => Opponent::Caller,
            None => Opponent::Skilled(Skill::Easy),
            Some("random") => Opponent::Random,
            Some("auto") => Opponent::Skilled(Skill::Hard),
            Some(name) => Opponent::Skilled(Skill::named(name).ok_or_else(|| {
                Refusal::Value(format!(
                    "opponent takes easy, good, hard, auto or random, not {name:?}"
                ))
            })?),
        };
        Ok(Self { observer: O::new(options), actions: O::Game::actions(), opponent })
    }

    fn space(&self) -> Space {
        self.observer.space()
    }

    fn extra(&self, start: &O::Game) -> Self::Extra {
        Table { bot: self.bot(start.setup().seed), catches: 0 }
    }

    fn reseed(&self, game: &mut O::Game, table: &mut Self::Extra, seed: u64) {
        game.reseed(seed);
        table.bot = self.bot(seed);
    }

    fn input(
        &self,
        game: &O::Game,
        table: &mut Self::Extra,
        action: Action,
        tick: u32,
    ) -> Option<InputOf<Self>> {
        if (tick > 0 && game.begins_step()) || self.end(game).is_some() {
            return None;
        }
        let (action, count) = (usize::from(action), self.actions.len());
        let [own, rival] = match tick {
            0 => [self.actions[action % count], O::Game::mirrored(self.actions[action / count])],
            _ => Default::default(),
        };
        Some(Pair([own, table.bot.as_mut().map_or(rival, |bot| bot(game))]))
    }

    /// The reward is the change in the first seat's lead.
    fn standing(game: &O::Game, table: &mut Self::Extra, events: &[EventOf<Self>]) -> Standing {
        table.catches += events.iter().filter(|event| O::is_catch(event)).count() as u32;
        let [score, rival_score] = game.scores();
        let total_reward = i64::from(score) - i64::from(rival_score);
        Standing { total_reward, catches: table.catches, rival_score, lives: 0 }
    }

    fn draw(&self, game: &O::Game, _: &mut (), row: &mut Row) {
        self.observer.draw(game, row);
    }

    fn draw_state(&self, state: &Value, row: &mut Row) -> Result<(), Refusal> {
        self.observer.draw_state(state, row)
    }

    fn picture(&self, game: &O::Game) -> Picture {
        self.observer.picture(game)
    }

    fn expert(&self, game: &O::Game, seed: u64) -> Action {
        self.index_of(O::Game::bot(Skill::Hard, Seat::First, seed)(game)).unwrap_or(0)
    }

    fn action_of(
        &self,
        before: &O::Game,
        Pair([own, _]): InputOf<Self>,
        after: &O::Game,
    ) -> Option<Action> {
        let input = O::seat_action(before, own, after);
        self.index_of(input).filter(|_| input != Default::default())
    }

    fn is_step_over(&self, game: &O::Game, _: u32, _: bool) -> bool {
        game.begins_step()
    }

    fn swap_seats(Pair([first, second]): InputOf<Self>) -> Option<InputOf<Self>> {
        Some(Pair([second, first].map(O::Game::mirrored)))
    }
}
