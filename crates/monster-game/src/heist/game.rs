//! A game of Heist: the position in a room, and the count of turns.

use engine::features::Features;
use engine::{Game, Status, Timeline};

use super::position::{MOST_MONSTERS, Position, Turn};
use super::{Event, Input, Mind, Monster, Room, Setup, Tile};
use crate::features::of_cell;
use crate::{Cell, Player};

/// A game of Heist. Nothing moves by itself: each tick is one input, and most inputs play a turn.
#[derive(Debug, Clone, PartialEq)]
pub struct HeistGame {
    setup: Setup,
    pub(super) position: Position,
    status: Status,
    tick: u32,
    turns: u32,
    /// The tick just before the last turn, to which undo returns.
    tick_before_turn: u32,
    pub(super) is_hinted: bool,
}

impl Game for HeistGame {
    type Setup = Setup;
    type Input = Input;
    type Event = Event;

    fn new(setup: &Setup) -> Self {
        Self {
            setup: setup.clone(),
            position: setup.level().start.clone(),
            status: Status::Playing,
            tick: 0,
            turns: 0,
            tick_before_turn: 0,
            is_hinted: false,
        }
    }

    fn step(&mut self, input: Input, events: &mut Vec<Event>) {
        if self.status != Status::Playing {
            return;
        }
        match input {
            Input::Wait => {}
            Input::Hint => {
                self.is_hinted = true;
                events.push(Event::HintTaken);
            }
            action => self.play_turn(action, events),
        }
        self.tick += 1;
        self.status = self.status.at_tick(self.tick);
    }

    fn status(&self) -> Status {
        self.status
    }

    fn tick(&self) -> u32 {
        self.tick
    }

    /// Returns the number of treasures collected.
    fn score(&self) -> u32 {
        (self.position.gone_bits & self.room().treasures).count_ones()
    }
}

impl HeistGame {
    fn play_turn(&mut self, action: Input, events: &mut Vec<Event>) {
        let were_open = self.gates_open();
        let turn = self.position.play(self.setup.level(), action, &mut |event| events.push(event));
        self.status = match turn {
            Turn::Blocked => return,
            Turn::Played => Status::Playing,
            Turn::Caught => Status::Over,
            Turn::Won => Status::Won,
        };
        self.turns += 1;
        self.tick_before_turn = self.tick;
        match (were_open, self.gates_open()) {
            (false, true) => events.push(Event::GatesOpened),
            (true, false) => events.push(Event::GatesShut),
            _ => {}
        }
    }

    /// Takes back the last turn, if any. Undo is part of the game, so it does not make the game
    /// practice. A hint that was taken still counts afterward.
    pub fn undo(timeline: &mut Timeline<Self>) {
        let &Self { tick_before_turn, is_hinted, turns, .. } = timeline.game();
        if turns == 0 {
            return;
        }
        timeline.seek(tick_before_turn);
        if is_hinted && !timeline.game().is_hinted {
            timeline.play(Input::Hint, &mut Vec::new());
        }
    }

    /// Returns the setup that the game started from, which has the room's name and par.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Returns the room as it was before the first turn.
    pub fn room(&self) -> &Room {
        self.setup.level()
    }

    /// Returns the number of turns played.
    pub fn turns(&self) -> u32 {
        self.turns
    }

    /// Returns the player.
    pub fn player(&self) -> &Player {
        &self.position.player
    }

    /// Returns the remaining monsters, in the order in which they step.
    pub fn monsters(&self) -> &[Monster] {
        &self.position.monsters
    }

    /// Returns what a monster knows about the player now.
    pub fn mind(&self, monster: Monster) -> Mind {
        self.position.mind(monster)
    }

    /// Returns the tile that a cell has now.
    pub fn tile(&self, cell: Cell) -> Tile {
        self.position.tile(self.room(), cell)
    }

    /// Returns the cells that have this tile now, row by row from the top left.
    pub fn cells_with(&self, tile: Tile) -> impl Iterator<Item = Cell> {
        self.room().cells().filter(move |&cell| self.tile(cell) == tile)
    }

    /// Returns whether the gates are open for the coming turn.
    pub fn gates_open(&self) -> bool {
        self.position.gates_open(self.room())
    }
}

/// The features are the player's cell, and the cell where a tracker last saw the player. Then come
/// the cells of twelve monsters, in the order in which the monsters step.
impl Features for HeistGame {
    fn write_features(&self, features: &mut Vec<f32>) {
        let size = self.room().size();
        features.extend(of_cell(Some(self.player().cell()), size));
        features.extend(of_cell(Some(self.position.last_seen()), size));
        for index in 0..MOST_MONSTERS {
            features
                .extend(of_cell(self.monsters().get(index).map(|monster| monster.cell()), size));
        }
    }
}
