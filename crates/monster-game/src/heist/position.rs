//! All that changes in a room, and the rules of a turn.

use arrayvec::ArrayVec;

use super::{Event, Input, Kind, Mind, Monster, Room, Tile};
use crate::{Cell, Player};

pub(super) const MOST_MONSTERS: usize = 12;

/// It holds no count of turns, so a search sees the same situation twice as the same.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(super) struct Position {
    pub(super) player: Player,
    /// In the order in which they step.
    pub(super) monsters: ArrayVec<Monster, MOST_MONSTERS>,
    /// The bits of the treasures that are taken, and of the pits that are filled.
    pub(super) gone: u32,
    /// Where the player disappeared, for as long as a tracker could care.
    vanished_at: Option<(u8, u8)>,
}

/// How a turn ends.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Turn {
    /// It was no turn, and nothing has changed.
    Blocked,
    Played,
    Caught,
    Won,
}

/// The room for the length of one turn, in which the gates do not move.
#[derive(Clone, Copy)]
struct Ground<'a> {
    room: &'a Room,
    gates_open: bool,
}

impl Ground<'_> {
    fn is_solid(self, cell: Cell) -> bool {
        match self.room.tile(cell) {
            Tile::Wall => true,
            Tile::Gate => !self.gates_open,
            _ => false,
        }
    }
}

impl Position {
    pub(super) fn new(player: Player, monsters: ArrayVec<Monster, MOST_MONSTERS>) -> Self {
        Self { player, monsters, gone: 0, vanished_at: None }
    }

    /// Plays one of the [`Input::ACTIONS`].
    pub(super) fn play(
        &mut self,
        room: &Room,
        action: Input,
        report: &mut impl FnMut(Event),
    ) -> Turn {
        let ground = Ground { room, gates_open: self.gates_open(room) };
        let event = self.act(action, ground);
        report(event);
        if event == Event::Blocked {
            return Turn::Blocked;
        }
        let at = self.player.cell();
        if self.monster_at(at).is_none() {
            if self.player.is_visible() && self.tile(room, at) == Tile::Treasure {
                self.remove_tile(room, at);
                report(Event::Collected { at });
                if self.gone & room.treasures == room.treasures {
                    return Turn::Won;
                }
            }
            self.step_monsters(ground, report);
        }
        if self.monster_at(at).is_some() {
            report(Event::Caught { at });
            return Turn::Caught;
        }
        self.forget_if_nobody_tracks();
        Turn::Played
    }

    fn act(&mut self, action: Input, ground: Ground) -> Event {
        let mut moved = self.player;
        match action {
            Input::Up => moved.up(),
            Input::Down => moved.down(),
            Input::Left => moved.left(),
            Input::Right => moved.right(),
            Input::Toggle => return self.toggle(),
            Input::Pass | Input::Wait | Input::Hint => return Event::Passed,
        }
        let is_at_edge = moved == self.player;
        let is_pit = self.tile(ground.room, moved.cell()) == Tile::Pit;
        if is_at_edge || is_pit || ground.is_solid(moved.cell()) {
            return Event::Blocked;
        }
        self.player = moved;
        Event::Moved
    }

    fn toggle(&mut self) -> Event {
        self.player.toggle_visibility();
        if self.player.is_visible() {
            self.vanished_at = None;
            Event::Reappeared
        } else {
            self.vanished_at = Some((self.player.x() as u8, self.player.y() as u8));
            Event::Disappeared
        }
    }

    /// One after another, until one of them catches the player.
    fn step_monsters(&mut self, ground: Ground, report: &mut impl FnMut(Event)) {
        let mut index = 0;
        while let Some(&monster) = self.monsters.get(index) {
            let Some(to) = self.next_cell(monster, ground) else {
                index += 1;
                continue;
            };
            report(Event::MonsterStepped { from: monster.cell(), to });
            if self.tile(ground.room, to) == Tile::Pit {
                self.remove_tile(ground.room, to);
                self.monsters.remove(index);
                report(Event::MonsterFell { at: to });
                continue;
            }
            self.monsters[index] = Monster::new(monster.kind(), to);
            if to == self.player.cell() {
                return;
            }
            index += 1;
        }
    }

    /// The first free cell toward its goal: on both axes, on y alone, or on x alone.
    fn next_cell(&self, monster: Monster, ground: Ground) -> Option<Cell> {
        let from = monster.cell();
        let both = from.toward(self.mind(monster).goal()?);
        let on_y = Cell { x: from.x, y: both.y };
        let on_x = Cell { x: both.x, y: from.y };
        // A straight step is `on_y` or `on_x` itself, and so is tried either way.
        let cuts_corner = ground.is_solid(on_y) || ground.is_solid(on_x);
        let choices: &[Cell] = if cuts_corner { &[on_y, on_x] } else { &[both, on_y, on_x] };
        choices.iter().copied().find(|&cell| self.is_free(cell, ground))
    }

    fn is_free(&self, cell: Cell, ground: Ground) -> bool {
        let is_guarded =
            self.tile(ground.room, cell) == Tile::Treasure && cell != self.player.cell();
        !ground.is_solid(cell) && !is_guarded && self.monster_at(cell).is_none()
    }

    /// Or else positions that play alike would count as different.
    fn forget_if_nobody_tracks(&mut self) {
        if self.monsters.iter().all(|monster| monster.kind() != Kind::Tracker) {
            self.vanished_at = None;
        }
    }

    fn remove_tile(&mut self, room: &Room, cell: Cell) {
        let (_, bit) = room.tile_and_bit(cell);
        self.gone |= bit;
    }

    pub(super) fn tile(&self, room: &Room, cell: Cell) -> Tile {
        let (tile, bit) = room.tile_and_bit(cell);
        if self.gone & bit == 0 { tile } else { Tile::Floor }
    }

    /// Whether they are open for the coming turn.
    pub(super) fn gates_open(&self, room: &Room) -> bool {
        let is_plate = |cell| room.tile(cell) == Tile::Plate;
        is_plate(self.player.cell()) || self.monsters.iter().any(|monster| is_plate(monster.cell()))
    }

    pub(super) fn monster_at(&self, cell: Cell) -> Option<Monster> {
        self.monsters.iter().copied().find(|monster| monster.cell() == cell)
    }

    pub(super) fn last_seen(&self) -> Cell {
        self.vanished_at.map_or(self.player.cell(), |(x, y)| Cell { x: x.into(), y: y.into() })
    }

    pub(super) fn mind(&self, monster: Monster) -> Mind {
        monster.mind(&self.player, self.last_seen())
    }
}
