//! Running the command, in the folder of the example cases.

use std::io::{BufRead, BufReader};
use std::process::{self, Child, Stdio};

use assert_cmd::Command;
use assert_cmd::assert::Assert;
use serde_json::Value;

pub const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases");

fn command(arguments: &str) -> process::Command {
    let mut command = process::Command::new(env!("CARGO_BIN_EXE_queens"));
    command.args(arguments.split_whitespace()).current_dir(FOLDER);
    command
}

pub fn queens(arguments: &str, input: &str) -> Assert {
    Command::from_std(command(arguments)).write_stdin(input).assert()
}

/// The output of a run that must succeed.
pub fn prints(arguments: &str, input: &str) -> String {
    String::from_utf8(queens(arguments, input).success().get_output().stdout.clone()).unwrap()
}

/// The object on each line of the output.
pub fn objects(run: Assert) -> Vec<Value> {
    let lines = str::from_utf8(&run.get_output().stdout).unwrap().lines();
    lines.map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Each command must end with status 2, no output, and a message that holds its cause.
pub fn refuses(input: &str, cases: &[(&str, &str)]) {
    for (arguments, cause) in cases {
        let run = queens(arguments, input).append_context("arguments", arguments.to_string());
        run.code(2).stdout("").stderr(predicates::str::contains(*cause));
    }
}

/// A command that would run for years, and does not outlive its test.
pub struct Endless(pub Child);

impl Endless {
    /// Starts it, and waits for its first line on standard error.
    pub fn start(arguments: &str, input: &str) -> (Self, String) {
        let mut command = command(arguments);
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped());
        let (mut run, mut line) = (Self(command.spawn().unwrap()), String::new());
        std::io::Write::write_all(&mut run.0.stdin.take().unwrap(), input.as_bytes()).unwrap();
        let stderr = run.0.stderr.take().unwrap();
        let (send, first) = std::sync::mpsc::channel();
        std::thread::spawn(move || {
            BufReader::new(stderr).read_line(&mut line).map(|_| send.send(line))
        });
        let line = first.recv_timeout(std::time::Duration::from_secs(60)).expect(arguments);
        (run, line)
    }
}

impl Drop for Endless {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}
