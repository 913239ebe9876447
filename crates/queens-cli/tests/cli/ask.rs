//! Questions about all the solutions: `sample`, `rank`, `heatmap`, `list --skip`, and the counts
//! of a range and of a symmetry.

use predicates::str::{contains, starts_with};
use serde_json::json;

use crate::run::{Endless, objects, prints, queens, refuses};

const BOARDS: [&str; 5] = [
    "7",
    "8 --queen b4 --block 1,3",
    "7 --rules torus --block 2,2",
    "11 --rules knight",
    "regions/letters.txt --rules regions",
];

#[test]
fn every_answer_agrees_with_the_listing() {
    for board in BOARDS {
        let listing = prints(&format!("list {board} --format columns"), "");
        let all: Vec<&str> = listing.split_inclusive('\n').collect();
        let skip = all.len() / 2;
        let rest = queens(&format!("list {board} --format columns --skip {skip}"), "");
        rest.success().stdout(all[skip..].concat());

        let ranks: String = (0..all.len()).map(|rank| format!("{rank}\n")).collect();
        queens(&format!("rank - --board {board}"), &listing).success().stdout(ranks);

        let sample = prints(&format!("sample {board} --format columns --count 900 --seed 1"), "");
        let mut drawn: Vec<&str> = sample.split_inclusive('\n').collect();
        assert_eq!(drawn.len(), 900);
        drawn.sort_by_key(|solution| all.iter().position(|listed| listed == solution).unwrap());
        drawn.dedup();
        assert_eq!(drawn, all);

        let size = all[0].split(' ').count();
        let mut heat = vec![vec![0; size]; size];
        for (row, column) in all.iter().flat_map(|one| one.split_whitespace().enumerate()) {
            heat[row][column.parse::<usize>().unwrap() - 1] += 1;
        }
        let line = |row: &Vec<i32>| row.iter().map(i32::to_string).collect::<Vec<_>>().join(",");
        let csv: String = heat.iter().map(|row| line(row) + "\n").collect();
        queens(&format!("heatmap {board} --format csv"), "").success().stdout(csv);
    }
}

#[test]
fn only_the_seed_chooses_the_samples() {
    let sample = |flags: &str| prints(&format!("sample 12 --count 20 --format jsonl {flags}"), "");
    let first = sample("--seed 3 --threads 1 --kernel portable");
    assert_eq!(first, sample("--seed 3 --threads 3 --memory 64M"));
    assert!(first != sample("--seed 4") && sample("") != sample(""));
}

#[test]
fn a_sample_of_nothing_is_status_1() {
    queens("sample 3 --format leetcode", "").code(1).stdout("[]\n").stderr("queens: no solution\n");
    queens("sample 8 --count 0", "").success().stdout("");
    let boards = "Q...\n....\n....\n....\n\n..Q.\n....\n....\n....\n";
    let run = queens("sample - --format columns --base 0", boards);
    run.code(1).stdout("2 0 3 1\n").stderr("queens: board 1: no solution\n");
}

#[test]
fn a_skip_past_the_end_is_an_empty_listing() {
    queens(&format!("list 8 --skip {} --format leetcode", u128::MAX), "").success().stdout("[]\n");
}

#[test]
fn ranks_keep_their_order_among_other_sizes_and_wrong_boards() {
    let boards = "3 1 4 2\n1 3 5 2 4\n1 2 3 4\n2 4 1 3\n";
    let why = "queens: board 3 (line 3) is no solution: ";
    queens("rank -", boards).code(1).stdout("1\n0\n0\n").stderr(starts_with(why));
    let ranks = objects(queens("rank - --json", boards).code(1));
    assert_eq!(ranks[0], json!({ "board": 1, "line": 1, "size": 4, "rank": "1", "fault": null }));
    assert!(ranks.len() == 4 && ranks[2]["rank"].is_null() && ranks[2]["fault"].is_string());
    queens("rank - --board 5", "2 4 1 3\n").code(1).stdout("");
}

#[test]
fn a_rank_is_not_guessed_from_a_board_that_may_be_turned() {
    let pairs = "0 1\n1 3\n2 0\n3 2\n";
    refuses(pairs, &[("rank -", "--input-format")]);
    queens("rank - --input-format pairs", pairs).success().stdout("0\n");
}

#[test]
fn a_file_longer_than_a_batch_is_ranked_whole() {
    let ranks = prints("rank -", &"2 4 1 3\n3 1 4 2\n3 1 4 2\n".repeat(30_000));
    assert!(ranks == "0\n1\n1\n".repeat(30_000));
}

#[test]
fn a_heat_map_is_a_table_an_object_or_a_picture() {
    let table = prints("heatmap 8", "");
    assert!(table.lines().any(|line| line.contains(" 4 ") && line.contains("18")), "{table}");
    let heat = &objects(queens("heatmap 4 --block 1,3 --json", "").success())[0];
    assert_eq!((&heat["count"], &heat["rows"][0]), (&json!("1"), &json!(["0", "1", "0", "0"])));
    assert_eq!(heat["always"], json!([[1, 2], [2, 4], [3, 1], [4, 3]]));
    assert_eq!(heat["never"].as_array().unwrap().len(), 12);
    queens("heatmap 6 -o - --title Six", "").success().stdout(contains("<title>Six</title>"));
    queens("heatmap - --format csv --input-format sizes", "1\n2\n").stdout("1\n\n0,0\n0,0\n");
}

#[test]
fn a_range_takes_the_flags_of_a_count() {
    queens("count 4..6 --unique", "").success().stdout("1\n2\n1\n");
    queens("count 5..7 --rules torus", "").success().stdout("10\n0\n28\n");
    queens("count 4..5 --queen 1,1", "").success().stdout("0\n2\n");
    queens("count 4..6 --symmetry half-turn", "").success().stdout("2\n2\n4\n");
    let counts = objects(queens("count 4..5 --symmetry quarter-turn --json", "").success());
    assert_eq!([&counts[1]["count"], &counts[1]["symmetry"]], ["2", "quarter-turn"]);
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    refuses(
        "2 4 1 3\n",
        &[
            ("count 8..4", "runs backwards"),
            ("count 0..4", "size 0 is out of range"),
            ("count 4..33", "size 33 is out of range"),
            ("count 4..", "write both ends"),
            ("count -1..4", "negative"),
            ("count 4..6 --queen 5,5", "off the board"),
            ("count 4..6 --journal j", "4..6 holds 3 boards"),
            ("list 4..6", "only `count` takes"),
            ("count 8 --symmetry mirror", "half-turn, quarter-turn"),
            ("count 8 --symmetry half-turn --queen a1", "open"),
            ("count 8 --symmetry half-turn --unique", "--unique"),
            ("count 8 --symmetry half-turn --journal j", "--journal"),
            ("count 8 --symmetry half-turn --method flags", "--method"),
            ("list 8 --skip -1", "a skip is a whole number"),
            ("list 8 --skip 340282366920938463463374607431768211456", "a skip is a whole number"),
            ("list 8 --skip 1 --unique", "--unique"),
            ("list 8 --memory 1G", "--skip"),
            ("sample 33", "from 1 to 32"),
            ("sample 8 --count -1", "a count is a whole number"),
            ("sample 8 --seed 18446744073709551616", "a seed is a whole number"),
            ("sample 8 --threads 0", "0 threads"),
            ("rank - --queen a1", "--board"),
            ("heatmap 33", "from 1 to 32"),
            ("heatmap 8 --format grid", "table, csv"),
            ("heatmap 8 --format csv --json", "--json"),
            ("heatmap 8 --title Eight", "--output"),
            ("heatmap 30 -o heat.gif", ".svg or .png"),
            ("heatmap 30 -o nowhere/heat.svg", "no such folder"),
        ],
    );
}

#[test]
fn a_job_of_hours_says_so_when_it_starts() {
    let solution = prints("solve 27", "");
    for (arguments, input) in [
        ("sample 27", ""),
        ("heatmap 27", ""),
        ("list 27 --skip 100000000000000000", ""),
        ("rank -", &solution),
        ("count 4..27", ""),
        ("count 28 --rules knight --queen 1,1", ""),
    ] {
        let (_run, warning) = Endless::start(&format!("{arguments} --threads 1"), input);
        assert!(warning.contains("will take roughly"), "{arguments}: {warning}");
    }
}

#[test]
#[cfg(unix)]
fn a_signal_ends_a_question_as_it_ends_a_count() {
    use std::os::unix::process::ExitStatusExt;

    let (mut run, _) = Endless::start("heatmap 27 --threads 1", "");
    let kill = format!("kill -TERM {}", run.0.id());
    assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    assert_eq!(run.0.wait().unwrap().signal(), Some(15));
}
