//! Tests `sim` with a folder of submissions.

use serde_json::Value;

use crate::class::{Class, PLAYS, RIGHT, signal};

const SIM: &str = "exec $T sim turns --maze hall --seed 1 --games 1 --bots class --json";

/// Returns each kind of submission: its script, its ending, and a part of its reason.
fn submissions() -> [(String, &'static str, &'static str); 11] {
    [
        (PLAYS.into(), "won", ""),
        (format!("sleep 1.5; {PLAYS}"), "won", ""),
        (format!("yes noise | head -c 3000000 >&2; {PLAYS}"), "won", ""),
        (
            "echo Traceback >&2; echo 'KeyError: maze' >&2; exit 1".into(),
            "exited",
            ": KeyError: maze",
        ),
        ("sleep 600".into(), "too_slow", "must read one line"),
        ("read -r line; sleep 600".into(), "too_slow", "flush"),
        (format!("{RIGHT}; read -r line; sleep 600"), "too_slow", "for move 2"),
        ("yes | tr -d '\\n'".into(), "bad_request", "64 KiB"),
        (r#"yes '{"action": "pass"}'"#.into(), "too_slow", "does not read"),
        (format!("echo Thinking; {PLAYS}"), "bad_request", "standard error"),
        (r#"read -r line; echo '{"action": "jump"}'"#.into(), "bad_request", "jump"),
    ]
}

fn without_times(mut rows: Vec<Value>) -> Vec<Value> {
    rows.iter_mut().for_each(|row| row["seconds"] = Value::Null);
    rows
}

#[test]
fn thirty_submissions_each_get_their_ending_and_fitting_advice() {
    let class = Class::with_bot("");
    let kinds = submissions();
    for (student, (script, ..)) in (10..40).zip(kinds.iter().cycle()) {
        class.write(&format!("class/student {student}/bot"), script);
    }
    let limits = "--jobs 15 --move-seconds 1 --start-seconds 4";
    let summary =
        class.json(&format!("{SIM} {limits} --results rows.jsonl --record games -- sh bot"));
    let rows = class.rows("rows.jsonl");
    assert_eq!([rows.len(), summary["bots"].as_array().unwrap().len()], [30, 30]);
    for ((student, row), (_, ending, advice)) in (10..).zip(&rows).zip(kinds.iter().cycle()) {
        let reason = row["reason"].as_str().unwrap_or_default();
        assert_eq!(row["bot"], format!("student {student}"));
        assert!(row["ending"] == *ending && reason.contains(advice), "{row}");
        assert_eq!(reason.contains("flush"), *advice == "flush", "{row}");
        assert!(class.read(&format!("games/student_{student}.hall-1.replay")).contains("turns"));
    }
    assert_eq!(class.read("games/student_13.hall-1.stderr.txt"), "Traceback\nKeyError: maze\n");
    assert_eq!(class.read("games/student_12.hall-1.stderr.txt").len(), 64 << 10);
}

#[test]
fn a_run_that_is_killed_and_resumed_gives_the_same_table_and_plays_no_game_twice() {
    // The second run replaces earlier results, and the first does not.
    for has_earlier_results in [false, true] {
        let class = Class::with_bot("");
        let counted = format!("echo >> ../../games; {PLAYS}");
        class.write("class/a/bot", &counted);
        class.write("class/b/bot", "echo >> ../../games; exit 3");
        class.write(
            "class/c/bot",
            &format!("[ -e ../../hang ] && echo > ../../ready && read -r a && read -r b\n{PLAYS}"),
        );
        let sim = |options: &str| {
            format!("{SIM} --jobs 1 --move-seconds 0 --results {options} -- sh bot")
        };
        class.json(&sim("whole.jsonl"));
        if has_earlier_results {
            class.write("rows.jsonl", &class.read("whole.jsonl").replace("\"won\"", "\"over\""));
        }

        class.write("hang", "");
        let mut killed = class.start(&sim("rows.jsonl"));
        class.wait_for("ready");
        assert!(signal("KILL", killed.id()) && !killed.wait().unwrap().success());
        class.write("class/c/bot", PLAYS);
        assert_eq!(class.json(&sim("rows.jsonl --resume"))["games"], 3);
        assert_eq!(
            without_times(class.rows("rows.jsonl")),
            without_times(class.rows("whole.jsonl"))
        );
        assert_eq!(class.read("games").len(), 4);
    }
}

#[test]
fn a_rerun_that_is_interrupted_or_mistyped_leaves_the_earlier_results() {
    let class = Class::with_bot("");
    class.write("class/a/bot", PLAYS);
    class.write("class/b/bot", PLAYS);
    let sim = format!("{SIM} --jobs 1 --results rows.csv");
    class.json(&format!("{sim} -- sh bot"));
    let earlier = class.read("rows.csv");

    let mistyped = class.start(&format!("{sim} -- shh bot --resume")).wait_with_output().unwrap();
    let errors = String::from_utf8_lossy(&mistyped.stderr);
    assert!(errors.contains("cannot start shh in the folder class/a"), "{errors}");
    assert!(errors.contains("--resume goes to the program") && !mistyped.status.success());
    assert_eq!([class.read("rows.csv"), class.read("rows.csv.partial")], [&earlier, ""]);

    class.write("class/b/bot", "echo > ../../ready; read -r line; read -r line");
    let interrupted = class.start(&format!("{sim} -- sh bot"));
    class.wait_for("ready");
    assert!(signal("INT", interrupted.id()));
    let errors = interrupted.wait_with_output().unwrap().stderr;
    assert!(String::from_utf8_lossy(&errors).contains("rows are in rows.csv.partial"));
    assert_eq!(
        (class.read("rows.csv"), class.read("rows.csv.partial").lines().count()),
        (earlier, 2)
    );
}

#[test]
fn resuming_grades_a_late_submission_and_says_what_it_kept() {
    let class = Class::with_bot("");
    class.write("class/b/bot", PLAYS);
    let sim = format!("{SIM} --results rows.jsonl --resume -- sh bot");
    class.json(&sim);
    class.write("class/a/bot", PLAYS);
    class.write("class/b/bot", "exit 1");
    let errors = class.start(&sim).wait_with_output().unwrap().stderr;
    assert_eq!(String::from_utf8_lossy(&errors), "note: rows kept from rows.jsonl: 1\n");
    assert_eq!(class.rows("rows.jsonl").iter().filter(|row| row["ending"] == "won").count(), 2);
}
