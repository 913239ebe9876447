//! Journals that are torn, killed or still being written, on every system.

use super::*;

#[test]
fn a_torn_journal_is_cut_and_resumed() {
    let desk = Desk::new();
    desk.run("count 12 --method flags --threads 3 --journal j").success();
    let whole = fs::read(desk.path("j")).unwrap();
    let header = whole.iter().position(|&byte| byte == b'\n').unwrap();
    for end in [header / 2, header, header + 4, whole.len() - 1] {
        fs::write(desk.path("j"), &whole[..end]).unwrap();
        desk.run("merge j").failure().stdout("");
        desk.run("count 12 --method flags --journal j").success().stdout("14200\n");
        desk.run("merge j").success().stdout("14200\n").stderr(contains("damaged").not());
    }
}

#[test]
fn a_running_journal_can_be_merged_but_not_counted_into() {
    let (desk, count) = (Desk::new(), "count 21 --threads 1 --journal j");
    let mut running = desk.start(count);
    desk.await_lines("j", 2);
    desk.run(count).code(2).stderr(contains("j is in use by another process"));
    for merge in ["merge j", "merge ."] {
        desk.run(merge).code(3).stdout("").stderr(contains("the count is unfinished"));
    }
    assert!(running.0.try_wait().unwrap().is_none());
    drop(running);
    let mut resumed = desk.start(count);
    let said = BufReader::new(resumed.0.stderr.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(said.contains("resuming j: "), "{said}");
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
        // On Windows a killed process has status 1.
        assert_eq!(status.code(), cfg!(windows).then_some(1));
        kills += 1;
    }
    assert!(kills > 0);
    desk.run("count 16 --journal j").success().stdout("14772512\n");
}
