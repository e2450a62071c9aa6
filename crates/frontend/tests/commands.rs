//! Tests the command line by running the program as a user does, with no display.

use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

const GOLDEN: &str = "tricade-replay 1\ngame mines\nrules 1\nseed 1\nchallenge false\ninputs\n";

fn tricade(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tricade"));
    command.args(arguments.split_whitespace()).current_dir(folder).stdin(Stdio::null());
    command.env("TRICADE_DATA_DIR", "data").env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command
}

/// Runs the command, and returns its exit status, standard output and standard error.
fn outcome(command: &mut Command) -> (i32, String, String) {
    let output = command.output().unwrap();
    assert!(!command.get_current_dir().unwrap().join("data").exists());
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn run(folder: &TempDir, arguments: &str) -> (i32, String, String) {
    outcome(&mut tricade(folder.path(), arguments))
}

fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    files.iter().for_each(|(name, text)| std::fs::write(folder.path().join(name), text).unwrap());
    folder
}

fn parse(line: &str) -> Value {
    serde_json::from_str(line).unwrap()
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_it_prints_one_line_and_exits_1() {
    let folder = folder_with(&[("old", GOLDEN)]);
    for arguments in ["", "play pacman --record old", "lab", "edit", "watch old"] {
        let (status, _, error) = run(&folder, arguments);
        assert_eq!(std::fs::read_to_string(folder.path().join("old")).unwrap(), GOLDEN);
        assert_eq!((status, error.lines().count()), (1, 1), "{error}");
        assert!(error.contains("needs a display"));
    }
}

#[test]
fn bad_usage_exits_2_and_bad_input_exits_1() {
    let folder = folder_with(&[("empty", "")]);
    let cases = [
        ("dance", 2, "dance"),
        ("play chess", 2, "pacman, monsters, mines"),
        ("check", 2, "FILE"),
        ("sim mines --level 2", 2, "only for monsters"),
        ("drive heist --level 1 --level 2", 2, "only sim"),
        ("drive turns --maze tour", 2, "one maze"),
        ("sim mines --move-seconds soon", 2, "seconds"),
        ("sim mines --games 0", 2, "--games"),
        ("generate --size big", 2, "29x27"),
        ("generate --size 20x300", 1, "256"),
        ("drive monsters --level 9", 1, "from 1 to 8"),
        ("play pacman --maze clasic", 1, "classic, crossroads"),
        ("play mines --record no/such/folder", 1, "no/such/folder"),
        ("lab empty", 1, "empty"),
        ("watch empty", 1, "not a replay"),
        ("sim mines -- ./no-such-bot", 1, "cannot start ./no-such-bot"),
    ];
    for (arguments, expected, cause) in cases {
        let (status, output, error) = run(&folder, arguments);
        assert_eq!((status, output.as_str()), (expected, ""), "{arguments}: {error}");
        assert!(error.contains(cause), "{arguments}: {error}");
    }
}

#[test]
fn check_describes_each_file_in_order() {
    let folder = folder_with(&[("a.lay", "%%%%%\n%P?.%\n%%%%%"), ("b.txt", "1 2\nS..")]);
    let (status, output, _) = run(&folder, "check --json b.txt a.lay");
    let [refused, read] = [0, 1].map(|line| parse(output.lines().nth(line).unwrap()));
    assert!(status == 1 && refused["error"].as_str().unwrap().starts_with("line 2"));
    let expected = json!({
        "file": "a.lay", "format": "berkeley", "width": 5, "height": 3, "balls": 1, "super_balls": 0,
        "keys": 0, "exits": 0, "ghosts": 0, "kind": "maze", "legend": "%=wall,.=ball,?=floor,P=start",
        "winnable": true, "par": 2, "warnings": [read["warnings"][0]],
    });
    assert_eq!(read, expected);
    let (status, output, warning) = run(&folder, "check a.lay");
    assert_eq!((status, output.as_str()), (0, "a.lay: berkeley, 5x3, 1 ball; par 2\n"));
    assert!(warning.starts_with("warning: a.lay:2:3: "));
}

#[test]
#[cfg(windows)]
fn wildcards_are_expanded_except_for_a_bot() {
    let maze = "%%%%\n%P.%\n%%%%";
    let folder = folder_with(&[("a.ber", maze), ("b.ber", maze)]);
    assert_eq!(run(&folder, "check *.ber"), run(&folder, "check a.ber b.ber"));
    let (_, _, error) = run(&folder, "sim mines -- *.ber");
    assert!(error.contains("cannot start *.ber"), "{error}");
}

#[test]
fn generate_shows_the_seed_that_makes_its_maze_again() {
    let folder = folder_with(&[]);
    let (_, maze, seed) = run(&folder, "generate --size 22x21");
    assert_eq!(run(&folder, &format!("generate --size 22x21 --{seed}")), (0, maze, String::new()));
}

#[test]
fn verify_tells_a_short_replay_from_a_damaged_or_newer_one() {
    let cases = [
        (format!("{GOLDEN}wait*3"), 0, "cut short"),
        (
            format!("{GOLDEN}wait*60 @60 00000000\n"),
            1,
            "line 7: the checksums first differ at tick 60",
        ),
        (GOLDEN.replace("rules 1", "rules 2"), 1, "newer version"),
    ];
    for (text, expected, remark) in cases {
        let (status, output, error) = run(&folder_with(&[("r", &text)]), "verify --json r");
        assert!(status == expected && error.contains(remark), "{error}");
        assert_eq!(output.contains(r#""status":"playing""#), expected == 0);
    }
}

#[test]
fn sim_results_do_not_depend_on_the_jobs() {
    for setup in ["pacman --maze rings", "pacman --bot random", "monsters", "mines --challenge"] {
        let [one, three] = [1, 3].map(|jobs| {
            let arguments =
                format!("sim {setup} --seed 5 --games 7 --max-ticks 1500 --jobs {jobs} --json");
            let mut summary = parse(&run(&folder_with(&[]), &arguments).1);
            assert!(summary["seconds"].take().is_f64());
            assert!(summary["ticks_per_second"].take().is_f64());
            summary
        });
        assert_eq!(one, three);
        assert!(one["games"] == 7 && one["mean_score"].as_f64() > Some(0.0));
        assert_eq!(one["hits"].is_u64(), setup.starts_with("mines"));
    }
}

#[test]
#[cfg(unix)]
fn a_program_that_fails_loses_only_its_own_game() {
    // In each game, the script acts out the next of these behaviors. The last behavior plays well,
    // unless `sim` reveals the seed to the script.
    let script = r#"
        echo >> count
        case $(($(wc -l < count))) in
            1) exit 3 ;;
            2) echo '{"action": "reset"}' ;;
            3) exec sleep 60 ;;
            *) while read -r line; do
                   case $line in *seed*) exit ;; esac
                   echo '{"action": "right", "ticks": 3}'
               done ;;
        esac"#;
    let folder = folder_with(&[("bot.sh", script), ("m", "%%%%\n%P.%\n%%%%")]);
    let (status, output, _) = run(
        &folder,
        "sim pacman --maze m --seed 1 --games 4 --jobs 1 --start-seconds 0 --json -- sh bot.sh",
    );
    let summary = parse(&output);
    assert_eq!((status, &summary["won"], &summary["mean_score"]), (0, &json!(1), &json!(0.25)));
    for (game, reason) in ["exit status: 3", "not allowed", "five seconds"].into_iter().enumerate()
    {
        let given = summary["failures"][game]["reason"].as_str().unwrap();
        assert!(given.contains(reason), "{summary}");
    }
}

#[test]
fn a_closed_pipe_is_no_error() {
    let folder = folder_with(&[]);
    for arguments in ["generate --seed 1", "drive pacman", "sim mines --games 1 --max-ticks 9"] {
        let (_, closed) = std::io::pipe().map(|(reader, writer)| (drop(reader), writer)).unwrap();
        let ending = outcome(tricade(folder.path(), arguments).stdout(closed));
        assert_eq!(ending, (0, String::new(), String::new()));
    }
}

#[test]
fn a_closed_pipe_hides_no_refusal() {
    let folder = folder_with(&[("good", "%%%%\n%P.%\n%%%%"), ("bad", "")]);
    for arguments in ["check --json bad good", "check --json good bad", "check good bad"] {
        let (_, closed) = std::io::pipe().map(|(reader, writer)| (drop(reader), writer)).unwrap();
        let (status, _, errors) = outcome(tricade(folder.path(), arguments).stdout(closed));
        assert!(status == 1 && errors.contains("refused 1 of 2"), "{arguments}: {errors}");
    }
}

#[test]
fn the_convert_line_of_a_refusal_works_once_it_is_filled_in() {
    let folder = folder_with(&[("grid.txt", "1 1 1 1 1\n1 9 2 3 1\n1 1 1 1 1")]);
    let (status, _, error) = run(&folder, "check grid.txt");
    let (_, line) = error.lines().next().unwrap().split_once("tricade ").unwrap();
    assert_eq!((status, line), (1, r#"convert grid.txt --legend "1=?,2=?,3=?,9=?""#));
    assert_eq!(run(&folder, &line.replace('"', "")).0, 2);

    let convert =
        |to| run(&folder, &format!("convert grid.txt --legend 1=wall,2=key,3=exit,9=start {to}"));
    assert_eq!(convert(""), (0, "%%%%%\n%PKE%\n%%%%%\n".into(), String::new()));
    assert_eq!(convert("--to so_long").1, "11111\n1PCE1\n11111\n");
    let refusal = "error: grid.txt: the jpacman format cannot hold keys or exits\n";
    assert_eq!(convert("--to jpacman"), (1, String::new(), refusal.into()));
    assert_eq!(convert("--to svg").0, 2);
}

#[test]
fn edit_refuses_what_it_cannot_draw_before_it_opens_a_window() {
    let folder = folder_with(&[("field.toml", "field = '..?'"), ("room.toml", "rows = 'P?O'")]);
    for (file, cause) in [
        ("field.toml", "line 1: cell 3 is '?'"),
        ("room.toml", "line 1: cell 2 is '?'"),
        ("missing.lay", "cannot be read"),
    ] {
        let (status, _, error) = run(&folder, &format!("edit {file}"));
        assert!(status == 1 && error.contains(file) && error.contains(cause), "{error}");
    }
}
