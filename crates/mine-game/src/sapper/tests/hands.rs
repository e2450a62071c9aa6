//! Tests of the hand, and of what each kind of ball does.

use engine::Status;

use super::*;
use crate::sapper::BallKind::*;
use crate::sapper::Event::*;
use crate::sapper::Field;

/// A ball at this speed lands in column 5.
const TO_COLUMN_5: u8 = 46;

fn game_with(hand: &str, rows: &str) -> SapperGame {
    let text = format!("hand = [{hand}]\nfield = '''\n{}'''", rows.replace('/', "\n"));
    SapperGame::new(&read(&text).unwrap())
}

/// Returns a scene's rows after one shot.
fn after(ball: BallKind, speed: u8, rows: &str) -> String {
    let mut game = game_with(&format!("{:?}", ball.name()), rows);
    shoot(&mut game, speed);
    Field::new(game.grid().clone(), Vec::new()).rows().join("/")
}

#[test]
fn a_planter_becomes_a_mine_on_the_ground_or_on_what_it_meets() {
    assert_eq!(after(Planter, TO_COLUMN_5, "*"), "*....*");
    assert_eq!(after(Planter, TO_COLUMN_5 + 3, ".....*"), ".....*/.....*");
    assert_eq!(after(Planter, TO_COLUMN_5, "*...CC"), ".....*/*...CC");
}

#[test]
fn a_planter_drops_from_the_side_of_a_wall() {
    let mut game = game_with("'planter'", "...#/...#/...#/...#/*..#");
    let drop = [Planted { at: cell(2, 4) }, Fell { from: cell(2, 4), to: cell(2, 0) }];
    assert_eq!(shoot(&mut game, TO_COLUMN_5), [&[Fired], &drop[..], &[Rested]].concat());
}

#[test]
fn a_planter_that_lands_outside_the_grid_is_lost() {
    for speed in [0, 100] {
        assert_eq!(shoot(&mut game_with("'planter'", "*"), speed), [Fired, LeftField, Rested]);
    }
}

#[test]
fn a_planted_mine_must_be_cleared_and_scores_nothing() {
    let mut game = game_with("'plain', 'plain', 'planter'", ".*");
    shoot_ball(&mut game, Planter, TO_COLUMN_5);
    assert_eq!(game.score(), 0);
    shoot(&mut game, 24);
    assert_eq!(game.status(), Status::Playing);
    shoot(&mut game, TO_COLUMN_5);
    assert_eq!((game.status(), game.score()), (Status::Won, 1));
}

#[test]
fn a_drill_goes_through_one_wall_of_any_thickness_and_leaves_it_whole() {
    assert_eq!(after(Plain, TO_COLUMN_5, "..#####/.....*"), "..#####/.....*.");
    assert_eq!(after(Drill, TO_COLUMN_5, "..#####/..#####/.....*"), "..#####/..#####/.......");
    assert_eq!(after(Drill, TO_COLUMN_5, "..C/..C/..C/..C/..C..*"), "..C/..C/..C/..C/..C");
    let two_roofs = "#######/......./#######/.....*.";
    assert_eq!(after(Drill, TO_COLUMN_5, two_roofs), two_roofs);
}

#[test]
fn a_bouncer_bounces_once_even_off_a_mine() {
    let mut game = game_with("'bouncer'", ".....*");
    let events = shoot(&mut game, TO_COLUMN_5 + 3);
    assert!(matches!(events[..], [Fired, Rebounded { .. }, Exploded { .. }, Rested]), "{events:?}");
}

#[test]
fn a_bouncer_gets_under_a_roof() {
    let shelter = "......####/........../........*.";
    assert_eq!(after(Plain, TO_COLUMN_5, shelter), shelter);
    assert_eq!(after(Bouncer, TO_COLUMN_5, shelter), "......####/........../..........");
}

#[test]
fn the_hand_is_played_in_any_order_and_the_game_ends_when_it_is_empty() {
    let mut game = game_with("'drill', 'plain', 'drill'", "*");
    assert_eq!((game.loaded_ball(), game.shots_left()), (Plain, 3));
    let loaded_after_shot = [Drill, Bouncer].map(|ball| {
        shoot_ball(&mut game, ball, 100);
        game.loaded_ball()
    });
    assert_eq!(loaded_after_shot, [Drill, Plain]);
    let mut events = Vec::new();
    game.step(Input::LoadAndFire(Drill), &mut events);
    assert_eq!((events, game.shots_left()), (vec![Blocked], 1));
    shoot(&mut game, 100);
    assert_eq!(game.status(), Status::Over);
}

#[test]
fn each_input_has_a_word_that_fits_in_a_replay() {
    for input in BallKind::ALL.iter().flat_map(|&it| [Input::Load(it), Input::LoadAndFire(it)]) {
        assert!(input.to_string().len() <= 10);
        assert_eq!(input.to_string().parse(), Ok(input));
    }
}
