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
