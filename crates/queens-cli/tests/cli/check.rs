//! `queens check`, and the arguments that name boards.

use assert_cmd::Command;
use serde_json::{Value, json};

/// The exit status, the output and the error of a command, run among the example boards.
fn run(arguments: &str, input: &str) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_queens"));
    command.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/boards"));
    let run = command.args(arguments.split(' ')).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (run.status.code().unwrap(), text(run.stdout), text(run.stderr))
}

fn object(arguments: &str, input: &str) -> (i32, Value) {
    let (status, out, _) = run(arguments, input);
    (status, serde_json::from_str(&out).unwrap())
}

#[test]
fn each_wrong_board_is_named_with_its_line() {
    let report = "board 2 (line 7): too few queens: 3 of 4, and row 4 has none\n\
        board 2 (line 7): the queens at row 1, column 3 and at row 3, column 3 attack along a column\n\
        wrong: 1 of 2 boards of size 4 is not a solution\n";
    let boards = "Mine\n.Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n..Q.\n....\n";
    assert_eq!(run("check -", boards), (1, report.into(), String::new()));
    assert_eq!(run("check other.txt", "").1, "ok: the board of size 8 is a solution\n");
}

#[test]
fn the_base_holds_for_the_file_and_for_the_report() {
    assert!(run("check - --base 0", "1 1 2").1.contains("row 0, column 1 and at row 1, column 1"));
    assert!(run("check - --input-base 0", "1 1 2").1.contains("row 1, column 2 and at row 2"));
    assert!(run("check - --base 0 --all", "1 3 0 2").1.contains("missing: 2 0 3 1\n"));
    assert_eq!(run("check - --base 0", "2 4 1 3").0, 2);
}

#[test]
fn answers_must_respect_the_puzzle() {
    for (arguments, input, status, says) in [
        ("--board completion.txt", "5 1 8 4 2 7 3 6", 0, "ok"),
        ("--board completion.txt --all", "5 1 8 4 2 7 3 6", 1, "missing: 5 7 1 4 2 8 6 3"),
        (
            "--board stars.txt --mark *=blocked",
            "2 4 6 8 3 1 7 5",
            1,
            "row 1, column 2 is on a blocked",
        ),
        ("--board diagonals.param --first 2", "4 2 7 3 6 8 1 5", 0, "ok"),
        ("--board diagonals.param", "4 2 7 3 6 8 1 5", 1, "blocked"),
        ("--board 4 --queen c4", "2 4 1 3", 1, "given queen at row 1, column 3"),
        ("--size 4 --block 1,2", "2 4 1 3", 1, "blocked"),
        ("--board 5", "2 4 1 3", 1, "size 4, not 5"),
        ("--board 8", "1 5 8 6 3 7 2", 1, "too few queens: 7 of 8"),
        ("--board 8", "b4 d3 a2 c1", 1, "too few queens: 4 of 8"),
        ("--board 3 --all", "", 0, "no solution"),
        ("--board 3 --all", "[]", 0, "no solution"),
        ("--board 4 --all", "[]", 1, "2 missing"),
    ] {
        let (got, out, err) = run(&format!("check - {arguments}"), input);
        assert!(got == status && out.contains(says), "{arguments}: {got} {out} {err}");
    }
}

#[test]
fn the_first_few_missing_and_repeated_are_shown_and_the_rest_counted() {
    let report = "missing: 2 4 1 3 5\nmissing: 7 not shown\n\
        repeated: 1 3 5 2 4 (boards 2, 3 and 5)\nrepeated: 1 not shown\n\
        wrong: all 5 boards of size 5 are solutions; of 10 in all, 8 missing and 2 repeated\n";
    let boards = "14253\n13524\n13524\n14253\n13524\n";
    assert_eq!(run("check - --all --show 1", boards), (1, report.into(), String::new()));
}

#[test]
fn json_is_one_object() {
    let fault = json!({
        "kind": "attack", "along": "diagonal", "squares": [[1, 1], [2, 2]],
        "message": "the queens at row 1, column 1 and at row 2, column 2 attack along a diagonal",
    });
    let wrong =
        json!([{ "board": 1, "line": 1, "size": 2, "faults": [fault], "fault_count": "1" }]);
    let report =
        json!({ "ok": false, "base": 1, "board_count": "1", "wrong_count": "1", "wrong": wrong });
    assert_eq!(object("check - --json", "1 2"), (1, report));

    let report = json!({
        "ok": false, "base": 1, "board_count": "2", "wrong_count": "0", "wrong": [],
        "distinct_count": "1", "missing": [[3, 1, 4, 2]], "missing_count": "1",
        "repeated": [{ "columns": [2, 4, 1, 3], "boards": [1, 2] }], "repeated_count": "1",
    });
    assert_eq!(object("check - --json --all", "2 4 1 3\n2 4 1 3\n"), (1, report));

    let (status, report) = object("check - --json", "1 2 3 4\n4 3 2 1\n1 2 3 9\n");
    assert_eq!((status, report["wrong"].as_array().unwrap().len()), (2, 2));
    assert!(report["error"].as_str().unwrap().contains("line 3"));
}

#[test]
fn a_choice_of_reading_is_told_only_beside_a_fault() {
    assert_eq!(run("check pairs.txt", "").2, "");
    assert!(run("check -", "3\n0 0\n1 1\n2 2\n").2.contains("--input-format xy"));
}

#[test]
fn bad_input_gets_one_line_with_the_cause() {
    for (arguments, input, says) in [
        ("check short-row.txt", "", "short-row.txt: line 2"),
        ("check -", "", "standard input: it is empty"),
        ("check - --all --board 8", "", "empty"),
        ("check - --all", "[]", "--board"),
        ("check nothing.txt", "", "nothing.txt"),
        ("check other.txt --queen a1", "", "--board"),
        ("check - --board -", "", "both"),
        ("check other.txt --board all-6.txt", "", "holds 4"),
        ("check other.txt --board 33 --all", "", "32"),
        ("solve 0", "", "1 to 100000000"),
        ("solve -4", "", "size -4 is out of range"),
        ("solve 99999999999999999999999", "", "1 to 100000000"),
        ("solve eight", "", "\"eight\" is neither a size nor a file"),
        ("solve 8 --queen 0,1", "", "0,1 is off the board"),
        ("solve 8 --block i1", "", "a1 to h8"),
        ("solve 8 --queen middle", "", "ROW,COLUMN"),
        ("solve 8 --first 2", "", "diagonals"),
        ("solve 10001 --block a1", "", "1 to 10000"),
    ] {
        let (status, out, err) = run(arguments, input);
        assert_eq!((status, out.as_str(), err.lines().count()), (2, "", 1), "{arguments}: {err}");
        assert!(err.contains(says), "{arguments}: {err}");
    }
}
