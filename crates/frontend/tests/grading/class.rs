//! A folder in which `tricade` runs, and the shell scripts that stand in for students' programs.

use std::fs;
use std::process::{Child, Command, Output, Stdio};
use std::thread::sleep;
use std::time::Duration;

use serde_json::Value;
use tempfile::TempDir;

/// A maze whose par is 2.
pub const HALL: &str = "%%%%%\n%P..%\n%%%%%";
pub const PLAYS: &str = r#"while read -r line; do echo '{"action": "right"}'; done"#;
pub const RIGHT: &str = r#"read -r line; echo '{"action": "right"}'"#;

pub struct Class(pub TempDir);

impl Class {
    pub fn with_bot(script: &str) -> Self {
        let class = Self(TempDir::new().unwrap());
        class.write("hall", HALL);
        class.write("bot", script);
        class
    }

    pub fn write(&self, name: &str, text: &str) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap_or_default()
    }

    /// Starts a shell command, in which `$T` stands for the `tricade` program.
    pub fn start(&self, command: &str) -> Child {
        let mut shell = Command::new("sh");
        shell.args(["-c", command]).current_dir(&self.0).env("T", env!("CARGO_BIN_EXE_tricade"));
        shell.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    }

    /// Runs a shell command that must succeed, and returns the JSON that it prints.
    pub fn json(&self, command: &str) -> Value {
        let output = self.start(command).wait_with_output().unwrap();
        assert!(output.status.success(), "{output:?}");
        summary(&output)
    }

    pub fn rows(&self, name: &str) -> Vec<Value> {
        self.read(name).lines().map(|row| row.parse().unwrap()).collect()
    }

    pub fn start_sim(&self, options: &str) -> Child {
        self.start(&format!("exec $T sim turns --maze hall --seed 1 --json {options} -- sh bot"))
    }

    pub fn sim(&self, options: &str) -> Value {
        summary(&self.start_sim(options).wait_with_output().unwrap())
    }

    /// Waits for the bot to write a line to this file, and returns the line. The time limit of a
    /// minute is only there so that a broken test cannot hang.
    pub fn wait_for(&self, name: &str) -> String {
        for _ in 0..6_000 {
            if let Some(line) = self.read(name).strip_suffix('\n') {
                return line.trim().into();
            }
            sleep(Duration::from_millis(10));
        }
        panic!("the bot wrote no line to {name}");
    }
}

pub fn summary(output: &Output) -> Value {
    serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"))
}

pub fn endings(summary: &Value) -> Vec<(&str, u64)> {
    let all = summary["endings"].as_object().unwrap().iter();
    let counts = all.map(|(name, count)| (name.as_str(), count.as_u64().unwrap()));
    counts.filter(|&(_, count)| count > 0).collect()
}

pub fn signal(name: &str, process: impl ToString) -> bool {
    let kill = format!("kill -{name} {}", process.to_string());
    Command::new("sh").args(["-c", &kill]).stderr(Stdio::null()).status().unwrap().success()
}

/// Returns whether the process has ended. This waits a while, because the system may take a moment
/// to remove an orphaned process that has ended.
pub fn is_gone(process: &str) -> bool {
    (0..1_000).any(|_| {
        sleep(Duration::from_millis(10));
        let state = fs::read_to_string(format!("/proc/{process}/stat")).unwrap_or_default();
        state.contains(") Z ") || !signal("0", process)
    })
}
