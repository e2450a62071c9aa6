//! Tests of what a shot does to each piece, and of what holds for every shot.

use engine::puzzle::Puzzle;
use engine::{Medal, Status, TICKS_PER_SECOND};
use geometry::{Point, Rectangle};
use proptest::prelude::*;

use super::*;
use crate::Cannon;
use crate::sapper::Event::*;
use crate::sapper::ball::FUSE_TICKS;
use crate::sapper::field::MOST_MINES;
use crate::sapper::shot::{LINK_TICKS, MOVE_TICKS, Shot, Stage};
use crate::sapper::{Field, Grid, PHYSICS, Piece, sweep};

/// A ball at this speed lands in column 1.
const SHORT: u8 = 24;
const TOO_FAR: u8 = 100;

/// Returns a scene's rows after a short shot. The scene does not need to be winnable.
fn after_short_shot(rows: &str) -> String {
    let cannon = Cannon::new(&PHYSICS).with_speed(SHORT.into());
    let grid = Shot::outcome(cannon.fire(0), BallKind::Plain, setup(rows).level().grid());
    Field::new(grid, Vec::new()).rows().join("/")
}

#[test]
fn a_chain_blows_up_link_by_link() {
    let mut game = SapperGame::new(&setup(".*.*..*"));
    let events = shoot(&mut game, SHORT);
    let chain = [
        MineCleared { at: cell(1, 0) },
        MineBlew { at: cell(1, 0), link: 1 },
        MineCleared { at: cell(3, 0) },
        MineBlew { at: cell(3, 0), link: 2 },
        Rested,
    ];
    assert!(matches!(events[..2], [Fired, Exploded { .. }]));
    assert_eq!((&events[2..], game.score()), (&chain[..], 2));
}

#[test]
fn a_blast_reaches_two_cells_but_not_on_both_axes_and_rock_shelters() {
    assert_eq!(after_short_shot("...*/.*.#"), "...#");
    assert_eq!(after_short_shot("...*/...#/.*.#"), "...*/...#/...#");
    assert_eq!(after_short_shot(".*#*"), "..#*");
    assert_eq!(after_short_shot(".*S*"), "..S");
}

#[test]
fn what_stood_on_a_crate_falls_once_the_chain_is_over() {
    assert_eq!(after_short_shot("...*/...C/...C/...C/.*.C"), "...*/...C/...C");
    let mut game = SapperGame::new(&setup("...*/...C/...C/.*.C"));
    let falls = [
        Fell { from: cell(3, 2), to: cell(3, 0) },
        Fell { from: cell(3, 3), to: cell(3, 1) },
        Rested,
    ];
    assert!(shoot(&mut game, SHORT).ends_with(&falls));
}

#[test]
fn armor_takes_two_blasts_which_may_be_of_one_chain() {
    assert_eq!(after_short_shot(".A"), ".*");
    assert_eq!(after_short_shot(".*.A.*"), "...*.*");
    assert_eq!(after_short_shot(".*.**A.*"), ".");
}

#[test]
fn a_crawler_takes_its_marked_step_after_each_shot_and_turns_where_it_must() {
    let mut game = SapperGame::new(&setup("..........>./....<.#...##"));
    for [left, right] in [[3, 11], [2, 10], [1, 11]] {
        let marked: Vec<_> =
            game.grid().coming_steps().into_iter().map(|(from, to)| Crawled { from, to }).collect();
        assert_eq!(shoot(&mut game, TOO_FAR)[2..4], marked);
        assert_eq!(game.grid().cells_with(Piece::is_mine), [cell(left, 0), cell(right, 1)]);
    }
    assert_eq!(after_short_shot(".......#>#"), ".......#>#");
    assert_eq!(after_short_shot(".......*/.......>"), ".......*>");
}

#[test]
fn with_nothing_in_its_way_a_ball_lands_where_the_classic_one_does() {
    for (speed, wind) in [(0, 0), (40, 5), (70, -5)] {
        let cannon = Cannon::new(&crate::physics::VERSION_1_PHYSICS).with_speed(speed.into());
        let classic = cannon.fire(wind).landing().unwrap();
        let setup = read(&format!("wind = {wind}\nfield = '..................*'")).unwrap();
        let mut game = SapperGame::new(&setup);
        let Exploded { at } = shoot(&mut game, speed)[1] else { panic!("it did not land") };
        assert!((at.x - classic.x).abs() < 0.05 && (at.y - classic.y).abs() < 1e-9, "{at:?}");
    }
}

#[test]
fn a_spring_sends_a_ball_on_or_back() {
    let landing = |rows, speed| {
        let events = shoot(&mut SapperGame::new(&setup(rows)), speed);
        let [Fired, Bounced { at: spring }, Exploded { at }, ..] = events[..] else {
            panic!("{events:?}")
        };
        Cell::at(Point::new(at.x, at.y - 1.0)).column - spring.column
    };
    assert!(landing("*....SSS", 52) > 3);
    assert!(landing(".......S/.......S/*......S", 54) < 0);
}

#[test]
fn the_wind_goes_round_and_one_ball_flies_at_a_time() {
    let mut game = SapperGame::new(&read("wind = [3, -2]\nfield = '.........*'").unwrap());
    let mut events = Vec::new();
    assert_eq!(game.wind(), 3);
    shoot(&mut game, 0);
    assert_eq!(game.wind(), -2);
    game.step(Input::Fire, &mut events);
    game.step(Input::Fire, &mut events);
    assert_eq!((game.wind(), game.shots(), events), (3, 2, vec![Fired, Blocked]));
}

#[test]
fn a_field_gives_three_balls_more_than_par_and_one_more_is_silver() {
    let after_misses = |misses| {
        let mut game = SapperGame::new(&setup(".*"));
        for _ in 0..misses {
            shoot(&mut game, TOO_FAR);
        }
        shoot(&mut game, SHORT);
        (game.status(), game.attempt().ladder::<Field>(Some(1)).medal())
    };
    let won = |medal| (Status::Won, Some(medal));
    let medals = [Medal::Gold, Medal::Silver, Medal::Bronze, Medal::Bronze];
    assert_eq!([0, 1, 2, 3].map(after_misses), medals.map(won));
    assert_eq!(after_misses(4), (Status::Over, None));
}

#[test]
fn the_longest_flight_chain_and_falls_together_take_at_most_ten_seconds() {
    assert!(FUSE_TICKS + MOST_MINES as u32 * LINK_TICKS + 3 * MOVE_TICKS <= 10 * TICKS_PER_SECOND);
}

#[test]
fn a_path_enters_a_rectangle_however_long_it_is_and_not_by_touching() {
    let wall = Rectangle::new(10.0, 0.0, 1.0, 10.0);
    let entry = |[x, y]: [f64; 2], [to_x, to_y]: [f64; 2]| {
        sweep::entry(Point::new(x, y), Point::new(to_x, to_y), wall)
            .map(|entry| (entry.fraction, entry.is_by_side))
    };
    assert_eq!(entry([0.0, 5.0], [1000.0, 5.0]), Some((0.01, true)));
    assert_eq!(entry([10.5, -10.0], [10.5, 30.0]), Some((0.25, false)));
    assert_eq!([entry([0.0, 0.0], [20.0, 0.0]), entry([0.0, 10.0], [20.0, -10.0])], [None; 2]);
}

fn any_rows(symbols: &'static str) -> impl Strategy<Value = Vec<String>> {
    prop::collection::vec(proptest::string::string_regex(symbols).unwrap(), 1..=8)
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(96))]

    #[test]
    fn no_ball_is_ever_inside_a_block_and_every_shot_comes_to_rest(
        rows in any_rows("(\\.{1,4}|S{1,3}|[#C*A<>]){20}"),
        wind in -PHYSICS.strongest_wind..=PHYSICS.strongest_wind,
    ) {
        let mut start = Grid::default();
        for (row, symbols) in (0..).zip(&rows) {
            for (column, symbol) in (0..20).zip(symbols.chars()) {
                start.set(cell(column, row), Piece::of_symbol(symbol));
            }
        }
        let blocks: Vec<_> = start.cells_with(Piece::is_block).into_iter().map(Cell::rectangle).collect();
        for (speed, &kind) in (0..=Cannon::MAX_SPEED).zip(BallKind::ALL.iter().cycle()) {
            let mut grid = start.clone();
            let mut shot = Shot::new(Cannon::new(&PHYSICS).with_speed(speed).fire(wind), kind, &grid);
            let mut ticks = 0;
            let mut before = PHYSICS.muzzle;
            while shot.tick(&mut grid, &mut |_| {}) {
                ticks += 1;
                prop_assert!(ticks < 10 * TICKS_PER_SECOND);
                let Stage::Flight(ball) = shot.stage else { continue };
                // Test sample points along the path, so that the test does not rely on the sweep
                // code that it checks.
                for fraction in [0.25, 0.5, 0.75, 1.0] {
                    let (x, y) = (before.x + (ball.at.x - before.x) * fraction, before.y + (ball.at.y - before.y) * fraction);
                    let body = Rectangle::new(x - 5.0, y - 5.0, 10.0, 10.0);
                    let is_in_block = blocks.iter().any(|block| block.collides_with(&body));
                    prop_assert!(!is_in_block || kind == BallKind::Drill, "{speed}");
                }
                before = ball.at;
            }
        }
    }

    #[test]
    fn whatever_is_read_is_written_the_same_and_plays(
        above in any_rows("(\\.{1,5}|[#S]){0,4}"),
        ground in "[.#SC*A<>]{1,7}[*A<>]",
        winds in prop::collection::vec(-9..=9, 0..3),
        hand in prop::collection::vec("plain|planter|drill|bouncer", 0..4),
        speeds: [u8; 6],
    ) {
        let text = format!("wind = {winds:?}\nhand = {hand:?}\nfield = '''\n{}\n{ground}'''", above.join("\n"));
        let Ok(setup) = read(&text) else { return Ok(()) };
        prop_assert_eq!(read(&setup.to_toml()), Ok(setup.clone()));
        let mut game = SapperGame::new(&setup);
        for speed in speeds {
            shoot(&mut game, speed);
            prop_assert!(game.grid().pieces().all(|(cell, piece)| piece.is_fixed() || game.grid().holds_up(cell)));
        }
        if game.status() == Status::Won {
            prop_assert!(setup.par().is_none_or(|par| par <= game.shots()));
        }
    }
}
