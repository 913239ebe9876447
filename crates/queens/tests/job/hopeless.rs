//! Boards that the solver refutes at once, and that a search of their own would take years over.

use std::time::Duration;

use queens::job::Journal;
use queens::{Counts, Lister, Method, Textbook};

use super::*;

/// The last `rows` rows have only the first `columns` columns.
fn crowded(size: usize, rows: usize, columns: usize) -> Board {
    let mut board = open(size);
    for square in (size - rows..size).flat_map(|row| (columns..size).map(move |at| (row, at))) {
        board.block(square).unwrap();
    }
    board
}

/// Matching sees nothing wrong with the second: three queens do not fit a corner of three rows.
pub fn boards() -> [Board; 2] {
    [crowded(26, 13, 12), crowded(26, 3, 3)]
}

#[test]
fn counts_and_listings_end_at_once() {
    for board in boards() {
        for method in [Method::Auto, Method::Halves, Method::Cover] {
            let counter = Counter::new().method(method);
            assert_eq!(counter.count(&board).unwrap().solutions, 0, "{method}");
        }
        assert_eq!(
            Counter::new().method(Method::Halves).rough_time(&board).unwrap(),
            Duration::ZERO
        );
        for (method, threads) in [(Method::Auto, 1), (Method::Lanes, 1), (Method::Cover, 3)] {
            let lister = Lister::new().method(method).threads(threads);
            assert_eq!(lister.solutions(&board).unwrap().count(), 0, "{method}");
            assert_eq!(lister.for_each(&board, |_| ()).unwrap(), 0, "{method}");
        }
    }
    assert!(
        Counts::new(&Counter::new(), boards()).all(|counted| counted.count.unwrap().solutions == 0)
    );
}

/// Only the weighted count refutes the first, and the second needs a short search by weights too.
#[test]
fn lopsided_boards_are_counted_and_listed_at_once() {
    let within = |size: usize, distances: Range<usize>| {
        let mut board = open(size);
        for (r, c) in (0..size * size).map(|at| (at / size, at % size)) {
            if !distances.contains(&r.abs_diff(c).max((r + c).abs_diff(size - 1))) {
                board.block((r, c)).unwrap();
            }
        }
        board
    };
    let diamond = within(32, 0..20);
    for puzzle in [(&diamond).into(), within(40, 15..40).into(), under(Rules::Knight, diamond)] {
        assert_eq!(queens::count(&puzzle).unwrap(), 0);
        assert_eq!(queens::solutions(&puzzle).unwrap().count(), 0);
    }
}

#[test]
fn shards_and_journals_end_at_once_and_merge_across_splits() {
    let [by_matching, by_search] = boards();
    for (board, method) in [(by_matching, Method::Cover), (by_search, Method::Halves)] {
        let (counter, folder) = (Counter::new().method(method), tempfile::tempdir().unwrap());
        let mut merger = Merger::new().audit(5);
        for index in 0..2 {
            let path = folder.path().join(index.to_string());
            Journal::open(&path, &shard(&board, index, 2), &counter).unwrap().finish().unwrap();
        }
        merger.add_path(folder.path()).unwrap();
        merger.add(&counter.count_shard(&shard(&board, 1, 3)).unwrap()).unwrap();
        let Merged { solutions, audit, .. } = merger.finish().unwrap();
        assert_eq!((solutions, audit.records), (0, 5));
    }
}

#[test]
fn a_board_that_only_just_has_solutions_keeps_them() {
    for (board, solvable) in
        [(crowded(11, 5, 4), false), (crowded(11, 5, 7), true), (crowded(11, 3, 4), true)]
    {
        let plain = Counter::new().method(Textbook::Bitmask).count(&board).unwrap().solutions;
        assert_eq!(plain > 0, solvable);
        for method in [Method::Halves, Method::Cover] {
            assert_eq!(Counter::new().method(method).count(&board).unwrap().solutions, plain);
        }
        assert_eq!(queens::solutions(&board).unwrap().count() as u128, plain);
    }
}

#[test]
fn an_audit_refuses_a_record_that_gives_a_hopeless_board_a_solution() {
    let journal = text(&Counter::new().count_shard(&Shard::whole(crowded(26, 13, 12))).unwrap());
    let wrong = by_hand(journal.split_once(" shard=").unwrap().0, &[(0..1, 1)]);
    let failure = fault(merge_texts(Merger::new().audit(1), &[&wrong])).to_string();
    assert_eq!(failure, "the audit failed: j0 has 1 for unit 0, but solve counts 0");
}

/// The lower rows need every even column, so only matching can keep the upper rows out of them.
#[test]
fn a_listing_passes_over_hopeless_prefixes() {
    let (mut board, half) = (open(34), 17);
    for square in (half..34).flat_map(|row| (0..half).map(move |at| (row, 2 * at + 1))) {
        board.block(square).unwrap();
    }
    let first: Vec<_> = Lister::new().limit(3).solutions(&board).unwrap().collect();
    let least: Vec<u32> = (1..34).step_by(2).chain((0..34).step_by(2)).collect();
    assert_eq!((first.len(), first[0].columns()), (3, &least[..]));
    assert!(first.is_sorted_by(|a, b| a.columns() < b.columns()));
}
