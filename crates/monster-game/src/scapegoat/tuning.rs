//! Every number that decides how Scapegoat plays. Replays depend on them, so they must never change.

use crate::Cell;

pub(super) const WIDTH: i32 = 17;
pub(super) const HEIGHT: i32 = 11;
pub(super) const MIDDLE: Cell = Cell { x: WIDTH / 2, y: HEIGHT / 2 };

pub(super) const BEAT_TICKS: u32 = 10;
/// A game lasts 75 seconds.
pub(super) const GAME_BEATS: u32 = 450;
/// In the game's last ten seconds, which are the *gem rush*, every new treasure is a gem.
pub(super) const GEM_RUSH_BEATS: u32 = 60;

pub(super) const TREASURES: usize = 5;
/// A coin is worth 1.
pub(super) const GEM_WORTH: u32 = 3;
/// One new treasure in this many is a gem.
pub(super) const GEM_RARITY: u32 = 6;
/// A new treasure lies at least this many steps from each thief.
pub(super) const TREASURE_DISTANCE: i32 = 3;
/// A caught thief hands this much to the rival.
pub(super) const RANSOM: u32 = 3;

/// The monsters' homes are in the middle column, so that each is its own mirror image.
pub(super) const HOMES: [Cell; 2] =
    [Cell { x: MIDDLE.x, y: 0 }, Cell { x: MIDDLE.x, y: HEIGHT - 1 }];
/// The monsters' speed is measured in thousandths of a step for each beat.
pub(super) const ONE_STEP: u32 = 1000;
pub(super) const SLOWEST: u32 = 400;
pub(super) const FASTEST: u32 = 1300;
pub(super) const SPEED_GAIN: u32 = 5;
/// After a catch, the monsters stay at home for this long, and catch nobody.
pub(super) const REST_BEATS: u32 = 6;

/// A cloak gains one unit of charge in each beat that it is off, and loses this many while it is on.
pub(super) const CLOAK_DRAIN: u32 = 3;
pub(super) const FULL_CHARGE: u32 = 10 * CLOAK_DRAIN;
/// A cloak with less charge cannot be put on.
pub(super) const LEAST_CHARGE: u32 = FULL_CHARGE / 2;
/// A thief who is caught this soon after the rival has hidden from a chase is a *scapegoat*.
pub(super) const BLAME_BEATS: u32 = 12;
