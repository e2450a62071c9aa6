//! A thief, who is a [`Player`] with a cloak and a score.

use engine::seats::Seat;

use super::tuning::{CLOAK_DRAIN, FULL_CHARGE, HEIGHT, LEAST_CHARGE, MIDDLE, WIDTH};
use super::{Event, Input};
use crate::{Cell, Player};

/// One seat's thief.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Thief {
    pub(super) player: Player,
    pub(super) charge: u32,
    pub(super) score: u32,
    /// After the thief has hidden from a chase, the beats in which a catch of the rival is the
    /// thief's doing.
    pub(super) blame_beats: u32,
}

impl Thief {
    /// The charge of a full cloak.
    pub const FULL_CHARGE: u32 = FULL_CHARGE;
    /// The least charge with which a cloak can be put on.
    pub const LEAST_CHARGE: u32 = LEAST_CHARGE;

    pub(super) fn at_start(seat: Seat) -> Self {
        let Cell { x, y } = for_seat(seat, Cell { x: 0, y: MIDDLE.y });
        let player = Player::new(x, y, WIDTH, HEIGHT).expect("the start is on the floor");
        Self { player, charge: FULL_CHARGE, score: 0, blame_beats: 0 }
    }

    /// Returns where the thief is, and whether the thief is visible.
    pub fn player(&self) -> &Player {
        &self.player
    }

    /// Returns the cloak's charge. A beat adds 1 while the cloak is off, and takes 3 while it is on.
    pub fn charge(&self) -> u32 {
        self.charge
    }

    /// Returns whether the thief is visible, and has the charge to put on the cloak.
    pub fn can_hide(&self) -> bool {
        self.player.is_visible() && self.charge >= LEAST_CHARGE
    }

    /// Takes a step or works the cloak.
    pub(super) fn act(&mut self, seat: Seat, input: Input, report: &mut impl FnMut(Event)) {
        let was_visible = self.player.is_visible();
        match input {
            Input::Up => self.player.up(),
            Input::Down => self.player.down(),
            Input::Left => self.player.left(),
            Input::Right => self.player.right(),
            Input::Toggle if was_visible && !self.can_hide() => report(Event::CloakRefused(seat)),
            Input::Toggle => self.player.toggle_visibility(),
            Input::Wait => {}
        }
        if !self.player.is_visible() && self.charge < CLOAK_DRAIN {
            self.player.toggle_visibility();
        }
        let is_visible = self.player.is_visible();
        self.charge =
            if is_visible { FULL_CHARGE.min(self.charge + 1) } else { self.charge - CLOAK_DRAIN };
        if is_visible != was_visible {
            report(if is_visible { Event::Reappeared(seat) } else { Event::Disappeared(seat) });
        }
    }
}

/// Returns the cell that is to a seat what `cell` is to the first seat.
pub(super) fn for_seat(seat: Seat, cell: Cell) -> Cell {
    match seat {
        Seat::First => cell,
        Seat::Second => Cell { x: WIDTH - 1 - cell.x, y: cell.y },
    }
}

/// Returns the steps that a thief needs from one cell to another. A thief cannot step diagonally.
pub(super) fn walking_steps(from: Cell, to: Cell) -> i32 {
    (from.x - to.x).abs() + (from.y - to.y).abs()
}
