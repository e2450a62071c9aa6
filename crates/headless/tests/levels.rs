//! Tests `solve`, `drive` and `sim` on the games that have levels.

mod console;

use console::{drive, lines};
use headless::{Console, Error, GameSetup, SetupOptions, Simulation, Style};
use serde_json::{Value, json};

fn set_up(game: &str, level: &str) -> Result<GameSetup, Error> {
    let mut options = SetupOptions::default();
    options.level = Some(level.into());
    Ok(Console::new(&mut Vec::new(), &mut Vec::new()).setup(game, &options)?.0)
}

fn from_file(game: &str, text: &str) -> Result<GameSetup, Error> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("own.toml");
    std::fs::write(&path, text).unwrap();
    set_up(game, path.to_str().unwrap())
}

fn solve(setup: &GameSetup) -> Value {
    lines(|console| console.solve(setup, Style::Json)).remove(0)
}

#[test]
fn the_requests_that_solve_gives_win_at_par_under_drive() {
    for (game, moves) in [("heist", "turns"), ("sapper", "shots")] {
        for level in ["1", "12", "24", "33", "random"] {
            let setup = set_up(game, level).unwrap();
            let solution = solve(&setup);
            let last = drive(&setup, None, solution["actions"].as_array().unwrap()).pop().unwrap();
            assert_eq!([&last[moves], &last["par"]], [&solution["par"]; 2], "{game} {level}");
            assert_eq!(last["status"], "won");
        }
    }
}

#[test]
fn a_room_that_cannot_be_won_has_no_par_and_a_classic_game_is_not_solved() {
    let solution = solve(&from_file("heist", "rows = 'P#O'").unwrap());
    assert_eq!(solution, json!({ "par": null, "actions": [], "seed": 0 }));
    let classic = set_up("monsters", "1").unwrap();
    let outcome = Console::new(&mut Vec::new(), &mut Vec::new()).solve(&classic, Style::Text);
    assert!(matches!(outcome, Err(Error::Usage(_))));
}

#[test]
fn heists_state_has_every_key_and_the_room_only_at_first() {
    let setup = from_file("heist", "rows = ['P_X.R', '=##O#']").unwrap();
    let actions = ["up", "right", "toggle"].map(|action| json!({ "action": action }));
    let states = drive(&setup, None, &actions);
    assert_eq!(states[0]["room"], json!(["P_X.R", "=##O#"]));
    assert_eq!(states[1]["turns"], 0);
    assert_eq!(states[1]["events"], json!([{ "type": "blocked" }]));
    let expected = json!({
        "tick": 2, "status": "playing", "score": 0, "seed": 0, "turns": 1, "par": 5,
        "player": { "x": 1, "y": 1, "visible": true },
        "monsters": [{ "kind": "tracker", "x": 3, "y": 1 }],
        "treasures": [{ "x": 3, "y": 0 }], "pits": [{ "x": 2, "y": 1 }],
        "gates_open": true, "last_seen": null,
        "events": [
            { "type": "moved" },
            { "type": "monster_stepped", "from": { "x": 4, "y": 1 }, "to": { "x": 3, "y": 1 } },
            { "type": "gates_opened" },
        ],
    });
    assert_eq!(states[2], expected);
    assert_eq!([&states[3]["monsters"], &states[3]["pits"]], [&json!([]); 2]);
}

#[test]
fn a_bad_level_is_refused_with_its_line_or_the_choices() {
    let error =
        from_file("heist", "format = 1\nrows = '''\nP.O\n.?.\n'''").unwrap_err().to_string();
    assert!(error.contains("own.toml:4: cell 2 is '?'"), "{error}");
    for level in ["0", "37", "rnadom"] {
        let error = set_up("heist", level).unwrap_err().to_string();
        assert!(error.ends_with("a room is a number from 1 to 36, random, or a file"), "{error}");
        assert_eq!(error.starts_with("there is no room"), level != "rnadom", "{error}");
    }
}

#[test]
fn the_autopilot_wins_a_random_level_of_each_seed() {
    let mut sim = Simulation::default();
    sim.games = 6;
    for game in ["heist", "sapper"] {
        let summary = lines(|console| console.sim(&set_up(game, "random")?, &sim, Style::Json));
        assert_eq!(summary[0]["won"], 6);
    }
}

#[test]
fn sappers_state_has_every_key_and_a_request_can_wait_for_rest() {
    let setup = from_file("sapper", "wind = [0, 2]\nfield = '.*C..>'").unwrap();
    let requests = [
        json!({ "action": "speed", "value": 27 }),
        json!({ "action": "fire" }),
        json!({ "action": "fire", "until": "rest" }),
        json!({ "action": "fire", "until": "field" }),
    ];
    let states = drive(&setup, None, &requests);
    assert_eq!(states[0]["physics"]["chain_radius"], json!(76.0));
    assert_eq!(states[0]["field"], json!([".*C..>"]));
    let expected = json!({
        "tick": 1, "status": "playing", "score": 0, "seed": 0, "shots": 0, "shots_left": 5, "par": 2,
        "hand": ["plain", "plain", "plain", "plain", "plain"], "loaded": "plain",
        "speed": 27, "wind": 0, "winds": [0, 2, 0, 2, 0], "wind_cycle": [0, 2],
        "at_rest": true, "balls": [], "events": [],
        "mines": [
            { "kind": "mine", "x": 260.0, "y": 480.0 },
            { "kind": "crawler", "x": 420.0, "y": 480.0, "heading": "right" },
        ],
        "blocks": [{ "kind": "crate", "x": 280.0, "y": 460.0, "width": 40.0, "height": 40.0 }],
    });
    assert_eq!(states[1], expected);
    assert_eq!(states[2]["balls"].as_array().unwrap().len(), 1);
    let events: Vec<_> =
        states[3]["events"].as_array().unwrap().iter().map(|event| &event["type"]).collect();
    let expected =
        ["blocked", "exploded", "mine_cleared", "crate_broken", "mine_blew", "crawled", "rested"];
    assert_eq!(events, expected);
    assert_eq!(states[4], json!({ "error": r#"`until` must be "rest""# }));
}

#[test]
fn fire_takes_a_ball_that_is_left_in_the_hand() {
    let setup = from_file("sapper", "hand = ['planter', 'plain']\nfield = '.*'").unwrap();
    let plant = json!({ "action": "fire", "ball": "planter", "until": "rest" });
    let requests =
        [plant.clone(), plant, json!({ "action": "speed", "value": 1, "ball": "plain" })];
    let states = drive(&setup, None, &requests);
    assert_eq!(states[0]["hand"], json!(["plain", "planter"]));
    assert_eq!(states[1]["hand"], json!(["plain"]));
    assert_eq!(states[1]["events"][1], json!({ "type": "planted", "x": 460.0, "y": 480.0 }));
    assert_eq!(states[2]["error"], r#"`ball` must be a kind that is left in the hand: ["plain"]"#);
    assert_eq!(states[3]["error"], "`ball` is not a key of this request");
}
