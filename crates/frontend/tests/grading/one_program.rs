//! Tests `sim` with one program.

use std::fs;
use std::thread::sleep;
use std::time::Duration;

use serde_json::{Value, json};

use crate::class::{Class, HALL, PLAYS, RIGHT, endings, is_gone, signal, summary};

#[test]
fn a_hung_bot_behind_a_wrapper_is_ended_and_told_to_flush() {
    let class = Class::with_bot("sleep 600 & echo $! > pid; read -r line; wait");
    let summary = class.sim("--games 1 --move-seconds 0.2 --start-seconds 1");
    assert_eq!(endings(&summary), [("too_slow", 1)]);
    assert!(summary["failures"][0]["reason"].as_str().unwrap().contains("flush"));
    assert!(is_gone(&class.wait_for("pid")));
}

#[test]
fn children_that_are_left_behind_use_up_no_descriptors() {
    // The bot leaves two children behind. This child leaves the process group, and so outlives its
    // game by a few seconds.
    let daemon = "command -v setsid >/dev/null && setsid sleep 8 &";
    let class = Class::with_bot(&format!("sleep 600 & echo $! > pid\n{daemon}\n{PLAYS}"));
    let sim =
        class.start("ulimit -n 64; $T sim turns --maze hall --games 80 --jobs 2 --json -- sh bot");
    assert_eq!(endings(&summary(&sim.wait_with_output().unwrap())), [("won", 80)]);
    assert!(is_gone(&class.wait_for("pid")));
}

#[test]
fn being_terminated_or_interrupted_ends_the_bots_and_reports_the_finished_games() {
    for name in ["TERM", "INT"] {
        let second_game_hangs =
            "if [ -e played ]; then sleep 600 & echo $! > pid; wait; fi; touch played";
        let class = Class::with_bot(&format!("{second_game_hangs}\n{PLAYS}"));
        let sim = class.start_sim("--games 5 --jobs 1 --move-seconds 0 --results rows.csv");
        let hung = class.wait_for("pid");
        assert!(signal(name, sim.id()));
        let output = sim.wait_with_output().unwrap();
        assert_eq!((output.status.code(), endings(&summary(&output))), (Some(1), vec![("won", 1)]));
        assert!(String::from_utf8_lossy(&output.stderr).contains("interrupted after 1 of 5 games"));
        assert!(is_gone(&hung) && class.read("rows.csv").lines().count() == 2);
    }
}

#[test]
fn a_bot_has_time_to_save_once_its_input_closes() {
    let class = Class::with_bot(&format!("{PLAYS}\nsleep 1; echo weights > saved"));
    assert_eq!(endings(&class.sim("--games 1")), [("won", 1)]);
    assert_eq!(class.read("saved"), "weights\n");
}

#[test]
fn time_that_sim_spends_suspended_is_not_held_against_a_bot() {
    // The bot answers only after `sim` has resumed, so the whole pause falls within one move.
    let class =
        Class::with_bot(&format!("echo > ready; until [ -e go ]; do sleep 0.05; done\n{PLAYS}"));
    let sim = class.start_sim("--games 1 --move-seconds 3 --game-seconds 3 --start-seconds 0");
    class.wait_for("ready");
    assert!(signal("STOP", sim.id()));
    sleep(Duration::from_secs(4));
    assert!(signal("CONT", sim.id()));
    sleep(Duration::from_millis(200));
    class.write("go", "");
    assert_eq!(endings(&summary(&sim.wait_with_output().unwrap())), [("won", 1)]);
}

#[test]
fn a_game_that_is_cut_off_says_so_to_the_bot_and_keeps_its_score() {
    let class = Class::with_bot(&format!("{RIGHT}; read -r line; echo \"$line\" > last"));
    let summary = class.sim("--games 1 --max-ticks 1");
    assert_eq!((endings(&summary), &summary["mean_score"]), (vec![("cut_off", 1)], &json!(1.0)));
    let last: Value = serde_json::from_str(&class.read("last")).unwrap();
    assert_eq!([&last["cut_off"], &last["status"]], [&json!(true), &json!("playing")]);
}

#[test]
fn a_bot_that_always_answers_in_time_can_still_run_out_of_time_for_the_game() {
    let class =
        Class::with_bot(r#"while read -r line; do sleep 0.05; echo '{"action": "pass"}'; done"#);
    let summary = class.sim("--games 1 --game-seconds 0.4");
    assert_eq!(endings(&summary), [("too_slow", 1)]);
    assert!(summary["failures"][0]["reason"].as_str().unwrap().contains("0.4 s for the game"));
}

#[test]
fn a_bot_that_cannot_be_started_again_costs_its_games_and_not_the_summary() {
    let class = Class::with_bot(&format!("rm shell\n{PLAYS}"));
    let command = "ln -s \"$(command -v sh)\" shell; \
                   $T sim turns --maze hall --games 3 --jobs 1 --json -- ./shell bot";
    let output = class.start(command).wait_with_output().unwrap();
    assert_eq!(endings(&summary(&output)), [("exited", 2), ("won", 1)]);
}

#[test]
fn a_mistyped_program_on_resuming_is_an_error_and_leaves_the_rows_as_they_were() {
    let class = Class::with_bot(PLAYS);
    let sim = "$T sim turns --maze hall --seed 1 --json --results rows.jsonl --resume";
    class.json(&format!("{sim} --games 1 -- sh bot"));
    let output = class.start(&format!("{sim} --games 3 -- ./lost")).wait_with_output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot start ./lost"));
    assert_eq!((output.status.success(), class.rows("rows.jsonl").len()), (false, 1));
}

#[test]
fn results_have_a_row_a_game_that_tells_a_detour_from_par_and_holds_no_formula() {
    let wanders = r#"case $(($(echo >> count; wc -l < count))) in
        1) read -r line; echo '{"action": "right"}'; read -r line; echo '{"action": "left"}' ;;
        4) echo '=thinking...' ;;
    esac"#;
    let class = Class::with_bot(&format!("{wanders}\n{PLAYS}"));
    class.write("=SUM(1)", HALL);
    let summary =
        class.sim("--maze '=SUM(1)' --games 2 --jobs 1 --results rows.csv --record games");
    let second = json!({"setup": "=SUM(1)", "games": 2, "won": 1, "mean_score": 1.0});
    assert_eq!(summary["setups"][1], second);
    let table = class.read("rows.csv");
    let rows: Vec<Vec<&str>> = table.lines().map(|row| row.splitn(9, ',').collect()).collect();
    let starts: Vec<_> = rows.iter().map(|row| row[..7].join(",")).collect();
    let expected = [
        "setup,seed,ending,score,ticks,steps,par",
        "hall,1,won,2,4,4,2",
        "hall,2,won,2,2,2,2",
        "'=SUM(1),1,won,2,2,2,2",
        "'=SUM(1),2,bad_request,0,0,0,2",
    ];
    assert_eq!(starts, expected);
    assert!(rows[4][8].contains("=thinking...") && rows[4][8].contains("standard error"));

    let verified = class.start("$T verify --json games/hall-1.replay").wait_with_output().unwrap();
    assert_eq!(self::summary(&verified)["steps"], 4);
    assert_eq!(fs::read_dir(class.0.path().join("games")).unwrap().count(), 4);
}

#[test]
fn results_may_be_json_lines_and_replace_only_earlier_results() {
    let class = Class::with_bot("");
    let sim = |file: &str| {
        let command = format!(
            "$T sim heist --level 1 --level 2 --seed 1 --games 1 --results {file} --record games"
        );
        class.start(&command).wait().unwrap().code()
    };
    assert_eq!([sim("rows.jsonl"), sim("rows.jsonl"), sim("hall")], [Some(0), Some(0), Some(1)]);
    assert_eq!(class.read("hall"), HALL);
    let rows: Vec<Value> =
        class.read("rows.jsonl").lines().map(|row| row.parse().unwrap()).collect();
    let facts_of = |row: &Value| json!([row["setup"], row["steps"], row["par"], row["reason"]]);
    let facts: Vec<_> = rows.iter().map(facts_of).collect();
    assert_eq!(facts, [json!(["1", 8, 8, null]), json!(["2", 11, 11, null])]);
    assert!(class.start("$T verify games/2-*").wait().unwrap().success());
}

#[test]
fn a_file_that_only_begins_like_results_is_not_replaced() {
    let class = Class::with_bot(PLAYS);
    for text in ["setuptools\n", "setup,cost\n", r#"{"setup": "done"}"#] {
        class.write("other", text);
        let status = class.start_sim("--games 1 --results other").wait().unwrap();
        assert_eq!((status.code(), class.read("other")), (Some(1), text.into()));
    }
}

#[test]
fn results_that_do_not_fit_leave_the_earlier_results_whole() {
    let class = Class::with_bot("");
    let sim = "$T sim turns --maze hall --results rows.csv --games";
    assert!(class.start(&format!("{sim} 2")).wait().unwrap().success());
    let earlier = class.read("rows.csv");
    // A limit on the size of files stands in for a full disk.
    let status = class.start(&format!("trap '' XFSZ; ulimit -f 1; {sim} 200")).wait().unwrap();
    assert_eq!((status.code(), class.read("rows.csv")), (Some(1), earlier));
}

#[test]
fn a_replay_that_cannot_be_written_costs_no_results() {
    let class = Class::with_bot(PLAYS);
    fs::create_dir_all(class.0.path().join("games/hall-2.replay")).unwrap();
    let output = class.start_sim("--games 3 --results rows.csv --record games").wait_with_output();
    let output = output.unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("hall-2.replay"));
    assert_eq!((output.status.code(), class.read("rows.csv").lines().count()), (Some(1), 4));
}

#[test]
fn under_nohup_a_hangup_stops_nothing() {
    let class =
        Class::with_bot(&format!("echo > ready; until [ -e go ]; do sleep 0.05; done\n{PLAYS}"));
    let sim = class.start("exec nohup $T sim turns --maze hall --games 3 --json -- sh bot");
    class.wait_for("ready");
    assert!(signal("HUP", sim.id()));
    class.write("go", "");
    assert_eq!(endings(&summary(&sim.wait_with_output().unwrap())), [("won", 3)]);
}
