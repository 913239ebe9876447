//! What `merge` says of how a count was made and checked, and comparing two counts.

use super::*;

const ODD_TOTAL: &str = "\
queens-journal 1 size=18 queens= blocked= numbering=openings-1 units=324 shard=0/1 80a384ee
0 324 666090625 bitmask 9a0f0c8d
";

#[test]
fn an_odd_total_is_refused() {
    let desk = Desk::new();
    fs::write(desk.path("j"), ODD_TOTAL).unwrap();
    for command in ["merge j", "merge j --json", "count 18 --journal j"] {
        desk.run(command).code(2).stdout("").stderr(contains("666090625 cannot be right"));
    }
}

#[test]
fn a_merge_tells_the_runs_and_the_checks() {
    let desk = Desk::new();
    for (index, name) in [(0, "a"), (1, "b"), (1, "again")] {
        desk.run(&format!("count 12 --method flags --shard {index}/2 --journal {name}")).success();
    }
    fs::copy(desk.path("a"), desk.path("copy")).unwrap();
    let said = ["3 runs of version", "of CPU time on", "runs, which agree", "modulo 8", "fits the"];
    said.iter().fold(desk.run("merge .").stdout("14200\n"), |run, it| run.stderr(contains(*it)));
    let object = desk.json("merge .");
    let keys = ["runs", "undated_records", "modulus", "doubtful"].map(|key| &object[key]);
    assert_eq!(json!(keys), json!([3, 0, 8, false]));
    assert!((0.4..0.6).contains(&object["share_twice"].as_f64().unwrap()), "{object}");
    assert!(object["started"].as_str().unwrap() <= object["ended"].as_str().unwrap());
}

#[test]
fn two_counts_are_compared() {
    let desk = Desk::new();
    for count in ["12 --journal a", "12 --method cover --journal b", "11 --journal other"] {
        desk.run(&format!("count {count}")).success();
    }
    desk.run("count 12 --method flags --shard 0/2 --journal half").success();
    desk.run("merge a --compare b").success().stdout("14200\n").stderr(contains("counts agree"));
    desk.run("merge a --compare a").success().stderr(contains("as copies do"));
    desk.run("merge a --compare half").code(3).stdout("").stderr(contains("count 2: no total yet"));
    desk.run("merge a --compare other").code(2).stdout("").stderr(contains("another board"));
    let object = desk.json("merge a --compare b --unique");
    assert_eq!(
        json!([object["compared"]["count"], object["share_compared"]]),
        json!(["1787", 1.0])
    );
}
