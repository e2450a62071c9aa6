//! Tests of what the built-in rooms and the random rooms guarantee.

use engine::puzzle::{Level, Preparation};
use engine::{ArcadeGame, Status};

use super::*;

/// The rooms up to `LAST_LONG_ROOM` come in chapters of this length. The others are short lessons.
const CHAPTER: u32 = 4;
const LAST_LONG_ROOM: u32 = 24;
const ROOM_OF_CHRISTMAS_2026: &str =
    "#########/#..#.#..#/#.M..O..#/#..###M.#/##..#..##/#.....O.#/##.P#..##/#########";

fn built_in() -> impl Iterator<Item = (u32, Setup)> {
    (1..).map_while(|number| Some((number, Setup::built_in(number)?)))
}

#[test]
fn there_are_36_small_rooms_and_each_has_its_par() {
    assert_eq!(built_in().count(), 36);
    for (number, setup) in built_in() {
        let (width, height) = setup.level().size();
        assert!(width <= 13 && height <= 11 && !setup.name().is_empty(), "{number}");
        assert_eq!(par_in_style(setup.level(), Style::Any), setup.par(), "{number}");
        let mut game = HeistGame::new(&setup);
        engine::play(&mut game, &mut HeistGame::autopilot(0), 1000);
        assert_eq!((game.status(), Some(game.turns())), (Status::Won, setup.par()), "{number}");
    }
}

#[test]
fn a_chapter_opens_with_a_short_lesson_on_a_piece_that_is_new() {
    let mut known = String::new();
    for (number, setup) in built_in().take(LAST_LONG_ROOM as usize) {
        let symbols = setup.level().rows().concat();
        if number % CHAPTER == 1 {
            assert!(setup.par() <= Some(10) && !setup.hint().is_empty(), "{number}");
            if let Some(piece) = "MX_RH".chars().nth((number / CHAPTER) as usize) {
                assert!(symbols.contains(piece) && !known.contains(piece), "{number}");
            }
        }
        known += &symbols;
    }
}

#[test]
fn most_rooms_need_disappearing_and_more_than_sneaking() {
    let unwinnable = |style| {
        let rooms = built_in().take(LAST_LONG_ROOM as usize);
        rooms.filter(|(_, setup)| par_in_style(setup.level(), style).is_none()).count()
    };
    assert!(unwinnable(Style::Bold) >= 18);
    assert!(unwinnable(Style::Sneaking) >= 16);
}

#[test]
fn after_a_chapters_first_room_every_monster_pit_and_plate_matters() {
    for (number, room) in built_in().filter(|(number, _)| number % CHAPTER != 1) {
        let rows = room.level().rows().join("/");
        for (index, piece) in rows.match_indices(['M', 'R', 'H', 'X', '_']) {
            let mut without = rows.clone();
            without.replace_range(index..=index, ".");
            assert_ne!(setup(&without).par(), room.par(), "{piece} at {index} in {number}");
        }
    }
}

#[test]
fn a_lesson_is_short_and_every_piece_in_it_matters() {
    for (number, room) in built_in().skip(LAST_LONG_ROOM as usize) {
        assert!(room.par() <= Some(14), "{number}");
        let rows = room.level().rows().join("/");
        let has_two_treasures = rows.matches('O').count() > 1;
        let is_piece = |symbol| "MRHX_=".contains(symbol) || symbol == 'O' && has_two_treasures;
        for (index, piece) in rows.match_indices(is_piece) {
            let mut without = rows.clone();
            without.replace_range(index..=index, ".");
            assert_ne!(setup(&without).par(), room.par(), "{piece} at {index} in {number}");
        }
    }
}

#[test]
fn one_lesson_needs_a_step_down_before_a_step_sideways() {
    let mut game = HeistGame::new(&Setup::built_in(25).unwrap());
    let into_the_niche = Event::MonsterStepped { from: cell(3, 3), to: cell(3, 2) };
    assert_eq!(play(&mut game, "down pass"), [Event::Passed, into_the_niche]);
    play(&mut game, "toggle up left left left left toggle");
    assert_eq!((game.status(), Some(game.turns())), (Status::Won, game.setup().par()));
}

#[test]
fn one_lesson_needs_the_player_to_show_for_a_single_turn() {
    let mut game = HeistGame::new(&Setup::built_in(26).unwrap());
    play(&mut game, "toggle left down down toggle toggle left up up up toggle");
    assert_eq!((game.status(), Some(game.turns())), (Status::Won, game.setup().par()));
    for style in [Style::Bold, Style::Sneaking] {
        assert_eq!(par_in_style(game.setup().level(), style), None);
    }
}

#[test]
fn the_styles_allow_what_they_say() {
    let pars = |rows| {
        [Style::Any, Style::Bold, Style::Sneaking]
            .map(|style| par_in_style(setup(rows).level(), style))
    };
    assert_eq!(pars("P.O"), [Some(2), Some(2), Some(4)]);
    assert_eq!(pars("P.X.M/###O#"), [Some(5), Some(5), None]);
    assert_eq!(pars("P.MO/...."), [Some(7), None, Some(7)]);
}

#[test]
fn a_random_room_is_a_real_puzzle() {
    for seed in 0..12 {
        let setup = Setup::random(seed);
        let par = par_in_style(setup.level(), Style::Any);
        assert!(par == setup.par() && (Some(14)..=Some(30)).contains(&par), "{seed}");
        assert_eq!(par_in_style(setup.level(), Style::Bold), None, "{seed}");
        assert_eq!(par_in_style(setup.level(), Style::Sneaking), None, "{seed}");
        assert!(built_in().all(|(_, other)| other.level() != setup.level()), "{seed}");
    }
}

#[test]
fn a_seed_gives_the_same_room_for_good_at_once_or_in_slices() {
    let setup = Setup::random(20_261_225);
    let mut preparation = Preparation::new(&setup);
    while !setup.is_ready() {
        preparation.advance();
    }
    assert_eq!(setup.level().rows().join("/"), ROOM_OF_CHRISTMAS_2026);
    assert_eq!(**setup.level(), Room::generator(20_261_225).finish().0);
}

#[test]
fn a_generated_room_has_a_par_in_the_range() {
    use crate::heist::{Room, Setup};

    let (room, par) = Room::generate(1, 8..=9).unwrap();
    assert!((8..=9).contains(&par));
    assert_eq!(Setup::own(room, "", "").par(), Some(par));
    assert_eq!(Room::generate(1, 14..=30).unwrap().0, **Setup::random(1).level());
    assert_eq!(Room::generate(1, 1..=5), None);
    for seed in 0..5 {
        assert_eq!(Room::generate(seed, 0..=8), Room::generate(seed, 6..=8));
    }
}
