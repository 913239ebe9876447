//! `queens test`, with `queens` itself as the program. Other programs are in the suite `judge`.

use assert_cmd::Command;
use predicates::str::contains;
use serde_json::Value;

const QUEENS: &str = env!("CARGO_BIN_EXE_queens");

/// The status and the report of a test of `queens` with these arguments.
fn test(flags: &str, arguments: &str) -> (i32, Value) {
    let mut command = Command::new(QUEENS);
    command.args(["test", "--json"]).args(flags.split_whitespace());
    let run = command.args(["--", QUEENS]).args(arguments.split(' ')).output().unwrap();
    (run.status.code().unwrap(), serde_json::from_slice(&run.stdout).unwrap())
}

#[test]
fn a_right_command_passes_whatever_it_prints() {
    for (arguments, expect) in [
        ("count {n}", "count"),
        ("list {n}", "boards"),
        ("list {n} --format leetcode", "boards"),
        ("list {n} --format columns --base 0", "boards"),
    ] {
        let (status, report) = test("--sizes 1..6", arguments);
        assert_eq!((status, &report["expect"]), (0, &expect.into()), "{report}");
        assert_eq!(report["passed"].as_array().unwrap().len(), 6);
        assert!(report["failed_size"].is_null() && report["likely_cause"].is_null());
    }
}

#[test]
fn a_wrong_command_gets_its_smallest_failure_and_its_cause() {
    for (arguments, cause) in [
        ("count {n} --unique", "unique-only"),
        ("list {n} --unique", "unique-only"),
        ("list {n} --limit 1 --format columns", "first-only"),
    ] {
        let (status, report) = test("", arguments);
        assert_eq!((status, &report["ok"], &report["failed_size"]), (1, &false.into(), &4.into()));
        assert_eq!(report["likely_cause"]["kind"], cause, "{report}");
    }
}

#[test]
fn a_count_of_none_for_size_one_is_not_taken_for_its_board() {
    let (_, report) = test("", "count 3");
    assert_eq!((&report["failed_size"], &report["failure"]["got"]), (&1.into(), &"0".into()));
}

#[test]
fn a_command_without_an_answer_is_stopped_and_reported() {
    for (flags, arguments, kind, output) in [
        ("--timeout 0.2", "count 24 --threads 1 --method bitmask", "timeout", ""),
        ("", "count 0", "crash", "size 0 is out of range"),
    ] {
        let (status, report) = test(flags, arguments);
        assert_eq!((status, &report["failure"]["kind"]), (1, &kind.into()), "{report}");
        assert!(report["failure"]["output"].as_str().unwrap().contains(output), "{report}");
    }
}

#[test]
fn what_cannot_be_tested_is_status_2_with_the_cause() {
    for (arguments, cause) in [
        ("-- ./no-such-program", "cannot start \"./no-such-program\""),
        ("no-such-file.py", "cannot read \"no-such-file.py\""),
        ("Cargo.toml", ".java, .go or .rs file"),
        ("a.py --sizes 9..1", "downwards"),
        ("a.py --sizes 1..21", "from 1 to 20"),
        ("a.py --sizes some", "such as 1..9"),
        ("a.py --expect all", "boards, count"),
        ("a.py --timeout 0", "above 0"),
        ("a.py -- true", "cannot be used with"),
    ] {
        let mut command = Command::new(QUEENS);
        command.arg("test").args(arguments.split(' '));
        command.assert().code(2).stdout("").stderr(contains(cause));
    }
}
