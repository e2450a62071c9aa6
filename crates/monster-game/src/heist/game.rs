//! A room in play: its position, and the count of turns.

use engine::{Game, Status, Timeline};

use super::position::{Position, Turn};
use super::{Event, Input, Mind, Monster, Room, Setup, Tile};
use crate::{Cell, Player};

/// A game of Heist. Nothing in it moves with time: a tick is one input, and most inputs are a turn.
#[derive(Debug, Clone, PartialEq)]
pub struct HeistGame {
    setup: Setup,
    pub(super) position: Position,
    status: Status,
    tick: u32,
    turns: u32,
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

    /// The treasures collected.
    fn score(&self) -> u32 {
        (self.position.gone & self.room().treasures).count_ones()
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

    /// Takes back the last turn, if there is one. That is part of the game, and so no practice. A
    /// hint that was taken stays taken.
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

    /// What the game started from, which has the room's name and par.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The room as it was before the first turn.
    pub fn room(&self) -> &Room {
        self.setup.level()
    }

    /// The turns played.
    pub fn turns(&self) -> u32 {
        self.turns
    }

    /// The player.
    pub fn player(&self) -> &Player {
        &self.position.player
    }

    /// The monsters that are left, in the order in which they step.
    pub fn monsters(&self) -> &[Monster] {
        &self.position.monsters
    }

    /// What one of them knows of the player now.
    pub fn mind(&self, monster: Monster) -> Mind {
        self.position.mind(monster)
    }

    /// What a cell is now.
    pub fn tile(&self, cell: Cell) -> Tile {
        self.position.tile(self.room(), cell)
    }

    /// The cells that have this tile now, in the order of the rows.
    pub fn cells_with(&self, tile: Tile) -> impl Iterator<Item = Cell> {
        self.room().cells().filter(move |&cell| self.tile(cell) == tile)
    }

    /// Whether the gates are open for the coming turn.
    pub fn gates_open(&self) -> bool {
        self.position.gates_open(self.room())
    }
}
