//! Tests the choices that make Turns the game of the textbook.

use engine::{Game, Header, Ranked, Recordable, Status};
use maze::{Actor, Direction, Maze};
use pacman_game::turns::{Board, Input, TurnsGame};
use pacman_game::{Course, Ghosts, PacmanGame, Setup};

fn setup(seed: u64, rows: &[&str], ghosts: Ghosts) -> Setup {
    let course = Course::custom("test", &Maze::from_rows(rows).unwrap()).unwrap();
    Setup::new(seed, course).with_ghosts(ghosts)
}

#[test]
fn a_uniform_ghost_turns_back_in_a_corridor_half_of_the_time() {
    let rows = ["%%%%%%%%%%%", "%P.%   G  %", "%%%%%%%%%%%"];
    let is_back = |&seed: &u64| {
        let mut game = TurnsGame::new(&setup(seed, &rows, Ghosts::Uniform));
        let start = game.board().maze().find(Actor::Ghost(0));
        (0..2).for_each(|_| game.step(Input::Pass, &mut Vec::new()));
        game.board().maze().find(Actor::Ghost(0)) == start
    };
    assert!((450..550).contains(&(0..1000).filter(is_back).count()));
}

#[test]
fn each_turn_with_uniform_ghosts_leads_to_a_board_that_a_search_foresees() {
    let classic = Course::named("classic").unwrap();
    for seed in 0..4 {
        let mut game =
            TurnsGame::new(&Setup::new(seed, classic.clone()).with_ghosts(Ghosts::Uniform));
        let mut bot = <TurnsGame as engine::ArcadeGame>::autopilot(seed);
        while game.status() == Status::Playing && game.turns() < 200 {
            let input = engine::Bot::choose(&mut bot, &game);
            let way = if let Input::Go(way) = input { Some(way) } else { None };
            let lives = |board: &Board| board.maze().scoreboard().lives();
            let mut foreseen = vec![game.board().successor(Board::PACMAN, way).unwrap()];
            for ghost in 1..game.board().agents() {
                let after = |board: Board| -> Vec<Board> {
                    let ways = board.legal_moves(ghost);
                    if ways.len() == 0 || lives(&board) < lives(game.board()) {
                        return vec![board];
                    }
                    ways.filter_map(|way| board.successor(ghost, Some(way))).collect()
                };
                foreseen = foreseen.into_iter().flat_map(after).collect();
            }
            game.step(input, &mut Vec::new());
            assert!(foreseen.contains(game.board()), "seed {seed}, turn {}", game.turns());
        }
    }
}

#[test]
fn one_life_ends_with_the_first_catch_unless_there_are_no_ghosts() {
    for (ghosts, status) in [(Ghosts::Uniform, Status::Over), (Ghosts::None, Status::Won)] {
        let setup = setup(1, &["%%%%%", "%PG.%", "%%%%%"], ghosts).with_lives(1).unwrap();
        let mut game = TurnsGame::new(&setup);
        (0..2).for_each(|_| game.step(Input::Go(Direction::Right), &mut Vec::new()));
        assert_eq!(game.status(), status);
    }
}

#[test]
fn the_choices_are_kept_in_a_replay_and_a_mode_of_turns_only() {
    let usual = Setup::new(1, Course::named("river").unwrap());
    assert_eq!([0, 4].map(|lives| usual.clone().with_lives(lives)), [None, None]);
    let setup = usual.with_ghosts(Ghosts::Uniform).with_lives(1).unwrap();
    let mut header = Header::default();
    TurnsGame::write_setup(&setup, &mut header);
    assert_eq!(TurnsGame::read_setup(&header).unwrap(), setup);
    assert!(PacmanGame::read_setup(&header).is_err());
    assert_eq!(TurnsGame::mode(&setup), "river/uniform/lives-1");
    assert_eq!(PacmanGame::mode(&setup), "river/random");
    assert_eq!(PacmanGame::named("river/none", 1, 1), None);
    assert_eq!(TurnsGame::named("river/uniform/lives-1", 1, 1), Some(setup));
}
