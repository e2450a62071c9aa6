//! Tests the rules of a volley, on fields that have only a few mines on the ground.

use engine::seats::Seat::{First, Second};
use engine::seats::{Pair, Setup, TwoPlayer};
use engine::{Game, Status};

use super::{DuelGame, Event, Input};
use crate::sapper::{self, Cell, Grid, Piece};

/// Returns a game in calm air whose field has these pieces on the ground.
fn game_with(pieces: &[(i32, Piece)]) -> DuelGame {
    let mut game = DuelGame::new(&Setup::new(1));
    game.grid = Grid::default();
    for &(column, piece) in pieces {
        game.grid.set(Cell { column, row: 0 }, Some(piece));
    }
    game
}

fn mines(columns: &[i32]) -> Vec<(i32, Piece)> {
    columns.iter().map(|&column| (column, Piece::Mine)).collect()
}

/// Returns the input that lands a ball nearest the middle of a column, counted from its own cannon.
fn at_column(column: i32) -> Input {
    let target = Cell { column, row: 0 }.center().x;
    let miss = |&speed: &u8| {
        let ball = DuelGame::cannon(speed.into()).fire(0);
        (ball.position_at(ball.flight_time()).x - target).abs() as u32
    };
    Input::FireAt((0..=100).min_by_key(miss).unwrap())
}

/// Plays a volley, and returns the columns in which a ball became a mine.
fn play_volley(game: &mut DuelGame, inputs: [Input; 2]) -> Vec<i32> {
    let mut events = Vec::new();
    game.step(Pair(inputs), &mut events);
    while !game.begins_step() && game.status() == Status::Playing {
        game.step(Pair::default(), &mut events);
    }
    let planted = |event: Event| match event {
        Event::Field(sapper::Event::Planted { at }) => Some(at.column),
        _ => None,
    };
    events.into_iter().filter_map(planted).collect()
}

#[test]
fn a_chain_of_four_scores_ten_and_a_miss_becomes_a_mine() {
    let mut game = game_with(&mines(&[2, 4, 5, 7]));
    assert_eq!(play_volley(&mut game, [at_column(2), at_column(3)]), [16]);
    assert_eq!(game.scores(), [10, 0]);
}

#[test]
fn the_nearer_cannon_takes_a_mine_and_the_late_ball_becomes_one() {
    let mut game = game_with(&mines(&[7]));
    assert_eq!(play_volley(&mut game, [at_column(7), at_column(12)]), [7]);
    assert_eq!(game.scores(), [1, 0]);
}

#[test]
fn a_mine_that_both_chains_reach_at_once_counts_for_both() {
    let mut game = game_with(&mines(&[6, 8, 10, 12, 14]));
    play_volley(&mut game, [at_column(6), at_column(5)]);
    assert_eq!(game.scores(), [6, 6]);
}

#[test]
fn a_ball_that_touches_only_armor_clears_nothing_and_becomes_a_mine() {
    let mut game = game_with(&[(3, Piece::Armored)]);
    let planted = play_volley(&mut game, [at_column(3), at_column(8)]);
    assert_eq!((planted.len(), game.scores()), (2, [0, 0]));
}

#[test]
fn a_locked_speed_is_hidden_and_cannot_be_changed() {
    let mut game = game_with(&[]);
    let mut events = Vec::new();
    game.step(Pair([Input::FireAt(30), Input::Faster]), &mut events);
    game.step(Pair([Input::FireAt(90), Input::Faster]), &mut events);
    assert_eq!(
        (events, game.speed(First), game.speed(Second)),
        (vec![Event::Locked(First)], None, Some(52))
    );
    game.step(Pair([Input::Wait, Input::Fire]), &mut Vec::new());
    assert_eq!(game.speed(First), Some(30));
}

#[test]
fn both_cannons_fire_by_themselves_after_ten_seconds() {
    let mut game = game_with(&[]);
    for _ in 0..DuelGame::AIMING_TICKS {
        assert_eq!(game.ball(Second), None);
        game.step(Pair::default(), &mut Vec::new());
    }
    assert!(game.ball(First).is_some() && game.ball(Second).is_some());
}

#[test]
fn each_volley_has_the_wind_that_was_shown_before_it() {
    let mut game = DuelGame::new(&Setup::new(3));
    while let Some(forecast) = game.next_wind() {
        assert_ne!(forecast, game.wind());
        play_volley(&mut game, [Input::Fire; 2]);
        assert_eq!(game.wind(), forecast);
    }
    assert_eq!(game.volley(), 12);
}
