//! The examples of `tests/cases/cases.json`. A case gives the arguments and the exit status, and
//! where it matters the input, the exact output and the words that the output or the error must hold.

use assert_cmd::Command;
use serde_json::Value;

use crate::run::FOLDER;

const GROUPS: [&str; 11] = [
    "open", "boards", "long", "files", "verdicts", "ordinary", "hopeless", "ask", "rules", "daily",
    "learn",
];

fn strings(list: &Value) -> Vec<&str> {
    list.as_array().into_iter().flatten().map(|item| item.as_str().unwrap()).collect()
}

fn fault(case: &Value) -> Option<String> {
    let args = strings(&case["args"]);
    let mut command = Command::new(env!("CARGO_BIN_EXE_queens"));
    let stdin = case["stdin"].as_str().unwrap_or("");
    let run = command.args(&args).current_dir(FOLDER).write_stdin(stdin).output().unwrap();
    let (out, err) = (String::from_utf8_lossy(&run.stdout), String::from_utf8_lossy(&run.stderr));
    let said = format!("{out}{err}").to_lowercase();
    let holds = run.status.code().map(i64::from) == case["exit"].as_i64()
        && case["stdout"].as_str().is_none_or(|expected| expected == out)
        && strings(&case["says"]).iter().all(|word| said.contains(word));
    (!holds).then(|| format!("{case}\n    gave {}, {out:?}, {err:?}", run.status))
}

fn run(group: &str) {
    let cases: Vec<Value> = serde_json::from_str(include_str!("../cases/cases.json")).unwrap();
    assert!(cases.iter().all(|case| GROUPS.iter().any(|&known| case["group"] == known)));
    let cases: Vec<&Value> = cases.iter().filter(|case| case["group"] == group).collect();
    assert!(!cases.is_empty());
    let faults: Vec<String> = cases.into_iter().filter_map(fault).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn open() {
    run("open");
}

#[test]
fn boards() {
    run("boards");
}

#[test]
fn long() {
    run("long");
}

#[test]
fn files() {
    run("files");
}

#[test]
fn verdicts() {
    run("verdicts");
}

/// Puzzles, maps and answers as people write them, with their labels, keys and logs.
#[test]
fn ordinary() {
    run("ordinary");
}

#[test]
fn hopeless() {
    run("hopeless");
}

#[test]
fn ask() {
    run("ask");
}

#[test]
fn rules() {
    run("rules");
}

#[test]
fn daily() {
    run("daily");
}

/// Its programs are `echo` and `sleep`. Those in other languages are in the suite `judge`.
#[cfg(unix)]
#[test]
fn learn() {
    run("learn");
}
