//! What holds for every game for two: its seats are alike, its replays fit in a share code, and
//! `drive` plays both seats.

mod console;

use console::drive;
use engine::seats::{Pair, Seat, Setup, Skill, TwoPlayer, play_out, random_bot};
use engine::share::{SharedFile, replay_code};
use engine::{Replay, Status, Timeline};
use headless::GameSetup;
use mine_game::duel::DuelGame;
use monster_game::scapegoat::ScapegoatGame;
use pacman_game::tag::TagGame;
use proptest::prelude::*;
use serde_json::{Value, json};

/// Plays a game, and beside it the same game with the seats swapped and every input mirrored.
fn check_mirror<G: TwoPlayer>(seed: u64, skill: Skill) {
    let mut bots = [G::bot(skill, Seat::First, seed), G::bot(Skill::Easy, Seat::Second, seed)];
    let [mut game, mut mirror] = [(); 2].map(|()| G::new(&Setup::new(seed)));
    while game.status() == Status::Playing {
        let [first, second] = bots.each_mut().map(|bot| bot(&game));
        let [mut events, mut mirrors_events] = [Vec::new(), Vec::new()];
        game.step(Pair([first, second]), &mut events);
        mirror.step(Pair([second, first].map(G::mirrored)), &mut mirrors_events);
        let [first_score, second_score] = game.scores();
        assert_eq!(
            mirror.scores(),
            [second_score, first_score],
            "{} at tick {}",
            G::ID,
            game.tick()
        );
        assert_eq!(mirrors_events.len(), events.len(), "{} at tick {}", G::ID, game.tick());
    }
    assert_eq!(mirror.winner(), game.winner().map(Seat::other));
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(24))]
    #[test]
    fn a_mirrored_game_with_the_seats_swapped_has_the_mirrored_result(seed: u64, is_good: bool) {
        let skill = if is_good { Skill::Good } else { Skill::Easy };
        check_mirror::<TagGame>(seed, skill);
        check_mirror::<ScapegoatGame>(seed, skill);
        check_mirror::<DuelGame>(seed, skill);
    }
}

#[test]
fn a_game_of_random_inputs_goes_through_a_share_code() {
    fn check<G: TwoPlayer>() {
        let mut bots = Seat::BOTH.map(|seat| random_bot::<G>(seat, 5));
        let mut timeline = Timeline::<G>::new(Setup::new(5));
        while timeline.game().status() == Status::Playing {
            timeline.play(Pair(bots.each_mut().map(|bot| bot(timeline.game()))), &mut Vec::new());
        }
        let text = SharedFile::read(&replay_code(&timeline, "").unwrap()).unwrap().text;
        let read = Replay::read(text.as_bytes()).unwrap().play::<G>(|_, _| {}).unwrap();
        assert!(read.game() == timeline.game(), "{}", G::ID);
    }
    check::<TagGame>();
    check::<ScapegoatGame>();
    check::<DuelGame>();
}

#[test]
fn the_good_bot_beats_a_random_one_from_either_seat() {
    fn check<G: TwoPlayer>() {
        for good in Seat::BOTH {
            let bot = |seat| {
                if seat == good { G::bot(Skill::Good, seat, 1) } else { random_bot(seat, 1) }
            };
            assert_eq!(
                play_out::<G>(1, Seat::BOTH.map(bot), |_, _| {}).winner(),
                Some(good),
                "{}",
                G::ID
            );
        }
    }
    check::<TagGame>();
    check::<ScapegoatGame>();
    check::<DuelGame>();
}

fn both(first: &str, second: &str) -> Value {
    json!({ "seats": [{ "action": first }, { "action": second }] })
}

#[test]
fn a_request_plays_one_step_for_both_seats() {
    let tag = drive(&GameSetup::Tag(Setup::new(7)), None, &[both("right", "up")]);
    assert_eq!(
        [&tag[1]["tick"], &tag[1]["scores"], &tag[1]["winner"]],
        [&json!(8), &json!([0, 0]), &Value::Null]
    );
    assert_eq!(
        tag[1]["players"][0],
        json!({ "row": 19, "col": 2, "direction": "right", "held_ticks": 0 })
    );
    assert_eq!(tag[1]["players"][1]["row"], 18);

    let scapegoat = drive(&GameSetup::Scapegoat(Setup::new(7)), None, &[both("toggle", "left")]);
    assert_eq!([&scapegoat[1]["tick"], &scapegoat[1]["players"][1]["x"]], [10, 15]);
    assert_eq!(scapegoat[1]["events"], json!([{ "type": "disappeared", "seat": 0 }]));
}

#[test]
fn a_duel_is_twelve_volleys_and_wait_fires_at_the_last_speed() {
    let mut requests = vec![
        json!({ "seats": [{ "action": "fire", "value": 44 }, { "action": "fire", "value": 0 }] }),
    ];
    requests.resize(12, both("wait", "wait"));
    let states = drive(&GameSetup::Duel(Setup::new(7)), None, &requests);
    assert_eq!([&states[11]["status"], &states[12]["status"]], ["playing", "won"]);
    assert_eq!(
        [&states[12]["winner"], &states[12]["players"]],
        [&json!(0), &json!([{ "speed": 44 }, { "speed": 0 }])]
    );
}

#[test]
fn a_bad_request_says_what_a_game_for_two_takes() {
    let cases = [
        (json!({ "action": "wait" }), "takes both actions at once"),
        (json!({ "seats": [{ "action": "wait" }] }), "takes both actions at once"),
        (both("wait", "up"), r#""up" is not an action of duel"#),
        (both("fire", "wait"), "`fire` needs a `value`"),
        (
            json!({ "seats": [{ "action": "wait", "ticks": 2 }, { "action": "wait" }] }),
            "`ticks` is not a key",
        ),
    ];
    for (request, expected) in cases {
        let answer = &drive(&GameSetup::Duel(Setup::new(7)), None, &[request])[1];
        assert!(answer["error"].as_str().unwrap().contains(expected), "{answer}");
    }
    let answer =
        &drive(&GameSetup::Mines(mine_game::Setup::endless(1)), None, &[both("wait", "wait")])[1];
    assert_eq!(answer["error"], "`seats` is for a game for two, and mines is for one");
}
