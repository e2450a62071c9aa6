//! Score lists and tiebreaks. Stored scores hold these very names and numbers.

use engine::{Game, Ranked};
use monster_game::{Autopilot, MonsterGame, Setup};

#[test]
fn each_first_level_has_a_list() {
    for (mode, level) in [("level-1", 1), ("level-8", 8)] {
        let setup = MonsterGame::named(mode, MonsterGame::latest_rules(), 7).unwrap();
        assert_eq!(setup, Setup::new(7).at_level(level).unwrap());
        assert_eq!((MonsterGame::mode(&setup).as_str(), MonsterGame::rules(&setup)), (mode, 1));
    }
}

#[test]
fn an_unknown_mode_or_version_names_no_game() {
    for mode in ["level-0", "level-9", "level-", "3", "tour"] {
        assert_eq!(MonsterGame::named(mode, 1, 7), None, "{mode}");
    }
    assert_eq!(MonsterGame::named("level-1", 0, 7), None);
    assert_eq!(MonsterGame::named("level-1", MonsterGame::latest_rules() + 1, 7), None);
}

#[test]
fn a_treasure_enters_the_list_and_time_breaks_a_tie() {
    let mut game = MonsterGame::new(&Setup::new(7));
    assert!(!game.has_scored());
    engine::play(&mut game, &mut Autopilot::default(), 600);
    assert_eq!((game.has_scored(), game.tiebreak()), (true, 600));
    assert_eq!(
        (game.parting_input(), game.leaving_forfeits(), game.is_endless()),
        (None, false, false)
    );
}
