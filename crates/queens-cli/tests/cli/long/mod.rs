//! Long counts from the command line: journals, shards, merge, estimate and slurm.

mod journals;
mod publishing;
// These two need signals and a shell, which Windows lacks.
#[cfg(unix)]
mod processes;
#[cfg(unix)]
mod slurm;

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{self, Child, Stdio};
use std::thread::sleep;
use std::time::Duration;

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

    fn start(&self, arguments: &str) -> Running {
        let mut command = process::Command::new(QUEENS);
        command.args(arguments.split(' ')).current_dir(&self.0);
        Running(command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap())
    }

    /// Waits until a journal has so many whole lines.
    fn await_lines(&self, name: &str, lines: usize) {
        let enough = || {
            fs::read_to_string(self.path(name)).unwrap_or_default().matches('\n').count() >= lines
        };
        let mut tries = (0..12_000).inspect(|_| sleep(Duration::from_millis(10)));
        assert!(tries.any(|_| enough()));
    }

    #[cfg(unix)]
    fn shell(&self) -> Command {
        let mut shell = Command::new("sh");
        shell.current_dir(&self.0);
        shell
    }
}

/// A running command, which does not outlive its test.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

/// The slow settings leave time to kill a shard after its first write. Faster ones then resume it.
#[test]
fn a_torus_count_in_three_shards_survives_a_kill_and_passes_an_audit() {
    let desk = Desk::new();
    let count = |index: usize| {
        format!(
            "count 23 --rules torus --queen 1,1 --queen 2,3 --queen 3,5 --shard {index}/3 --journal {index}"
        )
    };
    let running = desk.start(&format!(
        "{} --method lanes --kernel portable --threads 1 --numbering cover-2",
        count(0)
    ));
    desk.await_lines("0", 2);
    drop(running);
    for index in 0..3 {
        desk.run(&count(index)).success();
    }
    let whole = desk.json("count 23 --rules torus --queen 1,1 --queen 2,3 --queen 3,5");
    let merged = desk.json("merge . --audit 3");
    let keys = ["rules", "count", "audited", "audited_on_same_kernel"].map(|key| &merged[key]);
    assert_eq!(json!(keys), json!(["torus", whole["count"], 3, 0]));
}

#[test]
fn shards_are_merged_once_all_are_there() {
    let desk = Desk::new();
    let count = |index: usize| {
        let run = desk.run(&format!("count 15 --shard {index}/4 --journal part{index}"));
        run.success().stdout("").stderr(format!("queens: shard {index}/4 is finished\n"));
    };
    fs::write(desk.path("slurm-1_0.out"), "a log among the journals").unwrap();
    fs::write(desk.path("._part0.journal"), b"\0\x05\x16\x07 left by macOS").unwrap();
    desk.run("merge .").code(2).stderr(contains("no journal to merge in ."));
    [0, 2].into_iter().for_each(count);
    desk.run("merge .").code(3).stdout("").stderr(contains("run shards 1,3 of 4 again"));
    let said = contains("% of the work is done: ").and(contains("2 of 4 shards"));
    desk.run("merge . --audit 2").code(3).stdout("").stderr(said.and(contains("recounted 2 of")));
    let object = desk.json("merge . --audit 1");
    let keys = ["lacking", "shards", "damaged", "audited"].map(|key| &object[key]);
    assert_eq!(json!(keys), json!([[1, 3], 4, 0, 1]));
    assert!((0.2..0.8).contains(&object["share_done"].as_f64().unwrap()), "{object}");
    assert!(object["units_done"].as_u64() < object["units"].as_u64(), "{object}");

    [1, 2, 3].into_iter().for_each(count);
    desk.run("merge . part1")
        .success()
        .stdout("2279184\n")
        .stderr(contains("queens: 0% of the work was counted twice"));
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
        ("estimate two", "holds 2 boards"),
        ("estimate 20 --time-limit 60", "24h"),
        ("estimate 12 --block a1 --numbering halves-2", "for open boards"),
        ("slurm 20 --shards 2 --dir j --numbering halves-9", "choose from halves-1"),
        ("slurm 33 --shards 2 --dir j", "from 1 to 32"),
        ("slurm 20 --shards 0 --dir j", "0 shards is out of range"),
        ("slurm 20 --shards 2 --dir j --memory 1M", "needs at least"),
        ("slurm two --shards 2 --dir j", "holds 2 boards"),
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

#[test]
fn an_estimate_takes_a_constrained_board_and_suggests_shards() {
    let desk = Desk::new();
    let said =
        contains("solutions  2 exactly\n").and(contains("shards     1, to end within 90 minutes"));
    desk.run("estimate 8 --queen b4 --queen d5 --time-limit 90m").success().stdout(said);
    let object =
        desk.json("estimate 24 --queen 1,1 --seconds 0.1 --threads 1 --time-limit 1:00:00");
    let hours = object["seconds"].as_f64().unwrap() / 3600.0;
    assert!(hours > 1.0 && object["shards"].as_f64() > Some(hours), "{object}");
    let refused = desk.run("estimate 30 --queen 1,1 --seconds 0.1 --time-limit 0.001s");
    refused.code(2).stdout(contains("from a model")).stderr(contains("time limit is too short"));
}

#[test]
fn the_figures_of_an_estimate_agree_with_each_other() {
    let (desk, cpus) = (Desk::new(), std::thread::available_parallelism().unwrap().get());
    for size in [1, 8, 12, 15] {
        let object = desk.json(&format!("estimate {size}"));
        assert!(object["memory"].as_u64() >= object["least_memory"].as_u64(), "{object}");
    }
    for threads in [1, 4 * cpus] {
        let object =
            desk.json(&format!("estimate 22 --seconds 0.1 --threads {threads} --memory 1T"));
        let busy = object["cpu_seconds"].as_f64().unwrap() / object["seconds"].as_f64().unwrap();
        assert_eq!(busy.round() as usize, threads.min(cpus), "{object}");
        assert_eq!(object["threads"], threads);
    }
}

#[test]
fn shards_past_the_usual_array_come_with_the_way_to_submit_them() {
    for (shards, advised) in [(1001, false), (1002, true)] {
        let desk = Desk::new();
        let advice = || predicate::function(|said: &str| said.contains("SCRIPT submit") == advised);
        desk.run(&format!("slurm 18 --shards {shards} --dir j")).success().stderr(advice());
        desk.run(&format!("count 15 --method cover --shard 0/{shards} --journal j")).success();
        desk.run("merge j").code(3).stderr(advice());
    }
}

#[test]
fn a_long_count_without_a_journal_says_so() {
    let desk = Desk::new();
    let mut running = desk.start("count 26 --threads 1");
    let said = BufReader::new(running.0.stderr.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(said.contains("will take roughly") && said.contains("--journal"), "{said}");
}
