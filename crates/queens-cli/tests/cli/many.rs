//! Files of many puzzles.

use predicates::str::contains;

use crate::run::{prints, queens, refuses};

/// So many boards of size 8, with a queen in the first row, and the count of each.
fn file(boards: usize) -> (String, String) {
    const COUNTS: [u32; 8] = [4, 8, 16, 18, 18, 16, 8, 4];
    let columns = || (0..boards).map(|index| index * index % 11 % 8);
    let grid = |at| ".".repeat(at) + "Q" + &".".repeat(7 - at) + &"\n........".repeat(7) + "\n\n";
    (columns().map(grid).collect(), columns().map(|at| format!("{}\n", COUNTS[at])).collect())
}

#[test]
fn the_counts_keep_their_order_on_any_threads_and_round_a_large_board() {
    let (boards, counts) = file(1000);
    let large = "..............\n".repeat(14);
    let (boards, counts) =
        (format!("{boards}{large}\n{boards}"), format!("{counts}365596\n{counts}"));
    for threads in [1, 2, 3, 7] {
        assert!(prints(&format!("count - --memory 32M --threads {threads}"), &boards) == counts);
    }
}

#[test]
fn a_bad_board_at_the_end_means_no_output() {
    let boards = file(3000).0 + "Q...\n....\n...\n....\n";
    let commands = ["count -", "list -", "solve -", "sample -", "heatmap -"];
    refuses(&boards, &commands.map(|command| (command, "line 2700")));
}

#[test]
fn a_message_names_its_board() {
    let boards = file(2).0 + "QQ..\n....\n....\n....\n";
    queens("count -", &boards).success().stdout("4\n8\n0\n").stderr(contains("board 3: the given"));
    queens("count 4..5 --queen 1,1 --queen 2,2", "")
        .success()
        .stderr(contains("size 5: the given"));
    let boards = "....\n".repeat(4) + "\n" + &file(1).0;
    queens("count - --unique", &boards).code(2).stdout("1\n").stderr(contains("board 2: "));
}
