//! Tests of Turns on the built-in mazes.

use std::collections::HashSet;

use engine::{ArcadeGame, Game, Status};
use pacman_game::turns::{Input, TurnsGame};
use pacman_game::{Course, Ghosts, Setup};

#[test]
fn the_seed_matters_unless_the_ghosts_are_classic() {
    let fields_after_passing = |ghost_kind, seed| {
        let setup = Setup::new(seed, Course::named("classic").unwrap()).with_ghosts(ghost_kind);
        let mut game = TurnsGame::new(&setup);
        let mut trail = Vec::new();
        for _ in 0..40 {
            game.step(Input::Pass, &mut Vec::new());
            trail.extend(game.board().maze().ghosts());
        }
        trail
    };
    let kinds = |ghost_kind| {
        HashSet::<_>::from_iter((0..10).map(|seed| fields_after_passing(ghost_kind, seed))).len()
    };
    assert_eq!(kinds(Ghosts::Classic), 1);
    assert!(kinds(Ghosts::Restless) > 1 && kinds(Ghosts::Random) > 5);
}

#[test]
fn the_autopilot_wins_each_built_in_maze() {
    for course in Course::built_in() {
        let mut game = TurnsGame::new(&Setup::new(1, course.clone()));
        engine::play(&mut game, &mut TurnsGame::autopilot(1), 5_000);
        assert_eq!(game.status(), Status::Won, "{}", course.name());
    }
}

fn without_moves(mut events: Vec<pacman_game::Event>) -> Vec<pacman_game::Event> {
    let is_about_actor =
        |change: &maze::FieldChange| matches!(change.object, maze::Object::Actor(_));
    events.retain(
        |event| !matches!(event, pacman_game::Event::Field(change) if is_about_actor(change)),
    );
    events
}

#[test]
fn the_quiet_methods_play_as_step_does() {
    use engine::{Game, Random, Status};
    use pacman_game::{Course, Ghosts, PacmanGame, Setup, turns};

    for seed in 0..20 {
        let setup = Setup::new(seed, Course::random()).with_ghosts(Ghosts::Restless);
        let (mut chase, mut in_turns) = (PacmanGame::new(&setup), turns::TurnsGame::new(&setup));
        let mut random = Random::new(seed);
        for _ in 0..400 {
            let way = maze::Direction::ALL[random.below(4) as usize];
            let (mut quiet_chase, mut quiet_turns) = (chase.clone(), in_turns.clone());
            let (mut events, mut quiet_events) = (Vec::new(), Vec::new());
            for _ in 0..8 {
                if chase.status() == Status::Playing && !chase.can_bank() {
                    chase.step(pacman_game::Input::Go(way), &mut events);
                }
            }
            let is_open = in_turns.board().legal_moves(turns::Board::PACMAN).contains(way);
            in_turns.step(
                if is_open { turns::Input::Go(way) } else { turns::Input::Pass },
                &mut events,
            );
            quiet_chase.hold_quietly(pacman_game::Input::Go(way), 8, &mut quiet_events);
            quiet_turns.take_turn_quietly(Some(way), &mut quiet_events);
            assert!(quiet_chase == chase && quiet_turns == in_turns);
            assert_eq!(without_moves(quiet_events), without_moves(events));
        }
    }
}
