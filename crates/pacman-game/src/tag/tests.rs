//! Tests the rules of Tag. Each test puts the Pacmen, the balls and the ghosts where it needs them,
//! along the maze's bottom corridor.

use engine::Game;
use engine::seats::Seat::{First, Second};
use engine::seats::{Pair, Setup, TwoPlayer};
use maze::{Direction, Doors, Position};

use super::Event::{self, Ate, Caught, Escaped, GhostEaten, HuntBegan, HuntCancelled, Tagged};
use super::food::Balls;
use super::tuning::{HEAD_START_TICKS, HOLD_TICKS};
use super::{Hunt, Input, TagGame};
use crate::ghost::Ghost;
use crate::runner::Runner;

/// The bottom corridor of this seed's maze runs from wall to wall.
const SEED: u64 = 7;
const ROW: i32 = 19;

fn field(col: i32) -> Position {
    Position::new(ROW, col)
}

/// Returns a game in which the Pacmen stand in these columns, with no food and no ghost.
fn game_with(columns: [i32; 2]) -> TagGame {
    let mut game = TagGame::new(&Setup::new(SEED));
    game.food.balls = Balls::default();
    game.food.super_places = [None; 2];
    game.food.warning_ticks = 0;
    for (pacman, col) in game.pacmen.iter_mut().zip(columns) {
        pacman.field = field(col);
        pacman.runner = Runner::new(game.court.grid.ways(field(col), Doors::Shut));
    }
    game.chasers.iter_mut().for_each(|chaser| chaser.away_ticks = u32::MAX);
    game
}

fn hunt_by_first(balls_left: u32) -> Option<Hunt> {
    Some(Hunt { hunter: First, balls_left, head_start_ticks: 0 })
}

fn play(game: &mut TagGame, inputs: [Input; 2], ticks: u32) -> Vec<Event> {
    let mut events = Vec::new();
    (0..ticks).for_each(|_| game.step(Pair(inputs), &mut events));
    events
}

const RIGHT: Input = Input::Go(Direction::Right);
const LEFT: Input = Input::Go(Direction::Left);

#[test]
fn with_no_hunter_the_two_pass_through_each_other_and_share_a_ball() {
    let mut game = game_with([8, 12]);
    game.food.balls.insert(field(10));
    assert_eq!(play(&mut game, [RIGHT, LEFT], 40), [Ate(First), Ate(Second)]);
    assert_eq!((game.scores(), game.pacman(First).field), ([1, 1], field(12)));
}

#[test]
fn the_prey_ends_the_hunt_by_eating_and_scores_for_it() {
    let mut game = game_with([1, 15]);
    game.hunt = hunt_by_first(2);
    [16, 17].into_iter().for_each(|col| game.food.balls.insert(field(col)));
    assert_eq!(
        play(&mut game, [Input::Wait, RIGHT], 20),
        [Ate(Second), Ate(Second), Escaped(Second)]
    );
    assert_eq!((game.scores(), game.hunt()), ([0, 12], None));
}

#[test]
fn the_hunters_own_balls_shorten_the_hunt() {
    let mut game = game_with([1, 19]);
    game.hunt = hunt_by_first(10);
    game.food.balls.insert(field(2));
    play(&mut game, [RIGHT, Input::Wait], 10);
    assert_eq!(game.hunt(), hunt_by_first(9));
}

#[test]
fn a_tag_scores_25_and_sends_the_prey_to_the_further_start() {
    let mut game = game_with([15, 17]);
    game.hunt = hunt_by_first(10);
    assert_eq!(
        play(&mut game, [RIGHT, Input::Wait], 12),
        [Tagged { hunter: First, at: field(17) }]
    );
    assert_eq!((game.scores(), game.hunt(), game.pacman(Second).field), ([25, 0], None, field(1)));
}

#[test]
fn a_new_hunter_cannot_tag_during_the_preys_head_start() {
    let mut game = game_with([5, 5]);
    game.food.super_places[0] = Some(field(6));
    game.pacmen[Second].field = field(7);
    assert_eq!(play(&mut game, [RIGHT, Input::Wait], 6), [HuntBegan(First)]);
    game.pacmen[Second].field = field(6);
    assert_eq!(play(&mut game, [Input::Wait; 2], HEAD_START_TICKS - 1), []);
    assert_eq!(play(&mut game, [Input::Wait; 2], 1), [Tagged { hunter: First, at: field(6) }]);
}

#[test]
fn the_prey_turns_a_hunt_around_with_the_other_super_ball() {
    let mut game = game_with([1, 17]);
    game.hunt = hunt_by_first(3);
    game.food.super_places[1] = Some(field(18));
    assert_eq!(play(&mut game, [Input::Wait, RIGHT], 10), [HuntBegan(Second)]);
    assert_eq!(game.hunt().map(|hunt| (hunt.hunter, hunt.balls_left)), Some((Second, 10)));
}

#[test]
fn two_super_balls_in_one_tick_make_no_hunter() {
    let mut game = game_with([2, 18]);
    game.food.super_places = [Some(field(3)), Some(field(17))];
    assert_eq!(play(&mut game, [RIGHT, LEFT], 10), [HuntCancelled]);
    assert_eq!((game.hunt(), game.super_balls().count()), (None, 0));
}

#[test]
fn a_ghost_holds_whoever_it_meets_except_the_hunter_who_eats_it() {
    for (hunt, event, held_ticks) in
        [(None, Caught(First), HOLD_TICKS), (hunt_by_first(5), GhostEaten(First), 0)]
    {
        let mut game = game_with([4, 19]);
        game.hunt = hunt;
        game.chasers[0].ghost = Ghost::roaming(field(4));
        game.chasers[0].away_ticks = 0;
        assert_eq!(play(&mut game, [Input::Wait; 2], 1), [event]);
        assert_eq!(game.held_ticks(First), held_ticks);
    }
}

#[test]
fn both_ghosts_chase_the_leader_and_in_a_tie_each_its_own_side() {
    let mut game = game_with([1, 19]);
    assert_eq!([game.quarry(First), game.quarry(Second)], [First, Second]);
    game.scores = [0, 1];
    assert_eq!([game.quarry(First), game.quarry(Second)], [Second, Second]);
}
