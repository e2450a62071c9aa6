//! Tests the `drive` protocol, and the replays that `drive` records.

mod console;

use console::{drive, lines, output};
use headless::{GameSetup, Style};
use maze::Maze;
use pacman_game::Course;
use proptest::prelude::*;
use serde_json::{Value, json};

fn pacman(row: &str) -> GameSetup {
    let wall = "%".repeat(row.len());
    let course = Course::custom("row", &Maze::from_rows(&[&wall, row, &wall]).unwrap());
    GameSetup::Pacman(pacman_game::Setup::new(1, course.unwrap()))
}

fn act(action: &str, ticks: u32) -> Value {
    json!({ "action": action, "ticks": ticks })
}

#[test]
fn pacmans_state_has_every_key_and_the_maze_only_when_it_is_news() {
    let until = json!({ "action": "right", "until": "field" });
    let states =
        drive(&pacman("%.Po  G%"), None, &[until, json!({ "action": "reset", "seed": 9 })]);
    let expected = json!({
        "tick": 5, "status": "playing", "score": 1, "seed": 1, "lives": 3, "points": 1, "level": 1,
        "ball_count": 1, "state": "super", "super_time": 10, "can_bank": false, "balls_left": 1,
        "round": 1, "steps": 1, "moves": ["left", "right"],
        "ghost_count": { "total": 0, "red": 0, "purple": 0, "white": 0, "yellow": 0 },
        "pacman": { "row": 1, "col": 3, "direction": "right" },
        "ghosts": [{ "color": "red", "row": 1, "col": 6, "direction": "left", "mode": "frightened" }],
        "events": [{ "type": "ate", "item": "super_ball", "row": 1, "col": 3 }],
    });
    assert_eq!(states[1], expected);
    assert_eq!([&states[0]["maze"][1], &states[2]["maze"][1]], ["%.Po  G%"; 2]);
    assert_eq!([&states[2]["seed"], &states[2]["tick"]], [9, 0]);
}

#[test]
fn the_maze_shows_the_ball_under_a_ghost() {
    let save = |action| json!({ "action": action, "name": "" });
    let states = drive(&pacman("%P....G%"), None, &[act("wait", 10), save("save"), save("load")]);
    assert_eq!(states[3]["ghosts"][0]["col"], 5);
    assert_eq!(states[3]["maze"][1], "%P.... %");
}

#[test]
fn the_other_games_have_their_keys_and_act_once() {
    let monsters = GameSetup::Monsters(monster_game::Setup::new(1));
    let state = drive(&monsters, None, &[act("up", 10), act("toggle", 2)]).remove(2);
    assert_eq!(state["player"], json!({ "x": 15, "y": 11, "visible": false }));
    assert_eq!([&state["level"], &state["monsters_step_in"]], [1, 48]);
    assert!(state["monsters"][0]["x"].is_i64() && state["treasures"][0]["y"].is_i64());

    let mines = GameSetup::Mines(mine_game::Setup::challenge(1));
    let states =
        drive(&mines, None, &[json!({ "action": "speed", "value": 70.0 }), act("fire", 11)]);
    let (physics, state) = (&states[0]["physics"], &states[2]);
    assert_eq!(["speed", "shots_left", "hits", "misses"].map(|key| &state[key]), [70, 19, 0, 0]);
    assert!(state["physics"].is_null() && state["balls"][1].is_null());
    assert!(state["mines"][2]["x"].is_f64());
    let number = |pointer| physics.pointer(pointer).and_then(Value::as_f64).unwrap();
    let flown = 10.0 * (number("/base_velocity") + 70.0 * number("/velocity_per_speed"));
    let blown = 50.0 * states[0]["wind"].as_f64().unwrap() * number("/wind_acceleration");
    let x = number("/muzzle/x") + number("/aim/x") * flown + blown;
    assert!((state["balls"][0]["x"].as_f64().unwrap() - x).abs() < 1e-9);
}

#[test]
fn stepping_stops_at_the_offer_and_at_the_end() {
    let states =
        drive(&pacman("%.P.G%"), None, &[act("right", 9999), act("bank", 9), act("wait", 1)]);
    assert!(states[1]["can_bank"] == true && states[1]["tick"].as_u64() < Some(99));
    assert_eq!((&states[2]["status"], &states[2]["score"]), (&json!("over"), &json!(1)));
    assert!(states[3]["error"].as_str().unwrap().contains("has ended"));
}

#[test]
fn a_bad_request_names_its_cause_and_changes_nothing() {
    let long = format!(r#"{{"action": "{}"}}"#, "x".repeat(70_000));
    let cases = [
        ("left", "JSON object"),
        ("[1]", "JSON object"),
        ("{}", "needs `action`"),
        (r#"{"action": "fire"}"#, "use up, down"),
        (r#"{"action": "bank"}"#, "no offer"),
        (r#"{"action": "up", "ticks": 0}"#, "from 1"),
        (r#"{"action": "up", "ticks": 1.5}"#, "whole number"),
        (r#"{"action": "up", "ticks": 216001}"#, "limit of 216000"),
        (r#"{"action": "up", "tick": 8}"#, "`tick` is not a key"),
        (r#"{"action": "up", "until": "dawn"}"#, "`until`"),
        (r#"{"action": "save"}"#, "needs `name`"),
        (r#"{"action": "load", "name": "a"}"#, "nothing is saved"),
        (r#"{"action": "reset", "seed": -1}"#, "`seed`"),
        (&long, "64 KiB"),
    ];
    let good = drive(&pacman("%P.%"), None, &[act("wait", 1)]);
    for (line, cause) in cases {
        let text = format!("\u{FEFF}{line}\r\n\r\n{}", act("wait", 1));
        let answers = lines(|console| console.drive(&pacman("%P.%"), None, text.as_bytes()));
        assert!(answers[1]["error"].as_str().unwrap().contains(cause), "{}", answers[1]);
        assert_eq!(answers[2..], good[1..]);
    }
}

#[test]
fn ten_thousand_names_can_be_saved() {
    let save = |name: u32| json!({ "action": "save", "name": name.to_string() });
    let requests: Vec<_> = (0..=10_000).chain([7]).map(save).collect();
    let answers = drive(&GameSetup::Monsters(monster_game::Setup::new(1)), None, &requests);
    let refused: Vec<_> =
        (0..answers.len()).filter(|&line| answers[line]["error"].is_string()).collect();
    assert_eq!(refused, [10_001]);
}

#[test]
fn recording_replaces_a_replay_and_no_other_file() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for ticks in [500, 5] {
        drive(&pacman("%P.%"), Some(file.path()), &[act("wait", ticks)]);
        assert_eq!(lines(|console| console.verify(file.path(), Style::Json))[0]["tick"], ticks);
    }
    std::fs::write(&file, "my essay").unwrap();
    let outcome = output(|console| console.drive(&pacman("%P.%"), Some(file.path()), &b""[..]));
    assert!(outcome.unwrap_err().contains("is not a replay"));
    assert_eq!(std::fs::read_to_string(&file).unwrap(), "my essay");
}

fn any_request() -> impl Strategy<Value = Value> {
    prop_oneof![
        3 => ("up|down|left|right|stop|wait", 1..200_u32).prop_map(|(action, ticks)| act(&action, ticks)),
        3 => ("save|load", "a|b").prop_map(|(action, name)| json!({ "action": action, "name": name })),
        1 => (1..3).prop_map(|seed| json!({ "action": "reset", "seed": seed })),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(100))]

    #[test]
    fn the_record_leads_to_the_current_state(requests in prop::collection::vec(any_request(), 0..30)) {
        let (file, setup) = (tempfile::NamedTempFile::new()?, pacman_game::Setup::new(1, Course::random()));
        let answers = drive(&GameSetup::Pacman(setup), Some(file.path()), &requests);
        let driven = answers.into_iter().rfind(|answer| answer["error"].is_null()).unwrap();
        let verified = lines(|console| console.verify(file.path(), Style::Json)).remove(0);
        let [driven, verified] = [driven, verified].map(|mut state| {
            for key in ["maze", "events", "features"] {
                state[key] = Value::Null;
            }
            state
        });
        prop_assert_eq!(driven, verified);
    }
}

#[test]
fn rush_has_its_own_keys_and_sends_the_maze_again_with_a_new_trail() {
    use engine::{ArcadeGame, Bot, Game};
    use pacman_game::rush::{RushGame, Setup};

    let mut game = RushGame::new(&Setup::new(1));
    let mut autopilot = RushGame::autopilot(1);
    let mut requests = Vec::new();
    let mut events = Vec::new();
    while !events.contains(&pacman_game::Event::TrailLaid) {
        let input = autopilot.choose(&game);
        game.step(input, &mut events);
        requests.push(act(&input.to_string(), 1));
    }
    requests.push(act("bank", 1));
    let states = drive(&GameSetup::Rush(Setup::new(1)), None, &requests);
    let [first, between @ .., with_fruit, with_trail, refused] = &states[..] else { panic!() };
    assert_eq!([&first["ticks_left"], &first["chain"], &first["balls_left"]], [10_800, 0, 28]);
    assert!(first.get("lives").is_none());
    assert!(between.iter().all(|state| state.get("maze").is_none()));
    assert_eq!(with_fruit["fruit"][0]["points"], 10);
    assert_eq!(with_trail["score"], game.score());
    assert!(first["maze"].is_array() && with_trail["maze"].is_array());
    assert!(refused["error"].is_string());
}

#[test]
fn features_come_with_the_first_state_and_when_a_request_asks() {
    let asking = |answer: Value| json!({ "action": "wait", "features": answer });
    let requests = [act("wait", 1), asking(true.into()), asking(false.into()), asking(1.into())];
    let states = drive(&GameSetup::Mines(mine_game::Setup::endless(1)), None, &requests);
    let has_features: Vec<_> = states.iter().map(|state| state["features"].is_array()).collect();
    assert_eq!(has_features, [true, false, true, false, false]);
    assert_eq!(states[4]["error"], "`features` must be true or false");
}

#[test]
fn either_seat_can_ask_for_the_features() {
    let seats =
        |asks| json!({ "seats": [{ "action": "up" }, { "action": "up", "features": asks }] });
    let states =
        drive(&GameSetup::Tag(engine::seats::Setup::new(1)), None, &[seats(false), seats(true)]);
    assert!(states[1]["features"].is_null() && states[2]["features"].is_array());
}

#[test]
fn a_bot_for_one_seat_of_duel_is_told_where_it_can_play() {
    let duel = GameSetup::Duel(engine::seats::Setup::new(1));
    let states = drive(&duel, None, &[json!({ "action": "fire", "value": 40 })]);
    assert!(states[1]["error"].as_str().unwrap().contains("plays in match"));
}
