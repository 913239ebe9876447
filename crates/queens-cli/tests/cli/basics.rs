//! What `count`, `list` and the manual add to the example cases: JSON, bad usage and failed writes.

use std::io::Read;
use std::process::{Command, Stdio};

use assert_cmd::prelude::*;
use predicates::str::contains;

fn queens(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_queens"));
    command.args(arguments.split(' '));
    command
}

#[test]
fn json_says_how_the_count_was_made() {
    let output = queens("count 14 --json --threads 3 --kernel portable").output().unwrap();
    let mut object: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert!(object["seconds"].take().as_f64().unwrap() > 0.0);
    for (key, value) in [("count", "365596"), ("method", "halves"), ("kernel", "portable")] {
        assert_eq!(object[key], value);
    }
    assert_eq!([&object["size"], &object["threads"]], [14, 3]);
}

#[test]
fn bad_input_is_one_line_with_the_cause_and_what_is_allowed() {
    let lacking = if cfg!(target_arch = "aarch64") { "avx2" } else { "neon" };
    for command in ["count", "list"] {
        for (arguments, cause, allowed) in [
            ("0", "size 0", "1 to 32"),
            ("-3", "size -3", "1 to 32"),
            ("33", "size 33", "1 to 32"),
            ("99999999999999999999999", "size 9999", "1 to 32"),
            ("eight", "\"eight\"", "1 to 32"),
            ("8 --threads 0", "0 threads", "from 1"),
            ("8 --threads -1", "--threads", "at least 1"),
            ("8 --method magic", "\"magic\"", "pairwise, scan"),
            ("8 --kernel sse", "\"sse\"", "portable"),
            (&format!("8 --kernel {lacking}"), "lacks", "portable"),
            ("8 --unique --block a1", "unique", "open board"),
        ] {
            let run = queens(&format!("{command} {arguments}")).assert().code(2).stdout("");
            let message = String::from_utf8_lossy(&run.get_output().stderr);
            assert!(message.contains(cause) && message.contains(allowed), "{message}");
            assert_eq!(message.lines().count(), 1, "{message}");
        }
    }
}

#[test]
fn given_queens_that_attack_are_named() {
    for (command, answer) in [("count", "0\n"), ("list", "")] {
        let run = queens(&format!("{command} 8 --queen 1,1 --queen 3,3")).assert().success();
        run.stdout(answer).stderr(contains("row 1, column 1 and at row 3, column 3"));
    }
}

#[test]
fn a_long_listing_of_a_roomy_board_points_to_solve() {
    let (_run, warning) = crate::run::Endless::start("list 60 --queen 1,1 --threads 1", "");
    assert!(warning.contains("`queens solve`"), "{warning}");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for threads in [1, 3] {
        let mut list = queens(&format!("list 20 --threads {threads}"));
        let mut child = list.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
        child.wait_with_output().unwrap().assert().success().stderr("");
    }
}

/// Only Linux has a device that is always full.
#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    for arguments in [
        "count 8",
        "list 4",
        "list 20",
        "list 3 --format leetcode",
        "man",
        "sample 8",
        "heatmap 8",
        "rank tests/cases/boards/all-6.txt",
        "generate 5",
        "hint 5",
    ] {
        let full = std::fs::File::create("/dev/full").unwrap();
        queens(arguments).stdout(full).assert().code(2).stderr(contains("No space left"));
    }
}

#[test]
fn the_manual_and_the_completions_know_the_flags() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        queens(&format!("completions {shell}")).assert().success().stdout(contains("journal"));
    }
    queens("man").assert().success().stdout(contains(".TH queens 1"));
    queens("man list").assert().success().stdout(contains("\\-\\-limit"));
    queens("man lisp").assert().code(2).stderr(contains("choose from count, list"));
}

#[test]
fn a_numbering_can_be_chosen_and_a_shard_says_which_it_has() {
    let folder = tempfile::tempdir().unwrap();
    let shard = |arguments| queens(arguments).current_dir(&folder).assert();
    let first = shard("count 9 --shard 0/2 --journal 0.journal --numbering cover-1 --json");
    first.success().stdout(contains(r#""numbering":"cover-1""#));
    let second = shard("count 9 --shard 1/2 --journal 1.journal");
    second.success().stderr(contains("numbered cover-1, as"));
    queens("count 9 --numbering halves-1").assert().success().stdout("352\n");
    queens("count 9 --numbering thirds").assert().code(2).stderr(contains("halves-1"));
}
