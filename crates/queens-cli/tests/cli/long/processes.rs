//! What happens to a count from outside: signals, kills, a full disk, and a batch script.

use std::io::{BufRead, BufReader};
use std::os::unix::process::ExitStatusExt;
use std::process::{self, Child, Stdio};
use std::thread::sleep;
use std::time::Duration;

use super::*;

/// A running command, which does not outlive its test.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

impl Desk {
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

    fn shell(&self) -> Command {
        let mut shell = Command::new("sh");
        shell.current_dir(&self.0);
        shell
    }
}

#[test]
fn a_signal_stops_a_count_with_status_130_and_a_whole_journal() {
    let desk = Desk::new();
    // The first waits for work to reach the disk as the count runs. The second is inside a unit.
    for (signal, count, lines) in [("INT", "21", 2), ("TERM", "24 --method bitmask", 1)] {
        let command = format!("count {count} --threads 1 --journal {signal}");
        let mut running = desk.start(&command);
        desk.await_lines(signal, lines);
        desk.run(&command).code(2).stderr(contains("in use by another process"));
        desk.shell().args(["-c", &format!("kill -{signal} {}", running.0.id())]).assert().success();
        assert_eq!(running.0.wait().unwrap().code(), Some(130));
        assert!(fs::read_to_string(desk.path(signal)).unwrap().ends_with('\n'));
        let unfinished =
            "queens: no total yet: the count is unfinished; run it again to resume it\n";
        desk.run(&format!("merge {signal}")).code(3).stdout("").stderr(unfinished);
    }
}

#[test]
fn a_count_killed_at_any_moment_resumes_to_the_exact_count() {
    let (desk, mut kills) = (Desk::new(), 0);
    // From before the file is made, through the count, until a run gets to its end.
    for microseconds in (0..).map(|step| (200.0 * 1.35f64.powi(step)) as u64) {
        let mut running = desk.start(&format!("count 16 --threads {} --journal j", 1 + kills % 3));
        sleep(Duration::from_micros(microseconds));
        running.0.kill().unwrap();
        let status = running.0.wait().unwrap();
        let merged = desk.run("merge j").get_output().clone();
        assert_eq!(merged.stdout, if merged.status.success() { &b"14772512\n"[..] } else { b"" });
        if status.success() {
            break;
        }
        assert_eq!(status.signal(), Some(9));
        kills += 1;
    }
    assert!(kills > 0);
    desk.run("count 16 --journal j").success().stdout("14772512\n");
}

#[test]
fn a_full_disk_is_status_2_and_the_journal_resumes() {
    let desk = Desk::new();
    let count =
        |index: usize| format!("count 13 --method cover --shard {index}/3 --journal {index}");
    let limited = format!("ulimit -f 1; exec \"$0\" {} --threads 1", count(1));
    desk.shell()
        .args(["-c", &limited, QUEENS])
        .assert()
        .code(2)
        .stderr(contains("cannot write 1: "));
    desk.run(&count(1)).success().stderr(contains("resuming 1: "));
    desk.run(&count(0)).success();
    desk.run(&count(2)).success();
    desk.run("merge .").success().stdout("73712\n").stderr("");
}

#[test]
fn a_long_count_without_a_journal_says_so() {
    let desk = Desk::new();
    let mut running = desk.start("count 26 --threads 1");
    let said = BufReader::new(running.0.stderr.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(said.contains("will take roughly") && said.contains("--journal"), "{said}");
}

#[test]
fn a_batch_script_keeps_any_path_and_board_as_they_are() {
    let (desk, folder) = (Desk::new(), "-it's \"a\" $HOME `pwd` %j @SIZE@ \\ *\n#SBATCH é");
    let mut slurm = Command::new(QUEENS);
    slurm.args("slurm 8 --queen b4 --block a1 --shards 3 --threads 2 --memory 1G".split(' '));
    let made = slurm.arg(format!("--dir={folder}")).current_dir(&desk.0).assert();
    let made = made.stdout(contains("--array=0-2\n").and(contains("=2\n#SBATCH --mem=1024M\n")));
    fs::write(desk.path("script"), &made.get_output().stdout).unwrap();
    let task = |id: &str, first: &str, mebibytes: &str| {
        let names = ["SLURM_ARRAY_TASK_ID", "QUEENS_FIRST_SHARD", "SLURM_MEM_PER_NODE"];
        desk.shell().arg("script").envs(names.into_iter().zip([id, first, mebibytes])).assert()
    };
    task("0", "", "1").code(2).stderr(contains("too little memory"));
    task("0", "", "1024").success();
    task("1", "", "").success();
    task("0", "2", "0").success();
    let count = desk.run("count 8 --queen b4 --block a1").get_output().stdout.clone();
    Command::new(QUEENS).arg("merge").arg(desk.path(folder)).assert().success().stdout(count);
}
