//! Tests `match` and `rank`.

use std::fs;

use serde_json::{Value, json};

use crate::class::Class;

const WAITS: &str = r#"while read -r line; do echo '{"action": "wait"}'; done"#;

#[test]
fn a_round_robin_gives_the_same_ratings_whole_in_parts_and_in_any_order() {
    let class = Class::with_bot(WAITS);
    let contest =
        |options: &str| class.json(&format!("$T match duel --seed 5 --pairs 4 --json {options}"));
    let whole = contest("--bot easy --bot good --bot random --bot 'idle=sh bot' --results all.csv");
    assert_eq!([&whole["games"], &whole["bots"][0]["name"]], [&json!(48), &json!("good")]);
    for part in 1..=3 {
        let bots = "--bot 'idle=sh bot' --bot random --bot good --bot easy";
        assert_eq!(contest(&format!("{bots} --part {part}/3 --results {part}.jsonl"))["games"], 16);
    }
    assert_eq!(class.json("$T rank --json 3.jsonl 1.jsonl 2.jsonl"), whole);
    assert_eq!(
        class.json("sort -r ?.jsonl > mixed.jsonl; $T rank --json mixed.jsonl all.csv"),
        whole
    );
}

#[test]
fn a_resumed_contest_plays_only_the_missing_games() {
    let class = Class::with_bot(&format!("echo >> games; {WAITS}"));
    let contest =
        "$T match duel --seed 5 --pairs 3 --json --bot easy --bot 'idle=sh bot' --results";
    let whole = class.json(&format!("{contest} all.csv"));
    let cut = "head -n 5 all.csv > cut.csv; printf duel,7 >> cut.csv";
    assert_eq!(class.json(&format!("{cut}; {contest} cut.csv --resume")), whole);
    assert_eq!((class.read("cut.csv"), class.read("games").len()), (class.read("all.csv"), 6 + 2));
}

#[test]
fn a_program_sees_the_same_game_from_either_seat() {
    let moves = [
        ("tag", r#"{"action": "left"}"#, r#"{"action": "up"}"#),
        ("scapegoat", r#"{"action": "right"}"#, r#"{"action": "down"}"#),
        ("duel", r#"{"action": "fire", "value": 30}"#, r#"{"action": "fire", "value": 70}"#),
    ];
    for (game, one, other) in moves {
        let class = Class::with_bot(&format!(
            "while read -r line; do echo \"$line\" >> seen; echo '{one}'; done"
        ));
        class.write("other", &format!("while read -r line; do echo '{other}'; done"));
        class.json(&format!("$T match {game} --seed 2 --pairs 1 --jobs 1 --bot 'a=sh bot' --bot 'b=sh other' --results rows.jsonl --json"));
        let (seen, rows) = (class.rows("seen"), class.rows("rows.jsonl"));
        let (first, second) = seen.split_at(seen.len() / 2);
        assert!(first == second && first[0].get("seed").is_none_or(Value::is_null), "{game}");
        let scores = &first.last().unwrap()["scores"];
        assert_eq!(*scores, json!([rows[0]["first_score"], rows[0]["second_score"]]));
        assert_eq!(*scores, json!([rows[1]["second_score"], rows[1]["first_score"]]));
    }
}

#[test]
fn a_program_that_fails_forfeits_and_two_that_fail_both_lose() {
    let class = Class::with_bot("exit 1");
    let bots = "--bot 'a=sh bot' --bot b=no-such-program --bot random";
    let standings =
        class.json(&format!("$T match tag --pairs 2 {bots} --results rows.jsonl --json"));
    let record = |bot: &Value| json!([bot["name"], bot["won"], bot["lost"], bot["forfeits"]]);
    let records: Vec<_> = standings["bots"].as_array().unwrap().iter().map(record).collect();
    assert_eq!(records, [json!(["random", 8, 0, 0]), json!(["a", 0, 8, 8]), json!(["b", 0, 8, 8])]);
    assert!(standings["bots"][0]["rating"].as_f64().is_some_and(|rating| rating > 0.0));
    assert_eq!(class.rows("rows.jsonl").iter().filter(|row| row["result"] == "neither").count(), 4);
}

#[test]
fn names_and_errors_are_only_text_in_a_page_a_table_and_a_file_name() {
    let class = Class::with_bot("echo '<script>alert(1)</script>' >&2; exit 1");
    let bots = r#"--bot '@SUM(1),"<img src>=easy' --bot '../../up=sh bot' --bot good"#;
    let played = class
        .json(&format!("$T match duel --pairs 1 {bots} --results rows.csv --record games --json"));
    assert_eq!(class.json("$T rank rows.csv --html page.html --json"), played);
    let page = class.read("page.html");
    assert!(!page.contains("<script") && !page.contains("<img"));
    assert!(page.contains("@SUM(1),&quot;&lt;img src&gt;") && page.contains("&lt;script&gt;alert"));
    assert!(class.read("rows.csv").contains(r#","'@SUM(1),""<img src>","#));

    let files = fs::read_dir(class.0.path().join("games")).unwrap();
    let names: Vec<_> =
        files.map(|file| file.unwrap().file_name().into_string().unwrap()).collect();
    assert_eq!(names.iter().filter(|name| name.ends_with(".replay")).count(), 6);
    assert!(names.concat().chars().all(|sign| sign.is_alphanumeric() || "._".contains(sign)));
}

#[test]
fn the_report_links_to_the_closest_game() {
    let class = Class::with_bot("");
    class
        .json("$T match duel --seed 1 --pairs 3 --bot easy --bot good --results rows.jsonl --json");
    class.json("$T rank rows.jsonl --html page.html --site https://example.org/ --json");
    let page = class.read("page.html");
    let link = page.split('"').find(|part| part.starts_with("https://example.org/")).unwrap();
    let gap = |row: &&Value| {
        row["first_score"].as_u64().unwrap().abs_diff(row["second_score"].as_u64().unwrap())
    };
    let rows = class.rows("rows.jsonl");
    let replay = class.json(&format!("$T verify --json '{link}'"));
    assert_eq!(replay["score"], rows.iter().min_by_key(gap).unwrap()["first_score"]);
}

#[test]
fn rank_reads_an_edited_table_and_names_the_cell_that_it_cannot_read() {
    let class = Class::with_bot("");
    let header = "game; seed; first; second; first_score; second_score; result; ending; reason";
    let rows = "duel; 1; Ada ; Bo; 9; 1; first; played;\r\n  \r\nduel;1;Bo;Ada;1;9;second;played;";
    class.write("rows.csv", &format!("\u{feff}{header}\r\n{rows}"));
    let best = &class.json("$T rank rows.csv --json")["bots"][0];
    assert_eq!([&best["name"], &best["won"]], [&json!("Ada"), &json!(2)]);

    class.write("rows.csv", &format!("{header}\n{}", rows.replace("; 9", "; nine")));
    let refusal = class.start("$T rank rows.csv").wait_with_output().unwrap().stderr;
    assert!(String::from_utf8_lossy(&refusal).contains("rows.csv:2: in the column first_score"));
}

#[test]
fn rank_warns_of_a_missing_part_and_of_a_game_with_two_results() {
    let class = Class::with_bot("");
    let header = "game,seed,first,second,first_score,second_score,result,ending,reason";
    let rows = "tag,1,a,b,0,0,first,forfeit,b: crash\ntag,1,a,b,1,9,second,played,\ntag,1,a,c,9,1,first,played,";
    class.write("rows.csv", &format!("{header}\n{rows}"));
    let output = class.start("$T rank rows.csv").wait_with_output().unwrap();
    let warnings = String::from_utf8_lossy(&output.stderr);
    assert!(
        warnings.contains("from 0 to 1 times") && warnings.contains("left out: 1"),
        "{warnings}"
    );
    assert!(!String::from_utf8_lossy(&output.stdout).contains("crash"));
}
