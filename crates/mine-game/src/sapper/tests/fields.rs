//! Tests of what the built-in fields and the random fields guarantee.

use std::collections::HashMap;
use std::sync::Arc;

use engine::puzzle::{Level, Search, Verdict};
use engine::{Random, Status};

use super::measures::Measures;
use super::*;
use crate::sapper::choices::Position;
use crate::sapper::solver::Solver;
use crate::sapper::{Aim, Field};

const CHAPTER: u32 = 4;
/// The fields up to this number deal no hand.
const LAST_WITHOUT_HAND: u32 = 24;

fn built_in() -> impl Iterator<Item = (u32, Setup)> {
    (1..).map_while(|number| Some((number, Setup::built_in(number)?)))
}

fn with_hands() -> impl Iterator<Item = (u32, Setup)> {
    built_in().skip(LAST_WITHOUT_HAND as usize)
}

fn without_hands() -> impl Iterator<Item = (u32, Setup)> {
    built_in().take(LAST_WITHOUT_HAND as usize)
}

fn solution(setup: &Setup) -> Vec<Aim> {
    let Verdict::Way(way) = Arc::clone(setup.level()).aim_solver().finish() else {
        panic!("{} cannot be won", setup.name())
    };
    way
}

/// Plays the solver's solution. Checks that it wins at par, and that each shot has the same outcome
/// if its speed is one higher or lower.
fn check_par_and_fairness(setup: &Setup) {
    let name = setup.name();
    let way = solution(setup);
    assert_eq!(Some(way.len() as u32), setup.par(), "{name}");
    let mut game = SapperGame::new(setup);
    for Aim { ball, speed, .. } in way {
        let before = game.clone();
        shoot_ball(&mut game, ball, speed);
        for other in [speed - 1, speed + 1] {
            let mut missed = before.clone();
            shoot_ball(&mut missed, ball, other);
            assert!(other <= 100 && missed.grid() == game.grid(), "{name} at {other}");
        }
    }
    assert_eq!(game.status(), Status::Won, "{name}");
}

#[test]
fn there_are_36_fields_and_each_has_its_par_and_is_fair() {
    assert_eq!(built_in().count(), 36);
    built_in().for_each(|(_, setup)| check_par_and_fairness(&setup));
}

#[test]
fn a_chapter_opens_with_a_line_on_a_piece_that_is_new() {
    let mut known = String::new();
    for (number, setup) in built_in().take(8 * CHAPTER as usize) {
        let text = setup.level().to_toml();
        if number % CHAPTER == 1 {
            let pieces = ["#", "C", "S", "A", ">", "wind", "planter", "drill"];
            let piece = pieces[(number / CHAPTER) as usize];
            assert!(text.contains(piece) && !known.contains(piece), "{number}");
            assert!(!setup.hint().is_empty(), "{number}");
        }
        known += &text;
    }
}

#[test]
fn most_fields_need_a_chain_and_half_punish_greed() {
    let count = |test: fn(&Field, u32) -> bool| {
        without_hands().filter(|(_, setup)| test(setup.level(), setup.par().unwrap())).count()
    };
    assert!(count(|field, par| par < field.grid().mines()) >= 18);
    assert!(count(|field, par| !Measures::new(field, par).greed_makes_par()) >= 12);
    assert!(count(|field, par| Measures::new(field, par).greed_makes_par()) >= CHAPTER as usize);
}

#[test]
fn a_field_with_a_hand_leaves_much_to_decide_and_sets_no_trap() {
    for (number, setup) in with_hands() {
        let par = setup.par().unwrap();
        let mut measures = Measures::new(setup.level(), par);
        assert_eq!(measures.traps(), [], "{number}");
        if number % CHAPTER != 1 {
            assert!(par >= 3 && measures.first_outcomes() >= 12, "{number}");
            assert!(measures.share_that_keeps_par() <= 0.2, "{number}");
            assert!(!measures.greed_makes_par(), "{number}");
        }
    }
}

#[test]
fn a_field_with_a_hand_is_tall_has_a_spare_ball_and_needs_more_than_plain_balls() {
    for (number, setup) in with_hands() {
        let balls = setup.level().hand().unwrap().size();
        assert!(setup.level().rows().len() >= 5 && Some(balls) > setup.par(), "{number}");
        let plain = Arc::new(Field { hand: None, ..Field::clone(setup.level()) });
        assert!(
            plain.solver().finish().par().is_none_or(|par| Some(par) > setup.par()),
            "{number}"
        );
    }
}

#[test]
fn at_least_four_fields_end_in_one_chain_of_twenty_mines() {
    let last_chain = |setup: &Setup| {
        let mut game = SapperGame::new(setup);
        let mut events = Vec::new();
        for aim in solution(setup) {
            events = shoot_ball(&mut game, aim.ball, aim.speed);
        }
        events.iter().filter(|event| matches!(event, Event::MineBlew { .. })).count()
    };
    assert!(with_hands().filter(|(_, setup)| last_chain(setup) >= 20).count() >= 4);
}

/// Plays one attempt by a player who knows the best shot, but whose speed is off by up to two.
/// Returns the number of balls used if the player wins. `known` keeps the solver's verdicts.
fn unsteady_try(
    setup: &Setup,
    known: &mut HashMap<Position, Verdict<Aim>>,
    random: &mut Random,
) -> Option<u32> {
    let mut game = SapperGame::new(setup);
    while game.status() == Status::Playing {
        let solve = || Solver::new(Arc::clone(setup.level()), game.position()).finish();
        let Verdict::Way(way) = known.entry(game.position()).or_insert_with(solve) else {
            return None;
        };
        let error = random.below(5) as i8 - 2;
        shoot_ball(&mut game, way[0].ball, way[0].speed.saturating_add_signed(error));
    }
    (game.status() == Status::Won).then_some(game.shots())
}

/// With `--nocapture`, this test prints the figures that the manual quotes.
#[test]
fn an_unsteady_hand_clears_the_first_chapter_mostly_and_every_field_sometimes() {
    const TRIES: usize = 20;
    let random = &mut Random::new(1);
    for (number, setup) in built_in() {
        let known = &mut HashMap::new();
        let balls: Vec<u32> =
            (0..TRIES).filter_map(|_| unsteady_try(&setup, known, random)).collect();
        let wins = balls.len();
        let at_par = balls.iter().filter(|&&balls| Some(balls) == setup.par()).count();
        println!("field {number}: {wins} of {TRIES} cleared, {at_par} at par");
        assert!(wins > if number <= CHAPTER { TRIES / 2 } else { 0 }, "{number}");
    }
}

#[test]
fn a_random_field_is_fair_and_has_a_par_from_3_to_5() {
    for seed in 0..10 {
        let setup = Setup::random(seed);
        check_par_and_fairness(&setup);
        assert!((Some(3)..=Some(5)).contains(&setup.par()), "{seed}");
        assert_eq!(read(&setup.to_toml()).unwrap().level(), setup.level());
        assert!(built_in().all(|(_, other)| other.level() != setup.level()), "{seed}");
    }
}

#[test]
fn a_seed_gives_the_same_field_for_good() {
    let rows = ["....*............", "..*.C............", "..C.C............", "..C.C*>..*.A.*.**"];
    assert_eq!(Setup::random(20_261_225).level().rows(), rows);
}

#[test]
fn a_try_at_a_random_field_enters_the_scores_only_if_it_is_won() {
    use engine::Ranked;
    let after_one_hit = |setup: Setup| {
        let after = |speed| {
            let mut game = SapperGame::new(&setup);
            shoot(&mut game, speed);
            game
        };
        (0..=100).map(after).find(|game| game.score() > 0).unwrap().has_scored()
    };
    assert_eq!([Setup::built_in(2).unwrap(), Setup::random(2)].map(after_one_hit), [true, false]);
}
