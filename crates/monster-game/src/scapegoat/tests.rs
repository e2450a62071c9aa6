//! Tests the rules of a beat. Each test puts the thieves and the monsters where it needs them.

use engine::Game;
use engine::seats::Seat::{First, Second};
use engine::seats::{Pair, Setup};

use super::Event::{
    self, Bounced, Caught, CloakRefused, Collected, Disappeared, MonstersStepped, Reappeared,
};
use super::Input::{self, Left, Right, Toggle, Wait};
use super::floor::Floor;
use super::tuning::{HEIGHT, HOMES, ONE_STEP, SLOWEST, WIDTH};
use super::{ScapegoatGame, Treasure};
use crate::{Cell, Player};

const ROW: i32 = 5;

fn cell(x: i32) -> Cell {
    Cell { x, y: ROW }
}

/// Returns a floor with the thieves in these columns of one row, and with resting monsters.
fn floor_with(columns: [i32; 2]) -> Floor {
    let mut floor = Floor::new();
    for (thief, x) in floor.thieves.iter_mut().zip(columns) {
        thief.player = Player::new(x, ROW, WIDTH, HEIGHT).unwrap();
    }
    Floor { rest_beats: u32::MAX, ..floor }
}

/// Returns the same floor with one monster in this column, which steps once in each beat.
fn hunted(floor: Floor, x: i32) -> Floor {
    Floor { monsters: [cell(x), Cell { x: 16, y: 0 }], speed: ONE_STEP, rest_beats: 0, ..floor }
}

fn play(floor: &mut Floor, beats: &[[Input; 2]]) -> Vec<Event> {
    let mut events = Vec::new();
    for &inputs in beats {
        floor.play_beat(inputs, &mut |event| events.push(event));
    }
    events
}

#[test]
fn hiding_turns_the_monster_on_the_rival_who_pays_three() {
    let mut floor = hunted(floor_with([1, 4]), 2);
    floor.thieves[Second].score = 5;
    let caught = Caught { seat: Second, at: cell(4), ransom: 3, is_scapegoat: true };
    let events = play(&mut floor, &[[Toggle, Wait], [Wait; 2]]);
    assert_eq!(events, [Disappeared(First), MonstersStepped, MonstersStepped, caught]);
    assert_eq!(
        (floor.thieves.map(|thief| thief.score), floor.monsters, floor.speed),
        ([3, 2], HOMES, SLOWEST)
    );
}

#[test]
fn a_hidden_thief_in_a_monsters_way_is_caught_and_pays_only_what_he_has() {
    let mut floor = hunted(floor_with([3, 8]), 2);
    floor.thieves[First].score = 1;
    let caught = Caught { seat: First, at: cell(3), ransom: 1, is_scapegoat: false };
    assert_eq!(play(&mut floor, &[[Toggle, Wait]]), [Disappeared(First), MonstersStepped, caught]);
}

#[test]
fn a_monster_between_the_thieves_chases_the_richer_or_hesitates() {
    let mut floor = floor_with([2, 6]);
    assert_eq!(floor.quarry(cell(4)), None);
    floor.thieves[Second].score = 1;
    assert_eq!([floor.quarry(cell(4)), floor.quarry(cell(3))], [Some(Second), Some(First)]);
}

#[test]
fn only_a_visible_thief_collects() {
    let mut floor = floor_with([1, 16]);
    let gem = Treasure { at: cell(2), worth: 3 };
    floor.treasures.push(gem);
    let events = play(&mut floor, &[[Toggle, Wait], [Right, Wait], [Toggle, Wait]]);
    assert_eq!(events, [Disappeared(First), Reappeared(First), Collected(First, gem)]);
}

#[test]
fn a_cloak_lasts_ten_beats_and_then_needs_to_be_half_full() {
    let mut floor = floor_with([1, 16]);
    play(&mut floor, &[[Toggle, Wait]]);
    assert_eq!(play(&mut floor, &[[Wait; 2]; 9]), []);
    assert_eq!(play(&mut floor, &[[Wait; 2]; 14]), [Reappeared(First)]);
    assert_eq!(play(&mut floor, &[[Toggle, Wait]; 2]), [CloakRefused(First), Disappeared(First)]);
}

#[test]
fn thieves_who_step_onto_one_cell_bounce_back_and_lose_its_treasure() {
    let mut floor = floor_with([3, 5]);
    floor.treasures.push(Treasure { at: cell(4), worth: 1 });
    assert_eq!(play(&mut floor, &[[Right, Left]]), [Bounced { at: cell(4) }]);
    assert_eq!((floor.cells(), floor.treasures.len()), ([cell(3), cell(5)], 0));
}

#[test]
fn only_the_first_tick_of_a_beat_takes_an_input() {
    let mut game = ScapegoatGame::new(&Setup::new(1));
    for _ in 0..=ScapegoatGame::BEAT_TICKS {
        game.step(Pair([Right, Wait]), &mut Vec::new());
    }
    assert_eq!(game.thief(First).player().x(), 2);
}
