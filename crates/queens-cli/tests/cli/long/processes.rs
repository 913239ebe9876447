//! What Unix can do to a count from outside: signals, limits, and file systems with odd locks.

use std::fs::File;
use std::os::unix::process::ExitStatusExt;

use signal_hook::consts::{SIGINT, SIGTERM};

use super::*;

impl Desk {
    /// Starts the command after some lines of shell.
    fn start_after(&self, lines: &str, arguments: &str) -> Running {
        // The tests may have been started with SIGINT ignored. A child of one that catches it is not.
        let always = std::sync::Arc::new(true.into());
        signal_hook::flag::register_conditional_default(SIGINT, always).unwrap();
        let mut shell = process::Command::new("sh");
        shell
            .args(["-c", &format!("{lines}\nexec \"$0\" {arguments}"), QUEENS])
            .current_dir(&self.0);
        Running(shell.stderr(Stdio::null()).spawn().unwrap())
    }

    fn signal(&self, running: &Running, signal: i32) {
        self.shell().args(["-c", &format!("kill -{signal} {}", running.0.id())]).assert().success();
    }
}

#[test]
fn a_count_finishes_its_journal_and_dies_of_the_signal() {
    // The first waits for work to reach the disk as the count runs. The second is inside a unit.
    for (signal, count, lines) in [(SIGINT, "21", 2), (SIGTERM, "24 --method bitmask", 1)] {
        let desk = Desk::new();
        let mut running =
            desk.start_after("exec 2>said", &format!("count {count} --threads 1 --journal j"));
        desk.await_lines("j", lines);
        desk.signal(&running, signal);
        assert_eq!(running.0.wait().unwrap().signal(), Some(signal));
        assert!(fs::read_to_string(desk.path("said")).unwrap().contains("holds the finished work"));
        assert!(fs::read_to_string(desk.path("j")).unwrap().ends_with('\n'));
        let unfinished =
            "queens: no total yet: the count is unfinished; run it again to resume it\n";
        desk.run("merge j").code(3).stdout("").stderr(predicates::str::ends_with(unfinished));
    }
}

#[test]
fn an_ignored_signal_stays_ignored() {
    for (ignored, other) in [(SIGINT, SIGTERM), (SIGTERM, SIGINT)] {
        let desk = Desk::new();
        let trap = format!("trap '' {ignored}");
        let mut running = desk.start_after(&trap, "count 21 --threads 1 --journal j");
        desk.await_lines("j", 1);
        desk.signal(&running, ignored);
        // On one thread a write is one record.
        desk.await_lines("j", 3);
        desk.signal(&running, other);
        assert_eq!(running.0.wait().unwrap().signal(), Some(other));
    }
}

/// Every release takes this lock, so an older one and a newer one keep each other out.
#[test]
fn a_journal_is_held_by_flock() {
    let (desk, count) = (Desk::new(), "count 21 --threads 1 --journal j");
    let held = File::create(desk.path("j")).unwrap();
    held.lock().unwrap();
    desk.run(count).code(2).stderr(contains("in use by another process"));
    held.unlock().unwrap();
    let _running = desk.start(count);
    desk.await_lines("j", 1);
    assert!(matches!(held.try_lock(), Err(fs::TryLockError::WouldBlock)));
}

/// Other file systems are played by replacing a function of the C library.
#[cfg(all(target_os = "linux", target_env = "gnu", target_pointer_width = "64"))]
#[test]
fn without_locks_there_is_a_warning_and_on_smb_the_records_are_not_locked() {
    let desk = Desk::new();
    let stand_in = |name: &str, code: &str| {
        let compile = format!("cc -shared -fPIC -x c -o {name} -");
        desk.shell().args(["-c", &compile]).write_stdin(code).assert().success();
        format!("export LD_PRELOAD=./{name}")
    };
    let after = |lines: &str, arguments: &str| {
        desk.shell().args(["-c", &format!("{lines}; exec \"$0\" {arguments}"), QUEENS]).assert()
    };
    let bare = stand_in("bare", "#include <errno.h>\nint flock() { errno = ENOSYS; return -1; }");
    let warned = contains("warning: a cannot be locked");
    after(&bare, "count 8 --journal a").success().stdout("92\n").stderr(warned);

    let code = "int fstatfs64(int file, long *kind) { *kind = 0xfe534d42; return 0; }";
    let (smb, count) = (stand_in("smb", code), "count 21 --threads 1 --journal b");
    let _running = desk.start_after(&smb, count);
    desk.await_lines("b", 1);
    after(&smb, count).code(2).stderr(contains("in use by another process"));
    File::open(desk.path("b")).unwrap().try_lock().unwrap();
}

#[cfg(target_os = "linux")]
#[test]
fn a_thread_that_cannot_be_started_is_named_as_the_cause() {
    let desk = Desk::new();
    for job in ["count 19", "count 19 --journal j", "count 14 --method cover", "list 18"] {
        // With such stacks the limit is met while there is still room for all else.
        let limited = format!("ulimit -v 2000000; exec \"$0\" {job} --threads 1000");
        let run =
            desk.shell().env("RUST_MIN_STACK", "300000000").args(["-c", &limited, QUEENS]).assert();
        let cause = contains("a limit on memory").and(contains("ask for fewer threads"));
        run.code(2)
            .stdout("")
            .stderr(predicate::str::starts_with("queens: cannot start thread ").and(cause));
    }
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
    desk.run("merge .").success().stdout("73712\n").stderr(contains("damaged").not());
}
