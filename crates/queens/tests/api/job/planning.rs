//! Estimates, and caps on memory.

use std::time::Duration;

use queens::job::Estimator;
use queens::{Control, Method, Textbook};

use super::*;

#[test]
fn a_small_board_is_counted_rather_than_sampled() {
    for (size, solutions) in [(1, 1), (3, 0), (12, 14_200)] {
        let estimate = Estimator::new().estimate(&open(size)).unwrap();
        assert_eq!((estimate.exact, estimate.solutions.margin), (Some(solutions), 0.0));
        assert!(estimate.least_memory <= estimate.memory + (1 << 20));
    }
}

#[test]
fn an_estimate_is_refused_for_other_boards_and_can_be_cancelled() {
    assert!(matches!(Estimator::new().estimate(&constrained(9)), Err(Error::Setting(_))));
    assert!(matches!(Estimator::new().estimate(&open(33)), Err(Error::Size { .. })));
    let control = Control::new();
    control.cancel();
    let estimator = Estimator::new().counter(Counter::new().control(control));
    assert!(matches!(estimator.estimate(&open(24)), Err(Error::Cancelled)));
}

#[test]
fn rough_times_tell_short_counts_from_long_ones() {
    let bitmask = Method::from(Textbook::Bitmask);
    for (method, short, long) in
        [(Method::Auto, 18, 25), (bitmask, 13, 21), (Method::Cover, 13, 23)]
    {
        let time =
            |board: Board| Counter::new().method(method).threads(1).rough_time(&board).unwrap();
        for board in [open, constrained] {
            assert!(time(board(short)) < Duration::from_secs(60), "{method}");
            assert!(time(board(long + 1)) > Duration::from_secs(3600), "{method}");
        }
    }
}

#[test]
fn the_least_memory_that_is_named_works_and_changes_no_value() {
    let part = shard(&open(20), 3, 700);
    let refusal = Counter::new().memory(1 << 20).count_shard(&part).unwrap_err().to_string();
    let least: u64 = refusal.rsplit(' ').next().unwrap().trim_end_matches('M').parse().unwrap();
    let capped = |mebibytes: u64| Counter::new().threads(7).memory(mebibytes << 20);
    assert!(capped(least - 1).count_shard(&part).is_err());
    let [tight, free] = [least, 4096].map(|cap| capped(cap).count_shard(&part).unwrap());
    assert!(matches!(fault(queens::job::merge([&tight, &free])), Fault::Lacking { .. }));
    let count = capped(least).count(&open(14)).unwrap();
    assert_eq!((count.solutions, count.threads), (365_596, 1));
}
