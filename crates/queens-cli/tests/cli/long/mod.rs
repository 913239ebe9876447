//! Long counts from the command line: journals, shards, merge, estimate and slurm.

#[cfg(unix)]
mod processes;

use std::fs;

use assert_cmd::Command;
use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::contains;
use serde_json::{Value, json};
use tempfile::TempDir;

const QUEENS: &str = env!("CARGO_BIN_EXE_queens");

/// A folder to run commands in.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> std::path::PathBuf {
        self.0.path().join(name)
    }

    fn run(&self, arguments: &str) -> Assert {
        Command::new(QUEENS).args(arguments.split(' ')).current_dir(&self.0).assert()
    }

    fn json(&self, arguments: &str) -> Value {
        serde_json::from_slice(&self.run(&format!("{arguments} --json")).get_output().stdout)
            .unwrap()
    }
}

#[test]
fn shards_are_merged_once_all_are_there() {
    let desk = Desk::new();
    let count = |index: usize| {
        let run = desk.run(&format!("count 15 --shard {index}/4 --journal part{index}"));
        run.success().stdout("").stderr(format!("queens: shard {index}/4 is finished\n"));
    };
    fs::write(desk.path("slurm-1_0.out"), "a log among the journals").unwrap();
    desk.run("merge .").code(2).stderr(contains("no journal to merge in ."));
    [0, 2].into_iter().for_each(count);
    desk.run("merge .").code(3).stdout("").stderr(contains("run shards 1,3 of 4 again"));
    assert_eq!(desk.json("merge ."), json!({ "lacking": [1, 3], "shards": 4, "damaged": 0 }));

    [1, 2, 3].into_iter().for_each(count);
    desk.run("merge . part1").success().stdout("2279184\n").stderr("");
    desk.run("merge . --unique").success().stdout("285053\n");
    desk.run("merge . --audit 3").success().stdout("2279184\n").stderr(contains("recounted 3 of"));
    let object = desk.json("merge . --audit 2");
    assert_eq!([&object["count"], &object["audited"]], [&json!("2279184"), &json!(2)]);
    desk.run("merge . slurm-1_0.out").code(2).stderr(contains("slurm-1_0.out is not a journal"));

    let journal = fs::read_to_string(desk.path("part3")).unwrap();
    fs::write(desk.path("part3"), journal.replacen('\n', "\n1", 1)).unwrap();
    let damaged = || contains("part3, line 2: the record is damaged");
    desk.run("merge .").code(3).stderr(damaged().and(contains("run shard 3 of 4 again")));
    desk.run("count 15 --shard 3/4 --journal part3").success().stderr(damaged());
    desk.run("merge .").success().stdout("2279184\n");
}

#[test]
fn a_journal_serves_a_constrained_board_and_a_unique_count() {
    let desk = Desk::new();
    for _ in 0..2 {
        desk.run("count 8 --queen b4 --queen d5 --journal a").success().stdout("2\n").stderr("");
    }
    desk.run("count 8 --queen b4 --journal a").code(2).stderr(contains("another board"));
    desk.run("count 12 --journal b").success().stdout("14200\n");
    assert_eq!(desk.json("count 12 --journal b --unique")["count"], "1787");
    let piped =
        Command::new(QUEENS).args(["merge", "-"]).pipe_stdin(desk.path("b")).unwrap().assert();
    piped.success().stdout("14200\n");
}

#[test]
fn bad_input_is_refused_before_any_file_is_made() {
    let desk = Desk::new();
    fs::write(desk.path("two"), "Q...\n....\n....\n....\n\n.Q..\n....\n....\n....\n").unwrap();
    for (arguments, cause) in [
        ("count two --journal j", "two holds 2"),
        ("count 12 --shard 1/4", "--shard needs --journal"),
        ("count 12 --shard 4/4 --journal j", "from 0 to 3"),
        ("count 12 --shard 0/0 --journal j", "0 shards is out of range"),
        ("count 12 --shard -1/4 --journal j", "as in 0/8"),
        ("count 12 --shard 1/4 --journal j --unique", "queens merge"),
        ("count 12 --block a1 --unique --journal j", "open board"),
        ("count 20 --memory 1M --journal j", "needs at least"),
        ("count 20 --memory lots", "512M or 8G"),
        ("count 12 --journal .", "is not a journal"),
        ("count 12 --journal nowhere/j", "cannot open nowhere/j"),
        ("merge j", "cannot read j"),
        ("merge j --audit 0", "at least 1"),
        ("estimate 33", "from 1 to 32"),
        ("estimate 20 --seconds 0", "at least 0.1"),
        ("slurm 33 --shards 2 --dir j", "from 1 to 32"),
        ("slurm 20 --shards 0 --dir j", "0 shards is out of range"),
        ("slurm 20 --shards 2 --dir j --memory 1M", "needs at least"),
        ("slurm two --shards 2 --dir j", "holds several"),
    ] {
        desk.run(arguments).code(2).stdout("").stderr(contains(cause));
        assert!(!desk.path("j").exists(), "{arguments}");
    }
}

#[test]
fn an_estimate_gives_each_figure_with_its_margin() {
    let desk = Desk::new();
    desk.run("estimate 8").success().stdout(contains("solutions  92 exactly\ntime "));
    let object = desk.json("estimate 27 --seconds 0.2");
    let figure = |key: &str| object[key].as_str().unwrap().parse::<f64>().unwrap();
    let (truth, margin) = (234_907_967_154_122_528.0, figure("count_margin"));
    assert!((figure("count") - truth).abs() < 5.0 * margin && margin < 0.5 * truth, "{object}");
    assert!(object["timed_size"].as_u64() < Some(27), "{object}");
    assert!(
        object["seconds"].as_f64() > Some(0.0) && object["seconds_margin"].as_f64() > Some(0.0)
    );
}
